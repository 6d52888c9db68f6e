/** Two friends, each with a browser profile of their own. */

import jsQR from "jsqr";
import { expect, inject, test } from "vitest";
import { isLongRun } from "../../sweep.mjs";
import { gameEndingIn } from "../support/core";
import { newProfile, visit } from "../support/visit";

const SAMPLE = "#game=k3v9x2m7q1&variant=nine&moves=d6.f4.b4&n=3";

/** Runs in the page: a share sheet that notes what it is given. */
function lendShareSheet() {
  window.shared = [];
  navigator.share = async (data) => {
    if (window.cancelsSharing) throw new DOMException("", "AbortError");
    shared.push(data.url);
  };
}

async function friend(fragment = "") {
  const profile = await newProfile();
  await profile.addInitScript(lendShareSheet);
  const player = await visit(profile, inject("page") + fragment);
  const { page } = player;
  const sender = page.locator("[data-link]:visible");
  return {
    ...player,
    profile,
    says: (words) => expect.poll(player.status).toContain(words),
    async send() {
      const address = await sender.getAttribute("data-link");
      await sender.press("Enter");
      await sender.waitFor({ state: "detached" });
      expect(await page.evaluate("shared.at(-1)")).toBe(address);
      return address;
    },
    async invite({ variant = "Nine", colour = "White", name = "" } = {}) {
      await player.go("play", "A friend");
      for (const row of await page.locator(".new-game summary").all()) await row.click();
      for (const option of [variant, colour]) {
        await page.getByRole("radio", { name: option, exact: true }).check();
      }
      await page.getByLabel("Your name").fill(name);
      await player.press("Start game");
    },
  };
}

/** Each turn is sent and opened, in a fresh load of the page or in the tab as it is. */
async function playByLink(players, turns) {
  for (const [index, turn] of turns.entries()) {
    const [mover, other] = index % 2 ? [...players].reverse() : players;
    await mover.says("Your turn");
    await mover.play(turn);
    const address = await mover.send();
    if (index % 5 === 0) await other.page.goto("about:blank");
    await other.page.goto(address);
    await expect.poll(other.board).toEqual(await mover.board());
  }
}

test.runIf(isLongRun)("a whole game, and then a rematch that ends in a resignation", async () => {
  const [lions, owls] = [await friend(), await friend()];
  await lions.invite({ name: "Lions" });
  await playByLink([lions, owls], gameEndingIn("blocked"));
  await lions.says("Your friend wins You are blocked");
  await owls.says("You win!");
  await lions.page.locator(".result .thumbnail").waitFor();

  await lions.press("Rematch");
  await owls.page.goto(await lions.send());
  await owls.says("A rematch");
  await playByLink([owls, lions], ["d6", "f4"]);
  await owls.press("This game", "Resign", "Resign");
  await lions.page.goto(await owls.send());
  await lions.says("You win! Your friend resigned.");
  await owls.go("you");
  await expect.poll(() => owls.page.locator(".scores").textContent()).toContain("You 1 : 1 Lions");
});

test("an invitation to Six, and a draw that is declined and then agreed", async () => {
  const [black, white] = [await friend(), await friend()];
  await black.invite({ variant: "Six", colour: "Black" });
  await white.page.goto(await black.send());
  await white.page.getByRole("button", { name: "No flying" }).waitFor();
  await white.press("Draw", "Offer");
  await playByLink([white, black], ["a1"]);
  await black.press("No, thanks");
  await playByLink([black, white], ["e5"]);
  await black.press("This game", "Offer a draw", "Offer");
  await white.page.goto(await black.send());
  await white.says("You are offered a draw");
  await white.press("Accept the draw");
  await black.page.goto(await white.send());
  for (const player of [white, black]) await player.says("Both players agreed");
});

test("a move can be taken back until it has been shared, and then be sent again", async () => {
  const player = await friend(SAMPLE);
  await player.says("Your turn");
  await player.play("a1");
  await player.page.evaluate("cancelsSharing = true");
  await player.press("Send", "Undo");
  await player.page.evaluate("cancelsSharing = false");
  await player.says("Your turn");
  await player.play("d2");
  await player.reload();
  const address = await player.send();
  expect(address).toBe(inject("page") + SAMPLE.replace("&n=3", ".d2&n=4"));
  await player.page.keyboard.press("Control+z");
  await player.says("has been sent cannot be undone");
  await player.press("Resend");
  expect(await player.page.evaluate("shared")).toEqual([address, address]);
});

test("the QR code reads as the link", async () => {
  const player = await friend(SAMPLE);
  await player.says("Your turn");
  await player.play("d2");
  const address = await player.page.locator("[data-link]").getAttribute("data-link");
  await player.press("QR code");
  const code = player.page.locator(".qr-code:has([d])");
  const png = (await code.screenshot({ animations: "disabled" })).toString("base64");
  const { pixels, width, height } = await player.page.evaluate(async (png) => {
    const image = Object.assign(new Image(), { src: `data:image/png;base64,${png}` });
    await image.decode();
    const { width, height } = image;
    const canvas = new OffscreenCanvas(width, height).getContext("2d");
    canvas.drawImage(image, 0, 0);
    return { pixels: [...canvas.getImageData(0, 0, width, height).data], width, height };
  }, png);
  expect(jsQR(new Uint8ClampedArray(pixels), width, height).data).toBe(address);
  await expect.poll(() => player.page.locator("[data-link]").count()).toBe(0);
});

test("a link in a second tab reaches the first, and a reload does not open it again", async () => {
  const first = await friend(SAMPLE);
  await first.says("Your turn");
  await first.play("d2");
  const second = await visit(first.profile, inject("page") + SAMPLE.replace("&n=3", ".d2.g4&n=5"));
  await expect.poll(() => first.men("white")).toContain("g4");
  expect(second.page.url()).toBe(inject("page"));
});

test("a name that looks like markup is shown as text", async () => {
  const name = "<img src=x onerror=alert(1)>";
  const player = await friend(SAMPLE.replace("&moves", `&name=${encodeURIComponent(name)}&moves`));
  await expect.poll(() => player.page.locator(".far h2").textContent()).toBe(name);
  await player.go("play");
  await expect.poll(() => player.page.locator(".waiting b").textContent()).toBe(name);
  expect(await player.page.locator("img").count()).toBe(0);
});

test("a link that was cut short says so, and leaves the board free", async () => {
  const player = await friend(SAMPLE.slice(0, -6));
  await player.says("cut short");
  await player.play("d6");
  expect(await player.run("games_in_play", {})).toHaveLength(1);
});
