/** What keeps the page fit for another host, and its state for tests. */

import { expect, test } from "vitest";

const SOURCES = import.meta.glob<string>("../src/**/*.{ts,tsx}", {
  query: "?raw",
  import: "default",
  eager: true,
});

function filesWith(pattern: RegExp): string[] {
  return Object.entries(SOURCES)
    .filter(([, source]) => pattern.test(source))
    .map(([path]) => path.slice("../src/".length));
}

test("one file knows Tauri", () => {
  expect(filesWith(/@tauri-apps|__TAURI/)).toEqual(["device/native/tauri.ts"]);
});

test("no module keeps a variable of its own", () => {
  expect(filesWith(/^(export )?(let|var) /m)).toEqual([]);
});
