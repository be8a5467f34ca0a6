import { anafAddresses } from '@rigshop/infra/testing/anaf';
import { sampleSettings } from '@rigshop/infra/testing/samples';
import { openTestShop, type TestShop } from '@rigshop/infra/testing/test-shop';
import { readAddress } from '@rigshop/romania/address';
import { dayOf } from '@rigshop/romania/calendar';
import fc from 'fast-check';
import { anafClient } from '../anaf/client';
import { openSealedZip } from '../anaf/sealed-zip';
import { requestTokens } from '../anaf/tokens';
import { documents as operations } from '../operations';
import { openBooks, type Books } from '../testing/books';
import { changed, paidOrder, refunded } from '../testing/orders';
import { fileDue } from './file-due';
import { filingTasks } from './filing-tasks';
import { filedXml, findFileable, sealedZip } from './filings';
import { listFilings } from './list-filings';
import { markFiled } from './mark-filed';
import { DAY, HOUR, paceOf } from './pace';
import { startFiling } from './queue-filings';
import { readSentList } from './read-sent-list';
import { decideOnOlder, sendNow } from './send-again';
import { warnOwner } from './warn-owner';

// ANAF's real pace, on a clock that the tests move.

const MINUTE = 60_000;
const OWNER = { id: crypto.randomUUID(), email: 'owner@test.example', role: 'owner' };
const FIRM = { name: 'Firma de Test SRL', cui: 'RO14399840', registerNumber: '' };
let shop: TestShop;
let books: Books;
let anaf;
let token: string;
let time: number;
let grantEndsAt: number;

const now = () => new Date(time);
const settings = async () => sampleSettings;
const sql = () => books.database.manager;
const filer = () => ({ ...books, anaf, pace: paceOf('test'), settings, now });
const dependencies = () => ({ ...books, anaf: async () => anaf, settings, now, wakeWorkers() {} });
const hear = (order) => books.hear(order, { at: now().toISOString() });
const listed = async (state = 'all') =>
  (await listFilings(dependencies(), { state, limit: 200, offset: 0 })).rows.toSorted((a, b) =>
    a.number.localeCompare(b.number),
  );
const states = async () => (await listed()).map(({ state }) => state);
const xmlOf = async ({ id }) =>
  String(await filedXml(sql(), await findFileable(sql(), id, sampleSettings), sampleSettings));
const calls = (name: string) => shop.anaf.calls.filter(({ path }) => path.includes(name)).length;
const accepted = () => shop.anaf.messages.filter(({ filter }) => filter === 'T');
const uploadByHand = (xml: string) =>
  shop.anaf.add({ filter: 'T', xml, environment: anaf.counts ? 'prod' : 'test' });

function connect(service = 'production') {
  const apiUrl = anafAddresses(shop.urlOf('providers'), shop.url).ANAF_API_URL;
  const client = anafClient({ apiUrl, service, sql: sql(), tokenForCall: async () => token, report() {} });
  anaf = {
    ...client,
    counts: service === 'production',
    grant: { endsAt: async () => new Date(grantEndsAt) },
  };
  return startFiling(sql(), anaf, now());
}

/** Two replicas work until nothing is due. */
async function work() {
  async function replica() {
    await readSentList(filer()).catch(() => {});
    while ((await fileDue(filer())).length > 0);
  }
  await Promise.all([replica(), replica()]);
  await replica();
}

async function after(...waits: number[]) {
  for (const wait of waits) {
    if (dayOf(new Date(time + wait)) !== dayOf(now())) await sql().query('DELETE FROM anaf_calls');
    time += wait;
    await work();
  }
}
const settle = () => after(0, MINUTE, MINUTE);

async function reset() {
  await sql().query(
    'TRUNCATE order_copies, documents, mails, invoice_counters, filings, filing_services, listed_invoices, anaf_calls, pause CASCADE',
  );
  shop.anaf.fault();
  shop.anaf.messages.length = shop.anaf.calls.length = 0;
  time = Date.now();
  grantEndsAt = time + 365 * DAY;
  anaf = undefined;
}

/** Answers with what brings this state back, as `rigshop restore` and `resume` would. */
async function backUp() {
  const tables = ['filings', 'filing_services', 'listed_invoices'];
  for (const name of [...tables, 'documents'])
    await sql().query(`DROP TABLE IF EXISTS saved_${name}; CREATE TABLE saved_${name} AS TABLE ${name}`);
  return async () => {
    for (const name of tables)
      await sql().query(
        `DELETE FROM ${name}; INSERT INTO ${name} OVERRIDING SYSTEM VALUE TABLE saved_${name}`,
      );
    await sql().query(`UPDATE documents SET (filed_at, filing_reference) =
      (SELECT max(filed_at), coalesce(max(filing_reference), '') FROM saved_documents AS saved WHERE saved.id = documents.id)`);
    await operations.noteRestore(sql());
    await sql().query('UPDATE filing_services SET restored_at = $1 WHERE restored_at IS NOT NULL', [now()]);
  };
}

