import { MAX_IMAGES } from '@rigshop/contracts/catalog';
import type { Localized } from '@rigshop/contracts/wire';
import type { Sql } from '@rigshop/service-kit/database';
import { raiseVersion } from '../catalogue-version';
import { Images, Products, type ProductRow } from '../db/schema';
import { lockProduct } from '../products/change-product';
import type { EncodedImage } from './encode-image';

/** Puts an image after a product's others. Null when there is no room. A file stays for good, since old orders show it. */
export async function addImage(
  sql: Sql,
  id: number,
  { url, files }: EncodedImage,
  alt?: Localized,
): Promise<ProductRow | null> {
  if (files.length > 0)
    await sql.createQueryBuilder().insert().into(Images).values(files).orIgnore().execute();
  const product = await lockProduct(sql, id);
  if (product.imageUrls.includes(url)) return product;
  if (product.imageUrls.length >= MAX_IMAGES) return null;
  const images = {
    demo: false,
    imageUrls: [...product.imageUrls, url],
    imageAlts: { ...product.imageAlts, ...(alt && { [url]: alt }) },
  };
  await sql.update(Products, { id }, images);
  await raiseVersion(sql);
  return { ...product, ...images };
}
