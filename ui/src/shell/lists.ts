/** The lists of games share most of their parts, and so one script. */

export { Games } from "../game/Games";
export { Notebook } from "../notebook/Notebook";
export { History } from "../past/History";
