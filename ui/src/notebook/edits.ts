/** Turns what is typed into actions, each chosen when those before it have been answered. */

import type { Details, NotesEdit, StudyBoardAction } from "../core/bindings";
import { positionKey } from "../state/study/slice";
import type { Choice } from "../state/study/studyBoard";

export function edit(edit: NotesEdit): StudyBoardAction {
  return { kind: "edit", edit };
}

/** Words that were typed for one move never land on another. */
export function commentAt(place: string, latest: () => string): Choice {
  return (view) => {
    const text = latest();
    const isDue = positionKey(view) === place && text.trim() !== view.study?.notes.comment;
    return isDue ? edit({ kind: "comment", text }) : null;
  };
}

export function describe(part: keyof Details, latest: () => string): Choice {
  return ({ study }) => {
    const text = latest().trim();
    if (!study || text === (study.notes.details[part] ?? "")) return null;
    return edit({ kind: "describe", details: { ...study.notes.details, [part]: text } });
  };
}
