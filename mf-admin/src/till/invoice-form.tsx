import { isRealName } from '@rigshop/contracts/names';
import { useTranslation } from '@rigshop/shell-api';
import { Button } from '@rigshop/ui/button';
import { TextField } from '@rigshop/ui/fields';
import { isEmail } from '@rigshop/ui/is-email';
import { useOrderText } from '@rigshop/ui/order-texts';
import type { ReactNode } from 'react';
import { FormProvider, useForm, useWatch } from 'react-hook-form';
import { CustomerFill } from '../customers/customer-finder';
import { isFilled, isWritten, useFields } from '../forms/use-fields';
import { NO_ADDRESS } from '../orders/address-fields';
import { NO_COMPANY, PayerFields } from '../orders/company-fields';
import type { FormProps } from './line-forms';
import { useTillText } from './texts';
import { TillForm } from './till-form';
import { changeTill, type Till, type TypedInvoice } from './till-store';

const NOBODY: TypedInvoice = {
  asCompany: false,
  company: NO_COMPANY,
  billingAddress: NO_ADDRESS,
  fullName: '',
  email: '',
  phone: '',
};

export function InvoiceForm({ till: { invoice }, onDone }: FormProps): ReactNode {
  const t = useTillText();
  const { t: admin } = useTranslation('admin');
  const orderText = useOrderText();
  const form = useForm<TypedInvoice>({ defaultValues: invoice ?? NOBODY });
  const { field } = useFields(form);
  const asCompany = useWatch({ control: form.control, name: 'asCompany' });
  function keep(typed: Till['invoice']): void {
    changeTill({ invoice: typed });
    onDone();
  }
  const drop = invoice && (
    <Button look="secondary" onClick={() => keep(null)}>
      {t('noInvoice')}
    </Button>
  );
  return (
    <FormProvider {...form}>
      <TillForm submit={t('apply')} onSubmit={form.handleSubmit(keep)} more={drop}>
        <CustomerFill />
        <PayerFields />
        {!asCompany && (
          <TextField
            label={orderText('name')}
            maxLength={200}
            {...field(
              'fullName',
              (typed) => isWritten(typed) && isRealName(typed),
              admin('walkIn.needsName'),
            )}
          />
        )}
        <TextField
          label={t('invoiceEmail')}
          type="email"
          maxLength={100}
          {...field('email', (typed) => !isFilled(typed) || isEmail(typed), admin('walkIn.invalidEmail'))}
        />
        <TextField label={t('invoicePhone')} type="tel" maxLength={30} {...field('phone')} />
      </TillForm>
    </FormProvider>
  );
}
