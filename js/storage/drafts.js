// Which versions nobody else has. Only those that were handed over take a place in a record's
// ancestry, and a version that is not noted here counts as handed over.
import * as local from "../platform/local.js";

const NAME = "draft:";

/** @param {string} key @returns {string} */
export const of = (key) => local.read(NAME + key) ?? "";

/** @param {string} key @param {string} fingerprint */
export const note = (key, fingerprint) => local.write(NAME + key, fingerprint);

/** @param {IDBValidKey} key */
export const handOver = (key) => local.remove(NAME + key);

export const handOverAll = () => local.names(NAME).forEach(local.remove);
