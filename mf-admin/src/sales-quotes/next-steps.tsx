import type { AdminSalesQuote } from '@rigshop/contracts/orders';
import { formatDate } from '@rigshop/romania/dates';
import { useLanguage, useTranslation } from '@rigshop/shell-api';
import { api, type Call } from '@rigshop/shell-api/client';
import { Actions, ButtonLink } from '@rigshop/ui/button';
import { DialogButton } from '@rigshop/ui/dialog';
import { Panel, Prose } from '@rigshop/ui/layout';
import type { ReactNode } from 'react';
import { ConfirmButton } from '../forms/confirm-button';
import { AcceptForm } from './accept-form';
import { useText } from './texts';

function SendButtons({ id, state, version, mailings, email }: AdminSalesQuote): ReactNode {
  const [t, { t: admin }] = [useText(), useTranslation('admin')];
  const sending = (byMail: boolean): Call =>
    api('POST /admin/sales-quotes/:id/send', { params: { id }, body: { version, mailings, byMail } });
  return (
    <>
      {email && (
        <ConfirmButton
          look={state === 'draft' ? 'primary' : 'small'}
          label={mailings > 0 ? admin('mails.resend') : t('send')}
          submit={t('send')}
          call={sending(true)}
          done={admin('mails.queued')}
        >
          {t('sendText', { email })}
        </ConfirmButton>
      )}
      {state === 'draft' && (
        <ConfirmButton
          label={t('handOver')}
          submit={t('handOver')}
          call={sending(false)}
          done={t('handedOver')}
        >
          {t('handOverText')}
        </ConfirmButton>
      )}
    </>
  );
}

/** Where the quote stands, and what can be done with it. */
export function NextSteps({ quote }: { quote: AdminSalesQuote }): ReactNode {
  const [t, language] = [useText(), useLanguage()];
  const { id, state, orderId, validUntil, company } = quote;
  const isOpen = state !== 'accepted' && state !== 'withdrawn';
  const isRequest = state === 'requested';
  const ending = isRequest ? 'decline' : 'withdraw';
  return (
    <Panel>
      <Prose>{t(`next.${state}`, { day: formatDate(validUntil, language) })}</Prose>
      <Actions>
        {orderId && <ButtonLink to={`/admin/orders/${orderId}`}>{t('order', { orderId })}</ButtonLink>}
        {state === 'sent' && (
          <DialogButton look="primary" label={t('accept')}>
            {() => <AcceptForm quote={quote} />}
          </DialogButton>
        )}
        {(state === 'draft' || state === 'sent') && <SendButtons {...quote} />}
        {isOpen && (
          <ButtonLink
            look={isRequest || state === 'expired' ? 'primary' : 'small'}
            to={`/admin/sales-quotes/${id}/revise`}
          >
            {t(isRequest ? 'price' : 'revise')}
          </ButtonLink>
        )}
        {company && !isRequest && (
          <ButtonLink look="small" to={`/admin/sales-quotes/new?copy=${id}`}>
            {t('copy')}
          </ButtonLink>
        )}
        {isOpen && (
          <ConfirmButton
            isDangerous
            label={t(ending)}
            submit={t(ending)}
            call={api('POST /admin/sales-quotes/:id/withdraw', { params: { id } })}
            done={t('withdrawn')}
          >
            {t(`${ending}Text`)}
          </ConfirmButton>
        )}
      </Actions>
    </Panel>
  );
}
