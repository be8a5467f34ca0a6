import type {
  Statement,
  StatementColumns,
  StatementFault,
  StatementPreview,
  StatementUpload,
} from '@rigshop/contracts/payments';
import { formatDate } from '@rigshop/romania/dates';
import { ApiFailure, getJson, useLanguage, useTranslation } from '@rigshop/shell-api';
import { Actions, Button } from '@rigshop/ui/button';
import { Failure } from '@rigshop/ui/failure';
import { Loading, Notice } from '@rigshop/ui/feedback';
import { Fields, SelectField, StackedForm } from '@rigshop/ui/fields';
import { Icon } from '@rigshop/ui/icon';
import { Hint, Panel } from '@rigshop/ui/layout';
import { useMutation, useQuery, useQueryClient } from '@tanstack/react-query';
import { useRef, useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { sendFile } from '../forms/send-file';
import styles from './statements.module.css';

/** The server's own limit. */
const MAX_MB = 5;
const NEEDED = ['date', 'amount', 'details'] as const;
const ROLES = [...NEEDED, 'payer', 'reference', 'direction'] as const;

type Options = Partial<Omit<StatementUpload, 'name'>>;

function MappingForm({
  file,
  onMapped,
}: {
  file: File;
  onMapped: (columns: StatementColumns) => void;
}): ReactNode {
  const { t } = useTranslation('admin');
  const { register, handleSubmit, formState } = useForm<StatementColumns>();
  const { data, error } = useQuery({
    queryKey: ['preview', file.name, file.size, file.lastModified],
    queryFn: () => sendFile<StatementPreview>('/api/admin/statements/preview', file, MAX_MB),
    staleTime: Infinity,
  });
  if (!data) return error ? <Failure error={error} /> : <Loading />;
  const options = data.titles.map((title, at) => {
    const sample = data.rows.map((row) => row[at]).find(Boolean);
    return (
      title && (
        <option key={at} value={title}>
          {sample ? `${title} (${sample.slice(0, 40)})` : title}
        </option>
      )
    );
  });
  return (
    <StackedForm onSubmit={(event) => void handleSubmit(onMapped)(event)}>
      <Fields>
        {ROLES.map((role) => (
          <SelectField
            key={role}
            label={t(`bank.column.${role}`)}
            error={formState.errors[role] && t('required')}
            {...register(role, { required: NEEDED.some((needed) => needed === role) })}
          >
            <option value="">–</option>
            {options}
          </SelectField>
        ))}
      </Fields>
      <Hint>{t('bank.mappingText')}</Hint>
      <Actions>
        <Button type="submit">{t('bank.readMapped')}</Button>
      </Actions>
    </StackedForm>
  );
}

function useSpan(): (statement: Statement) => { bank: string; from: string; to: string } {
  const { t } = useTranslation('admin');
  const language = useLanguage();
  return ({ bank, firstDay, lastDay }) => ({
    bank: t(`bank.banks.${bank}`),
    from: formatDate(firstDay, language),
    to: formatDate(lastDay, language),
  });
}

function Outcome({ statement }: { statement: Statement }): ReactNode {
  const { t } = useTranslation('admin');
  const counts = (['added', 'known', 'debits', 'foreign'] as const).filter(
    (name) => name === 'added' || statement[name] > 0,
  );
  return (
    <Notice tone={statement.foreign > 0 ? 'warning' : 'success'}>
      <output>
        {[
          t('bank.read', useSpan()(statement)),
          ...counts.map((name) => t(`bank.counts.${name}`, { rows: statement[name] })),
        ].join(' ')}
      </output>
    </Notice>
  );
}

export function Upload(): ReactNode {
  const { t } = useTranslation('admin');
  const spanOf = useSpan();
  const queries = useQueryClient();
  const input = useRef<HTMLInputElement>(null);
  const [unmapped, setUnmapped] = useState<File | null>(null);
  const { data: [latest] = [] } = useQuery({
    queryKey: ['list', 'statements'],
    queryFn: () => getJson<Statement[]>('/api/admin/statements?limit=1'),
  });
  const upload = useMutation({
    mutationFn({ file, options }: { file: File; options: Options }) {
      const query = new URLSearchParams({
        ...(options as Record<string, string>),
        name: file.name.slice(0, 200),
      });
      return sendFile<Statement>(`/api/admin/statements?${query.toString()}`, file, MAX_MB);
    },
    onSuccess() {
      setUnmapped(null);
      return queries.invalidateQueries({ queryKey: ['list'] });
    },
    onError: (error, { file }) =>
      error instanceof ApiFailure && error.fields.cause === 'unknown_columns' && setUnmapped(file),
  });
  const { error, variables } = upload;
  const { cause, line, value } = (error instanceof ApiFailure ? error.fields : {}) as {
    cause?: StatementFault;
    line?: string;
    value?: string;
  };
  const isQuestion = cause === 'unknown_columns' || cause === 'ambiguous_date';

  return (
    <Panel>
      <div className={styles.upload}>
        <div>
          <p>{t('bank.uploadText')}</p>
          <Hint>{latest ? t('bank.latest', spanOf(latest)) : t('bank.overlapText')}</Hint>
        </div>
        <Button look="secondary" disabled={upload.isPending} onClick={() => input.current?.click()}>
          <Icon name="bank" />
          {t('bank.upload')}
        </Button>
        <input
          ref={input}
          hidden
          type="file"
          accept=".csv,.txt,.xlsx"
          onChange={({ target }) => {
            const [file] = target.files ?? [];
            setUnmapped(null);
            if (file) upload.mutate({ file, options: {} });
            target.value = '';
          }}
        />
      </div>
      {upload.isPending && <Loading />}
      {upload.data && <Outcome statement={upload.data} />}
      {cause ? (
        <Notice tone={isQuestion ? 'warning' : 'danger'}>
          {line && `${t('bank.row', { line })} `}
          {t(`bank.fault.${cause}`, { value })} {!isQuestion && t('bank.nothingRead')}
        </Notice>
      ) : (
        <Failure error={error} meanings={{ body_too_large: t('bank.tooLarge', { size: MAX_MB }) }} />
      )}
      {cause === 'ambiguous_date' && variables && (
        <Actions>
          {(['dmy', 'mdy'] as const).map((dateOrder) => (
            <Button
              key={dateOrder}
              look="secondary"
              onClick={() => upload.mutate({ ...variables, options: { ...variables.options, dateOrder } })}
            >
              {t(`bank.${dateOrder}`)}
            </Button>
          ))}
        </Actions>
      )}
      {unmapped && (
        <MappingForm file={unmapped} onMapped={(options) => upload.mutate({ file: unmapped, options })} />
      )}
    </Panel>
  );
}
