// The page's own shapes, and Python's answers that are never stored.

declare module "built" {
  const built: {
    format: number;
    shape: string;
    /** For each kind of record, the fields that all copies of one share. */
    family: Record<string, string[]>;
    games: Game[];
    limits: Record<string, number>;
    worker: string;
    scanner: string;
    reader: string;
    notices: string;
  };
  export default built;
}

declare var firstWorker: ReturnType<typeof import("./platform/spawn.js").spawn> | undefined;

type Html = import("lit-html").TemplateResult | typeof import("lit-html").nothing;
type Ask = { op: string; [field: string]: unknown };

interface Game {
  id: string;
  name: string;
  blurb: string;
  hue: number;
  tools: Offered[];
  /** The file of its rules page. */
  rules: string;
}

/** What a tap means, for Python to apply to an answer. */
interface Move {
  id: string;
  verb: string;
  item: string;
  other?: string;
}

interface Edited {
  view: View;
  /** The record that the change was made to. */
  before: Stored;
  notices?: string[];
  copied?: boolean;
  /** The fingerprint of the new version, if there is one. */
  draft?: string;
  /** Given if the version before is to be kept. */
  cause?: string | null;
  offer?: Offer | null;
}

/** A table that a party could be checked against in place of its own. */
interface Offer {
  name: string;
  record: Stored;
  proven: boolean;
  differences: string[];
  key?: string;
}

interface Preview {
  questions: Question[];
  problems: Answers;
  forecast: string;
  chance: string;
  rolls: boolean;
}

type Choice = "update" | "replace" | "both" | "open" | "back" | "revert";

/** What something that is not saved is to a saved entry. */
interface Copies {
  key: string;
  entry: Entry;
  /** The saved copy is shown in its place. */
  opens: boolean;
  /** The saved copy may take it with no question asked. */
  updates: boolean;
  is: string;
  remark?: string;
  /** The best first. */
  choices: [Choice, string][];
  differences: string[];
}

interface Spread {
  label: string;
  total: boolean;
  low: number;
  high: number;
  mean: string;
  bars: { at: number; outcome: string; share: number; chance: string }[];
}

interface Method {
  label: string;
  current: boolean;
  spreads: Spread[];
  /** The spread that stands for them all. */
  glance: number;
}

type Found = (Brought | { problem: string }) & { raw?: string };

/** What a GM notes about one NPC. Like notes, it is saved and backed up but is in no link. */
interface Mark {
  pinned?: boolean;
  wounds?: number;
  down?: boolean;
}

interface Content {
  key: string;
  /** 0 until it is first stored. */
  rev: number;
  record: Stored;
  notes: string;
  marks: Record<string, Mark>;
}

interface Entry extends Content {
  card: Card;
  updated: number;
  /** Names the save that wrote it. */
  stamp: string;
  /** With its earlier versions, which take `earlierSize` of it. */
  size: number;
  earlierSize?: number;
}

interface Version {
  record: Stored;
  marks: Content["marks"];
  cause: string;
  until: number;
}

interface VersionView {
  version: Version;
  cause: string;
  play: string;
  holdsLog: boolean;
  differences: string[];
}

interface Deleted {
  entry: Partial<Entry> & { key: IDBValidKey };
  at: number;
}

/** An entry on its way into the library. */
interface Brought extends Pick<Entry, "record" | "notes" | "marks" | "updated" | "card"> {
  earlier: Version[];
}

/** What became of one. */
interface Placed {
  outcome: "added" | "both" | "updated" | "filled" | "unchanged" | "left";
  key: string;
  card: Card;
  entry?: Omit<Brought, "card">;
  remarks: string[];
}

/** A restore, as far as it has got. */
type Restore =
  { done: number; all: number } | { message: string } | import("./session/merging.js").Merged;

/** Anything in storage that is not a sound entry, exactly as it was found. */
interface Damaged {
  key: IDBValidKey;
  raw: unknown;
}

interface Npc {
  row: number;
  name: string;
  values: (string | number | null)[];
  rerolls: number;
}

/** What fields need: text that is typed but not yet accepted, and why any was refused. */
interface Form {
  drafts: Answers;
  problems: Answers;
  /** Says whether the text was accepted. A form whose drafts are its answers says nothing. */
  set: (id: string, text: string) => Promise<boolean> | undefined;
  move?: (move: Move) => Promise<boolean>;
  /** Told of text that has been typed but not yet set, with the way to set it. */
  unsent?: Doc["unsent"];
  /** Sets on every keystroke, and not only on leaving a field. */
  eager?: boolean;
  frozen?: (question: Question) => boolean;
  prefix?: string;
  /** Keeps apart the element ids of two forms on one screen. */
  place?: string;
}

/** Something open on screen. */
interface Doc<V extends View = View> extends Omit<Content, "record"> {
  view: V;
  fromLink: boolean;
  /** Its place in the journal. */
  page: string;
  /** Names its latest save, so that the journal can tell that save from another tab's. */
  stamp: string;
  pending: Ask[];
  queue: Promise<unknown>;
  unsaved: string;
  /** Its saved copy has been deleted in another tab. */
  gone: boolean;
  /** Earlier versions that are not stored yet, the latest first. */
  replaced: Version[];
  copies: Copies | null;
  deciding: Promise<unknown> | null;
  offer: Offer | null;
  drafts: Answers;
  unsent: Map<string, () => unknown>;
  /** Fields that are no part of what is saved. */
  scratch: Answers;
  problems: Answers;
  notices: string[];
  tab: string;
  changed: Set<string>;
  arranging: boolean;
  picked: string | null;
  check: Answers;
  chances: Answers;
  log: LogEntry[] | null;
  npcs: { basis: string; rows: Npc[]; loading: boolean; shown: number; sort: number; up: boolean };
  result: Outcome | null;
}

interface Dialog {
  title: string;
  body: () => Html;
  closed?: () => void;
}

interface Toast {
  text: string;
  action?: { label: string; run: () => unknown; stale?: () => boolean };
}
