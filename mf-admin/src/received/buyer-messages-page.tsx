import type { BuyerMessage } from '@rigshop/contracts/documents';
import { formatDateTime } from '@rigshop/romania/dates';
import { useLanguage, useTranslation } from '@rigshop/shell-api';
import { api } from '@rigshop/shell-api/client';
import { ButtonLink } from '@rigshop/ui/button';
import { AddressSearch } from '@rigshop/ui/fields';
import { Hint, Panel } from '@rigshop/ui/layout';
import type { ReactNode } from 'react';
import { ListPage } from '../lists/list-page';
import styles from '../lists/rows.module.css';
import { IfMay } from '../session/if-may';
import { Badges, Downloads, FILTERS, ListHead, NothingReceived, NotRead, ShowFilter } from './received-parts';

function MessageCard({ message }: { message: BuyerMessage }): ReactNode {
  const { t } = useTranslation('admin');
  const { text, sale, purchase, aboutIndex, receivedAt } = message;
  const title =
    (sale && t('received.messages.sale', sale)) ??
    (purchase && t('received.messages.purchase', purchase)) ??
    (aboutIndex ? t('received.messages.unknown', { index: aboutIndex }) : t('received.messages.untitled'));
  return (
    <Panel title={title}>
      <Hint>
        {formatDateTime(receivedAt, useLanguage())} <Badges of={message} />
      </Hint>
      <NotRead of={message} />
      {text && <p className={styles.typed}>{text}</p>}
      {aboutIndex && !sale && !purchase && <Hint>{t('received.messages.unknownText')}</Hint>}
      <Downloads of={message}>
        {sale && (
          <IfMay call="GET /admin/orders/:orderId">
            <ButtonLink look="small" to={`/admin/orders/${sale.orderId}`}>
              {t('received.messages.order', { id: sale.orderId })}
            </ButtonLink>
          </IfMay>
        )}
        {purchase && (
          <ButtonLink look="small" to={`/admin/received/${purchase.id}`}>
            {t('received.messages.invoice')}
          </ButtonLink>
        )}
      </Downloads>
    </Panel>
  );
}

export function BuyerMessagesPage(): ReactNode {
  const { t } = useTranslation('admin');
  return (
    <ListPage
      title={t('received.messages.title')}
      toCall={(query) => api('GET /admin/received/messages', { query })}
      filters={FILTERS}
      intro={
        <ListHead kind="message">
          <ButtonLink look="small" icon="back" to="/admin/received">
            {t('received.title')}
          </ButtonLink>
        </ListHead>
      }
      controls={
        <>
          <AddressSearch label={t('received.messages.search')} />
          <ShowFilter />
        </>
      }
      row={(message) => <MessageCard key={message.id} message={message} />}
      empty={<NothingReceived title={t('received.messages.none')} text={t('received.messages.noneText')} />}
    />
  );
}
