import { invoke } from "@tauri-apps/api/core";
import type { Transport } from "../../core/bindings";
import { paintSystemBars } from "./tauriBars";
import { keepMenuForText } from "./tauriMenu";
import { lendShareSheet } from "./tauriShare";

paintSystemBars();
keepMenuForText();
lendShareSheet();

/** Reaches the core that runs in the app's own process. */
export const transport: Transport = (command, args) => invoke(command, args);
