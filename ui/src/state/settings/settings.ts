import type { Settings } from "../../core/bindings";
import type { Translator } from "../../i18n/messages";
import type { Basics } from "../basics";
import type { Surroundings } from "../surroundings";

/** Loads the language that the player chose, or else the system's. */
export function loadLanguage(
  translator: Translator,
  { language }: Settings,
  surroundings: Surroundings,
): Promise<void> {
  return translator.load(
    language ? [language, ...surroundings.languages()] : surroundings.languages(),
  );
}

/** The change shows at once, and is saved in its turn. */
export type ChangeSettings = (change: Partial<Settings>) => Promise<void>;

export function startSettings(basics: Basics): ChangeSettings {
  const { core, store, commands, translator, surroundings } = basics;
  let unanswered = 0;

  async function show(settings: Settings): Promise<void> {
    const before = store.get().settings.chosen;
    store.update({ settings: { chosen: settings } });
    if (settings.language === before.language) return;
    try {
      await loadLanguage(translator, settings, surroundings);
      store.update({
        settings: { spokenLanguage: translator.language() },
        board: { announcement: "" },
      });
    } catch (error) {
      commands.report(error);
    }
  }

  // The core's settings also change by themselves, once a state that was unreadable has been read.
  store.subscribe(({ view, settings }, before) => {
    if (unanswered > 0 || view === before.view) return;
    if (JSON.stringify(view.settings) !== JSON.stringify(before.view.settings)) {
      if (JSON.stringify(view.settings) !== JSON.stringify(settings.chosen)) show(view.settings);
    }
  });

  return (change) => {
    unanswered++;
    commands.send(() => core.setSettings(change).finally(() => unanswered--));
    return show({ ...store.get().settings.chosen, ...change });
  };
}
