/** The two lists of games share most of their parts, and so one script. */

export { Notebook } from "../notebook/Notebook";
export { History } from "./History";
