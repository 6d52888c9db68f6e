/** Android's web view has no share sheet of its own, so it borrows the app's. */

declare global {
  interface Window {
    /** From `MainActivity.kt`. */
    systemShare?: { send(text: string): void };
  }
}

export function lendShareSheet(): void {
  const { systemShare } = window;
  if (systemShare)
    navigator.share = async (data) => systemShare.send(data?.url ?? data?.text ?? "");
}
