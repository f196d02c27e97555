// A character's own lines, in their lists.

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { repeat } from "lit-html/directives/repeat.js";
import { act, useDice, useSkill } from "../../commands/play.js";
import { addLines, openLine, showLists, takeOffer } from "../../commands/writing.js";
import { dieButton, fieldOf, icon, numeral, searchable, when } from "../../widgets/parts.js";

/** @typedef {Doc<CharacterView>} Character */

/** A longer list is cut here until it is unfolded, so that the stats stay within reach. */
const AT_FIRST = 12;

/** @param {Line[]} lines @param {string} search Its words may come in any order. */
function matching(lines, search) {
  const words = searchable(search).split(" ");
  if (!words[0]) return lines;
  return lines.filter(({ name, text, base = "" }) => {
    const all = searchable(`${name} ${text} ${base}`);
    return words.every((word) => all.includes(word));
  });
}

/** @param {Character} doc @param {Line} line */
function buttons(doc, line) {
  const { name, base, dice } = line;
  const { skills, dice: own } = doc.chances;
  const label = base === undefined ? name : `${name}'s ${dice}`;
  return html`
    ${when(base !== undefined, () => dieButton(name, skills.get(name), () => useSkill(doc, line)))}
    ${when(dice, () => dieButton(label, own.get(name), () => useDice(doc, line), "outlined"))}
  `;
}

/** @param {Character} doc @param {Line} line @param {number} at @param {number} count */
function movers(doc, { name }, at, count) {
  /** @param {"top" | "up" | "down"} to @param {string} words @param {boolean} barred */
  const mover = (to, words, barred) => html`
    <button
      class="side"
      aria-label="Move ${name} ${words}"
      aria-disabled=${barred}
      @click=${() => barred || act(doc, "move-line", { name, to })}
    >
      ${icon(to)}
    </button>
  `;
  return html`${mover("top", "to the top", !at)}${mover("up", "up", !at)}${mover("down", "down", at === count - 1)}`;
}

/** @param {Character} doc @param {Line} line @param {Html} beside */
function row(doc, line, beside) {
  const { name, text, level, base, dice } = line;
  const about = [base, dice, level === undefined && text].filter(Boolean).join(" · ");
  const wide = /.{25}|\S{14}/.test(name) || about.length > 24 || (base !== undefined && dice);
  return html`
    <li class="stat ${wide ? "wide" : ""}">
      <button class="explain" @click=${() => openLine(doc, line)}>
        <span class="label">${name}</span>
        <span class="figures">
          ${when(level !== undefined, () => html`<span class="number">${numeral(level ?? 0)}</span>`)}
          ${when(about, () => html`<span class="small">${about}</span>`)}
        </span>
      </button>
      ${beside}
    </li>
  `;
}

/** @param {Character} doc @param {LineList} list */
export function lineList(doc, { title, lines }) {
  const { search, whole, moving } = doc.lists;
  const [wanted, found] = [search.trim(), matching(lines, search)];
  if (wanted && !found.length) return nothing;
  const reordering = moving === title && !wanted;
  const cut = !reordering && !whole.includes(title) && found.length > AT_FIRST + 2;
  /** @param {Line} line @param {number} at */
  function draw(line, at) {
    if (reordering) return row(doc, line, movers(doc, line, at, lines.length));
    return row(doc, line, doc.tab === "play" ? buttons(doc, line) : nothing);
  }
  const reorder = () => html`
    <button
      class="quiet"
      aria-label="${reordering ? "Done with" : "Reorder"} ${title}"
      @click=${() => showLists(doc, { moving: reordering ? "" : title })}
    >
      ${reordering ? "Done" : "Reorder"}
    </button>
  `;
  const others = whole.filter((each) => each !== title);
  const unfold = () => html`
    <button class="quiet" @click=${() => showLists(doc, { whole: cut ? [...whole, title] : others })}>
      ${cut ? `Show all ${found.length}` : "Show fewer"}
    </button>
  `;
  return html`
    <section class="block">
      <div class="heading">
        <h2>${title}</h2>
        ${when(lines.length > 1 && !wanted, reorder)}
        <button class="quiet" aria-label="Add to ${title}" @click=${() => addLines(doc, title)}>${icon("plus")} Add</button>
      </div>
      ${when(
        found.length,
        () => html`
          <ul class="stats rows ${reordering ? "moving" : ""}">
            ${repeat(cut ? found.slice(0, AT_FIRST) : found, ({ name }) => name, draw)}
          </ul>
        `,
      )}
      ${when(!reordering && found.length > AT_FIRST + 2, unfold)}
    </section>
  `;
}

/**
 * What goes above the lists: a search when they are long, and anything that a line calls for.
 * @param {Character} doc
 */
export function aboveLists(doc) {
  const { lists, offers } = doc.view.play;
  const { search } = doc.lists;
  const all = lists.flatMap(({ lines }) => lines);
  const none = search.trim() && !matching(all, search).length;
  return html`
    ${offers.map(
      (offer) => html`
        <div class="note">
          <p>${offer.why}</p>
          <button @click=${() => takeOffer(doc, offer)}>${offer.label}</button>
        </div>
      `,
    )}
    ${when(
      search || all.length > AT_FIRST + 2,
      () => html`
        <input
          id="line-search"
          type="search"
          aria-label="Find a line"
          placeholder="Find a skill or gear"
          autocomplete="off"
          .value=${live(search)}
          @input=${(/** @type {Event} */ event) => showLists(doc, { search: fieldOf(event).value })}
        />
      `,
    )}
    ${when(none, () => html`<p class="muted" role="status">None of your skills or gear has that in it.</p>`)}
  `;
}
