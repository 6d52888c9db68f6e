import type { VNode } from "preact";
import { Icon, type IconName } from "../Icon";

export interface ToolProps {
  icon: IconName;
  label: string;
  keys?: string[] | undefined;
  /** The button only looks off: it keeps the focus, and a press is told why nothing happens. */
  idle?: boolean;
  /** It looks off too, but a press offers to switch it on. */
  isMuted?: boolean;
  primary?: boolean;
  /** It is pressed again and again, so both halves of a double tap count. */
  repeats?: boolean;
  /** The address that it sends. */
  link?: string | null;
  onPress(): void;
}

export function Tool(props: ToolProps): VNode {
  const { icon, label, keys, idle, isMuted, primary, repeats, link, onPress } = props;
  return (
    <button
      type="button"
      class={primary ? "tool primary" : isMuted ? "tool muted" : "tool"}
      aria-label={label}
      title={keys ? `${label} (${keys.join("+")})` : label}
      aria-disabled={idle}
      data-repeats={repeats ? label : undefined}
      data-link={link}
      onClick={onPress}
    >
      <Icon name={icon} />
      <span>{label}</span>
    </button>
  );
}
