import "./styles/theme.css";
import "./styles/base.css";
import { render } from "preact";
import { AppContext } from "./context";
import { connect } from "./core/bindings";
import { asRefusal } from "./core/refusal";
import { startAppearance } from "./dom/appearance";
import { dropStrayTaps } from "./dom/doubleTap";
import { mirrorSheetsInHistory } from "./dom/history";
import { pageSurroundings } from "./dom/surroundings";
import { startFeedback } from "./feedback/feedback";
import { transport } from "./host/tauri";
import { createTranslator } from "./i18n/messages";
import { refusalText } from "./i18n/wording";
import { Page } from "./Page";
import { createApp } from "./state/app";

async function start(): Promise<void> {
  const app = await createApp(connect(transport), pageSurroundings());
  dropStrayTaps(app.store);
  startAppearance(app);
  mirrorSheetsInHistory(app);
  render(
    <AppContext.Provider value={app}>
      <Page />
    </AppContext.Provider>,
    document.body,
  );
  startFeedback(app);
}

start().catch((error: unknown) => {
  const { t } = createTranslator();
  render(<p role="alert">{refusalText(t, asRefusal(error))}</p>, document.body);
});
