import type { FileLayout, ImportField } from '@rigshop/contracts/catalog';
import {
  byField,
  plainNames,
  publicNames,
  staffNames,
  type PlainField,
  type PlainName,
} from '@rigshop/contracts/plain-fields';
import { words } from '@rigshop/romania/text';
import { headingTable, type Meaning } from './heading-table';
import { MEASURE_COLUMNS, withoutUnit } from './measure-headings';

export type Format = FileLayout['format'];

/** The columns that are no field of a product, and only tell how to read the others. */
export type ExportColumn =
  | 'id'
  | 'type'
  | 'parent'
  | 'inStock'
  | 'visibility'
  | 'saleStarts'
  | 'saleEnds'
  | 'handle'
  | 'published'
  | 'tracker'
  | 'taxonomy'
  | 'giftCard'
  | 'variantImage'
  | 'imageAlt'
  | 'currency'
  | 'includesVat'
  | 'weightUnit'
  | `option${number}Name`
  | `option${number}Value`;

export type Column = ImportField | ExportColumn;

const ownHeadings = ({ heading }: PlainField): [string, string] => [heading.ro, heading.en];

const EXTRAS: PlainName[] = [
  ...plainNames(({ panel }) => panel === 'packing' || panel === 'taxes'),
  'brand',
  'makerCode',
  'keepInStock',
  'needsSerial',
];

/** What a product can do without. Such a column never decides where the header is, or stops a file. */
export function isExtra(column: Column): boolean {
  return [...EXTRAS, 'cost', 'dimensions', 'weightUnit'].includes(column);
}

const isListedFirst = (name: PlainName): boolean => !EXTRAS.includes(name);

/** The export's headings, in its order. Each is also the first choice for its field. */
export const OWN_HEADINGS = {
  name: ['Denumire', 'Name'],
  nameEn: ['Denumire (EN)', 'Name (EN)'],
  sku: ['Cod', 'SKU'],
  price: ['Preț', 'Price'],
  previousPrice: ['Preț anterior', 'Previous price'],
  stock: ['Stoc', 'Stock'],
  ...byField(staffNames().filter(isListedFirst), ownHeadings),
  category: ['Categorie', 'Category'],
  status: ['Stare', 'Status'],
  featured: ['Recomandat', 'Featured'],
  maker: ['Producător', 'Maker'],
  makerAddress: ['Adresa producătorului', 'Maker address'],
  makerContact: ['Contactul producătorului', 'Maker contact'],
  makerRepresentative: ['Reprezentant în UE', 'EU representative'],
  ...byField(publicNames().filter(isListedFirst), ownHeadings),
  shortDescription: ['Descriere scurtă', 'Short description'],
  shortDescriptionEn: ['Descriere scurtă (EN)', 'Short description (EN)'],
  description: ['Descriere', 'Description'],
  descriptionEn: ['Descriere (EN)', 'Description (EN)'],
  images: ['Imagini', 'Images'],
  specifications: ['Specificații', 'Specifications'],
  attributes: ['Atribute', 'Attributes'],
  slug: ['Slug', 'Slug'],
  ...byField(EXTRAS, ownHeadings),
  cost: ['Preț achiziție (fără TVA)', 'Cost (without VAT)'],
} satisfies Partial<Record<ImportField, [ro: string, en: string]>>;

/** For each column, its headings from the surest to the least sure, between bars. */
type Headings = Partial<Record<Column, string>>;

