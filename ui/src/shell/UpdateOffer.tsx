/** The ways to start a newer version of the web app. None shows unless one is waiting. */

import type { VNode } from "preact";
import type { Refusal } from "../core/bindings";
import { isUnknownLink } from "../core/refusal";
import { useTranslate } from "../kit/context";
import { HeadButton } from "../kit/screen/Head";
import { showsResult } from "../state/game/slice";
import type { State } from "../state/store";

export function UpdateBetweenGames({ state }: { state: State }): VNode | null {
  const t = useTranslate();
  const { takeUpdate } = state.browser;
  const { underWay, outcome } = state.view.game;
  if (!takeUpdate || underWay || (outcome && !showsResult(state))) return null;
  return <HeadButton icon="update" label={t("update")} onPress={takeUpdate} />;
}

/** The newer version may know what the link names, and is given it to open. */
export function UpdateForLink(props: { state: State; refused: Refusal | null }): VNode | null {
  const t = useTranslate();
  const { takeUpdate } = props.state.browser;
  if (!takeUpdate || !props.refused || !isUnknownLink(props.refused)) return null;
  return (
    <button type="button" class="button primary" onClick={takeUpdate}>
      {t("update")}
    </button>
  );
}
