import type { BankCredit, Proposal, Settlement } from '@rigshop/contracts/payments';
import {
  formatAmount,
  formatLei,
  least,
  lei,
  minus,
  most,
  parseLei,
  plus,
  sum,
  times,
  toBani,
  toRon,
  type Bani,
} from '@rigshop/money';
import { formatDate } from '@rigshop/romania/dates';
import { useLanguage, useTranslation } from '@rigshop/shell-api';
import { api } from '@rigshop/shell-api/client';
import { Failure, hasCode } from '@rigshop/ui/failure';
import { Notice } from '@rigshop/ui/feedback';
import { Checkbox, Select, TextField } from '@rigshop/ui/fields';
import { Facts, Hint } from '@rigshop/ui/layout';
import { useRead } from '@rigshop/ui/queries';
import { useChange } from '@rigshop/ui/use-change';
import type { UseMutationResult } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { ChangeForm } from '../forms/change-form';
import { IconButton } from '../forms/icon-button';
import forms from '../forms/forms.module.css';
import { OrderFinder, ParcelPicker, type Payable } from './order-pickers';
import { PayoutList } from './payout-list';
import styles from './statements.module.css';

const REFUSALS = ['credit_not_waiting', 'not_linkable', 'balance_changed', 'parts_do_not_add_up'] as const;

interface Part extends Payable {
  typed: string;
  paymentId: string | null;
}

/** These parts, less what is left of the credit. */
export function differenceOf(credit: BankCredit, parts: { amount: number }[]): Bani {
  return minus(sum(parts.map(({ amount }) => toBani(amount))), toBani(credit.unassigned));
}

export function useSettle(
  credit: BankCredit,
  onDone?: () => void,
): UseMutationResult<unknown, Error, Settlement> {
  const { t } = useTranslation('admin');
  return useChange(
    (body) => api('POST /admin/bank-credits/:creditId/settlement', { params: { creditId: credit.id }, body }),
    t('bank.settled'),
    onDone,
  );
}

export function SettlementFailure({ error }: { error: unknown }): ReactNode {
  const { t } = useTranslation('admin');
  const isStale = REFUSALS.some((code) => hasCode(error, code));
  return isStale ? <Notice tone="danger">{t('bank.changed')}</Notice> : <Failure error={error} />;
}

function amountOf({ typed }: Part): number {
  return toRon(parseLei(typed) ?? 0);
}

function PartFields({ part, onChange }: { part: Part; onChange: (part: Part | null) => void }): ReactNode {
  const { t } = useTranslation('admin');
  const language = useLanguage();
  const { orderId, name, outstanding, typed, paymentId } = part;
  const { data: receipts = [] } = useRead(
    api('GET /admin/payments/:orderId/unlinked-receipts', { params: { orderId } }),
  );
  function link(id: string): void {
    const receipt = receipts.find((each) => each.id === id);
    onChange({
      ...part,
      paymentId: receipt?.id ?? null,
      typed: receipt ? formatAmount(toBani(receipt.amount)) : typed,
    });
  }
  return (
    <li className={forms.line}>
      <div className={forms.subject}>
        #{orderId} {name}
        <Hint>
          <span className={!paymentId && amountOf(part) > outstanding ? styles.doubt : undefined}>
            {t('bank.owes', { amount: lei(outstanding) })}
          </span>
        </Hint>
      </div>
      <TextField
        label={t('bank.amount')}
        aria-label={`${t('bank.amount')} #${orderId}`}
        inputMode="decimal"
        maxLength={20}
        value={typed}
        disabled={paymentId !== null}
        error={amountOf(part) > 0 ? undefined : t('invalidAmount')}
        onChange={({ target }) => onChange({ ...part, typed: target.value })}
      />
      <IconButton does="remove" label={`${t('remove')}: #${orderId}`} onClick={() => onChange(null)} />
      {receipts.length > 0 && (
        <Select
          label={`${t('ledger.receipt')} #${orderId}`}
          value={paymentId ?? ''}
          onChange={({ target }) => link(target.value)}
        >
          <option value="">{t('bank.newReceipt')}</option>
          {receipts.map(({ id, amount, recordedAt }) => (
            <option key={id} value={id}>
              {t('bank.linkTo', { amount: lei(amount), date: formatDate(recordedAt, language) })}
            </option>
          ))}
        </Select>
      )}
    </li>
  );
}

