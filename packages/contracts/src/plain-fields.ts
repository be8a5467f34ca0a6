import type { Quantity } from './read-measure';
import type { Localized } from './wire';

// Apart from the schemas, so that a front end can read these without loading zod.

/**
 * A text is one line. A count or months are whole, and an amount is in lei, from 0 to their `MOST`. A choice is yes or
 * no. What has no `initial` is null until known.
 */
type Kind =
  | { kind: 'text'; maxLength: number; isSearched: boolean }
  | { kind: 'count' | 'months'; initial: number }
  | { kind: 'gtin' | 'amount' | 'choice' }
  | { kind: Quantity };

export const MOST = { count: 1_000_000, months: 120, amount: 500 };

export type PlainField = Kind & {
  /** In the back office, on that panel of the product's form. */
  label: Localized;
  panel: 'selling' | 'maker' | 'packing' | 'taxes';
  /** Its column in an export. An import also knows the other headings, from the surest, between bars and with no unit. */
  heading: Localized;
  otherHeadings?: string;
  staffOnly?: true;
  /** For the API's reference. */
  about?: string;
};

/**
 * The fields of a product that are one value with no rule of their own. The API, the row, the form, the import,
 * the export and the search follow from this.
 */
const FIELDS = {
  brand: {
    kind: 'text',
    maxLength: 100,
    isSearched: true,
    label: { ro: 'Marcă', en: 'Brand' },
    panel: 'maker',
    heading: { ro: 'Brand', en: 'Brand' },
  },
  makerCode: {
    kind: 'text',
    maxLength: 60,
    isSearched: true,
    label: { ro: 'Cod de producător', en: "Maker's code" },
    panel: 'maker',
    heading: { ro: 'Cod producător', en: 'MPN' },
    otherHeadings:
      'cod de producator|codul producatorului|cod produs producator|cod producator mpn|cod mpn|cod fabricant|manufacturer part number|manufacturer code|maker code|mfr part number|p n|cod pn|part no|part nr',
    about: "The maker's part number, such as `100-100000910WOF`",
  },
  model: {
    kind: 'text',
    maxLength: 100,
    isSearched: true,
    label: { ro: 'Model', en: 'Model' },
    panel: 'maker',
    heading: { ro: 'Model', en: 'Model' },
    about: 'What a shopper would search for, such as `GeForce RTX 5070`',
  },
  series: {
    kind: 'text',
    maxLength: 60,
    isSearched: true,
    label: { ro: 'Gamă', en: 'Series' },
    panel: 'maker',
    heading: { ro: 'Gamă', en: 'Series' },
    otherHeadings: 'serie',
  },
  warrantyMonths: {
    kind: 'months',
    initial: 24,
    label: { ro: 'Garanție (luni)', en: 'Warranty (months)' },
    panel: 'selling',
    heading: { ro: 'Garanție (luni)', en: 'Warranty (months)' },
    otherHeadings: 'luni garantie|garantie|warranty',
  },
  lowStockLevel: {
    kind: 'count',
    initial: 3,
    label: { ro: 'Prag de stoc scăzut', en: 'Low-stock level' },
    panel: 'selling',
    heading: { ro: 'Stoc minim', en: 'Low stock level' },
    otherHeadings: 'prag stoc|low stock|minimum stock',
    staffOnly: true,
    about: 'The stock is low at this many free units, or fewer',
  },
  keepInStock: {
    kind: 'choice',
    label: { ro: 'Ținut pe stoc', en: 'Kept in stock' },
    panel: 'selling',
    heading: { ro: 'Ținut pe stoc', en: 'Kept in stock' },
    otherHeadings: 'tinut in stoc|keep in stock',
    staffOnly: true,
    about:
      'Only such a product is ever low, and bought for its low-stock level. One that is made by hand starts so',
  },
  needsSerial: {
    kind: 'choice',
    label: { ro: 'Urmărit după serie', en: 'Tracked by serial' },
    panel: 'selling',
    heading: { ro: 'Urmărit după serie', en: 'Tracked by serial' },
    staffOnly: true,
    about: 'Each unit is received with its serial, and only a serial that is on the shelf leaves',
  },
  gtin: {
    kind: 'gtin',
    label: { ro: 'Cod de bare (EAN)', en: 'Barcode (EAN)' },
    panel: 'packing',
    heading: { ro: 'EAN', en: 'EAN' },
    otherHeadings:
      'cod ean|ean 13|cod ean 13|gtin|gtin 13|ean gtin|gtin ean|ean upc|cod de bare|cod bare|cod de bare ean|cod bare ean|barcode|upc',
    about: "The barcode's 8, 12, 13 or 14 digits. Spaces and dashes are dropped",
  },
  weightKg: {
    kind: 'weight',
    label: { ro: 'Greutate (kg)', en: 'Weight (kg)' },
    panel: 'packing',
    heading: { ro: 'Greutate (kg)', en: 'Weight (kg)' },
    otherHeadings:
      'greutate colet|greutate ambalaj|greutate pachet|package weight|shipping weight|greutate bruta|greutate cu ambalaj|greutate livrare|gross weight|greutate|greutatea|greutate produs|weight|product weight|masa',
    staffOnly: true,
    about: 'As packed, to the gram',
  },
  lengthCm: {
    kind: 'side',
    label: { ro: 'Lungime (cm)', en: 'Length (cm)' },
    panel: 'packing',
    heading: { ro: 'Lungime (cm)', en: 'Length (cm)' },
    otherHeadings:
      'lungime colet|lungime ambalaj|lungime pachet|package length|shipping length|lungime|lungimea|lungime produs|length|product length|adancime|depth',
    staffOnly: true,
    about: 'As packed, to the millimetre',
  },
  widthCm: {
    kind: 'side',
    label: { ro: 'Lățime (cm)', en: 'Width (cm)' },
    panel: 'packing',
    heading: { ro: 'Lățime (cm)', en: 'Width (cm)' },
    otherHeadings:
      'latime colet|latime ambalaj|latime pachet|package width|shipping width|latime|latimea|latime produs|width|product width',
    staffOnly: true,
    about: 'As packed, to the millimetre',
  },
  heightCm: {
    kind: 'side',
    label: { ro: 'Înălțime (cm)', en: 'Height (cm)' },
    panel: 'packing',
    heading: { ro: 'Înălțime (cm)', en: 'Height (cm)' },
    otherHeadings:
      'inaltime colet|inaltime ambalaj|inaltime pachet|package height|shipping height|inaltime|inaltimea|inaltime produs|height|product height',
    staffOnly: true,
    about: 'As packed, to the millimetre',
  },
  greenStamp: {
    kind: 'amount',
    label: { ro: 'Timbru verde (lei, fără TVA)', en: 'Green stamp (lei, without VAT)' },
    panel: 'taxes',
    heading: { ro: 'Timbru verde (fără TVA)', en: 'Green stamp (without VAT)' },
    otherHeadings:
      'timbru verde|timbrul verde|valoare timbru verde|taxa timbru verde|cost timbru verde|timbru verde buc|timbru verde inclus|taxa verde fara tva|taxa verde|valoare taxa verde|timbru de mediu|taxa de mediu|taxa mediu|ecotaxa|taxa deee|cost deee|timbru deee|deee|green stamp|green tax|green fee|eco fee|weee fee|weee tax|weee',
    about: 'The recycling cost of one unit, in RON without VAT. It is inside the price',
  },
  reverseCharge: {
    kind: 'choice',
    label: { ro: 'Taxare inversă', en: 'Reverse charge' },
    panel: 'taxes',
    heading: { ro: 'Taxare inversă', en: 'Reverse charge' },
    otherHeadings: 'taxare inversa tva|tva taxare inversa|cu taxare inversa|vat reverse charge',
    staffOnly: true,
    about: 'Whether the law lists it for reverse charge. With null, its kind, name and category tell',
  },
} satisfies Record<string, PlainField>;

