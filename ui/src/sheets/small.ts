/** These load as one script: apart, each would cost more in overhead than it saves. */

export { Confirm } from "./Confirm";
export { HowToPlay } from "./HowToPlay";
export { Learn } from "./Learn";
export { LinkCode } from "./LinkCode";
export { Menu } from "./Menu";
export { Moves } from "./Moves";
export { NamesSheet } from "./NamesSheet";
export { Notices } from "./Notices";
export { OpenLink } from "./OpenLink";
export { SetUp } from "./SetUp";
export { Shortcuts } from "./Shortcuts";
export { Transfer } from "./Transfer";
