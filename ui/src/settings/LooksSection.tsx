import type { VNode } from "preact";
import { Thumbnail } from "../board/Thumbnail";
import type { AnimationSpeed, BoardStyle, Theme } from "../core/bindings";
import { LANGUAGES } from "../i18n/messages";
import { useApp, useTranslate } from "../kit/context";
import { Choice, type Option, Select } from "../kit/sheet/controls";
import type { State } from "../state/store";

const THEMES: readonly Theme[] = ["system", "light", "dark", "high-contrast"];
const BOARDS: readonly BoardStyle[] = ["light-wood", "dark-wood", "plain"];
const SPEEDS: readonly AnimationSpeed[] = ["off", "fast", "normal", "slow"];

/** Each language is listed under its own name, so that anyone can find theirs. */
function languageOption(tag: string): Option<string | null> {
  const name = new Intl.DisplayNames(tag, { type: "language" }).of(tag) ?? tag;
  return { value: tag, label: name.charAt(0).toLocaleUpperCase(tag) + name.slice(1), lang: tag };
}

export function LooksSection({ state }: { state: State }): VNode {
  const t = useTranslate();
  const { changeSettings } = useApp();
  const settings = state.settings.chosen;
  const { game } = state.view;
  // The system may ask for it, too.
  const isHighContrast = document.documentElement.dataset.theme === "high-contrast";
  return (
    <section class="card looks">
      <h2>{t("settings-looks")}</h2>
      <Select
        label={t("language")}
        options={[{ value: null, label: t("language-system") }, ...LANGUAGES.map(languageOption)]}
        value={settings.language}
        onChange={(language) => changeSettings({ language })}
      />
      <Choice
        label={t("theme")}
        options={THEMES.map((value) => ({ value, label: t(`theme-${value}`) }))}
        value={settings.theme}
        onChange={(theme) => changeSettings({ theme })}
      />
      <Choice
        label={t("board")}
        options={BOARDS.map((value) => ({
          value,
          label: t(`board-${value}`),
          picture: (
            <span data-board={value}>
              <Thumbnail board={game.board} men={game.men} traces={game.traces} />
            </span>
          ),
        }))}
        value={settings.board}
        hint={isHighContrast ? t("board-high-contrast") : undefined}
        onChange={(board) => changeSettings({ board })}
      />
      <Choice
        label={t("animation")}
        options={SPEEDS.map((value) => ({ value, label: t(`animation-${value}`) }))}
        value={settings.animation}
        onChange={(animation) => changeSettings({ animation })}
      />
    </section>
  );
}
