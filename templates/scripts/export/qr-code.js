// Draws a link as a QR code.

import { correction, generate } from "lean-qr";
import { toSvg } from "lean-qr/extras/svg";

/**
 * Black on white whatever the page's colours, as cameras expect. A screen is not smudged or torn, so the least
 * error correction will do, and that gives the largest squares.
 * @param {string} link
 */
export function qrCode(link) {
  const code = generate(link, { minCorrectionLevel: correction.L });
  const picture = toSvg(code, document, { on: "#000", off: "#fff" });
  picture.setAttribute("role", "img");
  // The style sheet sets its size.
  for (const name of ["width", "height"]) picture.removeAttribute(name);
  return picture;
}
