import type { TillProduct, TillScan } from '@rigshop/contracts/catalog';
import type { TillBasket } from '@rigshop/contracts/orders';
import { sum, times, toBani, type Bani } from '@rigshop/money';
import { MAX_UNITS } from '../orders/lines/typed-lines';

const MAX_LINES = 100;

export interface Line {
  /** Null on a free line. */
  product: TillProduct | null;
  name: string;
  /** In RON. */
  price: number;
  isWork?: boolean;
  quantity: number;
  serials: string[];
}

export interface Problem {
  kind:
    | 'unknown'
    | 'failed'
    | 'notChosen'
    | 'notOnSale'
    | 'noStock'
    | 'serialTwice'
    | 'serialGone'
    | 'full'
    | 'held';
  /** The code, or the product's name. */
  what: string;
}

export interface Basket {
  lines: Line[];
  /** The line that the keys act on. */
  selected: number;
  /** What a typed name found, until one is chosen. */
  choices: { search: string; products: TillProduct[]; at: number } | null;
  /** What did not reach the basket. Each stays until it is dismissed, since whoever scans is not looking. */
  problems: Problem[];
}

export const EMPTY_BASKET: Basket = { lines: [], selected: 0, choices: null, problems: [] };

export type Edit =
  | { kind: 'move' | 'count'; by: 1 | -1 }
  | { kind: 'select' | 'choose'; at: number }
  | { kind: 'quantity'; quantity: number }
  | { kind: 'price'; price: number }
  | { kind: 'free'; line: Line }
  | { kind: 'remove' | 'dismiss' };

export function withProblem(basket: Basket, kind: Problem['kind'], what: string): Basket {
  return { ...basket, problems: [...basket.problems, { kind, what }] };
}

function within(at: number, list: unknown[]): number {
  return Math.max(Math.min(at, list.length - 1), 0);
}

function isOwnPrice({ product, price }: Line): boolean {
  return price !== product?.price;
}

/** Puts a line at `at`, which may be the place after the last, if the shelf has its units. */
function withLine(basket: Basket, at: number, line: Line): Basket {
  const { product, name, quantity } = line;
  const lines = basket.lines.toSpliced(at, 1, { ...line, serials: line.serials.slice(0, quantity) });
  const units = sum(lines.map((each) => (each.product?.id === product?.id ? each.quantity : 0)));
  const grows = quantity > (basket.lines[at]?.quantity ?? 0);
  if (grows && units > (product?.stock ?? Infinity)) return withProblem(basket, 'noStock', name);
  if (quantity > MAX_UNITS || lines.length > MAX_LINES) return withProblem(basket, 'full', name);
  return { ...basket, lines, selected: at };
}

/** A serial names a unit that is in the basket without one, or else adds its own. */
function withUnit(basket: Basket, product: TillProduct, serial?: string): Basket {
  const { lines } = basket;
  if (!product.published) return withProblem(basket, 'notOnSale', product.name);
  const isOfProduct = (line: Line): boolean => line.product?.id === product.id;
  const unnamed = serial
    ? lines.findIndex((line) => isOfProduct(line) && line.serials.length < line.quantity)
    : -1;
  const at = unnamed >= 0 ? unnamed : lines.findIndex((line) => isOfProduct(line) && !isOwnPrice(line));
  const line = lines[at] ?? { product, name: product.name, price: product.price, quantity: 0, serials: [] };
  return withLine(basket, at < 0 ? lines.length : at, {
    ...line,
    product,
    price: isOwnPrice(line) ? line.price : product.price,
    quantity: line.quantity + (unnamed >= 0 ? 0 : 1),
    serials: serial ? [...line.serials, serial] : line.serials,
  });
}

/** What the shop knows of a code. `named` are the products that have it among their words. Null when it did not answer. */
export type Found = (TillScan & { named: TillProduct[] }) | null;

export function withScan(before: Basket, code: string, found: Found): Basket {
  const basket = before.choices
    ? withProblem({ ...before, choices: null }, 'notChosen', before.choices.search)
    : before;
  if (!found) return withProblem(basket, 'failed', code);
  const { products, unit, named } = found;
  const [product, other] = products;
  if (!product || other) {
    const offered = product ? products : named;
    return offered.length > 0
      ? { ...basket, choices: { search: code, products: offered, at: 0 } }
      : withProblem(basket, 'unknown', code);
  }
  if (!unit) return withUnit(basket, product);
  if (basket.lines.some(({ serials }) => serials.includes(unit.serial)))
    return withProblem(basket, 'serialTwice', unit.serial);
  return unit.state === 'on_shelf'
    ? withUnit(basket, product, unit.serial)
    : withProblem(basket, 'serialGone', unit.serial);
}

function withoutLine(basket: Basket): Basket {
  const lines = basket.lines.toSpliced(basket.selected, 1);
  return { ...basket, lines, selected: within(basket.selected, lines) };
}

export function withEdit(basket: Basket, edit: Edit): Basket {
  const { lines, selected, choices } = basket;
  const line = lines[selected];
  const changed = (fields: Partial<Line>): Basket =>
    line ? withLine(basket, selected, { ...line, ...fields }) : basket;
  switch (edit.kind) {
    case 'move':
      return choices
        ? { ...basket, choices: { ...choices, at: within(choices.at + edit.by, choices.products) } }
        : { ...basket, selected: within(selected + edit.by, lines) };
    case 'select':
      return { ...basket, selected: within(edit.at, lines) };
    case 'choose': {
      const product = choices?.products[edit.at];
      return product ? withUnit({ ...basket, choices: null }, product) : basket;
    }
    case 'count':
      return changed({ quantity: Math.max((line?.quantity ?? 0) + edit.by, 1) });
    case 'quantity':
      return changed({ quantity: edit.quantity });
    case 'price':
      return changed({ price: edit.price });
    case 'free':
      return withLine(basket, lines.length, edit.line);
    case 'remove':
      return withoutLine(basket);
    default:
      return choices ? { ...basket, choices: null } : { ...basket, problems: [] };
  }
}

export function serialsLacking({ product, quantity, serials }: Line): number {
  return product?.needsSerial ? quantity - serials.length : 0;
}

export function totalOf(lines: Line[]): Bani {
  return sum(lines.map(({ price, quantity }) => times(toBani(price), quantity)));
}

export function toItems(lines: Line[]): TillBasket['items'] {
  return lines.map((line) => {
    const { product, name, isWork, price, quantity, serials } = line;
    return {
      ...(product ? { productId: product.id } : { name, isWork }),
      ...(isOwnPrice(line) && { price }),
      quantity,
      serials,
    };
  });
}
