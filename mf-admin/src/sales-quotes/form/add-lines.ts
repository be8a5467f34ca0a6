import { FREE_LINE, type TypedLine } from '../../orders/lines/typed-lines';

export interface Wanted {
  id: number;
  name: string;
  price: number;
  quantity: number;
}

/** A product that is there already gets more units, at the price that its line has. */
export function withProducts(lines: TypedLine[], products: Wanted[]): TypedLine[] {
  return products.reduce((all, { id, name, price, quantity }) => {
    const at = all.findIndex(({ productId }) => productId === id);
    const line = all[at] ?? { ...FREE_LINE, productId: id, name, listPrice: price, quantity: '0' };
    const added = { ...line, quantity: String((Number(line.quantity) || 0) + quantity) };
    return at < 0 ? [...all, added] : all.with(at, added);
  }, lines);
}

const PART = /[?&](?:amp;)?(cpu|motherboard|memory|gpu|drive|psu|case|cooler)=([1-9]\d{0,8})(?!\w)/g;

/** The query of the builder's link, however it was pasted: in a sentence, or with what a chat app added. */
export function buildIn(pasted: string): string | null {
  const [link = ''] = /\/builder\/?\?\S+/.exec(pasted) ?? [];
  return [...link.matchAll(PART)].map(([, slot, id]) => `${slot}=${id}`).join('&') || null;
}
