/** Shows what another tab saves. The store keeps tabs from overwriting each other without this. */

export interface Tabs {
  tellOthers(): void;
  noteOutdated(): void;
}

export function followOtherTabs(catchUp: () => void): Tabs {
  const channel = new BroadcastChannel("merels");
  let isOutdated = false;

  /** A hidden tab waits, since catching up reads the whole store. */
  function catchUpIfSeen(): void {
    if (!isOutdated || document.hidden) return;
    isOutdated = false;
    catchUp();
  }

  function noteOutdated(): void {
    isOutdated = true;
    catchUpIfSeen();
  }

  channel.addEventListener("message", noteOutdated);
  document.addEventListener("visibilitychange", catchUpIfSeen);
  return { tellOthers: () => channel.postMessage("saved"), noteOutdated };
}
