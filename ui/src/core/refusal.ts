import type { Refusal } from "./bindings";

/** Anything that is not the core's own refusal is a fault, to be shown with its cause. */
export function asRefusal(error: unknown): Refusal {
  const isRefusal = typeof error === "object" && error !== null && "kind" in error;
  return isRefusal ? (error as Refusal) : { kind: "internal", cause: String(error) };
}

/** Whether a command failed only because something newer took its place. */
export function wasOvertaken(error: unknown): boolean {
  const { kind } = asRefusal(error);
  return kind === "stale" || kind === "stopped";
}

/** Such a link may be from a newer version. */
export function isUnknownLink(refusal: Refusal): boolean {
  return refusal.kind === "link" && refusal.cause.kind === "unknown";
}
