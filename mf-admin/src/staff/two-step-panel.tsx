import type { StaffAccount } from '@rigshop/contracts/staff';
import { useTranslation } from '@rigshop/shell-api';
import { api } from '@rigshop/shell-api/client';
import { Actions, Button } from '@rigshop/ui/button';
import { DialogButton } from '@rigshop/ui/dialog';
import { Notice } from '@rigshop/ui/feedback';
import { TextField } from '@rigshop/ui/fields';
import { Hint, Panel, Prose } from '@rigshop/ui/layout';
import { useState, type ReactNode } from 'react';
import { ChangeForm } from '../forms/change-form';
import { useChangeForm, type FormChange } from '../forms/use-change-form';
import { CopyButton } from './copy-button';
import { CurrentPasswordField } from './password-fields';
import styles from './staff.module.css';

const NO_PASSWORD = { password: '' };

/** The quiet border that a scanner needs, in squares. */
const MARGIN = 4;

function AskPassword(props: { change: FormChange<typeof NO_PASSWORD>; submit: string }): ReactNode {
  const { t } = useTranslation('admin');
  return (
    <ChangeForm {...props} meanings={{ wrong_credentials: t('password.wrong') }}>
      <CurrentPasswordField />
    </ChangeForm>
  );
}

function TurnOn({ onDone }: { onDone: (recoveryCodes: string[]) => void }): ReactNode {
  const { t } = useTranslation('admin');
  const begin = useChangeForm(NO_PASSWORD, (body) => api('POST /admin/account/two-step', { body }));
  const confirm = useChangeForm(
    { code: '' },
    (body) => api('POST /admin/account/two-step/confirm', { body }),
    undefined,
    ({ recoveryCodes }) => onDone(recoveryCodes),
  );
  if (!begin.data) return <AskPassword change={begin} submit={t('twoStep.next')} />;

  const { secret, qrCode } = begin.data;
  const side = qrCode.size + 2 * MARGIN;
  return (
    <ChangeForm change={confirm} submit={t('twoStep.confirm')}>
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
        {...confirm.filled('code')}
      />
    </ChangeForm>
  );
}

function TurnOff(): ReactNode {
  const { t } = useTranslation('admin');
  const end = useChangeForm(
    NO_PASSWORD,
    (body) => api('POST /admin/account/two-step/off', { body }),
    t('twoStep.turnedOff'),
  );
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

  const [codes, setCodes] = useState<string[] | null>(null);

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
              {() => (twoStep ? <TurnOff /> : <TurnOn onDone={setCodes} />)}
            </DialogButton>
          </Actions>
        </>
      )}
    </Panel>
  );
}
