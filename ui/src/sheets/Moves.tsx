import type { VNode } from "preact";
import { useTranslate } from "../context";
import { MoveRows } from "../game/MoveList";
import { type State, shownGame } from "../state/store";
import { Frame } from "./Frame";

export function Moves({ state }: { state: State }): VNode {
  const t = useTranslate();
  return (
    <Frame title={t("moves")} size="small">
      <MoveRows game={shownGame(state)} />
    </Frame>
  );
}
