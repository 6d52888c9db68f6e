import type { VNode } from "preact";
import { useTranslate } from "../../kit/context";
import { LITTLE_TIME } from "../../state/game/clocks";

/** It reads 0:00 only once the time has run out. */
export function clockText(left: number): string {
  const seconds = Math.ceil(left / 1000);
  return `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`;
}

export function Clock({ left, isRunning }: { left: number; isRunning: boolean }): VNode {
  const t = useTranslate();
  return (
    <p
      class={`clock${isRunning ? " running" : ""}${left <= LITTLE_TIME ? " little" : ""}`}
      role="timer"
      aria-label={t("time-left")}
    >
      {clockText(left)}
    </p>
  );
}
