import "./games.css";
import type { ComponentChildren, VNode } from "preact";
import type { State } from "../../state/store";
import { useApp, useTranslate } from "../context";
import { Icon, type IconName } from "../Icon";
import { PageFrame } from "../sheet/PageFrame";

const TABS = [
  ["games", "history"],
  ["notebook", "notebook"],
] as const;

interface Props {
  state: State;
  tab: "games" | "notebook";
  footer?: ComponentChildren;
  children: ComponentChildren;
}

/** What the two tabs of the place Games share. */
export function GamesFrame({ state, tab, footer, children }: Props): VNode {
  const t = useTranslate();
  const { navigation, studyBoard, commands } = useApp();
  const { rules } = state.view.game.setup;
  const tool = (icon: IconName, label: string, onClick: () => void): VNode => (
    <button type="button" class="card" onClick={onClick}>
      <Icon name={icon} />
      {label}
    </button>
  );
  return (
    <PageFrame title={t("place-games")} name="games-place" isWide footer={footer}>
      <div class="games-top">
        <div class="games-tools">
          {tool("board", t("analysis"), () => {
            studyBoard.open({ kind: "open-analysis", rules }).catch(commands.report);
          })}
          {tool("folder", t("games-open"), () => navigation.open("transfer"))}
        </div>
        <div class="games-tabs">
          {TABS.map(([name, title]) => (
            <button
              key={name}
              type="button"
              aria-current={name === tab}
              onClick={() => name !== tab && navigation.replace(name)}
            >
              {t(title)}
            </button>
          ))}
        </div>
      </div>
      {children}
    </PageFrame>
  );
}

interface CountProps {
  count: number;
  /** What can be done with them all. */
  action: string;
  onAction(): void;
}

export function Count({ count, action, onAction }: CountProps): VNode {
  const t = useTranslate();
  return (
    <div class="history-count">
      <p aria-live="polite">{t("history-count", { count })}</p>
      <button type="button" onClick={onAction}>
        {action}
      </button>
    </div>
  );
}
