import type { Role } from '@rigshop/contracts/roles';
import type { Colleague, PasswordLink } from '@rigshop/contracts/staff';
import { formatDateTime } from '@rigshop/romania/dates';
import { useLanguage, useTranslation } from '@rigshop/shell-api';
import { api, type BodyOf, type Call } from '@rigshop/shell-api/client';
import { Actions, Button } from '@rigshop/ui/button';
import { Failure } from '@rigshop/ui/failure';
import { Notice } from '@rigshop/ui/feedback';
import { SelectField, TextField } from '@rigshop/ui/fields';
import { Hint } from '@rigshop/ui/layout';
import type { ReactNode } from 'react';
import { useForm, useWatch, type UseFormReturn } from 'react-hook-form';
import { ChangeForm } from '../forms/change-form';
import { ConfirmButton } from '../forms/confirm-button';
import { differences } from '../forms/differences';
import { EditForm } from '../forms/edit-form';
import { Options } from '../forms/options';
import { useChange } from '../forms/use-change';
import { useEdit } from '../forms/use-edit';
import { isEmail, useFields } from '../forms/use-fields';
import styles from '../lists/rows.module.css';
import { CopyButton } from './copy-button';

type Typed = { email: string; role: Role };

function RoleField({ form: { register, control } }: { form: UseFormReturn<Typed> }): ReactNode {
  const { t } = useTranslation('admin');
  return (
    <>
      <SelectField label={t('staff.role')} {...register('role')}>
        <Options of={t('staff.roles', { returnObjects: true })} />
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
  const { field } = useFields(form);
  const invite = useChange((body: Typed) => api('POST /admin/staff', { body }), t('staff.invited'));
  if (invite.data) return <MadeLink made={invite.data} />;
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
        {...field('email', isEmail, t('staff.invalidEmail'))}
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
  const params = { staffId: colleague.id };
  const toCall = (body: BodyOf<'PATCH /admin/staff/:staffId'>): Call =>
    api('PATCH /admin/staff/:staffId', { params, body });
  const editing = useEdit({
    stored: colleague,
    toValues: ({ email, role }): Typed => ({ email, role }),
    toEdit: (opened, { role }) => differences(opened, { role }),
    toCall,
    done: t('staff.saved'),
    onDone,
  });

  const link = useChange(() => api('POST /admin/staff/:staffId/links', { params }), t('staff.linkMade'));
  const change = useChange((call: Call) => call, t('staff.saved'), onDone);

  if (link.data) return <MadeLink made={link.data} />;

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
          <Button
            look="small"
            onClick={() => change.mutate(api('DELETE /admin/staff/:staffId/sessions', { params }))}
          >
            {t('staff.signOut')}
          </Button>
        )}
        {colleague.twoStep && (
          <Button look="small" onClick={() => change.mutate(toCall({ twoStep: false }))}>
            {t('staff.endTwoStep')}
          </Button>
        )}
        <ConfirmButton
          isDangerous
          label={t('staff.remove')}
          call={api('DELETE /admin/staff/:staffId', { params })}
          done={t('staff.saved')}
          onDone={onDone}
          submit={t('staff.confirmRemove')}
        >
          {t('staff.removeText')}
        </ConfirmButton>
      </Actions>
      <Failure error={link.error ?? change.error} />
    </div>
  );
}
