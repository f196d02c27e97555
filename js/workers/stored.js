// Looks up the app's stored files. Cache Storage can fail, and can stop answering altogether.
import { FILES } from "../platform/names.js";

const PATIENCE = 3000;

/** @param {string} url @returns {Promise<Response | undefined>} */
export async function lookUp(url) {
  try {
    return await caches.match(url, { cacheName: FILES, ignoreVary: true });
  } catch {
    return undefined;
  }
}

/**
 * @param {ReturnType<typeof lookUp>} lookup
 * @returns {Promise<boolean>}
 */
export const answersInTime = (lookup) =>
  new Promise((resolve) => {
    setTimeout(resolve, PATIENCE, false);
    lookup.then(() => resolve(true));
  });