beforeAll(async () => {
  [shop, books] = await Promise.all([openTestShop([]), openBooks()]);
  const { secret } = shop.anaf;
  const application = { clientId: 'demo', secret, tokenUrl: `${shop.urlOf('providers')}/anaf/token` };
  token = (await requestTokens(application, { grant_type: 'refresh_token', refresh_token: secret })).access;
});
beforeEach(reset);
afterAll(() => Promise.all([shop.close(), books.database.destroy()]));

test('an invoice goes first and its storno after it, and each keeps its sealed ZIP', async () => {
  await connect();
  await hear(refunded(paidOrder('1'), [0, 1]));
  await work();
  expect(await listed()).toMatchObject([{ state: 'sent' }, { state: 'waiting', awaits: 'invoice' }]);
  await after(MINUTE, MINUTE, MINUTE);
  const filed = await listed();
  expect(filed).toMatchObject(
    accepted().map(({ index }) => ({ state: 'accepted', reference: index, hasSealedZip: true })),
  );
  const zip = await sealedZip(sql(), await findFileable(sql(), filed[1].id, sampleSettings));
  expect([String(await openSealedZip(zip)), await xmlOf(filed[1])]).toEqual(Array(2).fill(accepted()[1].xml));
  expect([calls('uploadb2c'), await operations.checks['e-Factura'](sql())]).toEqual([2, []]);
  await expect(markFiled(dependencies(), OWNER, filed[0].id, { filed: false })).rejects.toThrow(
    'filed already',
  );
});

test('whatever fails, crashes or is restored, each document is at ANAF once, even if ANAF would take it twice', async () => {
  const faults = fc.constantFrom(
    {},
    ...['lost_reply', 'dropped', 'technical', 'technical_stored'].map((upload) => ({ upload })),
    ...[429, 502, 503].map((status) => ({ status })),
    ...['cut_off', 'only_seal', 'quota'].map((download) => ({ download })),
    { body: 'html' },
    { statusError: 'quota' },
    { statusError: 'unknown' },
    { rights: 'other' },
  );
  const step = fc.record({
    fault: faults,
    happens: fc.constantFrom('sale', 'sale', 'crash', 'backup', 'restore', 'nothing'),
    wait: fc.constantFrom(0, MINUTE, HOUR, 7 * HOUR, DAY),
  });
  await fc.assert(
    fc.asyncProperty(fc.array(step, { minLength: 3, maxLength: 7 }), async (steps) => {
      // A message that cannot be downloaded for two days is given up on.
      fc.pre(steps.filter(({ fault }) => fault.download).length < 2);
      await reset();
      await connect();
      const sound = anaf;
      let [sales, restore] = [0, await backUp()];
      for (const { fault, happens, wait } of steps) {
        shop.anaf.fault({ ...fault, missesDuplicates: true });
        if (happens === 'sale' || happens === 'crash') await hear(paidOrder(String(++sales)));
        if (happens === 'crash')
          anaf = {
            ...sound,
            upload: (file) => sound.upload(file).then(() => Promise.reject(new Error('Died'))),
          };
        if (happens === 'backup') restore = await backUp();
        if (happens === 'restore') await restore();
        await after(0, wait);
        anaf = sound;
      }
      shop.anaf.fault({ missesDuplicates: true });
      await after(DAY, DAY, MINUTE, MINUTE);
      const filed = await listed();
      expect(filed.map(({ state, hasSealedZip }) => state === 'accepted' && hasSealedZip)).toEqual(
        Array(sales).fill(true),
      );
      expect(shop.anaf.messages.map(({ xml }) => xml).toSorted()).toEqual(
        (await Promise.all(filed.map(xmlOf))).toSorted(),
      );
    }),
    { numRuns: Number(process.env.RUNS ?? 25) },
  );
});

