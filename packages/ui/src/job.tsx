import { nameWithSerials } from '@rigshop/contracts/names';
import type { JobState, QuotedWork, QuoteView, ServiceOrder } from '@rigshop/contracts/orders';
import { isVoid } from '@rigshop/contracts/order-rules';
import { lei } from '@rigshop/money';
import { formatDate, formatDateTime } from '@rigshop/romania/dates';
import { useLanguage } from '@rigshop/shell-api';
import type { ReactNode } from 'react';
import { Badge, type Tone } from './feedback';
import { useJobText } from './job-texts';
import styles from './job.module.css';
import { Facts, Panel, Prose } from './layout';
import { PaymentBadge } from './order';
import orderStyles from './order.module.css';

const TONES: Record<JobState, Tone> = {
  scheduled: 'neutral',
  received: 'info',
  diagnosed: 'info',
  awaiting_approval: 'warning',
  awaiting_parts: 'warning',
  in_repair: 'info',
  quality_check: 'info',
  ready: 'success',
  collected: 'success',
  declined: 'warning',
  cancelled: 'danger',
  no_show: 'danger',
};

/** The work is over, so the price is final and the device waits for its owner. */
export function awaitsCollection({ status }: Pick<ServiceOrder, 'status'>): boolean {
  return status === 'ready' || status === 'declined';
}

export function JobBadge({ state }: { state: JobState }): ReactNode {
  return <Badge tone={TONES[state]}>{useJobText()(`state.${state}`)}</Badge>;
}

/** A job is not called unpaid before its work is over, nor paid when it is free. */
export function JobStates({ job, children }: { job: ServiceOrder; children?: ReactNode }): ReactNode {
  const t = useJobText();
  const isFree = job.total === 0 && !isVoid(job) && job.status !== 'awaiting_approval';
  return (
    <span className={orderStyles.states}>
      <JobBadge state={job.status} />
      {(job.claim ?? isFree) && <Badge tone="neutral">{job.claim ? t('claim.title') : t('free')}</Badge>}
      {(job.amountPaid > 0 || (job.total > 0 && awaitsCollection(job))) && (
        <PaymentBadge state={job.paymentState} />
      )}
      {children}
    </span>
  );
}

/** Newest first. */
export function Timeline({ entries }: { entries: ServiceOrder['timeline'] }): ReactNode {
  const t = useJobText();
  const language = useLanguage();
  const steps = entries.map(({ at, state, note }, position) => (
    <li key={position}>
      <strong>{state ? t(`state.${state}`) : t('note')}</strong>
      <time dateTime={at}>{formatDateTime(at, language)}</time>
      {note && <p>{note}</p>}
    </li>
  ));
  return (
    <Panel title={t('timeline')}>
      <ol className={styles.timeline}>{steps.toReversed()}</ol>
    </Panel>
  );
}

export function IntakeFacts({ intake }: { intake: NonNullable<ServiceOrder['intake']> }): ReactNode {
  const t = useJobText();
  return (
    <Facts
      rows={[
        [t('intake.device'), intake.device],
        [t('intake.serial'), intake.serial],
        [t('intake.condition'), intake.condition],
        [t('intake.accessories'), intake.accessories],
        [t('intake.receivedAt'), formatDateTime(intake.receivedAt, useLanguage())],
      ]}
    />
  );
}

function WorkLines({ work }: { work: QuotedWork }): ReactNode {
  const t = useJobText();
  return (
    <>
      <ul className={styles.lines}>
        {work.lines.map(({ name, quantity, price, total }, position) => (
          <li key={position}>
            <span>
              {name}
              {quantity > 1 && <small>{`${quantity} × ${lei(price)}`}</small>}
            </span>
            <span>{lei(total)}</span>
          </li>
        ))}
      </ul>
      <Facts rows={[]} total={[t('quote.total'), lei(work.total)]} />
    </>
  );
}

/** What stands while a change to it is unanswered or declined. */
export function ApprovedWorkPanel({ work }: { work: QuotedWork }): ReactNode {
  const t = useJobText();
  return (
    <Panel title={t('quote.earlierQuote')}>
      <div>
        <Badge tone="success">{t('quote.stands')}</Badge>
      </div>
      <WorkLines work={work} />
    </Panel>
  );
}

export function QuotePanel({ quote, children }: { quote: QuoteView; children?: ReactNode }): ReactNode {
  const t = useJobText();
  const tone = ({ sent: 'warning', approved: 'success', declined: 'danger' } as const)[quote.state];
  const fee = quote.declineFee > 0 ? lei(quote.declineFee) : t('quote.nothing');
  return (
    <Panel title={t('quote.title', { number: quote.number })}>
      <div>
        <Badge tone={tone}>{t(`quote.state.${quote.state}`)}</Badge>
      </div>
      {quote.note && <Prose>{quote.note}</Prose>}
      <WorkLines work={quote} />
      {(quote.state === 'sent' || (quote.state === 'declined' && !quote.amends)) && (
        <Facts rows={[[t('quote.declineFee'), quote.amends ? t('quote.earlierQuote') : fee]]} />
      )}
      {children}
    </Panel>
  );
}

interface ClaimProps {
  claim: NonNullable<ServiceOrder['claim']>;
  /** The order that sold the item, as a link or as text. */
  sale: ReactNode;
}

function withSerials({ quantity, name, serials }: ClaimProps['claim']['parts'][number]): string {
  return `${quantity} × ${nameWithSerials(name, serials)}`;
}

export function ClaimPanel({ claim, sale }: ClaimProps): ReactNode {
  const t = useJobText();
  const language = useLanguage();
  return (
    <Panel title={t('claim.title')}>
      <Facts
        rows={[
          [t('claim.item'), claim.itemName],
          [t('intake.serial'), claim.serial],
          [t('claim.order'), sale],
          [t('claim.dueBy'), formatDate(claim.dueBy, language)],
          [t('claim.outcome'), claim.outcome && <strong>{t(`claim.outcomes.${claim.outcome}`)}</strong>],
          [
            t(claim.outcome === 'replacement' ? 'claim.replacedBy' : 'claim.parts'),
            claim.parts.map(withSerials).join('; '),
          ],
          [t('claim.newSerial'), claim.replacementSerial],
        ]}
      />
      {claim.reason && <Prose>{claim.reason}</Prose>}
    </Panel>
  );
}
