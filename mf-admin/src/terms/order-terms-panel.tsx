import type { AdminOrder, CompanyTerms, TermsOffer } from '@rigshop/contracts/orders';
import { lei } from '@rigshop/money';
import { formatDate } from '@rigshop/romania/dates';
import { useLanguage } from '@rigshop/shell-api';
import { api } from '@rigshop/shell-api/client';
import { Actions } from '@rigshop/ui/button';
import { Failure } from '@rigshop/ui/failure';
import { Notice } from '@rigshop/ui/feedback';
import { Facts, Hint, Panel, Prose } from '@rigshop/ui/layout';
import { useRead } from '@rigshop/ui/queries';
import type { ReactNode } from 'react';
import { ChangeButton } from '../forms/change-button';
import { ConfirmButton } from '../forms/confirm-button';
import { useMay } from '../session/use-session';
import { useText } from './texts';

function Offer({
  order,
  offer,
  terms,
}: {
  order: AdminOrder;
  offer: TermsOffer;
  terms: CompanyTerms;
}): ReactNode {
  const t = useText();
  const [amount, days] = [lei(order.amountDue), t('daysCount', { count: terms.days })];
  return (
    <>
      <Facts
        rows={[
          [t('days'), terms.days],
          [t('available'), lei(offer.available)],
        ]}
      />
      {offer.overdue > 0 && <Notice tone="warning">{t('late', { amount: lei(offer.overdue) })}</Notice>}
      {order.amountDue > offer.available ? (
        <Hint>{t('aboveLimit', { amount })}</Hint>
      ) : (
        <Actions>
          <ConfirmButton
            look="secondary"
            label={t('grant')}
            submit={t('grant')}
            call={api('PUT /admin/orders/:orderId/terms', { params: { orderId: order.id } })}
            done={t('granted')}
          >
            {t('grantText', { amount, days, company: order.company?.name ?? '' })}
          </ConfirmButton>
        </Actions>
      )}
    </>
  );
}

/** Nothing, unless the order is on terms or its company has some to offer it. */
export function OrderTermsPanel({ order }: { order: AdminOrder }): ReactNode {
  const [t, language] = [useText(), useLanguage()];
  const { id: orderId, company, paymentTerms: granted, amountDue } = order;
  const enabled = useMay()('GET /admin/orders/:orderId/terms') && company !== null && amountDue > 0;
  const call = api('GET /admin/orders/:orderId/terms', { params: { orderId } });
  const { data: offer, error, refetch } = useRead(call, { enabled, refetchInterval: 10_000 });
  const terms = offer?.mayGrant ? offer.terms : null;
  if (amountDue === 0 || !(granted ?? terms ?? error)) return null;
  return (
    <Panel title={t('title')}>
      <Failure error={error} onRetry={refetch} />
      {!granted && offer && terms && <Offer order={order} offer={offer} terms={terms} />}
      {granted && (
        <Prose>
          {granted.dueOn
            ? t('dueOn', { day: formatDate(granted.dueOn, language) })
            : t(offer?.terms === null ? 'termsEnded' : 'waits', {
                days: t('daysCount', { count: granted.days }),
              })}
        </Prose>
      )}
      {offer?.mayRevoke && (
        <Actions>
          <ChangeButton
            call={api('DELETE /admin/orders/:orderId/terms', { params: { orderId } })}
            done={t('revoked')}
          >
            {t('revoke')}
          </ChangeButton>
        </Actions>
      )}
    </Panel>
  );
}
