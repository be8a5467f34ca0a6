import type { Settings } from '@rigshop/contracts/catalog';
import { salesQuoteEvents, type SalesQuoteSnapshot } from '@rigshop/contracts/orders';
import { rows, type Sql } from '@rigshop/service-kit/database';
import { on, type Subscription } from '@rigshop/service-kit/handlers';
import type { ReadSettings } from '@rigshop/service-kit/settings-copy';
import { Mails } from '../db/schema';
import { queueOwedMails } from '../mail/mail-kinds';
import { queueMails } from '../mail/queue-mail';
import { keepVersion } from '../pdf/keep-version';
import { salesQuoteContent } from './content';
import { aboutSalesQuote, SalesQuoteCopies } from './copies';
import { discardPapers } from './erase';
import { mailingOf, salesQuotes } from './mails';

interface Printed {
  pdfKey: string | null;
  documentId: string | null;
}

/** Its row lock makes one quote's events take turns. Nothing comes back for a late one. */
async function keepIfNewest(sql: Sql, quote: SalesQuoteSnapshot): Promise<Printed | undefined> {
  const [kept] = await rows<Printed>(
    sql,
    `INSERT INTO sales_quote_copies AS known (id, revision, snapshot) VALUES ($1, $2, $3)
     ON CONFLICT (id) DO UPDATE SET revision = $2, snapshot = $3 WHERE known.revision < $2
     RETURNING pdf_key AS "pdfKey", document_id AS "documentId"`,
    [quote.id, quote.revision, quote],
  );
  return kept;
}

async function print(sql: Sql, quote: SalesQuoteSnapshot, settings: Settings, now: Date): Promise<string> {
  const { id, pdfKey } = quote;
  const document = await keepVersion(sql, aboutSalesQuote(id), salesQuoteContent(quote, settings), now);
  await sql.update(SalesQuoteCopies, { id }, { pdfKey, documentId: document.id });
  return document.id;
}

/** What is owed follows from the newest state, so events may come in any order. A version is printed once. */
async function settle(sql: Sql, quote: SalesQuoteSnapshot, settings: Settings, now: Date): Promise<void> {
  const printed = await keepIfNewest(sql, quote);
  if (!printed) return;
  if (quote.customer.erased) return discardPapers(sql, [quote.id]);
  const needsPrinting = quote.version > 0 && printed.pdfKey !== quote.pdfKey;
  const documentId = needsPrinting ? await print(sql, quote, settings, now) : printed.documentId;
  // Correcting it, sending it again or ending it is how staff deal with a refusal.
  await sql.update(Mails, { ...aboutSalesQuote(quote.id), state: 'refused' }, { dismissed: true });
  const cause = mailingOf(quote);
  if (cause)
    await queueMails(sql, salesQuotes.recipient(quote), [{ kind: 'sales_quote', cause, documentId }], now);
  await queueOwedMails(sql, salesQuotes, quote, now);
}

export function salesQuoteSubscription(settings: ReadSettings, now: () => Date): Subscription {
  const handler = on(salesQuoteEvents.changed, async (sql, quote) =>
    settle(sql, quote, await settings(), now()),
  );
  return { source: 'orders', topic: 'sales_quote', handlers: [handler] };
}
