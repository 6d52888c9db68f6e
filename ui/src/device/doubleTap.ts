/**
 * A double tap is one tap, and a held Enter is one press. The page cannot always see what the first
 * half changed: its answer may be on its way, or the same Delete may now mean another move. So the
 * second half presses nothing, unless the control says that it may:
 *
 * - `data-repeats` is on a button that is pressed again and again. Its value names what it does.
 * - `data-keypad` is around buttons that never move, so that one may quickly follow its neighbour.
 *
 * Only the clicks' own stamps are compared: the page's clock says when a busy device got round to
 * them, and in WebKitGTK it does not even agree with them.
 */

const DOUBLE_TAP_MS = 300;
const DOUBLE_CLICK_MS = 500;
const DOUBLE_TAP_PIXELS = 24;

type Tap = Pick<MouseEvent, "detail" | "clientX" | "clientY" | "timeStamp">;

/** What is under the finger, as it is at that moment. */
export interface Control {
  element: unknown;
  /** Null if it is not to be pressed twice. */
  repeats: string | null;
  keypad: unknown;
}

export interface TapGuard {
  notePointer(press: Pick<PointerEvent, "pointerType">): void;
  /** Whether the tap is the second half of a double tap, and must not press `control`. */
  isStray(tap: Tap, control: Control): boolean;
  noteClick(click: Tap, control: Control): void;
}

function mayFollow(first: Control, second: Control): boolean {
  return first.element === second.element
    ? second.repeats !== null && second.repeats === first.repeats
    : second.keypad !== null && second.keypad === first.keypad;
}

export function createTapGuard(): TapGuard {
  let byMouse = false;
  /** The latest click, and the latest control that was really pressed. */
  let latest: { click: Tap; pressed: Control } | undefined;

  function completes(first: Tap, tap: Tap): boolean {
    // Keyboards and screen readers click with a count of 0, and only a mouse counts reliably past 1.
    if (tap.detail < (byMouse ? 2 : 1)) return false;
    const distance = Math.hypot(tap.clientX - first.clientX, tap.clientY - first.clientY);
    const longestGap = byMouse ? DOUBLE_CLICK_MS : DOUBLE_TAP_MS;
    return tap.timeStamp - first.timeStamp < longestGap && distance < DOUBLE_TAP_PIXELS;
  }

  function isStray(tap: Tap, control: Control): boolean {
    return !!latest && completes(latest.click, tap) && !mayFollow(latest.pressed, control);
  }

  return {
    notePointer({ pointerType }) {
      byMouse = pointerType === "mouse";
    },
    isStray,
    noteClick(click, control) {
      latest = { click, pressed: latest && isStray(click, control) ? latest.pressed : control };
    },
  };
}

function controlOf({ target }: Event): Control {
  if (!(target instanceof Element)) return { element: target, repeats: null, keypad: null };
  const found = target.closest("button, a, label, summary") ?? target;
  // A label hands its click on to its field, and that is no second tap.
  const element = (found instanceof HTMLLabelElement && found.control) || found;
  // A field shows what each press did to it, and text is selected by a double click.
  const repeats = element.matches("button, a") ? element.getAttribute("data-repeats") : "";
  return { element, repeats, keypad: element.closest("[data-keypad]") };
}

function drop(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}

/** Hears every press in the page before its target does. */
export function dropStrayPresses(): void {
  const guard = createTapGuard();
  let entered: Control | undefined;
  /** A slider under a stray finger, and the value that it must keep. */
  let held: { slider: HTMLInputElement; value: string } | undefined;

  /** A touch moves a slider as it begins, which cannot be prevented, and ends in no click. */
  function onPointerDown(press: PointerEvent): void {
    guard.notePointer(press);
    const { target: slider, clientX, clientY, timeStamp } = press;
    if (!(slider instanceof HTMLInputElement) || slider.type !== "range") return;
    if (guard.isStray({ detail: 1, clientX, clientY, timeStamp }, controlOf(press))) {
      held = { slider, value: slider.value };
    }
  }

  function onInput(input: Event): void {
    if (input.target !== held?.slider) return;
    held.slider.value = held.value;
    drop(input);
  }

  function onPointerEnd(): void {
    held = undefined;
  }

  /** Under a mouse, a slider moves and a list drops down before there is any click. */
  function onMouseDown(press: MouseEvent): void {
    if (guard.isStray(press, controlOf(press))) drop(press);
  }

  function onClick(click: MouseEvent): void {
    const control = controlOf(click);
    if (guard.isStray(click, control)) drop(click);
    guard.noteClick(click, control);
  }

  function onKeyDown(press: KeyboardEvent): void {
    if (press.key !== "Enter") return;
    if (!press.repeat) entered = controlOf(press);
    else if (!entered || !mayFollow(entered, controlOf(press))) drop(press);
  }

  addEventListener("pointerdown", onPointerDown, { capture: true });
  addEventListener("input", onInput, { capture: true });
  addEventListener("pointerup", onPointerEnd, { capture: true });
  addEventListener("pointercancel", onPointerEnd, { capture: true });
  addEventListener("mousedown", onMouseDown, { capture: true });
  addEventListener("click", onClick, { capture: true });
  addEventListener("keydown", onKeyDown, { capture: true });
}
