// What the operating system must supply. Debian and Ubuntu get it installed; others are told how.

import { existsSync, readFileSync } from "node:fs";
import { attempt, fail, onLinux, outputOf, run, say, which } from "./run.mjs";

/**
 * @typedef {object} Need
 * @property {string} what
 * @property {() => boolean} present
 * @property {string[]} apt Names of one package, by release. The first that apt offers is used.
 * @property {string} dnf
 * @property {string} pacman
 */

/**
 * @param {string} name
 * @param {Pick<Need, "apt" | "dnf" | "pacman">} packages
 * @returns {Need}
 */
function program(name, packages) {
  return { what: name, present: () => which(name) !== undefined, ...packages };
}

/** @param {string} name */
function everywhere(name) {
  return { apt: [name], dnf: name, pacman: name };
}

export const C_COMPILER = program("cc", {
  apt: ["build-essential"],
  dnf: "gcc",
  pacman: "base-devel",
});

/** @type {Need[]} */
export const TO_BUILD = [
  program("pkg-config", { apt: ["pkg-config"], dnf: "pkgconf-pkg-config", pacman: "pkgconf" }),
  {
    what: "WebKitGTK 4.1 with its headers",
    present: () => outputOf("pkg-config", ["--exists", "webkit2gtk-4.1", "dbus-1"]) !== undefined,
    apt: ["libwebkit2gtk-4.1-dev"],
    dnf: "webkit2gtk4.1-devel dbus-devel",
    pacman: "webkit2gtk-4.1 gst-plugins-good",
  },
];

/** @type {Need[]} */
export const TO_DRIVE_THE_WINDOW = [
  program("WebKitWebDriver", {
    apt: ["webkit2gtk-driver", "webkitgtk-webdriver"],
    dnf: "/usr/bin/WebKitWebDriver",
    pacman: "webkitgtk-6.0",
  }),
  program("Xvfb", { apt: ["xvfb"], dnf: "xorg-x11-server-Xvfb", pacman: "xorg-server-xvfb" }),
  program("dbus-daemon", { apt: ["dbus-daemon", "dbus"], dnf: "dbus-daemon", pacman: "dbus" }),
  program("openbox", everywhere("openbox")),
  program("xdotool", everywhere("xdotool")),
];

/** @type {Need[]} */
export const TO_CHECK_THE_PACKAGE = [
  program("appstreamcli", everywhere("appstream")),
  program("desktop-file-validate", everywhere("desktop-file-utils")),
];

export function findChromium() {
  const names = ["chromium", "chromium-browser", "google-chrome", "chrome"];
  return process.env.CHROMIUM ?? names.map(which).find(Boolean);
}

/** @type {Need} */
export const CHROMIUM = {
  what: "chromium",
  present: () => findChromium() !== undefined,
  // Ubuntu's package has another name, and installs a snap.
  apt: ["chromium", "chromium-browser"],
  dnf: "chromium",
  pacman: "chromium",
};

/** Chromium without its own interface, which opens a page in a third of the time. Any will do. */
export function findLightChromium() {
  return process.env.CHROMIUM ?? which("chromium-headless-shell") ?? findChromium();
}

/** @type {Need} */
export const LIGHT_CHROMIUM = {
  ...CHROMIUM,
  present: () => findLightChromium() !== undefined,
  apt: ["chromium-headless-shell", ...CHROMIUM.apt],
};

/** @type {Need} */
export const A_PHONES_FONT = {
  what: "the Roboto font",
  present: () => Boolean(outputOf("fc-list", ["Roboto"])),
  apt: ["fonts-roboto-unhinted"],
  dnf: "google-roboto-fonts",
  pacman: "ttf-roboto",
};

export function findFirefox() {
  return process.env.FIREFOX ?? ["firefox-esr", "firefox"].map(which).find(Boolean);
}

/** @type {Need} */
export const FIREFOX = {
  what: "firefox",
  present: () => findFirefox() !== undefined,
  apt: ["firefox-esr", "firefox"],
  dnf: "firefox",
  pacman: "firefox",
};

export function isDebianLike() {
  const release = existsSync("/etc/os-release") ? readFileSync("/etc/os-release", "utf8") : "";
  return /^ID(_LIKE)?=.*\b(debian|ubuntu)\b/m.test(release) && which("apt-get") !== undefined;
}

/** @param {Need[]} needs */
function names(needs) {
  return needs.map((need) => need.what).join(", ");
}

/** @param {Need} need */
function aptName(need) {
  const offered = (/** @type {string} */ name) =>
    /Candidate: (?!\(none\))/.test(
      outputOf("env", ["LC_ALL=C", "apt-cache", "policy", name]) ?? "",
    );
  return need.apt.find(offered) ?? fail(`apt offers no package named ${need.apt.join(" or ")}.`);
}

/** @param {Need[]} missing */
function installWithApt(missing) {
  const asRoot = process.getuid?.() === 0;
  const byHand = `apt-get install ${missing.map((need) => need.apt[0]).join(" ")}`;
  if (!asRoot && !which("sudo")) fail(`Missing: ${names(missing)}.\nAs root, run: ${byHand}`);
  say(`Missing: ${names(missing)}. Installing with${asRoot ? "" : " sudo"} ${byHand}`);

  const aptGet = ["DEBIAN_FRONTEND=noninteractive", "apt-get", "-o", "DPkg::Lock::Timeout=120"];
  // Nobody is there to type a password in CI.
  const sudo = process.env.CI ? ["-n", "env"] : ["env"];
  const [launcher, prefix] = asRoot ? ["env", aptGet] : ["sudo", [...sudo, ...aptGet]];
  // One broken source fails the update, though the others may well have what is needed.
  attempt(launcher, [...prefix, "update", "-q"]);
  const packages = missing.map(aptName);
  run(launcher, [...prefix, "install", "-qy", "--no-install-recommends", ...packages]);
}

/**
 * Makes sure that a Linux machine has what is needed, or ends the script saying how to get it.
 * @param {Need[]} needs
 */
export function provide(needs) {
  const stillMissing = () => (onLinux ? needs.filter((need) => !need.present()) : []);
  let missing = stillMissing();
  if (missing.length > 0 && isDebianLike()) {
    installWithApt(missing);
    missing = stillMissing();
    if (missing.length > 0) fail(`Installed, but still not found: ${names(missing)}.`);
  }
  if (missing.length > 0) {
    fail(
      `Missing: ${names(missing)}. Install with your system's package manager, for instance\n` +
        `  Fedora: sudo dnf install ${missing.map((need) => need.dnf).join(" ")}\n` +
        `  Arch:   sudo pacman -S --needed ${missing.map((need) => need.pacman).join(" ")}`,
    );
  }
}

/** @type {Need[]} */
export const TO_EMULATE_ARM = [
  C_COMPILER,
  program("qemu-aarch64", everywhere("qemu-user")),
  program("aarch64-linux-gnu-gcc", {
    apt: ["gcc-aarch64-linux-gnu"],
    dnf: "gcc-aarch64-linux-gnu",
    pacman: "aarch64-linux-gnu-gcc",
  }),
  {
    // Debian's compiler only recommends it.
    what: "the C library for Arm, in /usr/aarch64-linux-gnu",
    present: () => existsSync("/usr/aarch64-linux-gnu/lib/libc.so"),
    apt: ["libc6-dev-arm64-cross"],
    dnf: "'sysroot-aarch64-*-glibc'",
    pacman: "aarch64-linux-gnu-glibc",
  },
];
