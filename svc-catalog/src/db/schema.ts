import type { Attributes, Product, Settings } from '@rigshop/contracts/catalog';
import { byField, plainNames, type PlainValues } from '@rigshop/contracts/plain-fields';
import type { Localized } from '@rigshop/contracts/wire';
import type { Bani } from '@rigshop/money';
import type { Schema } from '@rigshop/service-kit/database';
import { EntitySchema } from 'typeorm';
import { ConfirmedSettings1798594582899 } from './migrations/confirmed-settings';
import { UnpaidValue1798594686478 } from './migrations/unpaid-value';
import { Initial1798156800000 } from './migrations/initial';
import { OrderEventsTwo1798606000000 } from './migrations/order-events-v2';
import { OwedWork1798595100000 } from './migrations/owed-work';
import { OfferedPrices1798595900000 } from './migrations/offered-prices';

export interface ProductRow extends PlainValues {
  id: number;
  slug: string;
  name: Localized;
  shortDescription: Localized;
  /** Plain text. */
  description: Localized;
  /** Safe markup, or empty where the description was written as text. */
  descriptionHtml: Localized;
  sku: string | null;
  category: string | null;
  maker: Product['maker'];
  attributes: Attributes | null;
  specifications: Record<string, string>;
  imageUrls: string[];
  /** What an image shows, by its URL. */
  imageAlts: Record<string, Localized>;
  featured: boolean;
  published: boolean;
  archived: boolean;
  /** Seeded as a sample, and not the owner's own. */
  demo: boolean;
  /** What the shop that it was imported from knows it by. */
  importKey: string | null;
  price: Bani;
  previousPrice: Bani | null;
  /** Free to sell. Null when it is not tracked. */
  stock: number | null;
  reserved: number;
  sold: number;
}

export type NewProductRow = Omit<ProductRow, 'id'>;

export const Products = new EntitySchema<ProductRow>({
  name: 'products',
  columns: {
    id: { type: 'int', primary: true, generated: true },
    slug: { type: 'text' },
    name: { type: 'jsonb' },
    shortDescription: { type: 'jsonb', name: 'short_description' },
    description: { type: 'jsonb' },
    descriptionHtml: { type: 'jsonb', name: 'description_html' },
    sku: { type: 'text', nullable: true },
    category: { type: 'text', nullable: true },
    maker: { type: 'jsonb', nullable: true },
    attributes: { type: 'jsonb', nullable: true },
    specifications: { type: 'json' },
    imageUrls: { type: 'jsonb', name: 'image_urls' },
    imageAlts: { type: 'jsonb', name: 'image_alts' },
    featured: { type: 'boolean' },
    published: { type: 'boolean' },
    archived: { type: 'boolean' },
    demo: { type: 'boolean' },
    importKey: { type: 'text', name: 'import_key', nullable: true },
    price: { type: 'int' },
    previousPrice: { type: 'int', name: 'previous_price', nullable: true },
    stock: { type: 'int', nullable: true },
    reserved: { type: 'int' },
    sold: { type: 'int' },
    ...byField(plainNames(), ({ kind }, name) => ({
      type: kind === 'text' ? kind : ('int' as const),
      name: name.replace(/[A-Z]/g, '_$&').toLowerCase(),
      nullable: kind === 'text',
    })),
  },
});

export function columnOf(field: keyof ProductRow): string {
  return Products.options.columns[field]?.name ?? field;
}

/** The select list that gives a `ProductRow` in plain SQL. */
export const PRODUCT_COLUMNS = (Object.keys(Products.options.columns) as (keyof ProductRow)[])
  .map((field) => `${columnOf(field)} AS "${field}"`)
  .join(', ');

export interface CategoryRow {
  slug: string;
  parent: string | null;
  name: Localized;
  keywords: string;
  position: number;
}

export const Categories = new EntitySchema<CategoryRow>({
  name: 'categories',
  columns: {
    slug: { type: 'text', primary: true },
    parent: { type: 'text', nullable: true },
    name: { type: 'jsonb' },
    keywords: { type: 'text' },
    position: { type: 'int' },
  },
});

export interface PriceRow {
  id: number;
  productId: number;
  price: Bani;
  since: Date;
  /** When it last stopped being on sale. Null for a draft's price, and until that first happens. */
  offeredUntil: Date | null;
}

export const Prices = new EntitySchema<PriceRow>({
  name: 'prices',
  columns: {
    id: { type: 'int', primary: true, generated: true },
    productId: { type: 'int', name: 'product_id' },
    price: { type: 'int' },
    since: { type: 'timestamptz' },
    offeredUntil: { type: 'timestamptz', name: 'offered_until', nullable: true },
  },
});

export interface ServiceRow {
  id: number;
  slug: string;
  name: Localized;
  shortDescription: Localized;
  description: Localized;
  price: Bani;
  durationMinutes: number;
  imageUrl: string | null;
}

export const Services = new EntitySchema<ServiceRow>({
  name: 'services',
  columns: {
    id: { type: 'int', primary: true },
    slug: { type: 'text' },
    name: { type: 'jsonb' },
    shortDescription: { type: 'jsonb', name: 'short_description' },
    description: { type: 'jsonb' },
    price: { type: 'int' },
    durationMinutes: { type: 'int', name: 'duration_minutes' },
    imageUrl: { type: 'text', name: 'image_url', nullable: true },
  },
});

export interface ImageRow {
  name: string;
  mediaType: string;
  content: Buffer;
}

export const Images = new EntitySchema<ImageRow>({
  name: 'images',
  columns: {
    name: { type: 'text', primary: true },
    mediaType: { type: 'text', name: 'media_type' },
    content: { type: 'bytea' },
  },
});

export interface SettingsRow {
  version: number;
  document: Omit<Settings, 'version'>;
}

/** Every version is kept; the highest is in force. */
export const SettingsVersions = new EntitySchema<SettingsRow>({
  name: 'settings',
  columns: { version: { type: 'int', primary: true }, document: { type: 'jsonb' } },
});

export const schema: Schema = {
  entities: [Products, Categories, Prices, Services, Images, SettingsVersions],
  migrations: [
    Initial1798156800000,
    ConfirmedSettings1798594582899,
    UnpaidValue1798594686478,
    OwedWork1798595100000,
    OfferedPrices1798595900000,
    OrderEventsTwo1798606000000,
  ],
};
