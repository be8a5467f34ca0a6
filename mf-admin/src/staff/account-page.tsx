import type { StaffAccount } from '@rigshop/contracts/staff';
import { formatDateTime } from '@rigshop/romania/dates';
import { useLanguage, useTranslation } from '@rigshop/shell-api';
import { api } from '@rigshop/shell-api/client';
import { Badge } from '@rigshop/ui/feedback';
import { Columns, Hint, Page, Panel } from '@rigshop/ui/layout';
import { useRead } from '@rigshop/ui/queries';
import type { ReactNode } from 'react';
import { ChangeButton } from '../forms/change-button';
import { ChangeForm } from '../forms/change-form';
import { useChangeForm } from '../forms/use-change-form';
import { ReadState } from '../lists/read-state';
import styles from '../lists/rows.module.css';
import { CurrentPasswordField, NewPasswordField } from './password-fields';
import { TwoStepPanel } from './two-step-panel';

function PasswordPanel(): ReactNode {
  const { t } = useTranslation('admin');
  const change = useChangeForm(
    { password: '', newPassword: '' },
    (body) => api('POST /admin/account/password', { body }),
    t('password.changed'),
  );
  return (
    <Panel title={t('signIn.password')}>
      <ChangeForm
        change={change}
        submit={t('password.change')}
        look="secondary"
        meanings={{ wrong_credentials: t('password.wrong') }}
      >
        <CurrentPasswordField />
        <NewPasswordField />
      </ChangeForm>
    </Panel>
  );
}

function SessionsPanel({ sessions }: Pick<StaffAccount, 'sessions'>): ReactNode {
  const { t } = useTranslation('admin');
  const language = useLanguage();

  return (
    <Panel title={t('account.sessions')}>
      <ul className={styles.rows}>
        {sessions.map(({ id: sessionId, device, createdAt, current }) => (
          <li key={sessionId}>
            <div>
              {device || t('account.script')}
              <Hint>{formatDateTime(createdAt, language)}</Hint>
            </div>
            {current ? (
              <Badge tone="success">{t('account.thisOne')}</Badge>
            ) : (
              <ChangeButton
                call={api('DELETE /admin/account/sessions/:sessionId', { params: { sessionId } })}
                done={t('account.revoked')}
              >
                {t('account.revoke')}
              </ChangeButton>
            )}
          </li>
        ))}
      </ul>
    </Panel>
  );
}

export function AccountPage(): ReactNode {
  const { t } = useTranslation('admin');
  const query = useRead(api('GET /admin/account'));
  const { data } = query;
  return (
    <Page
      title={t('account.title')}
      lead={data && `${data.email} · ${t(`staff.roles.${data.role}`)}`}
      size="dense"
    >
      <ReadState query={query} />
      {data && (
        <Columns aside={<SessionsPanel sessions={data.sessions} />}>
          <TwoStepPanel account={data} />
          <PasswordPanel />
        </Columns>
      )}
    </Page>
  );
}