interface AssignProps {
  credit: BankCredit;
  proposal?: Proposal;
  onDone: () => void;
}

/** Gives a credit to one order, splits it between several, or links it to their receipts. */
export function AssignForm({ credit, proposal, onDone }: AssignProps): ReactNode {
  const { t } = useTranslation('admin');
  const [parts, setParts] = useState<Part[]>(
    proposal?.parts.map((part) => ({ ...part, typed: formatAmount(toBani(part.amount)) })) ?? [],
  );
  const [isPayout, setPayout] = useState(proposal?.method === 'cash');
  const [accepted, accept] = useState(0);
  const settle = useSettle(credit, onDone);
  const difference = differenceOf(
    credit,
    parts.map((part) => ({ amount: amountOf(part) })),
  );
  const has = (id: string): boolean => parts.some(({ orderId }) => orderId === id);

  /** A courier owes each parcel whole. Anything else takes what it owes, as far as the credit goes. */
  function add(orders: Payable[]): void {
    const left = most(minus(0, difference), 0);
    const added = orders
      .filter(({ orderId }) => !has(orderId))
      .map((order) => {
        const owed = toBani(order.outstanding);
        const amount = isPayout ? owed : least(owed || left, left || owed);
        return { ...order, typed: formatAmount(amount), paymentId: null };
      });
    setParts([...parts, ...added]);
  }
  function submit(): void {
    settle.mutate({
      method: isPayout ? 'cash' : 'banktransfer',
      parts: parts.map((part) => ({
        orderId: part.orderId,
        ...(part.paymentId
          ? { paymentId: part.paymentId }
          : { amount: amountOf(part), outstanding: part.outstanding }),
      })),
      difference: toRon(difference),
    });
  }
  const isWhole = parts.length > 0 && parts.every((part) => amountOf(part) > 0);

  return (
    <ChangeForm
      change={{ mutate: submit, error: null, isPending: settle.isPending }}
      submit={t('record')}
      disabled={!isWhole || (difference !== 0 && difference !== accepted)}
    >
      <Hint>{[credit.payer, credit.details].filter(Boolean).join(' · ')}</Hint>
      {proposal?.payout && <PayoutList payout={proposal.payout} />}
      <Checkbox
        label={t('bank.isPayout')}
        checked={isPayout}
        onChange={({ target }) => setPayout(target.checked)}
      />
      {isPayout && <ParcelPicker has={has} onPick={add} />}
      <OrderFinder has={has} onPick={add} />
      <ul className={styles.parts}>
        {parts.map((part) => (
          <PartFields
            key={part.orderId}
            part={part}
            onChange={(changed) =>
              setParts(parts.flatMap((each) => (each === part ? (changed ?? []) : each)))
            }
          />
        ))}
      </ul>
      <Facts
        rows={[
          [t('bank.inStatement'), lei(credit.amount)],
          [t('bank.placed'), formatLei(plus(toBani(credit.amount), difference))],
        ]}
      />
      {isWhole && difference !== 0 && (
        <Checkbox
          label={t(difference > 0 ? 'bank.keptAsFee' : 'bank.forNoOrder', {
            amount: formatLei(times(difference, Math.sign(difference))),
          })}
          checked={accepted === difference}
          onChange={({ target }) => accept(target.checked ? difference : 0)}
        />
      )}
      <SettlementFailure error={settle.error} />
    </ChangeForm>
  );
}
