import type { MarginReport, MarginRow, Period } from '@rigshop/contracts/payments';
import { formatLei, lei, minus, toBani } from '@rigshop/money';
import { addDays, addMonths, dayOf } from '@rigshop/romania/calendar';
import { formatDate } from '@rigshop/romania/dates';
import { Link, useLanguage, useSearchParams, useTranslation } from '@rigshop/shell-api';
import { api } from '@rigshop/shell-api/client';
import { Empty, Notice } from '@rigshop/ui/feedback';
import { Hint } from '@rigshop/ui/layout';
import { useRead } from '@rigshop/ui/queries';
import { keepPreviousData } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { DownloadButton } from '../lists/download-button';
import { Amount, FigureTable, Tiles } from '../lists/figures';
import { AddressFilter, ListPage } from '../lists/list-page';
import { PERIOD_NAMES, PeriodChoice, usePeriod } from '../today/period-choice';
import { spanName } from '../today/periods';
import { useMarginNote } from './margin-note';
import { useProfitText } from './texts';

type Grouping = MarginReport['by'];

const FILTERS = ['by', 'sort', 'direction', 'only'];

function Totals({ period }: { period: Period }): ReactNode {
  const t = useProfitText();
  const noteOf = useMarginNote();
  // The list below says why a read failed.
  const { data } = useRead(api('GET /admin/margin-totals', { query: period }), {
    placeholderData: keepPreviousData,
    refetchInterval: 10_000,
  });
  if (!data) return null;
  const { net, coveredNet, goodsCost, fees, margin, orders, unknownLines, waiting } = data;
  return (
    <>
      <Tiles
        tiles={[
          [t('net'), lei(net), t('orders', { count: orders })],
          [t('goodsCost'), <Amount key="cost" of={goodsCost} />],
          [t('fees'), lei(fees)],
          [t('margin'), <Amount key="margin" of={margin} />, noteOf(data)],
        ]}
      />
      {unknownLines > 0 && (
        <Notice tone="warning">
          {t('uncovered', { amount: formatLei(minus(toBani(net), toBani(coveredNet))) })}{' '}
          <Link to={`?from=${period.from}&to=${period.to}&by=product&only=unknown&sort=net`}>
            {t('showUnknown')}
          </Link>
        </Notice>
      )}
      {waiting > 0 && <Hint>{t('waiting', { count: waiting })}</Hint>}
    </>
  );
}

/** The days of a month that are inside the period. */
function daysOfMonth(month: string, { from, to }: Period): string {
  const [first, last] = [`${month}-01`, addDays(addMonths(`${month}-01`, 1), -1)];
  return `?from=${first > from ? first : from}&to=${last < to ? last : to}`;
}

function Row({ row, period }: { row: MarginRow; period: Period }): ReactNode {
  const t = useProfitText();
  const language = useLanguage();
  const { key, name, count, net, goodsCost, fees, margin } = row;
  const note = useMarginNote()(row);
  const headings: Record<Grouping, () => [title: ReactNode, detail: string]> = {
    order: () => [
      <Link key={key} to={`/admin/orders/${key}`}>
        #{key}
      </Link>,
      formatDate(name, language),
    ],
    product: () => [
      Number(key) > 0 ? (
        <Link key={key} to={`/admin/products/${key}`}>
          {name}
        </Link>
      ) : (
        <strong key={key}>{name}</strong>
      ),
      t('units', { count }),
    ],
    category: () => [<strong key={key}>{name}</strong>, t('units', { count })],
    month: () => [
      <Link key={key} to={daysOfMonth(key, period)}>
        {spanName(key, language)}
      </Link>,
      t('orders', { count }),
    ],
  };
  const [title, detail] = headings[row.by]();
  return (
    <tr>
      <th scope="row">
        {title}
        <Hint>{detail}</Hint>
      </th>
      <td data-label={t('net')}>{lei(net)}</td>
      <td data-label={t('goodsCost')}>
        <Amount of={goodsCost} />
      </td>
      <td data-label={t('fees')}>{lei(fees)}</td>
      <td>
        <Amount of={margin} />
        {note.split(' · ').map((part) => (
          <Hint key={part}>{part}</Hint>
        ))}
      </td>
    </tr>
  );
}

export default function ProfitPage(): ReactNode {
  const t = useProfitText();
  const { t: admin } = useTranslation('admin');
  const [address] = useSearchParams();
  const [today] = useState(() => dayOf(new Date()));
  const chosen = usePeriod(today);
  const { period } = chosen;
  const days = new URLSearchParams(period).toString();
  const { order, ...groupings } = t('by');
  const { name: byName, ...sorts } = t('sort');
  const by = (Object.keys(groupings) as Grouping[]).find((each) => each === address.get('by')) ?? 'order';
  const filters = new URLSearchParams([...address].filter(([name]) => FILTERS.includes(name))).toString();
  return (
    <FigureTable>
      <ListPage
        title={admin('frame.profit')}
        toCall={(query) => api('GET /admin/margins', { query: `${days}&${query}` })}
        filters={FILTERS}
        meanings={{ invalid_request: admin('sales.badPeriod') }}
        intro={
          <>
            <PeriodChoice title={t('totals')} {...chosen} />
            <Totals period={period} />
          </>
        }
        controls={
          <>
            <AddressFilter name="by" label={t('groupBy')} any={order} options={groupings} />
            <AddressFilter name="sort" label={t('sortBy')} any={byName} options={sorts} />
            <AddressFilter
              name="direction"
              label={t('direction')}
              any={t('desc')}
              options={{ asc: t('asc') }}
            />
            <AddressFilter name="only" label={t('show')} any={t('all')} options={t('only')} />
            {[...address]
              .filter(([name]) => PERIOD_NAMES.includes(name))
              .map(([name, value]) => (
                <input key={name} type="hidden" name={name} value={value} />
              ))}
          </>
        }
        action={<DownloadButton call={api('GET /admin/margin-exports', { query: `${days}&${filters}` })} />}
        columns={[t(`heading.${by}`), t('net'), t('goodsCost'), t('fees'), t('margin')]}
        row={(row) => <Row key={row.key} row={row} period={period} />}
        below={({ total }) => total > 0 && <Hint>{t('method')}</Hint>}
        empty={<Empty icon="cash" title={t('none')} text={t('noneText')} />}
      />
    </FigureTable>
  );
}
