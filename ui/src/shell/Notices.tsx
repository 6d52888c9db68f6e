import type { VNode } from "preact";
import { noticeWords } from "../i18n/wording";
import { useApp, useTranslate } from "../kit/context";
import { Frame } from "../kit/sheet/Frame";
import type { State } from "../state/store";
import { troubles } from "../state/troubles";

const MAY_ERASE = { kind: "may-erase" } as const;

export function Notices({ state }: { state: State }): VNode {
  const t = useTranslate();
  const { navigation, savedData } = useApp();
  const dismiss = (): void => {
    navigation.close();
    savedData.dismissNotices();
  };
  const notices = [...troubles(state), ...(state.browser.warnsOfErasing ? [MAY_ERASE] : [])];
  const footer = (
    <button type="button" class="button primary" onClick={dismiss}>
      {t("notices-dismiss")}
    </button>
  );
  return (
    <Frame title={t("notices")} question footer={footer}>
      {notices.map((notice) => (
        <div key={JSON.stringify(notice)} class="notice">
          <h3>{noticeWords(t, notice).title}</h3>
          <p>{noticeWords(t, notice).text}</p>
          {"path" in notice && <code>{notice.path}</code>}
          {"detail" in notice && <code>{notice.detail}</code>}
        </div>
      ))}
    </Frame>
  );
}
