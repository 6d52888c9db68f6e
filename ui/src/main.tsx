import { asRefusal } from "./core/refusal";
import { transport } from "./host/tauri";
import { followSystemLinks } from "./host/tauriLinks";
import { refusalText } from "./i18n/wording";
import { showFailure, start } from "./start";

start({ transport, ownAddress: "merels://play", prepare: followSystemLinks }).catch(
  (error: unknown) => showFailure((t) => refusalText(t, asRefusal(error))),
);
