import "./opened-file.css";
import type { VNode } from "preact";
import { refusalText } from "../i18n/wording";
import { useApp, useTranslate } from "../kit/context";
import { Button } from "../kit/sheet/controls";
import { Frame } from "../kit/sheet/Frame";
import { useTask } from "../kit/sheet/task";
import type { State } from "../state/store";

/** What a file of several games held: the sound ones to look at or keep, and the faults of the rest. */
export function OpenedFile({ state }: { state: State }): VNode | null {
  const t = useTranslate();
  const { core, navigation, studyBoard } = useApp();
  const task = useTask();
  const study = state.study.view?.study;
  if (!study?.number) return null;
  const { faults, faulty } = study;

  async function keepAll(): Promise<string> {
    const count = await core.keepAllGames();
    // The game on the board is in the notebook now, which only a new view of it says.
    await studyBoard.step(0);
    return t("file-kept", { count });
  }

  const footer = (
    <>
      <Button label={t("file-keep")} onPress={() => task.run(keepAll)} />
      <Button label={t("file-look")} kind="primary" onPress={navigation.close} />
    </>
  );
  return (
    <Frame title={t("opened-file")} question footer={footer}>
      <p>{t("file-read", { count: study.number[1] })}</p>
      {task.outcome}
      {faulty > 0 && (
        <div>
          <p class="problem">{t("file-faulty", { count: faulty })}</p>
          <ul class="faults">
            {faults.map((fault) => (
              <li key={fault.game}>
                <b>{t("file-game", { number: fault.game })}</b>{" "}
                {refusalText(t, { kind: "record", cause: { ...fault, game: 1 } })}
              </li>
            ))}
          </ul>
          {faulty > faults.length && <p>{t("file-more", { count: faulty - faults.length })}</p>}
        </div>
      )}
    </Frame>
  );
}
