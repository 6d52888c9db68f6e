import type { App } from "../state/app";
import { looksLikeLink } from "../state/friends/links";

/** A link that is pasted anywhere but in a field opens its game. */
export function openPastedLinks({ links }: App): void {
  addEventListener("paste", ({ target, clipboardData }) => {
    const text = clipboardData?.getData("text") ?? "";
    const isInField = target instanceof Element && target.matches("textarea, [type=text]");
    if (!isInField && looksLikeLink(text)) links.receive(text);
  });
}
