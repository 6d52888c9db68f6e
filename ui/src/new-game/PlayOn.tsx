import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Thumbnail } from "../board/Thumbnail";
import { headline } from "../i18n/wording";
import { useApp, useTranslate } from "../kit/context";
import { Choice } from "../kit/sheet/controls";
import type { State } from "../state/store";
import { shownStudyBoard } from "../state/study/slice";
import { pairSetup } from "./choices";
import { ColourRow } from "./fields/ColourRow";
import { PairFields } from "./fields/PairFields";
import { useForm } from "./form";
import { Ladder } from "./ladder/Ladder";
import { startOnLadder } from "./ladder/start";
import { StartPage } from "./StartPage";

/** A link has no room for a position, so no friend is on offer. */
const OPPONENTS = ["computer", "person"] as const;

/** The game starts from the study board's position, and under its rules. */
export function PlayOn({ state }: { state: State }): VNode | null {
  const t = useTranslate();
  const { game } = useApp();
  const studied = shownStudyBoard(state);
  const form = useForm(state, studied);
  const [opponent, setOpponent] = useState<(typeof OPPONENTS)[number]>("computer");
  if (!form || !studied) return null;
  const isComputer = opponent === "computer";
  const setup = isComputer ? startOnLadder(t, form).setup : pairSetup(form.choices);
  return (
    <StartPage
      title={t("play-on")}
      label={t("start")}
      onStart={() => game.playOn(setup)}
      aside={
        <>
          <div class="card start-position">
            <Thumbnail
              board={studied.game.board}
              men={studied.game.men}
              traces={studied.game.traces}
            />
            <p>
              {headline(t, studied.game)}{" "}
              {isComputer && <span class="hint">{t("play-on-about")}</span>}
            </p>
          </div>
          {isComputer && <ColourRow form={form} isAside />}
        </>
      }
    >
      <Choice
        label={t("opponent")}
        isPlain
        options={OPPONENTS.map((value) => ({ value, label: t(`opponent-${value}`) }))}
        value={opponent}
        onChange={setOpponent}
      />
      {isComputer ? (
        <Ladder form={form} isFromPosition />
      ) : (
        <div class="card start-fields">
          <PairFields state={state} form={form} />
        </div>
      )}
    </StartPage>
  );
}
