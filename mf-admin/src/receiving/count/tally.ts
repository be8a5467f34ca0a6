import type { ReceivedProduct, ScannedCode } from '@rigshop/contracts/catalog';
import { gtinFault, paddedGtin } from '@rigshop/contracts/gtin';
import { codeKey } from '@rigshop/romania/text';

const MAX_SERIAL_LENGTH = 60;
const KEPT_PROBLEMS = 20;

/** What an invoice or a purchase order has yet to bring. */
export interface Paper {
  awaited: { product: ReceivedProduct; left: number }[];
  /** The supplier's codes. Each stands for `units` of a product. */
  codes: { code: string | null; productId: number; units: number }[];
  /** The codes on lines that are not matched yet. */
  unmatched: { code: string | null; line: number }[];
}

export interface Count {
  product: ReceivedProduct;
  quantity: number;
  serials: string[];
}

/** A scan that counted nothing. */
export interface Problem {
  kind: 'unknown' | 'unmatched' | 'shared' | 'serialTwice' | 'serialKnown' | 'noProduct' | 'unchecked';
  code: string;
  /** The product whose serial it may be. */
  after?: ReceivedProduct;
  line?: number;
}

export interface Tally {
  counts: Count[];
  /** The product that the next serial or quantity is for. */
  current: number | null;
  /** Codes that staff tied to a product. */
  tied: { code: string; product: ReceivedProduct }[];
  /** Whoever scans has scanned on before they look up, so these outlive the next scan. */
  problems: Problem[];
}

export const NO_PAPER: Paper = { awaited: [], codes: [], unmatched: [] };
export const NO_TALLY: Tally = { counts: [], current: null, tied: [], problems: [] };

export const isGtin = (code: string): boolean => gtinFault(code) === null;

/** A UPC is an EAN without its first zero, and scanners send either. */
function isSame(known: string | null, scanned: string): boolean {
  const keyOf = (code: string): string => (isGtin(code) ? paddedGtin(code) : codeKey(code));
  return !!known && keyOf(scanned) !== '' && keyOf(known) === keyOf(scanned);
}

function countOf({ counts }: Tally, productId: number | null): Count | undefined {
  return counts.find(({ product }) => product.productId === productId);
}

function withCount(tally: Tally, product: ReceivedProduct, change: (count: Count) => Partial<Count>): Tally {
  const before = countOf(tally, product.productId);
  const count = { quantity: 0, serials: [], ...before, product };
  const after = { ...count, ...change(count) };
  const counts = before ? tally.counts.map((it) => (it === before ? after : it)) : [...tally.counts, after];
  return { ...tally, counts, current: product.productId };
}

/** Never below its serials, so that a slip of the hand drops none. */
export function withQuantity(tally: Tally, product: ReceivedProduct, quantity: number): Tally {
  return withCount(tally, product, ({ serials }) => ({ quantity: Math.max(quantity, serials.length) }));
}

export function withUnits(tally: Tally, product: ReceivedProduct, units: number): Tally {
  return withCount(tally, product, ({ quantity }) => ({ quantity: quantity + units }));
}

function withProblem(tally: Tally, problem: Problem): Tally {
  return {
    ...tally,
    problems: [problem, ...withoutProblem(tally, problem).problems].slice(0, KEPT_PROBLEMS),
  };
}

export function withoutProblem(tally: Tally, { code }: { code: string }): Tally {
  return { ...tally, problems: tally.problems.filter((problem) => problem.code !== code) };
}

/** It goes to a unit that has none, or else it is one more unit. */
export function withSerial(tally: Tally, product: ReceivedProduct, code: string): Tally {
  if (tally.counts.some(({ serials }) => serials.some((serial) => isSame(serial, code))))
    return withProblem(tally, { kind: 'serialTwice', code });
  return withCount(withoutProblem(tally, { code }), product, ({ quantity, serials }) => ({
    quantity: Math.max(quantity, serials.length + 1),
    serials: [...serials, code],
  }));
}

export function withoutSerial(tally: Tally, product: ReceivedProduct, code: string): Tally {
  return withCount(tally, product, ({ serials }) => ({ serials: serials.filter((each) => each !== code) }));
}

export function withTie(tally: Tally, product: ReceivedProduct, code: string): Tally {
  return withUnits(
    { ...withoutProblem(tally, { code }), tied: [...tally.tied, { code, product }] },
    product,
    1,
  );
}

