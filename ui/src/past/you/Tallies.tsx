import type { VNode } from "preact";
import type { Statistics, Tally } from "../../core/bindings";
import { levelText } from "../../i18n/wording";
import { useTranslate } from "../../kit/context";
import { Bar } from "./charts";

type Row = [label: string, tally: Tally];

function Table({ title, rows }: { title: string; rows: Row[] }): VNode {
  const t = useTranslate();
  const headings = [title, t("statistics-wins"), t("statistics-draws"), t("statistics-losses")];
  return (
    <div class="card">
      <table class="tallies">
        <thead>
          <tr>
            {headings.map((heading, column) => (
              <th key={column} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(([label, tally]) => (
            <tr key={label}>
              <th scope="row">
                {label}
                <Bar tally={tally} />
              </th>
              {[tally.wins, tally.draws, tally.losses].map((count, column) => (
                <td key={column}>{t("number", { count })}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function rowsOf(tallies: Record<string, Tally | undefined>, name: (key: string) => string): Row[] {
  return Object.entries(tallies).flatMap(([key, tally]): Row[] =>
    tally ? [[name(key), tally]] : [],
  );
}

/** The results against the computer, split in each way in which the games differ. */
export function Tallies({ statistics }: { statistics: Statistics }): VNode {
  const t = useTranslate();
  const { byOpponent, byVariant, bySide, byDecidingPhase } = statistics;
  const levels = byOpponent.map(([level, tally]): Row => [levelText(t, level), tally]);
  const variants = rowsOf(byVariant, (variant) => t(`variant-${variant}-short`));
  const sides = rowsOf({ white: bySide.white, black: bySide.black }, (side) => t(`side-${side}`));
  const { placing, moving, flying } = byDecidingPhase;
  const phases = rowsOf({ placing, moving, flying }, (phase) => t(`phase-${phase}`));
  return (
    <>
      {levels.length > 1 && <Table title={t("level")} rows={levels} />}
      {variants.length > 1 && <Table title={t("variant")} rows={variants} />}
      {sides.length > 1 && <Table title={t("colour")} rows={sides} />}
      {phases.length > 0 && <Table title={t("statistics-decided")} rows={phases} />}
    </>
  );
}
