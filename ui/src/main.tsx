import { asRefusal } from "./core/refusal";
import { transport } from "./host/tauri";
import { refusalText } from "./i18n/wording";
import { showFailure, start } from "./start";

start(transport).catch((error: unknown) => showFailure((t) => refusalText(t, asRefusal(error))));
