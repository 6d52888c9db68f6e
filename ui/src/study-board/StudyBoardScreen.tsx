import "./study-board.css";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { ManIcon } from "../board/Paints";
import { useApp, useTranslate } from "../context";
import type { GameView, Side } from "../core/bindings";
import { Icon, type IconName } from "../Icon";
import { isCovered, type State, shownGame } from "../state/store";

const SIDES: readonly Side[] = ["white", "black"];

export function HeadButton({
  icon,
  label,
  onPress,
}: {
  icon: IconName;
  label: string;
  onPress(): void;
}): VNode {
  return (
    <button type="button" aria-label={label} title={label} onClick={onPress}>
      <Icon name={icon} />
    </button>
  );
}

function Hands({ game, names }: { game: GameView; names: Record<Side, string> }): VNode {
  const t = useTranslate();
  return (
    <ul class="hands">
      {SIDES.map((side) => (
        <li key={side} class={!game.outcome && game.toMove === side ? "to-move" : undefined}>
          <span class="badge-man">
            <ManIcon side={side} />
          </span>
          <b>{names[side]}</b>{" "}
          {game[side].inHand > 0 && <span>{t("men-in-hand", { count: game[side].inHand })}</span>}
        </li>
      ))}
    </ul>
  );
}

interface Props {
  state: State;
  kind: "study" | "exercise";
  title: string;
  subtitle: string;
  names: Record<Side, string>;
  buttons?: ComponentChildren;
  children: ComponentChildren;
}

/** What studying and exercises share. It takes the place of the game's screen. */
export function StudyBoardScreen({
  state,
  kind,
  title,
  subtitle,
  names,
  buttons,
  children,
}: Props): VNode {
  const t = useTranslate();
  const { navigation } = useApp();
  const heading = useRef<HTMLHeadingElement | null>(null);
  useLayoutEffect(() => heading.current?.focus(), []);
  return (
    <main class={`game study-board ${kind}`} inert={isCovered(state)}>
      <header class="study-board-head">
        <HeadButton icon="back" label={t("back")} onPress={navigation.close} />
        <div>
          <h1 tabIndex={-1} ref={heading}>
            {title}
          </h1>
          <p>{subtitle}</p>
        </div>
        {buttons}
      </header>
      <Hands game={shownGame(state)} names={names} />
      <p class="spoken" aria-live="polite" aria-atomic="true">
        {state.announcement}
      </p>
      {children}
    </main>
  );
}
