import { atOnce } from '@rigshop/infra/testing/eventually';
import { sampleOrder, sampleSettings } from '@rigshop/infra/testing/samples';
import fc from 'fast-check';
import { randomUUID } from 'node:crypto';
import { Documents, Mails } from '../db/schema';
import { findWaitingOrders, settleWaitingOrder } from '../orders/issue-owed';
import { openBooks, settingsWith, type Books } from '../testing/books';
import { changed, paidOrder, refunded } from '../testing/orders';
import { findFiscal } from './find-invoices';

let books: Books;
beforeEach(async () => (books = await openBooks()));
afterEach(() => books.database.destroy());

const paid = (id: number) => paidOrder(String(id));
const issued = (where = {}) => findFiscal(books.database.manager, where, { number: 'ASC' });
const totalsOf = async (aboutId: string) => (await issued({ aboutId })).map(({ content }) => content.total);

test('50 invoices issued at once are numbered 1 to 50, and the database rejects a duplicate', async () => {
  await atOnce(50, (index) => books.hear(paid(index)));
  const invoices = await issued();
  expect(invoices.map(({ number }) => number)).toEqual(
    Array.from({ length: 50 }, (_item, index) => index + 1),
  );
  expect(invoices.at(-1)?.content.number).toBe('TEST-000050');
  await expect(
    books.database.manager.insert(Documents, { ...invoices[0], id: randomUUID(), cause: 'other' }),
  ).rejects.toThrow('documents_series_number_key');
});

test('one order issued many times at once gets one invoice and one storno, and leaves no gap', async () => {
  const order = refunded(paid(1), [0, 1]);
  await atOnce(10, () => books.hear(order));
  await books.hear(paid(2));
  expect(await issued()).toMatchObject([
    { aboutId: '1', kind: 'invoice', number: 1 },
    { aboutId: '1', kind: 'storno', number: 2 },
    { aboutId: '2', kind: 'invoice', number: 3 },
  ]);
});

test('a crash after taking a number leaves no gap', async () => {
  const crash = books.database.transaction(async (sql) => {
    await books.hear(paid(1), {}, sql);
    expect(await sql.findOneBy(Documents, { aboutId: '1' })).toMatchObject({ number: 1 });
    await sql.query('SELECT pg_terminate_backend(pg_backend_pid())');
  });
  await expect(crash).rejects.toThrow('terminating connection');
  await books.hear(paid(2));
  await books.hear(paid(1));
  expect(await issued()).toMatchObject([
    { aboutId: '2', number: 1 },
    { aboutId: '1', number: 2 },
  ]);
});

test('a new series starts at the number that the owner sets, and one in use never jumps', async () => {
  await books.hear(paid(1), { settings: settingsWith({ series: 'NEW', firstNumber: 500 }) });
  await books.hear(paid(2), { settings: settingsWith({ series: 'NEW', firstNumber: 900 }) });
  await books.hear(paid(3));
  expect((await issued()).map(({ content }) => content.number)).toEqual([
    'TEST-000001',
    'NEW-000500',
    'NEW-000501',
  ]);
});

test('a higher number never has an earlier date, whichever clock is behind', async () => {
  await books.hear(paid(1), { at: '2026-12-31T22:00:01.000Z' });
  await books.hear(paid(2), { at: '2026-12-31T21:59:59.000Z' });
  expect((await issued()).at(-1)?.content).toMatchObject({
    issuedAt: '2026-12-31T22:00:01.000Z',
    chargeableOn: '2026-12-31',
  });
});

test('events in any order, each repeated, owe the same documents and mails', async () => {
  const orderings = fc.sample(fc.shuffledSubarray([0, 0, 1, 1, 2, 2, 3, 3], { minLength: 8 }), 10);
  for (const [id, ordering] of orderings.entries()) {
    const bought = paidOrder(String(id), [{ unitPrice: 121_000, quantity: 3 }]);
    const shipped = changed(bought, { fulfilmentState: 'shipped' });
    const history = [sampleOrder(bought.id), bought, shipped, refunded(shipped, [0, 1])];
    for (const order of ordering.flatMap((revision) => history[revision] ?? [])) await books.hear(order);
    const mails = await books.database.manager.findBy(Mails, { aboutId: bought.id });
    expect(
      mails
        .map(({ kind }) => kind)
        .toSorted()
        .join(' '),
    ).toBe('invoice paid placed refunded shipped shop_order_placed storno warranty');
    expect(await totalsOf(bought.id)).toEqual([363_000, -121_000]);
  }
});

test('an order that was paid and then cancelled is invoiced and reversed, whichever event comes first', async () => {
  const history = (id: number) => [paid(id), changed(paid(id), { fulfilmentState: 'cancelled' })];
  for (const order of [...history(1), ...history(2).toReversed()]) await books.hear(order);
  expect([await totalsOf('1'), await totalsOf('2')]).toEqual([
    [121_000, -121_000],
    [121_000, -121_000],
  ]);
});

test('no number is spent on an order that is unpaid, or cancelled with no billing address', async () => {
  await books.hear(sampleOrder('1'));
  await books.hear(sampleOrder('2', { fulfilmentState: 'cancelled', cancelReason: 'expired' }));
  await books.hear(sampleOrder('3', { fulfilmentState: 'confirmed' }));
  await books.hear(changed(paid(4), { fulfilmentState: 'cancelled' }, { billingAddress: null }));
  expect(await issued()).toEqual([]);
});

test('an order refunded while its invoice waited gets both once it can, and says when it was paid', async () => {
  const order = paidOrder('1', [{ unitPrice: 121_000, quantity: 2 }]);
  await books.hear(refunded(order, [0, 1]), { settings: settingsWith({}, { cui: '' }) });
  expect(await issued()).toEqual([]);

  const waiting = () => findWaitingOrders(books.database, () => Promise.resolve(sampleSettings));
  expect(await waiting()).toEqual(['1']);
  await settleWaitingOrder(books.database, '1', sampleSettings, new Date('2027-01-20T10:00:00Z'));
  expect(await waiting()).toEqual([]);
  expect(await issued()).toMatchObject([
    { content: { total: 242_000, chargeableOn: '2027-01-04' }, fileBy: '2027-01-27' },
    { content: { total: -121_000, chargeableOn: null } },
  ]);
});

test('an order stays with whoever was invoicing when its invoice fell due', async () => {
  const elsewhere = { settings: settingsWith({ invoicedElsewhere: true }) };
  await books.hear(paid(1));
  await books.hear(paid(2), elsewhere);
  await books.hear(refunded(paid(1), [0, 1]), elsewhere);
  await books.hear(changed(paid(2), { fulfilmentState: 'shipped' }));
  expect([await totalsOf('1'), await totalsOf('2')]).toEqual([[121_000, -121_000], []]);
  expect(await books.database.manager.countBy(Documents, { aboutId: '2', kind: 'warranty' })).toBe(1);
});
