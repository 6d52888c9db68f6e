/** The one control that chooses the computer's strength: a radio for each level, and one for Match me. */

import "./ladder.css";
import type { VNode } from "preact";
import { useId } from "preact/hooks";
import type { Beaten } from "../../core/bindings";
import { levelInFull, levelText } from "../../i18n/wording";
import { useTranslate } from "../../kit/context";
import { Icon } from "../../kit/Icon";
import { useRatings } from "../../kit/ratings";
import { Emblem } from "../Emblem";
import type { Form } from "../form";
import { type Step, stepFor, stepsOf } from "./steps";
import { Tick, winAt } from "./ticks";

interface PortraitProps {
  steps: readonly Step[];
  /** Missing until Match me has picked. */
  shown: Step | undefined;
  group: string;
}

/** Every line is laid out in one place, so that a longer one never moves the ladder. */
function Portrait({ steps, shown, group }: PortraitProps): VNode {
  const t = useTranslate();
  return (
    <div class="ladder-head">
      {shown ? <Emblem against={shown.name} /> : <span class="emblem" />}
      <div>
        <h2>{shown ? levelInFull(t, shown.name, shown.number) : t("opponent-match-me")}</h2>
        {[...new Set(steps.map(({ about }) => about))].map((about) => (
          <p key={about} id={group + about} class={about === shown?.about ? "shown" : ""}>
            {t(about)}
          </p>
        ))}
      </div>
    </div>
  );
}

function Key({ beaten }: { beaten: Beaten | undefined }): VNode {
  const t = useTranslate();
  const { alone = [], withHelp = [] } = beaten ?? {};
  return (
    <p class="ladder-key hint" aria-hidden="true">
      {beaten && alone.length + withHelp.length === 0 && t("beaten-none")}
      {alone.length > 0 && (
        <span>
          <Tick win="alone" /> {t("beaten-alone")}
        </span>
      )}
      {withHelp.length > 0 && (
        <span>
          <Tick win="helped" /> {t("beaten-helped")}
        </span>
      )}
    </p>
  );
}

interface Props {
  form: Form;
  /** A game from a chosen position earns no tick, so none is shown. */
  isFromPosition?: boolean;
}

export function Ladder({ form, isFromPosition }: Props): VNode {
  const t = useTranslate();
  const group = useId();
  const { info, choose } = form;
  const { rules, strength, isMatched } = form.choices;
  const standing = useRatings().find(({ variant }) => variant === rules.variant);
  const beaten = isFromPosition ? undefined : standing?.beaten;
  const steps = stepsOf(info, rules);
  const wanted = isMatched ? standing?.matched.rating : strength;
  const shown = wanted === undefined ? undefined : stepFor(info, rules, wanted);

  const radio = (step: Step): VNode => {
    const { number, name } = step;
    const win = winAt(beaten, number);
    const isShown = number === shown?.number;
    const isNamed = typeof name === "string";
    return (
      <label key={number} class={isShown && isMatched ? "matched" : ""}>
        <input
          type="radio"
          name={group}
          value={name}
          checked={isShown && !isMatched}
          aria-label={[levelText(t, name), win && t(`beaten-${win}`)].filter(Boolean).join(", ")}
          aria-describedby={group + step.about}
          onChange={() => choose({ strength: step.strength, isMatched: false })}
        />
        <span class={`level-step${isNamed ? " named" : ""}${win ? " beaten" : ""}`}>
          {isNamed ? <Emblem against={name} /> : number}
          <Tick win={win} />
        </span>
        {isNamed && <b>{levelText(t, name)}</b>}
      </label>
    );
  };

  const isBorrowed = info.dialOf !== rules.variant || rules.house.length > 0;
  return (
    <div class="ladder card" role="radiogroup" aria-label={t("level")}>
      <Portrait steps={steps} shown={shown} group={group} />
      <div class="levels">{steps.map(radio)}</div>
      {!isFromPosition && <Key beaten={beaten} />}
      {isBorrowed && (
        <p class="ladder-key hint">{t("borrowed-levels", { game: t(`variant-${info.dialOf}`) })}</p>
      )}
      <label class="match-me">
        <input
          type="radio"
          name={group}
          value="match-me"
          checked={isMatched}
          aria-label={t("opponent-match-me")}
          aria-describedby={`${group}match`}
          onChange={() => choose({ isMatched: true })}
        />
        <Icon name="balance" />
        <span>
          <b>{t("opponent-match-me")}</b>{" "}
          <span class="hint" id={`${group}match`}>
            {t("match-me-about")}
          </span>
        </span>
        <i />
      </label>
    </div>
  );
}
