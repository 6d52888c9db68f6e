import type { VNode } from "preact";
import { useApp, useTranslate } from "../context";
import type { GameView } from "../core/bindings";
import { roleOf } from "../i18n/wording";
import type { Question } from "../state/sheet";
import { Frame } from "./Frame";

interface Props {
  game: GameView;
  question: Question;
  onYes(): void;
}

export function Confirm({ game, question, onYes }: Props): VNode {
  const t = useTranslate();
  const { navigation } = useApp();
  const footer = (
    <>
      <button type="button" class="button" onClick={navigation.close}>
        {t("cancel")}
      </button>
      <button type="button" class="button primary" onClick={onYes}>
        {t(`confirm-${question}-yes`)}
      </button>
    </>
  );
  return (
    <Frame title={t(`confirm-${question}`)} size="small" question footer={footer}>
      <p>{t(`confirm-${question}-text`, { who: roleOf(game, game.player ?? game.toMove) })}</p>
    </Frame>
  );
}
