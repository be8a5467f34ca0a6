import { CONNECTIONS } from '@rigshop/contracts/connection-table';
import type { Connection } from '@rigshop/contracts/connections';
import { formatDateTime } from '@rigshop/romania/dates';
import { useLanguage, useTranslation } from '@rigshop/shell-api';
import { api } from '@rigshop/shell-api/client';
import { Actions, Button } from '@rigshop/ui/button';
import { DialogButton } from '@rigshop/ui/dialog';
import { Failure, useFailureText } from '@rigshop/ui/failure';
import { Badge, Notice, type Tone } from '@rigshop/ui/feedback';
import { Facts, Hint, Panel } from '@rigshop/ui/layout';
import { useChange } from '@rigshop/ui/use-change';
import type { ReactNode } from 'react';
import { ConfirmButton } from '../forms/confirm-button';
import { AnafGrant } from './anaf-grant';
import styles from './connections.module.css';
import { KeysForm } from './keys-form';

const TONES: Record<Connection['source'], Tone> = {
  none: 'neutral',
  stand_in: 'warning',
  page: 'info',
  server: 'info',
  unreadable: 'danger',
};

function LastCall({ connection: { checkedAt, fault } }: { connection: Connection }): ReactNode {
  const { t } = useTranslation('admin');
  const [explain, language] = [useFailureText(), useLanguage()];
  if (!checkedAt) return null;
  const at = formatDateTime(checkedAt, language);
  if (!fault) return <Hint>{t('connections.workedAt', { at })}</Hint>;
  return (
    <Notice tone="danger">
      {explain(fault.code)}
      {fault.detail && <Hint>{t('connections.answered', { detail: fault.detail })}</Hint>}
      <Hint>{t('connections.failedAt', { at })}</Hint>
    </Notice>
  );
}

export function ConnectionCard({ connection }: { connection: Connection }): ReactNode {
  const { t } = useTranslation('admin');
  const [explain, language] = [useFailureText(), useLanguage()];
  const { name, source, canSave, values, setOnServer, checkedAt, fault } = connection;
  const { service, fields, title: titles } = CONNECTIONS[name];
  const [title, params] = [titles[language], { service, name }];
  const test = useChange(() => api('POST /admin/connections/:service/:name/tests', { params }));
  const [isSaved, isOnServer] = [source === 'page' || source === 'unreadable', source === 'server'];
  const edit = t(source === 'page' ? 'connections.change' : 'connections.connect');

  return (
    <Panel title={title}>
      <div className={styles.badges}>
        <Badge tone={TONES[source]}>{t(`connections.sources.${source}`)}</Badge>
        {checkedAt && (
          <Badge tone={fault ? 'danger' : 'success'}>
            {t(fault ? 'connections.failing' : 'connections.working')}
          </Badge>
        )}
      </div>
      <p>{t(`connections.uses.${name}`)}</p>
      {source === 'page' && (
        <Facts
          rows={Object.entries(fields).map(([field, { label, choices }]) => [
            label[language],
            choices?.[values[field] ?? '']?.[language] ?? values[field],
          ])}
        />
      )}
      {source === 'unreadable' && <Notice tone="danger">{t('connections.enterAgain')}</Notice>}
      {setOnServer.length > 0 && (
        <Hint>{t('connections.setOnServer', { variables: setOnServer.join(', ') })}</Hint>
      )}
      {!canSave && !isOnServer && <Notice tone="warning">{explain('connection_cannot_save')}</Notice>}
      <output className={styles.outcome}>
        {test.isPending ? <Hint>{t('connections.testing')}</Hint> : <LastCall connection={connection} />}
      </output>
      {name === 'anaf' && <AnafGrant />}
      <Failure error={test.error} />
      <Actions>
        {canSave && !isOnServer && (
          <DialogButton look="small" label={edit} name={`${edit}: ${title}`} title={title}>
            {(close) => <KeysForm connection={connection} onDone={close} />}
          </DialogButton>
        )}
        {source !== 'none' && source !== 'unreadable' && (
          <Button
            look="small"
            aria-label={`${t('connections.test')}: ${title}`}
            disabled={test.isPending}
            onClick={() => test.mutate()}
          >
            {t('connections.test')}
          </Button>
        )}
        {isSaved && (
          <ConfirmButton
            isDangerous
            label={t('connections.disconnect')}
            name={`${t('connections.disconnect')}: ${title}`}
            title={title}
            call={api('DELETE /admin/connections/:service/:name', { params })}
            done={t('connections.disconnected')}
            submit={t('connections.disconnect')}
          >
            {t(name === 'anaf' ? 'anaf.without' : `connections.without.${service}`)}
          </ConfirmButton>
        )}
      </Actions>
    </Panel>
  );
}
