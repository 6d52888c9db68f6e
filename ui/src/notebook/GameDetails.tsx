import type { VNode } from "preact";
import type { Details } from "../core/bindings";
import { noticeWords, refusalText } from "../i18n/wording";
import { useApp, useTranslate } from "../kit/context";
import { Button } from "../kit/sheet/controls";
import { Frame } from "../kit/sheet/Frame";
import type { State } from "../state/store";
import { studyTrouble } from "../state/troubles";
import { describe } from "./edits";
import { Field } from "./Field";

const DETAILS: readonly [keyof Details, string][] = [
  ["name", "notes-name"],
  ["white", "side-white"],
  ["black", "side-black"],
  ["date", "notes-date"],
];

/** Asks how the study board's game is to be listed in the notebook. */
export function GameDetails({ state }: { state: State }): VNode | null {
  const t = useTranslate();
  const { studyBoard, navigation } = useApp();
  const notes = state.study.view?.study?.notes;
  if (!notes) return null;
  const trouble = studyTrouble(state);
  const problem = state.board.refused
    ? refusalText(t, state.board.refused)
    : trouble && noticeWords(t, trouble).title;
  const done = <Button label={t("tool-done")} kind="primary" onPress={navigation.close} />;
  return (
    <Frame title={t("notes-details")} size="small" footer={done} onEnter={navigation.close}>
      {DETAILS.map(([part, label]) => (
        <Field
          key={part}
          label={t(label)}
          saved={notes.details[part] ?? ""}
          onInput={(latest) => studyBoard.act(describe(part, latest))}
        />
      ))}
      <p class={problem ? "hint problem" : "hint"} aria-live="polite">
        {problem ?? t(notes.isKept ? "notes-saved" : "notes-not-yet")}
      </p>
    </Frame>
  );
}
