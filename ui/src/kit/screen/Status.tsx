import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { GameView, Refusal } from "../../core/bindings";
import type { Translate } from "../../i18n/messages";
import { movesWithin } from "../../i18n/moves";
import { refusalText, turnNote } from "../../i18n/wording";
import type { Download } from "../../state/browser/slice";
import { useTranslate } from "../context";
import { Icon, type IconName } from "../Icon";
import { Phrase } from "./Phrase";

/** Words shrink no further than this share of their size, nor below this many pixels. */
const SMALLEST_SHARE = 0.625;
const SMALLEST_PIXELS = 13;

export interface Note {
  icon: IconName;
  text: string;
}

export function notesOn(t: Translate, game: GameView): Note[] {
  const { quietTurnsLeft } = game;
  const played = game.lastTurn && !game.outcome && turnNote(t, game.lastTurn);
  const notes: Note[] = played ? [{ icon: "book", text: played }] : [];
  if (quietTurnsLeft !== null) {
    notes.push({
      icon: "hourglass",
      text: t("note-quiet", { count: movesWithin(quietTurnsLeft) }),
    });
  }
  if (game.repetitionIsNear) notes.push({ icon: "rematch", text: t("note-repetition-near") });
  else if (game.repeated) notes.push({ icon: "rematch", text: t("note-repeated") });
  return notes;
}

/** The box never grows, so that nothing shifts. Words that would overflow it shrink, and then scroll. */
function fitWords(words: HTMLElement, box: HTMLElement): void {
  const overflows = (): boolean => words.offsetHeight > box.clientHeight;
  words.style.fontSize = "";
  const full = Number.parseFloat(getComputedStyle(words).fontSize);
  const smallest = Math.max(SMALLEST_PIXELS, SMALLEST_SHARE * full);
  for (let size = full - 1; overflows() && size >= smallest; size--) {
    words.style.fontSize = `${size}px`;
  }
  box.scrollTop = 0;
  if (box.toggleAttribute("data-scrolls", overflows())) box.tabIndex = 0;
  else box.removeAttribute("tabindex");
}

export interface StatusWords {
  title: string;
  detail: string;
  notes?: Note[];
  tone?: "good" | "bad" | undefined;
}

interface StatusProps extends StatusWords {
  /** It takes the place of the detail. */
  refused: Refusal | null;
  /** So does this, unless there is a refusal. */
  download?: Download | undefined;
  /** Words that share the box, but are no part of the status. */
  children?: ComponentChildren;
}

export function StatusBox(props: StatusProps): VNode {
  const { title, refused, download, notes = [], tone, children } = props;
  const t = useTranslate();
  const words = useRef<HTMLDivElement | null>(null);
  // The file's path is too long for this box, and Settings shows it.
  const why =
    refused?.kind === "solution" ? t("refusal-solution") : refused && refusalText(t, refused);
  const detail = why ?? (download ? t(`download-${download.kind}`, download) : props.detail);

  // Observing reports once the browser has laid the words out, so a tap forces no layout.
  useLayoutEffect(() => {
    const text = words.current;
    const box = text?.parentElement;
    if (!text || !box) return;
    const observer = new ResizeObserver(() => fitWords(text, box));
    observer.observe(box);
    // Its width is one rem, so it tells of a change in the size of text.
    for (const probe of document.querySelectorAll(".room-probe")) observer.observe(probe);
    return () => observer.disconnect();
  }, [title, detail, notes.map(({ text }) => text).join(), children || null]);

  return (
    <div class={tone ? `status ${tone}` : "status"}>
      <div ref={words}>
        <div role="status">
          <p class="headline">{title}</p>{" "}
          <p class={refused ? "detail refused" : "detail"}>
            {refused && <Icon name="warning" />}
            <Phrase text={detail} />
          </p>
          {notes.map(({ icon, text }) => (
            <p key={text} class="note">
              {" "}
              <Icon name={icon} />
              {text}
            </p>
          ))}
        </div>
        {children}
      </div>
    </div>
  );
}
