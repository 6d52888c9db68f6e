/** How a component reaches the app. What it draws comes down as the `state` prop. */

import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Translate } from "../i18n/messages";
import type { App } from "../state/app";

export const AppContext = createContext<App | null>(null);

export function useApp(): App {
  const app = useContext(AppContext);
  if (!app) throw new Error("A component is outside the page");
  return app;
}

export function useTranslate(): Translate {
  return useApp().translator.t;
}
