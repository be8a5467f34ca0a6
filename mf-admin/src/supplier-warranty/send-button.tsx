import type { AdminProduct, SupplierClaim } from '@rigshop/contracts/catalog';
import { useNavigate } from '@rigshop/shell-api';
import { api, type Call } from '@rigshop/shell-api/client';
import { DialogButton } from '@rigshop/ui/dialog';
import { TextArea, TextField } from '@rigshop/ui/fields';
import { Hint } from '@rigshop/ui/layout';
import { randomKey } from '@rigshop/ui/random-key';
import { useState, type ComponentProps, type ReactNode } from 'react';
import { ChangeForm } from '../forms/change-form';
import { Finder } from '../forms/finder';
import { useChangeForm } from '../forms/use-change-form';
import { isFilled } from '../forms/use-fields';
import { useText } from './texts';

type Origin =
  | { jobId: string }
  | { orderId: string; line?: number; serial?: string }
  | { serial?: string; productId?: number };

function openCall(from: Origin, fault: string, idempotencyKey: string): Call<SupplierClaim> {
  if ('jobId' in from)
    return api('POST /admin/service-orders/:orderId/supplier-claims', {
      params: { orderId: from.jobId },
      body: { fault },
      idempotencyKey,
    });
  if (!('orderId' in from))
    return api('POST /admin/supplier-claims', { body: { ...from, fault }, idempotencyKey });
  const { orderId, ...unit } = from;
  return api('POST /admin/orders/:orderId/supplier-claims', {
    params: { orderId },
    body: { ...unit, fault },
    idempotencyKey,
  });
}

interface SendProps {
  /** Without it, the form asks which unit of the shelf. */
  from?: Origin;
  /** What the buyer said is wrong. */
  fault?: string;
}

function SendForm({ from, fault = '' }: SendProps): ReactNode {
  const [t, navigate] = [useText(), useNavigate()];
  const [idempotencyKey] = useState(randomKey);
  const [product, setProduct] = useState<AdminProduct>();
  const open = useChangeForm(
    { fault, serial: '' },
    (typed) =>
      openCall(from ?? { serial: typed.serial, productId: product?.id }, typed.fault, idempotencyKey),
    t('started'),
    ({ id }) => navigate(`/admin/supplier-claims/${id}`),
  );
  return (
    <ChangeForm change={open} submit={t('start')}>
      {!from && (
        <>
          <TextField
            label={t('serial')}
            maxLength={60}
            autoComplete="off"
            {...open.field('serial', (typed) => isFilled(typed) || !!product, t('needsUnit'))}
          />
          <Finder<AdminProduct>
            label={t('orProduct')}
            none={t('noProduct')}
            toCall={(query) => api('GET /admin/products', { query })}
            describe={({ name, sku }) => [name, sku ?? '']}
            onChoose={setProduct}
          />
          {product && <strong>{product.name}</strong>}
        </>
      )}
      <TextArea label={t('fault')} rows={3} maxLength={1000} {...open.filled('fault')} />
      <Hint>
        {t('faultHint')} {!(from && ('jobId' in from || 'orderId' in from)) && t('leavesStock')}
      </Hint>
    </ChangeForm>
  );
}

export function SendButton({
  name,
  look,
  ...form
}: SendProps & Pick<ComponentProps<typeof DialogButton>, 'look' | 'name'>): ReactNode {
  const t = useText();
  const title = name && t('sendOne', { name });
  return (
    <DialogButton look={look} label={t('send')} name={title} title={title}>
      {() => <SendForm {...form} />}
    </DialogButton>
  );
}
