import type { RuleChange } from '@rigshop/contracts/catalog';
import { showToast, useNavigate, useSearchParams } from '@rigshop/shell-api';
import { api } from '@rigshop/shell-api/client';
import { Actions, Button } from '@rigshop/ui/button';
import { Failure } from '@rigshop/ui/failure';
import { Notice } from '@rigshop/ui/feedback';
import { Panel } from '@rigshop/ui/layout';
import { listQuery, Pager } from '@rigshop/ui/pager';
import { useRead } from '@rigshop/ui/queries';
import { useChange } from '@rigshop/ui/use-change';
import { keepPreviousData } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import tiles from '../catalogue/import/import.module.css';
import list from '../lists/list-page.module.css';
import { ReadState } from '../lists/read-state';
import { PriceRow } from './price-row';
import { usePricingText } from './use-pricing-text';

const PAGE_SIZE = 25;
const COUNTS = ['raised', 'lowered', 'waiting', 'unchanged', 'withoutOffer'] as const;

/** The only place where a change to the rules can be confirmed. */
export function RulePreview({ change, isNew }: { change: RuleChange; isNew: boolean }): ReactNode {
  const t = usePricingText();
  const navigate = useNavigate();
  const query = useRead(
    api('POST /admin/price-rules/preview', {
      body: change,
      query: listQuery(useSearchParams()[0], PAGE_SIZE, []),
    }),
    { placeholderData: keepPreviousData, gcTime: 0 },
  );
  const { save, remove = 0 } = change;
  const apply = useChange(
    () =>
      save
        ? api('PUT /admin/price-rules', { body: save })
        : api('DELETE /admin/price-rules/:id', { params: { id: remove } }),
    undefined,
    (repriced) => {
      showToast(t('applied', repriced));
      return navigate('/admin/price-rules');
    },
  );
  const { data: preview } = query;
  return (
    <Panel title={t(save ? 'onSaving' : 'onRemoving')}>
      <ReadState query={query} />
      {preview && (
        <>
          {isNew && preview.replaces && <Notice tone="warning">{t('replaces')}</Notice>}
          <dl className={tiles.counts}>
            {COUNTS.map((name) => (
              <div key={name}>
                <dt>{t(`counts.${name}`)}</dt>
                <dd>{preview[name]}</dd>
              </div>
            ))}
          </dl>
          {preview.prices.length === 0 && <p>{t('noChanges')}</p>}
          <Failure error={apply.error} />
          <Actions>
            <Button
              look={save ? 'primary' : 'danger'}
              disabled={apply.isPending}
              onClick={() => apply.mutate()}
            >
              {t(save ? 'confirmSave' : 'confirmRemove')}
            </Button>
          </Actions>
          {preview.prices.length > 0 && (
            <table className={list.table}>
              <thead>
                <tr>
                  {(['product', 'margin', 'why', 'price'] as const).map((column) => (
                    <th key={column} scope="col">
                      {t(column)}
                    </th>
                  ))}
                </tr>
              </thead>
              <tbody>
                {preview.prices.map((move) => (
                  <PriceRow key={move.productId} move={move} />
                ))}
              </tbody>
            </table>
          )}
          <Pager total={preview.raised + preview.lowered + preview.waiting} pageSize={PAGE_SIZE} />
        </>
      )}
    </Panel>
  );
}
