import type { VNode } from "preact";
import { useTranslate } from "../../kit/context";
import { Frame } from "../../kit/sheet/Frame";
import type { State } from "../../state/store";
import { shownGame } from "../../state/study/slice";
import { MoveRows } from "./MoveList";

export function Moves({ state }: { state: State }): VNode {
  const t = useTranslate();
  return (
    <Frame title={t("moves")} size="small">
      <MoveRows game={shownGame(state)} />
    </Frame>
  );
}
