import type { StaffAccount, TwoStepSecret } from '@rigshop/contracts/staff';
import { sendJson, useTranslation } from '@rigshop/shell-api';
import { Actions, Button } from '@rigshop/ui/button';
import { DialogButton } from '@rigshop/ui/dialog';
import { Notice } from '@rigshop/ui/feedback';
import { TextField } from '@rigshop/ui/fields';
import { Hint, Panel, Prose } from '@rigshop/ui/layout';
import { useMutation, useQueryClient, type UseMutationResult } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { ChangeForm, isFilled } from '../forms/change-form';
import { useChange } from '../forms/use-change';
import { CopyButton } from './copy-button';
import styles from './staff.module.css';

const PATH = '/api/admin/account/two-step';

/** The quiet border that a scanner needs, in squares. */
const MARGIN = 4;

function AskPassword({
  change,
  submit,
}: {
  change: UseMutationResult<unknown, Error, object>;
  submit: string;
}): ReactNode {
  const { t } = useTranslation('admin');
  const { register, handleSubmit, formState } = useForm<{ password: string }>();
  return (
    <ChangeForm
      change={change}
      onSubmit={handleSubmit((body) => change.mutate(body))}
      submit={submit}
      meanings={{ wrong_credentials: t('password.wrong') }}
    >
      <TextField
        label={t('password.current')}
        type="password"
        autoComplete="current-password"
        error={formState.errors.password && t('required')}
        {...register('password', { required: true })}
      />
    </ChangeForm>
  );
}

function TurnOn({ onDone }: { onDone: (recoveryCodes: string[]) => void }): ReactNode {
  const { t } = useTranslation('admin');
  const { register, handleSubmit, formState } = useForm<{ code: string }>();
  const begin = useMutation({ mutationFn: (body: object) => sendJson<TwoStepSecret>(PATH, body) });
  const confirm = useMutation({
    mutationFn: (body: object) => sendJson<{ recoveryCodes: string[] }>(`${PATH}/confirm`, body),
    onSuccess: ({ recoveryCodes }) => onDone(recoveryCodes),
  });
  if (!begin.data)
    return (
      <AskPassword change={begin as UseMutationResult<unknown, Error, object>} submit={t('twoStep.next')} />
    );

  const { secret, qrCode } = begin.data;
  const side = qrCode.size + 2 * MARGIN;
  return (
    <ChangeForm
      change={confirm}
      onSubmit={handleSubmit((body) => confirm.mutate(body))}
      submit={t('twoStep.confirm')}
    >
      <Prose>{t('twoStep.scan')}</Prose>
      <svg className={styles.qr} viewBox={`${-MARGIN} ${-MARGIN} ${side} ${side}`} aria-hidden>
        <path d={qrCode.path} />
      </svg>
      <code className={styles.secret}>{secret.replace(/.{4}(?=.)/g, '$& ')}</code>
      <TextField
        label={t('twoStep.code')}
        inputMode="numeric"
        autoComplete="one-time-code"
        maxLength={10}
        error={formState.errors.code && t('required')}
        {...register('code', { validate: isFilled })}
      />
    </ChangeForm>
  );
}

function TurnOff(): ReactNode {
  const { t } = useTranslation('admin');
  const end = useChange({
    of: 'own',
    send: (body: object) => sendJson(`${PATH}/off`, body),
    done: t('twoStep.turnedOff'),
  });
  return <AskPassword change={end} submit={t('twoStep.confirmOff')} />;
}

function RecoveryCodes({ codes, onKept }: { codes: string[]; onKept: () => void }): ReactNode {
  const { t } = useTranslation('admin');
  return (
    <>
      <Notice tone="warning">{t('twoStep.keepCodes')}</Notice>
      <ul className={styles.codes}>
        {codes.map((code) => (
          <li key={code}>
            <code>{code}</code>
          </li>
        ))}
      </ul>
      <Actions>
        <CopyButton text={codes.join('\n')} />
        <Button onClick={onKept}>{t('twoStep.kept')}</Button>
      </Actions>
    </>
  );
}

export function TwoStepPanel({
  account: { twoStep, recoveryCodesLeft },
}: {
  account: StaffAccount;
}): ReactNode {
  const { t } = useTranslation('admin');
  const queries = useQueryClient();
  const [codes, setCodes] = useState<string[] | null>(null);

  function showCodes(fresh: string[]): void {
    setCodes(fresh);
    void queries.invalidateQueries({ queryKey: ['own'] });
  }

  return (
    <Panel title={t('twoStep.title')}>
      {codes && <RecoveryCodes codes={codes} onKept={() => setCodes(null)} />}
      {!codes && (
        <>
          <Prose>{t(twoStep ? 'twoStep.isOn' : 'twoStep.isOff')}</Prose>
          {twoStep && <Hint>{t('twoStep.codesLeft', { left: recoveryCodesLeft })}</Hint>}
          <Actions>
            <DialogButton
              key={String(twoStep)}
              look={twoStep ? 'secondary' : 'primary'}
              label={t(twoStep ? 'twoStep.turnOff' : 'twoStep.turnOn')}
              title={t('twoStep.title')}
            >
              {() => (twoStep ? <TurnOff /> : <TurnOn onDone={showCodes} />)}
            </DialogButton>
          </Actions>
        </>
      )}
    </Panel>
  );
}
