import { bridgeUsage } from "./bridge-usage.mjs";
import { commandLine } from "./command-line.mjs";
import { keeping } from "./keeping.mjs";
import { playing } from "./playing.mjs";
import { protocol } from "./protocol.mjs";
import { openedFolder, restoredExport } from "./saved-data.mjs";
import { studying } from "./studying.mjs";

/** Each scenario, with the name of its recording. A folder and its export must answer alike. */
export const SCENARIOS = [
  { recording: "command-line", play: commandLine, about: "merels-cli takes its flags" },
  { recording: "protocol", play: protocol, about: "merels-cli speaks the line protocol" },
  { recording: "bridge-usage", play: bridgeUsage, about: "the bridge reads requests" },
  { recording: "playing", play: playing, about: "games are played" },
  { recording: "studying", play: studying, about: "games are studied" },
  { recording: "keeping", play: keeping, about: "games and files are kept" },
  { recording: "saved-data", play: openedFolder, about: "a data folder opens whole" },
  { recording: "saved-data", play: restoredExport, about: "an export is restored whole" },
];
