import type { VNode } from "preact";
import { VALUE_MARKS } from "../board/marks/pointMarks";
import { Sample } from "../board/marks/Sample";
import type { Value } from "../core/bindings";
import { useTranslate } from "../kit/context";

const VALUES: readonly Value[] = ["win", "draw", "loss"];

/** What the marks on the analysis board mean. Each point's label says the same in words. */
export function Legend(): VNode {
  const t = useTranslate();
  return (
    <ul class="legend" aria-hidden="true">
      {VALUES.map((value) => (
        <li key={value}>
          <Sample kind={VALUE_MARKS[value]} />
          {t(`value-${value}`)}
        </li>
      ))}
      <li>
        <Sample kind="draws" isEstimate />
        {t("value-unsure")}
      </li>
    </ul>
  );
}
