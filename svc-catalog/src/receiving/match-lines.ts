import type { LineMatch, MatchedBy } from '@rigshop/contracts/catalog';
import { paddedGtin } from '@rigshop/contracts/gtin';
import { fold } from '@rigshop/romania/text';
import { groupBy } from '@rigshop/service-kit/group-by';
import { sha256 } from '@rigshop/service-kit/seal';
import { isCredit, mayBePack, unitsIn, type Match, type PaperLine } from './paper';

export interface Candidate {
  id: number;
  gtin: string | null;
  sku: string | null;
  makerCode: string | null;
}

export interface Known {
  remembered: Map<string, LineMatch>;
  offers: { code: string; productId: number }[];
  products: Candidate[];
}

/** A line's codes, less any that the invoice also puts on something else, such as the product's green stamp. */
export function tellingCodes(lines: PaperLine[]): PaperLine[] {
  function onlyOwn(field: 'supplierCode' | 'buyerCode' | 'gtin'): (line: PaperLine) => string | null {
    const keyOf = (line: PaperLine): string => `${isCredit(line)} ${fold(line[field] ?? '')}`;
    const sharing = [...groupBy(lines, keyOf)].filter(
      ([, same]) => new Set(same.map(({ name }) => fold(name))).size > 1,
    );
    const shared = new Set(sharing.map(([key]) => key));
    return (line) => (shared.has(keyOf(line)) ? null : line[field]);
  }
  const [supplierCode, buyerCode, gtin] = [onlyOwn('supplierCode'), onlyOwn('buyerCode'), onlyOwn('gtin')];
  return lines.map((line) => ({
    ...line,
    supplierCode: supplierCode(line),
    buyerCode: buyerCode(line),
    gtin: gtin(line),
  }));
}

/** One key for the line as it is written, and one for its code under any name. A box is not a piece, so both have the unit. */
export function memoryKeys(line: PaperLine, telling: PaperLine): [exact: string, ...byCode: string[]] {
  const keyOf = (...parts: (string | null)[]): string =>
    sha256(JSON.stringify([line.unit, ...parts].map((part) => fold(part ?? ''))));
  const code = telling.supplierCode ?? telling.gtin;
  return [
    keyOf(line.supplierCode, line.gtin, line.name, `${isCredit(line)}`),
    ...(code ? [keyOf(code)] : []),
  ];
}

/** A supplier's `1001` may be the shop's SKU of something else by chance. `MZ-V9P2T0BW` is not. */
const isDistinctive = (code: string): boolean => code.length >= 5 && /\d/.test(code) && /[a-z]/i.test(code);

function finder({ offers, products }: Known): (line: PaperLine) => [MatchedBy, number] | undefined {
  const offered = groupBy(offers, ({ code }) => code.toLowerCase());
  const byGtin = groupBy(products, ({ gtin }) => (gtin ? paddedGtin(gtin) : ''));
  const bySku = groupBy(products, ({ sku }) => sku?.toLowerCase() ?? '');
  const byMakerCode = groupBy(products, ({ makerCode }) => makerCode?.toLowerCase() ?? '');

  return ({ supplierCode, buyerCode, gtin }) => {
    const under = <T>(index: Map<string, T[]>, code: string | null): T[] =>
      (code && index.get(code.toLowerCase())) || [];
    const agreeing = (found: Candidate[]): number[] =>
      found.filter((it) => !gtin || !it.gtin || paddedGtin(it.gtin) === paddedGtin(gtin)).map(({ id }) => id);
    const barcode = gtin ?? (supplierCode && /^\d{12,14}$/.test(supplierCode) ? supplierCode : null);
    const distinctive = supplierCode && isDistinctive(supplierCode) ? supplierCode : null;
    const ways: [MatchedBy, number[]][] = [
      ['supplier_code', under(offered, supplierCode).map(({ productId }) => productId)],
      ['gtin', agreeing(under(byGtin, barcode && paddedGtin(barcode)))],
      ['sku', agreeing(under(bySku, buyerCode))],
      ['sku', agreeing(under(bySku, distinctive))],
      ['maker_code', agreeing(under(byMakerCode, distinctive))],
    ];
    const [by, ids = []] = ways.find(([, found]) => found.length > 0) ?? [];
    const [id] = ids;
    return by && id && new Set(ids).size === 1 ? [by, id] : undefined;
  };
}

/** A supplier may give an old code to a new product, which the line's barcode then shows. */
function isDenied({ products }: Known, { gtin }: PaperLine, productId: number): boolean {
  const owners = products.filter((it) => gtin && it.gtin && paddedGtin(it.gtin) === paddedGtin(gtin));
  return owners.length > 0 && owners.every(({ id }) => id !== productId);
}

/** For each line that may be a pack, the product that its codes name. */
export function packedProducts(lines: PaperLine[], known: Known): (number | undefined)[] {
  const find = finder(known);
  return tellingCodes(lines).map((line) => {
    const productId = mayBePack(line) ? find(line)?.[1] : undefined;
    return productId && !isDenied(known, line, productId) ? productId : undefined;
  });
}

/** A code that several products have matches none of them. A name or a pack matches only as staff once said. */
export function matchLines(lines: PaperLine[], known: Known): (Match | null)[] {
  const telling = tellingCodes(lines);
  const find = finder(known);
  return lines.map((line, at): Match | null => {
    const codes = telling[at] ?? line;
    if (line.net === 0 && line.quantity === 0) return { kind: 'not_stock', by: 'empty' };
    const [exact, byCode] = memoryKeys(line, codes).map((key) => known.remembered.get(key));
    const remembered = exact ?? byCode;
    const [by, productId] = mayBePack(line) ? [] : (find(codes) ?? []);
    const found = by && productId ? ({ kind: 'product', productId, packSize: 1, by } as const) : null;
    const match = remembered ? ({ ...remembered, by: 'memory' } as const) : found;
    if (match?.kind !== 'product') return match;
    if (!exact && isDenied(known, codes, match.productId)) return null;
    return isCredit(line) || unitsIn(line, match.packSize) ? match : null;
  });
}
