import "./rules.css";
import type { VNode } from "preact";
import { Thumbnail } from "../board/Thumbnail";
import type { VariantInfo } from "../core/bindings";
import { useTranslate } from "../kit/context";

/** One of the further games: its board, its name, its home, and what differs in it. */
export function GameEntry({ info: { variant, board } }: { info: VariantInfo }): VNode {
  const t = useTranslate();
  return (
    <>
      <Thumbnail board={board} />
      <span>
        <b>{t(`variant-${variant}`)}</b> <span class="home">{t(`variant-${variant}-home`)}</span>{" "}
        <span class="hint">{t(`variant-${variant}-about`)}</span>
      </span>
    </>
  );
}
