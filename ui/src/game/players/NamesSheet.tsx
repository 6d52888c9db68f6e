import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useApp, useTranslate } from "../../kit/context";
import { Button } from "../../kit/sheet/controls";
import { Frame } from "../../kit/sheet/Frame";
import type { State } from "../../state/store";
import { NameFields } from "./NameFields";

export function NamesSheet({ state }: { state: State }): VNode {
  const t = useTranslate();
  const { game } = useApp();
  const { player, names: saved } = state.view.game;
  const [names, setNames] = useState(saved);
  const save = (): void => game.setNames(names);
  const done = <Button label={t("tool-done")} kind="primary" onPress={save} />;
  return (
    <Frame title={t("names")} size="small" footer={done} onEnter={save}>
      <NameFields names={names} own={player} onChange={setNames} />
      <p class="hint">{t(player ? "names-by-link" : "names-about")}</p>
    </Frame>
  );
}
