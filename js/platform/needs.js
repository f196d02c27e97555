// Whether the browser is too old. boot.js runs this where nothing else may even parse.

/** Each came with one of the versions that index.html names, or just before. */
export function lacksFeatures() {
  try {
    // biome-ignore lint/complexity/useRegexLiterals: a literal would fail the whole script.
    new RegExp("(?<=a)");
    return !("toSorted" in [] && CSS.supports("color", "oklch(0% 0 0)"));
  } catch {
    return true;
  }
}

/** @type {[RegExp, number][]} */
const OLDEST = [
  [/Chrome\/(\d+)/, 112],
  [/Firefox\/(\d+)/, 121],
  [/Version\/(\d+\.\d)/, 16.4],
  [/ OS (\d+_\d).* like Mac/, 16.4],
];

/** A browser's own word is too unreliable to stop it trying, but explains why it has failed. */
export function saysItIsOld() {
  for (const [pattern, oldest] of OLDEST) {
    const version = pattern.exec(navigator.userAgent);
    if (version) return Number(version[1].replace("_", ".")) < oldest;
  }
  return false;
}
