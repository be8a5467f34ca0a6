import { eventually } from '@rigshop/infra/testing/eventually';
import { sendImport } from '@rigshop/infra/testing/importing';
import { openTestShop, type TestShop } from '@rigshop/infra/testing/test-shop';

let shop: TestShop;
beforeAll(async () => {
  shop = await openTestShop(['svc-catalog', 'svc-orders'], {}, { processes: ['gateway', 'svc-catalog'] });
});
afterAll(() => shop.close());

const read = async (id: number) => (await shop.staff.get(`/api/admin/products/${id}`).expect(200)).body;

test.each(['its sender leaves', 'the service is killed'])(
  'an import leaves nothing when %s, and sales go on meanwhile',
  async (how) => {
    const sku = how.replaceAll(' ', '-');
    const [known, other] = [await shop.addProduct({ sku }), await shop.addProduct()];
    const counts =
      'SELECT (SELECT count(*) FROM products) AS products, (SELECT count(*) FROM categories) AS categories, (SELECT count(*) FROM prices) AS prices';
    const busy = (condition: string) =>
      shop.query(
        'svc-catalog',
        `SELECT FROM pg_locks JOIN pg_stat_activity USING (pid) WHERE datname = current_database() AND ${condition}`,
      );
    const before = await shop.query('svc-catalog', counts);
    // The import stops at its last step, with the new products written.
    const unlock = await shop.lock(
      'svc-catalog',
      `SELECT FROM products WHERE id = ${known} FOR NO KEY UPDATE`,
    );
    const request = sendImport(shop, `Name;SKU;Price;Category\nNew;;5;New one\n;${sku};7`);
    const ended = request.then(
      () => {},
      () => {},
    );
    await eventually(async () => expect(await busy('NOT granted')).toHaveLength(1));
    await shop.buy(other);
    if (how === 'its sender leaves') {
      request.abort();
      await ended;
      // Once a later request has been through both servers, they have seen the connection close.
      await read(other);
    } else await shop.part('svc-catalog').stop('SIGKILL');
    await unlock();
    await eventually(async () => expect(await busy("locktype = 'advisory' AND classid = 3")).toEqual([]));
    if (how !== 'its sender leaves') await shop.part('svc-catalog').start();
    expect(await shop.query('svc-catalog', counts)).toEqual(before);
    expect((await read(known)).price).toBe(1000);
  },
);
