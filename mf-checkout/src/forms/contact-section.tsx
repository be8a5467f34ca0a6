import { isRomanianPhone, mobileIn } from '@rigshop/romania/phones';
import { useTranslation } from '@rigshop/shell-api';
import { Notice } from '@rigshop/ui/feedback';
import { Fields, TextField } from '@rigshop/ui/fields';
import { isEmail } from '@rigshop/ui/is-email';
import { Panel } from '@rigshop/ui/layout';
import type { ReactNode } from 'react';
import { useFormState, useWatch } from 'react-hook-form';
import type { BuyerForm } from './buyer';
import { atLeast, NO_LINK, useField, type Rule } from './use-field';

const RULES: Record<'order' | 'locker' | 'booking', { email: Rule; phone: Rule }> = {
  order: { email: { accepts: isEmail, otherwise: 'email' }, phone: atLeast(8, 'phone') },
  locker: {
    email: { accepts: isEmail, otherwise: 'email' },
    phone: { accepts: (phone) => !!mobileIn(phone), otherwise: 'mobile' },
  },
  booking: { email: { accepts: isEmail, otherwise: 'bookingEmail' }, phone: atLeast(6, 'bookingPhone') },
};

export function ContactSection({ of }: { of: keyof typeof RULES }): ReactNode {
  const { t } = useTranslation('checkout');
  const field = useField<BuyerForm>();
  const phone = useWatch<BuyerForm, 'phone'>({ name: 'phone' });
  const { touchedFields, errors } = useFormState<BuyerForm>();
  const looksOdd = of !== 'locker' && touchedFields.phone && !errors.phone && !isRomanianPhone(phone);
  return (
    <Panel title={t('contact.title')}>
      <Fields>
        <TextField
          wide
          label={t('contact.fullName')}
          autoComplete="name"
          maxLength={200}
          {...field('fullName', atLeast(3, 'fullName'), NO_LINK)}
        />
        <TextField
          label={t('contact.email')}
          type="email"
          autoComplete="email"
          maxLength={100}
          {...field('email', RULES[of].email)}
        />
        <TextField
          label={t('contact.phone')}
          type="tel"
          autoComplete="tel"
          maxLength={30}
          {...field('phone', RULES[of].phone)}
        />
      </Fields>
      {looksOdd && <Notice tone="warning">{t('contact.oddPhone')}</Notice>}
    </Panel>
  );
}
