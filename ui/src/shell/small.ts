/** These load as one script: apart, each would cost more in overhead than it saves. */

export { LinkCode } from "../friends/LinkCode";
export { OpenLink } from "../friends/OpenLink";
export { Moves } from "../game/moves/Moves";
export { NamesSheet } from "../game/players/NamesSheet";
export { HowToPlay } from "../learn/HowToPlay";
export { Learn } from "../learn/Learn";
export { SetUp } from "../study/transfer/SetUp";
export { Transfer } from "../study/transfer/Transfer";
export { Confirm } from "./Confirm";
export { Menu } from "./Menu";
export { Notices } from "./Notices";
export { Shortcuts } from "./ShortcutsSheet";
