// A plain static host for the tests and benchmarks. It serves the web app from a sub-folder.

import { once } from "node:events";
import { createServer } from "node:http";
import sirv from "sirv";
import { webApp } from "../lib/web.mjs";

const SUB_FOLDER = "/some/folder";

/**
 * @typedef {import("node:http").ServerResponse} Response
 * @typedef {(path: string, response: Response, serve: () => void) => void} Meddler
 */

export class Site {
  /** What is served. Changing it is a release. */
  folder = webApp;
  /** @type {string[]} The path of every request, within the sub-folder or not. */
  requests = [];
  /** @type {Meddler} Stands between each request and its file. */
  meddle = (_path, _response, serve) => serve();
  url = "";

  #server = createServer((request, response) => {
    const path = request.url ?? "";
    this.requests.push(path);
    if (!path.startsWith(`${SUB_FOLDER}/`)) return response.writeHead(404).end();
    request.url = path.slice(SUB_FOLDER.length);
    const files = sirv(this.folder, { dev: true, etag: true });
    this.meddle(request.url, response, () => files(request, response));
  });

  static async start() {
    const site = new Site();
    await once(site.#server.listen(0, "127.0.0.1"), "listening");
    const { port } = /** @type {import("node:net").AddressInfo} */ (site.#server.address());
    site.url = `http://127.0.0.1:${port}${SUB_FOLDER}/`;
    return site;
  }

  /** From now on there is no network, as far as the app can tell. */
  stop() {
    this.#server.close();
    this.#server.closeAllConnections();
  }
}
