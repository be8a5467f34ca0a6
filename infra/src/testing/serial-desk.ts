import { eventually } from './eventually';
import type { TestShop } from './test-shop';

type Call = ReturnType<TestShop['staff']['post']>;

export interface SerialDesk {
  post: (path: string, body?: object) => Call;
  read: <Reply>(path: string) => Promise<Reply>;
  /** A new product that requires serials, received on one invoice. */
  stocked: (serials: string[], unitCost?: number) => Promise<number>;
  paid: (productId: number, quantity?: number, orderData?: object) => Promise<string>;
  ship: (orderId: string, serials: string[], more?: object) => Call;
  /** Gives the return's id. */
  takeBack: (orderId: string, quantity?: number) => Promise<string>;
  /** Opens a warranty job, takes its device in, and gives its number. */
  bringIn: (orderId: string, serial?: string) => Promise<string>;
  comesTo: (serial: string, state: string, orderId?: string) => Promise<void>;
}

/** What staff do with serial units, for tests on a shop with the catalog, orders and payments. */
export function serialDesk(shop: () => TestShop): SerialDesk {
  const post: SerialDesk['post'] = (path, body = {}) => shop().staff.post(`/api/admin/${path}`).send(body);
  const read = async <Reply>(path: string): Promise<Reply> =>
    (await shop().staff.get(`/api/admin/${path}`).expect(200)).body as Reply;
  const idOf = async <Id>(call: Call): Promise<Id> => {
    const { status, text, body } = await call;
    if (status >= 300) throw new Error(text);
    return (body as { id: Id }).id;
  };

  return {
    post,
    read,
    async stocked(serials, unitCost = 100) {
      const productId = await shop().addProduct({ name: `Placa ${serials[0]}`, stock: 0, needsSerial: true });
      const supplierId = await idOf(post('suppliers', { name: 'Distribuție IT SRL', cui: 'RO18547290' }));
      const lines = [{ productId, quantity: serials.length, unitCost, serials }];
      await idOf(post('goods-receipts', { supplierId, documentNumber: `F ${serials[0]}`, lines }));
      return productId;
    },
    async paid(productId, quantity = 1, orderData = {}) {
      const order = await shop().buy(productId, orderData, quantity);
      await shop().pay(order);
      return order.id;
    },
    ship: (orderId, serials, more) =>
      post(`orders/${orderId}/fulfilment`, { state: 'shipped', serials: [{ line: 0, serials }], ...more }),
    async takeBack(orderId, quantity = 1) {
      const buyer = { orderNumber: orderId, email: 'buyer@test.example', fullName: 'Cumpărător' };
      const declared = { ...buyer, lines: [{ line: 0, quantity }] };
      const id = await idOf<string>(shop().guest().post('/api/withdrawals').send(declared));
      await post(`orders/${orderId}/returns/${id}`, { state: 'received' }).expect(200);
      return id;
    },
    async bringIn(orderId, serial) {
      const claim = { line: 0, serial, problem: 'Nu pornește' };
      const id = await idOf<string>(shop().staff.post(`/api/orders/${orderId}/warranty-claims`).send(claim));
      await post(`service-orders/${id}/intake`, { device: 'Placă' }).expect(200);
      return id;
    },
    comesTo: (serial, state, orderId) =>
      eventually(async () => {
        const { unit } = await read<{ unit: { state: string; orderId: string } | null }>(
          `units/lookup?serial=${serial}`,
        );
        if (unit?.state !== state || (orderId && unit.orderId !== orderId))
          throw new Error(
            `${serial} is ${unit?.state} with ${unit?.orderId}, and not ${state} with ${orderId}`,
          );
      }),
  };
}
