import type { AdminOrder } from '@rigshop/contracts/orders';
import { lei } from '@rigshop/money';
import { words } from '@rigshop/romania/text';
import { useTranslation } from '@rigshop/shell-api';
import { api, send } from '@rigshop/shell-api/client';
import { Button } from '@rigshop/ui/button';
import { TextArea } from '@rigshop/ui/fields';
import { Hint } from '@rigshop/ui/layout';
import { useRead } from '@rigshop/ui/queries';
import { useState, type ReactNode } from 'react';
import { Choices, Finder } from '../forms/finder';
import { ReadState } from '../lists/read-state';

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

function useDescribe(): (order: AdminOrder) => [string, string] {
  const { t } = useTranslation('admin');
  return ({ id, fullName, courier, trackingNumber, amountDue }) => [
    [`#${id}`, fullName, courier, trackingNumber].filter(Boolean).join(' '),
    t('bank.owes', { amount: lei(amountDue) }),
  ];
}

export function OrderFinder({ has, onPick }: PickerProps): ReactNode {
  const { t } = useTranslation('admin');
  return (
    <Finder
      label={t('bank.findOrder')}
      none={t('orders.none')}
      toCall={(query) => api('GET /admin/orders', { query: { ...query, kind: 'any' } })}
      isOffered={({ id }) => !has(id)}
      describe={useDescribe()}
      onChoose={(order) => onPick([toPayable(order)])}
    />
  );
}

async function readParcels(offset = 0): Promise<AdminOrder[]> {
  const page = await send(api('GET /admin/orders', { query: { task: 'with_courier', limit: PAGE, offset } }));
  const isLast = page.length < PAGE || offset + PAGE >= MAX_PARCELS;
  return isLast ? page : [...page, ...(await readParcels(offset + PAGE))];
}

/** The ramburs parcels that are still owed: picked one by one, or by pasting the courier's list. */
export function ParcelPicker({ has, onPick }: PickerProps): ReactNode {
  const { t } = useTranslation('admin');
  const [pasted, setPasted] = useState('');
  const describe = useDescribe();
  const query = useRead(api('GET /admin/orders', { query: { task: 'with_courier' } }), {
    queryFn: () => readParcels(),
  });
  const { data } = query;
  if (!data) return <ReadState query={query} />;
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
      <Choices rows={offered} describe={describe} onChoose={(order) => onPick([toPayable(order)])} />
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
