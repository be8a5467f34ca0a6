import type { Role } from '@rigshop/contracts/roles';
import type { Colleague, PasswordLink } from '@rigshop/contracts/staff';
import { formatDateTime } from '@rigshop/romania/dates';
import { useLanguage, useTranslation } from '@rigshop/shell-api';
import { api, type BodyOf, type Call } from '@rigshop/shell-api/client';
import { Actions, Button } from '@rigshop/ui/button';
import { Failure } from '@rigshop/ui/failure';
import { Notice } from '@rigshop/ui/feedback';
import { SelectField, TextField } from '@rigshop/ui/fields';
import { isEmail } from '@rigshop/ui/is-email';
import { Hint, Stack } from '@rigshop/ui/layout';
import { useChange } from '@rigshop/ui/use-change';
import type { ReactNode } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import { ChangeButton } from '../forms/change-button';
import { ChangeForm } from '../forms/change-form';
import { ConfirmButton } from '../forms/confirm-button';
import { differences } from '../forms/differences';
import { EditForm } from '../forms/edit-form';
import { useChangeForm } from '../forms/use-change-form';
import { useEdit } from '../forms/use-edit';
import { CopyButton } from './copy-button';

type Typed = { email: string; role: Role };

function RoleField(): ReactNode {
  const { register, control } = useFormContext<Typed>();
  const { t } = useTranslation('admin');
  return (
    <>
      <SelectField
        label={t('staff.role')}
        {...register('role')}
        options={t('staff.roles', { returnObjects: true })}
      />
      <Hint>{t(`staff.may.${useWatch({ control, name: 'role' })}`)}</Hint>
    </>
  );
}

function MadeLink({ made: { link, expiresAt, mailed } }: { made: PasswordLink }): ReactNode {
  const { t } = useTranslation('admin');
  const until = formatDateTime(expiresAt, useLanguage());
  return (
    <Stack>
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
    </Stack>
  );
}

export function InviteForm(): ReactNode {
  const { t } = useTranslation('admin');
  const start: Typed = { email: '', role: 'clerk' };
  const invite = useChangeForm(start, (body) => api('POST /admin/staff', { body }), t('staff.invited'));
  if (invite.data) return <MadeLink made={invite.data} />;
  return (
    <ChangeForm change={invite} submit={t('staff.send')}>
      <TextField
        label={t('email')}
        type="email"
        autoComplete="off"
        maxLength={100}
        {...invite.field('email', isEmail, t('staff.invalidEmail'))}
      />
      <RoleField />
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
  const patch = (body: BodyOf<'PATCH /admin/staff/:staffId'>): Call =>
    api('PATCH /admin/staff/:staffId', { params, body });
  const saved = { done: t('staff.saved'), onDone };
  const editing = useEdit({
    stored: colleague,
    toValues: ({ email, role }): Typed => ({ email, role }),
    toCall: (opened, { role }) => patch(differences(opened, { role })),
    ...saved,
  });

  const link = useChange(() => api('POST /admin/staff/:staffId/links', { params }), t('staff.linkMade'));

  if (link.data) return <MadeLink made={link.data} />;

  return (
    <Stack>
      <EditForm editing={editing} labels={{ role: t('staff.role') }}>
        <RoleField />
      </EditForm>
      <Actions>
        <Button look="small" disabled={link.isPending} onClick={() => link.mutate()}>
          {t(colleague.invited ? 'staff.inviteAgain' : 'staff.resetLink')}
        </Button>
        {colleague.sessions > 0 && (
          <ChangeButton call={api('DELETE /admin/staff/:staffId/sessions', { params })} {...saved}>
            {t('staff.signOut')}
          </ChangeButton>
        )}
        {colleague.twoStep && (
          <ChangeButton call={patch({ twoStep: false })} {...saved}>
            {t('staff.endTwoStep')}
          </ChangeButton>
        )}
        <ConfirmButton
          isDangerous
          label={t('staff.remove')}
          call={api('DELETE /admin/staff/:staffId', { params })}
          {...saved}
          submit={t('staff.confirmRemove')}
        >
          {t('staff.removeText')}
        </ConfirmButton>
      </Actions>
      <Failure error={link.error} />
    </Stack>
  );
}
