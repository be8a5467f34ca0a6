import { toBani, type Bani } from '@rigshop/money';
import { words } from '@rigshop/romania/text';
import type { Clues, MeasuredCategory } from './measures';

// Which products art. 331(2)i-k of the Fiscal Code lists. Apart from the schemas, so that a form can show the default.

/** A device is a phone, a console, a tablet or a laptop. A processor counts only until it is built into something. */
export type ListedGoods = 'device' | 'processor';

type Category = Pick<MeasuredCategory, 'slug' | 'parent' | 'name'>;
type Product = Clues & { price: Bani };

const begins = (names: string): RegExp => new RegExp(`^(?:${names})\\b`);
const holds = (names: string): RegExp => new RegExp(`\\b(?:${names})\\b`);

/** A Romanian name begins with what the thing is, so these need no other clue. */
const ROMANIAN = {
  device: begins('consola|tableta|telefon(?= mobil| smart| apple| samsung)'),
  processor: begins('(?:micro)?procesor|circuit integrat|microcontroler'),
};

/** These may as well begin the name of something that goes with the goods, as in `Laptop bag`. */
const NAMES = {
  device: begins(
    'laptop|notebook|ultrabook|chromebook|smartphone|mobile phone|telefon|tablet|(?:games? )?console|macbook|iphone|ipad|galaxy (?:tab|book\\d*|[sa]\\d+|z)|steam deck',
  ),
  processor: begins(
    'processor|cpu|ryzen|threadripper|epyc|athlon|xeon|pentium|celeron|core (?:i[3579]|ultra)',
  ),
};

/** A game's name begins as its console's does, so nothing but the edition may follow. */
const CONSOLE =
  /^(?:play ?station ?\d|ps\d|xbox series [sx]|nintendo switch)(?: (?:2|slim|pro|oled|lite|digital|disc|standard|edition|console|\d+ ?[gt]b))*$/;

const CATEGORIES = {
  device: begins(
    '(?:laptop|notebook|ultrabook|smartphone|macbook|iphone|ipad)(?:s| ?uri)?|tablet[aes]?|consol[ae]s?|telefoane|(?:mobile )?phones',
  ),
  processor: begins('(?:micro)?proceso(?:r|are)|processors?|cpus?|circuite integrate'),
};

/** What comes before the name of the goods and does not change it. */
const PREFIX =
  /^(?:(?:gaming|nou|new|resigilat[ae]?|refurbished|second hand|apple|samsung|sony|microsoft|valve|amd|intel)(?: |$))+/;

/** Other goods that go by the same word: a graphics tablet, a mixing console, a `Procesor cooler`. */
const NAMESAKE =
  /^\w+ (?:de |pentru )?(?:grafic[ae]|desen|scris|semnatura|mixaj|dj|perete|tv|lumini|sunet|audio|voce|efecte|semnal|video|bucatarie|alimente|fixe?|birou|voip|ip|dect|table|cooler\w*|racire|ventilato\w+|stand|suport|hus[ae]|dock)\b/;

const ACCESSORY_WORDS =
  'accesori\\w+|accessor\\w+|piese|parts|componente|components|service|repairs?|reparati\\w+|licent[ae]|garantie|warranty|' +
  'geanta|genti|bags?|rucsac\\w*|backpacks?|serviet[ae]|trolere?|hus[ae]|sleeves?|cases?|covers?|carcas[ae]|foli[ei]|protectors?|skins?|' +
  'suport\\w*|stands?|standuri|holders?|mounts?|brackets?|risers?|dock\\w*|andocare|hubs?|locks?|' +
  'cooler\\w*|cooling|racire|fans?|ventilato\\w+|heatsinks?|waterblocks?|past[ae]|' +
  'incarcato\\w+|chargers?|alimentato\\w+|adapto\\w+|adapters?|cablu\\w*|cables?|bateri[ei]|batter(?:y|ies)|acumulator\\w*|' +
  'controller\\w*|gamepad\\w*|dualsense|dualshock|joy ?con|vr ?\\d?|volane?|stylus|pencil|tastatur[ai]|keyboards?|mouse|casti|headsets?|' +
  'ecrane?|screens?|display\\w*|memori[ei]|memory|ram|ssd\\w*|hdd\\w*|kit|joc|jocuri|games|pc';
