import { CONNECTIONS, keepsSecrets, type ConnectionField } from '@rigshop/contracts/connection-table';
import type { Connection } from '@rigshop/contracts/connections';
import { ApiFailure, useLanguage, useTranslation } from '@rigshop/shell-api';
import { api } from '@rigshop/shell-api/client';
import { Actions } from '@rigshop/ui/button';
import { Notice } from '@rigshop/ui/feedback';
import { SelectField, TextField } from '@rigshop/ui/fields';
import { Hint, Prose } from '@rigshop/ui/layout';
import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { ChangeForm } from '../forms/change-form';
import { useChangeForm } from '../forms/use-change-form';
import { isFilled } from '../forms/use-fields';
import { CopyButton } from '../staff/copy-button';

export function KeysForm({ connection, onDone }: { connection: Connection; onDone: () => void }): ReactNode {
  const { t } = useTranslation('admin');
  const language = useLanguage();
  const { name, source, values, setOnServer, webhookUrl, isForTests } = connection;
  const { service, fields } = CONNECTIONS[name];
  // A demo is offered only the test environment.
  const choicesOf = ({ choices = {} }: ConnectionField): [string, string][] =>
    Object.entries(choices).flatMap(([value, label]) =>
      isForTests && value !== 'test' ? [] : [[value, label[language]]],
    );
  const change = useChangeForm(
    Object.fromEntries(
      Object.entries(fields).map(([field, each]) => [field, values[field] ?? choicesOf(each)[0]?.[0] ?? '']),
    ),
    (body) => api('PUT /admin/connections/:service/:name', { params: { service, name }, body }),
    t(name === 'anaf' ? 'anaf.saved' : 'connections.saved'),
    onDone,
  );
  const typed = useWatch({ control: change.form.control });
  const hasSecrets = source === 'page' && keepsSecrets(name, values, typed);
  const refused = change.error instanceof ApiFailure ? change.error.fields : undefined;

  return (
    <ChangeForm change={change} submit={t(change.isPending ? 'connections.testing' : 'connections.save')}>
      <Prose>{t(`connections.where.${name}`)}</Prose>
      {isForTests && <Notice tone="info">{t('connections.testAccount')}</Notice>}
      {Object.entries(fields).map(([field, described]) => {
        const { label, kind, variable = '', isSecret, isOptional } = described;
        if (setOnServer.includes(variable))
          return <Hint key={field}>{t('connections.setOnServer', { variables: variable })}</Hint>;
        if (kind === 'choice')
          return (
            <SelectField
              key={field}
              label={label[language]}
              options={choicesOf(described)}
              {...change.field(field)}
            />
          );
        const isKept = isSecret && hasSecrets;
        const tied = isOptional || isKept ? change.field(field, () => true) : change.field(field, isFilled);
        return (
          <TextField
            key={field}
            label={isOptional ? t('connections.optional', { label: label[language] }) : label[language]}
            type={isSecret ? 'password' : 'text'}
            // Anything else lets a browser fill in the owner's own password.
            autoComplete={isSecret ? 'new-password' : 'off'}
            autoCapitalize="none"
            spellCheck={false}
            placeholder={isKept ? t('connections.kept') : undefined}
            {...tied}
            error={tied.error ?? (refused?.[field] && t(`connections.invalid.${kind}`))}
          />
        );
      })}
      {refused?.detail && <Hint>{t('connections.answered', { detail: refused.detail })}</Hint>}
      {webhookUrl && (
        <>
          <TextField
            label={t(name === 'anaf' ? 'anaf.callback' : 'connections.webhookUrl')}
            value={webhookUrl}
            readOnly
          />
          {name === 'anaf' && !webhookUrl.startsWith('https:') && (
            <Notice tone="warning">{t('anaf.needsHttps')}</Notice>
          )}
          <Actions>
            <CopyButton text={webhookUrl} />
          </Actions>
        </>
      )}
    </ChangeForm>
  );
}
