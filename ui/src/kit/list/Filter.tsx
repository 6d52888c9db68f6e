import "./filter.css";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useTranslate } from "../context";
import { Icon } from "../Icon";

interface Props<Value> {
  label: string;
  /** Those that some game has. */
  values: readonly Value[];
  /** Null matches every game. */
  value: Value | null;
  nameOf(value: Value): string;
  onChange(value: Value | null): void;
}

/** Narrows some games down. It shows only if they differ in its way. */
export function Filter<Value>(props: Props<Value>): VNode | null {
  const { label, values, value, nameOf, onChange } = props;
  const t = useTranslate();
  // One that has been used stays, since it has the focus.
  const [isUsed, setUsed] = useState(false);
  if (values.length < 2 && !isUsed) return null;
  // The chosen one stays too, even if another choice has emptied it.
  const options = [...new Set([null, ...values, value])];
  function choose(index: number): void {
    setUsed(true);
    onChange(options[index] ?? null);
  }
  return (
    <div class={value === null ? "filter" : "filter chosen"}>
      <select aria-label={label} onChange={(event) => choose(event.currentTarget.selectedIndex)}>
        {options.map((option) => (
          <option key={String(option)} value={String(option)} selected={option === value}>
            {option === null ? t("statistics-all") : nameOf(option)}
          </option>
        ))}
      </select>
      <span aria-hidden="true">
        {value === null ? label : nameOf(value)}
        <Icon name="down" />
      </span>
    </div>
  );
}
