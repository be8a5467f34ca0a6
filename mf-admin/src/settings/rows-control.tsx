import { useTranslation } from '@rigshop/shell-api';
import { Button } from '@rigshop/ui/button';
import { TextField } from '@rigshop/ui/fields';
import type { ReactNode } from 'react';
import forms from '../forms/forms.module.css';
import { IconButton } from '../forms/icon-button';
import { rowsOf } from './kinds';

const LISTS = {
  couriers: { maxRows: 20, first: { maxLength: 60 }, second: { maxLength: 300, inputMode: 'url' } },
  weightSteps: {
    maxRows: 10,
    first: { maxLength: 10, inputMode: 'decimal' },
    second: { maxLength: 20, inputMode: 'decimal' },
  },
} as const;

interface RowsControlProps {
  of: keyof typeof LISTS;
  typed: string[];
  /** The props that tie an input to its place in `typed`. */
  input: (at: number) => object;
  onChange: (typed: string[]) => void;
}

export function RowsControl({ of, typed, input, onChange }: RowsControlProps): ReactNode {
  const { t } = useTranslation('admin');
  const { maxRows, first, second } = LISTS[of];
  return (
    <>
      {rowsOf(typed).map(([name], row) => (
        <div key={row} className={forms.line} data-of="texts">
          <TextField label={t(`settings.rows.${of}.first`)} {...input(2 * row)} {...first} />
          <TextField label={t(`settings.rows.${of}.second`)} {...input(2 * row + 1)} {...second} />
          <IconButton
            does="remove"
            label={`${t('remove')}: ${name}`}
            onClick={() => onChange(typed.toSpliced(2 * row, 2))}
          />
        </div>
      ))}
      {typed.length < 2 * maxRows && (
        <Button look="small" onClick={() => onChange([...typed, '', ''])}>
          {t(`settings.rows.${of}.add`)}
        </Button>
      )}
    </>
  );
}
