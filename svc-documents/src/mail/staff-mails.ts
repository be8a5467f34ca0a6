import type { StaffMail } from '@rigshop/contracts/staff';
import { formatDateTime } from '@rigshop/romania/dates';
import { passwordLinkTo } from '@rigshop/service-kit/identity';
import { defineTexts } from '@rigshop/service-kit/texts';
import { carriedTopic, type MailTemplate } from './template';

const texts = defineTexts({
  en: {
    name: 'Password link for staff',
    subject: { invitation: 'An invitation to join {{shop}}', reset: 'A new password for {{shop}}' },
    invitation: "You have been given access to the shop's back office. Choose a password to sign in.",
    reset: 'Someone asked for a new password for your account. If it was not you, ignore this mail.',
    action: 'Choose a password',
    valid: 'The link works once, until {{until}}.',
  },
  ro: {
    name: 'Link de parolă pentru echipă',
    subject: { invitation: 'Invitație în echipa {{shop}}', reset: 'Parolă nouă pentru {{shop}}' },
    invitation: 'Ai primit acces la administrarea magazinului. Alege o parolă ca să intri.',
    reset: 'Cineva a cerut o parolă nouă pentru contul tău. Dacă nu tu, ignoră acest mesaj.',
    action: 'Alege parola',
    valid: 'Linkul poate fi folosit o singură dată, până la {{until}}.',
  },
});

export const passwordLinks = carriedTopic<StaffMail>(({ linkId: aboutId, email, language }) => ({
  about: 'password_link',
  aboutId,
  email,
  language,
}));

export const STAFF_MAILS = {
  staff_link: {
    topic: passwordLinks,
    name: texts.both('name'),
    isOutdated: ({ expiresAt }) => new Date(expiresAt) < new Date(),
    write({ linkId, purpose, expiresAt }, { language, settings, config }) {
      const t = texts(language);
      return {
        subject: t(`subject.${purpose}`, { shop: settings.shop.name }),
        paragraphs: [t(purpose)],
        action: { label: t('action'), url: passwordLinkTo(config, linkId) },
        smallPrint: t('valid', { until: formatDateTime(expiresAt, language) }),
      };
    },
  } satisfies MailTemplate<StaffMail>,
};
