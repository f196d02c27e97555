// The one owner of state. Commands change it and call redraw; views only read it.

export const state = {
  engine: {
    /** @type {"loading" | "ready" | "failed"} */
    status: "loading",
    progress: 0,
    problem: "",
  },
  offline: { ready: false, update: false, repairing: false },
  /** A page's name, "doc", "opening" or "problem". Empty for the moment before that is known. */
  screen: "",
  /** The rest of a page's address, or a problem's message. */
  detail: "",
  /** Counts arrivals on a new screen. */
  visit: 0,
  /** Counts the characters that have been rolled. */
  rolls: 0,
  /** @type {Doc | null} */
  doc: null,
  /** What a tap is waiting for. */
  waiting: "",
  library: {
    /** @type {Entry[]} */
    entries: [],
    /** @type {Damaged[]} */
    damaged: [],
    /** How many deleted entries are waiting. */
    deleted: 0,
    loaded: false,
    problem: "",
    search: "",
    sort: "updated",
    shown: 50,
  },
  /** @type {Restore | null} */
  restore: null,
  /** @type {{text: string, found: Found[]}} */
  pasted: { text: "", found: [] },
  /** @type {{key: string, methods: Method[], problem: string, open: boolean}} */
  odds: { key: "", methods: [], problem: "", open: false },
  realDice: false,
  /** @type {Dialog | null} */
  dialog: null,
  /** @type {Toast | null} */
  toast: null,
  announcement: "",
};

let draw = () => {};
let due = false;
let toastTimer = 0;

/** @param {() => void} drawer */
export function drawWith(drawer) {
  draw = drawer;
}

export function redraw() {
  if (due) return;
  due = true;
  queueMicrotask(() => {
    due = false;
    draw();
  });
}

/**
 * @template {object} T
 * @param {T} part Any part of the state.
 * @param {Partial<T>} changes
 */
export function update(part, changes) {
  Object.assign(part, changes);
  redraw();
}

/**
 * One with an action stays until it is dismissed.
 * @param {string} text
 * @param {Toast["action"]} [action]
 */
export function toast(text, action) {
  clearTimeout(toastTimer);
  update(state, { toast: { text, action } });
  if (!action)
    toastTimer = setTimeout(() => update(state, { toast: null }), 4000 + 50 * text.length);
}

/**
 * For screen readers, which skip a repeat unless it differs.
 * @param {string} text
 */
export function announce(text) {
  update(state, { announcement: text === state.announcement ? `${text}\u00a0` : text });
}

/** @param {Dialog | null} dialog */
export function showDialog(dialog) {
  const old = state.dialog;
  update(state, { dialog });
  if (old !== dialog) old?.closed?.();
}

/** A failure whose message is written for the user. */
export class Refusal extends Error {
  /** @param {{refused: string, field?: string, dice?: Wanted[]}} reply */
  constructor({ refused, field = "", dice }) {
    super(refused);
    this.field = field;
    this.dice = dice;
  }
}

/** @param {unknown} error */
export function messageOf(error) {
  if (error instanceof Refusal) return error.message;
  console.error(error);
  return "That did not work, and nothing was changed. Try again, or use Repair on the About page.";
}
