import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { ManIcon } from "../board/Paints";
import { Thumbnail } from "../board/Thumbnail";
import { useApp, useTranslate } from "../context";
import type { ColourChoice, GameSetup, QuietLimit, Rules, Variant } from "../core/bindings";
import { Icon } from "../Icon";
import type { Translate } from "../i18n/messages";
import { rulesText } from "../i18n/wording";
import { type State, shownStudyBoard } from "../state/store";
import { Choice, Fold, type Option, Switch } from "./controls";
import { Frame } from "./Frame";
import { useVariants } from "./variants";

const QUIET_LIMITS: readonly QuietLimit[] = ["fifty", "hundred", "unlimited"];

function colourOptions(t: Translate): Option<ColourChoice>[] {
  return [
    { value: "white", label: t("side-white"), picture: <ManIcon side="white" /> },
    { value: "black", label: t("side-black"), picture: <ManIcon side="black" /> },
    { value: "random", label: t("colour-random"), picture: <Icon name="dice" /> },
    { value: "alternating", label: t("colour-alternating"), picture: <Icon name="swap" /> },
  ];
}

/** With the study board open, the game starts from its position and under its rules. */
export function NewGame({ state }: { state: State }): VNode | null {
  const t = useTranslate();
  const { game, changeSettings } = useApp();
  const studied = shownStudyBoard(state);
  const last = state.view.lastChoice;
  const setup: GameSetup = studied
    ? {
        rules: studied.game.setup.rules,
        level: studied.study?.level ?? last.level ?? "easy",
        colour: studied.game.toMove,
      }
    : last.setup;
  const variants = useVariants(state);
  const [rules, setRules] = useState(setup.rules);
  const [againstComputer, setAgainstComputer] = useState(setup.level !== null);
  const [wantedLevel, setLevel] = useState(setup.level ?? last.level);
  const [colour, setColour] = useState(setup.colour);
  const infoOf = (wanted: Variant) => variants.find(({ variant }) => variant === wanted);
  const info = infoOf(rules.variant);
  if (!info) return null;

  const levels = rules.flying ? info.levelsWithFlying : info.levelsWithoutFlying;
  // A level that these rules do not offer gives way to the strongest that they do.
  const fallback = levels[wantedLevel ? levels.length - 1 : 0] ?? null;
  const level = levels.find((each) => each === wantedLevel) ?? fallback;
  const change = (part: Partial<Rules>): void => setRules({ ...rules, ...part });
  const start = (): void => {
    const chosen = { rules, level: againstComputer ? level : null, colour };
    if (studied) game.playOn(chosen);
    else game.start(chosen);
  };

  const footer = (
    <button type="button" class="button primary" onClick={start}>
      {t("start")}
    </button>
  );
  const opponent = (
    <div class="opponent">
      <Choice
        label={t("opponent")}
        isPlain
        options={[
          { value: true, label: t("opponent-computer") },
          { value: false, label: t("opponent-person") },
        ]}
        value={againstComputer}
        onChange={setAgainstComputer}
      />
      {againstComputer ? (
        <>
          <Choice
            label={t("level")}
            isPlain
            options={levels.map((value) => ({ value, label: t(`level-${value}`) }))}
            value={level}
            hint={level ? t(`level-${level}-about`) : undefined}
            onChange={setLevel}
          />
          <Choice
            label={t("your-colour")}
            options={colourOptions(t)}
            value={colour}
            onChange={setColour}
          />
        </>
      ) : (
        <Switch
          label={t("turn-far-card")}
          hint={t("turn-far-card-about")}
          on={state.settings.turnFarCard}
          onChange={(turnFarCard) => changeSettings({ turnFarCard })}
        />
      )}
    </div>
  );
  if (studied) {
    return (
      <Frame title={t("play-on")} footer={footer}>
        {opponent}
        <p class="hint">{t("play-on-about")}</p>
      </Frame>
    );
  }
  return (
    <Frame title={t("new-game")} name="new-game" footer={footer}>
      <Choice
        label={t("variant")}
        isPlain
        options={variants.map(({ variant, board }) => ({
          value: variant,
          label: t(`variant-${variant}-short`),
          picture: <Thumbnail board={board} />,
        }))}
        value={rules.variant}
        hint={t(`variant-${rules.variant}-about`)}
        onChange={(variant) =>
          change({ variant, flying: infoOf(variant)?.flyingByDefault ?? true })
        }
      />
      {opponent}
      <Fold title={t("house-rules")} hint={rulesText(t, rules)}>
        <Switch
          label={t("flying")}
          hint={t("flying-about")}
          on={rules.flying}
          onChange={(flying) => change({ flying })}
        />
        <Choice
          label={t("quiet-limit")}
          options={QUIET_LIMITS.map((value) => ({ value, label: t(`quiet-limit-${value}`) }))}
          value={rules.quietLimit}
          hint={t("quiet-limit-about")}
          onChange={(quietLimit) => change({ quietLimit })}
        />
      </Fold>
    </Frame>
  );
}
