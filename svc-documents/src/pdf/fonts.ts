import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';

interface Subset {
  family: string;
  subset: string;
  weights: number[];
  /** Only a page with such a character carries the font. */
  neededFor?: RegExp;
}

/** `latin-ext` holds ă, ș and ț. The template lists each subset as a family, so that one falls back on the next. */
const SUBSETS: Subset[] = [
  { family: 'inter', subset: 'latin', weights: [400, 600] },
  { family: 'inter', subset: 'latin-ext', weights: [400, 600] },
  { family: 'space-grotesk', subset: 'latin', weights: [600] },
  { family: 'space-grotesk', subset: 'latin-ext', weights: [600] },
  { family: 'inter', subset: 'cyrillic', weights: [400, 600], neededFor: /\p{Script=Cyrillic}/u },
  { family: 'inter', subset: 'greek', weights: [400, 600], neededFor: /\p{Script=Greek}/u },
  { family: 'inter', subset: 'vietnamese', weights: [400, 600], neededFor: /[\u1ea0-\u1ef9]/ },
  { family: 'noto-emoji', subset: 'emoji', weights: [400], neededFor: /\p{Emoji_Presentation}|\ufe0f/u },
];

const loaded = new Map<Subset, string>();

function rulesOf(wanted: Subset): string {
  const { family, subset, weights } = wanted;
  const rule = (weight: number): string => {
    const name = `@fontsource/${family}/files/${family}-${subset}-${weight}-normal.woff2`;
    const file = readFileSync(createRequire(__filename).resolve(name), 'base64');
    return `@font-face{font-family:${family}-${subset};font-weight:${weight};src:url(data:font/woff2;base64,${file})}`;
  };
  const rules = loaded.get(wanted) ?? weights.map(rule).join('\n');
  loaded.set(wanted, rules);
  return rules;
}

/** `@font-face` rules for a text, with the files inside them, because the page that is printed may fetch nothing. */
export function embeddedFonts(text: string): string {
  return SUBSETS.filter(({ neededFor }) => neededFor?.test(text) ?? true)
    .map(rulesOf)
    .join('\n');
}
