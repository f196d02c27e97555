// Stopwatches that run inside the page, so that no figure includes talking to the browser.

/** The time at which `condition` first holds and the page has been laid out. */
const when = (condition) =>
  new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (!condition()) return;
      observer.disconnect();
      document.body.getBoundingClientRect();
      resolve(performance.now());
    });
    const everything = { childList: true, subtree: true, characterData: true, attributes: true };
    observer.observe(document, everything);
  });

const find = (selector) => document.querySelector(selector);
const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

globalThis.probes = {
  firstSheet: when(() => find("[data-stat]")),
  firstCard: when(() => find(".card")),

  says: (text) => when(() => find(".note")?.textContent.replace(/\s+/g, " ").includes(text)),

  /** Milliseconds from following a link until a note has the text. */
  async opening(link, text) {
    const [said, start] = [this.says(text), performance.now()];
    location.hash = link;
    return (await said) - start;
  },

  /** Taps something as soon as it is there. */
  async tapAtOnce(selector) {
    if (!find(selector)) await when(() => find(selector));
    find(selector).click();
  },

  /** Milliseconds from each tap, going round the selectors, until the text of `watched` changes. */
  async taps(selectors, watched, count, gap) {
    const times = [];
    for (let tap = 0; tap < count; tap++) {
      const text = () => [...document.querySelectorAll(watched)].map((e) => e.textContent).join();
      const before = text();
      const changed = when(() => text() !== before);
      const start = performance.now();
      find(selectors[tap % selectors.length]).click();
      times.push((await changed) - start);
      if (gap) await pause(gap);
    }
    return times;
  },

  /** Milliseconds from each new number in a field until `watched` shows it. */
  async retyping(field, watched, count) {
    const times = [];
    for (let number = 1000; number < 1000 + count; number++) {
      const shown = when(() => find(watched).textContent === `${number}`);
      const start = performance.now();
      find(field).value = number;
      find(field).dispatchEvent(new Event("input"));
      times.push((await shown) - start);
      await pause(150);
    }
    return times;
  },

  /** Milliseconds from each key until the page has answered it, and from leaving until Saved. */
  async keys(field, count) {
    const times = [[], []];
    for (let key = 0; key < count; key++) {
      find(field).value += "a";
      for (const [at, event] of ["input", "blur"].entries()) {
        const done = when(() => (find(".saved").textContent === "Saved") === Boolean(at));
        const start = performance.now();
        find(field).dispatchEvent(new Event(event));
        times[at].push((await done) - start);
      }
      await pause(150);
    }
    return times;
  },

  /** Milliseconds to type into a field and see `selector` match, and the longest task meanwhile. */
  async typing(field, text, event, selector) {
    let longest = 0;
    let last = performance.now();
    const ticker = setInterval(() => {
      longest = Math.max(longest, performance.now() - last);
      last = performance.now();
    }, 4);
    const done = when(() => find(selector));
    const start = performance.now();
    find(field).value = text;
    find(field).dispatchEvent(new Event(event));
    const time = (await done) - start;
    clearInterval(ticker);
    return [time, longest];
  },
};
