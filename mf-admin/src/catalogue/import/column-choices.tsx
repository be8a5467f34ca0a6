import { useTranslation } from '@rigshop/shell-api';
import { Select } from '@rigshop/ui/fields';
import { Hint } from '@rigshop/ui/layout';
import { useState, type ReactNode } from 'react';
import styles from './import.module.css';

type Chosen<Field> = Record<number, Field | 'ignore'>;

interface Props<Field> {
  columns: { heading: string; sample: string; field: string | null }[];
  /** What a column can hold, with its label. */
  fields: Record<string, string>;
  /** By the column's number, from 1. */
  chosen: Chosen<Field>;
  /** It starts open. */
  needsLook: boolean;
  onChange: (columns: Chosen<Field>) => void;
}

/** What each column is taken for. */
export function ColumnChoices<Field extends string>({
  columns,
  fields,
  chosen,
  needsLook,
  onChange,
}: Props<Field>): ReactNode {
  const { t } = useTranslation('admin');
  const options = { ignore: t('import.notRead'), ...fields };
  const filled = columns
    .map((column, at) => ({ ...column, number: at + 1 }))
    .filter(({ sample }) => sample !== '');
  const read = filled.filter(({ field }) => field !== null).length;
  const [startsOpen] = useState(needsLook);

  /** A field goes to one column, so the column that had it lets it go. */
  function choose(number: number, field: Field | 'ignore'): void {
    const others = Object.entries(chosen).filter(
      ([, other]) => other !== field || ['ignore', 'specification'].includes(field),
    );
    onChange({ ...Object.fromEntries(others), [number]: field });
  }

  return (
    <details className={styles.columns} open={startsOpen}>
      <summary>{t('import.columnsRead', { read, all: filled.length })}</summary>
      <ul>
        {filled.map(({ heading, sample, field, number }) => (
          <li key={number} data-read={field !== null}>
            <strong>{heading || t('import.column', { number })}</strong>
            <Hint>{sample}</Hint>
            <Select
              label={`${t('import.column', { number })}: ${heading}`}
              value={chosen[number] ?? field ?? 'ignore'}
              disabled={field === 'format'}
              onChange={({ target }) => choose(number, target.value as Field | 'ignore')}
              options={field === 'format' ? { format: t('import.readByFormat') } : options}
            />
          </li>
        ))}
      </ul>
    </details>
  );
}
