import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';

const FACES = [
  ['inter', 400],
  ['inter', 600],
  ['space-grotesk', 600],
] as const;

/** `latin-ext` holds ă, ș and ț. The template lists both subsets as families, so that one falls back on the other. */
const SUBSETS = ['latin', 'latin-ext'];

/** `@font-face` rules with the files inside them, because the page that is printed may fetch nothing. */
export function embeddedFonts(): string {
  const packages = createRequire(__filename);
  const rules = FACES.flatMap(([family, weight]) =>
    SUBSETS.map((subset) => {
      const file = readFileSync(
        packages.resolve(`@fontsource/${family}/files/${family}-${subset}-${weight}-normal.woff2`),
      );
      return `@font-face{font-family:${family}-${subset};font-weight:${weight};src:url(data:font/woff2;base64,${file.toString('base64')})}`;
    }),
  );
  return rules.join('\n');
}
