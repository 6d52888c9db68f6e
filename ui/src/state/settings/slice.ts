import type { Settings } from "../../core/bindings";

export interface SettingsState {
  /** Ahead of the view's while a change is being saved. */
  chosen: Settings;
  /** The tag of the language that the page is in. */
  spokenLanguage: string;
}