test('a lost reply is waited out while the list lags, and what is then sent again is the same bytes', async () => {
  await connect();
  const order = changed(paidOrder('1'), {}, { billingAddress: readAddress('Strada 1', 'București', '') });
  await hear(order);
  await work();
  expect([await listed('blocked'), calls('upload')]).toMatchObject([[{ awaits: 'address' }], 0]);

  const moveTo = (city) =>
    sql().query('UPDATE order_copies SET filing_address = $1', [readAddress('Strada 1', city, 'B')]);
  await moveTo('Sector 2');
  shop.anaf.fault({ upload: 'lost_reply', listedAfterMs: DAY });
  await after(MINUTE, 5 * HOUR);
  expect([await listed(), calls('upload')]).toMatchObject([[{ state: 'sent', awaits: 'answer' }], 1]);

  await moveTo('Sector 3');
  shop.anaf.fault();
  await after(2 * HOUR, MINUTE, MINUTE);
  const [first, duplicate] = shop.anaf.messages;
  expect(duplicate).toMatchObject({
    xml: first.xml,
    errors: [expect.stringContaining('transmisa anterior')],
  });
  expect(await listed()).toMatchObject([
    { state: 'accepted', reference: first.index, hasSealedZip: true, rejections: [] },
  ]);
});

test('a rejection is explained, and the corrected document goes under its own number, with its storno after it', async () => {
  await connect();
  const order = changed(paidOrder('1'), {}, { company: { ...FIRM, cui: 'RO12345674' } });
  shop.anaf.fault({ errors: ['E: validari globale eroare: ERRIdentif: CUI cumparator incorect <b>'] });
  await hear(order);
  await settle();
  const [invoice] = await listed('rejected');
  expect(invoice.rejections).toEqual([{ cause: 'buyer_id', words: expect.stringContaining('incorect <b>') }]);

  shop.anaf.fault();
  await hear(changed(order, { billingRevision: 1 }, { company: FIRM }));
  await after(0, DAY, MINUTE);
  expect(await states()).toEqual(['rejected', 'waiting', 'accepted']);
  expect(await xmlOf(invoice)).toContain(FIRM.cui);
  await Promise.all([1, 2].map(() => sendNow(dependencies(), OWNER, invoice.id)));
  await after(MINUTE, MINUTE, MINUTE, MINUTE);
  expect(await states()).toEqual(Array(3).fill('accepted'));
  expect(accepted().map(({ xml }) => xml.includes(FIRM.cui))).toEqual([true, true, true]);
  expect(
    await sql().query('SELECT errors FROM filings WHERE NOT is_current AND zip IS NOT NULL'),
  ).toHaveLength(1);
});

test.each([
  [{ upload: 'invalid' }, 'file'],
  [{ upload: 'too_large' }, 'too_large'],
  [{ notTaken: true }, 'file'],
  [{ errors: ['CUI vanzator incorect'] }, 'seller'],
  [{ errors: ['nu a fost identificat cui cumparator'] }, 'buyer_id'],
  [{ errors: ['[BR-RO-110]-Daca Codul tarii Cumparatorului (BT-55) este RO'] }, 'buyer_address'],
  [{ errors: ['Ceva'], download: 'expired' }, 'file'],
])('%j is a rejection for its %s, and is not sent again by itself', async (fault, cause) => {
  await connect();
  shop.anaf.fault(fault);
  await hear(paidOrder('1'));
  await after(0, MINUTE, DAY);
  expect([await listed(), calls('upload')]).toMatchObject([
    [{ state: 'rejected', filedAt: null, rejections: [{ cause }] }],
    1,
  ]);
});

test("an upload that stays in processing is asked about 14 times on its first day, within ANAF's quota", async () => {
  await connect();
  shop.anaf.fault({ processingMs: 9 * DAY });
  await hear(paidOrder('1'));
  const end = time + DAY;
  while (time < end) {
    await work();
    await sql().query('DELETE FROM anaf_calls');
    time = +(await sql().query('SELECT due_at FROM filings'))[0].due_at;
  }
  expect([calls('stareMesaj'), calls('upload'), await states()]).toEqual([14, 1, ['sent']]);
});

test('after three days with ANAF down, all is filed, and the owner was warned once a day before the deadline', async () => {
  await connect();
  shop.anaf.fault({ status: 503 });
  for (const id of ['1', '2', '3']) {
    await hear(paidOrder(id));
    await after(0, HOUR, 23 * HOUR);
  }
  await sql().query('UPDATE documents SET file_by = $1 WHERE number = 1', [dayOf(now())]);
  await Promise.all([warnOwner(dependencies()), warnOwner(dependencies())]);
  expect(
    await sql().query("SELECT message -> 'due' AS due FROM mails WHERE kind = 'shop_e_factura'"),
  ).toMatchObject([{ due: { daysLeft: 0 } }]);
  shop.anaf.fault();
  await after(HOUR, MINUTE);
  expect([await states(), accepted().length]).toEqual([Array(3).fill('accepted'), 3]);
});

