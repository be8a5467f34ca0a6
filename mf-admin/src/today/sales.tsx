import type { Period, SalesReport } from '@rigshop/contracts/payments';
import { lei } from '@rigshop/money';
import type { Day } from '@rigshop/romania/calendar';
import { useLanguage, useSearchParams, useTranslation } from '@rigshop/shell-api';
import { api } from '@rigshop/shell-api/client';
import { Failure } from '@rigshop/ui/failure';
import { Loading } from '@rigshop/ui/feedback';
import { Select, TextField } from '@rigshop/ui/fields';
import { Facts, Hint, Panel } from '@rigshop/ui/layout';
import { useRead } from '@rigshop/ui/queries';
import { keepPreviousData } from '@tanstack/react-query';
import { lazy, Suspense, type ReactNode } from 'react';
import type { BarsProps } from './bars';
import { barsOf, PERIODS, spanName, type Bar } from './periods';
import styles from './today.module.css';

type Preset = keyof typeof PERIODS;
const PRESETS = Object.keys(PERIODS) as Preset[];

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

/** The period is in the address: a preset's name, or two days. */
export function Sales({ today }: { today: Day }): ReactNode {
  const { t } = useTranslation('admin');
  const [address, setAddress] = useSearchParams();
  const [from, to] = [address.get('from'), address.get('to')];
  const { custom, ...periods } = t('sales.periods', { returnObjects: true });
  const preset = PRESETS.find((name) => name === address.get('period')) ?? 'days30';
  const isCustom = from !== null && to !== null;
  const period: Period = isCustom ? { from, to } : PERIODS[preset](today);

  const choose = (chosen: Record<string, string>): void =>
    setAddress(chosen, { replace: true, preventScrollReset: true });
  const { data, error, refetch } = useRead(api('GET /admin/sales', { query: period }), {
    placeholderData: keepPreviousData,
    refetchInterval: 60_000,
  });

  return (
    <>
      <div className={styles.period}>
        <h2>{t('sales.title')}</h2>
        {isCustom &&
          (['from', 'to'] as const).map((end) => (
            <TextField
              key={end}
              type="date"
              label={t(end === 'to' ? 'until' : end)}
              defaultValue={period[end]}
              onChange={({ target }) => target.value >= '2000' && choose({ ...period, [end]: target.value })}
            />
          ))}
        <Select
          label={t('sales.period')}
          value={isCustom ? '' : preset}
          onChange={({ target }) => choose(target.value ? { period: target.value } : period)}
          options={{ ...periods, '': custom }}
        />
      </div>
      <Failure error={error} onRetry={refetch} meanings={{ invalid_request: t('sales.badPeriod') }} />
      {!error && (data ? <Report report={data} /> : <Loading />)}
    </>
  );
}
