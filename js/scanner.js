// Its own bundle, loaded on the first scan. Safari has no BarcodeDetector.
export { default as readCode } from "jsqr";
