import type { Colleague } from '@rigshop/contracts/staff';
import { formatDateTime } from '@rigshop/romania/dates';
import { useLanguage, useTranslation } from '@rigshop/shell-api';
import { api } from '@rigshop/shell-api/client';
import { DialogButton } from '@rigshop/ui/dialog';
import { Badge } from '@rigshop/ui/feedback';
import { Hint } from '@rigshop/ui/layout';
import type { ReactNode } from 'react';
import { ListPage } from '../lists/list-page';
import { ColleagueForm, InviteForm } from './colleague-forms';

function ColleagueRow({ colleague }: { colleague: Colleague }): ReactNode {
  const { t } = useTranslation('admin');
  const language = useLanguage();
  const { email, role, invited, twoStep, lastSignIn } = colleague;
  const state = invited ? 'invited' : twoStep ? 'twoStep' : 'password';
  return (
    <tr>
      <th scope="row">
        <strong>{email}</strong>
        <Hint>{t(`staff.roles.${role}`)}</Hint>
      </th>
      <td>
        <Badge tone={({ invited: 'warning', twoStep: 'success', password: 'neutral' } as const)[state]}>
          {t(`staff.states.${state}`)}
        </Badge>
      </td>
      <td>{lastSignIn ? formatDateTime(lastSignIn, language) : t('staff.never')}</td>
      <td>
        <DialogButton
          look="small"
          label={t('staff.manage')}
          name={`${t('staff.manage')} ${email}`}
          title={email}
        >
          {(close) => <ColleagueForm colleague={colleague} onDone={close} />}
        </DialogButton>
      </td>
    </tr>
  );
}

export function StaffPage(): ReactNode {
  const { t } = useTranslation('admin');
  return (
    <ListPage
      title={t('staff.title')}
      toCall={(query) => api('GET /admin/staff', { query })}
      filters={[]}
      controls={null}
      action={
        <DialogButton look="primary" label={t('staff.invite')}>
          {() => <InviteForm />}
        </DialogButton>
      }
      columns={[t('staff.who'), t('staff.signsIn'), t('staff.lastSignIn'), t('actions')]}
      brief
      row={(colleague) => <ColleagueRow key={colleague.id} colleague={colleague} />}
      empty={null}
    />
  );
}
