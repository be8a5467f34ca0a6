import type { AdminService } from '@rigshop/contracts/catalog';
import type { WalkIn } from '@rigshop/contracts/orders';
import { lei } from '@rigshop/money';
import { useLanguage, useTranslation } from '@rigshop/shell-api';
import { api } from '@rigshop/shell-api/client';
import { Checkbox, Fields, SelectField, TextArea } from '@rigshop/ui/fields';
import { useJobText } from '@rigshop/ui/job-texts';
import { Page, Panel } from '@rigshop/ui/layout';
import { useOrderText } from '@rigshop/ui/order-texts';
import { useRead } from '@rigshop/ui/queries';
import type { ReactNode } from 'react';
import { useForm, useWatch } from 'react-hook-form';
import { CustomerFill } from '../customers/customer-finder';
import { ChangeForm } from '../forms/change-form';
import { isPhone, isWritten } from '../forms/use-fields';
import { EMPTY_INTAKE, IntakeFields } from '../jobs/intake-form';
import { ReadState } from '../lists/read-state';
import { NO_ADDRESS } from '../orders/address-fields';
import { NO_COMPANY, PayerFields, type Payer } from '../orders/company-fields';
import { ContactFields } from '../orders/contact-fields';
import { useEntry } from '../orders/use-entry';

type Typed = Omit<WalkIn, 'billingAddress' | 'company'> & Payer & { hasBilling: boolean };

const EMPTY = {
  language: 'ro',
  intake: EMPTY_INTAKE,
  hasBilling: false,
  asCompany: false,
  company: NO_COMPANY,
  billingAddress: NO_ADDRESS,
} as const;

function toWalkIn({ hasBilling, asCompany, ...typed }: Typed): WalkIn {
  return {
    ...typed,
    email: typed.email.trim(),
    billingAddress: hasBilling ? typed.billingAddress : null,
    company: hasBilling && asCompany ? typed.company : null,
  };
}

function WalkInForm({ services }: { services: AdminService[] }): ReactNode {
  const { t } = useTranslation('admin');
  const orderText = useOrderText();
  const jobText = useJobText();
  const language = useLanguage();
  const form = useForm<Typed>({ defaultValues: EMPTY });
  const { register, handleSubmit, control } = form;
  const hasBilling = useWatch({ control, name: 'hasBilling' });
  const open = useEntry(form, (typed, idempotencyKey) =>
    api('POST /admin/service-orders', { body: toWalkIn(typed), idempotencyKey }),
  );

  return (
    <ChangeForm
      change={{ ...open, form, mutate: handleSubmit((typed) => open.mutate(typed)) }}
      submit={t('walkIn.submit')}
    >
      <Panel title={t('orders.customer')}>
        <CustomerFill />
        <Fields>
          <ContactFields checks={{ fullName: isWritten, phone: isPhone }} />
          <SelectField wide label={orderText('service')} {...register('serviceId', { valueAsNumber: true })}>
            {services.map(({ id, name, price }) => (
              <option key={id} value={id}>{`${name[language]} · ${lei(price)}`}</option>
            ))}
          </SelectField>
          <TextArea wide label={t('walkIn.fault')} maxLength={2000} {...register('notes')} />
        </Fields>
        <Checkbox label={t('newOrder.billing.pickup')} {...register('hasBilling')} />
        {hasBilling && <PayerFields />}
      </Panel>
      <Panel title={jobText('intake.title')}>
        <IntakeFields />
      </Panel>
    </ChangeForm>
  );
}

export function WalkInPage(): ReactNode {
  const { t } = useTranslation('admin');
  const query = useRead(api('GET /admin/services'));
  const { data } = query;
  return (
    <Page title={t('walkIn.title')} lead={t('walkIn.lead')} size="dense">
      {data && <WalkInForm services={data} />}
      {!data && <ReadState query={query} />}
    </Page>
  );
}
