import type { AdminServiceOrder, JobAction, JobChange, QuoteView } from '@rigshop/contracts/orders';
import { lei } from '@rigshop/money';
import { useTranslation } from '@rigshop/shell-api';
import { api, type Call } from '@rigshop/shell-api/client';
import { Actions, Button } from '@rigshop/ui/button';
import { DialogButton } from '@rigshop/ui/dialog';
import { Failure } from '@rigshop/ui/failure';
import { TextArea } from '@rigshop/ui/fields';
import { Hint, Panel, Prose } from '@rigshop/ui/layout';
import { useChange } from '@rigshop/ui/use-change';
import type { ReactNode } from 'react';
import { ChangeForm } from '../forms/change-form';
import { useChangeForm } from '../forms/use-change-form';
import { AddressForm } from '../orders/address-form';
import type { OrderWork } from '../orders/order-work';
import { useMay } from '../session/use-session';
import { IntakeForm } from './intake-form';
import styles from '../forms/forms.module.css';
import { OutcomeForm } from './outcome-form';
import { QuoteForm } from './quote-form';

const ENDINGS: JobAction[] = ['no_show', 'cancelled'];

function stepCall(orderId: string, body: JobChange): Call {
  return api('POST /admin/service-orders/:orderId/steps', { params: { orderId }, body });
}

function EndJobForm({ jobId, state }: { jobId: string; state: JobChange['state'] }): ReactNode {
  const { t } = useTranslation('admin');
  const end = useChangeForm(
    { note: '' },
    ({ note }) => stepCall(jobId, { state, note }),
    t('job.done.steps'),
  );
  return (
    <ChangeForm change={end} submit={t(`job.step.${state}`)} look="danger">
      <Prose>{t('job.endText')}</Prose>
      <TextArea label={t('job.forCustomer')} maxLength={1000} {...end.field('note')} />
    </ChangeForm>
  );
}

function Answer({ job, quote }: { job: AdminServiceOrder; quote: QuoteView }): ReactNode {
  const { t } = useTranslation('admin');
  const answer = useChange(
    (verb: 'approve' | 'decline') =>
      api(`POST /service-orders/:orderId/${verb}`, {
        params: { orderId: job.id },
        body: { quoteNumber: quote.number },
      }),
    t('job.answered'),
  );
  return (
    <>
      <Prose>
        {t('job.answerText', {
          total: lei(quote.total),
          fee: lei(quote.amends ? job.total : quote.declineFee),
        })}
      </Prose>
      <Failure
        error={answer.error}
        meanings={{ out_of_stock: t('job.partGone'), not_on_sale: t('job.partGone') }}
      />
      <Actions>
        <Button disabled={answer.isPending} onClick={() => answer.mutate('approve')}>
          {t('job.approves')}
        </Button>
        <Button look="danger" disabled={answer.isPending} onClick={() => answer.mutate('decline')}>
          {t('job.declines')}
        </Button>
      </Actions>
    </>
  );
}

/** Offers what the server allows: the usual action large, and the others small below it. */
export function JobSteps({ job, work }: { job: AdminServiceOrder; work: OrderWork }): ReactNode {
  const { t } = useTranslation('admin');
  const take = useChange((step: JobChange) => stepCall(job.id, step), t('job.done.steps'));
  const { id, status, quote, claim, can, next } = job;
  const isAtDesk = useMay()('PATCH /admin/orders/:orderId');

  function control(action: JobAction): ReactNode {
    const look = action === next ? 'primary' : 'small';
    const dialog = (label: string, form: (close: () => void) => ReactNode): ReactNode => (
      <DialogButton look={look} label={label}>
        {form}
      </DialogButton>
    );
    if (action === 'payment') return null;
    if (action === 'intake')
      return dialog(t('job.takeIn'), (close) => <IntakeForm job={job} onDone={close} />);
    if (action === 'quote')
      return dialog(t(quote ? 'quote.change' : 'quote.write'), (close) => (
        <QuoteForm job={job} onDone={close} />
      ));
    if (action === 'answer')
      return dialog(t('job.answer'), () => quote && <Answer job={job} quote={quote} />);
    if (action === 'conclude')
      return dialog(
        t('outcome.open'),
        (close) => claim && <OutcomeForm jobId={id} claim={claim} onDone={close} />,
      );
    if (action === 'billing')
      return dialog(t('correction.addBilling'), (close) => (
        <AddressForm work={work} kind="billing" onDone={close} />
      ));
    if (ENDINGS.includes(action))
      return dialog(t(`job.step.${action}`), () => <EndJobForm jobId={id} state={action} />);
    return (
      <Button look={look} disabled={take.isPending} onClick={() => take.mutate({ state: action, note: '' })}>
        {t(`job.step.${action}`)}
      </Button>
    );
  }

  const forms: [JobAction, boolean][] = [
    ['intake', status === 'scheduled'],
    ['answer', status === 'awaiting_approval'],
    ['quote', can.quote],
    ['conclude', can.conclude],
  ];
  const offered = [...forms.flatMap(([action, isPossible]) => (isPossible ? [action] : [])), ...job.jobSteps];
  if (next === 'billing' && isAtDesk) offered.push(next);
  if (!next && offered.length === 0) return null;
  return (
    <Panel title={t('order.next')}>
      {(next === 'answer' || next === 'billing' || next === 'payment') && <Hint>{t(`job.why.${next}`)}</Hint>}
      {(next === 'billing' || next === 'payment') && !isAtDesk && <Hint>{t('job.forTheDesk')}</Hint>}
      <Failure error={take.error} meanings={{ order_not_paid: t('job.why.payment') }} />
      {/* One list, so a dialog that is being filled in stays open when the job's usual action changes. */}
      <Actions>
        {offered.map((action) => (
          <div key={action} className={action === next ? styles.usual : undefined}>
            {control(action)}
          </div>
        ))}
      </Actions>
    </Panel>
  );
}
