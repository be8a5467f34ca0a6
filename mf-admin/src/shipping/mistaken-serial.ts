import type { Packing } from '@rigshop/contracts/orders';
import { api, send } from '@rigshop/shell-api/client';
import { keyOf, type Problem } from './scan';

/** Any text can be a serial, so only the shop's own lists tell one from another product's SKU or a packing slip. */
export async function mistakenSerial(code: string, item?: Packing['lines'][number]): Promise<Problem | null> {
  if (item?.needsSerial) {
    const { unit } = await send(api('GET /admin/units/lookup', { query: { serial: code } }));
    return unit?.state === 'on_shelf' && unit.productId === item.productId ? null : 'notOnShelf';
  }
  const query = { search: code, limit: 20 };
  const [products, orders] = await Promise.all([
    send(api('GET /admin/products', { query })),
    /^\d{8}$/.test(code) ? send(api('GET /admin/orders', { query })) : [],
  ]);
  if (orders.some(({ id }) => id === code)) return 'orderNumber';
  return products.some(({ sku }) => keyOf(sku) === keyOf(code)) ? 'otherProduct' : null;
}
