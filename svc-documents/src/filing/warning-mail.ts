import type { FilingTasks } from '@rigshop/contracts/documents';
import { defineTexts } from '@rigshop/service-kit/texts';
import { carriedTopic, type MailTemplate, type Recipient } from '../mail/template';

const texts = defineTexts({
  en: {
    name: 'To the shop: e-Factura needs you',
    subject: 'e-Factura needs you',
    documents: 'Some documents cannot reach SPV without you. Filing late is fined.',
    ends_one:
      'The authorisation at ANAF ends in {{count}} day. Renew it, with your certificate, under Connections.',
    ends_other:
      'The authorisation at ANAF ends in {{count}} days. Renew it, with your certificate, under Connections.',
    ended:
      'The authorisation at ANAF ends today, or has ended. Renew it, with your certificate, under Connections.',
    rejected: 'Rejected by ANAF',
    blocked: 'With an incomplete address',
    due: 'Late, or about to be',
    seeInvoices: 'See the invoices',
    seeConnections: 'Open Connections',
  },
  ro: {
    name: 'Către magazin: e-Factura are nevoie de tine',
    subject: 'e-Factura are nevoie de tine',
    documents: 'Unele documente nu pot ajunge în SPV fără tine. Depunerea cu întârziere se amendează.',
    ends_one: 'Autorizarea la ANAF expiră într-o zi. Reînnoiește-o, cu certificatul, la Conexiuni.',
    ends_few: 'Autorizarea la ANAF expiră în {{count}} zile. Reînnoiește-o, cu certificatul, la Conexiuni.',
    ends_other:
      'Autorizarea la ANAF expiră în {{count}} de zile. Reînnoiește-o, cu certificatul, la Conexiuni.',
    ended: 'Autorizarea la ANAF expiră azi sau a expirat. Reînnoiește-o, cu certificatul, la Conexiuni.',
    rejected: 'Respinse de ANAF',
    blocked: 'Cu adresă incompletă',
    due: 'Întârziate sau aproape de termen',
    seeInvoices: 'Vezi facturile',
    seeConnections: 'Deschide Conexiuni',
  },
});

export const SHOP: Recipient = { about: 'e_factura', aboutId: 'shop', email: '', language: 'ro' };

export const FILING_MAILS = {
  shop_e_factura: {
    topic: carriedTopic<FilingTasks>(() => SHOP),
    name: texts.both('name'),
    write(tasks, { config, language }) {
      const t = texts(language);
      const count = tasks.grantDaysLeft;
      const open = (['rejected', 'blocked', 'due'] as const).filter((task) => tasks[task].count > 0);
      return {
        subject: t('subject'),
        paragraphs: [
          open.length > 0 && t('documents'),
          count !== null && (count > 0 ? t('ends', { count }) : t('ended')),
        ],
        facts: open.map((task) => [t(task), String(tasks[task].count)]),
        action:
          open.length > 0
            ? {
                label: t('seeInvoices'),
                url: `${config.PUBLIC_URL}/admin/invoices?state=${open.length > 1 ? 'unfiled' : open.join()}`,
              }
            : { label: t('seeConnections'), url: `${config.PUBLIC_URL}/admin/connections` },
      };
    },
  } satisfies MailTemplate<FilingTasks>,
};
