// The list of real dice as it is being typed, which outlasts its dialog.
import { redraw } from "../state/changes.js";
import * as unfinished from "../storage/unfinished.js";

/**
 * @typedef {object} How
 * @property {unknown[]} about What the dice are for. They are kept under it until they are used.
 * @property {boolean} [real] None of the dice are random.
 * @property {boolean} [totals] A total will do in place of the faces.
 * @property {Wanted[]} [given] Rolls to correct. Nothing is sent until the user says Done.
 * @property {(dice: Answers) => Promise<Wanted[]>} [relist] Meanwhile, the rolls that there would be.
 * @property {Button} [other] Something to do instead.
 */

const TOTAL = "total ";
/** Beside the rolls' own keys, for the number that is being typed. */
const TYPING = "";

export class Pad {
  /** @type {Answers} */
  entered = {};
  /** @type {Wanted[]} */
  rolls = [];
  key = "";
  problem = "";
  /** Whether there is something new for the rules to see. */
  due = false;
  wake = () => {};

  /** @param {How} how */
  constructor(how) {
    this.how = how;
  }

  get current() {
    return this.rolls.find(({ key }) => key === this.key) ?? this.rolls[0];
  }

  get typing() {
    return this.entered[TYPING] ?? "";
  }

  get finished() {
    return this.rolls.every((roll) => this.isWhole(roll));
  }

  /** @param {Wanted} roll */
  read({ key }) {
    const text = this.entered[key] ?? "";
    const total = text.startsWith(TOTAL) ? text.slice(TOTAL.length) : "";
    return { total, faces: total ? [] : text.split(" ").filter(Boolean) };
  }

  /** @param {Wanted} roll */
  isWhole(roll) {
    const { total, faces } = this.read(roll);
    return Boolean(total) || faces.length === roll.sides.length;
  }

  /** @param {Wanted} roll */
  isCorrected({ key }) {
    const before = this.how.given?.find((roll) => roll.key === key);
    return before !== undefined && before.given !== this.entered[key];
  }

  get corrected() {
    return this.rolls.some((roll) => this.isCorrected(roll));
  }

  discard() {
    this.entered = {};
    unfinished.remember(this.how.about, null);
    this.list(this.how.given ?? []);
    redraw();
  }

  /** The faces that the next key adds to. On a roll that is whole, it starts again. */
  get faces() {
    return this.isWhole(this.current) ? [] : this.read(this.current).faces;
  }

  /** @param {Wanted[]} rolls */
  list(rolls) {
    const known = new Set(this.rolls.map(({ key }) => key));
    this.rolls = rolls;
    for (const { key, given } of rolls) if (given) this.entered[key] ??= given;
    const stays =
      known.has(this.key) && this.current.key === this.key && !this.isWhole(this.current);
    if (!stays) this.#moveOn();
    // The dice that an explosion or a re-roll calls for are in the player's hand now.
    const further = rolls.find(
      (roll) => roll.continues && !known.has(roll.key) && !this.isWhole(roll),
    );
    if (further && !this.typing && !this.faces.length) this.key = further.key;
    // In play the rules ask for one roll at a time, and this one was typed before the pad was closed.
    if (!this.how.totals && this.finished) this.due = true;
  }

  #moveOn() {
    const later = this.rolls.slice(this.rolls.indexOf(this.current));
    this.key = ([...later, ...this.rolls].find((roll) => !this.isWhole(roll)) ?? this.current).key;
  }

  /** @param {string} key @param {string} text */
  #write(key, text) {
    Object.assign(this.entered, { [TYPING]: "", [key]: text });
    this.problem = "";
    const given = new Map(this.how.given?.map(({ key, given }) => [key, given]));
    const fresh = Object.entries(this.entered).filter(([key, text]) => given.get(key) !== text);
    unfinished.remember(this.how.about, Object.fromEntries(fresh));
    redraw();
  }

  /** @param {string} text */
  #enter(text) {
    this.#write(this.current.key, text);
    if (!this.isWhole(this.current)) return;
    this.#moveOn();
    // The rules would fill a half-corrected roll in with what they had before.
    const correcting = this.rolls.some((roll) => roll.given && !this.isWhole(roll));
    if (!this.how.given && !correcting) this.send();
    else if (!correcting) this.#relist();
  }

  async #relist() {
    const rolls = await this.how.relist?.(this.whole()).catch(() => null); // Done will say why.
    if (rolls) this.list(rolls);
    redraw();
  }

  /** @param {string} key */
  select(key) {
    this.key = key;
    this.type("");
  }

  /** @param {string} text */
  type(text) {
    this.#write(TYPING, text);
  }

  /** @param {number} face */
  press(face) {
    this.#enter([...this.faces, face].join(" "));
  }

  /** @param {number} total */
  total(total) {
    this.#enter(TOTAL + total);
  }

  /** Takes back the last die, which may be in the roll before. */
  back() {
    const at = this.rolls.indexOf(this.current);
    if (!this.entered[this.key] && at) this.key = this.rolls[at - 1].key;
    this.#write(this.key, this.read(this.current).faces.slice(0, -1).join(" "));
  }

  /** Or shows the roll that is not whole yet. */
  done() {
    if (this.finished) return this.send();
    this.#moveOn();
    redraw();
  }

  send() {
    this.due = true;
    this.wake();
  }

  whole() {
    const rolls = this.rolls.filter((roll) => this.isWhole(roll));
    return Object.fromEntries(rolls.map(({ key }) => [key, this.entered[key]]));
  }
}
