import type { GoodsReceipt } from '@rigshop/contracts/catalog';
import { useTranslation } from '@rigshop/shell-api';
import { api } from '@rigshop/shell-api/client';
import { Notice } from '@rigshop/ui/feedback';
import { TextField } from '@rigshop/ui/fields';
import { Prose } from '@rigshop/ui/layout';
import { useChange } from '@rigshop/ui/use-change';
import { useState, type ReactNode } from 'react';
import { ChangeForm } from '../forms/change-form';
import { useChangeForm } from '../forms/use-change-form';
import { CostFields } from './cost-fields';
import { useText } from './texts';
import { costFault, NO_TYPED_COSTS, readAmount, termsOf } from './typed-costs';

interface FormProps {
  receipt: GoodsReceipt;
  onDone: () => void;
}

export function uninvoicedLines({ lines }: GoodsReceipt): GoodsReceipt['lines'] {
  return lines.filter(({ isInvoiced, quantity }) => !isInvoiced && quantity > 0);
}

export function ReverseForm({ receipt: { id }, onDone }: FormProps): ReactNode {
  const t = useText();
  const change = useChangeForm(
    { reason: '' },
    (body) => api('POST /admin/goods-receipts/:id/reversal', { params: { id }, body }),
    t('reverse.done'),
    onDone,
  );
  return (
    <ChangeForm change={change} submit={t('reverse.label')} look="danger">
      <Prose>{t('reverse.text')}</Prose>
      <TextField label={t('reverse.reason')} maxLength={300} {...change.filled('reason')} />
    </ChangeForm>
  );
}

export function CostsForm({ receipt, onDone }: FormProps): ReactNode {
  const [t, { t: admin }] = [useText(), useTranslation('admin')];
  const [costs, setCosts] = useState(NO_TYPED_COSTS);
  const open = uninvoicedLines(receipt);
  const fault = costFault(
    costs,
    open.map(({ id }) => id),
  );
  const lines = open.flatMap(({ id }) => {
    const unitCost = readAmount(costs.unitCosts[id]);
    return unitCost === undefined ? [] : { id, unitCost };
  });
  const change = useChange(
    () =>
      api('PUT /admin/goods-receipts/:id/costs', {
        params: { id: receipt.id },
        body: { ...termsOf(costs), lines },
      }),
    t('costs.done'),
    onDone,
  );
  return (
    <ChangeForm change={change} submit={admin('save')} disabled={!!fault || lines.length === 0}>
      <CostFields lines={open} costs={costs} onChange={setCosts} />
      {fault === 'uncosted' && <Notice tone="warning">{t('costs.fault.uncosted')}</Notice>}
    </ChangeForm>
  );
}
