import { useTranslation } from '@rigshop/shell-api';
import { Fields, TextField } from '@rigshop/ui/fields';
import { Hint } from '@rigshop/ui/layout';
import type { ReactNode } from 'react';
import { isFilled } from '../forms/use-fields';
import { useText } from './texts';
import { isBadAmount, readRate, type TypedCosts } from './typed-costs';

interface CostFieldsProps {
  lines: { id: number; name: string; quantity: number }[];
  costs: TypedCosts;
  onChange: (costs: TypedCosts) => void;
}

/** What goods with no invoice cost. */
export function CostFields({ lines, costs, onChange }: CostFieldsProps): ReactNode {
  const [t, { t: admin }] = [useText(), useTranslation('admin')];
  const { unitCosts, charges, exchangeRate } = costs;
  const figure = { inputMode: 'decimal', maxLength: 20, autoComplete: 'off' } as const;
  const errorOf = (typed?: string): string | undefined =>
    isBadAmount(typed) ? admin('invalidAmount') : undefined;
  return (
    <>
      <Hint>{t('costs.text')}</Hint>
      <Fields>
        {lines.map(({ id, name, quantity }) => (
          <TextField
            key={id}
            {...figure}
            wide
            label={`${name} (${t('units', { count: quantity })})`}
            value={unitCosts[id] ?? ''}
            error={errorOf(unitCosts[id])}
            onChange={({ target }) => onChange({ ...costs, unitCosts: { ...unitCosts, [id]: target.value } })}
          />
        ))}
        <TextField
          {...figure}
          label={t('costs.charges')}
          value={charges}
          error={errorOf(charges)}
          onChange={({ target }) => onChange({ ...costs, charges: target.value })}
        />
        <TextField
          {...figure}
          label={t('costs.rate')}
          value={exchangeRate}
          error={isFilled(exchangeRate) && !readRate(exchangeRate) ? t('costs.fault.rate') : undefined}
          onChange={({ target }) => onChange({ ...costs, exchangeRate: target.value })}
        />
      </Fields>
    </>
  );
}