test('the owner is warned a month before the authorisation ends, and then each week', async () => {
  await connect();
  for (const days of [40, 30, 29, 22, 21, 3]) {
    grantEndsAt = time + days * DAY;
    await warnOwner(dependencies());
  }
  const warnings = await sql().query(
    "SELECT (message ->> 'grantDaysLeft')::int AS days FROM mails ORDER BY position",
  );
  expect(warnings.map(({ days }) => Math.round(days / 7))).toEqual([4, 3, 3, 0]);
});

test('older documents wait for the owner, but those that are in SPV are ticked off and archived', async () => {
  for (const id of ['1', '2', '3', '4']) await hear(paidOrder(id));
  const [inSpv, elsewhere, chosen] = await listed();
  expect(inSpv.awaits).toBe('connection');
  time += MINUTE;
  await connect();
  const { index } = uploadByHand(await xmlOf(inSpv));
  uploadByHand('<Invoice><ID>ALT-1</ID></Invoice>');
  await settle();
  expect((await listed())[0]).toMatchObject({
    state: 'accepted',
    reference: index,
    hasSealedZip: true,
    isByHand: false,
  });
  expect([(await filingTasks(dependencies())).older.count, calls('upload')]).toEqual([3, 0]);

  const decide = (decision) => decideOnOlder(dependencies(), OWNER, decision);
  expect(await decide({ decision: 'filed', ids: [elsewhere.id, inSpv.id] })).toBe(1);
  uploadByHand(await xmlOf(chosen));
  expect(await decide({ decision: 'send', issuedUntil: dayOf(now()) })).toBe(2);
  await after(MINUTE, MINUTE, HOUR);
  expect((await listed()).map(({ isByHand, hasSealedZip }) => [isByHand, hasSealedZip])).toEqual(
    [false, true, false, false].map((isByHand) => [isByHand, !isByHand]),
  );
  expect([calls('upload'), calls('descarcare')]).toEqual([1, 4]);
});

test('a document that is marked by hand is not sent, until the mark is taken back', async () => {
  await connect();
  shop.anaf.fault({ status: 503 });
  await hear(paidOrder('1'));
  await work();
  const mark = async (filed) =>
    markFiled(dependencies(), OWNER, (await listed())[0].id, { filed, reference: '' });
  await mark(true);
  shop.anaf.fault();
  await after(HOUR, HOUR);
  expect(shop.anaf.messages).toEqual([]);
  await mark(false);
  await after(MINUTE, MINUTE);
  expect(await listed()).toMatchObject([{ state: 'accepted', hasSealedZip: true }]);
});

test("a live shop's trial at the test service files nothing, and production then offers its documents", async () => {
  await connect('test');
  await hear(paidOrder('1'));
  await settle();
  expect(await listed('unfiled')).toMatchObject([
    { state: 'waiting', trialState: 'accepted', hasSealedZip: false },
  ]);
  await connect('production');
  await settle();
  expect(await listed('older')).toMatchObject([{ awaits: 'owner', trialState: null }]);
});

test('a restored shop sends nothing while it is paused, nor a number that the lost shop has used', async () => {
  await connect();
  const restore = await backUp();
  await hear(paidOrder('1'));
  await settle();
  await sql().query('TRUNCATE order_copies, documents, mails, invoice_counters, filings CASCADE');
  await restore();
  await hear(paidOrder('2', [{ unitPrice: 5000 }]));
  await sql().query('INSERT INTO pause (since) VALUES (now())');
  await settle();
  expect(await states()).toEqual(['waiting']);
  await sql().query('DELETE FROM pause');
  await settle();
  expect([await listed(), calls('upload')]).toMatchObject([[{ rejections: [{ cause: 'number_taken' }] }], 1]);
});

test('one refusal to tell how a slow upload stands does not have it sent again', async () => {
  await connect();
  shop.anaf.fault({ processingMs: 9 * DAY });
  await hear(paidOrder('1'));
  await after(0, DAY);
  shop.anaf.fault({ statusError: 'unknown' });
  await after(4 * HOUR);
  shop.anaf.fault();
  await after(MINUTE, 7 * HOUR, MINUTE);
  expect([calls('upload'), await listed()]).toMatchObject([1, [{ state: 'sent', awaits: null }]]);
});

test('an upload that ANAF goes on not knowing is sent again', async () => {
  await connect();
  await hear(paidOrder('1'));
  await work();
  shop.anaf.messages.length = 0;
  await after(MINUTE, DAY, 7 * HOUR, MINUTE, MINUTE);
  expect([calls('upload'), await states()]).toEqual([2, ['accepted']]);
});

