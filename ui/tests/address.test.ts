import { afterEach, expect, test, vi } from "vitest";
import { pageSurroundings } from "../src/device/surroundings";

afterEach(() => {
  vi.unstubAllEnvs();
  vi.unstubAllGlobals();
});

async function linksLeadTo(setting: string) {
  vi.stubEnv("MERELS_WEB_ADDRESS", setting);
  vi.resetModules();
  const { define } = (await import("../vite.config")).default;
  vi.stubGlobal("WEB_ADDRESS", JSON.parse(define.WEB_ADDRESS));
  vi.stubGlobal("matchMedia", () => ({}));
  return pageSurroundings("merels://play").linkAddress;
}

test("links lead to the build's web address, or else to the host's own", async () => {
  expect(await linksLeadTo(" https://example.org/merels/ ")).toBe("https://example.org/merels/");
  expect(await linksLeadTo("")).toBe("merels://play");
});

test.for(["example.org", "https://example.org/#top", "https://"])(
  "%s stops the build",
  async (setting) => {
    await expect(linksLeadTo(setting)).rejects.toThrow("MERELS_WEB_ADDRESS must");
  },
);
