import "../game/game-card.css";
import type { VNode } from "preact";
import { StillBoard } from "../board/StillBoard";
import { levelInFull } from "../i18n/wording";
import { useApp, useTranslate } from "../kit/context";
import { useVariants } from "../kit/variants";
import { firstChoices } from "../new-game/choices";
import { Emblem } from "../new-game/Emblem";
import { startOnLadder } from "../new-game/ladder/start";
import { stepFor } from "../new-game/ladder/steps";
import type { State } from "../state/store";

/** While no game waits, the one that the ladder would start is a single tap away. */
export function NextGame({ state }: { state: State }): VNode {
  const t = useTranslate();
  const { game } = useApp();
  const choices = firstChoices(state.view, null);
  const { rules, strength, isMatched } = choices;
  const info = useVariants(state).find(({ variant }) => variant === rules.variant);
  const step = info && !isMatched ? stepFor(info, rules, strength) : undefined;
  const start = info && startOnLadder(t, { choices, info });
  return (
    <section class="next-game">
      <h2 class="section-title">{t("next-opponent")}</h2>
      <div class="card game-in-card first">
        {start && (
          <button type="button" onClick={() => game.start(start.setup)}>
            <StillBoard board={info.board} men={{}}>
              {step && <Emblem against={step.name} />}
            </StillBoard>
            <span class="game-card">
              <b>{step ? levelInFull(t, step.name, step.number) : t("opponent-match-me")}</b>{" "}
              <span class="standing">{t(step?.about ?? "match-me-about")}</span>{" "}
              {rules.variant !== "nine" && (
                <span class="hint">{t(`variant-${rules.variant}`)}</span>
              )}
            </span>{" "}
            <span class="button primary">{t("next-opponent-play")}</span>
          </button>
        )}
      </div>
    </section>
  );
}