test('an invoice with a CUI that the company has since corrected is rejected, and can then be sent', async () => {
  await connect();
  await hear(paidOrder('1'));
  await sql().query(`UPDATE documents SET content = jsonb_set(content, '{seller,cui}', '"RO19"')`);
  shop.anaf.fault({ rights: 'other' });
  await hear(paidOrder('2'));
  await work();
  const [invoice, other] = await listed();
  expect([invoice.rejections, other.state]).toMatchObject([[{ cause: 'seller' }], 'waiting']);
  shop.anaf.fault();
  await sendNow(dependencies(), OWNER, invoice.id);
  await after(MINUTE, MINUTE, MINUTE);
  expect(await states()).toEqual(['accepted', 'accepted']);
});

test('a number that is in SPV is sent again only by an owner who was told of that', async () => {
  await connect();
  shop.anaf.fault({ errors: ['CUI cumparator incorect'] });
  await hear(paidOrder('1'));
  await settle();
  shop.anaf.fault();
  const [invoice] = await listed();
  uploadByHand((await xmlOf(invoice)).replace(/TaxInclusiveAmount[^>]*>/, (tag) => `${tag}9`));
  await sendNow(dependencies(), OWNER, invoice.id);
  await after(MINUTE, MINUTE);
  expect([calls('upload'), await listed()]).toMatchObject([1, [{ rejections: [{ cause: 'number_taken' }] }]]);
  await sendNow(dependencies(), OWNER, invoice.id);
  await after(MINUTE, MINUTE);
  expect([calls('upload'), await states()]).toEqual([2, ['accepted']]);
});

test.each(['TEST000001', 'test 1', 'TEST nr. 000001', 'TEST/01'])(
  "one typed into SPV's form as %s is ticked off",
  async (number) => {
    await hear(paidOrder('1'));
    time += MINUTE;
    await connect();
    uploadByHand((await xmlOf((await listed())[0])).replace('TEST-000001', number));
    await settle();
    expect(await states()).toEqual(['accepted']);
  },
);

test('the owner is still warned when the authorisation is lost, but not of what they file by hand', async () => {
  await hear(paidOrder('1'));
  await sql().query('UPDATE documents SET file_by = $1', [dayOf(now())]);
  async function warnings() {
    anaf = undefined;
    await warnOwner(dependencies());
    return sql().query("SELECT FROM mails WHERE kind = 'shop_e_factura'");
  }
  expect(await warnings()).toHaveLength(0);
  await connect();
  expect(await warnings()).toHaveLength(1);
});

test('a document that is marked by hand, and that SPV still lacks a day later, is pointed out', async () => {
  for (const id of ['1', '2', '3']) await hear(paidOrder(id));
  const [uploaded, retyped, forgotten] = await listed();
  time += MINUTE;
  await connect();
  await decideOnOlder(dependencies(), OWNER, { decision: 'filed', issuedUntil: dayOf(now()) });
  await sql().query('UPDATE documents SET file_by = $1', [dayOf(now())]);
  uploadByHand(await xmlOf(uploaded));
  uploadByHand((await xmlOf(retyped)).replace(/TaxInclusiveAmount[^>]*>/, (tag) => `${tag}9`));
  await after(HOUR);
  expect(await listed('due')).toEqual([]);
  await after(DAY);
  expect(await listed('due')).toMatchObject([{ id: forgotten.id, awaits: 'listing' }]);
});

test('a process that is stopping leaves the downloads of a list to the next reading', async () => {
  await connect();
  uploadByHand('<Invoice/>');
  await readSentList(filer(), AbortSignal.abort());
  expect([calls('descarcare'), (await filingTasks(dependencies())).listedAt]).toEqual([0, null]);
  await after(MINUTE);
  expect(calls('descarcare')).toBe(1);
});

test('doctor names a document that ANAF has twice, and one whose sealed ZIP never came', async () => {
  await connect();
  await hear(paidOrder('1'));
  await settle();
  uploadByHand(accepted()[0].xml);
  shop.anaf.fault({ download: 'expired' });
  await hear(paidOrder('2'));
  await settle();
  shop.anaf.fault();
  await sql().query("UPDATE filings SET sent_at = now() - interval '3 days'");
  await sql().query('UPDATE filing_services SET listed_through = NULL');
  await after(HOUR);
  expect(await operations.checks['e-Factura'](sql())).toEqual([
    expect.stringMatching(/^TEST-000001 is at ANAF twice/),
    'TEST-000002 was accepted by ANAF, and its sealed ZIP is not in the shop',
  ]);
});
