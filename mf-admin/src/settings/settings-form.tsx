import { ApiFailure, showToast, useLocation, useRevalidator } from '@rigshop/shell-api';
import { Button } from '@rigshop/ui/button';
import { Failure } from '@rigshop/ui/failure';
import { Notice } from '@rigshop/ui/feedback';
import { Fields, StackedForm } from '@rigshop/ui/fields';
import { Hint, Panel } from '@rigshop/ui/layout';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { useEffect, useState, type FormEvent, type ReactNode } from 'react';
import type { Change } from './changes';
import { FIELDS, isPath, pathsIn, shown, TABS, type Path, type Tab } from './fields';
import { Fault } from './kinds';
import { Clash, saveSettings, SETTINGS_QUERY } from './save-settings';
import { SettingField } from './setting-field';
import styles from './settings.module.css';
import { useDraft, type Draft } from './use-draft';
import { useTexts } from './use-texts';

function focusOn(path: string): void {
  const field = document.getElementById(path);
  field?.scrollIntoView({ block: 'center' });
  field?.querySelector<HTMLElement>('input, select, textarea')?.focus({ preventScroll: true });
}

function changesIn(edits: Draft['edits'], paths: Path[]): (Change & { path: Path })[] {
  return paths.flatMap((path) => {
    const edit = edits[path];
    return edit ? [{ path, from: edit.from, to: FIELDS[path][1].read(edit.typed) }] : [];
  });
}

function ClashNotice({ clash }: { clash: Clash }): ReactNode {
  const texts = useTexts();
  const theirs = (path: Path): string => {
    const { control } = FIELDS[path][1];
    const typed = shown(clash.current, path).filter(Boolean);
    if (typed.length > 0 && control === 'images') return texts.otherImage;
    return typed.map((text) => texts.choices[text] ?? text).join(' · ') || texts.blank;
  };
  return (
    <Notice tone="danger">
      <p>{texts.clash}</p>
      <ul>
        {clash.paths.filter(isPath).map((path) => (
          <li key={path}>
            <strong>{texts.fields[path][0]}:</strong> {theirs(path)}
          </li>
        ))}
      </ul>
      <p>{texts.clashAdvice}</p>
    </Notice>
  );
}

export function SettingsForm({ tab }: { tab: Tab }): ReactNode {
  const texts = useTexts();
  const draft = useDraft();
  const queries = useQueryClient();
  const { revalidate } = useRevalidator();
  const { hash } = useLocation();
  const [wasSubmitted, setSubmitted] = useState(false);
  useEffect(() => focusOn(hash.slice(1)), [hash]);

  const paths = pathsIn(...TABS[tab]);
  const changes = changesIn(draft.edits, paths);
  const save = useMutation({
    mutationFn: (sent: Draft['edits']) => saveSettings(changesIn(sent, paths)),
    onSuccess(saved, sent) {
      queries.setQueryData(SETTINGS_QUERY.queryKey, saved);
      draft.drop(paths, sent);
      draft.rebase(paths, saved);
      setSubmitted(false);
      showToast(texts.saved);
      void revalidate();
    },
    onError(error) {
      if (!(error instanceof Clash)) return;
      queries.setQueryData(SETTINGS_QUERY.queryKey, error.current);
      draft.rebase(error.paths.filter(isPath), error.current);
    },
  });
  const refused = save.error instanceof ApiFailure ? Object.keys(save.error.fields) : [];

  function submit(event: FormEvent): void {
    event.preventDefault();
    setSubmitted(true);
    const faulty = changes.find(({ to }) => to instanceof Fault);
    if (faulty) focusOn(faulty.path);
    else if (changes.length > 0) save.mutate(draft.edits);
  }

  function discard(): void {
    draft.drop(paths);
    save.reset();
  }

  return (
    <StackedForm onSubmit={submit}>
      {TABS[tab].map((panel) => (
        <Panel key={panel} title={texts.panels[panel][0]}>
          <Hint>{texts.panels[panel][1]}</Hint>
          <Fields>
            {pathsIn(panel).map((path) => (
              <SettingField
                key={path}
                path={path}
                wasSubmitted={wasSubmitted}
                wasRefused={refused.some((field) => `${field}.`.startsWith(`${path}.`))}
              />
            ))}
          </Fields>
        </Panel>
      ))}
      <div className={styles.saving} data-changed={changes.length > 0}>
        {save.error instanceof Clash ? <ClashNotice clash={save.error} /> : <Failure error={save.error} />}
        <Button type="submit" disabled={changes.length === 0 || save.isPending}>
          {texts.save}
        </Button>
        {changes.length > 0 && (
          <Button look="quiet" onClick={discard}>
            {texts.discard}
          </Button>
        )}
      </div>
    </StackedForm>
  );
}
