export const NO_INSETS = { top: 0, right: 0, bottom: 0, left: 0 };

export async function resize(page, width, height, textSize = "100%") {
  await page.setViewportSize({ width, height });
  await page.evaluate(
    (size) => document.documentElement.style.setProperty("font-size", size),
    textSize,
  );
}

/** Runs in the page: whatever scrolls, leaves the safe area, overlaps or is cut off. */
export async function findMisfits(insets) {
  // New words are fitted just before they are painted, and this observer is the last to be called.
  await new Promise((resolve) => {
    new ResizeObserver((_, observer) => resolve(observer.disconnect())).observe(document.body);
  });
  const misfits = [];
  const root = document.documentElement;
  // A long text may scroll in its box, but not with ordinary text on an ordinary phone.
  const mayScroll = root.matches(".large-text, .short");
  const front = document.querySelector("div:not([hidden]) > .overlay .sheet") ?? document;
  const shown = (selector) =>
    [...front.querySelectorAll(selector)].filter((part) => part.offsetHeight > 1);
  if (root.scrollWidth > innerWidth || root.scrollHeight > innerHeight)
    misfits.push("the page scrolls");

  const parts =
    shown(`.game > .board, .player, .side, .toolbar, .moves, .head, .panel-parts, .result,
    .answers, .dock:not(.result) > .notice-banner,
    :not(.result, .remark) > .status, .places, .page-head, .sheet-head, .sheet-body, .sheet-foot`).map(
      (part) => [part, part.getBoundingClientRect()],
    );
  for (const [index, [part, box]] of parts.entries()) {
    const gaps = [
      box.top - insets.top,
      box.left - insets.left,
      innerWidth - insets.right - box.right,
      innerHeight - insets.bottom - box.bottom,
    ];
    if (gaps.some((gap) => gap < -0.5)) misfits.push(`${part.className} is out of view`);
    for (const [other, second] of parts.slice(index + 1)) {
      const across = Math.min(box.right, second.right) - Math.max(box.left, second.left);
      const down = Math.min(box.bottom, second.bottom) - Math.max(box.top, second.top);
      const isCoveredByResult = part.matches(".near") && other.matches(".result");
      if (across > 1 && down > 1 && !isCoveredByResult)
        misfits.push(`${part.className} overlaps ${other.className}`);
    }
  }
  for (const text of shown(
    `.notice-banner span, ${mayScroll ? ".status:not([tabindex])" : ".status"}`,
  )) {
    if (text.scrollHeight > text.clientHeight + 1)
      misfits.push(`"${text.textContent}" is too high`);
  }
  const texts = `.status, .toolbar, .answers, .result-buttons, .player, .side, .game > .player .who > *,
    .panel-parts, .panel-parts > *, .sheet > *, .page > *, .places button, .menu button, .option`;
  for (const text of shown(texts)) {
    if (text.scrollWidth > text.clientWidth + 1)
      misfits.push(`"${text.textContent.slice(0, 40)}" is too wide`);
  }
  if (shown(".toolbar:not(.parts) button, .result button").length > 4)
    misfits.push("too many buttons");
  return misfits;
}
