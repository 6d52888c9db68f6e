import "../../kit/sheet/forms.css";
import "./panel.css";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { StudyPart } from "../../core/bindings";
import { useApp, useTranslate } from "../../kit/context";
import { MoveTable } from "../../notebook/MoveTable";
import { Notes } from "../../notebook/Notes";
import { positionKey } from "../../state/study/slice";
import { Legend } from "../Legend";
import { Graph } from "../review/Graph";
import { Summary } from "../review/Summary";
import { type StudyProps, slipMarks } from "../study";
import { useActions } from "./actions";
import { Bar, type Tab } from "./Bar";
import { Remark } from "./Remark";
import { useRoom } from "./room";

/** All that stands beside the study board, or below it. What does not fit together takes turns. */
export function Panel(props: StudyProps): VNode {
  const { state, view, study } = props;
  const t = useTranslate();
  const { studyBoard } = useApp();
  const panel = useRef<HTMLDivElement | null>(null);
  const scroller = useRef<HTMLDivElement | null>(null);
  const room = useRoom(panel);
  const actions = useActions(props);
  const { game } = view;
  const { review, showsValues } = state.study;
  const isReview = study.turns.length > 0;
  const isRoomy = room !== "turns";

  const parts: Tab[] = [
    { part: "summary", icon: "chart", label: t("part-summary") },
    { part: "moves", icon: "pencil", label: t(isRoomy ? "part-notes" : "moves") },
    { part: "table", icon: "list", label: t("part-table") },
  ];
  const tabs = isReview ? parts : isRoomy ? [] : parts.slice(1);
  const first: StudyPart = isReview ? "summary" : "moves";
  const part = tabs.find((tab) => tab.part === state.study.part)?.part ?? first;
  const hasMoves = isRoomy || part === "moves";
  const hasTable = tabs.length === 0 || part === "table";
  const isBrief = !isRoomy && part !== first && !state.browser.downloads.studyBoard;
  // An analysis that is under way leaves Set up to the menu, where room is short.
  const isBegun = !isReview && study.notes.lines.some(({ moves }) => moves.length > 0);
  const remarkActions = isBrief || tabs.length === 0 ? [] : actions.slice(isBegun ? 1 : 0);

  // What is said of a new position is at the top.
  useLayoutEffect(() => scroller.current?.scrollTo(0, 0), [part, positionKey(view)]);

  /** On a small screen the part may lie below the remark, so its own tab scrolls to it, and back. */
  function choose(chosen: StudyPart): void {
    const box = scroller.current;
    const lead = box?.querySelector<HTMLElement>(".panel-lead");
    if (chosen !== part) studyBoard.showPart(chosen);
    else box?.scrollTo(0, box.scrollTop > 0 ? 0 : (lead?.offsetHeight ?? 0));
  }

  return (
    <div
      class={`study-panel ${room}${isReview ? " reviewing" : ""}${isBrief ? " brief" : ""}`}
      ref={panel}
    >
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must be within the keyboard's reach */}
      <div class="panel-parts" tabIndex={0} data-scrolls ref={scroller}>
        <div class="panel-lead">
          <Remark {...props} actions={remarkActions} isBesideMoves={hasMoves} isRoomy={isRoomy} />
          {showsValues && isRoomy && !hasTable && <Legend />}
          {isReview && (isRoomy || part === "summary") && (
            <Graph
              review={review}
              game={game}
              length={study.turns.length}
              at={Math.min(game.turns.length, study.fork ?? Number.POSITIVE_INFINITY)}
              onPick={(turns) =>
                studyBoard.act(({ study: latest }) => ({
                  kind: latest?.fork === null ? "go-to" : "go-to-game",
                  turns,
                }))
              }
            />
          )}
        </div>
        {hasMoves && (
          <Notes
            view={view}
            notes={study.notes}
            slips={slipMarks(review, study)}
            isEditable={part === "moves"}
          />
        )}
        {showsValues && !isRoomy && !hasTable && <Legend />}
        {part === "summary" && <Summary {...props} />}
        {hasTable && <MoveTable state={state} view={view} />}
      </div>
      <Bar
        game={game}
        tabs={tabs}
        shown={part}
        onChoose={choose}
        tools={tabs.length === 0 ? actions : []}
      />
    </div>
  );
}
