import type { Settings } from '@rigshop/contracts/catalog';
import type { AnsweredMessage, ContactMessage } from '@rigshop/contracts/orders';
import { formatDate } from '@rigshop/romania/dates';
import { footerOf, type MailView } from './mail-view';

const TEXTS = {
  ro: { wrote: 'Mesajul tău din', visit: 'Vizitează magazinul' },
  en: { wrote: 'Your message of', visit: 'Visit the shop' },
};

function paragraphsOf(text: string): string[] {
  return text.split(/\s*\n\s*/);
}

export function messageView(sent: ContactMessage, { shop }: Settings, publicUrl: string): MailView {
  return {
    language: 'ro',
    shop,
    subject: `Mesaj nou: ${sent.subject}`,
    paragraphs: paragraphsOf(sent.message),
    facts: [{ label: 'De la', value: `${sent.name}, ${sent.email}` }],
    action: { label: 'Vezi mesajele', url: `${publicUrl}/admin/messages` },
  };
}

export function replyView(answered: AnsweredMessage, settings: Settings, publicUrl: string): MailView {
  const { language, subject, message, receivedAt, reply } = answered;
  const texts = TEXTS[language];
  return {
    language,
    shop: settings.shop,
    subject: `Re: ${subject}`,
    paragraphs: paragraphsOf(reply),
    action: { label: texts.visit, url: publicUrl },
    smallPrint: `${texts.wrote} ${formatDate(receivedAt, language)}: ${message}`,
    footer: footerOf(settings),
  };
}
