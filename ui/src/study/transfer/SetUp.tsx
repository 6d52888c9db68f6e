import "./set-up.css";
import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Board } from "../../board/Board";
import type { SetUpEdit, SetUpView, Side } from "../../core/bindings";
import { pointContents } from "../../i18n/wording";
import { useApp, useTranslate } from "../../kit/context";
import { Button, Choice, Select } from "../../kit/sheet/controls";
import { PageFrame } from "../../kit/sheet/PageFrame";
import { useTask } from "../../kit/sheet/task";
import { useVariants } from "../../kit/variants";
import { allAnswers } from "../../rules/answers";
import { RulesFields } from "../../rules/RulesFields";
import type { State } from "../../state/store";

const SIDES: readonly Side[] = ["white", "black"];
const NOTHING_LEGAL = { placements: [], moves: {}, removals: [] };

function countsUpTo(most: number): { value: number; label: string }[] {
  return Array.from({ length: most + 1 }, (_, value) => ({ value, label: String(value) }));
}

export function SetUp({ state }: { state: State }): VNode {
  const t = useTranslate();
  const { core, commands, studyBoard } = useApp();
  const variants = useVariants(state);
  const task = useTask();
  const [view, setView] = useState<SetUpView>();

  /** What was wrong with the position before is no longer said. */
  function edit(change: SetUpEdit): Promise<void> {
    const edited = commands.enqueue(async () => setView(await core.setUp(change)));
    task.run(() => edited);
    return edited;
  }
  async function analyse(): Promise<void> {
    await commands.answered();
    await studyBoard.openInPlaceOfSheet({ kind: "open-set-up" });
  }

  useLayoutEffect(() => {
    edit({ kind: "open" });
  }, []);
  const info = variants.find(({ variant }) => variant === view?.rules.variant);
  if (!view || !info)
    return (
      <PageFrame title={t("set-up")} name="set-up">
        {task.outcome}
      </PageFrame>
    );
  const { rules, men, traces } = view;
  const hasDeadMen = allAnswers(rules, info).includes("placing-leaves-dead");
  const footer = (
    <>
      {task.outcome}
      <Button label={t("set-up-clear")} onPress={() => edit({ kind: "clear" })} />
      <Button label={t("tool-analyse")} kind="primary" onPress={() => task.run(analyse)} />
    </>
  );
  return (
    <PageFrame title={t("set-up")} name="set-up" footer={footer}>
      <p class="hint">{t(hasDeadMen ? "set-up-about-dead" : "set-up-about")}</p>
      <div class="set-up-board">
        <Board
          key={rules.variant}
          board={view.board}
          men={men}
          marks={{ traces }}
          legal={NOTHING_LEGAL}
          coordinates
          hearsKeys
          repeats
          label={t("board")}
          pointLabel={(point) => pointContents(t, view, point)}
          onTap={(point) => edit({ kind: "tap", point })}
          onDrop={(from, to) => edit({ kind: "carry", from, to })}
        />
      </div>
      <Choice
        label={t("set-up-to-move")}
        options={SIDES.map((value) => ({ value, label: t(`side-${value}`) }))}
        value={view.toMove}
        onChange={(side) => edit({ kind: "to-move", side })}
      />
      <div class="filters">
        {SIDES.map((side) => (
          <Select
            key={side}
            label={t("set-up-hand", { side })}
            options={countsUpTo(view[side].most)}
            value={view[side].men}
            onChange={(count) => edit({ kind: "hand", side, men: count })}
          />
        ))}
      </div>
      <RulesFields
        rules={rules}
        info={info}
        variants={variants}
        onChange={(chosen) => edit({ kind: "rules", rules: chosen })}
      />
      {view.isEdited && (
        <div class="actions">
          <Button label={t("set-up-restart")} onPress={() => edit({ kind: "restart" })} />
        </div>
      )}
    </PageFrame>
  );
}
