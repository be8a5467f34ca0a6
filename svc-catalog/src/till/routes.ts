import { tillScanRoutes, type TillProduct, type TillScan } from '@rigshop/contracts/catalog';
import type { Language } from '@rigshop/contracts/wire';
import { toRon, type Bani } from '@rigshop/money';
import { rows, type Database, type Sql } from '@rigshop/service-kit/database';
import { serve } from '@rigshop/service-kit/serve';
import type { Server } from '@rigshop/service-kit/server';
import { lookUpCode } from '../receiving/look-up-code';
import { findUnits } from '../serials/units';

/** A product's own code goes before a serial that reads the same. */
async function lookUpScan(sql: Sql, code: string, language: Language): Promise<TillScan> {
  const { products: coded } = await lookUpCode(sql, code);
  const [found] = coded.length > 0 ? [] : (await findUnits(sql, [code])).values();
  const unit = found && found.state !== 'removed' ? found : null;
  const products = await rows<TillProduct & { price: Bani }>(
    sql,
    `SELECT id, name ->> $2 AS name, sku, price, stock, needs_serial IS TRUE AS "needsSerial", published
     FROM products WHERE id = ANY ($1) ORDER BY id`,
    [(unit ? [unit] : coded).map(({ productId }) => productId), language],
  );
  return { products: products.map((product) => ({ ...product, price: toRon(product.price) })), unit };
}

export function tillScanApi(server: Server, database: Database): void {
  serve(server, tillScanRoutes.lookUp, ({ query, language }) =>
    lookUpScan(database.manager, query.code, language),
  );
}
