import type { App } from "../../src/state/app";

/** Opens the link that the page was loaded by, and any that the browser later sends to this tab. */
export function openLinksInAddress({ links }: App): void {
  function open(): void {
    const { hash } = location;
    if (hash.length <= 1) return;
    // A reload, or the home screen's icon, must not open it again.
    history.replaceState(history.state, "", location.pathname + location.search);
    links.receive(hash);
  }

  addEventListener("hashchange", open);
  open();
}
