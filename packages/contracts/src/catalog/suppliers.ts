import { compact } from '@rigshop/romania/identifiers';
import { isTaxNumber } from '@rigshop/romania/tax-numbers';
import { z } from 'zod';
import { refusingMisspelt } from '../misspelt-fields';
import { route, routesOf } from '../route';
import { SUPPLIER_CURRENCIES } from '../supplier-currencies';
import { was } from '../was';
import {
  email,
  growing,
  idempotencyHeaders,
  instant,
  language,
  line,
  paging,
  rowId,
  unlessBlank,
} from '../wire';

export const supplierCurrency = growing(z.enum(SUPPLIER_CURRENCIES));

const supplier = z.object({
  id: z.int(),
  name: z.string(),
  cui: z.string().nullable().describe("Digits alone, or a foreign VAT number with its country's prefix"),
  address: z.string(),
  email: z.string().nullable(),
  phone: z.string().nullable(),
  language,
  currency: supplierCurrency,
  rate: z.number().nullable(),
  leadDays: z.int(),
  sellsFromStock: z.boolean(),
  freshHours: z.int(),
  archived: z.boolean(),
  demo: z.boolean(),
});
export type Supplier = z.infer<typeof supplier>;

const supplierSummary = supplier.extend({
  offers: z.int().describe('That count: in its last list, or set by hand'),
  matched: z.int().describe('Those that are for a product of the shop'),
  listAppliedAt: instant.nullable(),
  listFailed: z.boolean().describe('Its last scheduled list changed nothing'),
});
export type SupplierSummary = z.infer<typeof supplierSummary>;

const supplierName = supplier.pick({ id: true, name: true, cui: true });
export type SupplierName = z.infer<typeof supplierName>;

const fields = {
  name: line(120).min(1, 'A supplier needs a name'),
  cui: line(32)
    .overwrite(compact)
    .refine((typed) => isTaxNumber(typed, null), "Expected a CUI, or a VAT number with its country's prefix")
    .nullable(),
  address: line(200),
  email: email.nullable().describe('Where purchase orders go'),
  phone: line(30).nullable(),
  language: language.describe('Of its purchase orders'),
  currency: supplierCurrency.describe('Of its prices'),
  rate: z
    .number()
    .min(0.001)
    .max(100)
    .nullable()
    .describe("Lei for one unit of a currency other than RON and EUR. The euro's rate is in the settings"),
  leadDays: z.int().min(0).max(365).describe('Working days from an order to its goods'),
  sellsFromStock: z.boolean().describe('The shop sells what this supplier has in stock'),
  freshHours: z.int().min(1).max(2160).describe('An offer is stale this long after a list last showed it'),
};

const newSupplier = z.object(fields).partial().required({ name: true });
export type NewSupplier = z.infer<typeof newSupplier>;

const supplierChange = z.strictObject({ ...fields, archived: z.boolean(), was }).partial();
export type SupplierChange = z.infer<typeof supplierChange>;

const nameQuery = paging.extend({ search: unlessBlank(line(200).optional()).describe('A name or a CUI') });
const supplierQuery = nameQuery.extend({
  show: unlessBlank(z.enum(['archived', 'failing']).optional()).describe(
    'Those in use, unless given. `failing`: those whose scheduled list changed nothing',
  ),
});
export type SupplierQuery = z.infer<typeof supplierQuery>;

export const supplierParams = z.object({ id: rowId });

export const supplierRoutes = routesOf('catalog', ['buying'], {
  list: route('GET /api/admin/suppliers', {
    permission: 'buying.manage',
    summary: 'List the suppliers by name',
    query: supplierQuery,
    reply: z.array(supplierSummary),
  }),
  names: route('GET /api/admin/supplier-names', {
    permission: 'stock.move',
    summary: 'List the suppliers in use, without their terms',
    query: nameQuery,
    reply: z.array(supplierName),
  }),
  create: route('POST /api/admin/suppliers', {
    permission: 'buying.manage',
    summary: 'Add a supplier. A CUI that is known, with or without RO, gives the supplier that has it',
    headers: idempotencyHeaders,
    body: refusingMisspelt(newSupplier),
    status: 201,
    reply: supplier.extend({ isNew: z.boolean().describe('Otherwise it keeps the details that it had') }),
  }),
  read: route('GET /api/admin/suppliers/:id', {
    permission: 'buying.manage',
    summary: 'Read a supplier',
    params: supplierParams,
    reply: supplierSummary,
  }),
  change: route('PATCH /api/admin/suppliers/:id', {
    topics: ['buying', 'products'],
    permission: 'buying.manage',
    summary: 'Change or archive a supplier. The offers of an archived one do not count',
    params: supplierParams,
    body: supplierChange,
    reply: supplier,
  }),
});
