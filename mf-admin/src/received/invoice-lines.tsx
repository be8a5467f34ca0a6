import type { InvoiceAdjustment, ReceivedInvoice, SupplierInvoiceLine } from '@rigshop/contracts/documents';
import { formatAmount, toBani } from '@rigshop/money';
import { useSearchParams, useTranslation } from '@rigshop/shell-api';
import { Facts, Hint, Panel } from '@rigshop/ui/layout';
import { pageOf, Pager } from '@rigshop/ui/pager';
import type { ReactNode } from 'react';
import { ColumnHeadings } from '../lists/column-headings';
import { formatFigure, formatPrice, inCurrency } from './amounts';
import styles from './received.module.css';
import type { en } from './texts';

export type Invoice = NonNullable<ReceivedInvoice['invoice']>;
type Rate = Pick<SupplierInvoiceLine, 'vatCategory' | 'vatPercent'>;

const PAGE_SIZE = 100;
/** UN/ECE's codes. Any other is shown as it is written. */
const UNITS = new Map<string | null, keyof typeof en.received.units>([
  ['H87', 'piece'],
  ['C62', 'piece'],
  ['EA', 'piece'],
  ['XPP', 'piece'],
  ['XPA', 'pack'],
  ['XPK', 'pack'],
  ['XBX', 'box'],
  ['SET', 'set'],
  ['HUR', 'hour'],
  ['DAY', 'day'],
  ['MON', 'month'],
]);

function useRateName(): (rate: Rate) => string {
  const { t } = useTranslation('admin');
  const names = new Map(Object.entries(t('received.categories', { returnObjects: true })));
  return ({ vatCategory, vatPercent }) => names.get(vatCategory) ?? `${formatFigure(vatPercent)}%`;
}

function useReason(): (adjustment: InvoiceAdjustment) => string {
  const { t } = useTranslation('admin');
  return ({ reason, isCharge }) => reason ?? t(isCharge ? 'received.charge' : 'received.allowance');
}

function LineRow({ line }: { line: SupplierInvoiceLine }): ReactNode {
  const { t } = useTranslation('admin');
  const [rateName, reasonOf] = [useRateName(), useReason()];
  const { name, details, supplierCode, gtin, quantity, unit, adjustments, net, cost, unitCost } = line;
  const knownUnit = UNITS.get(unit);
  const listed = net - adjustments.reduce((total, { amount }) => total + amount, 0);
  const codes = [
    supplierCode && supplierCode !== gtin && t('received.code', { code: supplierCode }),
    gtin && `GTIN ${gtin}`,
  ];
  const hints = [
    codes.filter(Boolean).join(' · '),
    ...details,
    ...adjustments.map((each) => `${reasonOf(each)}: ${formatAmount(toBani(each.amount))}`),
    cost !== net && unitCost !== null && t('received.unitCost', { cost: formatAmount(toBani(unitCost)) }),
  ];
  return (
    <tr>
      <th scope="row">
        {name}
        {hints.map((hint, at) => hint && <Hint key={at}>{hint}</Hint>)}
      </th>
      <td>{`${formatFigure(quantity)} ${knownUnit ? t(`received.units.${knownUnit}`) : (unit ?? '')}`}</td>
      <td className={styles.price}>{quantity !== 0 && formatPrice(listed / quantity)}</td>
      <td>{rateName(line)}</td>
      <td>{formatAmount(toBani(net))}</td>
    </tr>
  );
}

export function InvoiceLines({ invoice: { lines, adjustments } }: { invoice: Invoice }): ReactNode {
  const { t } = useTranslation('admin');
  const [rateName, reasonOf] = [useRateName(), useReason()];
  const all = [...lines, ...adjustments];
  const first = (pageOf(useSearchParams()[0]) - 1) * PAGE_SIZE;
  return (
    <Panel title={t('received.lines')}>
      <table className={styles.lines}>
        <ColumnHeadings headings={Object.values(t('received.line', { returnObjects: true }))} />
        <tbody>
          {all.slice(first, first + PAGE_SIZE).map((item, at) =>
            'name' in item ? (
              <LineRow key={at} line={item} />
            ) : (
              <tr key={at}>
                <th scope="row" colSpan={3}>
                  {reasonOf(item)}
                </th>
                <td>{rateName(item)}</td>
                <td>{formatAmount(toBani(item.amount))}</td>
              </tr>
            ),
          )}
        </tbody>
      </table>
      <Pager total={all.length} pageSize={PAGE_SIZE} />
    </Panel>
  );
}

export function InvoiceTotals({ invoice }: { invoice: Invoice }): ReactNode {
  const { t } = useTranslation('admin');
  const rateName = useRateName();
  const { currency, byRate, net, total, prepaid, payable, inRon } = invoice;
  const money = (amount: number): string => inCurrency(amount, currency);
  const vatRows = byRate.map((each): [string, string] => {
    const rate = rateName(each);
    const label = t(rate.endsWith('%') ? 'received.vatOn' : 'received.noVatOn', {
      rate,
      net: money(each.net),
    });
    return [label, money(each.vat)];
  });
  const exemptions = new Set(
    byRate.flatMap(({ exemption }) => (exemption && !exemption.startsWith('VATEX') ? exemption : [])),
  );
  return (
    <Panel title={t('received.totals')}>
      <Facts
        rows={[
          [t('received.net'), money(net)],
          ...vatRows,
          [t('received.total'), payable !== total && money(total)],
          [t('received.prepaid'), prepaid !== 0 && money(prepaid)],
        ]}
        total={[t(payable === total ? 'received.total' : 'received.payable'), money(payable)]}
      />
      {inRon && currency !== 'RON' && (
        <Facts
          rows={[
            [t('received.inRon', { rate: formatFigure(inRon.exchangeRate) }), inCurrency(inRon.total, 'RON')],
            [t('received.vatInRon'), inCurrency(inRon.vat, 'RON')],
          ]}
        />
      )}
      {[...exemptions].map((exemption) => (
        <Hint key={exemption}>{exemption}</Hint>
      ))}
    </Panel>
  );
}
