import "./exercise.css";
import type { VNode } from "preact";
import type { ExerciseView, StudyBoardView } from "../core/bindings";
import { LiveBoard } from "../game/LiveBoard";
import { proposalText, refusalText } from "../i18n/wording";
import { useApp, useTranslate } from "../kit/context";
import { type Note, StatusBox } from "../kit/screen/Status";
import { Tool } from "../kit/screen/Tool";
import type { State } from "../state/store";
import { StudyBoardScreen } from "../study/StudyBoardScreen";
import { exerciseHeading, exerciseMarks, exerciseWords, stepOf } from "./exercise";
import { useSharing } from "./sharing";
import { exerciseTools } from "./tools";

interface Props {
  state: State;
  view: StudyBoardView;
  exercise: ExerciseView;
}

export function ExerciseScreen({ state, view, exercise }: Props): VNode {
  const t = useTranslate();
  const { game } = view;
  const sharing = useSharing(exercise.day);
  const tools = exerciseTools(useApp(), exercise, sharing.share);
  const { picked, refused } = state.board;
  const { notes = [], ...words } = exerciseWords(t, exercise, game, picked);
  // What is said of a wrong move or an example stays in sight, so a refusal goes below it.
  const isAsking = exercise.stage === "playing";
  const below: Note[] =
    refused && !isAsking ? [{ icon: "warning", text: refusalText(t, refused) }] : [];
  const shared: Note[] = sharing.outcome ? [{ icon: "copy", text: sharing.outcome }] : [];
  // The first game leaves its answer to the board, which not everyone can see.
  const drawn = stepOf(exercise) && exercise.answer;
  const heading = exerciseHeading(t, exercise, state.settings.spokenLanguage);
  return (
    <StudyBoardScreen
      state={state}
      kind="exercise"
      {...heading}
      sides={{
        game,
        nameOf: (side) =>
          side === game.player && exercise.stage !== "showing"
            ? t("player-name", { who: "you" })
            : t(`side-${side}`),
        lit: exercise.stage === "playing" ? game.toMove : null,
        hasPast: false,
      }}
    >
      <LiveBoard state={state} game={game} {...exerciseMarks(view, exercise)} />
      <StatusBox
        {...words}
        notes={[...below, ...(shared.length > 0 ? shared : notes)]}
        refused={isAsking ? refused : null}
        download={state.browser.downloads.studyBoard}
      />
      <p class="spoken" aria-live="polite">
        {drawn && proposalText(t, "answer-turn", drawn)}
      </p>
      <nav class="toolbar" aria-label={t("controls")}>
        {tools.map((tool, place) => (
          <Tool key={place === tools.length - 1 ? "last" : place} {...tool} />
        ))}
      </nav>
    </StudyBoardScreen>
  );
}
