import type { VNode } from "preact";
import type { Score } from "../core/bindings";
import { useTranslate } from "../kit/context";
import { Bar } from "./charts";

/** The wins of each pair of people, and of the player against each friend. */
export function Scores({ scores }: { scores: Score[] }): VNode {
  const t = useTranslate();
  return (
    <section>
      <h2>{t("scores")}</h2>
      <ul class="scores">
        {scores.map(({ first, second, tally }) => (
          <li key={`${first}\n${second}`}>
            <span>{first || t("player-name", { who: "you" })}</span>{" "}
            <b>{`${tally.wins} : ${tally.losses}`}</b> <span>{second || t("your-friend")}</span>{" "}
            <Bar tally={tally} />
            {tally.draws > 0 && <p class="hint">{t("scores-draws", { count: tally.draws })}</p>}
          </li>
        ))}
      </ul>
    </section>
  );
}
