// Gives a page the same Latin fonts on every machine. Roboto is Android's, and Gelasio has the widths of Georgia.

import { readFileSync } from "node:fs";

const FACES = { Roboto: [400, 500, 700], Gelasio: [700] };

function fontFile(family, weight) {
  const name = family.toLowerCase();
  return readFileSync(`node_modules/@fontsource/${name}/files/${name}-latin-${weight}-normal.woff2`, "base64");
}

/** Call it before the page is opened. */
export function pinFonts({ page }) {
  const faces = Object.entries(FACES).flatMap(([family, weights]) =>
    weights.map((weight) => ({ family, weight, file: fontFile(family, weight) })),
  );
  return page.addInitScript((faces) => {
    for (const { family, weight, file } of faces) {
      document.fonts.add(
        new FontFace(
          family,
          Uint8Array.from(atob(file), (byte) => byte.charCodeAt(0)),
          { weight },
        ),
      );
    }
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(":root:root { --sans: Roboto, sans-serif; --serif: Gelasio, serif }");
    document.adoptedStyleSheets = [sheet];
  }, faces);
}
