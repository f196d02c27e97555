// Rolling again keeps the sheet's dice in place, so their tumble has to be played by hand.

const FRAMES = { transform: ["translateY(-25%) rotate(-200deg) scale(0.6)", "none"] };
const stillness = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * One for each die, played again and again: new ones on every roll would pile up.
 * @type {WeakMap<Element, Animation>}
 */
const tumbles = new WeakMap();

/** @param {Element} root */
export function tumble(root) {
  if (stillness.matches) return;
  for (const die of root.querySelectorAll(".rolled .face")) {
    const animation =
      tumbles.get(die) ?? die.animate(FRAMES, { duration: 350, easing: "ease-out" });
    tumbles.set(die, animation);
    animation.currentTime = 0;
    animation.play();
  }
}
