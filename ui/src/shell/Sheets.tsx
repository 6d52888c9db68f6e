/** The open sheets, one over another. */

import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { useApp } from "../kit/context";
import type { OpenSheet, Sheet } from "../state/shell/sheet";
import type { State } from "../state/store";
import { type Content, type Contents, createLoader, likelyAfter } from "./screens";

interface Loaded {
  sheet: OpenSheet;
  Content: Content;
}

/** Those of `sheets` that can be drawn yet. */
export function useLoadedSheets(sheets: readonly OpenSheet[]): Loaded[] {
  const { navigation, commands } = useApp();
  const [contents, setContents] = useState<Contents>({});
  const [load] = useState(createLoader);
  const names = sheets.map(({ name }) => name);

  async function loadMissing(wanted: readonly Sheet["name"][]): Promise<void> {
    const missing = wanted.filter((name) => !contents[name]);
    if (missing.length === 0) return;
    const loaded = await load(missing);
    setContents((known) => ({ ...known, ...loaded }));
  }

  // Sheets that open together are drawn together.
  useLayoutEffect(() => {
    loadMissing(names).catch((error: unknown) => {
      navigation.closeAll();
      commands.report(error);
    });
  }, [sheets]);
  // This waits until the open ones are on screen. A sheet that fails says so when it is opened.
  const areDrawn = names.every((name) => contents[name]);
  useEffect(() => {
    if (areDrawn) loadMissing(names.flatMap(likelyAfter)).catch(() => {});
  }, [sheets, areDrawn]);

  return sheets.flatMap((sheet) => {
    const Content = contents[sheet.name];
    return Content ? [{ sheet, Content }] : [];
  });
}

/** Gives the focus back to whatever opened the sheets that have just closed. */
function useFocusReturn(sheets: readonly OpenSheet[]): void {
  const before = useRef(sheets);
  useLayoutEffect(() => {
    const closed = before.current[sheets.length];
    closed?.returnFocus();
    // The game's screen is made anew after the study board, so what opened that is gone.
    if (closed && document.activeElement === document.body) {
      document.querySelector<HTMLElement>("main h1")?.focus();
    }
    before.current = sheets;
  }, [sheets]);
}

/** Only the front sheet and the study board show. The others keep what was chosen in them. */
export function Sheets({ state, loaded }: { state: State; loaded: Loaded[] }): VNode {
  useFocusReturn(state.shell.sheets);
  return (
    <>
      {loaded.map(({ sheet, Content }, index) => (
        <div
          key={sheet.name === "aside" ? index : sheet.name}
          hidden={index < loaded.length - 1 && sheet.name !== "study-board"}
        >
          <Content state={state} sheet={sheet} />
        </div>
      ))}
    </>
  );
}
