import { anafAddresses } from '@rigshop/infra/testing/anaf';
import { eventually } from '@rigshop/infra/testing/eventually';
import { openTestShop, type TestShop } from '@rigshop/infra/testing/test-shop';

const PUBLIC_URL = 'http://shop.localhost';
const CONNECTION = '/api/admin/connections/documents/anaf';
let shop: TestShop;
/** Its stand-in plays ANAF's own test service, which saved keys reach. */
let outside: TestShop;
let product: number;

beforeAll(async () => {
  outside = await openTestShop([], { PUBLIC_URL });
  const addresses = anafAddresses(outside.urlOf('providers'), outside.urlOf('providers'));
  shop = await openTestShop(
    ['svc-catalog', 'svc-orders', 'svc-payments', 'svc-documents'],
    { PUBLIC_URL, ...addresses },
    { anaf: true, processes: ['svc-documents'] },
  );
  product = await shop.addProduct({ stock: null });
});
afterAll(() => Promise.all([shop.close(), outside.close()]));

const read = async (path: string) => (await shop.staff.get(`/api/admin/${path}`).expect(200)).body;
const connection = async () => (await read('connections/documents')).find(({ name }) => name === 'anaf');
const filingsOf = ({ id }) => read(`invoices/${id}/filings`);
const become = (order, filings) =>
  eventually(async () => expect(await filingsOf(order)).toMatchObject(filings));
async function sale() {
  const order = await shop.buy(product);
  await shop.pay(order);
  return order;
}

/** As the owner's browser would: to ANAF, and back with what it answers. */
async function visitAnaf() {
  const { url, attempt } = (await shop.staff.post('/api/admin/anaf/authorisations').expect(201)).body;
  const back = new URL((await fetch(url, { redirect: 'manual' })).headers.get('location'));
  expect(back.href).toContain(`${PUBLIC_URL}/admin/connections/anaf?`);
  return { attempt, ...Object.fromEntries(back.searchParams) };
}
const finish = (back) => shop.staff.post('/api/admin/anaf/grant').send(back);

test('a demo files by itself, once, also when a process dies during an upload and two replicas go on', async () => {
  // The delay holds back a token too, and without one nothing is uploaded.
  await eventually(() => expect(shop.anaf.calls.some(({ path }) => path.includes('/FCTEL/'))).toBe(true));
  shop.anaf.fault({ delayMs: 60_000, missesDuplicates: true });
  const first = await sale();
  await eventually(() => expect(shop.anaf.uploadsOf('DEMO-000001')).toHaveLength(1));
  shop.anaf.fault({ missesDuplicates: true });
  await shop.part('svc-documents').stop('SIGKILL');
  await shop.part('svc-documents').start();
  await shop.replicate('svc-documents');

  const orders = [first, ...(await Promise.all([sale(), sale(), sale()]))];
  for (const order of orders) await become(order, [{ state: 'accepted', hasSealedZip: true }]);
  for (const { number } of await read('invoices')) expect(shop.anaf.uploadsOf(number)).toHaveLength(1);
  const [{ id }] = await filingsOf(first);
  expect(String(await read(`documents/${id}/ubl`))).toBe(shop.anaf.uploadsOf('DEMO-000001')[0].xml);
  expect((await read(`documents/${id}/sealed-zip`)).subarray(0, 2).toString()).toBe('PK');
  await shop.part('svc-documents-replica').stop();
});

test('while ANAF is down the shop sells and invoices, and Connections says so', async () => {
  shop.anaf.fault({ status: 503 });
  const order = await sale();
  await become(order, [{ state: 'waiting' }]);
  await eventually(async () =>
    expect((await connection()).fault).toMatchObject({ code: 'connection_silent' }),
  );
  shop.anaf.fault();
  await become(order, [{ state: 'accepted' }]);
});

describe("with keys of ANAF's own", () => {
  const keys = (environment = 'test') => ({ clientId: 'demo', secret: outside.anaf.secret, environment });
  let older;

  test('a demo cannot choose production, and saved keys wait for the certificate', async () => {
    expect(
      (await shop.staff.put(CONNECTION).send(keys('production')).expect(400)).body.fields,
    ).toHaveProperty('environment');
    await shop.staff.put(CONNECTION).send(keys()).expect(200);
    await eventually(async () =>
      expect((await connection()).fault).toMatchObject({ code: 'connection_grant' }),
    );
    older = await sale();
    await become(older, [{ state: 'waiting', awaits: 'connection' }]);
  });

  test.each([
    [{ callback: 'no_code' }, 'anaf_no_certificate'],
    [{ callback: 'no_state' }, 'anaf_attempt_ended'],
    [{ callback: 'stale' }, 'anaf_attempt_ended'],
    [{ wrongSecret: true }, 'connection_keys'],
    [{ rights: 'other' }, 'connection_rights'],
    [{ status: 403 }, 'connection_rights'],
    [{ status: 502 }, 'connection_silent'],
  ])('an authorisation that meets %j is refused as %s, and keeps no token', async (fault, code) => {
    outside.anaf.fault(fault);
    expect((await finish(await visitAnaf())).body.code).toBe(code);
    expect(await read('anaf/grant')).toEqual({ service: 'test', endsAt: null });
  });

  test('only the tab that began an authorisation finishes it, once; older documents then wait for the owner', async () => {
    outside.anaf.fault();
    const back = await visitAnaf();
    await finish({ ...back, attempt: 'another' }).expect(409);
    expect((await finish(back).expect(200)).body.endsAt).not.toBeNull();
    await finish(back).expect(409);
    expect(await connection()).toMatchObject({
      fault: null,
      values: { clientId: 'demo', environment: 'test' },
    });
    expect(JSON.stringify(await shop.query('svc-documents', 'TABLE anaf_grants'))).not.toContain('eyJ');

    await become(await sale(), [{ state: 'sent' }]);
    await become(older, [{ state: 'waiting', awaits: 'owner' }]);
    expect(outside.anaf.messages.filter(({ filter }) => filter === 'T')).toMatchObject([
      { environment: 'test' },
    ]);
    await eventually(async () =>
      expect(await read('audit')).toContainEqual(expect.objectContaining({ action: 'connection.authorise' })),
    );
  });

  test('disconnecting forgets the tokens', async () => {
    await shop.staff.delete(CONNECTION).expect(200);
    await shop.staff.put(CONNECTION).send(keys()).expect(200);
    expect((await read('anaf/grant')).endsAt).toBeNull();
  });
});
