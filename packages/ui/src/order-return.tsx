import type { ReturnState, ReturnView } from '@rigshop/contracts/orders';
import { isOpenReturn } from '@rigshop/contracts/order-rules';
import { formatDate, formatDateTime } from '@rigshop/romania/dates';
import { formatIban, isRomanianIban } from '@rigshop/romania/identifiers';
import { useLanguage } from '@rigshop/shell-api';
import type { ReactNode } from 'react';
import { defineTexts } from './define-texts';
import { Badge, type Tone } from './feedback';
import { Facts } from './layout';

const en = {
  states: {
    requested: 'Requested',
    received: 'Goods received',
    refunded: 'Refunded',
    rejected: 'Rejected',
    closed: 'Closed',
  },
  state: 'Status',
  name: 'Declared by',
  requestedAt: 'Date and time',
  goods: 'Covers',
  reason: 'Reason',
  unconfirmed: 'not confirmed',
  refund: 'Refund',
  pending: 'On its way',
  failed: 'Did not go through, and is still owed',
  refundBy: 'Refund deadline',
  note: 'The shop’s note',
} as const;

const ro = {
  states: {
    requested: 'Solicitat',
    received: 'Produse primite',
    refunded: 'Rambursat',
    rejected: 'Respins',
    closed: 'Închis',
  },
  state: 'Stare',
  name: 'Declarat de',
  requestedAt: 'Data și ora',
  goods: 'Cuprinde',
  reason: 'Motiv',
  unconfirmed: 'neconfirmat',
  refund: 'Rambursare',
  pending: 'În curs',
  failed: 'Nu a reușit și este în continuare datorată',
  refundBy: 'Termen de rambursare',
  note: 'Nota magazinului',
} as const;

const useText = defineTexts({ en, ro });

const TONES: Record<ReturnState, Tone> = {
  requested: 'warning',
  received: 'info',
  refunded: 'success',
  rejected: 'danger',
  closed: 'neutral',
};

export function useReturnStates(): Record<ReturnState, string> {
  return useText()('states');
}

export function ReturnBadge({ state }: { state: ReturnState }): ReactNode {
  return <Badge tone={TONES[state]}>{useReturnStates()[state]}</Badge>;
}

export function returnedGoods({ lines }: ReturnView): string {
  return lines.map(({ name, quantity }) => `${quantity} × ${name}`).join(', ');
}

/** A withdrawal as it was declared, and how it stands. */
export function ReturnFacts({ view }: { view: ReturnView }): ReactNode {
  const language = useLanguage();
  const t = useText();
  const { refundState, ibanUnconfirmed } = view;
  const iban = view.iban && isRomanianIban(view.iban) ? formatIban(view.iban) : view.iban;
  return (
    <Facts
      rows={[
        [t('state'), <ReturnBadge key="state" state={view.state} />],
        [t('name'), view.fullName],
        [t('requestedAt'), formatDateTime(view.requestedAt, language)],
        [t('goods'), returnedGoods(view)],
        [t('reason'), view.reason],
        ['IBAN', iban && ibanUnconfirmed ? `${iban} (${t('unconfirmed')})` : iban],
        [t('refund'), refundState && refundState !== 'completed' && t(refundState)],
        [t('refundBy'), isOpenReturn(view) && formatDate(view.refundBy, language)],
        [t('note'), view.note],
      ]}
    />
  );
}
