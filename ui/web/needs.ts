import { NEEDS, type Need } from "../src/core/bindings";

/** Whether the command's row in the core declares this need. */
export function needs(command: string, need: Need): boolean {
  return NEEDS[command]?.includes(need) ?? false;
}
