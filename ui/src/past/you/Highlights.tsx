import type { VNode } from "preact";
import type { LevelName, Lifetime, RatingView, Variant, VariantInfo } from "../../core/bindings";
import { levelText } from "../../i18n/wording";
import { useTranslate } from "../../kit/context";
import { Emblem } from "../../new-game/Emblem";

/** A longer number needs smaller figures. */
const MANY = 10_000;

interface Props {
  lifetime: Lifetime;
  ratings: readonly RatingView[];
  variants: readonly VariantInfo[];
}

function highestBeaten({ ratings, variants }: Props): [LevelName, Variant] | null {
  const highest = ({ beaten }: RatingView): number =>
    Math.max(0, ...beaten.alone, ...beaten.withHelp);
  const [best] = [...ratings].sort((one, other) => highest(other) - highest(one));
  const dial = variants.find(({ variant }) => variant === best?.variant)?.dial;
  if (!best || !dial || highest(best) === 0) return null;
  const notch = dial.find(({ number }) => number === highest(best));
  // Only Perfect stands above the dial.
  return [notch ? (notch.name ?? notch.number) : "perfect", best.variant];
}

/** The few figures that anyone would ask for first. */
export function Highlights(props: Props): VNode {
  const t = useTranslate();
  const { games, wins, sides, variants: played } = props.lifetime;
  const [level, variant] = highestBeaten(props) ?? [];
  const figure = (label: string, count: number): VNode => (
    <div class="card">
      <dt>{t(label, { count })}</dt>
      <dd class={games >= MANY ? "many" : undefined}>{t("number", { count })}</dd>
    </div>
  );
  return (
    <dl class="highlights">
      {figure("statistics-games", games)}
      {/* Between two people at this device, no side is the player's. */}
      {sides.length > 0 && figure("you-wins", wins)}
      {level && (
        <div class="card highest">
          <dt>
            {t("you-highest")}
            {played.length > 1 && ` · ${t(`variant-${variant}-short`)}`}
          </dt>
          <dd>
            <Emblem against={level} />
            <span class={typeof level === "string" ? undefined : "spoken"}>
              {levelText(t, level)}
            </span>
          </dd>
        </div>
      )}
    </dl>
  );
}
