/** An on-screen keyboard covers the page without resizing it, so the styles are told what is left. */

export function makeRoomForKeyboard(): void {
  const root = document.documentElement;

  function measure({ height, offsetTop, scale }: VisualViewport): void {
    // Zooming in shows less of the page too, and is the player's own wish.
    const covered = scale > 1 ? 0 : Math.max(0, root.clientHeight - height);
    const above = Math.min(offsetTop, covered);
    root.style.setProperty("--out-of-view-top", `${above}px`);
    root.style.setProperty("--out-of-view-bottom", `${covered - above}px`);
    if (covered > 0) document.activeElement?.scrollIntoView({ block: "nearest" });
  }

  const viewport = visualViewport;
  for (const event of ["resize", "scroll"]) {
    viewport?.addEventListener(event, () => measure(viewport));
  }
}
