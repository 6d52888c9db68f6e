import type { VNode } from "preact";
import { Thumbnail } from "../../board/Thumbnail";
import { rulesText } from "../../i18n/wording";
import { useTranslate } from "../../kit/context";
import { RulesFields } from "../../rules/RulesFields";
import { Row, type RowProps } from "./Row";

/** The game and its house rules. */
export function RulesRow({ form, isAside = false }: RowProps): VNode {
  const t = useTranslate();
  const { choices, variants, info, choose } = form;
  const { variant, house } = choices.rules;
  return (
    <Row
      isAside={isAside}
      picture={<Thumbnail board={info.board} />}
      title={t(`variant-${variant}`)}
      hint={house.length > 1 ? t("our-rules") : rulesText(t, house) || t("usual-rules")}
    >
      <RulesFields
        rules={choices.rules}
        info={info}
        variants={variants}
        onChange={(rules) => choose({ rules })}
      />
    </Row>
  );
}
