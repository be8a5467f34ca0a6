import type { SupplierClaim } from '@rigshop/contracts/catalog';
import { lei } from '@rigshop/money';
import { formatDate } from '@rigshop/romania/dates';
import { Link, useLanguage, useParams } from '@rigshop/shell-api';
import { api } from '@rigshop/shell-api/client';
import { Actions, Button, ButtonLink } from '@rigshop/ui/button';
import { DialogButton } from '@rigshop/ui/dialog';
import { downloadOf, useDocumentActions } from '@rigshop/ui/document-action';
import { Notice } from '@rigshop/ui/feedback';
import { Columns, Facts, Page, Panel, Prose } from '@rigshop/ui/layout';
import { useRead } from '@rigshop/ui/queries';
import type { ReactNode } from 'react';
import { ReadState } from '../lists/read-state';
import { SerialLink } from '../serials/serial-link';
import { IfMay } from '../session/if-may';
import { ClaimBadge } from './claim-badge';
import { CreditForm, DetailsForm, EndForm } from './claim-forms';
import { useText } from './texts';

interface ClaimProps {
  claim: SupplierClaim;
}

function NextStep({ claim }: ClaimProps): ReactNode {
  const t = useText();
  const { id, steps, isBuyers } = claim;
  const { button, failure } = useDocumentActions();
  const note = downloadOf(
    api('GET /admin/documents/supplier-claims/:id', { params: { id } }),
    t('downloadFailed'),
  );
  return (
    <Panel title={t('next')}>
      {isBuyers && <Notice tone="info">{t('buyers')}</Notice>}
      <Actions>
        <IfMay call="POST /admin/supplier-claims/:id/steps">
          {steps.map((state) => (
            <DialogButton
              key={state}
              look={state === 'sent' ? 'primary' : state === 'cancelled' ? 'quiet' : 'secondary'}
              label={t(`step.${state}`)}
            >
              {(close) =>
                state === 'sent' ? (
                  <DetailsForm sends claim={claim} onDone={close} />
                ) : (
                  <EndForm claim={claim} state={state} onDone={close} />
                )
              }
            </DialogButton>
          ))}
        </IfMay>
      </Actions>
      <Actions>
        <Button look="small" icon="download" {...button(note)}>
          {t('download')}
        </Button>
      </Actions>
      {failure}
    </Panel>
  );
}

function Credit({ claim }: ClaimProps): ReactNode {
  const t = useText();
  const query = useRead(api('GET /admin/supplier-claims/:id/credit', { params: { id: claim.id } }));
  const amount = query.data?.amount;
  return (
    <Panel title={t('credit')}>
      <ReadState query={query} />
      {amount !== undefined && <Prose>{amount === null ? t('creditUnknown') : lei(amount)}</Prose>}
      <Actions>
        <DialogButton
          look="small"
          label={t('edit')}
          name={`${t('edit')}: ${t('credit')}`}
          title={t('credit')}
        >
          {(close) => <CreditForm claim={claim} onDone={close} />}
        </DialogButton>
      </Actions>
    </Panel>
  );
}

function Details({ claim }: ClaimProps): ReactNode {
  const [t, language] = [useText(), useLanguage()];
  const { supplier, sentOn, dueOn, closedOn, daysAway } = claim;
  const written = (day: string | null): string | null => day && formatDate(day, language);
  return (
    <Panel title={t('details')}>
      <Facts
        rows={[
          [t('supplier'), supplier?.name ?? t('noSupplier')],
          [t('invoice'), claim.invoiceNumber],
          [t('rma'), claim.rmaNumber],
          ['AWB', claim.awb],
          [t('sentOn'), written(sentOn)],
          [t('dueOn'), written(closedOn ? null : dueOn)],
          [t('closedOn'), written(closedOn)],
          [t('away'), daysAway !== null && t('days', { count: daysAway })],
          [t('note'), claim.note],
        ]}
      />
      <IfMay call="PATCH /admin/supplier-claims/:id">
        <Actions>
          <DialogButton look="small" label={t('edit')} title={t('details')}>
            {(close) => <DetailsForm claim={claim} onDone={close} />}
          </DialogButton>
        </Actions>
      </IfMay>
    </Panel>
  );
}

function FaultyUnit({
  claim: { name, serial, newSerial, source, orderId, jobId, fault },
}: ClaimProps): ReactNode {
  const t = useText();
  const number = jobId ?? orderId;
  const origin = (
    <>
      {t(`source.${source}`)} {number && <Link to={`/admin/orders/${number}`}>#{number}</Link>}
    </>
  );
  return (
    <Panel title={name}>
      <Facts
        rows={[
          [t('serial'), serial && <SerialLink serial={serial} />],
          [t('newSerial'), newSerial && <SerialLink serial={newSerial} />],
          [t('from'), origin],
        ]}
      />
      <h3>{t('fault')}</h3>
      <Prose>{fault}</Prose>
    </Panel>
  );
}

export default function SupplierClaimPage(): ReactNode {
  const t = useText();
  const { id = '' } = useParams();
  const query = useRead(api('GET /admin/supplier-claims/:id', { params: { id } }), {
    refetchInterval: 10_000,
  });
  const claim = query.data;
  return (
    <Page
      title={`${t('claim')} ${claim?.number ?? ''}`}
      lead={claim && <ClaimBadge claim={claim} />}
      size="dense"
    >
      <ReadState query={query} />
      {claim && (
        <Columns aside={<Details claim={claim} />}>
          {claim.steps.length > 0 && <NextStep claim={claim} />}
          {claim.closedOn && claim.isBuyers && (
            <Actions>
              <ButtonLink to={`/admin/orders/${claim.jobId}`}>{t('openJob')}</ButtonLink>
            </Actions>
          )}
          {claim.state === 'credited' && (
            <IfMay call="GET /admin/supplier-claims/:id/credit">
              <Credit claim={claim} />
            </IfMay>
          )}
          <FaultyUnit claim={claim} />
        </Columns>
      )}
    </Page>
  );
}
