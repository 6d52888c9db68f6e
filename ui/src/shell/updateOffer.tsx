/** The ways to start a newer version of the web app. None shows unless one is waiting. */

import type { VNode } from "preact";
import { isUnknownLink } from "../core/refusal";
import { useTranslate } from "../kit/context";
import { HeadButton } from "../kit/screen/Head";
import type { ToolProps } from "../kit/screen/Tool";
import type { App } from "../state/app";
import type { State } from "../state/store";

export function UpdateButton({ state }: { state: State }): VNode | null {
  const t = useTranslate();
  const { takeUpdate } = state.browser;
  return takeUpdate && <HeadButton icon="update" label={t("update")} onPress={takeUpdate} />;
}

/** They take the toolbar for as long as the status says that a link names something unknown. */
export function updateTools({ store, translator: { t } }: App, state: State): ToolProps[] | null {
  const { takeUpdate } = state.browser;
  const { refused } = state.board;
  if (!takeUpdate || !refused || !isUnknownLink(refused)) return null;
  const decline = (): void => store.update({ board: { refused: null } });
  return [
    { icon: "close", label: t("offer-decline"), onPress: decline },
    { icon: "update", label: t("update"), primary: true, onPress: takeUpdate },
  ];
}
