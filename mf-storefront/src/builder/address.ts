import type { Build, BuildSlot } from '@rigshop/contracts/catalog';

export const SLOTS: BuildSlot[] = ['cpu', 'motherboard', 'memory', 'gpu', 'drive', 'psu', 'case', 'cooler'];

/** The parts that an address names. Whatever else a shared link has picked up is dropped. */
export function selectionIn(address: URLSearchParams): string {
  const named = SLOTS.filter((slot) => /^[1-9]\d{0,8}$/.test(address.get(slot) ?? ''));
  return named.map((slot) => `${slot}=${address.get(slot)}`).join('&');
}

/** The build's query with one slot filled anew, or emptied. */
export function selectionWith({ parts }: Build, slot: BuildSlot, productId?: number): string {
  const address = new URLSearchParams(parts.map((part) => [part.slot, String(part.product.id)]));
  address.set(slot, String(productId ?? ''));
  return selectionIn(address);
}
