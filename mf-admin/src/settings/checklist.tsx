import { PLAUSIBLE, settingAt } from '@rigshop/contracts/demo-values';
import type { KeyTrial, LaunchCheck } from '@rigshop/contracts/launch';
import { getJson, Link, sendJson } from '@rigshop/shell-api';
import { Button } from '@rigshop/ui/button';
import { Failure } from '@rigshop/ui/failure';
import { Badge, Loading, Notice } from '@rigshop/ui/feedback';
import { Hint, Panel } from '@rigshop/ui/layout';
import { useMutation, useQueries, useQueryClient, type UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { addressOf, isPath, shown, type Path } from './fields';
import { saveSettings } from './save-settings';
import styles from './settings.module.css';
import { useDraft } from './use-draft';
import { useTexts } from './use-texts';

const API = '/api/admin/launch-checks';
const PARTS = ['catalog', 'payments', 'documents', 'gateway'] as const;
const TONES = { blocks: 'danger', advised: 'warning', done: 'success' } as const;
const ORDER = Object.keys(TONES);

/** Saving a value as it stands makes it the owner's own. */
function Confirm({ path }: { path: Path }): ReactNode {
  const { launch, fields } = useTexts();
  const queries = useQueryClient();
  const { settings } = useDraft();
  const value = settingAt(settings, path);
  const confirm = useMutation({
    mutationFn: () => saveSettings([{ path, from: value, to: value }]),
    onSettled: () => queries.invalidateQueries(),
  });
  const label = launch.confirm(shown(settings, path).join());
  return (
    <>
      <Button
        look="small"
        aria-label={`${label}: ${fields[path][0]}`}
        disabled={confirm.isPending}
        onClick={() => confirm.mutate()}
      >
        {label}
      </Button>
      <Failure error={confirm.error} />
    </>
  );
}

function Row({ check: { name, state, cause, about } }: { check: LaunchCheck }): ReactNode {
  const { launch, fields } = useTexts();
  // A newer service may know a check that this release has no words for.
  const [title, advice] = (launch.checks[name] as string[] | undefined) ?? [name];
  return (
    <li>
      <strong>{title}</strong>
      <Badge tone={TONES[state]}>{launch.states[state]}</Badge>
      {state !== 'done' && <Hint>{launch.causes[cause ?? ''] ?? advice}</Hint>}
      {about.length > 0 && (
        <ul className={styles.about}>
          {about.map((subject, at) => (
            <li key={`${at} ${subject}`}>
              {isPath(subject) ? <Link to={addressOf(subject)}>{fields[subject][0]}</Link> : subject}
              {name === 'demo_values' && isPath(subject) && PLAUSIBLE.includes(subject) && (
                <Confirm path={subject} />
              )}
            </li>
          ))}
        </ul>
      )}
    </li>
  );
}

function KeyTrials(): ReactNode {
  const { launch } = useTexts();
  const trial = useMutation({ mutationFn: () => sendJson<KeyTrial[]>(`${API}/payments/key-trials`, {}) });
  return (
    <>
      <Button look="small" disabled={trial.isPending} onClick={() => trial.mutate()}>
        {launch.tryKeys}
      </Button>
      <div className={styles.outcomes} aria-live="polite">
        {trial.data?.map(({ provider, outcome, refusal }) => (
          <Notice key={provider} tone={outcome === 'accepted' ? 'success' : 'warning'}>
            {`${launch.checks[provider][0]}: ${launch.outcomes[outcome]}${refusal ? ` (${refusal})` : ''}.`}
          </Notice>
        ))}
      </div>
      <Failure error={trial.error} />
    </>
  );
}

function TestMail({ onQueued }: { onQueued: () => unknown }): ReactNode {
  const { launch } = useTexts();
  const send = useMutation({
    mutationFn: () => sendJson(`${API}/documents/test-mails`, {}),
    onSuccess: onQueued,
  });
  return (
    <>
      <Button look="small" disabled={send.isPending} onClick={() => send.mutate()}>
        {launch.sendMail}
      </Button>
      <output>{send.isSuccess && launch.mailQueued}</output>
      <Failure error={send.error} />
    </>
  );
}

function Verdict({ parts }: { parts: UseQueryResult<LaunchCheck[]>[] }): ReactNode {
  const { launch } = useTexts();
  if (parts.some(({ error }) => error)) return <Notice tone="warning">{launch.incomplete}</Notice>;
  if (parts.some(({ data }) => !data)) return null;
  const blocking = parts.flatMap(({ data = [] }) => data).filter(({ state }) => state === 'blocks').length;
  return (
    <Notice tone={blocking > 0 ? 'warning' : 'success'}>
      {blocking > 0 ? launch.left(blocking) : launch.ready}
    </Notice>
  );
}

/** Each service answers for itself, so one that is down blanks only its own panel. */
export function Checklist(): ReactNode {
  const { launch } = useTexts();
  const parts = useQueries({
    queries: PARTS.map((part) => ({
      queryKey: ['launch-checks', part],
      queryFn: () => getJson<LaunchCheck[]>(`${API}/${part}`),
      gcTime: 0,
      refetchInterval: ({ state }: { state: { data?: LaunchCheck[] } }) =>
        state.data?.some(({ cause }) => cause === 'sending' || cause === 'failed') ? 2000 : false,
    })),
  }) as UseQueryResult<LaunchCheck[]>[];

  return (
    <div className={styles.checklist}>
      <Verdict parts={parts} />
      {parts.map(({ data, error, refetch }, at) => {
        const part = PARTS[at] ?? 'catalog';
        return (
          <Panel key={part} title={launch.parts[part]}>
            {!data && !error && <Loading />}
            <Failure error={error} onRetry={refetch} />
            {data && (
              <ul className={styles.checks}>
                {data
                  .toSorted((a, b) => ORDER.indexOf(a.state) - ORDER.indexOf(b.state))
                  .map((check) => (
                    <Row key={check.name} check={check} />
                  ))}
              </ul>
            )}
            {data && (part === 'payments' || part === 'documents') && (
              <div className={styles.trial}>
                {part === 'payments' ? <KeyTrials /> : <TestMail onQueued={refetch} />}
              </div>
            )}
          </Panel>
        );
      })}
    </div>
  );
}
