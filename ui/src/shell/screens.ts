/** Each sheet's component. It is fetched when it is first needed, which keeps the launch light. */

import type { FunctionComponent } from "preact";
import type { Sheet } from "../state/shell/sheet";
import type { State } from "../state/store";

type Name = Sheet["name"];

export type Content = FunctionComponent<{ state: State; sheet: Sheet }>;

export type Contents = Partial<Record<Name, Content>>;

const LOADERS: Record<Name, () => Promise<Content>> = {
  "study-board": async () => (await import("../study/StudyBoard")).StudyBoard,
  "study-menu": async () => (await import("../study/StudyMenu")).StudyMenu,
  summary: async () => (await import("../study/review/Summary")).Summary,
  notes: async () => (await import("../notebook/Notes")).Notes,
  "move-table": async () => (await import("../notebook/MoveTable")).MoveTable,
  "opened-file": async () => (await import("../notebook/OpenedFile")).OpenedFile,
  notebook: async () => (await import("../notebook/Notebook")).Notebook,
  aside: async () => () => null,
  confirm: async () => (await import("./Confirm")).Confirm,
  menu: async () => (await import("./Menu")).Menu,
  "new-game": async () => (await import("../new-game/NewGame")).NewGame,
  "play-on": async () => (await import("../new-game/NewGame")).NewGame,
  games: async () => (await import("../game/Games")).Games,
  "open-link": async () => (await import("../friends/OpenLink")).OpenLink,
  "link-code": async () => (await import("../friends/LinkCode")).LinkCode,
  names: async () => (await import("../game/players/NamesSheet")).NamesSheet,
  moves: async () => (await import("../game/moves/Moves")).Moves,
  learn: async () => (await import("../learn/Learn")).Learn,
  history: async () => (await import("../past/History")).History,
  transfer: async () => (await import("../study/transfer/Transfer")).Transfer,
  "set-up": async () => (await import("../study/transfer/SetUp")).SetUp,
  statistics: async () => (await import("../past/StatisticsSheet")).StatisticsSheet,
  "how-to-play": async () => (await import("../learn/HowToPlay")).HowToPlay,
  settings: async () => (await import("../settings/SettingsSheet")).SettingsSheet,
  shortcuts: async () => (await import("./ShortcutsSheet")).Shortcuts,
  notices: async () => (await import("./Notices")).Notices,
};

/** What is fetched ahead while a sheet is open, so that a step onward shows at once. */
const LEADS_TO: Partial<Record<Name, readonly Name[]>> = {
  menu: ["open-link", "names", "learn", "how-to-play", "moves", "transfer", "shortcuts"],
  "study-board": ["study-menu", "summary", "notes", "move-table", "opened-file"],
  "study-menu": ["transfer", "set-up", "play-on"],
  games: ["open-link"],
  notebook: ["transfer"],
  transfer: ["set-up"],
};

/** Any sheet may ask a question. */
export function likelyAfter(name: Name): Name[] {
  return ["confirm", ...(LEADS_TO[name] ?? [])];
}

async function fetchTogether(names: readonly Name[]): Promise<Contents> {
  const entries = names.map(async (name) => [name, await LOADERS[name]()]);
  return Object.fromEntries(await Promise.all(entries));
}

/**
 * Gives the function that loads sheets. One that is on its way waits for those that were asked for
 * with it, since only the first to import a style sheet waits for that to arrive.
 */
export function createLoader(): (names: readonly Name[]) => Promise<Contents> {
  const underWay = new Map<Name, Promise<Contents>>();
  return async (names) => {
    const fresh = names.filter((name) => !underWay.has(name));
    const batch = fetchTogether(fresh).finally(() => {
      for (const name of fresh) underWay.delete(name);
    });
    for (const name of fresh) underWay.set(name, batch);
    return Object.assign({}, ...(await Promise.all(names.map((name) => underWay.get(name)))));
  };
}
