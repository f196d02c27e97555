/** A failure whose message is written for the user. */
export class Refusal extends Error {
  /** @param {string} message @param {Partial<Refused>} [reply] */
  constructor(message, { field = "", dice, mistake = null } = {}) {
    super(message);
    this.field = field;
    this.dice = dice;
    this.mistake = mistake;
  }
}

/** @param {unknown} error */
export function messageOf(error) {
  if (error instanceof Refusal) return error.message;
  console.error(error);
  return "That did not work, and nothing was changed. Try again, or use Repair on the About page.";
}
