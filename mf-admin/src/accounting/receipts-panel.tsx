import { lei } from '@rigshop/money';
import { useTranslation } from '@rigshop/shell-api';
import { api } from '@rigshop/shell-api/client';
import { Facts, Hint, Panel } from '@rigshop/ui/layout';
import { useRead } from '@rigshop/ui/queries';
import type { ReactNode } from 'react';
import { ReadState } from '../lists/read-state';

export function ReceiptsPanel({ month }: { month: string }): ReactNode {
  const { t } = useTranslation('admin');
  const query = useRead(api('GET /admin/accounting/:month/receipts', { params: { month } }));
  const { data } = query;
  return (
    <Panel title={t('books.receipts.title')}>
      <ReadState query={query} />
      {data && (
        <Facts
          rows={[
            ...data.accounts.map(({ account, amount }): [string, string] => [
              `${account} ${t(`books.receipts.accounts.${account}`)}`,
              lei(amount),
            ]),
            [t('books.receipts.onFiscalReceipts'), lei(data.onFiscalReceipts)],
          ]}
          total={[t('books.columns.total'), lei(data.total)]}
        />
      )}
      {data && data.unmatched !== 0 && (
        <Hint>{t('books.receipts.unmatched', { amount: lei(data.unmatched) })}</Hint>
      )}
    </Panel>
  );
}
