import "./styles/theme.css";
import "./styles/boards.css";
import "./styles/base.css";
import "./styles/buttons.css";
import { render } from "preact";
import { AppContext } from "./context";
import { connect, type Transport } from "./core/bindings";
import { startAppearance } from "./dom/appearance";
import { dropStrayTaps } from "./dom/doubleTap";
import { mirrorSheetsInHistory } from "./dom/history";
import { makeRoomForKeyboard } from "./dom/keyboard";
import { settleOnPress } from "./dom/motion";
import { openPastedLinks } from "./dom/paste";
import { pageSurroundings } from "./dom/surroundings";
import { startFeedback } from "./feedback/feedback";
import { createTranslator, type Translate } from "./i18n/messages";
import { Page } from "./Page";
import { type App, createApp } from "./state/app";

interface Host {
  transport: Transport;
  /** Where its links lead, unless the build names a web address. */
  ownAddress: string;
  /** Its last word before the page is drawn. */
  prepare(app: App): void;
}

export async function start({ transport, ownAddress, prepare }: Host): Promise<void> {
  const app = await createApp(connect(transport), pageSurroundings(ownAddress));
  dropStrayTaps(app.store);
  settleOnPress();
  startAppearance(app);
  mirrorSheetsInHistory(app);
  makeRoomForKeyboard();
  openPastedLinks(app);
  prepare(app);
  render(
    <AppContext.Provider value={app}>
      <Page />
    </AppContext.Provider>,
    document.body,
  );
  startFeedback(app);
}

/** Takes the page's place when it cannot start. There are no settings yet to name a language. */
export async function showFailure(words: (t: Translate) => string): Promise<void> {
  const { t, load } = createTranslator();
  // English is at hand, should the other languages fail to load as well.
  await load(navigator.languages).catch(() => {});
  render(
    <p class="failure" role="alert">
      {words(t)}
    </p>,
    document.body,
  );
}
