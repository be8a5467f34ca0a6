import { z } from 'zod';
import { byField, filterNames } from '../plain-fields';
import { route, routesOf } from '../route';
import { language, numeric, ron, ronInput, rowId, text, unlessBlank } from '../wire';

/** A parameter that may be repeated, as a form's checkboxes send it. Any one of its values matches. */
function anyOf<T>(value: z.ZodType<T>): z.ZodType<T[]> {
  return z.preprocess((given) => [given ?? []].flat().filter((each) => each !== ''), z.array(value).max(50));
}

export const inLanguage = z.object({ lang: unlessBlank(language.optional()) });

export const productFilters = inLanguage.extend({
  search: text(200).optional(),
  id: anyOf(rowId),
  category: anyOf(text(60)).describe('A category also matches those inside it'),
  ...byField(filterNames(), (field) => anyOf(text(field.kind === 'text' ? field.maxLength : 0))),
  cpu: anyOf(text(60)),
  gpu: anyOf(text(60)),
  memory: anyOf(text(60)).describe('In GB'),
  minPrice: unlessBlank(numeric(ronInput).optional()),
  maxPrice: unlessBlank(numeric(ronInput).optional()),
  inStock: unlessBlank(z.stringbool().optional()),
  featured: unlessBlank(z.stringbool().optional()),
});
export type ProductFilters = z.infer<typeof productFilters>;

const options = z.array(z.object({ value: z.string(), count: z.int() }));

const facets = z.object({
  category: z.array(
    z.object({ value: z.string(), name: z.string(), parent: z.string().nullable(), count: z.int() }),
  ),
  ...byField(filterNames(), () => options),
  cpu: options,
  gpu: options,
  memory: options,
  inStock: z.int(),
  price: z.object({ min: ron, max: ron }).nullable(),
});
export type Facets = z.infer<typeof facets>;

const qrRequest = z.object({ url: text(500).min(1), size: numeric(z.int().min(32).max(2048)).default(128) });

export const browsingRoutes = routesOf('catalog', ['products'], {
  facets: route('GET /api/facets', {
    access: 'public',
    summary: "Count the products behind each filter's values, with all the other filters applied",
    cache: 'catalogue',
    query: productFilters,
    reply: facets,
  }),
  qr: route('POST /api/generate-qr', {
    access: 'public',
    summary: 'Draw a QR code',
    body: qrRequest,
    reply: z.object({ svg: z.string() }),
  }),
  qrImage: route('GET /api/generate-qr', {
    access: 'public',
    summary: 'The same as an image, which a page can show without a script',
    cache: 'catalogue',
    query: qrRequest,
    produces: 'image/svg+xml',
  }),
});
