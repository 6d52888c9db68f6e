import type { VNode } from "preact";
import { noticeWords } from "../i18n/wording";
import { useApp, useTranslate } from "../kit/context";
import { Button } from "../kit/sheet/controls";
import { Frame } from "../kit/sheet/Frame";
import type { State } from "../state/store";
import { troubles } from "../state/troubles";

export function Notices({ state }: { state: State }): VNode {
  const t = useTranslate();
  const { navigation, savedData } = useApp();
  const dismiss = (): void => {
    navigation.close();
    savedData.dismissNotices();
  };
  const notices = troubles(state);
  const mayReload = state.browser.storeTrouble?.kind === "browser-lost";
  const footer = (
    <>
      <Button
        label={t("notices-dismiss")}
        {...(!mayReload && { kind: "primary" })}
        onPress={dismiss}
      />
      {mayReload && <Button label={t("reload")} kind="primary" onPress={() => location.reload()} />}
    </>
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
