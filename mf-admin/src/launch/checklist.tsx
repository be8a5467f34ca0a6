import type { Settings } from '@rigshop/contracts/catalog';
import { PLAUSIBLE, settingAt } from '@rigshop/contracts/demo-values';
import type { LaunchCheck } from '@rigshop/contracts/launch';
import { Link, useTranslation } from '@rigshop/shell-api';
import { api } from '@rigshop/shell-api/client';
import { Actions, Button, ButtonLink } from '@rigshop/ui/button';
import { Failure } from '@rigshop/ui/failure';
import { Badge, Notice } from '@rigshop/ui/feedback';
import { Hint, Panel, Stack } from '@rigshop/ui/layout';
import { queryOf } from '@rigshop/ui/queries';
import { useChange } from '@rigshop/ui/use-change';
import { useQueries, type UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { ChangeButton } from '../forms/change-button';
import { ReadState } from '../lists/read-state';
import { shown } from '../settings/fields';
import { addressOf, bySection, isPath, type Path } from '../settings/tabs';
import styles from './checklist.module.css';

const PARTS = ['catalog', 'payments', 'documents', 'gateway'] as const;
const TONES = { blocks: 'danger', advised: 'warning', done: 'success' } as const;
const ORDER = Object.keys(TONES);

/** Saving a value as it stands makes it the owner's own. */
function Confirm({ path, settings }: { path: Path; settings: Settings }): ReactNode {
  const { t } = useTranslation('admin');
  const asSaved = bySection([path], () => settingAt(settings, path));
  const confirm = api('PATCH /admin/settings', { body: { ...asSaved, was: asSaved } });
  const label = t('launch.confirm', { value: shown(settings, path).join() });
  return (
    <ChangeButton call={confirm} aria-label={`${label}: ${t(`settings.fields.${path}`)}`}>
      {label}
    </ChangeButton>
  );
}

function Row({ check, settings }: { check: LaunchCheck; settings: Settings }): ReactNode {
  const { t } = useTranslation('admin');
  const { name, state, cause, about } = check;
  // A newer service may know a check that this release has no words for.
  const title = t(`launch.checks.${name}`, name);
  return (
    <li>
      <strong>{title}</strong>
      <Badge tone={TONES[state]}>{t(`launch.states.${state}`)}</Badge>
      {state !== 'done' && <Hint>{t([`launch.causes.${cause}`, `launch.advice.${name}`], '')}</Hint>}
      {about.length > 0 && (
        <ul className={styles.about}>
          {about.map((subject, at) => (
            <li key={`${at} ${subject}`}>
              {isPath(subject) ? (
                <Link to={addressOf(subject)}>{t(`settings.fields.${subject}`)}</Link>
              ) : (
                subject
              )}
              {name === 'demo_values' && isPath(subject) && PLAUSIBLE.includes(subject) && (
                <Confirm path={subject} settings={settings} />
              )}
            </li>
          ))}
        </ul>
      )}
    </li>
  );
}

function TestMail(): ReactNode {
  const { t } = useTranslation('admin');
  const send = useChange(() => api('POST /admin/launch-checks/documents/test-mails'));
  return (
    <>
      <Button look="small" disabled={send.isPending} onClick={() => send.mutate()}>
        {t('launch.sendMail')}
      </Button>
      <output className={styles.sent}>{send.isSuccess && t('launch.mailQueued')}</output>
      <Failure error={send.error} />
    </>
  );
}

function Summary({ parts }: { parts: UseQueryResult<LaunchCheck[]>[] }): ReactNode {
  const { t } = useTranslation('admin');
  if (parts.some(({ error }) => error)) return <Notice tone="warning">{t('launch.incomplete')}</Notice>;
  if (parts.some(({ data }) => !data)) return null;
  const blocking = parts.flatMap(({ data = [] }) => data).filter(({ state }) => state === 'blocks').length;
  return (
    <Notice tone={blocking > 0 ? 'warning' : 'success'}>
      {blocking > 0 ? t('launch.left', { count: blocking }) : t('launch.ready')}
    </Notice>
  );
}

/** Each service answers for itself, so one that is down blanks only its own panel. */
export function Checklist({ settings }: { settings: Settings }): ReactNode {
  const { t } = useTranslation('admin');
  const parts = useQueries({
    queries: PARTS.map((part) => ({
      ...queryOf(api(`GET /admin/launch-checks/${part}`)),
      gcTime: 0,
      refetchInterval: ({ state }: { state: { data?: LaunchCheck[] } }) =>
        state.data?.some(({ cause }) => cause === 'sending' || cause === 'failed') ? 2000 : false,
    })),
  }) as UseQueryResult<LaunchCheck[]>[];

  return (
    <Stack>
      <Summary parts={parts} />
      {parts.map((query, at) => {
        const { data } = query;
        const part = PARTS[at] ?? 'catalog';
        return (
          <Panel key={part} title={t(`launch.parts.${part}`)}>
            <ReadState query={query} />
            {data && (
              <ul className={styles.checks}>
                {data
                  .toSorted((a, b) => ORDER.indexOf(a.state) - ORDER.indexOf(b.state))
                  .map((check) => (
                    <Row key={check.name} check={check} settings={settings} />
                  ))}
              </ul>
            )}
            {data && (part === 'payments' || part === 'documents') && (
              <Actions>
                <ButtonLink to="/admin/connections" look="small">
                  {t('launch.connect')}
                </ButtonLink>
                {part === 'documents' && <TestMail />}
              </Actions>
            )}
          </Panel>
        );
      })}
    </Stack>
  );
}
