/** The open sheets. Each is fetched when it first opens, which keeps the launch light. */

import type { FunctionComponent, VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useApp } from "../kit/context";
import type { OpenSheet, Sheet } from "../state/shell/sheet";
import type { State } from "../state/store";

type Content = FunctionComponent<{ state: State; sheet: Sheet }>;

const LOADERS: Record<Sheet["name"], () => Promise<Content>> = {
  "study-board": async () => (await import("../study/StudyBoard")).StudyBoard,
  "study-menu": async () => (await import("../study/StudyBoard")).StudyMenu,
  summary: async () => (await import("../study/StudyBoard")).Summary,
  notes: async () => (await import("../study/StudyBoard")).Notes,
  "move-table": async () => (await import("../study/StudyBoard")).MoveTable,
  "opened-file": async () => (await import("../study/StudyBoard")).OpenedFile,
  notebook: async () => (await import("./lists")).Notebook,
  aside: async () => () => null,
  confirm: async () => (await import("./small")).Confirm,
  menu: async () => (await import("./small")).Menu,
  "new-game": async () => (await import("../new-game/NewGame")).NewGame,
  "play-on": async () => (await import("../new-game/NewGame")).NewGame,
  games: async () => (await import("./lists")).Games,
  "open-link": async () => (await import("./small")).OpenLink,
  "link-code": async () => (await import("./small")).LinkCode,
  names: async () => (await import("./small")).NamesSheet,
  moves: async () => (await import("./small")).Moves,
  learn: async () => (await import("./small")).Learn,
  history: async () => (await import("./lists")).History,
  transfer: async () => (await import("./small")).Transfer,
  "set-up": async () => (await import("./small")).SetUp,
  statistics: async () => (await import("../past/StatisticsSheet")).StatisticsSheet,
  "how-to-play": async () => (await import("./small")).HowToPlay,
  settings: async () => (await import("../settings/SettingsSheet")).SettingsSheet,
  shortcuts: async () => (await import("./small")).Shortcuts,
  notices: async () => (await import("./small")).Notices,
};

interface Loaded {
  sheet: OpenSheet;
  Content: Content;
}

/** Those of `sheets` that can be drawn yet. */
export function useLoadedSheets(sheets: readonly OpenSheet[]): Loaded[] {
  const { navigation, commands } = useApp();
  const [contents, setContents] = useState<Partial<Record<Sheet["name"], Content>>>({});
  useLayoutEffect(() => {
    for (const { name } of sheets.filter((sheet) => !contents[sheet.name])) {
      LOADERS[name]().then(
        (content) => setContents((known) => ({ ...known, [name]: content })),
        (error: unknown) => {
          navigation.closeAll();
          commands.report(error);
        },
      );
    }
  }, [sheets]);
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
        <div key={sheet.name} hidden={index < loaded.length - 1 && sheet.name !== "study-board"}>
          <Content state={state} sheet={sheet} />
        </div>
      ))}
    </>
  );
}
