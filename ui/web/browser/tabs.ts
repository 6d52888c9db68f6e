/** Shows what another tab saves. The store keeps tabs from overwriting each other without this. */

export interface Tabs {
  tellOthers(): void;
  catchUpIfSeen(): void;
}

export function followOtherTabs(catchUp: () => void): Tabs {
  const channel = new BroadcastChannel("merels");

  /** A hidden tab waits until it is shown, since catching up may read the whole store. */
  function catchUpIfSeen(): void {
    if (!document.hidden) catchUp();
  }

  channel.addEventListener("message", catchUpIfSeen);
  document.addEventListener("visibilitychange", catchUpIfSeen);
  return { tellOthers: () => channel.postMessage("saved"), catchUpIfSeen };
}
