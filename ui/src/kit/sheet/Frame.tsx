import "./sheets.css";
import "./forms.css";
import type { ComponentChildren, VNode } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { useApp, useTranslate } from "../context";
import { HeadButton } from "../screen/Head";
import { submitOnEnter } from "./enter";

const TAB_STOPS =
  "button:not([tabindex='-1']), textarea, select, summary, input:not([type=radio], [type=range]), input:checked, [tabindex='0']";

interface Props {
  title: string;
  size?: "small" | "medium";
  /** A class for the sheet's own styles. */
  name?: string;
  /** A question's text is read out as it opens. */
  question?: boolean;
  /** Stays in view below the contents. */
  footer?: ComponentChildren;
  /** What the footer's main button does, for Enter in a field. */
  onEnter?(): void;
  children: ComponentChildren;
}

function keepTabInside(event: KeyboardEvent, dialog: HTMLElement): void {
  if (event.key !== "Tab") return;
  const stops = [...dialog.querySelectorAll<HTMLElement>(TAB_STOPS)].filter(
    (stop) => stop.offsetParent,
  );
  const first = stops[0];
  const last = stops[stops.length - 1];
  const atEnd = event.shiftKey ? [first, dialog] : [last];
  if (atEnd.some((stop) => stop === document.activeElement)) {
    event.preventDefault();
    (event.shiftKey ? last : first)?.focus();
  }
}

/** A dialog, for a question. It is no `<dialog>`, which came only with Safari 15.4. */
export function Frame({
  title,
  size = "medium",
  name = "",
  question,
  footer,
  onEnter,
  children,
}: Props): VNode {
  const t = useTranslate();
  const { navigation } = useApp();
  const id = useId();
  const dialog = useRef<HTMLDivElement | null>(null);
  useLayoutEffect(() => dialog.current?.focus(), []);

  function onKeyDown(event: KeyboardEvent, sheet: HTMLElement): void {
    keepTabInside(event, sheet);
    submitOnEnter(event, onEnter);
  }

  return (
    <div class={`overlay overlay-${size} ${name}`}>
      <div class="backdrop" aria-hidden="true" onClick={navigation.close} />
      <div
        class="sheet"
        role="dialog"
        aria-modal="true"
        aria-labelledby={`${id}-title`}
        aria-describedby={question ? `${id}-body` : undefined}
        tabIndex={-1}
        ref={dialog}
        onKeyDown={(event) => onKeyDown(event, event.currentTarget)}
      >
        <div class="sheet-head">
          <h2 id={`${id}-title`}>{title}</h2>
          <HeadButton icon="close" label={t("close")} onPress={navigation.close} />
        </div>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must be within the keyboard's reach */}
        <div class="sheet-body" id={`${id}-body`} tabIndex={0}>
          {children}
        </div>
        {footer && <div class="sheet-foot">{footer}</div>}
      </div>
    </div>
  );
}
