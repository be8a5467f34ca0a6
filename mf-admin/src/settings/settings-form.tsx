import type { Settings } from '@rigshop/contracts/catalog';
import { ApiFailure, showToast, useLocation, useRevalidator, useTranslation } from '@rigshop/shell-api';
import { api } from '@rigshop/shell-api/client';
import { Actions, Button } from '@rigshop/ui/button';
import { Failure } from '@rigshop/ui/failure';
import { Notice } from '@rigshop/ui/feedback';
import { Fields, StackedForm } from '@rigshop/ui/fields';
import { Hint, Panel } from '@rigshop/ui/layout';
import { queries, queryOf, write } from '@rigshop/ui/queries';
import { useMutation } from '@tanstack/react-query';
import { Fragment, useEffect, type ReactNode } from 'react';
import { useForm, type FieldValues } from 'react-hook-form';
import { conflictsOf } from '../forms/conflicts';
import forms from '../forms/forms.module.css';
import { kindOf, readSetting, shown } from './fields';
import { OwnCompanyLookup } from './own-company-lookup';
import { ReverseChargeNotice } from './reverse-charge-notice';
import { SettingField } from './setting-field';
import type { Edits } from './stored-draft';
import { bySection, isPath, pathsIn, TABS, type PanelName, type Path, type Tab } from './tabs';
import type { Draft } from './use-draft';

function SettingsConflict({ paths, settings }: { paths: Path[]; settings: Settings }): ReactNode {
  const { t } = useTranslation('admin');
  const theirs = (path: Path): string => {
    const typed = shown(settings, path).filter(Boolean);
    if (typed.length > 0 && kindOf(path).images) return t('settings.otherImage');
    const choices = new Map(Object.entries(t('settings.choices', { returnObjects: true })));
    return typed.map((text) => choices.get(text) ?? text).join(' · ') || t('settings.blank');
  };
  return (
    <Notice tone="danger">
      <p>{t('settings.clash')}</p>
      <ul>
        {paths.map((path) => (
          <li key={path}>
            <strong>{t(`settings.fields.${path}`)}:</strong> {theirs(path)}
          </li>
        ))}
      </ul>
      <p>{t('settings.clashAdvice')}</p>
    </Notice>
  );
}

export const SETTINGS = queryOf(api('GET /admin/settings'));

export function SettingsForm({
  tab,
  settings,
  draft,
}: {
  tab: Tab;
  settings: Settings;
  draft: Draft;
}): ReactNode {
  const { t } = useTranslation('admin');
  const { revalidate } = useRevalidator();
  const { hash } = useLocation();
  const paths = pathsIn(tab);
  const changed = paths.filter((path) => draft.edits[path]);
  const form = useForm<FieldValues>({
    mode: 'onTouched',
    defaultValues: bySection(paths, (path) => draft.edits[path]?.typed ?? shown(settings, path)),
  });
  // A field that is not being edited follows the saved value.
  useEffect(() => {
    for (const path of pathsIn(tab)) {
      const saved = shown(settings, path);
      if (!draft.edits[path] && String(form.getValues(path)) !== String(saved)) form.setValue(path, saved);
    }
  }, [tab, settings, draft.edits, form]);
  useEffect(() => {
    const linked = document.getElementById(hash.slice(1));
    linked?.scrollIntoView({ block: 'center' });
    linked?.querySelector<HTMLElement>('input, select, textarea')?.focus({ preventScroll: true });
  }, [hash]);

  const save = useMutation({
    // Only what was changed is sent, so a colleague's change to other settings stands, and so does the day's euro rate.
    mutationFn(sent: Edits) {
      const change = bySection(changed, (path) => readSetting(path, sent[path]?.typed ?? []).value);
      return write(
        api('PATCH /admin/settings', {
          body: { ...change, was: bySection(changed, (path) => sent[path]?.from) },
        }),
      );
    },
    onSuccess(saved, sent) {
      queries.setQueryData(SETTINGS.queryKey, saved);
      draft.drop(paths, sent);
      draft.rebase(paths, saved);
      form.reset(undefined, { keepValues: true });
      showToast(t('settings.saved'));
      void revalidate();
    },
    onError(error) {
      const named = Object.keys(error instanceof ApiFailure ? error.fields : {});
      const refused = paths.filter((path) => named.some((field) => `${field}.`.startsWith(`${path}.`)));
      if (conflictsOf(error).length > 0)
        draft.rebase(refused, queries.getQueryData(SETTINGS.queryKey) ?? settings);
      else for (const path of refused) form.setError(path, { message: t('settings.refused') });
    },
  });
  const clashes = conflictsOf(save.error).filter(isPath);

  function discard(): void {
    draft.drop(paths);
    form.clearErrors();
    save.reset();
  }
  return (
    <StackedForm onSubmit={form.handleSubmit(() => save.mutate(draft.edits))}>
      {(Object.keys(TABS[tab]) as PanelName[]).map((panel) => (
        <Panel key={panel} title={t(`settings.panels.${panel}`)}>
          <Hint>{t(`settings.panelHints.${panel}`)}</Hint>
          {panel === 'vat' && <ReverseChargeNotice settings={settings} />}
          <Fields>
            {TABS[tab][panel]?.map((path) => (
              <Fragment key={path}>
                <SettingField {...{ path, form, draft, settings }} />
                {path === 'company.cui' && draft.edits[path] && <OwnCompanyLookup {...{ form, draft }} />}
              </Fragment>
            ))}
          </Fields>
        </Panel>
      ))}
      <div className={forms.saveBar} data-active={changed.length > 0}>
        {clashes.length > 0 ? (
          <SettingsConflict paths={clashes} settings={settings} />
        ) : (
          <Failure error={save.error} />
        )}
        <Actions>
          <Button type="submit" disabled={changed.length === 0 || save.isPending}>
            {t('save')}
          </Button>
          {changed.length > 0 && (
            <Button look="quiet" onClick={discard}>
              {t('settings.discard')}
            </Button>
          )}
        </Actions>
      </div>
    </StackedForm>
  );
}
