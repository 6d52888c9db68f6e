import "./set-up.css";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Board } from "../../board/Board";
import type { Men } from "../../board/motion";
import type { BoardView, Point, Side } from "../../core/bindings";
import { useApp, useTranslate } from "../../kit/context";
import { Button, Choice, Select, Switch } from "../../kit/sheet/controls";
import { Frame } from "../../kit/sheet/Frame";
import { useTask } from "../../kit/sheet/task";
import { useVariants } from "../../kit/variants";
import type { State } from "../../state/store";
import { shownGame } from "../../state/study/slice";

const SIDES: readonly Side[] = ["white", "black"];
const NOTHING_LEGAL = { placements: [], moves: {}, removals: [] };

function boardText({ points }: BoardView, men: Men): string {
  const letter = (name: Point): string => men[name]?.charAt(0).toUpperCase() ?? ".";
  return points
    .map(({ name, y }, index) => (y === (points[index - 1]?.y ?? y) ? "" : "/") + letter(name))
    .join("");
}

export function SetUp({ state }: { state: State }): VNode | null {
  const t = useTranslate();
  const { studyBoard } = useApp();
  const game = shownGame(state);
  const variants = useVariants(state);
  const task = useTask();
  const [rules, setRules] = useState(game.setup.rules);
  const [men, setMen] = useState<Men>(game.men);
  const [toMove, setToMove] = useState(game.toMove);
  const [hands, setHands] = useState({ white: game.white.inHand, black: game.black.inHand });
  const info = variants.find(({ variant }) => variant === rules.variant);
  if (!info) return null;

  function cycle(point: Point): void {
    setMen(({ [point]: man, ...others }) =>
      man === "black" ? others : { ...others, [point]: man ? "black" : "white" },
    );
  }
  async function carry(from: Point, to: Point): Promise<void> {
    setMen(({ [from]: man, ...others }) => (man ? { ...others, [to]: man } : others));
  }
  function clear(): void {
    setMen({});
    setHands({ white: 0, black: 0 });
  }
  const position = `${boardText(info.board, men)} ${toMove[0]} ${hands.white} ${hands.black} 0`;
  const counts = Array.from({ length: info.men + 1 }, (_, value) => ({
    value,
    label: String(value),
  }));
  const footer = (
    <>
      {task.outcome}
      <Button label={t("set-up-clear")} onPress={clear} />
      <Button
        label={t("tool-analyse")}
        kind="primary"
        onPress={() =>
          task.run(() => studyBoard.openInPlaceOfSheet({ kind: "open-position", rules, position }))
        }
      />
    </>
  );
  return (
    <Frame title={t("set-up")} size="page" name="set-up" footer={footer}>
      <p class="hint">{t("set-up-about")}</p>
      <div class="set-up-board">
        <Board
          key={rules.variant}
          board={info.board}
          men={men}
          legal={NOTHING_LEGAL}
          coordinates
          hearsKeys
          repeats
          label={t("board")}
          pointLabel={(point) => `${point}, ${t("point-contents", { man: men[point] ?? "none" })}`}
          onTap={cycle}
          onDrop={carry}
        />
      </div>
      <Choice
        label={t("set-up-to-move")}
        options={SIDES.map((value) => ({ value, label: t(`side-${value}`) }))}
        value={toMove}
        onChange={setToMove}
      />
      <div class="filters">
        {SIDES.map((side) => (
          <Select
            key={side}
            label={t("set-up-hand", { side })}
            options={counts}
            value={hands[side]}
            onChange={(count) => setHands({ ...hands, [side]: count })}
          />
        ))}
      </div>
      <Choice
        label={t("variant")}
        options={variants.map((value) => ({
          value: value.variant,
          label: t(`variant-${value.variant}-short`),
        }))}
        value={rules.variant}
        onChange={(variant) => {
          setRules({
            ...rules,
            variant,
            flying: variants.some((each) => each.variant === variant && each.flyingByDefault),
          });
          clear();
        }}
      />
      <Switch
        label={t("flying")}
        on={rules.flying}
        onChange={(flying) => setRules({ ...rules, flying })}
      />
    </Frame>
  );
}
