import { words } from '@rigshop/romania/text';
import type { Measure } from './couriers';
import { byField, measureNames, type MeasureName } from './plain-fields';
import type { Localized } from './wire';

// Apart from the schemas, so that a form can show what an empty field stands for.

/** As a product or a category states them. */
export type Measures = Record<MeasureName, number | null>;
type Box = Record<MeasureName, number>;

export interface MeasuredCategory extends Measures {
  slug: string;
  parent: string | null;
  name: Localized;
}

/** What tells which sort of thing a product is. `kind` is that of its attributes. */
export interface Clues {
  name: Localized;
  kind: string | null;
  category: string | null;
}

export function box(weightKg: number, lengthCm: number, widthCm: number, heightCm: number): Box {
  return { weightKg, lengthCm, widthCm, heightCm };
}

export const NO_MEASURES: Measures = byField(measureNames(), () => null);

/** Fits a locker. */
const UNKNOWN = box(1, 30, 20, 10);

/** Each sort of goods in its usual box, and the words for it. The first ones are the kinds of `attributes`. */
export const USUAL = {
  pc: {
    box: box(14, 60, 55, 32),
    called:
      /\b(pcs?|calculato(r|are)|desktop(s|uri)?|computer[es]?|statii|workstations?|server[es]?)\b|\bsistem(e|ul)?\b(?! (de )?(operare|racire|audio))/,
  },
  cpu: { box: box(0.4, 14, 13, 8), called: /\b(proceso(r|are)|processors?|cpus?)\b/ },
  motherboard: { box: box(1.8, 34, 28, 8), called: /\b(plac[ai] (de )?baza|motherboards?)\b/ },
  memory: { box: box(0.15, 17, 13, 2), called: /\b(memori[ei]|memory)\b/ },
  gpu: { box: box(2, 40, 24, 10), called: /\b(plac[ai] (video|grafic[ae])|(graphics|video) cards?|gpus?)\b/ },
  drive: { box: box(0.3, 15, 11, 3), called: /\b(stocare|storage|ssds?|hdds?|hard disk)\b/ },
  psu: { box: box(2.8, 30, 21, 12), called: /\b(surs[ae]|power suppl(y|ies)|psus?)\b/ },
  case: { box: box(9, 56, 52, 32), called: /\b(carcas[ae]|cases?)\b/ },
  cooler: {
    box: box(1.6, 32, 22, 15),
    called: /\b(racire|cooling|cooler[es]?|ventilato(r|are)|fans?)\b/,
  },
  monitor: { box: box(8.5, 72, 47, 18), called: /\b(monito(rs?|are)|televizo(r|are)|tvs?)\b/ },
  peripheral: {
    box: box(1, 40, 20, 10),
    called: /\b(tastatur[ai]|keyboards?|mouse|mice|casti|headsets?)\b/,
  },
  laptop: { box: box(3.5, 50, 33, 9), called: /\b(laptop|notebook)(s|uri)?\b/ },
  printer: { box: box(10, 52, 45, 33), called: /\b(imprimant[ae]|multifunctionale?|printers?)\b/ },
  furniture: { box: box(25, 90, 70, 40), called: /\b(scaune?|birouri|mobilier|chairs?|desks?)\b|^birou\b/ },
};
type Sort = keyof typeof USUAL;
const SORTS = Object.keys(USUAL) as Sort[];

/** `Accesorii monitoare` holds no monitor, and `Componente PC` no PC. */
const MIXED =
  /\b(accesorii|accessories|componente|components|piese|parts|periferice|peripherals|cabluri|cables|suport(uri|i)|jocuri|games|software|boxe|speakers|volane|genti|huse|incarcatoare)\b/;

function spelt({ ro, en }: Localized): string {
  return words(`${ro} ${en}`).join(' ');
}

/** The sort that is named first. `PC` often only says what the goods are for, so any other comes before it. */
function sortOfCategory(name: string): Sort | undefined {
  const named = SORTS.filter((sort) => USUAL[sort].called.test(name));
  const placeOf = (sort: Sort): number => (sort === 'pc' ? name.length : name.search(USUAL[sort].called));
  return named.toSorted((a, b) => placeOf(a) - placeOf(b))[0];
}

/** Only how a name begins counts: `Suport monitor` is no monitor. */
function sortOfName({ ro }: Localized): Sort | undefined {
  const name = words(ro)
    .join(' ')
    .replace(/^gaming /, '');
  return SORTS.find((sort) => name.search(USUAL[sort].called) === 0);
}

/** The name only settles what a category leaves open. Of a product with no kind and no category, nothing is known. */
function sortOf({ name, kind, category }: Clues, path: MeasuredCategory[]): Sort | undefined {
  const stated = SORTS.find((sort) => sort === kind);
  if (stated || category === null) return stated;
  const names = path.length > 0 ? path.map((each) => spelt(each.name)) : [words(category).join(' ')];
  const telling = names.find((each) => MIXED.test(each) || sortOfCategory(each));
  return (telling && !MIXED.test(telling) ? sortOfCategory(telling) : undefined) ?? sortOfName(name);
}

function pathOf({ category }: Clues, categories: MeasuredCategory[]): MeasuredCategory[] {
  const own = categories.find(({ slug }) => slug === category);
  return [own, categories.find(({ slug }) => slug === own?.parent)].filter((each) => !!each);
}

/** A desktop or a laptop. */
export function isPc(product: Clues, categories: MeasuredCategory[]): boolean {
  const sort = sortOf(product, pathOf(product, categories)) ?? sortOfName(product.name);
  return sort === 'pc' || sort === 'laptop';
}

/** What stands for each measure that a product lacks: its category's, that one's parent's, or the usual for its sort. */
export function defaultMeasures(product: Clues, categories: MeasuredCategory[]): Box {
  const path = pathOf(product, categories);
  const sort = sortOf(product, path);
  const usual = sort ? USUAL[sort].box : UNKNOWN;
  return byField(measureNames(), (_field, name) => path[0]?.[name] ?? path[1]?.[name] ?? usual[name]);
}

export function measureOf(product: Clues & Measures, categories: MeasuredCategory[]): Measure {
  const defaults = defaultMeasures(product, categories);
  const valueOf = (name: MeasureName): number => product[name] ?? defaults[name];
  const sides: Measure['sides'] = [valueOf('lengthCm'), valueOf('widthCm'), valueOf('heightCm')];
  sides.sort((a, b) => b - a);
  return { grams: Math.round(valueOf('weightKg') * 1000), sides };
}
