/** The lists of games share most of their parts, and so one script. */

export { Notebook } from "../notebook/Notebook";
export { Games } from "./Games";
export { History } from "./History";
