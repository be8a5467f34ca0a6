import { anafAddresses, anafKeys } from '@rigshop/infra/testing/anaf';
import { sampleSettings } from '@rigshop/infra/testing/samples';
import { openTestShop, type TestShop } from '@rigshop/infra/testing/test-shop';
import { openBooks, type Books } from '../testing/books';
import { anafConnector } from './connect';
import { openSealedZip } from './sealed-zip';
import { requestTokens } from './tokens';

const CUI = 'RO14399840';
let shop: TestShop;
let books: Books;
let reported: unknown;

/** As one replica would make it. */
function connect({
  mode = 'demo',
  modeOfData = mode,
  ...variables
}: Record<string, string | undefined> = {}) {
  const config = { SHOP_MODE: mode, ENCRYPTION_SECRET: 'a secret for this test alone' };
  const needs = {
    ...books,
    config,
    settings: async () => sampleSettings,
    modeOfData: async () => modeOfData,
  };
  const own = { ...anafKeys(shop.anaf.secret), ...anafAddresses(shop.urlOf('providers'), shop.url) };
  return anafConnector(needs).connect('anaf', { ...own, ...variables }, (fault) => (reported = fault?.code));
}

/** With tokens of its own, each of which works once. */
async function authorised(variables = {}) {
  const anaf = connect({ ANAF_STAND_IN_GRANT: undefined, ...variables });
  const grant = { grant_type: 'refresh_token', refresh_token: shop.anaf.secret };
  await anaf.grant.store(books.database.manager, await requestTokens(anaf.application, grant));
  shop.anaf.calls.length = 0;
  return anaf;
}

const upload = (anaf = connect(), buyer = 'firm') =>
  anaf.upload({ xml: Buffer.from(`<Invoice>${crypto.randomUUID()} ș</Invoice>`), cui: CUI, buyer });
const list = (anaf = connect()) => anaf.list(CUI, 'received', new Date(0));
const faultOf = (call: Promise<unknown>) =>
  call.then(
    () => 'none',
    (error) => error.fault,
  );
const callsTo = (name: string) => shop.anaf.calls.filter(({ path }) => path.endsWith(name));
const endAccessTokens = () => {
  for (const token of shop.anaf.tokens.keys())
    if (token.startsWith('access')) shop.anaf.setToken(token, null);
};

beforeAll(async () => ([shop, books] = await Promise.all([openTestShop([]), openBooks()])));
beforeEach(async () => {
  shop.anaf.fault();
  shop.anaf.calls.length = 0;
  await books.database.query('DELETE FROM anaf_grants');
});
afterAll(() => Promise.all([shop.close(), books.database.destroy()]));

test('an upload goes to the endpoint for its buyer, and comes back unchanged beside its seal', async () => {
  const anaf = connect();
  for (const buyer of ['consumer', 'firm', 'foreign_firm']) await upload(anaf, buyer);
  const cif = '14399840';
  expect(shop.anaf.calls.slice(1).map(({ path, query }) => [path, query])).toEqual([
    ['/test/FCTEL/rest/uploadb2c', { standard: 'UBL', cif }],
    ['/test/FCTEL/rest/upload', { standard: 'UBL', cif }],
    ['/test/FCTEL/rest/upload', { standard: 'UBL', cif, extern: 'DA' }],
  ]);
  const { index, id, xml } = shop.anaf.messages.at(-1);
  expect(await anaf.status(index)).toEqual({ state: 'accepted', downloadId: id });
  for (const download of [null, 'seal_first']) {
    shop.anaf.fault({ download });
    expect((await openSealedZip(await anaf.download(id))).toString()).toBe(xml);
  }
  for (const download of ['cut_off', 'only_seal']) {
    shop.anaf.fault({ download });
    expect(await faultOf(openSealedZip(await anaf.download(id)))).toBe('damaged');
  }
});

test.each([
  [{ upload: 'invalid' }, 'refused', undefined],
  [{ upload: 'too_large' }, 'refused', undefined],
  [{ rights: 'other' }, 'rights', 'connection_rights'],
  [{ rights: 'none' }, 'rights', 'connection_rights'],
  [{ status: 401 }, 'rights', 'connection_rights'],
  [{ status: 403 }, 'rights', 'connection_rights'],
  ...[204, 400, 429, 503].map((status) => [{ status }, 'down', 'connection_silent']),
  ...[500, 502, 504].map((status) => [{ status }, 'unsure', 'connection_silent']),
  ...['empty', 'html'].map((body) => [{ body }, 'unsure', 'connection_silent']),
  ...['technical', 'lost_reply', 'dropped'].map((fault) => [
    { upload: fault },
    'unsure',
    'connection_silent',
  ]),
])('an upload that meets %j is %s', async (faults, fault, code) => {
  const anaf = await authorised();
  shop.anaf.fault(faults);
  expect([await faultOf(upload(anaf)), reported]).toEqual([fault, code]);
});

