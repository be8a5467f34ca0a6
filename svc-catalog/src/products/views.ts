import type { AdminProduct, Product } from '@rigshop/contracts/catalog';
import type { Language } from '@rigshop/contracts/wire';
import { toRon } from '@rigshop/money';
import type { ProductRow } from '../db/schema';
import { availability } from '../stock/availability';
import { discountPercent } from './discount';

export function toProduct(row: ProductRow, language: Language): Product {
  return {
    id: row.id,
    slug: row.slug,
    name: row.name[language],
    shortDescription: row.shortDescription[language],
    description: row.description[language],
    sku: row.sku,
    model: row.model,
    category: row.category,
    series: row.series,
    maker: row.maker,
    attributes: row.attributes,
    price: toRon(row.price),
    discount: discountPercent(row.price, row.previousPrice),
    previousPrice: row.previousPrice === null ? null : toRon(row.previousPrice),
    imageUrl: row.imageUrls[0] ?? null,
    imageUrls: row.imageUrls,
    specifications: row.specifications,
    warrantyMonths: row.warrantyMonths,
    featured: row.featured,
    inStock: row.stock !== 0,
    availability: availability(row.stock),
  };
}

export function toAdminProduct(row: ProductRow, language: Language): AdminProduct {
  const { name, shortDescription, description, published, stock, reserved, sold } = row;
  const texts = { name, shortDescription, description };
  return { ...toProduct(row, language), texts, published, stock, reserved, sold };
}
