/** The browser's store: when it is written, and when it is full, refused, or shared. */

import { randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, inject, test } from "vitest";
import { isLongRun } from "../../sweep.mjs";
import { LOST_GAME } from "../support/core";
import { holdBack, newProfile, startSite, visit } from "../support/visit";
import { coreWorkerOf, cutOffStore, fillStore, storedFiles } from "../support/web";

const NOT_ANSWERING = "The browser's storage is not answering";
const url = inject("page");

async function twoPeople(profile, address = url) {
  const player = await visit(profile, address);
  await player.newGame(null);
  return player;
}

/** Runs in the page. It keeps the store to itself until `window.holdsStore` is false. */
function holdStore() {
  window.holdsStore = true;
  return new Promise((resolve) => {
    indexedDB.open("merels").onsuccess = ({ target }) => {
      const store = target.result.transaction("files", "readwrite").objectStore("files");
      const keepBusy = () => {
        resolve();
        if (window.holdsStore) store.count().onsuccess = keepBusy;
      };
      store.count().onsuccess = keepBusy;
    };
  });
}

test("a move does not show while it cannot be stored, but a store that stalls does not stop the game", async () => {
  const player = await twoPeople(await newProfile());
  await player.page.evaluate(holdStore);
  await player.tap("d6");
  await player.press("This game", "Close");
  expect(await player.men("white")).toEqual([]);
  await player.page.evaluate("holdsStore = false");
  await expect.poll(() => player.men("white")).toEqual(["d6"]);
  expect((await storedFiles(player.page))["state.json"]).toContain('"turns":"d6"');

  // The worker's patience now runs out at once.
  const core = await coreWorkerOf(player.page);
  await player.page.evaluate(holdStore);
  await core.evaluate(() => {
    const wait = setTimeout;
    self.setTimeout = (run) => wait(run, 50);
    self.bePatient = () => Object.assign(self, { setTimeout: wait });
  });
  await player.play("f4", "b4");
  await expect.poll(player.banner).toEqual([NOT_ANSWERING]);
  await core.evaluate("void bePatient()");
  await player.page.evaluate("holdsStore = false");
  await expect.poll(() => player.run("view", {}).then(player.banner)).toEqual([]);
  expect((await storedFiles(player.page))["state.json"]).toContain('"turns":"d6 f4 b4"');
  expect(await player.page.evaluate("localStorage.length")).toBe(0);
});

/** A site of its own, whose store holds `bytes` until `makeRoom` is called. */
async function withQuota(bytes) {
  const site = await startSite();
  const profile = await newProfile();
  const devtools = await profile.newCDPSession(await profile.newPage());
  const { origin } = new URL(site.url);
  await devtools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: bytes });
  return {
    site,
    profile,
    makeRoom: () => devtools.send("Storage.overrideQuotaForOrigin", { origin }),
  };
}

const pastGames = async ({ run }) => JSON.parse(await run("export", { what: "everything" })).games;

test("a full store gives a warning, play goes on, and all is saved once there is room", async () => {
  const { site, profile, makeRoom } = await withQuota(1);
  const player = await visit(profile, site.url);
  await player.play("d6");
  await expect.poll(player.banner).toEqual(["Not saving: the browser's storage is full"]);
  await expect.poll(() => player.men("black")).toHaveLength(1);
  await player.press("Hint");
  await expect.poll(player.status).toContain("Try ");

  await makeRoom();
  await player.press("Undo");
  await player.press("Redo");
  await expect.poll(player.banner).toEqual([]);
  await expect.poll(() => player.men("black")).toHaveLength(1);
  const before = await player.board();
  await player.reload();
  expect(await player.board()).toEqual(before);
});

test("what a tab could not save is kept, even if another tab saves first", async () => {
  const { site, profile, makeRoom } = await withQuota(1);
  const player = await visit(profile, site.url);
  await player.go("play", "Two players");
  await player.press("Start game");
  await expect.poll(player.status).toContain("White's turn");
  await player.play("d6");
  await player.press("This game", "Resign", "Resign", "Rematch");
  await expect.poll(() => player.men("white")).toEqual([]);
  await player.play("a1", "g7");

  await makeRoom();
  const other = await visit(profile, site.url);
  await other.run("dismiss_welcome", {});
  await expect.poll(other.board).toEqual([["a1"], ["g7"]]);
  await player.reload();
  expect(await player.board()).toEqual([["a1"], ["g7"]]);
  expect(await pastGames(player)).toMatchObject([{ turns: "d6" }]);
});

