import type { VNode } from "preact";
import type { GameView, StudyPart } from "../../core/bindings";
import { useApp, useTranslate } from "../../kit/context";
import { Icon, type IconName } from "../../kit/Icon";
import { Tool, type ToolProps } from "../../kit/screen/Tool";

export interface Tab {
  part: StudyPart;
  icon: IconName;
  label: string;
}

interface Props {
  game: GameView;
  /** The parts that take turns, and the one whose turn it is. */
  tabs: readonly Tab[];
  shown: StudyPart;
  onChoose(part: StudyPart): void;
  /** They stand before the steps. */
  tools: readonly ToolProps[];
}

/** The foot of the panel. */
export function Bar({ game, tabs, shown, tools, onChoose }: Props): VNode {
  const t = useTranslate();
  const { studyBoard } = useApp();
  return (
    <div class="study-bar">
      {tabs.length > 0 && (
        <nav class="toolbar parts" aria-label={t("parts")} style={{ flexGrow: tabs.length }}>
          {tabs.map(({ part, icon, label }) => (
            <button
              key={part}
              type="button"
              class="tool"
              aria-label={label}
              title={label}
              aria-pressed={part === shown}
              data-part={part}
              onClick={() => onChoose(part)}
            >
              <Icon name={icon} />
              <span>{label}</span>
            </button>
          ))}
        </nav>
      )}
      <nav class="toolbar" aria-label={t("controls")}>
        {tools.map((tool) => (
          <Tool key={tool.icon} {...tool} />
        ))}
        <Tool
          icon="back"
          label={t("tool-previous")}
          idle={game.turns.length === 0 && game.awaiting !== "remove"}
          repeats
          onPress={() => studyBoard.step(-1)}
        />
        <Tool
          icon="forward"
          label={t("tool-next")}
          idle={game.redo.length === 0}
          repeats
          onPress={() => studyBoard.step(1)}
        />
      </nav>
    </div>
  );
}
