import { ROLES, type Role } from '@rigshop/contracts/roles';
import type { Colleague, PasswordLink } from '@rigshop/contracts/staff';
import { formatDateTime } from '@rigshop/romania/dates';
import { sendJson, useLanguage, useTranslation } from '@rigshop/shell-api';
import { Actions, Button } from '@rigshop/ui/button';
import { Failure } from '@rigshop/ui/failure';
import { Notice } from '@rigshop/ui/feedback';
import { SelectField, TextField } from '@rigshop/ui/fields';
import { Hint, Prose } from '@rigshop/ui/layout';
import { useState, type ReactNode } from 'react';
import { useForm, useWatch, type UseFormReturn } from 'react-hook-form';
import { ChangeForm } from '../forms/change-form';
import { differences } from '../forms/differences';
import { EditForm } from '../forms/edit-form';
import { useChange } from '../forms/use-change';
import { useEdit } from '../forms/use-edit';
import { CopyButton } from './copy-button';
import styles from './staff.module.css';

type Typed = { email: string; role: Role };

function RoleField({ form: { register, control } }: { form: UseFormReturn<Typed> }): ReactNode {
  const { t } = useTranslation('admin');
  return (
    <>
      <SelectField label={t('staff.role')} {...register('role')}>
        {ROLES.map((role) => (
          <option key={role} value={role}>
            {t(`staff.roles.${role}`)}
          </option>
        ))}
      </SelectField>
      <Hint>{t(`staff.may.${useWatch({ control, name: 'role' })}`)}</Hint>
    </>
  );
}

function MadeLink({ made: { link, expiresAt, mailed } }: { made: PasswordLink }): ReactNode {
  const { t } = useTranslation('admin');
  const until = formatDateTime(expiresAt, useLanguage());
  return (
    <div className={styles.stack}>
      <Notice tone={mailed ? 'success' : 'warning'}>{t(mailed ? 'staff.mailed' : 'staff.notMailed')}</Notice>
      <TextField
        label={t('staff.link', { until })}
        value={link}
        readOnly
        onFocus={({ target }) => target.select()}
      />
      <Actions>
        <CopyButton text={link} />
      </Actions>
    </div>
  );
}

export function InviteForm(): ReactNode {
  const { t } = useTranslation('admin');
  const form = useForm<Typed>({ defaultValues: { email: '', role: 'clerk' } });
  const invite = useChange({
    of: 'list',
    send: (body: Typed) => sendJson('/api/admin/staff', body),
    done: t('staff.invited'),
  });
  if (invite.data) return <MadeLink made={invite.data as PasswordLink} />;
  return (
    <ChangeForm
      change={invite}
      onSubmit={form.handleSubmit((body) => invite.mutate(body))}
      submit={t('staff.send')}
    >
      <TextField
        label={t('email')}
        type="email"
        autoComplete="off"
        maxLength={100}
        error={form.formState.errors.email && t('staff.invalidEmail')}
        {...form.register('email', { validate: (typed) => /^\S+@\S+\.\S+$/.test(typed.trim()) })}
      />
      <RoleField form={form} />
    </ChangeForm>
  );
}

export function ColleagueForm({
  colleague,
  onDone,
}: {
  colleague: Colleague;
  onDone: () => void;
}): ReactNode {
  const { t } = useTranslation('admin');
  const path = `/api/admin/staff/${colleague.id}`;
  const saving = { of: 'list', done: t('staff.saved'), onDone } as const;
  const editing = useEdit({
    ...saving,
    stored: colleague,
    toValues: ({ email, role }): Typed => ({ email, role }),
    toEdit: (opened, { role }) => differences(opened, { role }),
    send: (body) => sendJson(path, body, { method: 'PATCH' }),
  });
  const [isRemoving, setRemoving] = useState(false);
  const link = useChange({ of: 'list', send: () => sendJson(`${path}/links`), done: t('staff.linkMade') });
  const change = useChange({
    ...saving,
    send: ([method, rest, body]: [string, string, object?]) => sendJson(path + rest, body, { method }),
  });

  if (link.data) return <MadeLink made={link.data as PasswordLink} />;
  if (isRemoving) {
    return (
      <ChangeForm
        change={change}
        onSubmit={() => change.mutate(['DELETE', ''])}
        submit={t('staff.confirmRemove')}
        look="danger"
      >
        <Prose>{t('staff.removeText')}</Prose>
      </ChangeForm>
    );
  }
  return (
    <div className={styles.stack}>
      <EditForm editing={editing} labels={{ role: t('staff.role') }}>
        <RoleField form={editing.form} />
      </EditForm>
      <Actions>
        <Button look="small" disabled={link.isPending} onClick={() => link.mutate()}>
          {t(colleague.invited ? 'staff.inviteAgain' : 'staff.resetLink')}
        </Button>
        {colleague.sessions > 0 && (
          <Button look="small" onClick={() => change.mutate(['DELETE', '/sessions'])}>
            {t('staff.signOut')}
          </Button>
        )}
        {colleague.twoStep && (
          <Button look="small" onClick={() => change.mutate(['PATCH', '', { twoStep: false }])}>
            {t('staff.endTwoStep')}
          </Button>
        )}
        <Button look="small" onClick={() => setRemoving(true)}>
          {t('staff.remove')}
        </Button>
      </Actions>
      <Failure error={link.error ?? change.error} />
    </div>
  );
}
