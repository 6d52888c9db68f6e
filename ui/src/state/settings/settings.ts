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
export async function changeSettings(basics: Basics, change: Partial<Settings>): Promise<void> {
  const { core, store, commands, translator, surroundings } = basics;
  const settings = { ...store.get().settings.chosen, ...change };
  store.update({ settings: { chosen: settings } });
  commands.send(() => core.setSettings(settings));
  if (change.language === undefined) return;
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
