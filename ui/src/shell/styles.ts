/** The styles of the first screen. Their order settles ties, so it is not left to the imports. */

import "../kit/styles/theme.css";
import "../kit/styles/boards.css";
import "../kit/styles/base.css";
import "../kit/styles/buttons.css";
import "./places.css";
import "../game/game.css";
import "../board/board.css";
import "../kit/screen/status.css";
import "../kit/screen/toolbar.css";
import "../kit/screen/heading.css";
import "../game/dock/dock.css";
import "../game/dock/result.css";
import "../board/marks/marks.css";
import "../game/moves/moves.css";
import "../game/players/player.css";
import "../new-game/emblem.css";
import "../new-game/ladder/step.css";
import "../kit/styles/print.css";
