// The page's own shapes. The build writes those of the door, to .build/door.d.ts.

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
    editorStyle: string;
  };
  export default built;
}

declare var firstWorker: ReturnType<typeof import("./platform/spawn.js").spawn> | undefined;

type Html = import("lit-html").TemplateResult | typeof import("lit-html").nothing;
type Answers = Record<string, string>;

type Op = keyof Operations;
type Fields<O extends Op> = Operations[O]["request"];
type Answer<O extends Op> = Operations[O]["answer"];
type Ask<O extends Op> = { [K in O]: { op: K } & Fields<K> }[O];
type EditOp = { [K in Op]: Answer<K> extends Edited ? K : never }[Op];
/** A request to change what is open, whose record is added when its turn comes. */
type Edit<O extends EditOp = EditOp> = { [K in O]: { op: K } & Omit<Fields<K>, "record"> }[O];
/** With the record that the change was made to. */
type Change = Edited & { before: Stored };

type Decision = Choice | "back";

/** What something that is not saved is to a saved entry. */
interface Copies extends Omit<Relative, "choices"> {
  entry: Entry;
  choices: [Decision, string][];
}

type Found = Brought | Problem;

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

type Earlier = VersionView & { version: Version };

interface Deleted {
  entry: Partial<Entry> & { key: IDBValidKey };
  at: number;
}

/** An entry on its way into the library. */
type Brought = Saved & Sound;

/** What became of one. It is "left" if the library had no room. */
interface Placed extends Omit<Placing, "outcome"> {
  outcome: Placing["outcome"] | "left";
  key: string;
  card: Card;
}

/** A restore, as far as it has got. */
type Restore =
  { done: number; all: number } | { message: string } | import("./session/merging.js").Merged;

/** Anything in storage that is not a sound entry, exactly as it was found. */
interface Damaged {
  key: IDBValidKey;
  raw: unknown;
}

type Npc = NpcRow & { row: number; changes: string };

type Mistakes = Record<string, Mistake | null>;
/** With the formulas that it is of. */
type Counted = Compared & { of: string[] };

/** What fields need: text that is typed but not yet accepted, and why any was refused. */
interface Form {
  drafts: Answers;
  problems: Answers;
  /** Where in its formula each problem is. */
  mistakes?: Mistakes;
  /** A formula can be thrown several times. */
  repeats?: boolean;
  /** For a tap on a formula that is offered, if that does more than fill it in. */
  take?: (meaning: Meaning) => unknown;
  /** Says whether the text was accepted. A form whose drafts are its answers says nothing. */
  set: (id: string, text: string) => Promise<boolean | undefined> | undefined;
  move?: (move: Move) => Promise<boolean>;
  /** Told of text that has been typed but not yet set, with the way to set it. */
  unsent?: Doc["unsent"];
  /** Sets on every keystroke, and not only on leaving a field. */
  eager?: boolean;
  /** What it sets is large, so an eager one waits for a pause in the typing. */
  heavy?: boolean;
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
  pending: Edit[];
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
  mistakes: Mistakes;
  notices: string[];
  tab: string;
  changed: Set<string>;
  arranging: boolean;
  picked: string | null;
  check: Answers;
  chances: Record<keyof Chances, Map<string, string>>;
  /** The titles of the lists that are shown `whole`, and of the one whose lines are `moving`. */
  lists: { search: string; whole: string[]; moving: string };
  /** What has been fetched of each evening's log, by its first row. */
  logs: Record<number, LogRow[]>;
  evenings: Evening[] | null;
  npcs: { basis: string; rows: Npc[]; loading: boolean; shown: number; sort: string; up: boolean };
  /** Who in a party is best at what `check` names. */
  ranking: Ranking | null;
  editing: Editing;
}

/** What is open in the editor of a table's own rules, and what Python has said of it. */
interface Editing {
  part: string;
  row: number | null;
  /** Of the sample character. */
  seed: string;
  view: Editor | null;
  problem: string;
  spreads: Spread[];
  chances: Chances["stats"];
}

/** How a screen was left. */
type Place = Pick<Doc, "tab" | "check"> & Pick<Doc["npcs"], "sort" | "up"> & { whole: string[] };

/** What a form with a layout of its own needs. */
type Special =
  { lines: CharacterView } | { counter: Counter; working: string[] } | { naming: true } | InFight;
type InFight = { asks: "harm" | "condition" | "initiative"; doc: Doc<FightView>; fighter: Fighter };

/** The form for who is to join a fight. Entries go by their keys. */
interface Muster extends Pick<Form, "drafts" | "problems"> {
  /** The key of the fight that they join, unless it is a new one. */
  into: string;
  candidates: Record<string, Candidates>;
  busy: boolean;
}

type Button = { label: string; run: () => unknown };

/** What each kind of dialog holds. screens/dialogs draws them. */
interface Dialogs {
  stat: { stat: Stat; rarity?: Rarity | null; problem?: string };
  outcomes: { results: Outcome[] };
  outcome: { result: Outcome };
  odds: { methods?: Method[]; luck?: Luck[] | null; problem?: string };
  action: {
    preview: Preview | null;
    form: Form;
    fixed: Answers;
    recent?: Meaning[];
    others: Button[];
    special?: Special;
    submit: (more?: Answers) => unknown;
  };
  rules: { rules: [string, string][] };
  choose: { buttons: Button[] };
  copyIn: { blanks: Question[]; form: Form; submit: () => Promise<string | undefined> };
  pad: { pad: import("./commands/pad.js").Pad };
  camera: { video: HTMLVideoElement };
  copies: { copies: Copies; chosen: (choice: Decision) => unknown };
  earlier: { entry: Entry; versions: Earlier[] };
  deleted: { waiting: Deleted[] };
  apply: { result: Applied; apply: () => unknown };
  share: { doc: Doc; chosen: number };
  safety: { doc: Doc };
  more: { doc: Doc };
  entry: { entry: Entry };
  npc: { doc: Doc<BatchView>; npc: Npc };
  combatant: { doc: Doc<FightView>; who: number; sheet: CombatantSheet; form: Form };
  links: { use: (text: string) => unknown; doc: Doc };
}
type DialogOf<K extends keyof Dialogs> = {
  kind: K;
  title: string;
  closed?: () => void;
} & Dialogs[K];
type Dialog<K extends keyof Dialogs = keyof Dialogs> = { [Each in K]: DialogOf<Each> }[K];

interface Toast {
  text: string;
  action?: Button & { stale?: () => boolean };
}
