// A link as a QR code.

import { html } from "lit-html";
import { encode } from "uqr";

const QR_CAPACITY = 2953;

/** @param {string} url */
export function qr(url) {
  if (url.length > QR_CAPACITY)
    return html`<p class="note">This link is too long for a QR code.</p>`;
  const { data, size } = encode(url, { ecc: "L", border: 4 });
  const squares = data.flatMap((row, y) =>
    row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return html`
    <svg
      class="qr"
      viewBox="0 0 ${size} ${size}"
      role="img"
      aria-label="QR code of the link"
      shape-rendering="crispEdges"
    >
      <rect width=${size} height=${size} fill="#fff" />
      <path d=${squares.join("")} fill="#000" />
    </svg>
  `;
}