/** The texts that shoppers filter by, in any letter case, each with its filter's title. */
export const FIELD_FILTERS = {
  series: { ro: 'Serie', en: 'Series' },
  brand: { ro: 'Marcă', en: 'Brand' },
} satisfies Partial<Record<Exclude<NamesOf<{ kind: 'text' }>, StaffName>, Localized>>;

export type PlainName = keyof typeof FIELDS;
type NamesOf<Trait> = { [Name in PlainName]: (typeof FIELDS)[Name] extends Trait ? Name : never }[PlainName];
type StaffName = NamesOf<{ staffOnly: true }>;
export type MeasureName = NamesOf<{ kind: Quantity }>;
export type FilterName = keyof typeof FIELD_FILTERS;
type ValueOf<Name> =
  Name extends NamesOf<{ kind: 'text' | 'gtin' }>
    ? string
    : Name extends NamesOf<{ kind: 'choice' }>
      ? boolean
      : number;
export type PlainValues = {
  [Name in PlainName]: Name extends NamesOf<{ initial: number }> ? number : ValueOf<Name> | null;
};

export const PLAIN_FIELDS: Record<PlainName, PlainField> = FIELDS;

export function isMeasure(field: PlainField): field is PlainField & { kind: Quantity } {
  return field.kind === 'weight' || field.kind === 'side';
}

export function quantityOf(name: MeasureName): Quantity {
  return FIELDS[name].kind;
}

export function plainNames(isWanted: (field: PlainField) => unknown = () => true): PlainName[] {
  return (Object.keys(FIELDS) as PlainName[]).filter((name) => isWanted(FIELDS[name]));
}

export const publicNames = (): Exclude<PlainName, StaffName>[] =>
  plainNames(({ staffOnly }) => !staffOnly) as never;
export const staffNames = (): StaffName[] => plainNames(({ staffOnly }) => staffOnly) as never;
export const measureNames = (): MeasureName[] => plainNames(isMeasure) as never;
export const filterNames = (): FilterName[] => Object.keys(FIELD_FILTERS) as FilterName[];

/** An object with a key for each of these fields. */
export function byField<Name extends PlainName, Value>(
  names: Name[],
  valueOf: (field: PlainField, name: Name) => Value,
): Record<Name, Value> {
  return Object.fromEntries(names.map((name) => [name, valueOf(FIELDS[name], name)])) as Record<Name, Value>;
}

export function pickFields<Name extends PlainName>(
  from: Pick<PlainValues, NoInfer<Name>>,
  names: Name[],
): Pick<PlainValues, Name> {
  return byField(names, (_field, name) => from[name]) as Pick<PlainValues, Name>;
}

export function initialOf(field: PlainField): number | null {
  return 'initial' in field ? field.initial : null;
}
