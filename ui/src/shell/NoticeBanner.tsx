import type { VNode } from "preact";
import { noticeWords } from "../i18n/wording";
import { useApp, useTranslate } from "../kit/context";
import { Icon } from "../kit/Icon";
import type { Trouble } from "../state/troubles";

/** Names the most pressing trouble with the saved data, and leaves the board free. */
export function NoticeBanner({ notices: [first] }: { notices: readonly Trouble[] }): VNode | null {
  const t = useTranslate();
  const { navigation } = useApp();
  if (!first) return null;
  return (
    <div class="notice-banner" role="alert">
      <button type="button" aria-haspopup="dialog" onClick={() => navigation.open("notices")}>
        <Icon name="warning" />
        <span>{noticeWords(t, first).title}</span>
        <Icon name="forward" />
      </button>
    </div>
  );
}
