import "./keep-safe.css";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useApp, useTranslate } from "../kit/context";
import { Icon } from "../kit/Icon";
import { Button } from "../kit/sheet/controls";
import { useTask } from "../kit/sheet/task";
import type { State } from "../state/store";

interface Props {
  state: State;
  /** It has no "Not now", and stays even if that was said elsewhere. */
  isLasting?: boolean;
}

/** Offers to install the web app, or else a backup, once there is something worth keeping. */
export function KeepSafeCard({ state, isLasting }: Props): VNode | null {
  const t = useTranslate();
  const { savedData } = useApp();
  const task = useTask();
  // A backup ends the offer, but the card must stay to say how it went.
  const [hasTried, setTried] = useState(false);
  const { isUninstalled, install } = state.browser;
  const { keeping } = state.view;
  const isWanted = isLasting ? keeping !== "too-early" : keeping === "due" || hasTried;
  if (!isUninstalled || !isWanted) return null;

  function backUp(): void {
    setTried(true);
    task.run(async () => (await savedData.exportAll(t("data-export"))) && t("keep-safe-saved"));
  }
  function putOff(): void {
    setTried(false);
    savedData.putOffKeeping();
    // The pressed button goes, and the focus with it.
    document.querySelector<HTMLElement>("main:not([inert]) h1")?.focus({ preventScroll: true });
  }
  const way = install ? "install" : "backup";

  return (
    <section class="card keep-safe">
      <Icon name={install ? "install" : "shield"} />
      <div>
        <h2>{t(`keep-safe-${way}`)}</h2>
        <p>{t(`keep-safe-${way}-text`)}</p>
        {task.outcome}
      </div>
      <div class="actions">
        <Button label={t(`keep-safe-${way}-yes`)} onPress={install ?? backUp} />
        {!isLasting && (
          <button type="button" class="button quiet" onClick={putOff}>
            {t(keeping === "due" ? "keep-safe-later" : "close")}
          </button>
        )}
      </div>
    </section>
  );
}
