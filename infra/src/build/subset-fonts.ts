import subsetFont from 'subset-font';
import webpack, { type Compiler } from 'webpack';

/** Latin with the letters of Romania and its neighbours, punctuation, and the euro, trademark and minus signs. */
const RANGES = [
  [0x20, 0x17f],
  [0x218, 0x21b],
  [0x2010, 0x2026],
  [0x20ac, 0x20ac],
  [0x2122, 0x2122],
  [0x2212, 0x2212],
] as const;

const CHARACTERS = RANGES.flatMap(([first, last]) =>
  Array.from({ length: last - first + 1 }, (_item, step) => String.fromCodePoint(first + step)),
).join('');

/** Cuts each web font down to the characters and weights that the shop uses, which is under half of its bytes. */
export function subsetFonts(compiler: Compiler): void {
  compiler.hooks.thisCompilation.tap('subsetFonts', (compilation) => {
    const stage = webpack.Compilation.PROCESS_ASSETS_STAGE_OPTIMIZE_SIZE;
    compilation.hooks.processAssets.tapPromise({ name: 'subsetFonts', stage }, async (assets) => {
      for (const [name, source] of Object.entries(assets).filter(([file]) => file.endsWith('.woff2'))) {
        const smaller = await subsetFont(source.buffer(), CHARACTERS, {
          targetFormat: 'woff2',
          variationAxes: { wght: { min: 400, max: 700 } },
        });
        compilation.updateAsset(name, new webpack.sources.RawSource(smaller));
      }
    });
  });
}
