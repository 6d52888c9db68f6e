/** The page's message to a service worker that waits. */
export const TAKE_OVER = "take-over";
