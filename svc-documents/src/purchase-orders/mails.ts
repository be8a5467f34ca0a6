import type { PurchaseSnapshot, Settings } from '@rigshop/contracts/catalog';
import { formatDate } from '@rigshop/romania/dates';
import { Mails } from '../db/schema';
import { footerOf, type Body, type MailTemplate, type Topic } from '../mail/template';
import { aboutPurchaseOrder, PurchaseOrderCopies } from './copies';
import { purchaseSheet } from './sheet';
import { texts } from './texts';
import { purchaseOrderType } from './view';

export const purchaseOrders: Topic<PurchaseSnapshot> = {
  find: async (sql, { aboutId }) =>
    (await sql.findOneByOrFail(PurchaseOrderCopies, { id: Number(aboutId) })).snapshot,
  recipient: ({ id, supplier }) => ({
    ...aboutPurchaseOrder(id),
    email: supplier.email ?? '',
    language: supplier.language,
  }),
};

/** A mail's own text has no prices. They are in its attachments. */
function letterTo(
  { name, email, language }: PurchaseSnapshot['supplier'],
  lines: PurchaseSnapshot['lines'],
  settings: Settings,
): Body {
  return {
    to: { name, address: email ?? '' },
    lines: lines.map((line) => [
      [line.supplierCode, line.name[language]].filter(Boolean).join(' · '),
      texts(language)('mail.units', { quantity: line.quantity }),
    ]),
    footer: footerOf(settings),
  };
}

export const PURCHASE_MAILS = {
  purchase_order: {
    topic: purchaseOrders,
    name: texts.both('mail.name'),
    isOutdated: ({ state, timesSent }, { cause }) => state !== 'open' || cause !== String(timesSent),
    async write({ id, number, supplier, lines, note, expectedOn }, { sql, document, settings, language }) {
      const content = document?.content;
      if (content?.kind !== 'purchase_order') throw new Error('The mail has lost its purchase order');
      const t = texts(language);
      const isCopy = await sql.existsBy(Mails, { ...aboutPurchaseOrder(id), state: 'sent' });
      return {
        ...letterTo(supplier, lines, settings),
        subject: t('mail.subject', { number, shop: settings.shop.name }),
        paragraphs: [
          t('mail.greeting'),
          isCopy && t('mail.copy'),
          t('mail.order'),
          ...note.split(/\s*\n\s*/),
        ],
        facts: [
          [t('deliverTo'), settings.shop.address],
          [t('expectedOn'), formatDate(expectedOn, language)],
        ],
        smallPrint: t('quoteNumber'),
        attachments: [
          { filename: `${purchaseOrderType.fileName(content)}.csv`, content: purchaseSheet(content) },
        ],
      };
    },
  } satisfies MailTemplate<PurchaseSnapshot>,
  purchase_order_ended: {
    topic: purchaseOrders,
    name: texts.both('mail.endName'),
    owed: ({ state, tellsEnd }) => tellsEnd && state,
    write({ number, state, createdAt, supplier, lines }, { settings, language }) {
      const t = texts(language);
      const ending = state === 'cancelled' ? state : 'closed';
      const outstanding = lines
        .map((line) => ({ ...line, quantity: line.quantity - line.received }))
        .filter(({ quantity }) => quantity > 0);
      return {
        ...letterTo(supplier, outstanding, settings),
        subject: t(`mail.${ending}Subject`, { number, shop: settings.shop.name }),
        paragraphs: [
          t('mail.greeting'),
          t(`mail.${ending}`, { number, day: formatDate(createdAt, language) }),
        ],
      };
    },
  } satisfies MailTemplate<PurchaseSnapshot>,
};
