import type { Attributes, Product, Settings } from '@rigshop/contracts/catalog';
import {
  byField,
  isMeasure,
  measureNames,
  plainNames,
  type PlainValues,
} from '@rigshop/contracts/plain-fields';
import type { Localized } from '@rigshop/contracts/wire';
import type { Bani } from '@rigshop/money';
import type { Schema } from '@rigshop/service-kit/database';
import { column, nullable, table, type Column, type RowOf } from '@rigshop/service-kit/table';
import { brands } from './migrations/brands';
import { companies } from './migrations/companies';
import { clerkDiscount } from './migrations/clerk-discount';
import { editedHolds } from './migrations/edited-holds';
import { confirmedSettings } from './migrations/confirmed-settings';
import { partlyShipped } from './migrations/partly-shipped';
import { unpaidValue } from './migrations/unpaid-value';
import { Initial1798156800000 } from './migrations/initial';
import { measures } from './migrations/measures';
import { orderEventsTwo } from './migrations/order-events-v2';
import { ownServices } from './migrations/own-services';
import { owedWork } from './migrations/owed-work';
import { offeredPrices } from './migrations/offered-prices';
import { priceRules } from './migrations/price-rules';
import { privateCosts } from './migrations/private-costs';
import { productTaxes } from './migrations/product-taxes';
import { stockValues } from './migrations/stock-values';
import { stocktakes } from './migrations/stocktakes';
import { productCodes } from './migrations/product-codes';
import { suppliers } from './migrations/suppliers';
import { backorders } from './migrations/backorders';
import { purchaseOrders } from './migrations/purchase-orders';
import { keptInStock } from './migrations/kept-in-stock';
import { goodsReceipts } from './migrations/goods-receipts';
import { units } from './migrations/units';
import { supplierClaims } from './migrations/supplier-claims';

const plainColumns = byField(plainNames(), (field) => {
  if ('initial' in field) return column.int();
  if (field.kind === 'choice') return nullable(column.boolean());
  return isMeasure(field) || field.kind === 'amount' ? nullable(column.double()) : nullable(column.text());
}) as { [Name in keyof PlainValues]: Column<PlainValues[Name]> };

export const Products = table('products', {
  id: column.int({ primary: true, generated: true }),
  slug: column.text(),
  name: column.jsonb<Localized>(),
  shortDescription: column.jsonb<Localized>(),
  /** Plain text. */
  description: column.jsonb<Localized>(),
  /** Safe markup, or empty where the description was written as text. */
  descriptionHtml: column.jsonb<Localized>(),
  sku: nullable(column.text()),
  category: nullable(column.text()),
  maker: nullable(column.jsonb<NonNullable<Product['maker']>>()),
  attributes: nullable(column.jsonb<Attributes>()),
  specifications: column.json<Record<string, string>>(),
  imageUrls: column.jsonb<string[]>(),
  /** What an image shows, by its URL. */
  imageAlts: column.jsonb<Record<string, Localized>>(),
  featured: column.boolean(),
  published: column.boolean(),
  archived: column.boolean(),
  /** Seeded as a sample, and not the owner's own. */
  demo: column.boolean(),
  /** What the shop that it was imported from knows it by. */
  importKey: nullable(column.text()),
  price: column.int<Bani>(),
  previousPrice: nullable(column.int<Bani>()),
  /** Free to sell. Null when it is not tracked. */
  stock: nullable(column.int()),
  reserved: column.int(),
  sold: column.int(),
  /** Working days to get it, while the shop sells it from a supplier's stock. */
  supplierDays: nullable(column.int()),
  ...plainColumns,
});
export type ProductRow = RowOf<typeof Products>;
export type NewProductRow = Omit<ProductRow, 'id'>;

export function columnOf(field: keyof ProductRow): string {
  return Products.options.columns[field]?.name ?? field;
}

/** The select list that gives a `ProductRow` in plain SQL. */
export const PRODUCT_COLUMNS = (Object.keys(Products.options.columns) as (keyof ProductRow)[])
  .map((field) => `${columnOf(field)} AS "${field}"`)
  .join(', ');

export const Categories = table('categories', {
  slug: column.text({ primary: true }),
  parent: nullable(column.text()),
  name: column.jsonb<Localized>(),
  keywords: column.text(),
  position: column.int(),
  /** For its products that have none of their own. */
  ...byField(measureNames(), () => nullable(column.double())),
});
export type CategoryRow = RowOf<typeof Categories>;

export const Prices = table('prices', {
  id: column.int({ primary: true, generated: true }),
  productId: column.int(),
  price: column.int<Bani>(),
  since: column.time(),
  /** When it last stopped being on sale. Null for a draft's price, and until that first happens. */
  offeredUntil: nullable(column.time()),
});
export type PriceRow = RowOf<typeof Prices>;

export const Services = table('services', {
  id: column.int({ primary: true }),
  slug: column.text(),
  name: column.jsonb<Localized>(),
  shortDescription: column.jsonb<Localized>(),
  description: column.jsonb<Localized>(),
  price: column.int<Bani>(),
  durationMinutes: column.int(),
  imageUrl: nullable(column.text()),
  published: column.boolean(),
  position: column.int(),
});
export type ServiceRow = RowOf<typeof Services>;

export const Images = table('images', {
  name: column.text({ primary: true }),
  mediaType: column.text(),
  content: column.bytes(),
});
export type ImageRow = RowOf<typeof Images>;

/** Every version is kept; the highest is in force. */
export const SettingsVersions = table('settings', {
  version: column.int({ primary: true }),
  document: column.jsonb<Omit<Settings, 'version'>>(),
});
export type SettingsRow = RowOf<typeof SettingsVersions>;

export const schema: Schema = {
  entities: [Products, Categories, Prices, Services, Images, SettingsVersions],
  migrations: [
    Initial1798156800000,
    confirmedSettings,
    unpaidValue,
    owedWork,
    offeredPrices,
    orderEventsTwo,
    measures,
    partlyShipped,
    companies,
    productTaxes,
    stockValues,
    productCodes,
    brands,
    priceRules,
    privateCosts,
    suppliers,
    backorders,
    purchaseOrders,
    keptInStock,
    goodsReceipts,
    units,
    stocktakes,
    supplierClaims,
    ownServices,
    clerkDiscount,
    editedHolds,
  ],
};
