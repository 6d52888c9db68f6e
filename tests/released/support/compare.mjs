// Compares an answer with the recorded one: all that was released must be there, with its value.

/** In a recording, these stand for what differs from run to run, alone or within a string. */
export const ANY_TEXT = "<text>";
export const ANY_NUMBER = "<number>";
/** At the end of a recorded list, this lets other items come before, between and after. */
export const MORE = "<more>";

/** The keys of these objects are data, so one more is a different answer and not a new field. */
const MAPS = ["men", "moves", "byVariant", "bySide", "byDecidingPhase"];
/** These are a build's own bookkeeping, and no part of what the player stored. */
const BOOKKEEPING = ["merelsData", "credited"];

/**
 * @param {unknown} value
 * @returns {value is Record<string, unknown>}
 */
const isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);

/**
 * @param {unknown} recorded
 * @param {unknown} actual
 */
function isSameValue(recorded, actual) {
  if (recorded === ANY_NUMBER) return typeof actual === "number";
  if (typeof recorded !== "string" || typeof actual !== "string") return recorded === actual;
  const pattern = recorded
    .replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")
    .replaceAll(ANY_TEXT, ".+")
    .replaceAll(ANY_NUMBER, "[-+]?\\d+(\\.\\d+)?");
  return new RegExp(`^${pattern}$`).test(actual);
}

/**
 * @param {unknown[]} recorded
 * @param {unknown[]} actual
 * @param {string} path
 */
function missingItems(recorded, actual, path) {
  let next = 0;
  return recorded.flatMap((item) => {
    const found = actual.findIndex((one, at) => at >= next && differences(item, one).length === 0);
    if (found < 0) return `${path}: ${JSON.stringify(item)} is missing, or out of order`;
    next = found + 1;
    return [];
  });
}

/** @type {Record<string, string[]>} */
const QUIET_WORDS = { fifty: [], hundred: ["quiet-100"], unlimited: ["quiet-none"] };

/**
 * The first two releases had two switches where rules now have a list of house rules.
 * @param {Record<string, unknown>} rules
 */
function asHouseRules({ variant, flying, quietLimit }) {
  const flight = flying === (variant !== "six") ? [] : [flying ? "flying" : "no-flying"];
  return { variant, house: [...flight, ...(QUIET_WORDS[String(quietLimit)] ?? [quietLimit])] };
}

/**
 * @param {unknown} recorded
 * @param {unknown} actual
 * @returns {string[]} a line for each difference
 */
export function differences(recorded, actual, path = "answer") {
  if (Array.isArray(recorded) && Array.isArray(actual)) {
    if (recorded.at(-1) === MORE) return missingItems(recorded.slice(0, -1), actual, path);
    if (recorded.length === actual.length) {
      return recorded.flatMap((item, at) => differences(item, actual[at], `${path}[${at}]`));
    }
  } else if (isObject(recorded) && "variant" in recorded && "quietLimit" in recorded) {
    return differences(asHouseRules(recorded), actual, path);
  } else if (isObject(recorded) && isObject(actual)) {
    const isMap = MAPS.some((name) => path.endsWith(`.${name}`));
    const keys = Object.keys(isMap ? { ...recorded, ...actual } : recorded).filter(
      (key) => !BOOKKEEPING.includes(key),
    );
    return keys.flatMap((key) => differences(recorded[key], actual[key], `${path}.${key}`));
  } else if (isSameValue(recorded, actual)) {
    return [];
  }
  return [`${path}: was ${JSON.stringify(recorded)}, is ${JSON.stringify(actual)}`];
}