const OTHER_HEADINGS: Headings = {
  name: 'denumire ro|name ro|denumire produs|denumirea produsului|denumire articol|nume produs|numele produsului|nume|product name|titlu|title|produs|product|articol|item',
  nameEn: 'nume en|denumire engleza|english name',
  sku: 'cod produs sku|cod produs|codul produsului|cod sku|cod articol|cod intern|product code|code|part number',
  price:
    'pret vanzare|pret de vanzare|pret unitar|pret produs|pret buc|pret obisnuit|pret normal|pret intreg|unit price|selling price|regular price',
  salePrice:
    'pret promotional|pret redus|pret promo|pret oferta|pret special|pret cu reducere|pret cu discount|sale price|special price|discounted price',
  previousPrice: 'pret vechi|old price|compare at price',
  cost: [
    'pret achizitie|pret de achizitie|cost achizitie|cost de achizitie|cost mediu|cost mediu ponderat|cost unitar|pret de cost|pret cost|pret intrare|pret de intrare|pret cumparare|pret de cumparare|pret furnizor|cost',
    'purchase price|purchase cost|cost price|unit cost|average cost|cost per item|cost of goods|buying price|supplier price',
  ]
    .flatMap((names) => names.split('|'))
    .flatMap((name) => [`${name} fara tva`, `${name} without vat`, `${name} excl vat`, `${name} net`, name])
    .join('|'),
  stock:
    'stoc buc|stoc cantitativ|stoc disponibil|stoc curent|cantitate|cant|bucati|buc|stock quantity|quantity|qty|inventory|in stoc|in stock',
  ...byField(plainNames(), ({ otherHeadings }) => otherHeadings),
  category: 'categoria|categorii|categorie categorii|categories|grupa',
  status: 'publicat|published|activ|activ in magazin|produs activ|vizibil|active|enabled|visible',
  featured: 'promovat',
  maker: 'marca|brand|marca brand|manufacturer|vendor',
  shortDescription: 'descriere scurta ro|descriere scurta a produsului|short description ro|rezumat|summary',
  description: 'descriere ro|description ro|descriere produs',
  images:
    'imagine|poze|poza|url imagine|url poza de produs|link imagine|foto|image|image url|image urls|imageurl|photo',
  specifications: 'specs',
  dimensions:
    'dimensiuni colet|dimensiuni ambalaj|dimensiuni pachet|package dimensions|package size|dimensiuni|dimensiuni produs|dimensions',
  weightUnit: 'um greutate|unitate greutate|unitate de masura greutate|weight unit',
  currency: 'moneda|valuta|moneda pret|currency|currency code',
  includesVat: 'pretul include tva|tva inclus|include tva|vat included|price includes vat',
};

/** Alone, each is the price. Beside a regular price, a selling price is what the product costs while it is reduced. */
export const REGULAR_PRICE = /^(pret (obisnuit|normal|intreg)|regular price)\b/;
export const SELLING_PRICE = /^(pret (de )?vanzare|selling price)\b/;

/** A file with both prices sells at this one. */
const PRICE_WITH_VAT = 'pret cu tva|pret vanzare cu tva|pret tva inclus|price incl vat|price with vat';

const SHEET: Headings = { ...OTHER_HEADINGS };
for (const [field, own] of Object.entries(OWN_HEADINGS) as [ImportField, string[]][])
  SHEET[field] = [field === 'price' && PRICE_WITH_VAT, ...own, OTHER_HEADINGS[field]]
    .filter(Boolean)
    .join('|');
// `Brand` is first of all a heading for the maker. `SECOND_MEANINGS` says when it is the brand.
delete SHEET.brand;

/** A heading that loses its own field to a surer one holds this other field. */
export const SECOND_MEANINGS = [
  { own: 'maker', other: 'brand', heading: /^(brand|marca)/ },
  { own: 'sku', other: 'makerCode', heading: /^part ?number/ },
] as const;

function options(count: number, name: string, value: string): Headings {
  const numbered = Array.from({ length: count }, (_none, at) => String(at + 1)).flatMap((number) => [
    [`option${number}Name`, name.replaceAll('#', number)],
    [`option${number}Value`, value.replaceAll('#', number)],
  ]);
  return Object.fromEntries(numbered) as Headings;
}

export const MAX_OPTIONS = 50;

