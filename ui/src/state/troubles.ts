/** What is wrong with the saved data, as the core and the browser's store tell it. */

import type { Notice } from "../core/bindings";
import type { StoreTrouble } from "./browser/slice";
import type { State } from "./store";

export type Trouble = Notice | StoreTrouble;

/** The most pressing is first. */
export function troubles({ browser: { storeTrouble }, view }: State): readonly Trouble[] {
  return storeTrouble ? [storeTrouble, ...view.notices] : view.notices;
}

/** Why the study board's notes are not being saved. */
export function studyTrouble({ browser, study: { view } }: State): Trouble | null {
  return view?.study?.notes.isKept ? (browser.storeTrouble ?? view.trouble) : null;
}
