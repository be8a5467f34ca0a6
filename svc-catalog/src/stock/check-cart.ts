import type { BackorderKind, CartLine, CheckedLine } from '@rigshop/contracts/catalog';
import { listedGoodsOf } from '@rigshop/contracts/listed-goods';
import { toBani } from '@rigshop/money';
import { rows, type Sql } from '@rigshop/service-kit/database';
import { In } from 'typeorm';
import { findSources, type Source } from '../backorders/supplier-stock';
import { Services, type ProductRow } from '../db/schema';
import { OFFERED } from '../services/services';
import { MEASURABLE_PRODUCTS, measureProduct, WEIGHTLESS, type Measurable } from './packing-facts';

const MAX_PER_LINE = 999;

type Offer = Pick<ProductRow, 'id' | 'sku' | 'name' | 'price' | 'warrantyMonths' | 'stock'> &
  Pick<CheckedLine, 'imageUrl' | 'measure' | 'greenStamp' | 'listedGoods'>;
type Stored = Omit<Offer, 'measure' | 'greenStamp'> &
  Measurable &
  Pick<ProductRow, 'greenStamp' | 'reverseCharge'>;

/** One product on two lines is one line, or each could pass the stock check that their sum fails. */
function mergeLines(lines: readonly CartLine[]): CartLine[] {
  const merged = new Map<string, CartLine>();
  for (const line of lines) {
    const key = `${line.type} ${line.id}`;
    const quantity = line.type === 'service' ? 1 : line.quantity + (merged.get(key)?.quantity ?? 0);
    merged.set(key, { ...line, quantity });
  }
  return [...merged.values()];
}

function check(line: CartLine, offers: Offer[]): CheckedLine {
  const offer = offers.find(({ id }) => id === line.id);
  return {
    ...line,
    sku: offer?.sku ?? null,
    name: offer?.name ?? { ro: '', en: '' },
    imageUrl: offer?.imageUrl ?? null,
    unitPrice: offer?.price ?? 0,
    warrantyMonths: offer?.warrantyMonths ?? 0,
    greenStamp: offer?.greenStamp,
    listedGoods: offer?.listedGoods,
    measure: offer?.measure ?? WEIGHTLESS,
    onSale: offer !== undefined,
    obtainable: offer ? Math.min(line.quantity, offer.stock ?? Infinity, MAX_PER_LINE) : 0,
  };
}

/** A service is paid at the workshop, so in a cart it costs nothing. */
async function serviceOffers(sql: Sql, ids: number[]): Promise<Offer[]> {
  const services = ids.length > 0 ? await sql.findBy(Services, { id: In(ids), ...OFFERED }) : [];
  return services.map((service) => ({
    ...service,
    sku: null,
    price: 0,
    warrantyMonths: 0,
    stock: null,
    measure: WEIGHTLESS,
  }));
}

async function productOffers(sql: Sql, ids: number[], lock: boolean): Promise<Offer[]> {
  const products = await rows<Stored>(
    sql,
    `SELECT id, image_urls ->> 0 AS "imageUrl", price, warranty_months AS "warrantyMonths", stock,
       green_stamp AS "greenStamp", reverse_charge AS "reverseCharge", ${MEASURABLE_PRODUCTS}
     WHERE id = ANY ($1) AND published ORDER BY id ${lock ? 'FOR NO KEY UPDATE OF products' : ''}`,
    [ids],
  );
  return products.map((product) => ({
    ...product,
    measure: measureProduct(product),
    greenStamp: toBani(product.greenStamp ?? 0) || undefined,
    listedGoods: listedGoodsOf(product, product.categories) ?? undefined,
  }));
}

/** Prices a cart. Locks are taken in id order, so two carts cannot deadlock. */
export async function checkCart(
  sql: Sql,
  cart: readonly CartLine[],
  { lock }: { lock: boolean },
): Promise<CheckedLine[]> {
  const lines = mergeLines(cart);
  const idsOf = (type: CartLine['type']): number[] =>
    lines.filter((line) => line.type === type).map(({ id }) => id);
  const offers = {
    service: await serviceOffers(sql, idsOf('service')),
    product: await productOffers(sql, idsOf('product'), lock),
  };
  return lines.map((line) => check(line, offers[line.type]));
}

/** Adds to what can be had the units that a supplier would send. */
export async function withSupplierStock(
  sql: Sql,
  lines: CheckedLine[],
  kind: BackorderKind | undefined,
): Promise<{ lines: CheckedLine[]; sources: Source[] }> {
  const short = lines.filter(
    ({ type, onSale, obtainable, quantity }) => type === 'product' && onSale && obtainable < quantity,
  );
  if (!kind || short.length === 0) return { lines, sources: [] };
  const lacking = short.map(
    ({ id, quantity, obtainable }) => [id, Math.min(quantity, MAX_PER_LINE) - obtainable] as const,
  );
  const sources = await findSources(sql, new Map(lacking.filter(([, units]) => units > 0)), kind);
  function supplied(line: CheckedLine): CheckedLine {
    const source = short.includes(line) && sources.find(({ productId }) => productId === line.id);
    if (!source) return line;
    return {
      ...line,
      obtainable: line.obtainable + source.units,
      wait: { units: source.units, days: source.days },
    };
  }
  return { lines: lines.map(supplied), sources };
}
