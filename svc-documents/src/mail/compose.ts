import type { Settings } from '@rigshop/contracts/catalog';
import type { Sql } from '@rigshop/service-kit/database';
import type { SendMailOptions } from 'nodemailer';
import type { Config } from '../config';
import { Documents, type MailRow } from '../db/schema';
import { printable } from '../printable';
import { loadTemplate } from '../templates';
import { pdfsOf } from './attached-document';
import { isOutdated, MAILS } from './mail-kinds';
import { isForShop, type Pair } from './template';
import { mailTexts } from './texts';

/** A mail is written when it is sent, from its item as that then stands. Null when it is no longer true. */
export type Compose = (
  sql: Sql,
  mail: MailRow,
  settings: Settings,
  from?: string,
) => Promise<SendMailOptions | null>;

function toRows(pairs: Pair[] = []): object[] {
  return pairs.filter(([, value]) => value).map(([label, value]) => ({ label, value }));
}

export function mailComposer(config: Pick<Config, 'PUBLIC_URL' | 'LINK_SECRET'>): Compose {
  const [html, text] = [loadTemplate('mail.html'), loadTemplate('mail.txt')];

  return async (sql, mail, settings, from) => {
    const template = MAILS[mail.kind];
    const item = await template.topic.find(sql, mail);
    if (await isOutdated(sql, mail, item)) return null;

    const { shop } = settings;
    const sender = from ?? shop.email;
    const shopAddress = shop.email || sender;
    const { email, language } = isForShop(mail.kind)
      ? { email: shopAddress, language: 'ro' as const }
      : template.topic.recipient(item);
    const document =
      mail.documentId === null ? null : await sql.findOneBy(Documents, { id: mail.documentId });
    const t = mailTexts(language);
    const body = await template.write(item, { sql, mail, document, settings, config, language, t });
    const view = {
      ...body,
      language,
      shop,
      paragraphs: body.paragraphs?.filter(Boolean),
      facts: toRows(body.facts),
      lines: toRows(body.lines),
    };
    return {
      // The same on every attempt, so that a mail whose first delivery went unconfirmed shows once.
      messageId: `<${mail.id}@${new URL(config.PUBLIC_URL).hostname}>`,
      from: { name: shop.name, address: sender },
      to: body.to ?? email,
      replyTo: body.replyTo ?? shopAddress,
      subject: printable(body.subject ?? template.name[language]),
      html: html(view),
      text: text(view).replace(/\n{3,}/g, '\n\n'),
      attachments: [...(await pdfsOf(sql, document ? [document] : [])), ...(body.attachments ?? [])],
    };
  };
}
