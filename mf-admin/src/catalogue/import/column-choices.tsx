import type { FileLayout, ImportField } from '@rigshop/contracts/catalog';
import { useTranslation } from '@rigshop/shell-api';
import { Select } from '@rigshop/ui/fields';
import { Hint } from '@rigshop/ui/layout';
import { useState, type ReactNode } from 'react';
import styles from './import.module.css';
import type { Choices } from './send-import';

interface Props {
  layout: FileLayout;
  chosen: Choices['columns'];
  /** The file cannot be imported as its columns stand. */
  isUnclear: boolean;
  onChange: (columns: Choices['columns']) => void;
}

/** What each column is taken for. It starts open where a sheet has a column that was not recognised. */
export function ColumnChoices({
  layout: { format, columns },
  chosen,
  isUnclear,
  onChange,
}: Props): ReactNode {
  const { t } = useTranslation('admin');
  const fields = { ignore: t('import.notRead'), ...t('product.fields', { returnObjects: true }) };
  const filled = columns
    .map((column, at) => ({ ...column, number: at + 1 }))
    .filter(({ sample }) => sample !== '');
  const read = filled.filter(({ field }) => field !== null).length;
  const [startsOpen] = useState(isUnclear || (format === 'sheet' && read < filled.length));

  /** A field goes to one column, so the column that had it lets it go. */
  function choose(number: number, field: ImportField | 'ignore'): void {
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
              onChange={({ target }) => choose(number, target.value as ImportField | 'ignore')}
              options={field === 'format' ? { format: t('import.readByFormat') } : fields}
            />
          </li>
        ))}
      </ul>
    </details>
  );
}
