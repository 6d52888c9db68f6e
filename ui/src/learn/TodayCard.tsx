import "./today.css";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { StillBoard } from "../board/StillBoard";
import type { DayView, TodayView } from "../core/bindings";
import { useApp, useTranslate } from "../kit/context";
import { Icon } from "../kit/Icon";
import { useTask } from "../kit/sheet/task";
import { useOnShown } from "../kit/standing";
import type { State } from "../state/store";
import { useSharing } from "./sharing";
import { resultText, runText, weekOf } from "./today";

/** How often to look whether the date has changed, at midnight or with the clock or the time zone. */
const DATE_CHECK_MS = 1000;

function useToday({ view }: State): TodayView | undefined {
  const { core, commands } = useApp();
  const [today, setToday] = useState<TodayView>();
  // A restore, and whatever another tab saves, bring a new view.
  useOnShown(() => {
    let readOn = "";
    function readOnceADay(): void {
      const date = new Date().toDateString();
      if (date !== readOn) commands.answered().then(core.today).then(setToday, commands.report);
      readOn = date;
    }
    readOnceADay();
    const timer = setInterval(readOnceADay, DATE_CHECK_MS);
    return () => clearInterval(timer);
  }, [view]);
  return today;
}

function Run({ day, language }: { day: DayView; language: string }): VNode {
  const t = useTranslate();
  const best = day.best > Math.max(1, day.run) && t("run-best", { count: day.best });
  return (
    <>
      <span class="hint">{[runText(t, day), best].filter(Boolean).join(" · ")}</span>
      <span class="week" aria-hidden="true">
        {weekOf(day, language).map(({ letter, isSolved }, index) => (
          <span key={index} class={isSolved ? "solved" : ""}>
            <i>{isSolved && <Icon name="check" />}</i>
            {letter}
          </span>
        ))}
      </span>
    </>
  );
}

export function TodayCard({ state }: { state: State }): VNode {
  const t = useTranslate();
  const { studyBoard } = useApp();
  const task = useTask();
  const today = useToday(state);
  const { share, outcome } = useSharing(today?.day);
  const isSolved = today?.day.result.solved;
  return (
    <section class="today">
      <h2 class="section-title">{t("puzzles-daily")}</h2>
      <div class="card">
        {today && (
          <button type="button" class="puzzle" onClick={() => task.run(studyBoard.openToday)}>
            <StillBoard {...today.picture} />
            <span class="words">
              <span class="spoken">{t("puzzles-daily")}</span>{" "}
              <b>
                {isSolved
                  ? resultText(t, today.day.result)
                  : t(`puzzle-${today.goal.kind}`, { side: today.side })}
              </b>{" "}
              <Run day={today.day} language={state.settings.spokenLanguage} />
            </span>
          </button>
        )}
        {isSolved && (
          <div class="sharing">
            <p class="hint" aria-live="polite">
              {outcome || t("daily-tomorrow")}
            </p>
            <button type="button" class="button" onClick={share}>
              <Icon name="share" />
              {t("tool-share")}
            </button>
          </div>
        )}
      </div>
      {task.outcome}
    </section>
  );
}
