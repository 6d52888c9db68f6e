import "./sheets.css";
import "./forms.css";
import type { FunctionComponent, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useTranslate } from "../context";
import { MoveRows } from "../game/MoveList";
import type { OpenSheet, Screen, Sheet } from "../state/sheet";
import type { State } from "../state/store";
import { ExerciseScreen } from "../study-board/ExerciseScreen";
import { StudyScreen } from "../study-board/StudyScreen";
import { Confirm } from "./Confirm";
import { Frame } from "./Frame";
import { History } from "./History";
import { HowToPlay } from "./HowToPlay";
import { Learn } from "./Learn";
import { Menu } from "./Menu";
import { NewGame } from "./NewGame";
import { Notices } from "./Notices";
import { SettingsSheet } from "./SettingsSheet";
import { SetUp } from "./SetUp";
import { Shortcuts } from "./Shortcuts";
import { StatisticsSheet } from "./StatisticsSheet";
import { Transfer } from "./Transfer";

function Moves({ state }: { state: State }): VNode {
  const t = useTranslate();
  return (
    <Frame title={t("moves")} size="small">
      <MoveRows game={state.view.game} />
    </Frame>
  );
}

function StudyBoard({ state }: { state: State }): VNode | null {
  const view = state.studyBoard;
  if (view?.study) return <StudyScreen state={state} view={view} study={view.study} />;
  if (view?.exercise)
    return <ExerciseScreen state={state} game={view.game} exercise={view.exercise} />;
  return null;
}

const SCREENS: Record<Screen | "study-board", FunctionComponent<{ state: State }>> = {
  "study-board": StudyBoard,
  menu: Menu,
  "new-game": NewGame,
  "play-on": NewGame,
  moves: Moves,
  learn: Learn,
  history: History,
  transfer: Transfer,
  "set-up": SetUp,
  statistics: StatisticsSheet,
  "how-to-play": HowToPlay,
  settings: SettingsSheet,
  shortcuts: Shortcuts,
  notices: Notices,
};

/** Gives the focus back to whatever opened the sheets that have just closed. */
function useFocusReturn(sheets: readonly OpenSheet[]): void {
  const before = useRef(sheets);
  useLayoutEffect(() => {
    before.current[sheets.length]?.returnFocus();
    before.current = sheets;
  }, [sheets]);
}

/** Only the front sheet and the study board show. The others keep what was chosen in them. */
export function Sheets({ state }: { state: State }): VNode {
  useFocusReturn(state.sheets);
  const content = (sheet: Sheet): VNode => {
    if (sheet.name === "confirm") {
      return <Confirm game={state.view.game} question={sheet.question} onYes={sheet.onYes} />;
    }
    const Content = SCREENS[sheet.name];
    return <Content state={state} />;
  };
  return (
    <>
      {state.sheets.map((sheet, index) => (
        <div
          key={sheet.name}
          hidden={index < state.sheets.length - 1 && sheet.name !== "study-board"}
        >
          {content(sheet)}
        </div>
      ))}
    </>
  );
}
