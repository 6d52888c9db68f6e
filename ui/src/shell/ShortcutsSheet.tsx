import type { VNode } from "preact";
import { useTranslate } from "../kit/context";
import { PageFrame } from "../kit/sheet/PageFrame";
import { keysOf, SHORTCUTS } from "./shortcuts";

/** Each of `ways` is a set of keys to press. */
function Row({ label, ways }: { label: string; ways: string[][] }): VNode {
  return (
    <div>
      <dt>{label}</dt>
      <dd>
        {ways.map((keys) => (
          <span key={keys.join()}>
            {keys.map((key) => (
              <kbd key={key}>{key}</kbd>
            ))}
          </span>
        ))}
      </dd>
    </div>
  );
}

export function Shortcuts(): VNode {
  const t = useTranslate();
  const ids = [...new Set(SHORTCUTS.map(({ id }) => id))];
  return (
    <PageFrame title={t("shortcuts")}>
      <dl class="shortcuts">
        <Row label={t("keys-arrows")} ways={[[t("key-arrows")]]} />
        <Row label={t("keys-enter")} ways={[[t("key-enter")]]} />
        <Row label={t("keys-type")} ways={[["d", "6"]]} />
        <Row label={t("keys-escape")} ways={[[t("key-escape")]]} />
        <Row
          label={t("keys-step")}
          ways={[
            ["←", "→"],
            [t("key-page-up"), t("key-page-down")],
          ]}
        />
        <Row label={t("open-link")} ways={[keysOf(t, { key: "V", command: true })]} />
        {ids.map((id) => (
          <Row
            key={id}
            label={t(id)}
            ways={SHORTCUTS.filter((each) => each.id === id).map((each) => keysOf(t, each))}
          />
        ))}
      </dl>
    </PageFrame>
  );
}
