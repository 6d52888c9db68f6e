import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { Icon } from "../../kit/Icon";

/** From here on the rows have a column of their own, as in start.css. */
const HAS_COLUMN = "(min-width: 1000px) and (min-height: 700px)";

interface Props {
  picture: ComponentChildren;
  title: string;
  hint: string;
  children: ComponentChildren;
}

/** A choice that is seldom changed: it says what is chosen, and opens to change that. */
export function Row({ picture, title, hint, children }: Props): VNode {
  const [isOpen, setOpen] = useState(() => matchMedia(HAS_COLUMN).matches);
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
