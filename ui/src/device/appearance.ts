/** Turns the settings and the system's preferences into attributes that the styles read. */

import type { Theme } from "../core/bindings";
import type { App } from "../state/app";
import { travelTime } from "../state/pace";
import { REDUCED_MOTION } from "./surroundings";

/** A screen this low tightens what stands around the board. */
const SHORT_PIXELS = 620;
/** One that is this much higher than wide has room for the moves, and for all of a result. */
const TALL_BY_PIXELS = 360;

const root = document.documentElement;
const dark = matchMedia("(prefers-color-scheme: dark)");
const moreContrast = matchMedia("(prefers-contrast: more), (forced-colors: active)");
const reducedMotion = matchMedia(REDUCED_MOTION);

function systemTheme(): Theme {
  if (moreContrast.matches) return "high-contrast";
  return dark.matches ? "dark" : "light";
}

/** Media queries see neither a phone's text size nor its system bars, so a box is measured. */
function watchRoom(): void {
  // Outside the body, where the page would take it for one of its own elements.
  const probe = root.appendChild(document.createElement("div"));
  probe.className = "room-probe";
  const measure = (): void => {
    const { offsetWidth: rem, offsetHeight: height } = probe;
    const remsNeeded = innerWidth > innerHeight ? 52 : 22;
    const hasLargeText = rem > 18 && innerWidth < remsNeeded * rem;
    root.classList.toggle("large-text", hasLargeText);
    root.classList.toggle("short", height <= SHORT_PIXELS);
    root.classList.toggle("tall", !hasLargeText && height >= innerWidth + TALL_BY_PIXELS);
  };
  new ResizeObserver(measure).observe(probe);
  addEventListener("resize", measure);
}

export function startAppearance({ store, surroundings }: App): void {
  function apply(): void {
    const { chosen: settings, spokenLanguage } = store.get().settings;
    root.lang = spokenLanguage;
    root.dataset.theme = settings.theme === "system" ? systemTheme() : settings.theme;
    root.dataset.board = settings.board;
    const travel = travelTime(settings, surroundings);
    root.style.setProperty("--travel", `${travel}ms`);
    root.classList.toggle("still", travel === 0);
  }

  root.classList.toggle("linux", navigator.userAgent.includes("X11"));
  apply();
  watchRoom();
  store.subscribe((now, before) => {
    if (now.settings !== before.settings) apply();
  });
  for (const query of [dark, moreContrast, reducedMotion]) query.addEventListener("change", apply);
}
