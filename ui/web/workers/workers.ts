import { type Remote, wrap } from "comlink";

interface Startable {
  start(module: WebAssembly.Module): Promise<void>;
}

/** Starts a worker with the compiled module. It rejects if the script cannot be loaded. */
export async function startWorker<Api>(
  name: string,
  module: WebAssembly.Module | Promise<WebAssembly.Module>,
): Promise<{ api: Remote<Api>; worker: Worker }> {
  const worker = new Worker(new URL("./merels.worker.ts", import.meta.url), { name });
  const failed = new Promise<never>((_, reject) => {
    worker.addEventListener("error", () => reject(new Error("a worker could not be started")));
  });
  const api = wrap<Api & Startable>(worker);
  const started = Promise.resolve(module).then((api as Remote<Startable>).start);
  await Promise.race([started, failed]);
  return { api: api as Remote<Api>, worker };
}
