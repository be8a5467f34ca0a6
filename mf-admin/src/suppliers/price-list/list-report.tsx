import type { PriceListReport } from '@rigshop/contracts/catalog';
import { Link, useTranslation } from '@rigshop/shell-api';
import { Actions, ButtonLink } from '@rigshop/ui/button';
import { Notice } from '@rigshop/ui/feedback';
import { Hint, Panel } from '@rigshop/ui/layout';
import type { ReactNode } from 'react';
import styles from '../../catalogue/import/import.module.css';
import rows from '../../lists/rows.module.css';
import { formatFigure, inCurrency } from '../../received/amounts';
import { SupplierStock } from '../offers/offer-terms';
import { useListText } from './texts';

/** Each count takes the colour of its like in a product import. */
const COUNTS = [
  ['added', 'created'],
  ['changed', 'updated'],
  ['unchanged', 'unchanged'],
  ['withdrawn', 'errors'],
  ['leftOut', 'errors'],
] as const;

export function ListCounts({ report }: { report: PriceListReport }): ReactNode {
  const t = useListText();
  return (
    <>
      <dl className={styles.counts}>
        {COUNTS.map(([count, outcome]) => (
          <div key={count} data-outcome={report[count] > 0 ? outcome : undefined}>
            <dt>{t(`counts.${count}`)}</dt>
            <dd>{formatFigure(report[count])}</dd>
          </div>
        ))}
      </dl>
      <p>
        {t('matches', { matched: formatFigure(report.matched), unmatched: formatFigure(report.unmatched) })}
      </p>
    </>
  );
}

export function CostChanges({
  report: { changes, added, changed, currency },
}: {
  report: PriceListReport;
}): ReactNode {
  const [t, { t: admin }] = [useListText(), useTranslation('admin')];
  const more = added + changed - changes.length;
  if (changes.length === 0) return null;
  return (
    <Panel title={admin('import.changes')}>
      <ul className={`${rows.rows} ${styles.changes}`}>
        {changes.map(({ row, code, name, productId, cost, costBefore, stock }) => (
          <li key={row}>
            <div>
              {name || code}
              <Hint>
                {[`${admin('import.row')} ${row}`, code, productId !== null && t('yours')]
                  .filter(Boolean)
                  .join(' · ')}
              </Hint>
            </div>
            <div>
              {costBefore !== null && costBefore !== cost && <s>{inCurrency(costBefore, currency)}</s>}{' '}
              <strong>{inCurrency(cost, currency)}</strong>
              <Hint>
                <SupplierStock stock={stock} />
              </Hint>
            </div>
          </li>
        ))}
      </ul>
      {more > 0 && <Hint>{admin('import.andMore', { count: more })}</Hint>}
    </Panel>
  );
}

export function ListResult({
  supplierId,
  report,
}: {
  supplierId: number;
  report: PriceListReport;
}): ReactNode {
  const t = useListText();
  const { prices, unmatched } = report;
  const page = `/admin/suppliers/${supplierId}`;
  return (
    <Panel title={t('result')}>
      <ListCounts report={report} />
      <p>{prices ? t('prices', { changed: formatFigure(prices.changed) }) : t('pricesLater')}</p>
      {!!prices?.waiting && (
        <Notice tone="warning">
          <Link to="/admin/price-rules/approvals">{t('waiting', { count: prices.waiting })}</Link>
        </Notice>
      )}
      <Actions>
        {unmatched > 0 && <ButtonLink to={`${page}?show=unmatched`}>{t('pick')}</ButtonLink>}
        <ButtonLink look="secondary" to={page}>
          {t('seeOffers')}
        </ButtonLink>
      </Actions>
    </Panel>
  );
}
