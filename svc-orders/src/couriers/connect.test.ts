import { eventually } from '@rigshop/infra/testing/eventually';
import { reservePorts } from '@rigshop/infra/testing/launch';
import { demoProviders } from '@rigshop/infra/testing/providers';
import { temporaryFolder } from '@rigshop/infra/testing/test-servers';
import { openTestShop, type TestShop } from '@rigshop/infra/testing/test-shop';
import { rmSync } from 'node:fs';

const LOGIN = { user: 'demo', password: 'Test-Account-1' };
const AT = '/api/admin/connections/orders';

const folder = temporaryFolder();
let ports: Awaited<ReturnType<typeof reservePorts>>;
/** A second pair of stand-ins is the couriers' test accounts. */
let testAccounts: ReturnType<typeof demoProviders>;
let shop: TestShop;

beforeAll(async () => {
  ports = await reservePorts();
  const url = `http://127.0.0.1:${ports.of('accounts')}`;
  testAccounts = demoProviders(folder, ports.of('accounts'), {
    secret: LOGIN.password,
    publicUrl: url,
    localUrl: url,
  });
  await testAccounts.start();
  shop = await openTestShop(
    ['svc-catalog', 'svc-orders'],
    { SAMEDAY_API_URL: `${url}/sameday`, FAN_API_URL: `${url}/fan` },
    { couriers: true },
  );
});
afterAll(async () => {
  await shop.close();
  await testAccounts.stop();
  ports.release();
  rmSync(folder, { recursive: true });
});

describe.each(['sameday', 'fan'] as const)('%s', (name) => {
  const save = (fields: object) => shop.staff.put(`${AT}/${name}`).send({ ...LOGIN, ...fields });
  const press = async () => (await shop.staff.post(`${AT}/${name}/tests`).expect(200)).body;
  const state = async () => (await shop.staff.get(AT)).body.find((each) => each.name === name);
  const lists = () =>
    shop.query(
      'svc-orders',
      'SELECT refreshed_at FROM place_lists WHERE courier = $1 AND refreshed_at IS NOT NULL',
      [name],
    );

  test("a failure in real use is shown, and the test button calls the demo's stand-in", async () => {
    await eventually(async () => expect(await lists()).toHaveLength(1));
    shop.couriers.fault(name, { down: true });
    await shop.query('svc-orders', 'UPDATE place_lists SET due_at = now() WHERE courier = $1', [name]);
    await eventually(async () => expect((await state()).fault).toMatchObject({ code: 'connection_silent' }));
    shop.couriers.fault(name, {});
    expect(await press()).toMatchObject({ source: 'stand_in', fault: null });
  });

  test('a wrong password is refused, and a wrong origin with the ids to choose from', async () => {
    expect((await save({ password: 'mistyped' }).expect(422)).body.code).toBe('connection_keys');
    const { body } = await save({ origin: '1' }).expect(422);
    expect(body).toMatchObject({
      code: 'connection_origin',
      fields: { detail: expect.stringMatching(/^\d+/) },
    });
    expect(await state()).toMatchObject({ source: 'stand_in', fault: null });
  });

  test('a saved account replaces the stand-in and its lists, until it is disconnected', async () => {
    const before = await lists();
    shop.couriers.fault(name, { down: true });
    expect((await save({ user: ' demo ' }).expect(200)).body).toMatchObject({
      source: 'page',
      values: { user: 'demo' },
    });
    await eventually(async () => {
      const after = await lists();
      expect(after).toHaveLength(1);
      expect(after).not.toEqual(before);
    });
    expect((await press()).fault).toBeNull();

    await shop.staff.delete(`${AT}/${name}`).expect(200);
    expect(await press()).toMatchObject({ source: 'stand_in', fault: { code: 'connection_silent' } });
  });
});
