import "./solution.css";
import type { VNode } from "preact";
import { useEffect, useId, useState } from "preact/hooks";
import type { Refusal, SolutionView, Variant } from "../core/bindings";
import { asRefusal } from "../core/refusal";
import type { Translate } from "../i18n/messages";
import { gigabytes, refusalText, troubleText } from "../i18n/wording";
import { useApp, useTranslate } from "../kit/context";

const REFRESH_MS = 1000;

type Command = (variant: Variant) => Promise<SolutionView>;

interface Solution {
  variant: Variant;
  view: SolutionView | null;
  /** Why the last command was not obeyed. */
  refused: Refusal | null;
  run(command: Command): void;
}

/** The solution's state, kept fresh only while it is being built and on screen. */
function useSolution(variant: Variant): Solution {
  const { core, surroundings } = useApp();
  const [view, setView] = useState<SolutionView | null>(null);
  const [refused, setRefused] = useState<Refusal | null>(null);
  const ask = (command: Command): void => {
    command(variant).then(setView, (error: unknown) => setRefused(asRefusal(error)));
  };
  const building = view?.stage === "building";
  useEffect(() => ask(core.solution), []);
  useEffect(() => {
    if (!building) return;
    const timer = setInterval(() => {
      if (!surroundings.isHidden()) ask(core.solution);
    }, REFRESH_MS);
    return () => clearInterval(timer);
  }, [building]);
  const run = (command: Command): void => {
    setRefused(null);
    ask(command);
  };
  return { variant, view, refused, run };
}

function summary(
  t: Translate,
  { stage, fraction, secondsLeft, chosenFolder, cost }: SolutionView,
): string {
  const percent = Math.floor(100 * fraction);
  if (stage === "ready") {
    return chosenFolder ? t("solution-chosen", { path: chosenFolder }) : t("solution-ready");
  }
  if (stage === "paused") return t("solution-paused", { percent });
  if (stage === "building") {
    if (secondsLeft === null) return t("solution-building", { percent });
    return t("solution-time-left", { percent, minutes: Math.max(1, Math.round(secondsLeft / 60)) });
  }
  return t("solution-offer", {
    minutes: cost.minutes,
    size: gigabytes(cost.finishedMegabytes),
    peak: gigabytes(cost.peakMegabytes),
    memory: gigabytes(cost.memoryMegabytes),
  });
}

/** Builds, pauses, chooses and deletes one variant's complete solution. */
function SolutionControls({ variant, view, refused, run }: Solution): VNode | null {
  const t = useTranslate();
  const { core, navigation } = useApp();
  const [titleId, summaryId] = [useId(), useId()];
  if (!view || view.stage === "unavailable") return null;

  const { stage, chosenFolder, trouble } = view;
  const button = (label: string, onClick: () => void, primary = false): VNode => (
    <button type="button" class={primary ? "button primary" : "button"} onClick={onClick}>
      {label}
    </button>
  );
  const build = (): void => run(core.buildSolution);
  const choose = (): void =>
    run(() => core.chooseSolutionFolder(t("solution-choose-title"), variant));
  const askToDelete = (): void =>
    navigation.ask("delete", () => run(core.deleteSolution), {
      topic: { kind: "named", name: t(`variant-${variant}`) },
    });
  const main = {
    absent: () => button(t("solution-build"), build),
    building: () => button(t("solution-pause"), () => run(core.pauseSolution)),
    paused: () => button(t("solution-resume"), build, true),
    ready: () => !chosenFolder && button(t("solution-repair"), build),
  }[stage];
  const problem = refused ? refusalText(t, refused) : trouble && troubleText(t, trouble);

  return (
    <section aria-labelledby={titleId}>
      <h3 id={titleId}>{t(`variant-${variant}`)}</h3>
      <p id={summaryId}>{summary(t, view)}</p>
      {(stage === "building" || stage === "paused") && (
        <progress value={view.fraction} aria-labelledby={summaryId} />
      )}
      {stage === "building" && <p class="hint">{t("solution-meanwhile")}</p>}
      {problem && (
        <p class="problem" role="alert">
          {problem}
        </p>
      )}
      <div class="actions">
        {main()}
        {(stage === "absent" || stage === "paused") && button(t("solution-choose"), choose)}
        {chosenFolder
          ? button(t("solution-forget"), () => run(core.deleteSolution))
          : stage !== "absent" && button(t("solution-delete"), askToDelete)}
      </div>
    </section>
  );
}

/** Phones and browsers show none of it. */
export function SolutionSection(): VNode | null {
  const t = useTranslate();
  const [nine, twelve] = [useSolution("nine"), useSolution("twelve")];
  if (!nine.view || nine.view.stage === "unavailable") return null;
  return (
    <section class="card solution">
      <h2>{t("solution")}</h2>
      <p class="hint">{t("solution-about")}</p>
      <div class="solutions">
        <SolutionControls {...nine} />
        <SolutionControls {...twelve} />
      </div>
    </section>
  );
}
