import type { VNode } from "preact";
import { Icon, type IconName } from "../Icon";

export interface ToolProps {
  icon: IconName;
  label: string;
  keys?: string[] | undefined;
  /** The button only looks off: it keeps the focus, and a press is told why nothing happens. */
  idle?: boolean;
  primary?: boolean;
  /** The address that it sends. */
  link?: string | null;
  onPress(): void;
}

export function Tool({ icon, label, keys, idle, primary, link, onPress }: ToolProps): VNode {
  return (
    <button
      type="button"
      class={primary ? "tool primary" : "tool"}
      aria-label={label}
      title={keys ? `${label} (${keys.join("+")})` : label}
      aria-disabled={idle}
      data-link={link}
      onClick={onPress}
    >
      <Icon name={icon} />
      <span>{label}</span>
    </button>
  );
}
