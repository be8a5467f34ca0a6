import { nameWithSerials } from '@rigshop/contracts/names';
import type { OrderSnapshot } from '@rigshop/contracts/orders';
import { isVoid, sellsNothing } from '@rigshop/contracts/order-rules';
import { formatLei } from '@rigshop/money';
import { formatDate } from '@rigshop/romania/dates';
import type { Sql } from '@rigshop/service-kit/database';
import { Documents, type MailRow } from '../db/schema';
import { fiscalDocumentsOf, reversalOf, currentInvoice } from '../invoices/find-invoices';
import { isReplaced, pdfsOf } from '../mail/attached-document';
import { customerMail } from '../mail/customer-mails';
import type { Body, MailContext } from '../mail/template';
import { howToPay, stillOwedOnTerms } from './parts';
import { orders } from './topic';

/** How the cause starts of a certificate that is mailed again for its serial numbers. */
export const NEW_SERIALS = 'serials-';
/** And of one that is mailed again for a later parcel. */
export const NEW_PARCEL = 'parcel-';

/** A proforma asks for money, so it is mailed only while the order is still to be invoiced for that sum. */
async function isStaleProforma(order: OrderSnapshot, { documentId }: MailRow, sql: Sql): Promise<boolean> {
  if (documentId === null) return false;
  const { content } = await sql.findOneByOrFail(Documents, { id: documentId });
  const isRepriced = content.kind === 'proforma' && content.total !== order.total;
  return (
    isRepriced || sellsNothing(order) || currentInvoice(await fiscalDocumentsOf(sql, order.id)) !== undefined
  );
}

function invoiceFacts(_order: OrderSnapshot, { document, t, language }: MailContext): Body {
  if (!document || !('total' in document.content)) return {};
  const { kind, number, issuedAt, total, corrects } = document.content;
  return {
    facts: [
      [t('label.number'), number],
      [t('label.date'), formatDate(issuedAt, language)],
      [t(kind === 'storno' ? 'label.reverses' : 'label.replaces'), corrects?.number],
      ['Total', formatLei(total)],
    ],
  };
}

function advanceWords({ id }: OrderSnapshot, { document, t }: MailContext): Body {
  if (document?.content.kind !== 'invoice' || !document.content.isAdvance) return {};
  return {
    subject: t('advance.subject', { id, number: document.content.number }),
    lead: t('advance.invoice'),
  };
}

async function reversal({ id }: OrderSnapshot, { sql, mail, document, t }: MailContext): Promise<Body> {
  if (document?.content.kind !== 'invoice') return {};
  const { stornos, isWhole } = reversalOf(document.content, await fiscalDocumentsOf(sql, id));
  if (stornos.length === 0) return {};
  const extent = isWhole ? 'wholly' : 'partly';
  return {
    subject: t(`reversed.${extent}.subject`, { id, number: document.content.number }),
    lead: t(`reversed.${extent}.lead`),
    facts: stornos.map(({ content }) => [
      t('label.reversedBy'),
      `${content.number} (${formatLei(content.total)})`,
    ]),
    // The first time, each storno has a mail of its own.
    attachments: mail.copy > 0 ? await pdfsOf(sql, stornos) : [],
  };
}

function coveredItems({ id }: OrderSnapshot, { mail, document, t, language }: MailContext): Body {
  const items = document?.content.kind === 'warranty' ? document.content.items : [];
  return {
    ...(mail.cause.startsWith(NEW_SERIALS) && {
      subject: t('newSerials.subject', { id }),
      lead: t('newSerials.lead'),
    }),
    ...(mail.cause.startsWith(NEW_PARCEL) && {
      subject: t('newSerials.subject', { id }),
      lead: t('moreCovered'),
    }),
    facts: items.map(({ name, serials, warrantyEndDate }) => [
      t('label.until', { day: formatDate(warrantyEndDate, language) }),
      nameWithSerials(name[language], serials),
    ]),
  };
}

/** Each is queued with its document. */
export const DOCUMENT_MAILS = {
  proforma: customerMail(orders, {
    isOutdated: isStaleProforma,
    parts: [invoiceFacts, howToPay],
    name: { en: 'Proforma', ro: 'Proformă' },
    subject: { en: 'Proforma invoice for order #{{id}}', ro: 'Factura proformă pentru comanda #{{id}}' },
    lead: {
      en: 'Your proforma is attached. It is not a tax invoice.',
      ro: 'Găsești proforma atașată. Nu este un document fiscal.',
    },
  }),
  invoice: customerMail(orders, {
    parts: [invoiceFacts, advanceWords, reversal, stillOwedOnTerms],
    name: { en: 'Invoice', ro: 'Factură' },
    subject: { en: 'Invoice {{number}} for order #{{id}}', ro: 'Factura {{number}} pentru comanda #{{id}}' },
    lead: {
      en: 'Your invoice is attached. Keep it: it is also your proof of purchase for the warranty.',
      ro: 'Găsești factura atașată. Păstreaz-o: este și dovada cumpărării, pentru garanție.',
    },
  }),
  storno: customerMail(orders, {
    parts: [invoiceFacts, stillOwedOnTerms],
    name: { en: 'Credit note', ro: 'Storno' },
    subject: {
      en: 'Credit note {{number}} for order #{{id}}',
      ro: 'Factura storno {{number}} pentru comanda #{{id}}',
    },
    lead: {
      en: 'The attached credit note reverses all or part of your invoice. Keep the two together.',
      ro: 'Factura storno atașată anulează, în tot sau în parte, factura inițială. Păstrează-le împreună.',
    },
  }),
  warranty: customerMail(orders, {
    isOutdated: (order, mail, sql) => isVoid(order) || isReplaced(sql, mail),
    parts: [coveredItems],
    name: { en: 'Warranty certificate', ro: 'Certificat de garanție' },
    subject: {
      en: 'Warranty certificate for order #{{id}}',
      ro: 'Certificatul de garanție pentru comanda #{{id}}',
    },
    lead: {
      en: 'Your warranty certificate is attached. Cover runs from the day of the handover, and you can check it online at any time.',
      ro: 'Găsești certificatul de garanție atașat. Garanția curge din ziua predării și o poți verifica oricând online.',
    },
  }),
};
