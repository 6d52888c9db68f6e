/** The web app's store and dialogs, as the tests reach them. */

import { readdirSync, readFileSync, renameSync } from "node:fs";
import { join } from "node:path";
import { speakTo } from "./core";

/** Runs in the page. It adds `files` to the store, and gives all that is in it. */
async function exchangeWithStore(files) {
  const result = (request) =>
    new Promise((resolve, reject) => {
      request.onsuccess = () => resolve(request.result);
      request.onerror = () => reject(request.error);
    });
  const opening = indexedDB.open("merels", 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore("files");
  const database = await result(opening);
  const transaction = database.transaction("files", "readwrite");
  const complete = new Promise((resolve) => transaction.addEventListener("complete", resolve));
  const store = transaction.objectStore("files");
  for (const [name, text] of Object.entries(files)) store.put(text, name);
  const [keys, texts] = await Promise.all([store.getAllKeys(), store.getAll()].map(result));
  await complete;
  database.close();
  return Object.fromEntries(keys.map((key, index) => [key, texts[index]]));
}

export const storedFiles = (page) => page.evaluate(exchangeWithStore, {});

export async function coreWorkerOf(page) {
  const workers = page.workers();
  const names = await Promise.all(workers.map((worker) => worker.evaluate("name").catch(() => "")));
  return workers[names.indexOf("core")];
}

/** From now on the page's store fails as Safari's does, until a reload. */
export async function cutOffStore(page) {
  await (await coreWorkerOf(page)).evaluate(() => {
    IDBDatabase.prototype.transaction = () => {
      throw new DOMException("Connection to Indexed Database server lost", "UnknownError");
    };
  });
}

/** The texts of the saved files in a native data folder, by name. */
export function filesIn(folder) {
  const names = readdirSync(folder).filter((name) => /\.json(\.bak)?$/.test(name));
  return Object.fromEntries(names.map((name) => [name, readFileSync(join(folder, name), "utf8")]));
}

/** Puts `files` in the store of the app at `url`. */
export async function fillStore(context, url, files) {
  if (Object.keys(files).length === 0) return;
  const page = await context.newPage();
  await page.route("**/blank", (route) => route.fulfill({ contentType: "text/html", body: "" }));
  await page.goto(`${url}blank`);
  await page.evaluate(exchangeWithStore, files);
  await page.close();
}

/** Runs in the page. It answers for the browser, and counts how often it is `asked`. */
export function answerPersist(isKept) {
  window.asked = 0;
  // A tab begins on a blank page, which has no storage.
  if (!isSecureContext) return;
  navigator.storage.persist = async () => {
    window.asked++;
    return isKept;
  };
}

/** Makes the web app stand in for a native session on `folder`, whose dialogs always pick `file`. */
export async function asWebApp(page, url, folder) {
  await fillStore(page.context(), url, filesIn(folder));
  await page.addInitScript(answerPersist, true);
  const file = join(folder, "file");
  page.on("filechooser", (chooser) => chooser.setFiles(file));
  page.on("download", async (download) => {
    await download.saveAs(`${file}.part`);
    renameSync(`${file}.part`, file);
  });
  return speakTo((command, args = {}) =>
    page.evaluate(
      async (request) =>
        (await window.webHost).invoke(...JSON.parse(request)).then(
          (ok) => ({ ok }),
          (error) => ({ error }),
        ),
      JSON.stringify([command, args]),
    ),
  );
}
