// The number pad for real dice, under the list of rolls.
import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { live } from "lit-html/directives/live.js";
import { ref } from "lit-html/directives/ref.js";
import { die, fieldOf, numeral, problem, reveal, submitting, when } from "../../widgets/parts.js";

/** @typedef {import("../../commands/pad.js").Pad} Pad */

const MOST_KEYS = 20;

/**
 * @param {Pad} pad
 * @param {string} label
 * @param {number} low
 * @param {number} high
 * @param {(number: number) => void} use
 */
const numberForm = (pad, label, low, high, use) => html`
  <form class="adder" @submit=${submitting(() => use(Number(pad.typing)))}>
    <label>
      ${label} (${low} to ${high})
      <input
        type="number"
        min=${low}
        max=${high}
        required
        inputmode=${low < 0 ? "text" : "numeric"}
        .value=${live(pad.typing)}
        @input=${(/** @type {Event} */ event) => pad.type(fieldOf(event).value)}
      />
    </label>
    <button>Next</button>
  </form>
`;

/**
 * A number that is still in its field counts, before the tap does.
 * @param {Pad} pad
 * @param {() => void} run
 */
const afterTyping = (pad, run) => (/** @type {Event} */ event) => {
  if (pad.typing) fieldOf(event).closest(".pad")?.querySelector("form")?.requestSubmit();
  if (!pad.typing) run();
};

/** @param {Pad} pad @param {Wanted} roll */
function row(pad, roll) {
  const { total, faces } = pad.read(roll);
  const current = roll === pad.current;
  const given = total
    ? `= ${numeral(total)}`
    : roll.sides.map((_, at) => numeral(faces[at])).join(" ");
  return html`
    <li>
      <button
        aria-current=${current || nothing}
        ${ref(current ? reveal : undefined)}
        @click=${afterTyping(pad, () => pad.select(roll.key))}
      >
        <span>${roll.label}</span>
        <b class=${pad.isCorrected(roll) ? "corrected" : ""}>${given}</b>
      </button>
    </li>
  `;
}

/** @param {Dialogs["pad"]} dialog */
export function numberPad({ pad }) {
  const { rolls, current: wanted, faces, how } = pad;
  const sides = wanted.sides[faces.length];
  const [lowest, highest] = sides === "F" ? [-1, 1] : [1, sides];
  const length = highest > MOST_KEYS ? 0 : highest - lowest + 1;
  const keys = Array.from({ length }, (_, at) => lowest + at);
  const { totals } = wanted;
  const count = how.totals ? `Roll ${rolls.indexOf(wanted) + 1} of ${rolls.length}` : "";
  const shown = pad.read(wanted).faces;
  const started = rolls.some(({ key }) => pad.entered[key]);
  return html`
    <div class="pad">
      ${when(!how.real, () => html`<p class="muted">That change needs dice that you have not rolled yet.</p>`)}
      ${when(rolls.length > 1, () => html`<ol class="rolls">${rolls.map((roll) => row(pad, roll))}</ol>`)}
      <div class="asked">
        <p role="status">
          <b>${wanted.label}${wanted.goesTo && `, swapped to ${wanted.goesTo}`}</b>
          <span class="muted">${[wanted.dice, count].filter(Boolean).join(" · ")}</span>
          <span class="unseen">Die ${faces.length + 1} of ${wanted.sides.length}, a d${sides}</span>
        </p>
        <span class="dice large">
          ${keyed(
            wanted.key,
            wanted.sides.map((sides, at) => die({ sides, face: shown[at] ?? "" })),
          )}
        </span>
      </div>
      ${problem(pad.problem)}
      <div class="keys" .style=${`--across: ${[5, 4].find((n) => length % n === 0) ?? 3}`}>
        ${keys.map((face) => html`<button @click=${() => pad.press(face)}>${numeral(face)}</button>`)}
      </div>
      ${when(!keys.length, () => numberForm(pad, `The d${sides}`, lowest, highest, (face) => pad.press(face)))}
      ${how.totals && totals && length ? numberForm(pad, "Or just the total", ...totals, (total) => pad.total(total)) : nothing}
      <div class="row">
        ${
          pad.corrected && pad.finished
            ? html`<button @click=${() => pad.discard()}>Discard changes</button>`
            : html`<button aria-disabled=${!started} @click=${() => pad.back()}>Go back one</button>`
        }
        ${
          how.given || pad.finished
            ? html`
                <button class="primary" aria-disabled=${!pad.finished} @click=${afterTyping(pad, () => pad.done())}>
                  Done
                </button>
              `
            : when(
                how.other,
                () => html`<button @click=${how.other?.run}>${how.other?.label}</button>`,
              )
        }
      </div>
    </div>
  `;
}
