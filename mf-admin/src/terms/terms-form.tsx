import type { CompanyTerms } from '@rigshop/contracts/orders';
import { formatAmount, parseLei, toBani, toRon } from '@rigshop/money';
import { isTaxNumber } from '@rigshop/romania/tax-numbers';
import { useTranslation } from '@rigshop/shell-api';
import { api } from '@rigshop/shell-api/client';
import { Notice } from '@rigshop/ui/feedback';
import { Fields, TextField } from '@rigshop/ui/fields';
import { Hint } from '@rigshop/ui/layout';
import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { EditForm } from '../forms/edit-form';
import { useEdit } from '../forms/use-edit';
import { isAmount } from '../forms/use-fields';
import { useText } from './texts';

/** What Law 72/2013 presumes between companies, and the most that it allows without an express agreement. */
const USUAL_DAYS = 30;
const LONG_DAYS = 60;

interface TermsFormProps {
  /** Without one, the form asks for it. */
  taxId?: string;
  terms: CompanyTerms | null;
  onDone: () => void;
}

export function TermsForm({ taxId, terms, onDone }: TermsFormProps): ReactNode {
  const [t, { t: admin }] = [useText(), useTranslation('admin')];
  const editing = useEdit({
    stored: terms,
    toValues: (stored) => ({
      taxId: taxId ?? '',
      days: String(stored?.days ?? USUAL_DAYS),
      creditLimit: stored ? formatAmount(toBani(stored.creditLimit)) : '',
    }),
    toCall: (opened, typed) =>
      api('PUT /admin/company-terms/:taxId', {
        params: { taxId: typed.taxId.trim() },
        body: {
          days: Number(typed.days),
          creditLimit: toRon(parseLei(typed.creditLimit) ?? 0),
          was: opened ?? { days: null, creditLimit: null },
        },
      }),
    done: t('saved'),
    onDone,
  });
  const { form, field, whole, amount } = editing;
  const days = Number(useWatch({ control: form.control, name: 'days' }));
  return (
    <EditForm editing={editing} labels={{ days: t('days'), creditLimit: t('limit') }}>
      {!taxId && (
        <TextField
          label="CUI"
          maxLength={30}
          autoComplete="off"
          {...field('taxId', (typed) => isTaxNumber(typed, null), admin('correction.invalidCui'))}
        />
      )}
      <Fields>
        <TextField label={t('days')} {...whole('days', 1, 180)} />
        <TextField
          label={t('limitField')}
          {...amount('creditLimit', (typed) => isAmount(typed) && parseLei(typed) !== 0)}
        />
      </Fields>
      {days > LONG_DAYS && <Notice tone="warning">{t('longDays')}</Notice>}
      <Hint>{t('formText')}</Hint>
      {!taxId && <Hint>{t('byCuiText')}</Hint>}
    </EditForm>
  );
}
