import type { VNode } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";

interface Props {
  label: string;
  /** What the core has. It does not disturb the field while the player is typing in it. */
  saved: string;
  rows?: number;
  /** `latest` gives the text as it is when asked, so that quick typing is saved in one step. */
  onInput(latest: () => string): void;
}

/** Text that is saved as it is typed. */
export function Field({ label, saved, rows, onInput }: Props): VNode {
  const id = useId();
  const field = useRef<HTMLInputElement | HTMLTextAreaElement | null>(null);
  useLayoutEffect(() => {
    if (field.current && field.current !== document.activeElement) field.current.value = saved;
  }, [saved]);
  const shared = {
    id,
    ref(element: typeof field.current): void {
      field.current = element;
    },
    onInput(): void {
      const element = field.current;
      if (element) onInput(() => element.value);
    },
  };
  return (
    <div class="field">
      <label for={id}>{label}</label>
      {rows ? <textarea rows={rows} {...shared} /> : <input type="text" {...shared} />}
    </div>
  );
}
