// One combatant: their rolls, their conditions, and what else can be done with them.
import { html } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { actAndClose, openCondition, rename, roll } from "../../commands/fight.js";
import { bind, field, question, realDiceSwitch } from "../../widgets/fields.js";
import { fieldOf, icon, when } from "../../widgets/parts.js";
import { rollButton } from "../fight/rows.js";

/** @param {Dialogs["combatant"]} dialog */
function rolls({ doc, who, sheet, form }) {
  const all = bind(question({ id: "all", label: "" }), form);
  const flip = (/** @type {Event} */ event) => all.commit(fieldOf(event).checked ? "yes" : "");
  /** @param {Rollable[]} list @param {string} style */
  const buttons = (list, style) =>
    when(
      list.length,
      () => html`
        <div class="rollables ${style}">
          ${list.map((each) => rollButton(each, () => roll(doc, who, each, form.drafts)))}
        </div>
      `,
    );
  return html`
    ${when(
      sheet.fellows > 1,
      () => html`
        <label class="tick">
          <input type="checkbox" .checked=${live(Boolean(all.text))} @change=${flip} />
          <span>Roll for all ${sheet.fellows} who are standing</span>
        </label>
      `,
    )}
    ${buttons(sheet.lines, "lines")}
    <div class="each-round"><div class="check-options">${sheet.options.map((each) => field(each, form))}</div></div>
    ${buttons(sheet.stats, "")}
  `;
}

/** @param {Dialogs["combatant"]} dialog */
export function combatant(dialog) {
  const { doc, who, sheet } = dialog;
  const fighter = doc.view.fighters.find(({ id }) => id === who);
  /** @param {string} action @param {Answers} [set] */
  const act = (action, set) => () => actAndClose(doc, action, { who: `${who}`, ...set });
  if (!fighter) return html`<p>They are no longer in the fight.</p>`;
  return html`
    <p class="muted about">${[sheet.group, ...sheet.about].filter((part) => part !== fighter.name).join(" · ")}</p>
    ${when(sheet.facts.length, () => html`<ul class="at-a-look">${sheet.facts.map((fact) => html`<li>${fact}</li>`)}</ul>`)}
    <div class="row">
      ${sheet.conditions.map(
        ([word, label]) =>
          html`<button aria-label="Lift ${label}" @click=${act("lift", { word })}>${label} ${icon("close")}</button>`,
      )}
      <button @click=${() => openCondition(doc, fighter)}>${icon("plus")} Condition</button>
      <button @click=${act(fighter.down ? "up" : "down")}>${fighter.down ? "Get up" : "Down"}</button>
    </div>
    ${when(sheet.link, () => rolls(dialog))}
    <div class="row">
      ${when(sheet.link, () => html`<a class="button" href=${sheet.link}>Sheet</a>`)}
      <button @click=${() => rename(doc, fighter)}>Rename</button>
      <button @click=${act("leave")}>Leave</button>
    </div>
    ${when(sheet.link, realDiceSwitch)}
  `;
}
