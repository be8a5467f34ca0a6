import type { SalesReport } from '@rigshop/contracts/payments';
import { lei } from '@rigshop/money';
import type { Day } from '@rigshop/romania/calendar';
import { useLanguage, useTranslation } from '@rigshop/shell-api';
import { api } from '@rigshop/shell-api/client';
import { Failure } from '@rigshop/ui/failure';
import { Loading } from '@rigshop/ui/feedback';
import { Facts, Hint, Panel } from '@rigshop/ui/layout';
import { useRead } from '@rigshop/ui/queries';
import { keepPreviousData } from '@tanstack/react-query';
import { lazy, Suspense, type ReactNode } from 'react';
import { ProfitFigure } from '../profit/profit-figure';
import type { BarsProps } from './bars';
import { PeriodChoice, usePeriod } from './period-choice';
import { barsOf, spanName, type Bar } from './periods';
import styles from './today.module.css';

/** Without its drawing, a chart still has its total and its table. */
const Bars = lazy<(props: BarsProps) => ReactNode>(() =>
  import('./bars').catch(() => ({ default: () => null })),
);

function Chart({ total, note, ...props }: BarsProps & { total: number; note: string }): ReactNode {
  return (
    <Panel title={props.name}>
      <div>
        <p className={styles.figure}>{props.format(total)}</p>
        <Hint>{note}</Hint>
      </div>
      <div className={styles.chart}>
        <Suspense fallback={<Loading />}>
          <Bars {...props} />
        </Suspense>
      </div>
    </Panel>
  );
}

function BestSellers({
  report: { bestSellers, otherItems, unassigned, total },
}: {
  report: SalesReport;
}): ReactNode {
  const { t } = useTranslation('admin');
  return (
    <Panel title={t('sales.bestSellers')}>
      {bestSellers.length === 0 && <Hint>{t('sales.nothingSold')}</Hint>}
      <ol className={styles.best}>
        {bestSellers.map(({ type, id, name, units, revenue }) => (
          <li key={type + id}>
            <span>
              {name} <small>{t('sales.units', { units })}</small>
            </span>
            <strong>{lei(revenue)}</strong>
            <progress aria-hidden value={revenue} max={bestSellers[0]?.revenue} />
          </li>
        ))}
      </ol>
      <Facts
        rows={[
          [t('sales.otherItems'), otherItems !== 0 && lei(otherItems)],
          [t('sales.unassigned'), unassigned !== 0 && lei(unassigned)],
        ]}
        total={[t('orders.total'), lei(total.revenue)]}
      />
    </Panel>
  );
}

function Table({ bars }: { bars: Bar[] }): ReactNode {
  const { t } = useTranslation('admin');
  const language = useLanguage();
  return (
    <details className={styles.table}>
      <summary>{t('sales.asTable')}</summary>
      <table>
        <thead>
          <tr>
            {(['period', 'orders', 'revenue'] as const).map((column) => (
              <th key={column} scope="col">
                {t(`sales.${column}`)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {bars.map(({ span, orders, revenue }) => (
            <tr key={span}>
              <th scope="row">{spanName(span, language)}</th>
              <td>{orders}</td>
              <td>{lei(revenue)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </details>
  );
}

function Report({ report }: { report: SalesReport }): ReactNode {
  const { t } = useTranslation('admin');
  const bars = barsOf(report.days);
  const { received, refunded, revenue, orders } = report.total;
  const moved = t('sales.moved', { received: lei(received), refunded: lei(refunded) });
  return (
    <>
      <div className={styles.charts}>
        <Chart bars={bars} of="revenue" name={t('sales.revenue')} format={lei} total={revenue} note={moved} />
        <Chart
          bars={bars}
          of="orders"
          name={t('sales.orders')}
          format={String}
          total={orders}
          note={t('sales.ordersText')}
        />
        <BestSellers report={report} />
      </div>
      <Table bars={bars} />
    </>
  );
}

export function Sales({ today }: { today: Day }): ReactNode {
  const { t } = useTranslation('admin');
  const chosen = usePeriod(today);
  const { period } = chosen;
  const { data, error, refetch } = useRead(api('GET /admin/sales', { query: period }), {
    placeholderData: keepPreviousData,
    refetchInterval: 60_000,
  });

  return (
    <>
      <PeriodChoice title={t('sales.title')} {...chosen} />
      <Failure error={error} onRetry={refetch} meanings={{ invalid_request: t('sales.badPeriod') }} />
      {!error && <ProfitFigure period={period} />}
      {!error && (data ? <Report report={data} /> : <Loading />)}
    </>
  );
}
