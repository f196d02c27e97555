// The number pad for real dice.
import { html } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { redraw } from "../state.js";
import { die, submitting, when } from "./parts.js";

const MOST_KEYS = 20;

/**
 * @param {string} label
 * @param {number} low
 * @param {number} high
 * @param {(number: number) => void} use
 */
function numberForm(label, low, high, use) {
  const submit = (/** @type {Event} */ event) => {
    const input = /** @type {HTMLInputElement} */ (
      /** @type {HTMLFormElement} */ (event.currentTarget)[0]
    );
    submitting(() => use(input.valueAsNumber))(event);
    input.value = "";
  };
  return html`
    <form class="adder" @submit=${submit}>
      <label>
        ${label} (${low} to ${high})
        <input
          type="number"
          min=${low}
          max=${high}
          required
          inputmode=${low < 0 ? "text" : "numeric"}
        />
      </label>
      <button>Next</button>
    </form>
  `;
}

/** @param {import("../commands/real-dice.js").Pad} entry */
export function pad(entry) {
  const { missing, done, faces, totals } = entry;
  const [wanted] = missing;
  const sides = wanted.sides[Math.min(faces.length, wanted.sides.length - 1)];
  /** @param {number} face */
  function press(face) {
    if (faces.length < wanted.sides.length) faces.push(face);
    if (faces.length === wanted.sides.length) entry.finish(faces.join(" "));
    redraw();
  }
  function back() {
    if (faces.length) faces.pop();
    else if (done) entry.finish(null);
    redraw();
  }
  const keys = Array.from({ length: sides > MOST_KEYS ? 0 : sides }, (_, at) => at + 1);
  const count = totals ? `Roll ${done + 1} of ${done + missing.length}` : "";
  return html`
    <div class="pad">
      <p role="status">
        <b>${wanted.label}</b>
        <span class="muted">${[wanted.dice, count].filter(Boolean).join(" · ")}</span>
        <span class="unseen">Die ${faces.length + 1} of ${wanted.sides.length}, a d${sides}</span>
      </p>
      <span class="dice large">
        ${keyed(
          wanted.key,
          wanted.sides.map((sides, at) => die({ sides, face: faces[at] ?? "" })),
        )}
      </span>
      <div class="keys">
        ${keys.map((face) => html`<button @click=${() => press(face)}>${face}</button>`)}
      </div>
      ${when(!keys.length, () => numberForm(`The d${sides}`, 1, sides, press))}
      ${when(totals && keys.length, () => numberForm("Or just the total", wanted.low, wanted.high, (total) => entry.finish(`total ${total}`)))}
      <button aria-disabled=${!faces.length && !done} @click=${back}>Go back one</button>
    </div>
  `;
}
