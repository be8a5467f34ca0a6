import { z } from 'zod';
import { gtinFault, withoutSeparators } from '../gtin';
import { refusingMisspelt } from '../misspelt-fields';
import {
  byField,
  initialOf,
  isMeasure,
  MOST,
  plainNames,
  publicNames,
  staffNames,
  type PlainField,
  type PlainName,
  type PlainValues,
} from '../plain-fields';
import { QUANTITIES, rounded, type Quantity } from '../read-measure';
import { route, routesOf } from '../route';
import {
  line,
  localized,
  numeric,
  paging,
  ron,
  ronInput,
  rowId,
  text,
  unlessBlank,
  webAddress,
  type Localized,
} from '../wire';
import { attributes } from './attributes';
import { inLanguage, productFilters } from './browsing';

const specifications = z.record(line(40), line(200));

const maker = z.object({
  name: line(100).min(1),
  address: line(200).default(''),
  contact: line(200).default('').describe('A web or e-mail address'),
  euRepresentative: line(300).default('').describe('Name and address, when the maker is outside the EU'),
});

type PlainSchemas = { [Name in PlainName]: z.ZodType<PlainValues[Name], PlainValues[Name]> };
type PlainDefaults = { [Name in PlainName]: z.ZodDefault<PlainSchemas[Name]> };

function withAbout(schema: z.ZodType, { about }: PlainField): z.ZodType {
  return about ? schema.describe(about) : schema;
}

function replyOf(field: PlainField): z.ZodType {
  if ('initial' in field) return withAbout(z.int(), field);
  if (field.kind === 'amount') return withAbout(ron.nullable(), field);
  if (field.kind === 'choice') return withAbout(z.boolean().nullable(), field);
  return withAbout((isMeasure(field) ? z.number() : z.string()).nullable(), field);
}

const gtin = text(40)
  .overwrite(withoutSeparators)
  .refine((digits) => gtinFault(digits) !== 'length', 'A GTIN has 8, 12, 13 or 14 digits')
  .refine((digits) => gtinFault(digits) !== 'checkDigit', 'The check digit is wrong, so a digit is mistyped');

function measureInput(quantity: Quantity): z.ZodType {
  const { least, most } = QUANTITIES[quantity];
  const range = `Expected ${least} to ${most} ${quantity === 'weight' ? 'kilograms' : 'centimetres'}`;
  return numeric(
    z
      .number()
      .min(least, range)
      .max(most, range)
      .overwrite((value) => rounded(value, quantity)),
  );
}

function inputOf(field: PlainField): z.ZodType {
  if ('initial' in field) return withAbout(z.int().min(0).max(MOST[field.kind]), field);
  if (field.kind === 'amount') return withAbout(numeric(ronInput.max(MOST.amount)).nullable(), field);
  if (field.kind === 'choice') return replyOf(field);
  if (isMeasure(field)) return withAbout(measureInput(field.kind).nullable(), field);
  return withAbout((field.kind === 'text' ? line(field.maxLength).min(1) : gtin).nullable(), field);
}

export function plainReplies<Name extends PlainName>(names: Name[]): Pick<PlainSchemas, Name> {
  return byField(names, replyOf) as Pick<PlainSchemas, Name>;
}

export function plainInputs<Name extends PlainName>(names: Name[]): Pick<PlainSchemas, Name> {
  return byField(names, inputOf) as Pick<PlainSchemas, Name>;
}

export function plainDefaults<Name extends PlainName>(names: Name[]): Pick<PlainDefaults, Name> {
  return byField(names, (field) => inputOf(field).default(initialOf(field))) as Pick<PlainDefaults, Name>;
}

export const product = z.object({
  id: z.int(),
  slug: z.string(),
  name: z.string(),
  shortDescription: z.string(),
  description: z.string(),
  sku: z.string().nullable(),
  category: z.string().nullable(),
  ...plainReplies(publicNames()),
  maker: maker.nullable(),
  attributes: attributes.nullable(),
  price: ron,
  discount: z.number().describe('Percent below `previousPrice`; 0 when the price is not reduced'),
  previousPrice: ron.nullable().describe('The lowest price of the 30 days before the reduction'),
  imageUrl: z.string().nullable(),
  imageUrls: z.array(z.string()),
  specifications: z.record(z.string(), z.string()),
  featured: z.boolean(),
  inStock: z.boolean(),
  availability: z.enum(['in_stock', 'few_left', 'sold_out']),
  supplierDays: z
    .int()
    .nullable()
    .describe(
      "Set when it is sold out here and can be ordered from a supplier's stock: the working days that adds",
    ),
});
export type Product = z.infer<typeof product>;

export const productDetail = product.extend({
  descriptionHtml: z
    .string()
    .nullable()
    .describe('The description as safe markup; null when it is plain text'),
  images: z.array(z.object({ url: z.string(), alt: z.string() })),
});
export type ProductDetail = z.infer<typeof productDetail>;

export const productStatus = z.enum(['published', 'draft', 'archived']);
export type ProductStatus = z.infer<typeof productStatus>;

export const adminProduct = product.extend({
  texts: z.object({ name: localized, shortDescription: localized, description: localized }),
  images: z.array(z.object({ url: z.string(), alt: localized })),
  published: z.boolean(),
  status: productStatus,
  demo: z.boolean().describe('One of the sample products'),
  stock: z.int().nullable().describe('Units free to sell; null when stock is not tracked'),
  reserved: z.int().describe('Units held for orders that have not left'),
  sold: z.int(),
  ...plainReplies(staffNames()),
});
export type AdminProduct = z.infer<typeof adminProduct>;

