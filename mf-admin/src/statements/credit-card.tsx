import type { BankCredit, Proposal, Settlement } from '@rigshop/contracts/payments';
import { lei } from '@rigshop/money';
import { formatDate } from '@rigshop/romania/dates';
import { Link, useLanguage, useTranslation } from '@rigshop/shell-api';
import { api, type Call } from '@rigshop/shell-api/client';
import { Actions, Button } from '@rigshop/ui/button';
import { DialogButton } from '@rigshop/ui/dialog';
import { Badge, Notice } from '@rigshop/ui/feedback';
import { Hint } from '@rigshop/ui/layout';
import type { ReactNode } from 'react';
import { ChangeButton } from '../forms/change-button';
import { ConfirmButton } from '../forms/confirm-button';
import shared from '../lists/rows.module.css';
import { AssignForm, differenceOf, SettlementFailure, useSettle } from './assign-form';
import { PayoutList } from './payout-list';
import styles from './statements.module.css';

const SHOWN_PARTS = 4;

export function ignoreCall(credits: BankCredit[]): Call {
  return api('POST /admin/bank-credits/ignored', { body: { ids: credits.map(({ id }) => id) } });
}

function toSettlement({ method, parts }: Proposal): Settlement {
  return {
    method,
    parts: parts.map(({ orderId, amount, outstanding, paymentId }) =>
      paymentId ? { orderId, paymentId } : { orderId, amount, outstanding },
    ),
    difference: 0,
  };
}

function ProposalRow({ credit, proposal }: { credit: BankCredit; proposal: Proposal }): ReactNode {
  const { t } = useTranslation('admin');
  const settle = useSettle(credit);
  const { parts, reasons, doubt, payout } = proposal;
  const isLink = parts.length > 0 && parts.every(({ paymentId }) => paymentId);
  const addsUp = differenceOf(credit, parts) === 0;
  return (
    <li className={shared.spread}>
      <div>
        {payout && <PayoutList payout={payout} />}
        {parts.slice(0, SHOWN_PARTS).map(({ orderId, name, outstanding }) => (
          <p key={orderId}>
            <Link to={`/admin/orders/${orderId}`}>#{orderId}</Link> {name}
            {!isLink && (
              <span className={styles.quiet}> · {t('bank.owes', { amount: lei(outstanding) })}</span>
            )}
          </p>
        ))}
        {parts.length > SHOWN_PARTS && <p>{t('bank.moreParts', { orders: parts.length - SHOWN_PARTS })}</p>}
        <Hint>
          {doubt === null && <Badge tone="success">{t('bank.isCertain')}</Badge>}{' '}
          {t('bank.matches', { reasons: reasons.map((reason) => t(`bank.reason.${reason}`)).join(', ') })}{' '}
          {doubt && <span className={styles.doubt}>{t(`bank.doubt.${doubt}`)}</span>}
        </Hint>
        <SettlementFailure error={settle.error} />
      </div>
      {addsUp && parts.length <= SHOWN_PARTS ? (
        <Button
          look="small"
          disabled={settle.isPending}
          onClick={() => settle.mutate(toSettlement(proposal))}
        >
          {t(isLink ? 'bank.link' : 'record')}
        </Button>
      ) : (
        parts.length > 0 && (
          <DialogButton look="small" label={t('bank.review')}>
            {(close) => <AssignForm credit={credit} proposal={proposal} onDone={close} />}
          </DialogButton>
        )
      )}
    </li>
  );
}

function Waiting({ credit }: { credit: BankCredit }): ReactNode {
  const { t } = useTranslation('admin');

  const { proposals, caution } = credit;
  const isSaid = proposals?.some(({ doubt }) => doubt === caution);
  return (
    <>
      {caution && !isSaid && <Notice tone="warning">{t(`bank.doubt.${caution}`)}</Notice>}
      {!proposals && <Hint>{`${t('down.orders')} ${t('bank.noProposals')}`}</Hint>}
      {proposals?.length === 0 && <Hint>{t('bank.noOrder')}</Hint>}
      {!!proposals?.length && (
        <ul className={styles.proposals}>
          {proposals.map((proposal) => (
            <ProposalRow key={JSON.stringify(proposal.parts)} credit={credit} proposal={proposal} />
          ))}
        </ul>
      )}

      <Actions>
        <DialogButton look="small" label={t('bank.assign')}>
          {(close) => <AssignForm credit={credit} onDone={close} />}
        </DialogButton>
        <ChangeButton call={ignoreCall([credit])} done={t('bank.ignored')}>
          {t('bank.ignore')}
        </ChangeButton>
      </Actions>
    </>
  );
}

function Decided({ credit: { id, state, parts, decidedBy } }: { credit: BankCredit }): ReactNode {
  const { t } = useTranslation('admin');

  const reverses = parts.some(({ linked }) => !linked);
  return (
    <Actions>
      <Badge tone={state === 'settled' ? 'success' : 'neutral'}>
        {t(state === 'settled' ? 'bank.isSettled' : 'bank.isIgnored')}
      </Badge>
      <Hint>{decidedBy}</Hint>
      <ConfirmButton
        isDangerous={reverses}
        label={t('bank.reopen')}
        call={api('POST /admin/bank-credits/:creditId/reopen', { params: { creditId: id } })}
        done={t('bank.reopened')}
        submit={t('bank.reopen')}
      >
        {t(reverses ? 'bank.reopenReverses' : 'bank.reopenText')}
      </ConfirmButton>
    </Actions>
  );
}

export function CreditCard({ credit }: { credit: BankCredit }): ReactNode {
  const { t } = useTranslation('admin');
  const { day, amount, payer, details, parts, state, warning } = credit;
  const isSaid = credit.proposals?.some(({ doubt }) => doubt === warning);
  const date = formatDate(day, useLanguage());
  return (
    <article className={styles.credit} aria-label={`${lei(amount)}, ${date}`}>
      <div>
        <p className={styles.amount}>
          {lei(amount)} <small>{date}</small>
        </p>
        <p>{payer}</p>
        <Hint>{details}</Hint>
      </div>
      <div className={styles.decision}>
        {warning && !isSaid && state !== 'ignored' && (
          <Notice tone="warning">{t(`bank.doubt.${warning}`)}</Notice>
        )}
        {parts.length > 0 && (
          <ul>
            {parts.map((part) => (
              <li key={part.paymentId}>
                <Link to={`/admin/orders/${part.orderId}`}>#{part.orderId}</Link> {lei(part.amount)}
                {part.linked && <span className={styles.quiet}> · {t('bank.wasLinked')}</span>}
              </li>
            ))}
          </ul>
        )}
        {state === 'waiting' ? <Waiting credit={credit} /> : <Decided credit={credit} />}
      </div>
    </article>
  );
}
