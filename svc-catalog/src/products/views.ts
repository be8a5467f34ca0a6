import type { AdminProduct, Product, ProductDetail } from '@rigshop/contracts/catalog';
import { pickFields, publicNames, staffNames } from '@rigshop/contracts/plain-fields';
import type { Language } from '@rigshop/contracts/wire';
import { toRon } from '@rigshop/money';
import type { ProductRow } from '../db/schema';
import { availability } from '../stock/availability';
import { discountPercent } from './discount';
import { statusOf, writtenDescription } from './edits';

const PUBLIC_FIELDS = publicNames();

export function toProduct(row: ProductRow, language: Language): Product {
  return {
    id: row.id,
    slug: row.slug,
    name: row.name[language],
    shortDescription: row.shortDescription[language],
    description: row.description[language],
    sku: row.sku,
    category: row.category,
    ...pickFields(row, PUBLIC_FIELDS),
    maker: row.maker,
    attributes: row.attributes,
    price: toRon(row.price),
    discount: discountPercent(row.price, row.previousPrice),
    previousPrice: row.previousPrice === null ? null : toRon(row.previousPrice),
    imageUrl: row.imageUrls[0] ?? null,
    imageUrls: row.imageUrls,
    specifications: row.specifications,
    featured: row.featured,
    inStock: row.stock !== 0,
    availability: availability(row.stock),
    supplierDays: row.stock === 0 ? row.supplierDays : null,
  };
}

function imagesOf({ imageUrls, imageAlts }: ProductRow): AdminProduct['images'] {
  return imageUrls.map((url) => ({ url, alt: imageAlts[url] ?? { ro: '', en: '' } }));
}

export function toProductDetail(row: ProductRow, language: Language): ProductDetail {
  return {
    ...toProduct(row, language),
    descriptionHtml: row.descriptionHtml[language] || null,
    images: imagesOf(row).map(({ url, alt }) => ({ url, alt: alt[language] })),
  };
}

export function toAdminProduct(row: ProductRow, language: Language): AdminProduct {
  const { name, shortDescription, published, demo, stock, reserved, sold } = row;
  return {
    ...toProduct(row, language),
    texts: { name, shortDescription, description: writtenDescription(row) },
    images: imagesOf(row),
    status: statusOf(row),
    published,
    demo,
    stock,
    reserved,
    sold,
    ...pickFields(row, staffNames()),
  };
}
