import type { LineMatch } from '@rigshop/contracts/catalog';
import { paddedGtin } from '@rigshop/contracts/gtin';
import { rows, type Sql } from '@rigshop/service-kit/database';
import { memoryKeys, tellingCodes, type Candidate, type Known } from './match-lines';
import { isCredit, type PaperLine } from './paper';

/** All that may match these lines of a supplier. */
export async function readKnown(
  sql: Sql,
  { supplierKey, supplierId }: { supplierKey: string; supplierId: number | null },
  lines: PaperLine[],
): Promise<Known> {
  const codes = lines.flatMap(({ supplierCode, buyerCode, gtin }) =>
    [supplierCode, buyerCode, gtin].flatMap((code) => code?.toLowerCase() ?? []),
  );
  const remembered = await rows<{ key: string; match: LineMatch }>(
    sql,
    `SELECT line_key AS key, match FROM remembered_lines WHERE supplier_key = $1 AND line_key = ANY ($2)
       AND (NOT match ? 'productId' OR EXISTS (SELECT FROM products WHERE id = (match ->> 'productId')::int AND NOT archived))`,
    [
      supplierKey,
      lines.flatMap((line) => [
        ...memoryKeys(line, line),
        ...memoryKeys(line, { ...line, supplierCode: null }),
      ]),
    ],
  );
  const offers = await rows<Known['offers'][number]>(
    sql,
    `SELECT code, product_id AS "productId" FROM supplier_offers JOIN products ON products.id = product_id
     WHERE supplier_id = $1 AND lower(code) = ANY ($2) AND NOT archived`,
    [supplierId, codes],
  );
  const products = await rows<Candidate>(
    sql,
    `SELECT id, gtin, sku, maker_code AS "makerCode" FROM products
     WHERE NOT archived AND (lpad(gtin, 14, '0') = ANY ($2) OR lower(sku) = ANY ($1) OR lower(maker_code) = ANY ($1))`,
    [codes, codes.map(paddedGtin)],
  );
  return { remembered: new Map(remembered.map(({ key, match }) => [key, match])), offers, products };
}

/** A reduction often carries its product's code, so what a negative line is says nothing of that code. */
export async function rememberLine(
  sql: Sql,
  supplierKey: string,
  lines: PaperLine[],
  at: number,
  match: LineMatch,
): Promise<void> {
  const [line, telling] = [lines[at], tellingCodes(lines)[at]];
  if (!line || !telling) return;
  const keys = memoryKeys(line, telling);
  await sql.query(
    `INSERT INTO remembered_lines SELECT $1, unnest($2::text[]), $3
     ON CONFLICT (supplier_key, line_key) DO UPDATE SET match = excluded.match`,
    [supplierKey, isCredit(line) ? keys.slice(0, 1) : keys, match],
  );
}
