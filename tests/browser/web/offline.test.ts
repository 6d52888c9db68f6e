/** Installing, running with no network, and updates. */

import { createHash } from "node:crypto";
import {
  cpSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { isLongRun } from "../../sweep.mjs";
import { newProfile, startSite, visit } from "../support/visit";
import { cutOffStore } from "../support/web";

const digest = (text) => createHash("sha256").update(text).digest("base64");

/** A copy of the app in which every asset has a new name, and the title is "Merels 2". */
function nextVersion(folder) {
  const next = mkdtempSync(join(tmpdir(), "merels-next-"));
  onTestFinished(() => rmSync(next, { recursive: true }));
  cpSync(folder, next, { recursive: true });
  const assets = readdirSync(join(next, "assets"));
  const renamed = (text) => assets.reduce((all, name) => all.replaceAll(name, `v2-${name}`), text);
  let worker = renamed(readFileSync(join(next, "sw.js"), "utf8"));
  for (const name of assets)
    renameSync(join(next, "assets", name), join(next, "assets", `v2-${name}`));
  const scripts = assets.filter((name) => name.endsWith(".js")).map((name) => `assets/v2-${name}`);
  for (const file of ["index.html", ...scripts]) {
    const before = readFileSync(join(next, file), "utf8");
    const after = renamed(before).replace("<title>Merels", "<title>Merels 2");
    writeFileSync(join(next, file), after);
    worker = worker.replace(digest(before), digest(after));
  }
  writeFileSync(join(next, "sw.js"), worker.replace(/"revision":"\w/g, '"revision":"v2'));
  return next;
}

/** Gives the state in which the next version's service worker ends up. */
const lookForUpdate = (page) =>
  page.evaluate(async () => {
    const { installing, waiting } = await (await navigator.serviceWorker.ready).update();
    const worker = installing ?? waiting;
    while (worker.state === "installing") {
      await new Promise((resolve) => worker.addEventListener("statechange", resolve));
    }
    return worker.state;
  });

test("it can be installed, and asks for nothing outside its folder", async () => {
  const site = await startSite();
  const profile = await newProfile();
  const addresses = [];
  profile.on("request", (request) => addresses.push(request.url()));
  const player = await visit(profile, site.url);
  await player.isOfflineReady();
  const devtools = await profile.newCDPSession(player.page);
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  // A test's profile is a private one.
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
  const { errors, data } = await devtools.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  for (const { src } of JSON.parse(data).icons) {
    expect((await fetch(new URL(src, site.url))).status).toBe(200);
  }
  expect(addresses.filter((address) => !address.startsWith(site.url))).toEqual([]);
  expect(site.requests.filter((path) => path.endsWith(".bin"))).toHaveLength(2);
});

test("its content security policy keeps it from another site, and from scripts in the page", async () => {
  const [site, other] = [await startSite(), await startSite()];
  const { page } = await visit(await newProfile(), site.url);
  const refused = await page.evaluate(async (address) => {
    const script = document.createElement("script");
    script.textContent = "window.hasRun = true";
    document.body.append(script);
    const fetched = await fetch(address, { mode: "no-cors" }).then(Boolean, () => false);
    return [!window.hasRun, !fetched];
  }, other.url);
  expect([refused, other.requests]).toEqual([[true, true], []]);
});

test("after one visit it runs with no network: Master, hints, sheets and another language", async () => {
  const site = await startSite();
  const profile = await newProfile();
  const first = await visit(profile, site.url);
  await first.isOfflineReady();
  await first.page.close();
  site.stop();

  const player = await visit(profile, `${site.url}?from=a-friend`);
  await player.newGame("master");
  await player.play("d6");
  await expect.poll(() => player.men("black")).toHaveLength(1);
  await player.press("Hint");
  await expect.poll(player.status).toContain("Try ");
  await player.press("This game", "Settings");
  await player.page.getByLabel("Language").selectOption({ label: "Deutsch" });
  await player.page.getByRole("heading", { name: "Einstellungen" }).waitFor();
});

test.runIf(isLongRun)(
  "an update waits until the app is closed, and then runs whole with no network",
  async () => {
    const site = await startSite();
    const profile = await newProfile();
    const old = await visit(profile, site.url);
    await old.isOfflineReady();
    await old.newGame(null);
    await old.play("d6");
    await old.page.evaluate("window.isSamePage = true");

    site.folder = nextVersion(site.folder);
    expect(await lookForUpdate(old.page)).toBe("installed");
    await old.play("f4");
    // The site no longer has this version's sheets.
    await old.press("This game", "Close");
    expect(await old.page.evaluate("window.isSamePage")).toBe(true);
    const secondTab = await visit(profile, site.url);
    expect(await secondTab.page.title()).toBe("Merels");

    site.stop();
    await secondTab.page.close();
    await old.page.close();
    let player = null;
    await expect
      .poll(async () => {
        await player?.page.close();
        player = await visit(profile, site.url);
        return player.page.title();
      })
      .toBe("Merels 2");
    expect(await player.board()).toEqual([["d6"], ["f4"]]);
    await player.press("Hint", "Allow hints");
    await expect.poll(player.status).toContain("Try ");
    // The old version's data has gone.
    await player.isOfflineReady();
  },
);

const offers = ({ page }) => page.getByRole("button", { name: "Update Merels" }).count();
const runsNextVersion = async (player) => {
  await expect.poll(() => player.page.title().catch(() => "")).toBe("Merels 2");
  await player.ready();
};

test("a tab that is shown again finds an update, and one tap after the game starts it in every tab", async () => {
  const site = await startSite();
  const profile = await newProfile();
  const player = await visit(profile, site.url);
  await player.isOfflineReady();
  await player.newGame(null);
  await player.play("d6", "f4");
  const other = await visit(profile, site.url);
  site.folder = nextVersion(site.folder);
  await player.page.evaluate('document.dispatchEvent(new Event("visibilitychange"))');
  await player.press("Back");
  await expect.poll(() => offers(player)).toBe(1);
  await player.page.locator(".waiting button").first().press("Enter");
  await player.ready();
  expect(await offers(player)).toBe(0);

  // The other tab has a move that the store has not taken.
  await cutOffStore(other.page);
  await other.play("b4");
  await player.run("agree_draw", { revision: (await player.run("view", {})).revision });
  await player.page.evaluate('document.dispatchEvent(new Event("visibilitychange"))');
  site.stop();
  await player.page.getByRole("button", { name: "Update Merels" }).click();
  for (const tab of [player, other]) await runsNextVersion(tab);
  const kept = await other.run("export", { what: "everything" });
  expect([kept.includes("d6 f4 b4"), kept.includes("agreement")]).toEqual([true, true]);
  await other.press("This game", "Settings");
  expect(await offers(other)).toBe(0);
});

test.runIf(isLongRun)(
  "a link that names something unknown offers the update, and is opened again",
  async () => {
    const site = await startSite();
    const player = await visit(await newProfile(), site.url);
    await player.isOfflineReady();
    await player.play("d6");
    await expect.poll(() => player.men("black")).toHaveLength(1);
    site.folder = nextVersion(site.folder);
    await player.page.evaluate('location.hash = "game=k3v9x2m7q1&variant=twenty&moves=d6&n=1"');
    await player.page.getByRole("button", { name: "Update Merels" }).click();
    await runsNextVersion(player);
    await expect.poll(player.status).toContain("this Merels does not know");
    expect([await player.men("white"), await offers(player)]).toEqual([["d6"], 0]);
  },
);

test("an update brings Twelve's data to a player who had it", async () => {
  const site = await startSite();
  const player = await visit(await newProfile(), site.url);
  await player.newGame(null, "twelve");
  await player.isOfflineReady(2);
  site.folder = nextVersion(site.folder);
  expect(await lookForUpdate(player.page)).toBe("installed");
  expect(site.requests.filter((path) => /v2-twelve.*\.bin$/.test(path))).toHaveLength(2);
});

test("an update that is served in part is not taken", async () => {
  const site = await startSite();
  const profile = await newProfile();
  const player = await visit(profile, site.url);
  await player.isOfflineReady();
  const oldPage = readFileSync(join(site.folder, "index.html"));
  site.folder = nextVersion(site.folder);
  writeFileSync(join(site.folder, "index.html"), oldPage);
  expect(await lookForUpdate(player.page)).toBe("redundant");
  await player.page.close();
  site.stop();
  await (await visit(profile, site.url)).play("d6");
});
