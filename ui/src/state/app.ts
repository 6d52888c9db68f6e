/** Puts the page's state together. It needs no DOM, so each test makes its own. */

import type { Core } from "../core/bindings";
import { createTranslator } from "../i18n/messages";
import type { Basics } from "./basics";
import { createMoves, type Moves } from "./board/moves";
import { createCommands } from "./commands";
import { createLinks, type Links } from "./friends/links";
import { startClocks } from "./game/clocks";
import { type Computer, startComputer } from "./game/computer";
import { startEndings } from "./game/ending";
import { createGame, type Game } from "./game/game";
import { askingBeforeHelp } from "./game/help";
import { type LookingBack, startLookingBack } from "./game/lookingBack";
import { dropOvertakenQuestions } from "./game/questions";
import { createSavedData, type SavedData } from "./savedData";
import { type ChangeSettings, loadLanguage, startSettings } from "./settings/settings";
import { openFirstScreens } from "./shell/launch";
import { createNavigation } from "./shell/navigation";
import { createStore } from "./store";
import { createStudyBoard, type StudyBoard } from "./study/studyBoard";
import { startStudyJobs } from "./study/studyJobs";
import type { Surroundings } from "./surroundings";

export interface App extends Basics {
  game: Game;
  lookingBack: LookingBack;
  studyBoard: StudyBoard;
  links: Links;
  moves: Moves;
  computer: Computer;
  savedData: SavedData;
  changeSettings: ChangeSettings;
}

/** Resolves once there is a view to show, and words to show it in. */
export async function createApp(core: Core, surroundings: Surroundings): Promise<App> {
  const firstView = core.view();
  const translator = createTranslator();
  // Most players keep the system's language, so it loads while the core works.
  translator.load(surroundings.languages()).catch(() => {});
  const view = await firstView;
  await loadLanguage(translator, view.settings, surroundings);

  const store = createStore(view, translator.language());
  const commands = createCommands(core, store, translator.t);
  const navigation = createNavigation(store, surroundings);
  const parts = { core, surroundings, translator, store, commands, navigation };
  const basics = { ...parts, core: askingBeforeHelp(parts) };
  const changeSettings = startSettings(basics);
  const game = createGame(basics, changeSettings);
  const studyBoard = createStudyBoard(basics);
  await openFirstScreens(basics, studyBoard);
  startStudyJobs(basics, studyBoard);
  const endings = startEndings(basics);
  startClocks(basics);
  dropOvertakenQuestions(basics);
  return {
    ...basics,
    game,
    lookingBack: startLookingBack(basics),
    studyBoard,
    links: createLinks(basics, studyBoard),
    moves: createMoves(basics, { game: game.board, studyBoard: studyBoard.board }),
    computer: startComputer(basics),
    savedData: createSavedData(basics, studyBoard, endings),
    changeSettings,
  };
}