test.each([
  ['status', { statusError: 'unknown' }, 'refused'],
  ['status', { statusError: 'not_yours' }, 'refused'],
  ['status', { statusError: 'quota' }, 'quota'],
  ['status', { rights: 'none' }, 'rights'],
  ['status', { body: 'html' }, 'unsure'],
  ['download', { download: 'unknown' }, 'refused'],
  ['download', { download: 'not_yours' }, 'refused'],
  ['download', { download: 'quota' }, 'quota'],
  ['download', { download: 'expired' }, 'gone'],
  ['download', { body: 'empty' }, 'unsure'],
  ['list', { rights: 'other' }, 'rights'],
  ['list', { body: 'html' }, 'unsure'],
  ['list', { clockBehindMs: 3_000_000 }, 'down'],
])('%s takes %j, under HTTP 200, as %s', async (name, faults, fault) => {
  const anaf = connect();
  const { index, id } = shop.anaf.add({ filter: 'T', xml: '<a/>' });
  shop.anaf.fault(faults);
  const calls = { status: () => anaf.status(index), download: () => anaf.download(id), list };
  expect(await faultOf(calls[name]())).toBe(fault);
});

test("a list may be empty, comes whole past 500 messages, and allows for ANAF's clock", async () => {
  expect(await list()).toEqual([]);
  const createdAt = Math.floor(Date.now() / 60_000 - 30) * 60_000;
  const added = Array.from({ length: 501 }, () => shop.anaf.add({ filter: 'P', xml: '<a/>', createdAt }));
  shop.anaf.fault({ clockBehindMs: 30_000 });
  const listed = await list();
  expect(listed.map(({ id, uploadIndex }) => [id, uploadIndex])).toEqual(
    added.map(({ id, index }) => [id, index]),
  );
  expect(listed[0]).toMatchObject({ type: 'FACTURA PRIMITA', createdAt: new Date(createdAt) });
});

test("a list begins as much earlier as ANAF's clock is behind", async () => {
  shop.anaf.fault({ clockBehindMs: 10 * 60_000 });
  const sentAt = new Date(Date.now() - 60 * 60_000);
  const { index } = shop.anaf.add({ filter: 'E', xml: '<a/>', createdAt: shop.anaf.now() - 60 * 60_000 });
  expect(await connect().list('1', 'errors', sentAt)).toMatchObject([{ uploadIndex: index }]);
});

test("two replicas together stay under a message's daily quotas, and under the rate", async () => {
  const replicas = [await authorised(), connect({ ANAF_STAND_IN_GRANT: undefined })];
  const { index, id } = shop.anaf.add({ filter: 'T', xml: '<a/>' });
  const turnOf = async () =>
    +(await books.database.query('SELECT last_call_at FROM anaf_turns'))[0].last_call_at;
  await list(replicas[0]);
  const before = await turnOf();
  const tries = Array.from({ length: 15 }, () => replicas).flat();
  await Promise.allSettled(tries.flatMap((anaf) => [anaf.status(index), anaf.download(id)]));
  expect([callsTo('stareMesaj').length, callsTo('descarcare').length]).toEqual([16, 5]);
  expect((await turnOf()) - before).toBeGreaterThan((21 * 60_000) / 1000);
});

describe('the grant', () => {
  test('is refreshed once, by one of two replicas, when its token is refused or has a month left', async () => {
    const other = () => connect({ ANAF_STAND_IN_GRANT: undefined });
    for (const accessDays of [90, 29]) {
      shop.anaf.fault({ accessDays });
      const anaf = await authorised();
      const endsAt = await anaf.grant.endsAt();
      shop.anaf.fault();
      if (accessDays === 90) endAccessTokens();
      await Promise.all([anaf, other(), anaf, other()].map((each) => upload(each)));
      expect([callsTo('token').length, await anaf.grant.endsAt()]).toEqual([1, endsAt]);
    }
  });

  test('whose new tokens were lost goes on with the old access token, and says when that ends', async () => {
    shop.anaf.fault({ accessDays: 20 });
    const anaf = await authorised();
    shop.anaf.fault({ refresh: 'lost_reply' });
    await upload(anaf);
    shop.anaf.fault();
    await upload(connect({ ANAF_STAND_IN_GRANT: undefined }));
    expect(Math.round((+(await anaf.grant.endsAt()) - Date.now()) / 86_400_000)).toBe(20);
  });

  test.each([
    [{ refresh: 'expired' }, 'grant', 'connection_grant'],
    [{ wrongSecret: true }, 'keys', 'connection_keys'],
  ])('that meets %j fails as %s', async (faults, fault, code) => {
    const anaf = await authorised();
    endAccessTokens();
    shop.anaf.fault(faults);
    expect([await faultOf(upload(anaf)), reported]).toEqual([fault, code]);
    const endsAt = await anaf.grant.endsAt();
    await faultOf(upload(anaf));
    expect(await anaf.grant.endsAt()).toEqual(endsAt);
  });
});

test("a demo's invoice never reaches production, whatever the variables and this process's mode say", async () => {
  const production = { ANAF_ENVIRONMENT: 'production' };
  await upload(connect(production));
  await upload(await authorised(production));
  expect(await faultOf(upload(connect({ ...production, mode: 'live', modeOfData: 'demo' })))).toBe('down');
  expect(shop.anaf.messages.filter(({ environment }) => environment === 'prod')).toEqual([]);

  await upload(await authorised({ ...production, mode: 'live' }));
  expect(shop.anaf.messages.at(-1).environment).toBe('prod');
});
