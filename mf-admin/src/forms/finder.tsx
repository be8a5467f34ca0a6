import { useTranslation } from '@rigshop/shell-api';
import { Failure } from '@rigshop/ui/failure';
import { SearchField } from '@rigshop/ui/fields';
import { Hint } from '@rigshop/ui/layout';
import { useDebounced } from '@rigshop/ui/use-debounced';
import { keepPreviousData } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { useRows, type RowsCall } from '../lists/use-rows';
import styles from './forms.module.css';

const SHOWN = 8;

interface ChoicesProps<Row> {
  rows: Row[];
  describe: (row: Row) => [name: ReactNode, detail: string];
  onChoose: (row: Row) => void;
}

export function Choices<Row extends { id: string | number }>({
  rows,
  describe,
  onChoose,
}: ChoicesProps<Row>): ReactNode {
  const choices = rows.map((row) => {
    const [name, detail] = describe(row);
    return (
      <li key={row.id}>
        <button type="button" onClick={() => onChoose(row)}>
          <span>{name}</span> <small>{detail}</small>
        </button>
      </li>
    );
  });
  return rows.length > 0 && <ul className={styles.choices}>{choices}</ul>;
}

interface FinderProps<Row> extends Omit<ChoicesProps<Row>, 'rows'> {
  label: string;
  none: string;
  toCall: (query: { search: string; limit: number }) => RowsCall<Row>;
  isOffered?: (row: Row) => boolean;
  /** Enter takes the best match. */
  takesEnter?: boolean;
}

/** A search inside a form, which adds what is chosen to it. */
export function Finder<Row extends { id: string | number }>(props: FinderProps<Row>): ReactNode {
  const { label, none, toCall, isOffered = () => true, takesEnter, describe, onChoose } = props;
  const { t } = useTranslation('admin');
  const [typed, setTyped] = useState('');
  const search = useDebounced(typed.trim());
  const { data, error, refetch, isPlaceholderData } = useRows(toCall({ search, limit: SHOWN }), {
    enabled: search !== '',
    placeholderData: keepPreviousData,
  });
  const found = typed.trim() && search ? data : undefined;
  const rows = found?.rows.filter(isOffered) ?? [];

  function choose(row: Row): void {
    setTyped('');
    onChoose(row);
  }
  return (
    <>
      <SearchField
        label={label}
        autoComplete="off"
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
        onKeyDown={(event) => {
          // A scanner ends with Enter, which must not send the form around this field.
          if (event.key !== 'Enter') return;
          event.preventDefault();
          if (takesEnter && rows[0] && typed.trim() === search && !isPlaceholderData) choose(rows[0]);
        }}
      />
      <Failure error={error} onRetry={refetch} />
      {found && rows.length === 0 && <Hint>{none}</Hint>}
      <Choices rows={rows} describe={describe} onChoose={choose} />
      {found && found.total > SHOWN && <Hint>{t('moreMatch')}</Hint>}
    </>
  );
}
