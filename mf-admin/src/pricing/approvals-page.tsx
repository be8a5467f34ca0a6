import type { DecisionOnAll, PriceProposal, WaitReason } from '@rigshop/contracts/catalog';
import { showToast, useSearchParams, useTranslation } from '@rigshop/shell-api';
import { api } from '@rigshop/shell-api/client';
import { Actions, Button, ButtonLink } from '@rigshop/ui/button';
import { DialogButton } from '@rigshop/ui/dialog';
import { Failure } from '@rigshop/ui/failure';
import { Empty } from '@rigshop/ui/feedback';
import { Prose } from '@rigshop/ui/layout';
import { useRead } from '@rigshop/ui/queries';
import { useChange } from '@rigshop/ui/use-change';
import { useState, type ReactNode } from 'react';
import { ChangeForm } from '../forms/change-form';
import { AddressFilter, ListPage } from '../lists/list-page';
import { PriceRow } from './price-row';
import { usePricingText } from './use-pricing-text';

const DECISIONS = ['approve', 'reject'] as const;

function DecideAll({ onDone, ...asked }: DecisionOnAll & { total: number; onDone: () => void }): ReactNode {
  const t = usePricingText();
  // What is proposed while the question is open is not part of it.
  const [{ total, ...body }] = useState(asked);
  const change = useChange(
    () => api('POST /admin/price-proposals/decisions', { body }),
    undefined,
    (counts) => {
      showToast(counts.outdated > 0 ? t('outdated', counts) : t('decided', counts));
      onDone();
    },
  );
  return (
    <ChangeForm change={change} submit={t(body.decision)}>
      <Prose>{t(`allText.${body.decision}`, { total })}</Prose>
    </ChangeForm>
  );
}

export default function ApprovalsPage(): ReactNode {
  const t = usePricingText();
  const { t: admin } = useTranslation('admin');
  const reason = (useSearchParams()[0].get('reason') || undefined) as WaitReason | undefined;
  const upToId = useRead(api('GET /admin/pricing'), { refetchInterval: 10_000 }).data?.newestId;
  // Above the rows, since a row that is refused may be gone by the time that the refusal shows.
  const decide = useChange(({ id, decision }: Pick<DecisionOnAll, 'decision'> & { id: number }) =>
    api('POST /admin/price-proposals/:id/decision', { params: { id }, body: { decision } }),
  );

  const buttonsFor = ({ id, name }: PriceProposal): ReactNode =>
    DECISIONS.map((decision) => (
      <Button
        key={decision}
        look="small"
        aria-label={`${t(decision)}: ${name}`}
        disabled={decide.isPending}
        // The second half of a double click would land on the row that has moved up.
        onClick={({ detail }) => detail < 2 && decide.mutate({ id, decision })}
      >
        {t(decision)}
      </Button>
    ));
  const forAll = ({ total }: { total: number }): ReactNode =>
    total > 0 &&
    upToId && (
      <Actions>
        {DECISIONS.map((decision) => (
          <DialogButton
            key={decision}
            look={decision === 'approve' ? 'primary' : 'secondary'}
            label={`${t(`all.${decision}`)} (${total})`}
          >
            {(close) => <DecideAll {...{ decision, upToId, reason, total }} onDone={close} />}
          </DialogButton>
        ))}
      </Actions>
    );

  return (
    <ListPage
      title={t('approvals')}
      toCall={(query) => api('GET /admin/price-proposals', { query })}
      filters={['reason']}
      intro={<Failure error={decide.error} />}
      controls={<AddressFilter name="reason" label={t('why')} any={t('anyReason')} options={t('reasons')} />}
      action={
        <ButtonLink look="secondary" to="/admin/price-rules">
          {t('rules')}
        </ButtonLink>
      }
      above={forAll}
      columns={[t('product'), t('margin'), t('why'), admin('actions'), t('price')]}
      row={(proposal) => <PriceRow key={proposal.id} move={proposal} decision={buttonsFor(proposal)} />}
      empty={<Empty icon="check" title={t('noneWaiting')} text={t('noneWaitingText')} />}
    />
  );
}
