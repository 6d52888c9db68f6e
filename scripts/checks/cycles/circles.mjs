// Finds the modules of a crate that import each other in a circle.

import { readCrate } from "./modules.mjs";

/** @typedef {import("./modules.mjs").Module} Module */
/** @typedef {{ module: Module, item?: string }} Target A module itself, or an item in it. */
/** @typedef {{ from: string, to: string, file: string, item: string }} Import */

/**
 * What a name means in a module, once every re-export has been followed.
 * @param {Module} module
 * @param {string} name
 * @param {boolean} isLast A module and a function may share a name, and a path ends in the latter.
 * @param {unknown[]} followed the `use`s on the way here, since globs may go round
 * @returns {Target | undefined}
 */
function lookUp(module, name, isLast, followed) {
  if (name === "self") return { module };
  if (name === "super") return module.parent && { module: module.parent };
  if (name === "crate") return module.parent ? lookUp(module.parent, name, false, []) : { module };
  const child = module.children.get(name);
  if (child && !isLast) return { module: child };
  if (module.defined.has(name)) return { module, item: name };
  const uses = module.uses.filter((use) => !followed.includes(use));
  const named = uses.find((use) => use.name === name);
  if (named) return resolve(module, named.path, isLast, [...followed, named]);
  if (child) return { module: child };
  for (const glob of uses.filter((use) => use.name === "*")) {
    const source = resolve(module, glob.path.slice(0, -1), false, [...followed, glob]);
    const found = source && lookUp(source.module, name, isLast, [...followed, glob]);
    if (found) return found;
  }
}

/**
 * @param {Module} module
 * @param {string[]} path
 * @param {boolean} isWhole
 * @param {unknown[]} followed
 * @returns {Target | undefined} nothing for a local variable, or for what another crate defines
 */
function resolve(module, path, isWhole, followed) {
  for (const [index, name] of path.entries()) {
    const found = lookUp(module, name, isWhole && index === path.length - 1, followed);
    const isMadeByMacro = !found && index > 0 && !module.uses.some((use) => use.name === name);
    if (isMadeByMacro && name !== "*") return { module, item: name };
    if (!found || found.item) return found;
    module = found.module;
  }
  return { module };
}

/**
 * A module counts with all that is inside it, so an import joins the two modules at which its
 * ends part: `a::b` importing from `c::d` is `a` importing `c`.
 * @param {Module} module
 * @returns {Import[]}
 */
function importsWithin(module) {
  const own = module.mentions.flatMap((path) => {
    const target = resolve(module, path, true, []);
    if (!target?.item || target.module.file === module.file) return [];
    const [from, to] = [module.path, target.module.path];
    const parting = from.findIndex((name, index) => name !== to[index]);
    const length = (parting < 0 ? from.length : parting) + 1;
    const named = (/** @type {string[]} */ names) => names.slice(0, length).join("::") || "crate";
    const item = [...to, target.item].join("::");
    return { from: named(from), to: named(to), file: module.file, item };
  });
  return [...own, ...[...module.children.values()].flatMap(importsWithin)];
}

/**
 * The shortest way back to where an import starts.
 * @param {Import} first
 * @param {Import[]} imports
 */
function circleThrough(first, imports) {
  const ways = new Map([[first.to, [first]]]);
  for (const [end, way] of ways) {
    for (const next of imports) {
      if (next.from === end && !ways.has(next.to)) ways.set(next.to, [...way, next]);
    }
  }
  return ways.get(first.from);
}

/**
 * The shortest circles that between them pass through every module that lies on one.
 * @param {string} file the crate's lib.rs or main.rs
 * @returns {Import[][]}
 */
export function circlesIn(file) {
  const all = importsWithin(readCrate(file));
  const imports = [...new Map(all.map((one) => [`${one.from} ${one.to}`, one])).values()];
  const circles = imports.map((one) => circleThrough(one, imports) ?? []);
  const named = new Set();
  return circles
    .sort((one, other) => one.length - other.length)
    .filter((circle) => {
      const isNews = circle.some(({ from }) => !named.has(from));
      for (const { from } of circle) named.add(from);
      return isNews;
    });
}
