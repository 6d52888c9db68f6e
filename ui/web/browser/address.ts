import type { App } from "../../src/state/app";

/** A pasted link may have words and line breaks around it, so it is kept as one field. */
const KEPT = "kept-link";

export function keepLinkForReload(text: string): void {
  history.replaceState(history.state, "", `#${new URLSearchParams({ [KEPT]: text })}`);
}

/** Opens the link that the page was loaded by, and any that the browser later sends to this tab. */
export function openLinksInAddress({ links }: App): void {
  function open(): void {
    const { hash } = location;
    if (hash.length <= 1) return;
    // A reload, or the home screen's icon, must not open it again.
    history.replaceState(history.state, "", location.pathname + location.search);
    links.receive(new URLSearchParams(hash.slice(1)).get(KEPT) ?? hash);
  }

  addEventListener("hashchange", open);
  open();
}
