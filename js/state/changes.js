// The ways to change the state. Widgets and screens have no access to these.
import { state } from "./state.js";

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
