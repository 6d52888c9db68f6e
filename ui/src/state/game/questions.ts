/** Keeps a question about the game true for as long as it is open. */

import type { Basics } from "../basics";
import { isAboutTheBoard } from "../shell/sheet";
import { openQuestion } from "../shell/slice";

/**
 * A question stops the game, but another tab, or a reply or the last second that crossed it, can
 * still end the game. Its answer must then act on nothing.
 */
export function dropOvertakenQuestions({ store, navigation }: Basics): void {
  store.subscribe((now, before) => {
    const asked = openQuestion(now.shell);
    if (!asked || asked !== openQuestion(before.shell)) return;
    const [was, game] = [before.view.game, now.view.game];
    const isOvertaken = was.id !== game.id || was.outcome?.reason !== game.outcome?.reason;
    if (isOvertaken && (isAboutTheBoard(asked.question) || asked.question === "keep"))
      navigation.closeDownTo(now.shell.sheets.findIndex(({ name }) => name === "confirm"));
  });
}
