import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { ManIcon } from "../board/Paints";
import { Thumbnail } from "../board/Thumbnail";
import type { ColourChoice, GameSetup, Names, QuietLimit, Rules } from "../core/bindings";
import { NameFields } from "../game/players/NameFields";
import type { Translate } from "../i18n/messages";
import { rulesText } from "../i18n/wording";
import { useApp, useTranslate } from "../kit/context";
import { Icon } from "../kit/Icon";
import { useRatings } from "../kit/ratings";
import { Choice, Fold, type Option, Switch } from "../kit/sheet/controls";
import { PageFrame } from "../kit/sheet/PageFrame";
import { useVariants } from "../kit/variants";
import { frontScreen } from "../state/shell/slice";
import type { State } from "../state/store";
import { shownStudyBoard } from "../state/study/slice";
import { ClockFields } from "./ClockFields";
import { type Choices, firstChoices, type Opponent, withVariant } from "./choices";
import { Dial, notchFor, strengthAt } from "./Dial";

const QUIET_LIMITS: readonly QuietLimit[] = ["fifty", "hundred", "unlimited"];

function colourOptions(t: Translate): Option<ColourChoice>[] {
  return [
    { value: "white", label: t("side-white"), picture: <ManIcon side="white" /> },
    { value: "black", label: t("side-black"), picture: <ManIcon side="black" /> },
    { value: "random", label: t("colour-random"), picture: <Icon name="dice" /> },
    { value: "alternating", label: t("colour-alternating"), picture: <Icon name="swap" /> },
  ];
}

const PRESET: Record<string, Partial<Choices>> = {
  "new-friend-game": { opponent: "friend" },
  "new-pair-game": { opponent: "person" },
};

const OPPONENTS: readonly Opponent[] = ["match-me", "computer", "person", "friend"];

/** With the study board open, the game starts from its position and under its rules. */
export function NewGame({ state }: { state: State }): VNode | null {
  const t = useTranslate();
  const { game, changeSettings } = useApp();
  const studied = shownStudyBoard(state);
  const variants = useVariants(state);
  const ratings = useRatings(state.view.game.outcome === null);
  const [choices, setChoices] = useState({
    ...firstChoices(state.view, studied),
    ...PRESET[frontScreen(state.shell)],
  });
  const { own, pair: lastPair } = state.view.lastNames;
  const [pair, setPair] = useState<Names>(lastPair);
  // The core takes White's name for the player's, whichever colour they get.
  const [friends, setFriends] = useState<Names>({ white: own, black: "" });
  const { rules, colour, opponent, clock } = choices;
  const isComputer = opponent === "match-me" || opponent === "computer";
  const info = variants.find(({ variant }) => variant === rules.variant);
  if (!info) return null;

  const choose = (part: Partial<Choices>): void => setChoices({ ...choices, ...part });
  const change = (part: Partial<Rules>): void => choose({ rules: { ...rules, ...part } });
  const named = rules.flying ? info.levelsWithFlying : info.levelsWithoutFlying;
  const matched = opponent === "match-me";
  const standing = matched ? ratings.find(({ variant }) => variant === rules.variant) : undefined;
  // A strength that these rules do not offer gives way to the nearest that they do.
  const notch = standing?.matched ?? notchFor(info.dial, choices.strength);
  const isPerfect = !standing && choices.strength === "perfect" && named.includes("perfect");
  const strength = isPerfect || !notch ? choices.strength : strengthAt(notch);
  // White can force a win there, so a draw is not the best to be had.
  const perfectHint =
    isPerfect && rules.variant === "twelve" ? t("dial-perfect-twelve") : undefined;
  const start = (): void => {
    // The core works a rating's level out, and picks Match me's rating for itself.
    const computer: Pick<GameSetup, "level" | "rating"> =
      typeof strength === "string" ? { level: strength } : { level: "easy", rating: strength };
    const setups: Record<"computer" | "person" | "friend", GameSetup> = {
      computer: { rules, colour, ...computer, ...(matched && { matched }) },
      person: { rules, colour, level: null, ...(clock.seconds ? { clock } : {}) },
      friend: { rules, colour, level: null, byLink: true },
    };
    const chosen = setups[isComputer ? "computer" : opponent];
    if (studied) game.playOn(chosen);
    else if (isComputer) game.start(chosen);
    else game.start(chosen, opponent === "friend" ? friends : pair);
  };

  const footer = (
    <button type="button" class="button primary" onClick={start}>
      {t("start")}
    </button>
  );
  // A link has no room for a position.
  const opponents = studied ? OPPONENTS.filter((one) => one !== "friend") : OPPONENTS;
  const opponentFields = (
    <>
      <div class="opponent">
        <Choice
          label={t("opponent")}
          isPlain
          options={opponents.map((value) => ({ value, label: t(`opponent-${value}`) }))}
          value={opponent}
          onChange={(value) => choose({ opponent: value })}
        />
        {opponent === "person" && (
          <>
            {!studied && <NameFields names={pair} own={null} onChange={setPair} />}
            <ClockFields clock={clock} onChange={(value) => choose({ clock: value })} />
            {clock.seconds > 0 && <p class="hint">{t("clocks-about")}</p>}
            <Switch
              label={t("turn-far-card")}
              hint={t("turn-far-card-about")}
              on={state.settings.chosen.turnFarCard}
              onChange={(turnFarCard) => changeSettings({ turnFarCard })}
            />
          </>
        )}
        {opponent === "friend" && (
          <>
            <p class="hint">{t("opponent-friend-about")}</p>
            <NameFields names={friends} own="white" onChange={setFriends} />
          </>
        )}
        {isComputer && (
          <Dial
            dial={info.dial}
            named={named}
            value={strength}
            hint={matched ? t("match-me-about") : perfectHint}
            onChange={(value) => choose({ opponent: "computer", strength: value })}
          />
        )}
        {isComputer &&
          state.settings.chosen.coach &&
          !studied &&
          state.view.ratedVariants.includes(rules.variant) && (
            <p class="hint">{t("unrated-by-coach")}</p>
          )}
      </div>
      {opponent !== "person" && (
        <Choice
          label={t("your-colour")}
          options={colourOptions(t)}
          value={colour}
          onChange={(value) => choose({ colour: value })}
        />
      )}
    </>
  );
  if (studied) {
    return (
      <PageFrame title={t("play-on")} footer={footer} onEnter={start}>
        {opponentFields}
        <p class="hint">{t("play-on-about")}</p>
      </PageFrame>
    );
  }
  return (
    <PageFrame title={t("new-game")} name="new-game" footer={footer} onEnter={start}>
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
        onChange={(variant) => {
          const next = variants.find((each) => each.variant === variant);
          if (next) setChoices(withVariant(choices, info, next));
        }}
      />
      {opponentFields}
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
    </PageFrame>
  );
}