/** WooCommerce writes its headings in the shop's language. */
const WOOCOMMERCE: Headings = {
  id: 'id',
  type: 'type|tip',
  parent: 'parent|parinte',
  inStock: 'in stock|in stoc',
  visibility: 'visibility in catalog|visibility in catalogue|vizibilitate in catalog',
  saleStarts: 'date sale price starts',
  saleEnds: 'date sale price ends',
  sku: 'sku',
  name: 'name|nume',
  status: 'published|publicat',
  featured: 'is featured|este reprezentativ',
  shortDescription: 'short description|descriere scurta',
  description: 'description|descriere',
  stock: 'stock|stoc',
  lowStockLevel: 'low stock amount|cantitate mica in stoc',
  price: 'regular price|pret obisnuit|pret normal',
  salePrice: 'sale price|pret promotional|pret redus|pret de vanzare|pret vanzare',
  category: 'categories|categorii',
  images: 'images|imagini',
  maker: 'brands|branduri',
  makerCode: 'mpn|cod producator|meta mpn|meta wc gla mpn|meta cod producator|meta woosea mpn',
  cost: 'cost of goods|costul bunurilor|meta cogs total value|meta wc cog cost|meta alg wc cog cost|meta yith cog cost|meta purchase price|meta pret achizitie|meta cost|pret achizitie|cost',
  gtin: 'gtin upc ean or isbn|gtin upc ean sau isbn|ean|gtin|meta wpm gtin code|meta alg ean|meta ean|meta gtin',
  weightKg: 'weight|greutate',
  lengthCm: 'length|lungime',
  widthCm: 'width|latime',
  heightCm: 'height|inaltime',
  greenStamp: 'meta timbru verde|meta taxa verde|timbru verde|taxa verde',
  ...options(MAX_OPTIONS, 'attribute # name|nume atribut #', 'attribute # value s|valoare valori atribut #'),
};

/** Its older headings, then its current ones. */
const SHOPIFY: Headings = {
  handle: 'handle|url handle',
  name: 'title',
  description: 'body html|description',
  maker: 'vendor',
  makerCode: 'google shopping mpn|mpn',
  cost: 'cost per item|variant cost',
  category: 'type',
  taxonomy: 'product category',
  published: 'published|published on online store',
  status: 'status',
  sku: 'variant sku|sku',
  tracker: 'variant inventory tracker|inventory tracker',
  stock: 'variant inventory qty|inventory quantity',
  price: 'variant price|price',
  previousPrice: 'variant compare at price|compare at price',
  images: 'image src|product image url',
  imageAlt: 'image alt text',
  variantImage: 'variant image|variant image url',
  giftCard: 'gift card',
  gtin: 'variant barcode|barcode',
  weightKg: 'variant grams|weight value',
  ...options(3, 'option# name', 'option# value'),
};

const MEANINGS = {
  sheet: headingTable(SHEET),
  woocommerce: headingTable(WOOCOMMERCE),
  shopify: headingTable(SHOPIFY),
};

/** WooCommerce has two dates, and its translations word them in many ways. An ended sale must not be missed. */
function saleDateIn(heading: string): Column | undefined {
  const said = words(heading).join(' ');
  if (!said.startsWith('data ')) return undefined;
  if (said.includes('incep')) return 'saleStarts';
  return /inchei|sfars|termin|final/.test(said) ? 'saleEnds' : undefined;
}

function measureIn(heading: string, format: Format): Meaning<Column> | undefined {
  return (['weight', 'side'] as const)
    .flatMap((quantity) => {
      const meaning = MEANINGS[format](withoutUnit(heading, quantity));
      return meaning && MEASURE_COLUMNS[quantity].some((column) => column === meaning.column)
        ? [meaning]
        : [];
    })
    .at(0);
}

/** A heading with another currency's sign means nothing. */
export function meaningOf(heading: string, format: Format): Meaning<Column> | undefined {
  if (/[€$£%]/.test(heading)) return undefined;
  const saleDate = format === 'woocommerce' ? saleDateIn(heading) : undefined;
  if (saleDate) return { column: saleDate, rank: 0 };
  return measureIn(heading, format) ?? MEANINGS[format](heading);
}

export function isHeading(cell: string): boolean {
  return (['sheet', 'woocommerce', 'shopify'] as const).some((format) => {
    const meaning = meaningOf(cell, format);
    return meaning && !isExtra(meaning.column);
  });
}

export function formatOf(headings: string[]): Format {
  const has = (format: Format, ...columns: Column[]): boolean =>
    columns.every((column) => headings.some((heading) => meaningOf(heading, format)?.column === column));
  if (has('shopify', 'handle', 'name', 'price') || has('shopify', 'handle', 'option1Value')) return 'shopify';
  // A plain sheet can have a type and a regular price too, but hardly one of these beside them.
  const telling: Column[] = ['parent', 'visibility', 'id', 'inStock'];
  const isWooCommerce =
    has('woocommerce', 'type', 'price') &&
    (telling.some((column) => has('woocommerce', column)) || has('woocommerce', 'sku', 'name', 'salePrice'));
  return isWooCommerce ? 'woocommerce' : 'sheet';
}
