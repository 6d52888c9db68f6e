/** The fields that choose a game and its house rules, for a new game and for Set up. */

import "./rules.css";
import type { VNode } from "preact";
import { useId, useState } from "preact/hooks";
import { Thumbnail } from "../board/Thumbnail";
import type { Rules, Variant, VariantInfo } from "../core/bindings";
import { useApp, useTranslate } from "../kit/context";
import { Choice, Fold } from "../kit/sheet/controls";
import { answerIn, asLastChosen, remembering, USUAL_FEW, withAnswer } from "./answers";
import { Diagram } from "./Diagram";
import { GameEntry } from "./GameEntry";

interface GamesProps {
  variants: readonly VariantInfo[];
  chosen: Variant;
  onChange(variant: Variant): void;
}

function MoreGames({ variants, chosen, onChange }: GamesProps): VNode {
  const t = useTranslate();
  const name = useId();
  return (
    <fieldset class="more-games">
      <legend class="spoken">{t("more-games")}</legend>
      {variants.map((info) => (
        <label key={info.variant}>
          <input
            type="radio"
            name={name}
            value={info.variant}
            checked={info.variant === chosen}
            onChange={() => onChange(info.variant)}
          />
          <span class="option game-entry">
            <GameEntry info={info} />
          </span>
        </label>
      ))}
      <p class="hint">{t("more-games-about")}</p>
    </fieldset>
  );
}

interface RulesProps {
  rules: Rules;
  info: VariantInfo;
  onChange(rules: Rules): void;
}

function Questions({ rules, info, onChange }: RulesProps): VNode {
  const t = useTranslate();
  // A record may have brought an answer that cannot matter, and that too can be taken back.
  const asked = info.questions.filter((each) => each.matters || answerIn(rules, each) !== each.own);
  return (
    <ul class="house-questions">
      {asked.map((each) => (
        <li key={each.question}>
          <Diagram question={each.question} />
          <Choice
            label={t(`ask-${each.question}`)}
            options={each.answers.map((value) => ({ value, label: t(`answer-${value}`) }))}
            value={answerIn(rules, each)}
            hint={t(`rule-${answerIn(rules, each)}`)}
            onChange={(answer) => onChange(withAnswer(rules, info, answer))}
          />
        </li>
      ))}
    </ul>
  );
}

export function RulesFields(props: RulesProps & { variants: readonly VariantInfo[] }): VNode {
  const { rules, info, variants, onChange } = props;
  const { variant, house } = rules;
  const t = useTranslate();
  const { store } = useApp();
  const [earlier, setEarlier] = useState(store.get().view.ourRules);
  const ours = remembering(earlier, rules);
  const ourHouse = ours[variant]?.house ?? [];
  const isUsual = variants.indexOf(info) < USUAL_FEW;

  function change(next: Rules): void {
    setEarlier(ours);
    onChange(next);
  }
  const chooseGame = (game: Variant): void => change(asLastChosen(ours, game));

  return (
    <div class="rules-fields">
      <Choice
        label={t("variant")}
        isPlain
        options={variants.slice(0, USUAL_FEW).map(({ variant, board }) => ({
          value: variant,
          label: t(`variant-${variant}-short`),
          picture: <Thumbnail board={board} />,
        }))}
        value={variant}
        hint={isUsual ? t(`variant-${variant}-about`) : undefined}
        onChange={chooseGame}
      />
      <Fold title={t("more-games")} hint={isUsual ? undefined : t(`variant-${variant}`)}>
        <MoreGames variants={variants.slice(USUAL_FEW)} chosen={variant} onChange={chooseGame} />
      </Fold>
      <Fold title={t("house-rules")}>
        <Questions rules={rules} info={info} onChange={change} />
      </Fold>
      {ourHouse.length > 0 && (
        <Choice
          label={t("which-rules")}
          isPlain
          options={["usual", "our"].map((value) => ({ value, label: t(`${value}-rules`) }))}
          value={house.length > 0 ? "our" : "usual"}
          onChange={(which) => change({ variant, house: which === "our" ? ourHouse : [] })}
        />
      )}
    </div>
  );
}
