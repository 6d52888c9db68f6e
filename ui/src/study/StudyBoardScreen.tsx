import "./study-board.css";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useApp, useTranslate } from "../kit/context";
import { Head } from "../kit/screen/Head";
import { isCovered } from "../state/shell/slice";
import type { State } from "../state/store";
import { Sides, type SidesProps } from "./Sides";

interface Props {
  state: State;
  kind: "study" | "exercise";
  title: string;
  subtitle: string;
  sides: SidesProps;
  buttons?: ComponentChildren;
  children: ComponentChildren;
}

/** What studying and exercises share. It takes the place of the game's screen. */
export function StudyBoardScreen(props: Props): VNode {
  const { state, kind, title, subtitle, sides, buttons, children } = props;
  const t = useTranslate();
  const { navigation } = useApp();
  const heading = useRef<HTMLHeadingElement | null>(null);
  useLayoutEffect(() => heading.current?.focus(), []);
  return (
    <main class={`game study-board ${kind}`} inert={isCovered(state.shell)}>
      <Head
        lead={{ icon: "back", label: t("back"), onPress: navigation.close }}
        title={title}
        subtitle={subtitle}
        titleRef={heading}
      >
        {buttons}
      </Head>
      <Sides {...sides} />
      <p class="spoken" aria-live="polite" aria-atomic="true">
        {state.board.announcement}
      </p>
      {children}
    </main>
  );
}
