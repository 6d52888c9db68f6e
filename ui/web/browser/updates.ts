/**
 * Finds a newer version, and starts it when the player asks. The service worker then has only the
 * new files, so every other tab starts again too.
 */

import type { App } from "../../src/state/app";
import { TAKE_OVER } from "../takeOver";
import type { CoreCalls } from "../workers/core";
import { keepLinkForReload } from "./address";

export interface Updates {
  /** Until this is called the page has nothing to lose, and offers no update. */
  offerIn(app: App, core: CoreCalls): Promise<void>;
}

function whenWaiting(registration: ServiceWorkerRegistration, tell: () => void): void {
  function look(): void {
    // The very first version waits too, for a moment.
    if (registration.waiting && registration.active) tell();
    registration.installing?.addEventListener("statechange", look);
  }
  registration.addEventListener("updatefound", look);
  look();
}

/** Without a service worker, as on plain HTTP, every launch gets the newest version. */
export function followUpdates(): Updates {
  const { serviceWorker } = navigator;
  /** Taking charge of a page that came from the site brings no other version. */
  let isReplaceable = Boolean(serviceWorker?.controller);
  let restart = async (): Promise<void> => location.reload();

  serviceWorker?.addEventListener("controllerchange", () => {
    if (isReplaceable) restart();
    isReplaceable = true;
  });

  async function offerIn({ store, commands, navigation }: App, core: CoreCalls): Promise<void> {
    /** If it is not, the notice says why. */
    async function isSaved(): Promise<boolean> {
      await commands.answered();
      if (await core.save()) return true;
      navigation.open("notices");
      return false;
    }

    restart = async () => {
      if (!(await isSaved())) return;
      const { unknownLink } = store.get().browser;
      if (unknownLink) keepLinkForReload(unknownLink);
      location.reload();
    };

    const registration = await serviceWorker.register("./sw.js");
    async function takeUpdate(): Promise<void> {
      isReplaceable = true;
      if (!registration.waiting) await restart();
      else if (await isSaved()) registration.waiting?.postMessage(TAKE_OVER);
    }
    whenWaiting(registration, () => store.update({ browser: { takeUpdate } }));

    // A browser looks by itself only when a page loads, and a tab may stay open for months.
    const look = (): void => void registration.update().catch(() => {});
    document.addEventListener("visibilitychange", () => document.hidden || look());
    store.subscribe(({ browser: { unknownLink } }, before) => {
      if (unknownLink && !before.browser.unknownLink) look();
    });
  }

  return { offerIn };
}
