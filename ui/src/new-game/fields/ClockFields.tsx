import type { VNode } from "preact";
import type { TimeControl } from "../../core/bindings";
import { useTranslate } from "../../kit/context";
import { Select } from "../../kit/sheet/controls";

const MINUTES: readonly number[] = [1, 3, 5, 10, 20];
const INCREMENTS: readonly number[] = [0, 2, 5, 10];

interface Props {
  /** With no seconds, there are no clocks. */
  clock: TimeControl;
  onChange(clock: TimeControl): void;
}

export function ClockFields({ clock, onChange }: Props): VNode {
  const t = useTranslate();
  const presets = MINUTES.map((count) => ({
    value: 60 * count,
    label: t("clock-minutes", { count }),
  }));
  return (
    <div class="filters">
      <Select
        label={t("clocks")}
        options={[{ value: 0, label: t("clock-none") }, ...presets]}
        value={clock.seconds}
        onChange={(seconds) => onChange({ ...clock, seconds })}
      />
      {clock.seconds > 0 && (
        <Select
          label={t("clock-increment")}
          options={INCREMENTS.map((count) => ({
            value: count,
            label: t("clock-seconds", { count }),
          }))}
          value={clock.increment}
          onChange={(increment) => onChange({ ...clock, increment })}
        />
      )}
    </div>
  );
}
