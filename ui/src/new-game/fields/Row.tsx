import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { Icon } from "../../kit/Icon";
import type { Form } from "../form";

/** From here on the rows beside the ladder have a column of their own, as in start.css. */
const HAS_COLUMN = "(min-width: 1000px) and (min-height: 700px)";

export interface RowProps {
  form: Form;
  /** It starts open where it has a column to itself. */
  isAside?: boolean;
}

interface Props {
  isAside: boolean;
  picture: ComponentChildren;
  title: string;
  hint: string;
  children: ComponentChildren;
}

/** A choice that is seldom changed: it says what is chosen, and opens to change that. */
export function Row({ isAside, picture, title, hint, children }: Props): VNode {
  const [isOpen, setOpen] = useState(() => isAside && matchMedia(HAS_COLUMN).matches);
  return (
    <details
      class="start-row card"
      open={isOpen}
      onToggle={(event) => setOpen(event.currentTarget.open)}
    >
      <summary>
        <span class="start-picture">{picture}</span>
        <span>
          <b>{title}</b> <span class="hint">{hint}</span>
        </span>
        <Icon name="down" />
      </summary>
      <div class="start-fields">{children}</div>
    </details>
  );
}
