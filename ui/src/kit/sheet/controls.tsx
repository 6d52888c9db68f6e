/** Form controls: the browser's own inputs, in the game's dress. */

import type { ComponentChildren, Ref, VNode } from "preact";
import { useId, useState } from "preact/hooks";
import { Icon, type IconName } from "../Icon";

export interface Option<Value> {
  value: Value;
  label: string;
  picture?: ComponentChildren;
  /** The label's language, where it is not the page's. */
  lang?: string;
}

interface ChoiceProps<Value> {
  label: string;
  options: readonly Option<Value>[];
  value: Value;
  hint?: string | undefined;
  /** The options speak for themselves, so the label is only for screen readers. */
  isPlain?: boolean;
  onChange(value: Value): void;
}

/** One of a few options, all in view. */
export function Choice<Value>({
  label,
  options,
  value,
  hint,
  isPlain,
  onChange,
}: ChoiceProps<Value>): VNode {
  const name = useId();
  return (
    <fieldset class="choice">
      <legend class={isPlain ? "spoken" : undefined}>{label}</legend>
      <div class={options.some(({ picture }) => picture) ? "options pictured" : "options"}>
        {options.map((option) => (
          <label key={String(option.value)}>
            <input
              type="radio"
              name={name}
              value={String(option.value)}
              checked={option.value === value}
              onChange={() => onChange(option.value)}
            />
            <span class="option">
              {option.picture}
              {option.label}
            </span>
          </label>
        ))}
      </div>
      {hint && <p class="hint">{hint}</p>}
    </fieldset>
  );
}

/** One of many options, in a list that drops down. */
export function Select<Value>({ label, options, value, onChange }: ChoiceProps<Value>): VNode {
  const id = useId();
  const choose = (index: number): void => {
    const option = options[index];
    if (option) onChange(option.value);
  };
  return (
    <div class="select">
      <label for={id}>{label}</label>
      <select id={id} onChange={(event) => choose(event.currentTarget.selectedIndex)}>
        {options.map((option) => (
          <option
            key={String(option.value)}
            value={String(option.value)}
            selected={option.value === value}
            lang={option.lang}
          >
            {option.label}
          </option>
        ))}
      </select>
      <Icon name="down" />
    </div>
  );
}

interface SwitchProps {
  label: string;
  hint?: string;
  on: boolean;
  onChange(on: boolean): void;
}

export function Switch({ label, hint, on, onChange }: SwitchProps): VNode {
  return (
    <label class="switch">
      <span>
        {label} {hint && <span class="hint">{hint}</span>}
      </span>
      <input
        type="checkbox"
        checked={on}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      <span class="track" />
    </label>
  );
}

interface ButtonProps {
  label: string;
  kind?: "primary";
  ref?: Ref<HTMLButtonElement>;
  /** It has nothing to do just now, but keeps the keyboard's focus. */
  isIdle?: boolean;
  onPress(): void;
}

export function Button({ label, kind, ref, isIdle, onPress }: ButtonProps): VNode {
  return (
    <button
      type="button"
      class={kind ? `button ${kind}` : "button"}
      ref={ref}
      aria-disabled={isIdle}
      onClick={isIdle ? undefined : onPress}
    >
      {label}
    </button>
  );
}

interface EntryProps {
  icon: IconName;
  label: string;
  /** Smaller words below the label. */
  hint?: string;
  onPress(): void;
}

/** A row of a menu. */
export function Entry({ icon, label, hint, onPress }: EntryProps): VNode {
  return (
    <li>
      <button type="button" onClick={onPress}>
        <Icon name={icon} />
        <span>
          {label} {hint && <span class="hint">{hint}</span>}
        </span>
        <Icon name="forward" />
      </button>
    </li>
  );
}

interface FoldProps {
  title: string;
  /** What is chosen inside, to be seen while it is shut. */
  hint?: string | undefined;
  children: ComponentChildren;
}

/** What few people need, folded away under its title. It is not drawn until it is opened. */
export function Fold({ title, hint, children }: FoldProps): VNode {
  const [isWanted, setWanted] = useState(false);
  return (
    <details class="fold" onToggle={() => setWanted(true)}>
      <summary>
        <span>
          {title} {hint && <span class="hint">{hint}</span>}
        </span>
        <Icon name="down" />
      </summary>
      {isWanted && children}
    </details>
  );
}
