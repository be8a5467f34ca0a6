import { contactEvents, type AnsweredMessage, type ContactMessage } from '@rigshop/contracts/orders';
import { formatDate } from '@rigshop/romania/dates';
import type { Sql } from '@rigshop/service-kit/database';
import { on, type Subscription } from '@rigshop/service-kit/handlers';
import { defineTexts } from '@rigshop/service-kit/texts';
import { queueMails, type NewMail } from './queue-mail';
import { carriedTopic, footerOf, type MailTemplate, type Recipient } from './template';

const texts = defineTexts({
  en: {
    notice: 'To the shop: new message',
    reply: 'Reply to a message',
    wrote: 'Your message of {{day}}: {{message}}',
    visit: 'Visit the shop',
  },
  ro: {
    notice: 'Către magazin: mesaj nou',
    reply: 'Răspuns la un mesaj',
    wrote: 'Mesajul tău din {{day}}: {{message}}',
    visit: 'Vizitează magazinul',
  },
});

function writerOf({ id, email, language = 'ro' }: ContactMessage & Partial<AnsweredMessage>): Recipient {
  return { about: 'contact_message', aboutId: id, email, language };
}

function paragraphsOf(text: string): string[] {
  return text.split(/\s*\n\s*/);
}

export const CONTACT_MAILS = {
  shop_contact_message: {
    topic: carriedTopic<ContactMessage>(writerOf),
    name: texts.both('notice'),
    write: ({ name, email, subject, message }, { config }) => ({
      // The shop can also answer from its own mailbox.
      replyTo: { name, address: email },
      subject: `Mesaj nou: ${subject}`,
      paragraphs: paragraphsOf(message),
      facts: [['De la', `${name}, ${email}`]],
      action: { label: 'Vezi mesajele', url: `${config.PUBLIC_URL}/admin/messages` },
    }),
  } satisfies MailTemplate<ContactMessage>,
  contact_reply: {
    topic: carriedTopic<AnsweredMessage>(writerOf),
    name: texts.both('reply'),
    write: ({ name, email, subject, message, receivedAt, reply }, { language, settings, config }) => ({
      to: { name, address: email },
      subject: `Re: ${subject}`,
      paragraphs: paragraphsOf(reply),
      action: { label: texts(language)('visit'), url: config.PUBLIC_URL },
      smallPrint: texts(language)('wrote', { day: formatDate(receivedAt, language), message }),
      footer: footerOf(settings),
    }),
  } satisfies MailTemplate<AnsweredMessage>,
};

export function queueContactMail(sql: Sql, mail: NewMail, message: ContactMessage, now: Date): Promise<void> {
  return queueMails(sql, writerOf(message), [{ ...mail, message }], now);
}

export function contactSubscription(now: () => Date): Subscription {
  const handlers = [
    on(contactEvents.received, (sql, message) =>
      queueContactMail(sql, { kind: 'shop_contact_message', cause: message.id }, message, now()),
    ),
    on(contactEvents.replied, (sql, message) =>
      queueContactMail(sql, { kind: 'contact_reply', cause: message.replyId }, message, now()),
    ),
  ];
  return { source: 'orders', topic: 'contact', handlers };
}
