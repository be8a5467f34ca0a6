import type { AdminOrder } from '@rigshop/contracts/orders';
import { lei } from '@rigshop/money';
import { words } from '@rigshop/romania/text';
import { getJson, getPage, useTranslation } from '@rigshop/shell-api';
import { Button } from '@rigshop/ui/button';
import { Failure } from '@rigshop/ui/failure';
import { Loading } from '@rigshop/ui/feedback';
import { SearchField, TextArea } from '@rigshop/ui/fields';
import { Hint } from '@rigshop/ui/layout';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { useSettled } from '../forms/use-settled';
import styles from './statements.module.css';

const FOUND_SHOWN = 6;
const PAGE = 200;
const MAX_PARCELS = 2000;

export interface Payable {
  orderId: string;
  name: string;
  outstanding: number;
}

interface PickerProps {
  has: (orderId: string) => boolean;
  onPick: (orders: Payable[]) => void;
}

function toPayable({ id, company, fullName, amountDue }: AdminOrder): Payable {
  return { orderId: id, name: company?.name ?? fullName, outstanding: amountDue };
}

function Choices({ orders, onPick }: { orders: AdminOrder[] } & Pick<PickerProps, 'onPick'>): ReactNode {
  const { t } = useTranslation('admin');
  if (orders.length === 0) return null;
  return (
    <ul className={styles.choices}>
      {orders.map((order) => (
        <li key={order.id}>
          <button type="button" onClick={() => onPick([toPayable(order)])}>
            <span>
              #{order.id} {order.fullName}{' '}
              <small>{[order.courier, order.trackingNumber].filter(Boolean).join(' ')}</small>
            </span>
            <small>{t('bank.owes', { amount: lei(order.amountDue) })}</small>
          </button>
        </li>
      ))}
    </ul>
  );
}

export function OrderFinder({ has, onPick }: PickerProps): ReactNode {
  const { t } = useTranslation('admin');
  const [typed, setTyped] = useState('');
  const search = useSettled(typed.trim());
  const { data, error } = useQuery({
    queryKey: ['payable', search],
    queryFn: () =>
      getPage<AdminOrder>(
        `/api/admin/orders?kind=any&limit=${FOUND_SHOWN}&search=${encodeURIComponent(search)}`,
      ),
    enabled: search !== '',
    placeholderData: keepPreviousData,
  });
  const found = typed.trim() && search ? data : undefined;
  return (
    <>
      <SearchField
        label={t('bank.findOrder')}
        autoComplete="off"
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
        onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
      />
      <Failure error={error} />
      {found?.total === 0 && <Hint>{t('orders.none')}</Hint>}
      <Choices
        orders={found?.rows.filter(({ id }) => !has(id)) ?? []}
        onPick={(orders) => {
          onPick(orders);
          setTyped('');
        }}
      />
      {found && found.total > FOUND_SHOWN && <Hint>{t('bank.moreFound')}</Hint>}
    </>
  );
}

async function readParcels(offset = 0): Promise<AdminOrder[]> {
  const page = await getJson<AdminOrder[]>(
    `/api/admin/orders?task=with_courier&limit=${PAGE}&offset=${offset}`,
  );
  const isLast = page.length < PAGE || offset + PAGE >= MAX_PARCELS;
  return isLast ? page : [...page, ...(await readParcels(offset + PAGE))];
}

/** The ramburs parcels that are still owed: picked one by one, or by pasting the courier's list. */
export function ParcelPicker({ has, onPick }: PickerProps): ReactNode {
  const { t } = useTranslation('admin');
  const [pasted, setPasted] = useState('');
  const { data, error, refetch } = useQuery({ queryKey: ['parcels'], queryFn: () => readParcels() });
  if (!data) return error ? <Failure error={error} onRetry={refetch} /> : <Loading />;
  if (data.length === 0) return <Hint>{t('bank.noParcels')}</Hint>;

  const left = data.filter(({ id }) => !has(id)).toReversed();
  const codes = new Set([...words(pasted), ...pasted.split(/[\s,;]+/).map((code) => words(code).join(''))]);
  codes.delete('');
  const listed = left.filter(
    ({ id, trackingNumber }) => codes.has(id) || codes.has(words(trackingNumber ?? '').join('')),
  );
  const offered = pasted.trim() ? listed : left;
  return (
    <>
      <TextArea
        label={t('bank.paste')}
        maxLength={100_000}
        value={pasted}
        onChange={({ target }) => setPasted(target.value)}
      />
      <Choices orders={offered} onPick={onPick} />
      {pasted.trim() && listed.length === 0 && <Hint>{t('bank.noneListed')}</Hint>}
      {offered.length > 0 && (
        <Button
          look="small"
          onClick={() => {
            onPick(offered.map(toPayable));
            setPasted('');
          }}
        >
          {t('bank.addParcels', { orders: offered.length })}
        </Button>
      )}
    </>
  );
}
