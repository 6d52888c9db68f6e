/** What the result's card says of the ladder, after a whole game against the computer. */

import type { VNode } from "preact";
import type { Neighbour, View } from "../../core/bindings";
import { isWonHere } from "../../core/outcome";
import type { Translate } from "../../i18n/messages";
import type { ToolProps } from "../../kit/screen/Tool";
import { PERFECT, Tick, winAt } from "../../new-game/ladder/ticks";
import type { App } from "../../state/app";
import type { State } from "../../state/store";

const LEVELS_IN_ROW = 7;

/** The level that has just lost, if it has a number. */
function beatenLevel({ climb, game }: View): number | null {
  return climb && isWonHere(game) && game.levelNumber !== PERFECT ? game.levelNumber : null;
}

export function climbHeadline(t: Translate, view: View): string | null {
  const number = beatenLevel(view);
  return number === null ? null : t("result-beat", { number });
}

/** The last is the main one. */
export function climbButtons(app: App, { climb, game }: View): Omit<ToolProps, "icon">[] {
  const { t } = app.translator;
  const button = (id: string, { number, setup }: Neighbour): Omit<ToolProps, "icon"> => ({
    label: t(id, { number }),
    onPress: () => app.game.playNext(setup),
  });
  if (climb?.next) return [{ ...button("play-level", climb.next), primary: true }];
  const label = t(climb && game.setup.matched ? "next-game" : "rematch");
  const again = { label, primary: true, onPress: app.game.rematch };
  return climb?.easier ? [button("try-level", climb.easier), again] : [again];
}

/** The levels around one that has just lost. The headline and the main button say as much. */
export function ClimbRow({ state }: { state: State }): VNode | null {
  const { climb, game } = state.view;
  const { standing } = state.game;
  const level = beatenLevel(state.view);
  if (!climb || level === null) return null;
  const next = game.setup.matched ? standing?.matched.number : climb.next?.number;
  const first = Math.max(1, Math.min(level - 3, climb.levels - LEVELS_IN_ROW + 1));
  return (
    <p class="climb" aria-hidden="true">
      {Array.from({ length: LEVELS_IN_ROW }, (_, index) => {
        const number = first + index;
        const win = winAt(standing?.beaten, number);
        return (
          <span
            key={number}
            class={`level-step${win ? " beaten" : ""}${number === next ? " chosen" : ""}`}
          >
            {number}
            <Tick win={win} />
          </span>
        );
      })}
    </p>
  );
}
