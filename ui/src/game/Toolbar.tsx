import "./toolbar.css";
import type { VNode } from "preact";
import { useApp, useTranslate } from "../context";
import { Icon, type IconName } from "../Icon";
import type { App } from "../state/app";
import type { State } from "../state/store";
import { shortcutKeys } from "./shortcuts";

interface ToolProps {
  icon: IconName;
  label: string;
  keys?: string[] | undefined;
  /** The button only looks off: it keeps the focus, and a press is told why nothing happens. */
  idle?: boolean;
  primary?: boolean;
  pressed?: boolean;
  onPress(): void;
}

export function Tool({ icon, label, keys, idle, primary, pressed, onPress }: ToolProps): VNode {
  return (
    <button
      type="button"
      class={primary ? "tool primary" : "tool"}
      aria-label={label}
      title={keys ? `${label} (${keys.join("+")})` : label}
      aria-disabled={idle}
      aria-pressed={pressed}
      onClick={onPress}
    >
      <Icon name={icon} />
      <span>{label}</span>
    </button>
  );
}

function adviceTool(app: App, { view, warning }: State): ToolProps {
  const { t } = app.translator;
  if (view.game.outcome) {
    return { icon: "lens", label: t("review"), onPress: app.studyBoard.reviewCurrentGame };
  }
  if (warning)
    return { icon: "play", label: t("tool-play-on"), onPress: app.computer.overruleCoach };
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
      <Tool icon="menu" label={t("menu")} onPress={() => app.navigation.open("menu")} />
      <Tool
        icon="plus"
        label={t("tool-new-game")}
        keys={shortcutKeys(t, "new-game")}
        onPress={() => app.navigation.open("new-game")}
      />
      {game.outcome ? (
        <Tool icon="rematch" label={t("rematch")} primary onPress={app.game.rematch} />
      ) : (
        <Tool icon="flag" label={t("resign")} onPress={app.game.resign} />
      )}
      <Tool {...adviceTool(app, state)} />
      <Tool
        icon="undo"
        primary={state.warning !== null}
        label={t("undo")}
        keys={shortcutKeys(t, "undo")}
        idle={!game.canUndo}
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
