/** The web view's own menu offers Back, Reload and Print. Only text has a use for it. */
export function keepMenuForText(): void {
  addEventListener("contextmenu", (event) => {
    const { target } = event;
    const selection = getSelection();
    const onSelection =
      target instanceof Node && !selection?.isCollapsed && selection?.containsNode(target, true);
    const isField =
      target instanceof Element && target.matches("textarea, [type=text], [type=search]");
    if (!(isField || onSelection)) event.preventDefault();
  });
}
