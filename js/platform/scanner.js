// Its own bundle, loaded on the first scan. Safari has no BarcodeDetector.
import built from "built";
import { prepareZXingModule, purgeZXingModule, readBarcodes } from "zxing-wasm/reader";

const overrides = { locateFile: () => new URL(built.reader, location.href).href };

export async function load() {
  try {
    await prepareZXingModule({ overrides, fireImmediately: true });
  } catch (error) {
    purgeZXingModule(); // Or the next scan would get the same failure.
    throw error;
  }
}

/** @param {ImageData} frame @returns {Promise<string | undefined>} */
export const readCode = async (frame) =>
  (await readBarcodes(frame, { formats: ["QRCode"], maxNumberOfSymbols: 1 }))[0]?.text;
