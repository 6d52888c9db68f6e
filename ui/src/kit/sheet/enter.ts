/** Enter in a field does what the main button does. */
export function submitOnEnter(event: KeyboardEvent, submit: (() => void) | undefined): void {
  const { key, target, isComposing } = event;
  const isField = target instanceof Element && target.matches("input, textarea");
  if (!submit || key !== "Enter" || !isField || isComposing) return;
  // The key would go on to press whatever gets the focus next.
  event.preventDefault();
  submit();
}
