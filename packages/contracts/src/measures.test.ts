import { COURIERS } from './couriers';
import { defaultMeasures, measureOf, NO_MEASURES, USUAL } from './measures';

/** `path` is as an import writes it, and its categories have no measures. */
function shopOf(name: string, path: string | null, kind: string | null = null) {
  const names = path?.split(' > ') ?? [];
  const categories = names.map((each, at) => ({
    ...NO_MEASURES,
    slug: each,
    parent: names[at - 1] ?? null,
    name: { ro: each, en: each },
  }));
  return [
    { ...NO_MEASURES, name: { ro: name, en: name }, kind, category: names.at(-1) ?? null },
    categories,
  ] as const;
}

test.each([
  ['Nova', 'PC-uri de gaming', 'pc'],
  ['Nova RTX 5070, SSD 1 TB', 'Sisteme > Gaming', 'pc'],
  ['Nova', 'Desktop Computers', 'pc'],
  ['PC Gaming Nova', 'Promoții', 'pc'],
  ['Dell 27"', 'Periferice > Monitoare PC', 'monitor'],
  ['Gaming monitor Dell', 'Periferice PC', 'monitor'],
  ['North', 'Componente PC > Carcase', 'case'],
  ['North', 'PC Cases', 'case'],
  ['P12', 'Ventilatoare carcasă', 'cooler'],
  ['Kraken', 'Sisteme de răcire', 'cooler'],
  ['Cooler procesor Noctua', 'Componente', 'cooler'],
  ['Scaun de gaming', 'Accesorii', 'furniture'],
])('%s in %s is measured as a %s', (name, path, sort) => {
  expect(defaultMeasures(...shopOf(name, path))).toEqual(USUAL[sort].box);
});

test('the kind of part comes before any word, and a category that is in no list still speaks', () => {
  expect(defaultMeasures(...shopOf('Memorie', 'Procesoare', 'monitor'))).toEqual(USUAL.monitor.box);
  expect(defaultMeasures(shopOf('Nova', 'gaming-pcs')[0], [])).toEqual(USUAL.pc.box);
});

test.each([
  ['Ceva', null],
  ['Suport monitor', 'Monitoare > Accesorii'],
  ['Cablu HDMI', 'Accesorii monitoare'],
  ['Z200', 'Boxe PC'],
  ['Windows 11', 'Sisteme de operare'],
])('%s in %s is a small box', (name, path) => {
  expect(measureOf(...shopOf(name, path))).toEqual({ grams: 1000, sides: [30, 20, 10] });
});

test.each(Object.values(COURIERS))('$locker.name takes the usual parts, and nothing bulky', ({ locker }) => {
  const tooLarge = Object.keys(USUAL).filter((kind) =>
    measureOf(...shopOf('A', null, kind)).sides.some((side, at) => side > locker.sides[at]),
  );
  expect(tooLarge).toEqual(['pc', 'case', 'monitor', 'laptop', 'printer', 'furniture']);
});
