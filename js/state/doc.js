// Something open on screen.

import { randomHex } from "../platform/names.js";
import { PAGE } from "./state.js";

/** @type {Doc["chances"]} */
export const NO_CHANCES = { stats: new Map(), skills: new Map(), dice: new Map() };

/**
 * @template {View} V
 * @param {V} view
 * @param {Partial<Content>} [content]
 * @returns {Doc<V>}
 */
export function docOf(view, { key = randomHex(), rev = 0, notes = "", marks = {} } = {}) {
  return {
    view,
    key,
    rev,
    notes,
    marks,
    fromLink: false,
    page: randomHex(),
    stamp: randomHex(),
    pending: [],
    queue: Promise.resolve(),
    unsaved: "",
    gone: false,
    replaced: [],
    copies: null,
    deciding: null,
    offer: null,
    drafts: {},
    unsent: new Map(),
    scratch: {},
    problems: {},
    mistakes: {},
    notices: [],
    changed: new Set(),
    arranging: false,
    picked: null,
    check: {},
    chances: NO_CHANCES,
    lists: { search: "", whole: [], moving: "" },
    logs: {},
    evenings: null,
    ranking: null,
    editing: {
      part: "",
      row: null,
      seed: "",
      view: null,
      problem: "",
      spreads: [],
      chances: [],
    },
    tab: view.firstTab,
    npcs: { basis: "", rows: [], loading: false, shown: PAGE, sort: "", up: false },
  };
}
