import "./status.css";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useTranslate } from "../context";
import type { GameView, Refusal } from "../core/bindings";
import { Icon, type IconName } from "../Icon";
import type { Translate } from "../i18n/messages";
import { headline, instruction, proposalText, refusalText, resultText } from "../i18n/wording";
import type { Download } from "../state/browser";
import type { State } from "../state/store";

const SMALLEST_FIT = 0.5;

export interface Note {
  icon: IconName;
  text: string;
}

export function notesOn(t: Translate, game: GameView): Note[] {
  const { quietTurnsLeft, outcome, counted } = game;
  const notes: Note[] = [];
  if (quietTurnsLeft !== null) {
    notes.push({ icon: "hourglass", text: t("note-quiet", { count: quietTurnsLeft }) });
  }
  if (game.repeated) notes.push({ icon: "rematch", text: t("note-repeated") });
  if (outcome && counted && outcome.winner !== counted.winner) {
    notes.push({
      icon: "chart",
      text: t("note-counted", { result: resultText(t, game, counted) }),
    });
  }
  return notes;
}

/** The box never grows, so that nothing shifts. Words that would overflow it shrink instead. */
function shrinkToFit(words: HTMLElement): void {
  const room = words.parentElement?.clientHeight ?? 0;
  words.style.fontSize = "";
  for (let fit = 0.95; words.offsetHeight > room && fit >= SMALLEST_FIT; fit -= 0.05) {
    words.style.fontSize = `${fit}em`;
  }
}

export interface StatusWords {
  title: string;
  detail: string;
  notes?: Note[];
  tone?: "over" | "good" | "bad" | undefined;
}

interface StatusProps extends StatusWords {
  /** It takes the place of the detail. */
  refused: Refusal | null;
  /** So does this, unless there is a refusal. */
  download?: Download | undefined;
}

export function StatusBox(props: StatusProps): VNode {
  const { title, refused, download, notes = [], tone } = props;
  const t = useTranslate();
  const words = useRef<HTMLDivElement | null>(null);
  // The file's path is too long for this box, and Settings shows it.
  const why =
    refused?.kind === "solution" ? t("refusal-solution") : refused && refusalText(t, refused);
  const detail = why ?? (download ? t(`download-${download.kind}`, download) : props.detail);

  // Observing reports once the browser has laid the words out, so a tap forces no layout.
  useLayoutEffect(() => {
    const box = words.current?.parentElement;
    const observer = new ResizeObserver(() => words.current && shrinkToFit(words.current));
    if (box) observer.observe(box);
    return () => observer.disconnect();
  }, [title, detail, notes.map(({ text }) => text).join()]);

  return (
    <div class={tone ? `status ${tone}` : "status"} role="status">
      <div ref={words}>
        <p class="headline">{title}</p>{" "}
        <p class={refused ? "detail refused" : "detail"}>
          {refused && <Icon name="warning" />}
          {detail}
        </p>
        {notes.map(({ icon, text }) => (
          <p key={icon} class="note">
            {" "}
            <Icon name={icon} />
            {text}
          </p>
        ))}
      </div>
    </div>
  );
}

/** Whose turn it is and what to do; or advice; or why a tap was refused; or the result. */
export function Status({
  state: { view, picked, refused, hint, warning, downloads },
}: {
  state: State;
}): VNode {
  const t = useTranslate();
  const { game } = view;
  if (warning) {
    const title = t(warning.exact ? "coach-sure" : "coach-likely", { was: warning.was });
    const detail = warning.reply ? t("coach-reply", { turn: proposalText(t, warning.reply) }) : "";
    return <StatusBox title={title} detail={detail} refused={null} tone="bad" />;
  }
  return (
    <StatusBox
      title={headline(t, game)}
      detail={hint ? t("hint-turn", { turn: proposalText(t, hint) }) : instruction(t, game, picked)}
      refused={refused}
      download={downloads.game}
      notes={notesOn(t, game)}
      tone={game.outcome ? "over" : undefined}
    />
  );
}
