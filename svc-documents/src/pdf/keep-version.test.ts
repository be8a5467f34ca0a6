import { sampleOrder, sampleSettings } from '@rigshop/infra/testing/samples';
import { aboutOrder } from '../about';
import { Documents } from '../db/schema';
import { proformaContent } from '../invoices/invoice-content';
import { queueMails } from '../mail/queue-mail';
import { buyerOf } from '../order-mails/topic';
import { openBooks } from '../testing/books';
import { paidOrder } from '../testing/orders';
import { discardOldVersions, keepVersion } from './keep-version';

test('a proforma is discarded an hour after it was last asked for, unless it was mailed; an invoice never', async () => {
  const books = await openBooks();
  const sql = books.database.manager;
  const at = (minutes: number) => new Date(Date.parse('2027-01-04T12:00:00Z') + minutes * 60_000);
  const ask = (id: string, minutes: number) =>
    keepVersion(
      sql,
      aboutOrder(id),
      proformaContent(sampleOrder(id), sampleSettings, 'not_paid'),
      at(minutes),
    );
  const keptAt = async (minutes: number) => {
    await discardOldVersions(sql, at(minutes));
    return (await sql.find(Documents, { order: { aboutId: 'ASC' } })).map(({ aboutId }) => aboutId);
  };
  for (const order of [...['1', '2', '3'].map((id) => sampleOrder(id)), paidOrder('4')])
    await books.hear(order);
  const [, asked, mailed] = [await ask('1', 0), await ask('2', 0), await ask('3', 0)];
  await queueMails(
    sql,
    buyerOf(sampleOrder('3')),
    [{ kind: 'proforma', cause: mailed.cause, documentId: mailed.id }],
    at(0),
  );
  expect((await ask('2', 50)).id).toBe(asked.id);

  expect([await keptAt(59), await keptAt(61), await keptAt(111)]).toEqual([
    ['1', '2', '3', '4'],
    ['2', '3', '4'],
    ['3', '4'],
  ]);
  await books.database.destroy();
});
