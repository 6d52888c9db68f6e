import "../statistics.css";
import "./you.css";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { RatingView, Statistics } from "../../core/bindings";
import { useApp, useTranslate } from "../../kit/context";
import { dateWriter } from "../../kit/dates";
import { Empty, Loading } from "../../kit/list/Empty";
import { PageFrame } from "../../kit/sheet/PageFrame";
import { useTask } from "../../kit/sheet/task";
import { useOnShown } from "../../kit/standing";
import { boardOf, useVariants } from "../../kit/variants";
import { KeepSafeCard } from "../../settings/KeepSafeCard";
import type { State } from "../../state/store";
import { RatingSection } from "../RatingSection";
import { Details, EVERY_GAME } from "./Details";
import { Highlights } from "./Highlights";

export function You({ state }: { state: State }): VNode {
  const t = useTranslate();
  const { savedData, navigation } = useApp();
  const variants = useVariants(state);
  const task = useTask();
  const [resets, setResets] = useState(0);
  const [found, setFound] = useState<[Statistics, RatingView[]]>();

  useOnShown(() => {
    let wanted = true;
    task.run(async () => {
      const both = await Promise.all([savedData.statistics(EVERY_GAME), savedData.ratings()]);
      if (wanted) setFound(both);
    });
    return () => {
      wanted = false;
    };
  }, [resets, state.view.revision]);

  function reset(): void {
    savedData.resetStatistics();
    setResets((count) => count + 1);
  }

  const [overall, ratings = []] = found ?? [];
  const rated = ratings.filter(({ gamesToGo }) => gamesToGo === 0);
  // Until there is a rating, only the one that will come first is announced.
  const begun = ratings.filter(({ games }) => games > 0).sort((a, b) => a.gamesToGo - b.gamesToGo);
  const standings = rated.length > 0 ? rated : begun.slice(0, 1);
  const hasGames = overall && overall.lifetime.games > 0;
  const dateOf = dateWriter(state.settings.spokenLanguage);

  return (
    <PageFrame title={t("place-you")} name="you" isWide>
      {!overall && !task.refused && <Loading />}
      {overall && !hasGames && (
        <Empty
          board={boardOf(variants, "nine")}
          icon="chart"
          title={t("statistics-none-title")}
          text={t("statistics-none")}
          action={t("new-game")}
          onAction={() => navigation.open("new-game")}
        />
      )}
      {hasGames && <Highlights lifetime={overall.lifetime} ratings={ratings} variants={variants} />}
      {task.outcome}
      {hasGames && standings.length > 0 && (
        <div class="ratings">
          <h2 class="spoken">{t("you-rating")}</h2>
          <div class="cards">
            {standings.map((standing) => (
              <div key={standing.variant} class="card">
                <RatingSection standing={standing} dateOf={dateOf} />
              </div>
            ))}
          </div>
          {rated.length > 0 && <p class="hint">{t("rating-about")}</p>}
        </div>
      )}
      {overall && <KeepSafeCard state={state} isLasting />}
      {hasGames && (
        <>
          <Details overall={overall} dateOf={dateOf} />
          <button type="button" class="reset" onClick={() => navigation.ask("reset", reset)}>
            {t("statistics-reset")}
          </button>
        </>
      )}
    </PageFrame>
  );
}
