import type { VNode } from "preact";
import { useTranslate } from "../../kit/context";
import { LITTLE_TIME } from "../../state/game/clocks";

/** It reads 0:00 only once the time has run out. */
export function Clock({ left, isRunning }: { left: number; isRunning: boolean }): VNode {
  const t = useTranslate();
  const seconds = Math.ceil(left / 1000);
  return (
    <p
      class={`clock${isRunning ? " running" : ""}${left <= LITTLE_TIME ? " little" : ""}`}
      role="timer"
      aria-label={t("time-left")}
    >
      {`${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`}
    </p>
  );
}
