/** These load as one script: apart, each would cost more in overhead than it saves. */

export { Confirm } from "./Confirm";
export { HowToPlay } from "./HowToPlay";
export { Learn } from "./Learn";
export { Menu } from "./Menu";
export { Moves } from "./Moves";
export { Notices } from "./Notices";
export { SetUp } from "./SetUp";
export { Shortcuts } from "./Shortcuts";
export { Transfer } from "./Transfer";
