import type { VNode } from "preact";
import { ManIcon } from "../../board/Paints";
import type { ColourChoice } from "../../core/bindings";
import { useTranslate } from "../../kit/context";
import { Icon } from "../../kit/Icon";
import { Choice, type Option } from "../../kit/sheet/controls";
import { Row, type RowProps } from "./Row";

const COLOURS: readonly ColourChoice[] = ["white", "black", "random", "alternating"];

export function ColourRow({ form: { choices, choose }, isAside = false }: RowProps): VNode {
  const t = useTranslate();
  const option = (value: ColourChoice): Option<ColourChoice> => {
    if (value === "white" || value === "black")
      return { value, label: t(`side-${value}`), picture: <ManIcon side={value} /> };
    const picture = <Icon name={value === "random" ? "dice" : "swap"} />;
    return { value, label: t(`colour-${value}`), picture };
  };
  const { picture, label } = option(choices.colour);
  return (
    <Row isAside={isAside} picture={picture} title={t("your-colour")} hint={label}>
      <Choice
        label={t("your-colour")}
        isPlain
        options={COLOURS.map(option)}
        value={choices.colour}
        onChange={(colour) => choose({ colour })}
      />
    </Row>
  );
}
