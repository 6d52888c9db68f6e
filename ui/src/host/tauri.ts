import { invoke } from "@tauri-apps/api/core";
import type { Transport } from "../core/bindings";

/** Reaches the core that runs in the app's own process. */
export const transport: Transport = (command, args) => invoke(command, args);
