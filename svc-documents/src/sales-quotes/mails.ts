import type { SalesQuoteSnapshot } from '@rigshop/contracts/orders';
import { salesQuoteNumber, salesQuotePath } from '@rigshop/contracts/sales-quote-rules';
import { formatLei } from '@rigshop/money';
import { formatDate } from '@rigshop/romania/dates';
import { addUp } from '../invoices/invoice-lines';
import { footerOf, ONCE, type MailTemplate, type Pair, type Topic } from '../mail/template';
import { unlinked } from '../mail/typed-text';
import { quotedLines } from './content';
import { aboutSalesQuote, SalesQuoteCopies } from './copies';
import { texts } from './texts';

export const salesQuotes: Topic<SalesQuoteSnapshot> = {
  find: async (sql, { aboutId }) =>
    (await sql.findOneByOrFail(SalesQuoteCopies, { id: Number(aboutId) })).snapshot,
  recipient: ({ id, customer: { email, language } }) => ({ ...aboutSalesQuote(id), email, language }),
};

/** The cause of the mail that carries the quote as it stands, if one is owed. */
export function mailingOf({ state, version, mailings }: SalesQuoteSnapshot): string | null {
  return state === 'sent' && mailings > 0 ? `${version}.${mailings}` : null;
}

function linesOf(quote: SalesQuoteSnapshot, language: 'ro' | 'en'): Pair[] {
  return quotedLines(quote).map(({ line, quantity, name, total }) => [
    line === 'delivery' ? name[language] : `${quantity} × ${name[language]}`,
    formatLei(total),
  ]);
}

/** A stranger may have typed it, when asking for the quote. */
function companyOf({ customer }: SalesQuoteSnapshot): string {
  return unlinked(customer.company?.name ?? '');
}

export const SALES_QUOTE_MAILS = {
  sales_quote: {
    topic: salesQuotes,
    name: texts.both('mail.name'),
    isOutdated: (quote, { cause }) => cause !== mailingOf(quote),
    write(quote, { settings, language, config }) {
      const t = texts(language);
      const { id, version, note, token, validUntil } = quote;
      const { net, vat, total } = addUp(quotedLines(quote));
      const names = { number: salesQuoteNumber(id), shop: settings.shop.name };
      return {
        subject: t(version > 1 ? 'mail.revisedSubject' : 'mail.subject', names),
        paragraphs: [
          t('mail.greeting'),
          t('mail.attached', { company: companyOf(quote) }),
          version > 1 && t('replaces'),
          ...note.split(/\s*\n\s*/),
        ],
        facts: [
          [t('validUntil'), formatDate(validUntil, language)],
          [t('net'), vat > 0 && formatLei(net)],
          [t('vat'), vat > 0 && formatLei(vat)],
        ],
        lines: linesOf(quote, language),
        total: formatLei(total),
        action: { label: t('mail.open'), url: config.PUBLIC_URL + salesQuotePath(token, language) },
        smallPrint: `${t('noStockHeld')} ${t('mail.keepLink')}`,
        footer: footerOf(settings),
      };
    },
  } satisfies MailTemplate<SalesQuoteSnapshot>,
  sales_quote_withdrawn: {
    topic: salesQuotes,
    name: texts.both('mail.withdrawnName'),
    owed: ({ state, wasMailed }) => state === 'withdrawn' && wasMailed && ONCE,
    write(quote, { settings, language }) {
      const t = texts(language);
      const number = salesQuoteNumber(quote.id);
      return {
        subject: t('mail.withdrawnSubject', { number, shop: settings.shop.name }),
        paragraphs: [t('mail.greeting'), t('mail.withdrawn', { number, company: companyOf(quote) })],
        footer: footerOf(settings),
      };
    },
  } satisfies MailTemplate<SalesQuoteSnapshot>,
  shop_sales_quote_request: {
    topic: salesQuotes,
    name: texts.both('mail.requestName'),
    owed: ({ state }) => state === 'requested' && ONCE,
    perishable: true,
    write(quote, { config }) {
      const { fullName, email, phone, company, notes } = quote.customer;
      return {
        replyTo: { name: fullName, address: email },
        subject: `Cerere de ofertă ${salesQuoteNumber(quote.id)}: ${companyOf(quote)}`,
        paragraphs: unlinked(notes).split(/\s*\n\s*/),
        facts: [
          ['Firma', `${companyOf(quote)}, ${company?.cui}`],
          ['De la', `${fullName}, ${email}, ${phone}`],
        ],
        lines: linesOf(quote, 'ro'),
        total: formatLei(quote.pricing.total),
        action: { label: 'Pregătește oferta', url: `${config.PUBLIC_URL}/admin/sales-quotes/${quote.id}` },
      };
    },
  } satisfies MailTemplate<SalesQuoteSnapshot>,
};
