import { useTranslation } from '@rigshop/shell-api';
import { Page, Panel } from '@rigshop/ui/layout';
import type { ReactNode } from 'react';
import { ReadState } from '../lists/read-state';
import { ConnectionCard } from './connection-card';
import styles from './connections.module.css';
import { useConnections } from './use-connections';

export function ConnectionsPage(): ReactNode {
  const { t } = useTranslation('admin');
  return (
    <Page title={t('connections.title')} lead={t('connections.lead')} size="dense">
      <div className={styles.cards}>
        {useConnections().map(({ service, query }) =>
          query.data && !query.error ? (
            query.data.map((connection) => <ConnectionCard key={connection.name} connection={connection} />)
          ) : (
            <Panel key={service} title={t(`connections.services.${service}`)}>
              <ReadState query={query} />
            </Panel>
          ),
        )}
      </div>
    </Page>
  );
}
