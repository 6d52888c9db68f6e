import "./link-code.css";
import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { QrCode } from "../core/bindings";
import { useApp, useTranslate } from "../kit/context";
import { Button } from "../kit/sheet/controls";
import { Frame } from "../kit/sheet/Frame";
import { useTask } from "../kit/sheet/task";
import type { State } from "../state/store";
import { canShare, copyLink, sendLink } from "./sending";

/** Scanners need this many light squares around a code. */
const MARGIN = 4;

/** Whoever can see the code may have scanned it, so showing it counts as sending. */
export function LinkCode({ state }: { state: State }): VNode {
  const t = useTranslate();
  const app = useApp();
  const task = useTask();
  const [address] = useState(app.links.addressOf(state.view.game) ?? "");
  const [code, setCode] = useState<QrCode>();
  useLayoutEffect(() => {
    app.links.noteSent(address);
    task.run(async () => setCode(await app.core.qrCode(address)));
  }, []);
  const side = (code?.size ?? 0) + 2 * MARGIN;
  const footer = (
    <>
      <Button label={t("tool-copy-link")} onPress={() => copyLink(app, address)} />
      {canShare() && (
        <Button label={t("tool-send")} kind="primary" onPress={() => sendLink(app, address)} />
      )}
    </>
  );
  return (
    <Frame title={t("link-code")} size="small" footer={footer}>
      <svg
        class={task.refused ? "spoken" : "qr-code"}
        role="img"
        aria-label={t("link-code")}
        viewBox={`${-MARGIN} ${-MARGIN} ${side} ${side}`}
      >
        <path d={code?.path} />
      </svg>
      {task.outcome}
      <p class="hint" aria-live="polite">
        {t(state.friends.hasCopiedLink ? "link-copied" : "link-code-about")}
      </p>
      <input
        type="text"
        class="link-text"
        aria-label={t("link-text")}
        readOnly
        value={address}
        onFocus={({ currentTarget }) => currentTarget.select()}
      />
    </Frame>
  );
}
