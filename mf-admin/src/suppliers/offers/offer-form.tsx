import type { Supplier, SupplierName } from '@rigshop/contracts/catalog';
import { parseLei, toRon } from '@rigshop/money';
import { useTranslation } from '@rigshop/shell-api';
import { api } from '@rigshop/shell-api/client';
import { Fields, TextField } from '@rigshop/ui/fields';
import { Hint } from '@rigshop/ui/layout';
import { useRead } from '@rigshop/ui/queries';
import { useState, type ComponentProps, type ReactNode } from 'react';
import { ChangeForm } from '../../forms/change-form';
import { useChangeForm } from '../../forms/use-change-form';
import { isAmount, isFilled, isWholeBetween } from '../../forms/use-fields';
import { ReadState } from '../../lists/read-state';
import { SupplierPicker } from '../supplier-picker';
import { useOfferText } from './texts';

interface OfferFormProps {
  productId: number;
  onDone: () => void;
}

const wholeOrNull = (typed: string): number | null => (isFilled(typed) ? Number(typed) : null);

function TermsForm({
  supplier: { id, currency },
  productId,
  onDone,
}: OfferFormProps & { supplier: Supplier }): ReactNode {
  const [t, { t: admin }] = [useOfferText(), useTranslation('admin')];
  const change = useChangeForm(
    { cost: '', code: '', stock: '', leadDays: '' },
    ({ cost, code, stock, leadDays }) =>
      api('POST /admin/suppliers/:id/offers', {
        params: { id },
        body: {
          productId,
          cost: toRon(parseLei(cost) ?? 0),
          code: code.trim() || undefined,
          stock: wholeOrNull(stock),
          leadDays: wholeOrNull(leadDays),
        },
      }),
    admin('saved'),
    onDone,
  );
  // `100 lei` is no cost in euros.
  const isCost = (typed: string): boolean =>
    isAmount(typed) && parseLei(typed) !== 0 && (currency === 'RON' || !/lei|ron/i.test(typed));
  const optionalWhole = (name: 'stock' | 'leadDays', max: number): ComponentProps<'input'> => ({
    ...change.field(
      name,
      (typed) => !isFilled(typed) || isWholeBetween(0, max)(typed),
      admin('wholeBetween', { min: 0, max }),
    ),
    inputMode: 'numeric',
  });
  return (
    <ChangeForm change={change} submit={admin('save')}>
      <Fields>
        <TextField
          label={t('cost', { currency: currency === 'RON' ? 'lei' : currency })}
          inputMode="decimal"
          maxLength={20}
          {...change.field('cost', isCost, t('invalidCost'))}
        />
        <TextField label={t('code')} maxLength={100} autoComplete="off" {...change.field('code')} />
        <TextField label={t('units')} {...optionalWhole('stock', 1_000_000)} />
        <TextField label={t('leadDays')} {...optionalWhole('leadDays', 365)} />
      </Fields>
      <Hint>{t('setHint')}</Hint>
    </ChangeForm>
  );
}

/** The supplier comes first, since the cost is in its currency. */
export function OfferForm(props: OfferFormProps): ReactNode {
  const [chosen, choose] = useState<Pick<SupplierName, 'id' | 'name'> | null>(null);
  const query = useRead(api('GET /admin/suppliers/:id', { params: { id: chosen?.id ?? '' } }), {
    enabled: chosen !== null,
  });
  return (
    <>
      <SupplierPicker value={chosen} onChange={choose} />
      <ReadState query={query} />
      {query.data && <TermsForm supplier={query.data} {...props} />}
    </>
  );
}
