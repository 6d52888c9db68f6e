/** A press brings the men to rest at once, so that the board is never behind the finger. */
export function settleOnPress(): void {
  function settle(): void {
    const moving = document.querySelector("main")?.getAnimations({ subtree: true }) ?? [];
    for (const animation of moving) animation.finish();
  }
  addEventListener("pointerdown", settle, { capture: true, passive: true });
}
