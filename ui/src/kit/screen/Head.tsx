import type { ComponentChildren, Ref, VNode } from "preact";
import { Icon, type IconName } from "../Icon";

interface ButtonProps {
  icon: IconName;
  label: string;
  pressed?: boolean;
  /** How many things wait behind it. The label says so too. */
  count?: number;
  /** It is pressed again and again, so both halves of a double tap count. */
  repeats?: boolean;
  onPress(): void;
}

export function HeadButton(props: ButtonProps): VNode {
  const { icon, label, pressed, count = 0, repeats, onPress } = props;
  return (
    <button
      type="button"
      class="round-button"
      aria-label={label}
      aria-pressed={pressed}
      title={label}
      data-repeats={repeats ? label : undefined}
      onClick={onPress}
    >
      <Icon name={icon} />
      {count > 0 && <b class="count" data-count={count} />}
    </button>
  );
}

interface Props {
  /** The button before the title. */
  lead: ButtonProps;
  title: string;
  subtitle: string;
  titleRef?: Ref<HTMLHeadingElement>;
  /** The buttons after the title. */
  children?: ComponentChildren;
}

/** The top of a screen that has a board. */
export function Head({ lead, title, subtitle, titleRef, children }: Props): VNode {
  return (
    <header class="head">
      <HeadButton {...lead} />
      <div class="titles">
        <h1 tabIndex={-1} ref={titleRef}>
          {title}
        </h1>
        {subtitle && <p>{subtitle}</p>}
      </div>
      <div class="head-buttons">{children}</div>
    </header>
  );
}
