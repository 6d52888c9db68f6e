/** Some web views offer the clipboard only by way of a selection. */
export async function copy(text: string): Promise<void> {
  const focused = document.activeElement;
  const field = document.createElement("textarea");
  field.className = "spoken";
  field.value = text;
  document.body.appendChild(field).select();
  const copied = document.execCommand("copy");
  field.remove();
  if (focused instanceof HTMLElement) focused.focus();
  if (!copied) await navigator.clipboard.writeText(text);
}
