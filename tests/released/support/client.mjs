// Plays and studies through the core's commands, whichever host answers them.

/** @typedef {{ ok?: any, error?: any }} Answer */

/**
 * The arguments of `new_game` and `play_on`.
 * @param {{ variant?: string, flying?: boolean, quietLimit?: string, level?: string | null,
 *   colour?: string }} [choices]
 * @param {object} [more] for the setup
 */
export function setUp(
  { variant = "nine", level = null, colour = "white", ...houseRules } = {},
  more = {},
) {
  const rules = { variant, flying: variant !== "six", quietLimit: "fifty", ...houseRules };
  return { setup: { rules, level, colour, ...more }, names: null, keep: false };
}

/** @param {string} turn such as `a4-a7xd2` */
function partsOf(turn) {
  const [move = "", removed] = turn.split("x");
  const [to, from = null] = move.split("-").reverse();
  return { from, to, removed };
}

export class Client {
  #send;

  /** @param {(command: string, args: object) => Promise<Answer>} send */
  constructor(send) {
    this.#send = send;
  }

  /** @param {string} command */
  ask(command, args = {}) {
    return this.#send(command, args);
  }

  /**
   * Like `ask`, for a command that must be obeyed.
   * @param {string} command
   */
  async run(command, args = {}) {
    const { ok, error } = await this.ask(command, args);
    if (error) throw new Error(`${command} ${JSON.stringify(args)}: ${JSON.stringify(error)}`);
    return ok;
  }

  /**
   * Like `run`, for a command that names the latest revision.
   * @param {string} command
   */
  async change(command, args = {}) {
    return this.run(command, { revision: (await this.run("view")).revision, ...args });
  }

  /** @param {string} turns with spaces between */
  async play(turns) {
    for (const { from, to, removed } of turns.split(" ").map(partsOf)) {
      await this.change("apply_move", { from, to });
      if (removed) await this.change("remove_man", { point: removed });
    }
  }

  /** @param {string} kind */
  study(kind, fields = {}) {
    return this.run("study_board", { action: { kind, ...fields } });
  }

  /** @param {string} turn */
  async playOnStudyBoard(turn) {
    const { from, to, removed } = partsOf(turn);
    const moved = await this.study("move", { from, to });
    return removed ? this.study("remove", { point: removed }) : moved;
  }

  /** Reviews the game on the study board to its end. */
  async review() {
    let review = await this.run("review");
    while (!review.complete) review = await this.run("review");
    return review;
  }
}
