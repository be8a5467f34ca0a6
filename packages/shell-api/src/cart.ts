import type { CartLine } from '@rigshop/contracts/catalog';
import { create } from 'zustand';

export const CART_KEY = 'cart';
export const MAX_QUANTITY = 999;

/** Its name and price are only what was last seen. The server prices every quote and order. */
export interface CartItem extends CartLine {
  name: string;
  price: number;
  imageUrl: string | null;
}

type ItemKey = Pick<CartItem, 'id' | 'type'>;

interface Cart {
  items: CartItem[];
  /** False on the server and while a page hydrates, when the stored cart cannot be known. */
  loaded: boolean;
  load: () => void;
  add: (item: Omit<CartItem, 'quantity'>) => void;
  /** Zero removes the line. */
  setQuantity: (item: ItemKey, quantity: number) => void;
  clear: () => void;
}

function isCount(value: unknown, most: number): boolean {
  return typeof value === 'number' && Number.isInteger(value) && value >= 1 && value <= most;
}

/** A line that the server would refuse is dropped, or it would block the whole cart. */
function isCartItem(value: unknown): value is CartItem {
  const { id, type, name, price, quantity } = (value ?? {}) as Partial<CartItem>;
  const wellTyped = isCount(id, 2 ** 31 - 1) && typeof name === 'string' && typeof price === 'number';
  return wellTyped && (type === 'product' || type === 'service') && isCount(quantity, MAX_QUANTITY);
}

function logStorageFailure(error: unknown): void {
  // oxlint-disable-next-line no-console -- A browser has no other log, and the shopper has nothing to mend.
  console.warn('The stored cart is unusable', error);
}

function readStored(): CartItem[] {
  try {
    const stored = localStorage.getItem(CART_KEY);
    return stored ? (JSON.parse(stored) as { items: unknown[] }).items.filter(isCartItem) : [];
  } catch (error) {
    logStorageFailure(error);
    return [];
  }
}

function store(items: CartItem[]): { items: CartItem[] } {
  const bani = items.reduce(
    (total, { type, price, quantity }) =>
      total + (type === 'product' ? Math.round(price * 100) * quantity : 0),
    0,
  );
  try {
    if (items.length === 0) localStorage.removeItem(CART_KEY);
    else localStorage.setItem(CART_KEY, JSON.stringify({ items, total: bani / 100 }));
  } catch (error) {
    // Where storage is full or forbidden, the cart still works for as long as this page is open.
    logStorageFailure(error);
  }
  return { items };
}

function isSame(a: ItemKey, b: ItemKey): boolean {
  return a.id === b.id && a.type === b.type;
}

export const useCart = create<Cart>((set, get) => ({
  items: [],
  loaded: false,
  load: () => set({ items: readStored(), loaded: true }),
  add(item) {
    const present = get().items.find((line) => isSame(line, item));
    if (present) get().setQuantity(item, item.type === 'service' ? 1 : present.quantity + 1);
    else set(store([...get().items, { ...item, quantity: 1 }]));
  },
  setQuantity(item, quantity) {
    const changed = get().items.map((line) =>
      isSame(line, item) ? { ...line, quantity: Math.min(quantity, MAX_QUANTITY) } : line,
    );
    set(store(changed.filter((line) => line.quantity > 0)));
  },
  clear: () => set(store([])),
}));

export function toCartLines(items: CartItem[]): CartLine[] {
  return items.map(({ id, type, quantity }) => ({ id, type, quantity }));
}
