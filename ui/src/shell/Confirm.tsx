import type { VNode } from "preact";
import { roleOf } from "../i18n/wording";
import { useApp, useTranslate } from "../kit/context";
import { Frame } from "../kit/sheet/Frame";
import type { Sheet } from "../state/shell/sheet";
import type { State } from "../state/store";

export function Confirm({ state, sheet }: { state: State; sheet: Sheet }): VNode | null {
  const t = useTranslate();
  const { navigation } = useApp();
  if (sheet.name !== "confirm") return null;
  const { question, onYes, onNo } = sheet;
  const { game } = state.view;
  const side = game.player ?? game.toMove;
  const opponent = game.link ? "friend" : "computer";
  const who = game.link ? side : roleOf(game, side);
  const footer = (
    <>
      <button type="button" class="button" onClick={onNo ?? navigation.close}>
        {t(onNo ? `confirm-${question}-no` : "cancel")}
      </button>
      <button type="button" class="button primary" onClick={onYes}>
        {t(`confirm-${question}-yes`)}
      </button>
    </>
  );
  return (
    <Frame title={t(`confirm-${question}`)} size="small" question footer={footer}>
      <p>{t(`confirm-${question}-text`, { who, opponent })}</p>
    </Frame>
  );
}