export const service = z.object({
  id: z.int(),
  slug: z.string(),
  name: z.string(),
  shortDescription: z.string(),
  description: z.string(),
  price: ron,
  durationMinutes: z.int(),
  imageUrl: z.string().nullable(),
});
export type Service = z.infer<typeof service>;

/** One string for both languages, or `{ro, en}`; a missing language takes the other's text. */
export function inBothLanguages(value: z.ZodString): z.ZodType<Localized, string | Partial<Localized>> {
  return z
    .union([value, z.object({ ro: value.optional(), en: value.optional() })])
    .transform((given) =>
      typeof given === 'string'
        ? { ro: given, en: given }
        : { ro: given.ro || given.en || '', en: given.en || given.ro || '' },
    );
}

/** One string for both languages, or only the languages that change. */
export function inEitherLanguage(
  value: z.ZodString,
): z.ZodType<Partial<Localized>, string | Partial<Localized>> {
  return z
    .union([value, z.strictObject({ ro: value.optional(), en: value.optional() })])
    .transform((given) => (typeof given === 'string' ? { ro: given, en: given } : given));
}

export const MAX_PRICE = 10_000_000;

/** What a field may hold, whether it is created, changed or imported. */
export const productFields = {
  name: line(200),
  price: numeric(ronInput.positive().max(MAX_PRICE)),
  stock: numeric(z.int().min(0).max(MOST.count)).nullable(),
  shortDescription: line(300),
  description: text(30_000).describe('Text, or HTML, which is reduced to safe markup'),
  sku: line(60).min(1).nullable(),
  category: line(60).min(1).nullable(),
  ...plainInputs(plainNames()),
  maker: maker.nullable(),
  specifications: specifications.refine((all) => Object.keys(all).length <= 50, 'At most 50'),
  featured: z.boolean(),
  published: z.boolean(),
};

export const newProduct = z.object({
  name: inBothLanguages(productFields.name).refine((name) => name.ro !== '', 'A product needs a name'),
  price: productFields.price,
  stock: productFields.stock.default(null),
  shortDescription: inBothLanguages(productFields.shortDescription).prefault(''),
  description: inBothLanguages(productFields.description).prefault(''),
  imageUrl: unlessBlank(webAddress.optional()),
  previousPrice: productFields.price
    .optional()
    .describe('The lowest price of the last 30 days, for a product that arrives already reduced'),
  sku: productFields.sku.default(null),
  category: productFields.category.default(null),
  ...plainDefaults(plainNames()),
  maker: productFields.maker.default(null),
  attributes: attributes.nullable().default(null),
  specifications: productFields.specifications.default({}),
  featured: productFields.featured.default(false),
  published: productFields.published.default(true),
});
export type NewProduct = z.infer<typeof newProduct>;

const productQuery = paging.extend(productFilters.shape).extend({
  sort: unlessBlank(
    z.enum(['default', 'price-asc', 'price-desc', 'name-asc', 'name-desc']).default('default'),
  ),
});
export type ProductQuery = z.infer<typeof productQuery>;

const byId = z.object({ id: rowId });

export const SLUGS_PER_PAGE = 20_000;

export const productRoutes = routesOf('catalog', ['products'], {
  list: route('GET /api/products', {
    access: 'public',
    summary: 'List the products on sale',
    cache: 'catalogue',
    query: productQuery,
    reply: z.array(product),
  }),
  slugs: route('GET /api/product-slugs', {
    access: 'public',
    summary: `List the slugs of the products on sale, ${SLUGS_PER_PAGE} at a time. An empty list ends them`,
    cache: 'catalogue',
    query: z.object({
      after: unlessBlank(text(200).default('')).describe('The last slug of the page before'),
    }),
    reply: z.array(z.string()),
  }),
  read: route('GET /api/products/:id', {
    access: 'public',
    summary: 'Read a product by its id or slug',
    cache: 'catalogue',
    params: z.object({ id: z.string() }),
    query: inLanguage,
    reply: productDetail,
  }),
  create: route('POST /api/admin/products', {
    permission: 'catalog.edit',
    summary: 'Create a product',
    body: refusingMisspelt(newProduct),
    status: 201,
    reply: adminProduct,
  }),
  readAsStaff: route('GET /api/admin/products/:id', {
    permission: 'catalog.read',
    summary: 'Read a product with its stock',
    params: byId,
    reply: adminProduct,
  }),
  image: route('GET /api/images/:name', {
    access: 'public',
    cache: 'forever',
    summary: 'Fetch a public image, which is named after its content',
    params: z.object({ name: z.string() }),
    produces: 'image/*',
  }),
  version: route('GET /internal/version', {
    access: 'service',
    summary: 'A number that grows whenever a public catalogue reply may have changed',
    reply: z.object({ version: z.int() }),
  }),
});

export const serviceRoutes = routesOf('catalog', ['services'], {
  list: route('GET /api/services', {
    access: 'public',
    summary: "List the workshop's services",
    cache: 'catalogue',
    query: paging.extend(inLanguage.shape),
    reply: z.array(service),
  }),
  read: route('GET /api/services/:id', {
    access: 'public',
    summary: 'Read a service',
    cache: 'catalogue',
    params: byId,
    query: inLanguage,
    reply: service,
  }),
});
