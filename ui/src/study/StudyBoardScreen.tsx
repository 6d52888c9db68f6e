import "./study-board.css";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Side } from "../core/bindings";
import { PlayerCard } from "../game/players/PlayerCard";
import { useApp, useTranslate } from "../kit/context";
import { Head } from "../kit/screen/Head";
import { asidesIn, isCovered } from "../state/shell/slice";
import type { State } from "../state/store";
import { shownGame } from "../state/study/slice";

const SIDES: readonly Side[] = ["white", "black"];

interface Props {
  state: State;
  kind: "study" | "exercise";
  title: string;
  subtitle: string;
  /** In place of what a game would call the sides. */
  names?: Record<Side, string>;
  /** In place of the players' cards. */
  cards?: ComponentChildren;
  buttons?: ComponentChildren;
  children: ComponentChildren;
}

/** What studying and exercises share. It takes the place of the game's screen. */
export function StudyBoardScreen(props: Props): VNode {
  const { state, kind, title, subtitle, names, cards, buttons, children } = props;
  const t = useTranslate();
  const { navigation } = useApp();
  const heading = useRef<HTMLHeadingElement | null>(null);
  useLayoutEffect(() => heading.current?.focus(), []);
  return (
    <main
      class={`game study-board ${kind}`}
      data-asides={asidesIn(state.shell)}
      inert={isCovered(state.shell)}
    >
      <Head
        lead={{ icon: "back", label: t("back"), onPress: navigation.close }}
        title={title}
        subtitle={subtitle}
        titleRef={heading}
      >
        {buttons}
      </Head>
      <div class="players">
        {cards ??
          SIDES.map((side) => (
            <PlayerCard key={side} game={shownGame(state)} side={side} name={names?.[side]} />
          ))}
      </div>
      <p class="spoken" aria-live="polite" aria-atomic="true">
        {state.board.announcement}
      </p>
      {children}
    </main>
  );
}
