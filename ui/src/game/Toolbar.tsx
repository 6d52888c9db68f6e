import "./toolbar.css";
import type { VNode } from "preact";
import { useApp, useTranslate } from "../context";
import { Icon, type IconName } from "../Icon";
import type { App } from "../state/app";
import type { State } from "../state/store";
import { shortcutKeys } from "./shortcuts";

export interface ToolProps {
  icon: IconName;
  label: string;
  keys?: string[] | undefined;
  /** The button only looks off: it keeps the focus, and a press is told why nothing happens. */
  idle?: boolean;
  primary?: boolean;
  onPress(): void;
}

export function Tool({ icon, label, keys, idle, primary, onPress }: ToolProps): VNode {
  return (
    <button
      type="button"
      class={primary ? "tool primary" : "tool"}
      aria-label={label}
      title={keys ? `${label} (${keys.join("+")})` : label}
      aria-disabled={idle}
      onClick={onPress}
    >
      <Icon name={icon} />
      <span>{label}</span>
    </button>
  );
}

function adviceTool(app: App, { warning, heldMove }: State): ToolProps {
  const { t } = app.translator;
  if (warning || heldMove) {
    const onPress = heldMove ? app.game.playHeldMove : app.computer.overruleCoach;
    return { icon: "play", label: t("tool-play-on"), onPress };
  }
  return {
    icon: "bulb",
    label: t("hint"),
    keys: shortcutKeys(t, "hint"),
    onPress: app.game.askForHint,
  };
}

export function Toolbar({ state }: { state: State }): VNode {
  const t = useTranslate();
  const app = useApp();
  const { game } = state.view;
  return (
    <nav class="toolbar" aria-label={t("controls")}>
      <Tool
        icon="plus"
        label={t("tool-new-game")}
        keys={shortcutKeys(t, "new-game")}
        onPress={() => app.navigation.open("new-game")}
      />
      <Tool {...adviceTool(app, state)} />
      <Tool
        icon="undo"
        primary={state.warning !== null}
        label={t("undo")}
        keys={shortcutKeys(t, "undo")}
        idle={!game.canUndo && !state.heldMove}
        onPress={app.game.undo}
      />
      <Tool
        icon="redo"
        label={t("redo")}
        keys={shortcutKeys(t, "redo")}
        idle={!game.canRedo}
        onPress={app.game.redo}
      />
    </nav>
  );
}