test("a restore that does not fit is refused, changes nothing, and holds up no later save", async () => {
  const { site, profile } = await withQuota(150_000);
  // The app's own files would fill the store first.
  holdBack(site, /\.bin$|sw\.js$/);
  const player = await twoPeople(profile, site.url);
  await player.play("d6");
  await player.press("This game", "Resign", "Resign", "Rematch");
  await expect.poll(() => player.men("white")).toEqual([]);
  await player.play("a1");
  const data = JSON.parse(await player.run("export", { what: "everything" }));
  const games = Array.from({ length: 20_000 }, () => ({ ...data.games[0], id: randomUUID() }));
  const buffer = Buffer.from(JSON.stringify({ ...data, games }));
  player.page.on("filechooser", (chooser) =>
    chooser.setFiles({ name: "merels-data.json", mimeType: "application/json", buffer }),
  );
  await player.press("This game", "Settings", "Restore…");
  await player.page.getByText("Nothing was changed, because Merels cannot save").waitFor();
  await player.backToGame();
  await player.play("g7");
  expect([await player.banner(), (await pastGames(player)).length]).toEqual([[], 1]);
  await player.reload();
  expect(await player.board()).toEqual([["a1"], ["g7"]]);
});

test("a move is stored though the connection to the store was lost", async () => {
  const player = await twoPeople(await newProfile());
  const core = await coreWorkerOf(player.page);
  await core.evaluate(() => {
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = () => {
      IDBDatabase.prototype.transaction = transaction;
      throw new DOMException("The connection was lost", "UnknownError");
    };
  });
  await player.play("d6");
  expect(await player.banner()).toEqual([]);

  await cutOffStore(player.page);
  await player.play("f4");
  await player.press(NOT_ANSWERING);
  const reloaded = player.page.waitForEvent("load");
  await player.page.getByRole("button", { name: "Reload" }).click();
  await reloaded.then(player.ready);
  expect([await player.board(), await player.banner()]).toEqual([[["d6"], ["f4"]], []]);
});

test.runIf(isLongRun)(
  "a game that ended in a tab that was cut off is kept, though another tab saved since",
  async () => {
    const profile = await newProfile();
    const cutOff = await twoPeople(profile);
    const other = await visit(profile, url);
    await cutOffStore(cutOff.page);
    await cutOff.play("d6", "f4");
    await cutOff.press("This game", "Resign", "Resign");
    await expect.poll(cutOff.status).toContain("wins");
    await expect(cutOff.run("export", { what: "everything" })).rejects.toThrow();
    await cutOff.page.close();
    await other.newGame("easy");
    expect(await pastGames(other)).toMatchObject([{ turns: "d6 f4" }]);
    expect(await other.page.evaluate("localStorage.length")).toBe(0);
  },
);

test.runIf(isLongRun)(
  "a move that is nowhere but in the tab is said to be so, and no reload is offered",
  async () => {
    const player = await twoPeople(await newProfile());
    await cutOffStore(player.page);
    await player.page.evaluate(() => {
      Storage.prototype.setItem = () => {
        throw new DOMException("No room", "QuotaExceededError");
      };
    });
    await player.play("d6");
    await player.press("Not saving: the browser's storage is not answering");
    await player.page.getByText("only in this tab").waitFor();
    expect(await player.page.getByRole("button", { name: "Reload" }).count()).toBe(0);
  },
);

/** Runs in each worker before its script. It notes each key of the past games that is read. */
function noteReading() {
  self.read = [];
  for (const method of ["get", "getAll", "getAllKeys", "openCursor", "openKeyCursor"]) {
    const ask = IDBObjectStore.prototype[method];
    IDBObjectStore.prototype[method] = function (...query) {
      const request = ask.apply(this, query);
      request.addEventListener("success", () => {
        const found = JSON.stringify([query[0], request.result]);
        if (found.includes('"games-')) self.read.push(method === "get" ? query[0] : method);
      });
      return request;
    };
  }
}

