import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Drawing } from "../board/Drawing";
import { geometryOf } from "../board/geometry";
import type { PlayedTurn } from "../board/marks/pointMarks";
import type { Men } from "../board/motion";
import type { BoardView, Point } from "../core/bindings";
import { useTranslate } from "../kit/context";

interface Example {
  id: string;
  written: string;
  men: Men;
  turn: PlayedTurn;
}

const TURN: PlayedTurn = { side: "white", from: null, to: "d6", removes: [], mills: [] };

const PLACING: Example = {
  id: "place",
  written: "d6",
  men: { d6: "white" },
  turn: TURN,
};

const EXAMPLES: readonly Example[] = [
  PLACING,
  {
    id: "move",
    written: "g7-g4",
    men: { g4: "white" },
    turn: { ...TURN, from: "g7", to: "g4" },
  },
  {
    id: "take",
    written: "g7xe5",
    men: { a7: "white", d7: "white", g7: "white", b4: "black" },
    turn: { ...TURN, to: "g7", removes: ["e5"], mills: [["a7", "d7", "g7"]] },
  },
];

/** Leads from a point to its letter and its number, and rings them. */
function Guides({ board, point }: { board: BoardView; point: Point }): VNode {
  const { at, extent, rim } = geometryOf(board, true);
  const { x, y } = at(point);
  return (
    <g class="guides">
      <path d={`M${x - 47} ${y}H${rim + 19}M${x} ${y + 47}V${extent - rim - 19}`} />
      <circle cx={rim} cy={y} r="19" />
      <circle cx={x} cy={extent - rim} r="19" />
    </g>
  );
}

/** How points and moves are written, with the example that is chosen drawn on a board. */
export function Notation({ board }: { board: BoardView }): VNode {
  const t = useTranslate();
  const [shown, show] = useState(PLACING);
  return (
    <section class="topic">
      <h2>{t("learn-notation")}</h2>
      <div>
        <p>{t("learn-notation-text")}</p>
        {EXAMPLES.map((example) => (
          <button
            key={example.id}
            type="button"
            class="written"
            aria-pressed={example === shown}
            onClick={() => show(example)}
          >
            <b>{example.written}</b> <span>{t(`notation-${example.id}`)}</span>
          </button>
        ))}
      </div>
      <figure>
        <Drawing
          key={shown.id}
          board={board}
          men={shown.men}
          marks={{ lastTurn: shown.turn }}
          coordinates
        >
          {shown === PLACING && <Guides board={board} point="d6" />}
        </Drawing>
      </figure>
    </section>
  );
}
