import { type Remote, wrap } from "comlink";

interface Startable {
  start(module: WebAssembly.Module): Promise<void>;
}

/** Gives a worker the compiled module. It rejects if the worker's script cannot be loaded. */
export async function startWorker<Api extends Startable>(
  worker: Worker,
  module: WebAssembly.Module | Promise<WebAssembly.Module>,
): Promise<{ api: Remote<Api>; worker: Worker }> {
  const failed = new Promise<never>((_, reject) => {
    worker.addEventListener("error", () => reject(new Error("a worker could not be started")));
  });
  const api = wrap<Api>(worker);
  const started = Promise.resolve(module).then((api as Remote<Startable>).start);
  await Promise.race([started, failed]);
  return { api, worker };
}
