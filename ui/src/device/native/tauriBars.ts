/** Android draws its bars outside the page, so it is told the page's colour. */

declare global {
  interface Window {
    /** From `MainActivity.kt`. */
    systemBars?: { paint(red: number, green: number, blue: number): void };
  }
}

export function paintSystemBars(): void {
  new MutationObserver(() => {
    if (!window.systemBars) return;
    const channels = getComputedStyle(document.body).backgroundColor.match(/\d+/g) ?? [];
    const [red = 0, green = 0, blue = 0] = channels.map(Number);
    window.systemBars.paint(red, green, blue);
  }).observe(document.documentElement, { attributeFilter: ["data-theme"] });
}
