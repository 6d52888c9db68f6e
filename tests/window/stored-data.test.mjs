import { cpSync } from "node:fs";
import { expect } from "vitest";
import { noteEverything, SAMPLES } from "../released/scenarios/stored-data.mjs";
import { fixture, Transcript } from "../released/support/transcript.mjs";
import { clientOf } from "../released/support/window.mjs";
import { test } from "./fixtures.mjs";

for (const release of Object.keys(SAMPLES)) {
  test(`a data folder of ${release} opens whole`, async ({ profile, open }) => {
    cpSync(fixture(release, "folder"), profile.folder, { recursive: true });
    const transcript = new Transcript(release, "saved-data");
    await noteEverything(transcript, async (work) => {
      const app = await open({ TZ: "UTC" });
      await work(clientOf(app));
      await app.kill();
    });
    expect(transcript.differences()).toBe("");
  });
}
