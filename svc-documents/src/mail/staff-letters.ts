import type { Settings } from '@rigshop/contracts/catalog';
import type { StaffMail } from '@rigshop/contracts/staff';
import { formatDateTime } from '@rigshop/romania/dates';
import { fill } from './letter';
import type { MailView } from './mail-view';

const TEXTS = {
  ro: {
    invitation: [
      'Invitație în echipa {shop}',
      'Ai primit acces la administrarea magazinului. Alege o parolă ca să intri.',
    ],
    reset: [
      'Parolă nouă pentru {shop}',
      'Cineva a cerut o parolă nouă pentru contul tău. Dacă nu tu, ignoră acest mesaj.',
    ],
    action: 'Alege parola',
    valid: 'Linkul poate fi folosit o singură dată, până la {until}.',
  },
  en: {
    invitation: [
      'An invitation to join {shop}',
      "You have been given access to the shop's back office. Choose a password to sign in.",
    ],
    reset: [
      'A new password for {shop}',
      'Someone asked for a new password for your account. If it was not you, ignore this mail.',
    ],
    action: 'Choose a password',
    valid: 'The link works once, until {until}.',
  },
} as const;

export function staffView(
  { purpose, language, expiresAt }: StaffMail,
  { shop }: Settings,
  url: string,
): MailView {
  const texts = TEXTS[language];
  const [subject, text] = texts[purpose];
  return {
    language,
    shop,
    subject: fill(subject, { shop: shop.name }),
    paragraphs: [text],
    action: { label: texts.action, url },
    smallPrint: fill(texts.valid, { until: formatDateTime(expiresAt, language) }),
  };
}