test("no tap waits for the past games: a launch reads none, and an ending only the newest", async () => {
  const site = await startSite();
  site.meddle = (path, response, serve) => {
    if (!path.includes("merels.worker")) return serve();
    response.setHeader("content-type", "text/javascript");
    response.end(`(${noteReading})();${readFileSync(join(site.folder, path))}`);
  };
  const profile = await newProfile();
  const rules = { variant: "nine", flying: true, quietLimit: "fifty" };
  const outcome = { winner: "black", reason: "blocked" };
  const game = { rules, level: "hard", player: "white", turns: LOST_GAME.join(" "), outcome };
  const volume = (number) => [
    `games-000${number}.json`,
    JSON.stringify({
      version: 1,
      games: [..."abc"].map((id) => ({
        ...game,
        id: id + number,
        endedAt: number,
        usedUndo: false,
      })),
    }),
  ];
  await fillStore(profile, site.url, Object.fromEntries([1, 2, 3].map(volume)));
  const other = await visit(profile, site.url);
  await other.play("d6");
  await expect.poll(() => other.men("black")).toHaveLength(1);

  const player = await visit(profile, site.url);
  const read = async () => (await coreWorkerOf(player.page)).evaluate("read");
  await other.run("set_settings", { settings: { sound: false } });
  await other.page.close();
  await player.run("view", {});
  expect(await read()).toEqual([]);
  await player.press("This game", "Resign", "Resign");
  await expect.poll(player.status).toMatch(/rating/i);
  expect(await read()).toEqual(["getAllKeys", "games-0003.json"]);
  expect((await player.run("ratings", {})).map(({ games }) => games)).toContain(10);
  await player.reload();
  await expect.poll(player.status).toMatch(/rating/i);
  expect(await read()).toEqual([]);
});

test("a refused store gives a warning with its cause, and play and export go on", async () => {
  const profile = await newProfile();
  const earlier = await visit(profile, url);
  // No release can open a store of a later layout.
  await earlier.page.evaluate(
    () =>
      new Promise((resolve) => indexedDB.open("merels", 99).addEventListener("success", resolve)),
  );
  await earlier.page.close();
  const player = await visit(profile, url);
  expect(await player.banner()).toEqual(["Not saving: the browser refuses"]);
  await player.play("d6");
  await expect.poll(() => player.men("black")).toHaveLength(1);
  await player.press("Not saving: the browser refuses");
  expect(await player.page.locator("code").textContent()).toContain("VersionError");
  expect(await player.run("export", { what: "everything" })).toContain("d6 ");
});

test("two tabs play one game, and each shows the other's moves and settings", async () => {
  const profile = await newProfile();
  const one = await twoPeople(profile);
  const other = await visit(profile, url);
  await one.play("d6");
  await expect.poll(() => other.men("white")).toEqual(["d6"]);
  await other.play("f4");
  await expect.poll(() => one.board()).toEqual([["d6"], ["f4"]]);
  await one.press("This game", "Settings");
  await one.page.getByRole("radio", { name: "Dark", exact: true }).check();
  await other.page.locator("html[data-theme=dark]").waitFor();
});

test("tabs that hear nothing of each other still overwrite nothing", async () => {
  const profile = await newProfile();
  await profile.addInitScript("BroadcastChannel.prototype.postMessage = () => {}");
  const one = await twoPeople(profile);
  const other = await visit(profile, url);
  await one.play("d6", "f4");
  await other.tap("a1");
  await expect.poll(() => other.board()).toEqual([["d6"], ["f4"]]);

  // Each tab now ends ten games, as fast as it can and at the same time as the other.
  const endGames = async ({ run }, first) => {
    const { setup } = (await run("view", {})).game;
    for (let ended = 0; ended < 10; ) {
      try {
        const { revision } = await run("new_game", { setup, keep: false });
        const moved = await run("apply_move", { revision, to: first });
        await run("resign", { revision: moved.revision });
        ended++;
      } catch {
        // The other tab got in between, and this one was told that it was behind.
      }
    }
  };
  await Promise.all([endGames(one, "a1"), endGames(other, "g7")]);
  await one.reload();
  const games = await pastGames(one);
  const resigned = (first) => games.filter(({ turns, outcome }) => turns === first && outcome);
  expect([resigned("a1").length, resigned("g7").length]).toEqual([10, 10]);
});

test("two tabs add to one notebook, and neither saves over the other", async () => {
  const profile = await newProfile();
  const keep = async ({ run }, text) => {
    await run("study_board", { action: { kind: "open-text", text } });
    await run("keep_all_games", {});
  };
  const [first, second] = [await visit(profile, url), await visit(profile, url)];
  await keep(first, "1. d6 {One}");
  await keep(second, "1. f4 {Two}");
  await keep(first, "1. b4 {Three}");
  await second.reload();
  const kept = await second.run("export", { what: "notebook" });
  expect(kept.match(/{\w+}/g)).toEqual(["{One}", "{Two}", "{Three}"]);
});
