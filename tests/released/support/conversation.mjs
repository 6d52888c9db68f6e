// Commands to the bridge whose answers go into a transcript.

import { basename } from "node:path";
import { withBridge } from "./bridge.mjs";
import { ANY_NUMBER, ANY_TEXT } from "./compare.mjs";

/** @typedef {import("./client.mjs").Client} Client */
/** @typedef {import("./transcript.mjs").Mask} Mask */
/** @typedef {import("./transcript.mjs").Transcript} Transcript */

/**
 * @param {string} key
 * @param {any} value
 */
function withoutChance(key, value) {
  if (key === "endedAt") return ANY_NUMBER;
  if (typeof value !== "string") return value;
  if (key === "id") return ANY_TEXT;
  if (key === "path") return `${ANY_TEXT}${basename(value)}`;
  return value.replace(/\[Date "\d{4}\.\d\d\.\d\d"\]/, `[Date "${ANY_TEXT}"]`);
}

export class Conversation {
  #recordedBoards = new Set();

  /**
   * @param {Transcript} transcript
   * @param {Client} client for the steps between, whose answers are not kept
   */
  constructor(transcript, client) {
    this.transcript = transcript;
    this.client = client;
  }

  /**
   * @param {Transcript} transcript
   * @param {string} folder
   * @param {(conversation: Conversation) => Promise<void>} work
   */
  static hold(transcript, folder, work) {
    return withBridge(folder, (client) => work(new Conversation(transcript, client)));
  }

  /** @param {import("./client.mjs").Answer} answer */
  #masked(answer) {
    const masked = JSON.parse(JSON.stringify(answer, withoutChance));
    const { game, exercise } = masked.ok?.view ?? masked.ok ?? {};
    // The first release gave an exercise a made-up level. That is no promise: it has none.
    if (exercise) delete game?.setup?.level;
    // A board's drawing is most of a view, so each is recorded once.
    const board = JSON.stringify(game?.board);
    if (this.#recordedBoards.has(board)) delete game?.board;
    this.#recordedBoards.add(board);
    return masked;
  }

  /**
   * @param {string} command
   * @param {object} [args]
   * @param {Mask} [mask] for more than the ids, times and paths, which are always masked
   */
  async ask(command, args = {}, mask = (whole) => whole) {
    const answer = await this.client.ask(command, args);
    const step = `${command} ${JSON.stringify(args, withoutChance).replaceAll('"', "'")}`;
    this.transcript.note(step, answer, (whole) => this.#masked(/** @type {any} */ (mask(whole))));
    return answer.ok;
  }

  /**
   * Like `ask`, for a command that names the latest revision.
   * @param {string} command
   * @param {object} [args]
   * @param {Mask} [mask]
   */
  async change(command, args = {}, mask = undefined) {
    const { revision } = await this.client.run("view");
    return this.ask(command, { revision, ...args }, mask);
  }

  /**
   * @param {string} kind
   * @param {object} [fields]
   * @param {Mask} [mask]
   */
  desk(kind, fields = {}, mask = undefined) {
    return this.ask("desk", { action: { kind, ...fields } }, mask);
  }
}
