/** Files in and out, as far as a browser allows. */

/** Safari reads the address some time after the click, when the player has answered its question. */
const DOWNLOAD_LIFE_MS = 60_000;

/** Must be called in the moment of a press. It gives null if the player cancels. */
export function chooseFile(): Promise<File | null> {
  const input = document.createElement("input");
  input.type = "file";
  input.hidden = true;
  // Safari tells only a field that is in the page of the choice.
  document.body.append(input);
  return new Promise<File | null>((resolve) => {
    input.addEventListener("change", () => resolve(input.files?.[0] ?? null));
    input.addEventListener("cancel", () => resolve(null));
    input.click();
  }).finally(() => input.remove());
}

export function handOver(file: File): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = file.name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_LIFE_MS);
}
