import type { VNode } from "preact";
import { Thumbnail } from "../../board/Thumbnail";
import type { QuietLimit, Rules } from "../../core/bindings";
import { rulesText } from "../../i18n/wording";
import { useTranslate } from "../../kit/context";
import { Choice, Switch } from "../../kit/sheet/controls";
import { withVariant } from "../choices";
import { Row, type RowProps } from "./Row";

const QUIET_LIMITS: readonly QuietLimit[] = ["fifty", "hundred", "unlimited"];

/** The variant and its house rules. */
export function RulesRow({ form, isAside = false }: RowProps): VNode {
  const t = useTranslate();
  const { choices, variants, info, choose } = form;
  const { rules } = choices;
  const change = (part: Partial<Rules>): void => choose({ rules: { ...rules, ...part } });
  return (
    <Row
      isAside={isAside}
      picture={<Thumbnail board={info.board} />}
      title={t(`variant-${rules.variant}`)}
      hint={rulesText(t, rules)}
    >
      <Choice
        label={t("variant")}
        isPlain
        options={variants.map(({ variant, board }) => ({
          value: variant,
          label: t(`variant-${variant}-short`),
          picture: <Thumbnail board={board} />,
        }))}
        value={rules.variant}
        hint={t(`variant-${rules.variant}-about`)}
        onChange={(variant) => {
          const next = variants.find((each) => each.variant === variant);
          if (next) choose(withVariant(choices, info, next));
        }}
      />
      <Switch
        label={t("flying")}
        hint={t("flying-about")}
        on={rules.flying}
        onChange={(flying) => change({ flying })}
      />
      <Choice
        label={t("quiet-limit")}
        options={QUIET_LIMITS.map((value) => ({ value, label: t(`quiet-limit-${value}`) }))}
        value={rules.quietLimit}
        hint={t("quiet-limit-about")}
        onChange={(quietLimit) => change({ quietLimit })}
      />
    </Row>
  );
}
