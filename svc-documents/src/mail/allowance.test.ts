import type { OrderSnapshot } from '@rigshop/contracts/orders';
import { sampleOrder } from '@rigshop/infra/testing/samples';
import { IsNull, Not } from 'typeorm';
import { Mails } from '../db/schema';
import { documentGauges } from '../gauges';
import { openBooks, type Books } from '../testing/books';
import { changed, paidOrder, sampleReturn } from '../testing/orders';
import { admit, admitForStaff, renewAllowances } from './allowance';

let books: Books;
beforeEach(async () => (books = await openBooks()));
afterEach(() => books.database.destroy());

const hoursOn = (hours: number) => new Date(Date.parse('2027-01-04T12:00:00Z') + hours * 3_600_000);
const unpaid = (id: number, email = 'buyer@test.example') => changed(sampleOrder(`${id}`), {}, { email });
const cancelled = (order: OrderSnapshot) =>
  changed(order, { fulfilmentState: 'cancelled', cancelReason: 'buyer' });

/** Offers every due mail at once, as the workers do, and names those that went to a buyer. */
async function sent(now = hoursOn(0)) {
  const { database } = books;
  await renewAllowances(database.manager, now);
  const due = await database.manager.findBy(Mails, { state: 'pending', dueAt: Not(IsNull()) });
  const admitted = await Promise.all(due.map(({ id }) => database.transaction((sql) => admit(sql, id, now))));
  const mails = due.filter((_mail, at) => admitted[at]);
  for (const { id } of mails) await database.manager.update(Mails, { id }, { state: 'sent', dueAt: null });
  return mails
    .map(({ kind }) => kind)
    .filter((kind) => !kind.startsWith('shop_'))
    .toSorted();
}

async function place(count: number) {
  for (let id = 1; id <= count; id++) await books.hear(unpaid(id));
}

test('ordering and cancelling in a loop sends ten mails, however the address is spelt, and none later', async () => {
  const mails = [];
  for (let id = 1; id <= 30; id++) {
    const order = unpaid(id, id % 2 ? `buyer+${id}@test.example` : 'bu.yer@test.example');
    for (const revision of [order, cancelled(order)]) {
      await books.hear(revision);
      mails.push(...(await sent()));
    }
  }
  expect([mails.length, await sent(hoursOn(25))]).toEqual([10, []]);
  await books.hear(unpaid(31, 'other@test.example'));
  expect(await sent()).toEqual(['placed']);
});

test('what is past the allowance waits for room: ten an hour, and thirty a day', async () => {
  await place(35);
  const counts = [];
  for (const hours of [0, 0.9, 1, 2, 3, 23, 24]) counts.push((await sent(hoursOn(hours))).length);
  expect(counts).toEqual([10, 0, 10, 10, 0, 0, 5]);
  await sent(hoursOn(49));
  expect(await books.database.manager.countBy(Mails, { allowance: Not(IsNull()) })).toBe(0);
});

test("a mail that was held counts towards the queue's age only from its release", async () => {
  const { database } = books;
  await place(1);
  await database.query("UPDATE mails SET created_at = now() - interval '5 hours', admitted_at = now()");
  const gauges = documentGauges(database, { redisIsUp: () => true });
  const read = (wanted: string) => gauges.find(({ name }) => name === wanted)?.read();
  expect(await read('queue_depth')).toEqual({ pdfs: 0, mails: 2 });
  expect(((await read('queue_age_seconds')) as { mails: number }).mails).toBeLessThan(3600);
});

test('a full allowance holds back no withdrawal, nothing of a paid order, and nothing that staff send', async () => {
  await place(10);
  await sent();
  for (const id of [11, 12, 13]) await books.hear(unpaid(id));
  expect(await sent()).toEqual([]);

  await books.hear(changed(unpaid(11), { returns: [sampleReturn()] }));
  expect(await sent()).toEqual(['withdrawal']);
  await books.hear({ ...paidOrder('12'), revision: 9 });
  await books.database.manager.update(Mails, { kind: 'invoice' }, { dueAt: hoursOn(0) });
  expect(await sent()).toEqual(['invoice', 'paid', 'placed']);
  const held = await books.database.manager.findOneByOrFail(Mails, { aboutId: '13', kind: 'placed' });
  await admitForStaff(books.database.manager, held.id, hoursOn(0));
  expect(await sent()).toEqual(['placed']);
});

test('a paid order gives its room back, and a buyer who was told of an order is told of its end', async () => {
  await place(10);
  await sent();
  await books.hear(cancelled(unpaid(1)));
  expect(await sent()).toEqual([]);
  await books.hear({ ...paidOrder('2'), revision: 9 });
  await books.hear(unpaid(11));
  expect([await sent(), await sent(hoursOn(1))]).toEqual([['paid', 'placed'], ['cancelled']]);
});