export function withAllOf(tally: Tally, { awaited }: Paper): Tally {
  const short = awaited.filter(
    ({ product, left }) => (countOf(tally, product.productId)?.quantity ?? 0) < left,
  );
  return {
    ...short.reduce((now, { product, left }) => withQuantity(now, product, left), tally),
    current: null,
  };
}

/** What follows a box that was not recognised is that box's, and must not go to the product before it. */
function refuseBox(tally: Tally, problem: Problem): Tally {
  return withProblem({ ...tally, current: null }, problem);
}

function withFound(tally: Tally, code: string, found: [ReceivedProduct, number][]): Tally | null {
  const [first] = found;
  if (!first) return null;
  const isShared = found.some(([{ productId }]) => productId !== first[0].productId);
  return isShared
    ? refuseBox(tally, { kind: 'shared', code })
    : withUnits(withoutProblem(tally, { code }), ...first);
}

/** A scan that needs no question to the shop, or else null. `*12` is the quantity of the last product. */
export function scanOnPaper(tally: Tally, paper: Paper, code: string): Tally | null {
  const [, quantity] = /^\*\s*(\d{1,5})$/.exec(code) ?? [];
  const current = countOf(tally, tally.current);
  if (quantity && !current) return withProblem(tally, { kind: 'noProduct', code });
  if (quantity && current) return withQuantity(tally, current.product, Number(quantity));

  const products = [...paper.awaited, ...tally.counts].map(({ product }) => product);
  const single = (product: ReceivedProduct): [ReceivedProduct, number] => [product, 1];
  const tied = tally.tied.filter((tie) => isSame(tie.code, code)).map(({ product }) => single(product));
  const own = products.filter(({ sku, gtin }) => isSame(sku, code) || isSame(gtin, code)).map(single);
  const suppliers = paper.codes
    .filter((each) => isSame(each.code, code))
    .flatMap(({ productId, units }) =>
      products.filter((it) => it.productId === productId).map((it): [ReceivedProduct, number] => [it, units]),
    );
  const unmatched = paper.unmatched.find((each) => isSame(each.code, code));
  return (
    withFound(tally, code, [tied, own, suppliers].find(({ length }) => length > 0) ?? []) ??
    (unmatched ? refuseBox(tally, { kind: 'unmatched', code, line: unmatched.line }) : null)
  );
}

/** Any text can be a serial, so it is taken as one only for a product that requires them or has been given one. */
export function scanKnown(tally: Tally, code: string, { products, isSerial }: ScannedCode): Tally {
  const found = withFound(
    tally,
    code,
    products.map((product) => [product, 1]),
  );
  if (found) return found;
  if (isSerial) return withProblem(tally, { kind: 'serialKnown', code });
  const mayBeSerial = codeKey(code) !== '' && code.length <= MAX_SERIAL_LENGTH;
  const count = mayBeSerial ? countOf(tally, tally.current) : undefined;
  if (count && !isGtin(code) && (count.product.needsSerial || count.serials.length > 0))
    return withSerial(tally, count.product, code);
  return refuseBox(tally, { kind: 'unknown', code, after: count?.product });
}

export function scanFailed(tally: Tally, code: string): Tally {
  return refuseBox(tally, { kind: 'unchecked', code });
}

export interface Row extends Count {
  /** Null with no paper. */
  left: number | null;
}

/** What the paper still awaits, in its order, and then any other that was counted. */
export function rowsOf(tally: Tally, paper: Paper | null): Row[] {
  const awaited = (paper?.awaited ?? []).filter(({ left }) => left > 0);
  const others = tally.counts.filter(
    (count) => !awaited.some(({ product }) => product.productId === count.product.productId),
  );
  return [
    ...awaited.map(({ product, left }) => ({
      quantity: 0,
      serials: [],
      ...countOf(tally, product.productId),
      product,
      left,
    })),
    ...others.map((count) => ({ ...count, left: paper && 0 })),
  ];
}

export const isOver = ({ quantity, left }: Row): boolean => left !== null && quantity > left;
export const isShort = ({ quantity, left }: Row): boolean => left !== null && quantity < left;
export const serialsLacking = ({ product, quantity, serials }: Count): number =>
  product.needsSerial ? quantity - serials.length : 0;
