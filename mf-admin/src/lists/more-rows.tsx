import type { Call } from '@rigshop/shell-api/client';
import { Actions, Button } from '@rigshop/ui/button';
import { defineTexts } from '@rigshop/ui/define-texts';
import { usePage } from '@rigshop/ui/queries';
import { keepPreviousData } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { ReadState } from './read-state';
import styles from './rows.module.css';

const PAGE_SIZE = 10;

const useText = defineTexts({
  en: { previous: 'Previous', next: 'Next' },
  ro: { previous: 'Înapoi', next: 'Înainte' },
});

interface MoreRowsProps<Row> {
  toCall: (query: { limit: number; offset: number }) => Call<Row[]>;
  row: (row: Row, at: number) => ReactNode;
  empty: ReactNode;
}

/** A list that turns its own pages, for a dialog or a screen whose address already pages another. */
export function MoreRows<Row>({ toCall, row, empty }: MoreRowsProps<Row>): ReactNode {
  const t = useText();
  const [offset, setOffset] = useState(0);
  const query = usePage(toCall({ limit: PAGE_SIZE, offset }), { placeholderData: keepPreviousData });
  const { rows, total = 0 } = query.data ?? {};
  return (
    <>
      <ReadState query={query} />
      {rows && (rows.length > 0 ? <ul className={styles.rows}>{rows.map(row)}</ul> : empty)}
      {(total > PAGE_SIZE || offset > 0) && (
        <Actions>
          <Button look="small" disabled={offset === 0} onClick={() => setOffset(offset - PAGE_SIZE)}>
            {t('previous')}
          </Button>
          <Button
            look="small"
            disabled={offset + PAGE_SIZE >= total}
            onClick={() => setOffset(offset + PAGE_SIZE)}
          >
            {t('next')}
          </Button>
        </Actions>
      )}
    </>
  );
}
