import type { Translate } from "../i18n/messages";
import type { App } from "../state/app";
import { pageFor } from "../state/new-game/slice";
import { placeOf } from "../state/shell/sheet";
import { frontSheet, isCovered, isGameInFront } from "../state/shell/slice";

const APPLE = /Mac|iPhone|iPad/.test(navigator.userAgent);

interface Shortcut {
  /** The message that names it. */
  id: string;
  key: string;
  /** With Command on Apple's keyboards, and Control on others. */
  command?: boolean;
  shift?: boolean;
  /** It acts on the game. The others work in the four places too. */
  isForGame?: boolean;
  run(app: App): void;
}

export const SHORTCUTS: readonly Shortcut[] = [
  {
    id: "new-game",
    key: "N",
    command: true,
    run: (app) => app.navigation.open(pageFor(app.store.get().view.game)),
  },
  { id: "undo", isForGame: true, key: "Z", command: true, run: (app) => app.game.undo() },
  {
    id: "redo",
    isForGame: true,
    key: "Z",
    command: true,
    shift: true,
    run: (app) => app.game.redo(),
  },
  { id: "redo", isForGame: true, key: "Y", command: true, run: (app) => app.game.redo() },
  { id: "hint", isForGame: true, key: "H", run: (app) => app.game.askForHint() },
  { id: "settings", key: ",", command: true, run: (app) => app.navigation.open("settings") },
  { id: "how-to-play", key: "F1", run: (app) => app.navigation.open("how-to-play") },
  { id: "shortcuts", key: "?", run: (app) => app.navigation.open("shortcuts") },
];

/** The keys to hold together, as this keyboard labels them. */
export function keysOf(
  t: Translate,
  { key, command, shift }: Omit<Shortcut, "id" | "run">,
): string[] {
  const modifier = APPLE ? t("key-command") : t("key-control");
  return [...(command ? [modifier] : []), ...(shift ? [t("key-shift")] : []), key];
}

export function shortcutKeys(t: Translate, id: string): string[] | undefined {
  const shortcut = SHORTCUTS.find((each) => each.id === id);
  return shortcut && keysOf(t, shortcut);
}

function matches({ key, command = false, shift = false }: Shortcut, event: KeyboardEvent): boolean {
  // Whether a sign needs Shift depends on the keyboard's layout.
  const shiftFits = !/^[A-Z]$/.test(key) || event.shiftKey === shift;
  const commandFits = (event.ctrlKey || event.metaKey) === command && !event.altKey;
  return event.key.toUpperCase() === key && shiftFits && commandFits;
}

function isAtPlace({ store }: App): boolean {
  return placeOf(frontSheet(store.get().shell)?.name ?? "play") !== undefined;
}

/** Escape puts down a man that is in view before it closes anything. It leaves no game or place. */
function goBack(app: App): void {
  const { store, moves, navigation } = app;
  const state = store.get();
  const holdsMan = state.board.picked !== null && !isCovered(state.shell);
  if (holdsMan || isGameInFront(state.shell)) moves.putDown();
  else if (!isAtPlace(app)) navigation.close();
}

/** Returns the function that stops listening. */
export function listenForShortcuts(app: App): () => void {
  function onKeyDown(event: KeyboardEvent): void {
    if (event.key === "Escape") goBack(app);
    const shortcut = SHORTCUTS.find((each) => matches(each, event));
    if (!shortcut) return;
    // In a field, these keys are for its text.
    const isTyping =
      event.target instanceof Element &&
      event.target.matches("textarea, [type=text], [type=search]");
    if (isTyping) return;
    event.preventDefault();
    if (isGameInFront(app.store.get().shell) || (isAtPlace(app) && !shortcut.isForGame))
      shortcut.run(app);
  }

  addEventListener("keydown", onKeyDown);
  return () => removeEventListener("keydown", onKeyDown);
}
