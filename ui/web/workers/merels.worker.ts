/** Every worker runs this script, so what the core and a search share is downloaded once. */

import { expose } from "comlink";
import initialise from "../dist/merels_web";
import { coreWorker } from "./coreWorker";
import { readerWorker } from "./readerWorker";
import { searchWorker } from "./searchWorker";

async function start(module: WebAssembly.Module): Promise<void> {
  await initialise({ module_or_path: module });
}

expose({ start, ...coreWorker, ...readerWorker, ...searchWorker });
