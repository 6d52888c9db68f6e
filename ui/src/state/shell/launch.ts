/** Chooses what the page opens on. */

import type { View } from "../../core/bindings";
import type { Basics } from "../basics";
import type { StudyBoard } from "../study/studyBoard";
import { isScreen } from "./sheet";

/** The first board or the game that is under way, and over it what was being studied today. */
function trailAtLaunch({ game, welcome, bookmarks: { open, areFresh } }: View): string[] {
  const opens = {
    game: game.isBlank ? welcome : game.underWay || !game.outcome,
    "study-board": areFresh && open.board,
    "set-up": areFresh && open.setUp,
  };
  return Object.entries(opens).flatMap(([name, isOpen]) => (isOpen ? [name] : []));
}

/** A reload stays where it was, though it puts no question again. */
export async function openFirstScreens(basics: Basics, studyBoard: StudyBoard): Promise<void> {
  const { store, navigation, surroundings } = basics;
  const reloaded = surroundings.trailBeforeReload();
  for (const name of reloaded ?? trailAtLaunch(store.get().view)) {
    if (name === "study-board") {
      if (!(await studyBoard.resume(!reloaded))) break;
    } else if (isScreen(name)) navigation.open(name);
  }
  studyBoard.keepBookmarks();
}
