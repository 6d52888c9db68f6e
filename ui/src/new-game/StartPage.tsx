import type { ComponentChildren, VNode } from "preact";
import { PageFrame } from "../kit/sheet/PageFrame";
import "./start.css";

interface Props {
  title: string;
  /** The words on the main button. */
  label: string;
  /** What is seldom changed. It comes last, or has a column of its own. */
  rows: ComponentChildren;
  onStart(): void;
  children: ComponentChildren;
}

/** The frame of each page that starts a game. */
export function StartPage({ title, label, rows, onStart, children }: Props): VNode {
  const footer = (
    <button type="button" class="button primary" onClick={onStart}>
      {label}
    </button>
  );
  return (
    <PageFrame title={title} name="new-game" footer={footer} onEnter={onStart}>
      <div class="start-parts">
        <div>{children}</div>
        <div>{rows}</div>
      </div>
    </PageFrame>
  );
}
