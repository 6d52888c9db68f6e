import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

interface Props {
  label: string;
  /** What the core has. It does not disturb the field while the player is typing in it. */
  saved: string;
  /** It takes several lines, has its label inside it, and is there only to be written in. */
  isComment?: boolean;
  /** `latest` gives the text as it is when asked, so that quick typing is saved in one step. */
  onInput(latest: () => string): void;
}

/** Text that is saved as it is typed. */
export function Field({ label, saved, isComment, onInput }: Props): VNode {
  const field = useRef<HTMLInputElement | HTMLTextAreaElement | null>(null);
  useLayoutEffect(() => {
    if (field.current && field.current !== document.activeElement) field.current.value = saved;
  }, [saved]);
  useLayoutEffect(() => {
    if (isComment) field.current?.focus();
  }, []);
  const shared = {
    ref(element: typeof field.current): void {
      field.current = element;
    },
    onInput(): void {
      const element = field.current;
      if (element) onInput(() => element.value);
    },
  };
  if (isComment) return <textarea aria-label={label} placeholder={label} {...shared} />;
  return (
    <label class="name">
      {label}
      <input type="text" {...shared} />
    </label>
  );
}
