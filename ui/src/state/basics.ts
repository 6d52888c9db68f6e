import type { Core } from "../core/bindings";
import type { Translator } from "../i18n/messages";
import type { Commands } from "./commands";
import type { Navigation } from "./shell/navigation";
import type { Store } from "./store";
import type { Surroundings } from "./surroundings";

/** What each part of the state is built on. */
export interface Basics {
  core: Core;
  surroundings: Surroundings;
  translator: Translator;
  store: Store;
  commands: Commands;
  navigation: Navigation;
}