const ACCESSORY = holds(ACCESSORY_WORDS);
/** A category in which a name that begins like the goods' is still something else's. */
const SHELVED_APART = begins(`(?!componente|components|piese)(?:${ACCESSORY_WORDS}|sisteme|calculatoare)`);

/** Below this, what has no plain Romanian name is rather something to go with the goods. */
const LEAST_PRICE = toBani(250);
/** Accessories are often shelved with laptops and consoles, and few cost this much. */
const LEAST_ON_MIXED_SHELF = toBani(1200);
const MIXED_SHELF = /^(?:laptop|notebook|ultrabook|macbook|consol)/;
/** As in `14900K` or `265K`, which tells a processor from the cooler beside it. */
const PROCESSOR_MODEL = /\b(?:\d{4,5}|\d{3}[fkt])/;

function sortIn(names: Record<ListedGoods, RegExp>, text: string): ListedGoods | null {
  if (NAMESAKE.test(text)) return null;
  return (['device', 'processor'] as const).find((sort) => names[sort].test(text)) ?? null;
}

function spelt(text: string): string {
  return words(text).join(' ').replace(PREFIX, '');
}

/** What follows a comma, a plus or `cu` is what the product has or comes with. */
function headOf(name: string): string {
  const parts = name.split(/[,+(|]| [-–] | (?:cu|with) /i).map(spelt);
  return parts.find((part) => part !== '') ?? '';
}

/** After its first number, `Laptop ASUS TUF A15 16GB RAM` lists what it has. `iPhone 16 case` does not. */
function namesAccessory(head: string): boolean {
  const isDescribed = /^(?:laptop|notebook|smartphone|telefon|processor) /.test(head);
  return ACCESSORY.test(isDescribed ? head.replace(/\d.*/, '') : head.replace(/ \d+ ?[gt]b\b.*/, ''));
}

/** Its own category's name, then the one above it. */
function categoryNames(slug: string | null, categories: Category[]): string[] {
  const own = categories.find((each) => each.slug === slug);
  const path = [own, categories.find((each) => each.slug === own?.parent)];
  return (own ? path.flatMap((each) => each?.name.ro ?? []) : [slug ?? '']).map(spelt);
}

function byCategory(names: string[], head: string, price: Bani): ListedGoods | null {
  const telling = names.findIndex(
    (name) => ACCESSORY.test(name) || NAMESAKE.test(name) || sortIn(CATEGORIES, name),
  );
  const name = names[telling] ?? '';
  const isForGoods = !ACCESSORY.test(name) && !names.slice(telling).some((each) => each.startsWith('acces'));
  const sort = isForGoods ? sortIn(CATEGORIES, name) : null;
  if (sort === 'processor') return PROCESSOR_MODEL.test(head) ? sort : null;
  return MIXED_SHELF.test(name) && price < LEAST_ON_MIXED_SHELF ? null : sort;
}

function byName({ name, price, category }: Product, categories: Category[]): ListedGoods | null {
  const [head, path] = [headOf(name.ro), categoryNames(category, categories)];
  if (NAMESAKE.test(spelt(name.ro))) return null;
  const stated = sortIn(ROMANIAN, head);
  if (stated || namesAccessory(head)) return stated;
  if (price < LEAST_PRICE || /^(?:sistem|calculato|desktop)/.test(head)) return null;
  const named = CONSOLE.test(head) ? 'device' : sortIn(NAMES, head);
  return (SHELVED_APART.test(path[0] ?? '') ? null : named) ?? byCategory(path, head, price);
}

/** By its kind of part, its name or its category. A laptop may have the kind `pc`, for the sake of the filters. */
export function recogniseGoods(product: Product, categories: Category[]): ListedGoods | null {
  if (product.kind === 'cpu') return 'processor';
  if (product.kind !== null && product.kind !== 'pc') return null;
  const sort = byName(product, categories);
  return product.kind === 'pc' && sort === 'processor' ? null : sort;
}

/** The owner's word comes first. */
export function listedGoodsOf(
  product: Product & { reverseCharge: boolean | null },
  categories: Category[],
): ListedGoods | null {
  if (product.reverseCharge === false) return null;
  return recogniseGoods(product, categories) ?? (product.reverseCharge ? 'device' : null);
}
