/** The computer's level: every one on a slider, and the named ones a tap away. */

import "./dial.css";
import type { VNode } from "preact";
import type { Level, Notch } from "../core/bindings";
import { useTranslate } from "../kit/context";
import { Icon } from "../kit/Icon";
import { Choice } from "../kit/sheet/controls";
import type { Strength } from "./choices";

export const strengthAt = ({ name, rating }: Notch): Strength => name ?? rating;

/** Perfect is not on the dial, and stands at its top. */
export function notchFor(dial: readonly Notch[], strength: Strength): Notch | undefined {
  if (typeof strength === "string") {
    return dial.find(({ name }) => name === strength) ?? dial[dial.length - 1];
  }
  const distance = ({ rating }: Notch): number => Math.abs(rating - strength);
  return [...dial].sort((one, other) => distance(one) - distance(other))[0];
}

interface Props {
  dial: readonly Notch[];
  named: readonly Level[];
  value: Strength;
  /** In place of how the level plays. */
  hint?: string | undefined;
  onChange(strength: Strength): void;
}

export function Dial({ dial, named, value, hint, onChange }: Props): VNode | null {
  const t = useTranslate();
  const notch = notchFor(dial, value);
  if (!notch) return null;
  const { number, rating } = notch;
  const count = dial.length;
  const name = typeof value === "string" ? value : null;
  const below = dial.filter((each) => each.name && each.number < number).pop()?.name;
  const reading =
    value === "perfect"
      ? t("level-perfect")
      : t("dial-reading", { number, count, rating: `${rating}` });
  const share = (at: number): number => (at - 1) / (count - 1);
  const turnTo = (at: number): void => {
    const next = dial[at - 1];
    if (next) onChange(strengthAt(next));
  };
  const step = (by: number): VNode => (
    <button
      type="button"
      aria-label={t(by < 0 ? "dial-weaker" : "dial-stronger")}
      aria-disabled={!dial[number + by - 1]}
      data-repeats={by}
      onClick={() => turnTo(number + by)}
    >
      <Icon name={by < 0 ? "back" : "forward"} />
    </button>
  );
  return (
    <>
      <div class="dial">
        {step(-1)}
        <div>
          <p aria-live="polite">{reading}</p>
          <input
            type="range"
            min={1}
            max={count}
            value={number}
            aria-label={t("level")}
            aria-valuetext={name ? `${t(`level-${name}`)}, ${reading}` : reading}
            onInput={(event) => turnTo(event.currentTarget.valueAsNumber)}
          />
          <span class="rail" style={{ "--at": share(number) }}>
            {dial.map(
              (each) => each.name && <i key={each.name} style={{ "--at": share(each.number) }} />,
            )}
          </span>
        </div>
        {step(1)}
      </div>
      <Choice
        label={t("dial-named")}
        isPlain
        options={named.map((level) => ({ value: level, label: t(`level-${level}`) }))}
        value={name}
        hint={hint ?? (name ? t(`level-${name}-about`) : t("dial-about", { below: below ?? "" }))}
        onChange={(level) => level && onChange(level)}
      />
    </>
  );
}
