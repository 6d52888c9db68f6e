import type { ComponentChildren, VNode } from "preact";
import { Button } from "../kit/sheet/controls";
import { PageFrame } from "../kit/sheet/PageFrame";
import "./start.css";

interface Props {
  title: string;
  /** The words on the main button. */
  label: string;
  /** What is seldom changed. It comes after the ladder, or has a column beside it. */
  aside?: ComponentChildren;
  /** A button before the main one. */
  other?: ComponentChildren;
  onStart(): void;
  children: ComponentChildren;
}

/** The frame of each page that starts a game. */
export function StartPage({ title, label, aside, other, onStart, children }: Props): VNode {
  const footer = (
    <>
      {other}
      <Button label={label} kind="primary" onPress={onStart} />
    </>
  );
  return (
    <PageFrame
      title={title}
      name={aside ? "new-game has-ladder" : "new-game"}
      footer={footer}
      onEnter={onStart}
    >
      <div class="start-parts">
        <div>{children}</div>
        {aside && <div>{aside}</div>}
      </div>
    </PageFrame>
  );
}
