import { attributes, type AdminProduct } from '@rigshop/contracts/catalog';
import { PARTS } from './attribute-inputs';
import { toAttributes, toAttributeValues } from './attribute-values';
import { toChange, toValues } from './product-values';

const product = {
  texts: {
    name: { ro: 'Sursă', en: 'Supply' },
    shortDescription: { ro: 'Mică', en: 'Mică' },
    description: { ro: '', en: '' },
  },
  price: 1299.9,
  stock: 5,
  status: 'published',
  featured: false,
  warrantyMonths: 24,
  lowStockLevel: 3,
  specifications: { cpu: 'Ryzen 5', Culoare: 'alb' },
  attributes: {
    kind: 'case',
    boardFormFactors: ['Mini-ITX', 'ATX'],
    radiatorsMm: [],
    maxGpuThicknessSlots: 2.5,
  },
} as unknown as AdminProduct;

test.each(['ro', 'en'] as const)('a form that was not touched sends nothing (%s)', (language) => {
  expect(toChange(product, toValues(product, language))).toEqual({ was: {} });
});

test('a form sends what changed with what it was, and an untranslated text in both languages', () => {
  const values = {
    ...toValues(product, 'en'),
    price: '1.199',
    name: { ro: 'Sursă', en: 'PSU' },
    shortDescription: { ro: 'Mare', en: '' },
  };
  expect(toChange(product, values)).toEqual({
    price: 1199,
    name: { en: 'PSU' },
    shortDescription: { ro: 'Mare', en: 'Mare' },
    was: { price: 1299.9, name: { en: 'Supply' }, shortDescription: { ro: 'Mică', en: 'Mică' } },
  });
});

test('an empty list of attributes stays apart from an unknown one', () => {
  const known = { kind: 'case' as const, radiatorsMm: [], maxGpuLengthMm: 330.5 };
  expect(toAttributes('case', toAttributeValues(known))).toEqual(known);
});

test('the form offers exactly the choices that the catalogue accepts', () => {
  for (const { shape } of attributes.options) {
    for (const [name, input] of PARTS[shape.kind.value]) {
      const schema = shape[name].unwrap();
      expect(input.one ?? input.many).toEqual((schema.element ?? schema).options);
    }
  }
});

test('an attribute is typed in as its schema asks', () => {
  expect(Object.fromEntries([...PARTS.case, ...PARTS.peripheral])).toMatchObject({
    layout: 'text',
    connections: 'texts',
    weightG: 'count',
    radiatorsMm: 'counts',
    maxGpuLengthMm: 'size',
    wireless: 'flag',
  });
});

test('a measure is typed with a comma, a point or its unit, and an emptied one goes back to its default', () => {
  const weighed = { ...product, weightKg: 1.125, lengthCm: 40, widthCm: 12.5, heightCm: 9, gtin: null };
  const values = toValues(weighed, 'ro');
  expect(values).toMatchObject({ weightKg: '1,125', widthCm: '12,5' });
  const typed = { weightKg: '850 g', lengthCm: ' ', widthCm: '12.5', heightCm: '9,5', gtin: '9638-5074' };
  expect(toChange(weighed, { ...values, ...typed })).toEqual({
    weightKg: 0.85,
    lengthCm: null,
    heightCm: 9.5,
    gtin: '96385074',
    was: { weightKg: 1.125, lengthCm: 40, heightCm: 9, gtin: null },
  });
});

test('a choice is sent as yes or no, and only once it was touched', () => {
  const stored = { ...product, keepInStock: true, needsSerial: null };
  const values = toValues(stored, 'ro');
  expect(toChange(stored, values)).toEqual({ was: {} });
  expect(toChange(stored, { ...values, keepInStock: 'false', needsSerial: 'true' })).toEqual({
    keepInStock: false,
    needsSerial: true,
    was: { keepInStock: true, needsSerial: null },
  });
});
