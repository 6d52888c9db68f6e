import type { VNode } from "preact";
import type { GameView } from "../../core/bindings";
import type { Translate } from "../../i18n/messages";
import { headline } from "../../i18n/wording";
import { useApp, useTranslate } from "../../kit/context";
import { Button } from "../../kit/sheet/controls";
import { useTask } from "../../kit/sheet/task";
import { pictureOf } from "./picture";

/** For whoever sees the picture, so it names the sides by their colours. */
function captionOf(t: Translate, game: GameView): string {
  const hands = (["white", "black"] as const)
    .filter((side) => game[side].inHand > 0)
    .map((side) => t("picture-hand", { side, count: game[side].inHand }));
  return [headline(t, { ...game, player: null }), ...hands].join(" · ");
}

export function PictureSection({ game }: { game: GameView }): VNode {
  const t = useTranslate();
  const { core } = useApp();
  const task = useTask();
  const draw = (): Promise<Blob> => pictureOf(game, captionOf(t, game));

  async function copy(): Promise<string> {
    // The clipboard opens only in the very moment of a press, so it is handed the promise.
    await navigator.clipboard.write([new ClipboardItem({ "image/png": draw() })]);
    return t("copied");
  }

  async function save(): Promise<string | false> {
    const png = new Uint8Array(await (await draw()).arrayBuffer());
    return (await core.savePicture([...png], t("picture"))) && t("saved");
  }

  return (
    <fieldset>
      <legend>
        <h2>{t("picture")}</h2>
      </legend>
      <div class="actions">
        <Button
          label={t("picture-copy")}
          onPress={() => task.run(copy, () => t("picture-not-copied"))}
        />
        <Button label={t("picture-save")} onPress={() => task.run(save)} />
      </div>
      {task.outcome}
    </fieldset>
  );
}
