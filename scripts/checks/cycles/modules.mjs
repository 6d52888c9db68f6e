// Reads a crate's source into its modules, with the names that each defines, imports and mentions.

import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";

/**
 * @typedef {object} Module
 * @property {string[]} path From the crate's root. One written inline has the path of its file.
 * @property {string} file
 * @property {Module} [parent]
 * @property {Map<string, Module>} children
 * @property {Set<string>} defined
 * @property {{ name: string, path: string[] }[]} uses A glob is named `*`.
 * @property {string[][]} mentions The paths in its code, and in each `use` that is no re-export.
 */

const UNSPOKEN = [
  /\/\/.*/,
  /\/\*[\s\S]*?\*\//,
  /[bc]?r(#*)"[\s\S]*?"\1/,
  /"(?:\\[\s\S]|[^"\\])*"/,
  /'(?:\\.[^']*|[^'\\])'/u,
];
const TOKEN = new RegExp(
  `${UNSPOKEN.map(({ source }) => source).join("|")}|(?<token>(?:r#|')?\\w+|::|\\.\\.|\\S)`,
  "gu",
);
const DEFINERS = ["const", "enum", "fn", "static", "struct", "trait", "type", "union"];
const ONLY_IN_TESTS = /^#!?\[cfg\((test\)|all\(test,)/;

/** @param {string} [token] */
const isName = (token = "") => /^[A-Za-z_]/.test(token);
/** @param {string} [token] */
const nesting = (token = " ") => Number("([{".includes(token)) - Number(")]}".includes(token));

/**
 * The words and signs of a file, without its comments, strings and characters.
 * @param {string} file
 */
function tokensOf(file) {
  const matches = [...readFileSync(file, "utf8").matchAll(TOKEN)];
  return matches.flatMap(({ groups }) => groups?.token?.replace("r#", "") ?? []);
}

/**
 * The index after the bracket that closes the one at `at`.
 * @param {string[]} tokens
 * @param {number} at
 */
function afterGroup(tokens, at) {
  let depth = 0;
  do depth += nesting(tokens[at++]);
  while (depth > 0 && at < tokens.length);
  return at;
}

/**
 * The index after the item, statement or field that starts at `at`.
 * @param {string[]} tokens
 * @param {number} at
 */
function afterItem(tokens, at) {
  let isField = true;
  while (at < tokens.length && nesting(tokens[at]) >= 0) {
    const token = tokens[at] ?? "";
    if (token === "impl" || DEFINERS.includes(token)) isField = false;
    at = afterGroup(tokens, at);
    if (token === "{" || token === ";" || (token === "," && isField)) break;
  }
  return at;
}

/**
 * Spreads `a::{b, c as d}` into a path for each name.
 * @param {string[]} tokens
 */
function spread(tokens) {
  /** @type {Module["uses"]} */
  const uses = [];
  /** @type {string[][]} */
  const prefixes = [];
  /** @type {string[]} */
  let path = [];
  tokens.forEach((token, at) => {
    if (token === "{") prefixes.push(path);
    else if (token === "}") prefixes.pop();
    else if (token === ",") path = prefixes.at(-1) ?? [];
    else if (token !== "::" && token !== "as") {
      const adds = tokens[at - 1] !== "as" && (token !== "self" || path.length === 0);
      if (adds) path = [...path, token];
      const name = tokens[at - 1] === "as" ? token : (path.at(-1) ?? "");
      if (tokens[at + 1] !== "::" && tokens[at + 1] !== "as") uses.push({ name, path });
    }
  });
  return uses;
}

/**
 * @param {string[]} tokens
 * @param {string} folder where the files of its children are
 * @param {Pick<Module, "path" | "file" | "parent">} place
 * @returns {Module}
 */
function readModule(tokens, folder, place) {
  /** @type {Module} */
  const module = { ...place, children: new Map(), defined: new Set(), uses: [], mentions: [] };
  let depth = 0;
  for (let at = 0; at < tokens.length; ) {
    const [before, token = "", next = ""] = [tokens[at - 1], tokens[at], tokens[at + 1]];
    let end = at + 1;
    if (token === "#" && ONLY_IN_TESTS.test(tokens.slice(at, at + 9).join(""))) {
      end = next === "!" ? tokens.length : afterItem(tokens, afterGroup(tokens, at + 1));
    } else if (token === "mod" && isName(next)) {
      end = afterItem(tokens, at);
      const body = tokens[at + 2] === "{" ? tokens.slice(at + 3, end - 1) : undefined;
      module.children.set(next, readChild(module, next, join(folder, next), body));
    } else if (token === "use" && next !== "<") {
      end = tokens.indexOf(";", at) + 1 || tokens.length;
      const uses = spread(tokens.slice(at + 1, end - 1));
      module.uses.push(...uses);
      const reExports = before === "pub" || before === ")";
      if (!reExports) module.mentions.push(...uses.map(({ path }) => path));
    } else if (isName(token) && DEFINERS.includes(before ?? "") && !DEFINERS.includes(token)) {
      if (depth === 0) module.defined.add(token);
    } else if (isName(token) && before !== "." && before !== "::" && next !== ":") {
      while (tokens[end] === "::" && isName(tokens[end + 1])) end += 2;
      module.mentions.push(tokens.slice(at, end).filter(isName));
    } else {
      depth += nesting(token);
    }
    at = end;
  }
  return module;
}

/**
 * @param {Module} parent
 * @param {string} name
 * @param {string} folder
 * @param {string[]} [body] if it is written inline
 */
function readChild(parent, name, folder, body) {
  if (body) return readModule(body, folder, { path: parent.path, file: parent.file, parent });
  const file = [`${folder}.rs`, join(folder, "mod.rs")].find(existsSync);
  if (!file) throw new Error(`${parent.file} declares mod ${name}, but ${folder}.rs is missing.`);
  return readModule(tokensOf(file), folder, { path: [...parent.path, name], file, parent });
}

/**
 * Code under `#[cfg(test)]` is left out.
 * @param {string} file the crate's lib.rs or main.rs
 */
export function readCrate(file) {
  return readModule(tokensOf(file), dirname(file), { path: [], file });
}
