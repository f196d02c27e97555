// The one owner of state. Widgets and screens only read it.

/** How many rows of a long list are drawn at a time. */
export const PAGE = 50;

export const state = {
  engine: {
    /** @type {"loading" | "ready" | "failed"} */
    status: "loading",
    progress: 0,
    problem: "",
  },
  offline: { checked: false, ready: false, update: false, repairing: false },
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
    sort: "",
    shown: PAGE,
  },
  /** @type {Restore | null} */
  restore: null,
  /** @type {{text: string, found: Found[]}} */
  pasted: { text: "", found: [] },
  /** @type {{key: string, methods: Method[], problem: string, open: boolean}} */
  odds: { key: "", methods: [], problem: "", open: false },
  /** @type {Pick<Form, "drafts" | "problems" | "mistakes"> & {throws: Throw[], count: number}} */
  roller: { drafts: {}, problems: {}, mistakes: {}, throws: [], count: 0 },
  /** @type {{formulas: string[], asking: Asking, counted: Counted | null, problem: string}} */
  calculator: { formulas: [], asking: "exactly", counted: null, problem: "" },
  /** @type {Muster} */
  muster: { into: "", drafts: {}, problems: {}, candidates: {}, busy: false },
  /** The id of the formula's field that has the row of keys. */
  keysFor: "",
  realDice: false,
  /** @type {Dialog | null} */
  dialog: null,
  /** @type {Toast | null} */
  toast: null,
  announcement: "",
};
