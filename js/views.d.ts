// What Python's views package sends. Any change to this file retires the stored views.

/** A character, table, batch or party as it is stored. The page never looks inside one. */
type Stored = { readonly kind: string };
type Answers = Record<string, string>;
type Kind = "character" | "table" | "batch" | "party";

interface Card {
  kind: Kind;
  id: string;
  name: string;
  system: string;
  line: string;
}

interface Die {
  sides: number;
  face: number;
  dropped: boolean;
}

interface Ruling {
  title: string;
  text: string;
}

interface Stat {
  id: string;
  label: string;
  value: number;
  start: number;
  exact: string;
  about: string;
  aside: string;
  condition: string;
  notes: string[];
  steps: string[];
  dice: Die[];
  rest: string;
  replaced: { dice: Die[]; working: string }[];
  rulings: Ruling[];
  checkable: boolean;
}

interface Section {
  title: string;
  style: "rolled" | "derived" | "facts" | "pair";
  firstInPlay: boolean;
  stats: Stat[];
}

/** A roll that real dice are given for. */
interface Wanted {
  key: string;
  label: string;
  goesTo: string;
  dice: string;
  sides: number[];
  low: number;
  high: number;
  given: string;
}

interface Blank {
  id: string;
  label: string;
  hint: string;
  low?: number;
  answer: string;
}

interface Question {
  id: string;
  family: string;
  label: string;
  kind:
    | "pick"
    | "number"
    | "amount"
    | "text"
    | "dice"
    | "several"
    | "list"
    | "redo"
    | "arrange"
    | "spend"
    | "copied";
  answer: string;
  default: string | null;
  owner: "table" | "player";
  timing: "creation" | "play" | "free";
  locked: boolean;
  options: [string, string][];
  hint?: string;
  group?: string;
  hidden?: boolean;
  badge?: string;
  compare?: boolean;
  signs?: [string, string];
  parts?: string[];
  low?: number;
  high?: number;
  /** Not prose, so a keyboard must leave its letter case alone. */
  literal?: boolean;
  items?: [string, string][];
  spare?: [string, number][];
  used?: Record<string, number>;
  left?: number;
  blanks?: Blank[];
  covers?: Answers;
  pools?: { label: string; points: number; left: number; stats: string[] }[];
  moves?: Record<string, { lower: boolean; raise: boolean }>;
}

interface Outcome {
  title: string;
  detail: string;
  total: number | null;
  dice: Die[];
  verdict: string;
  success: boolean | null;
  entered: boolean;
  rulings: Ruling[];
}

interface LogEntry extends Outcome {
  number: number;
  struck: boolean;
}

interface Check {
  action: string;
  questions: Question[];
}

interface Offered {
  id: string;
  label: string;
}

interface Viewed {
  record: Stored;
  card: Card;
  link: string;
}

interface CharacterView extends Viewed {
  kind: "character";
  shares: { label: string; link: string }[];
  tooLong: boolean;
  seed: string;
  table: { id: string; name: string; seat: string } | null;
  origin: string[];
  particulars: [string, string][];
  rulesLine: string;
  hasDice: boolean;
  entered: Wanted[];
  copiedIn: boolean;
  unfinished: string;
  notices: string[];
  sections: Section[];
  questions: Question[];
  play: {
    actions: (Offered & { afterRoll: boolean })[];
    check: Check;
    lines: [string, string][];
    counters: [string, number][];
    log: LogEntry[];
    latest: Outcome | null;
    entries: number;
    summarised: number;
    canUndo: boolean;
    canRedo: boolean;
    full: boolean;
  };
}

interface TableView extends Viewed {
  kind: "table";
  questions: Question[];
  houseRules: string[];
  notices: string[];
  locks: { family: string; label: string; free: boolean; fixed: boolean }[];
  received: boolean;
  seed: string;
  seats: string[];
  seatKeys: string[];
  samples: { label: string; set: Answers; sections: Section[] }[];
}

interface BatchView extends Viewed {
  kind: "batch";
  size: number;
  most: number;
  seed: string;
  rulesLine: string;
  columns: { id: string; label: string; checkable: boolean }[];
  questions: Question[];
  check: Check;
  basis: string;
  rerolls: Record<string, number>;
}

interface PartyView extends Viewed {
  kind: "party";
  members: {
    name: string;
    mark: string;
    system: string;
    seat: string;
    record: Stored;
    conditions: string[];
    marks: string[];
  }[];
  doubts: { names: [string, string]; marks: [string, string]; differences: string[] }[];
  rows: { label: string; headline: boolean; values: (number | null)[] }[];
  table: { id: string; name: string; record: Stored } | null;
}

type View = CharacterView | TableView | BatchView | PartyView;
