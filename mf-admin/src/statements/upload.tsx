import type {
  Statement,
  StatementColumns,
  StatementFault,
  StatementUpload,
} from '@rigshop/contracts/payments';
import { formatAmount, lei, toBani } from '@rigshop/money';
import { formatDate } from '@rigshop/romania/dates';
import { ApiFailure, Link, useLanguage, useTranslation } from '@rigshop/shell-api';
import { api } from '@rigshop/shell-api/client';
import { maxMegabytesOf, upload } from '@rigshop/shell-api/upload';
import { Actions, Button } from '@rigshop/ui/button';
import { Failure } from '@rigshop/ui/failure';
import { Loading, Notice } from '@rigshop/ui/feedback';
import { Fields, SelectField, StackedForm } from '@rigshop/ui/fields';
import { Hint, Panel } from '@rigshop/ui/layout';
import { queryOf, useRead, write } from '@rigshop/ui/queries';
import { useMutation, useQuery } from '@tanstack/react-query';
import { useRef, useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { useFields } from '../forms/use-fields';
import styles from '../lists/rows.module.css';

const NEEDED = ['date', 'amount', 'details'] as const;
const ROLES = [...NEEDED, 'payer', 'reference', 'direction'] as const;
const FORMATS = { mt940: 'MT940', camt053: 'camt.053' };
const SHOWN_REVERSALS = 20;

type Reading = Partial<Omit<StatementUpload, 'name'>>;

function MappingForm({
  file,
  onMapped,
}: {
  file: File;
  onMapped: (columns: StatementColumns) => void;
}): ReactNode {
  const { t } = useTranslation('admin');
  const form = useForm<StatementColumns>();
  const { field } = useFields(form);
  const preview = api('POST /admin/statements/preview');
  const { data, error } = useQuery({
    ...queryOf(preview, [file.name, file.size, file.lastModified]),
    queryFn: () => upload(preview, file),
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
    <StackedForm onSubmit={form.handleSubmit(onMapped)}>
      <Fields>
        {ROLES.map((role) => (
          <SelectField
            key={role}
            label={t(`bank.column.${role}`)}
            {...field(role, (title) => !!title || !NEEDED.some((needed) => needed === role))}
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
  return ({ bank, format, firstDay, lastDay }) => ({
    bank: bank === 'other' && format !== 'sheet' ? FORMATS[format] : t(`bank.banks.${bank}`),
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
    <Notice tone={statement.foreign > 0 || statement.balances === 'differ' ? 'warning' : 'success'}>
      <output>
        {[
          t('bank.read', useSpan()(statement)),
          ...counts.map((name) => t(`bank.counts.${name}`, { rows: statement[name] })),
          ...(statement.balances ? [t(`bank.balances.${statement.balances}`)] : []),
        ].join(' ')}
      </output>
    </Notice>
  );
}

function Reversals({ statement: { reversals } }: { statement: Statement }): ReactNode {
  const { t } = useTranslation('admin');
  const language = useLanguage();
  if (reversals.length === 0) return null;
  return (
    <Notice tone="warning">
      <p>{t('bank.reversals')}</p>
      <ul>
        {reversals.slice(0, SHOWN_REVERSALS).map(({ day, amount }, at) => (
          <li key={at}>
            <Link to={`?state=all&search=${formatAmount(toBani(amount))}`}>
              {t('bank.reversal', { amount: lei(amount), date: formatDate(day, language) })}
            </Link>
          </li>
        ))}
      </ul>
    </Notice>
  );
}

export function Upload(): ReactNode {
  const { t } = useTranslation('admin');
  const spanOf = useSpan();

  const input = useRef<HTMLInputElement>(null);
  const [unmapped, setUnmapped] = useState<File | null>(null);
  const { data: [latest] = [] } = useRead(api('GET /admin/statements', { query: { limit: 1 } }));
  const reading = useMutation({
    mutationFn({ file, options }: { file: File; options: Reading }) {
      const query = { ...options, name: file.name.slice(0, 200) };
      return write(api('POST /admin/statements', { query }), (call) => upload(call, file));
    },
    onSuccess: () => setUnmapped(null),
    onError: (error, { file }) =>
      error instanceof ApiFailure && error.fields.cause === 'unknown_columns' && setUnmapped(file),
  });
  const { error, variables } = reading;
  const { cause, line, value } = (error instanceof ApiFailure ? error.fields : {}) as {
    cause?: StatementFault;
    line?: string;
    value?: string;
  };
  const isQuestion = cause === 'unknown_columns' || cause === 'ambiguous_date';

  return (
    <Panel>
      <div className={styles.spread}>
        <div>
          <p>{t('bank.uploadText')}</p>
          <Hint>{latest ? t('bank.latest', spanOf(latest)) : t('bank.overlapText')}</Hint>
        </div>
        <Button
          look="secondary"
          disabled={reading.isPending}
          onClick={() => input.current?.click()}
          icon="bank"
        >
          {t('bank.upload')}
        </Button>
        <input
          ref={input}
          hidden
          type="file"
          accept=".csv,.txt,.xlsx,.xml,.sta,.mt940,.940,.mt,.swi"
          onChange={({ target }) => {
            const [file] = target.files ?? [];
            setUnmapped(null);
            if (file) reading.mutate({ file, options: {} });
            target.value = '';
          }}
        />
      </div>
      {reading.isPending && <Loading />}
      {reading.data && <Outcome statement={reading.data} />}
      {latest && <Reversals statement={latest} />}
      {cause ? (
        <Notice tone={isQuestion ? 'warning' : 'danger'}>
          {line && `${t('bank.row', { line })} `}
          {t(`bank.fault.${cause}`, { value })} {!isQuestion && t('bank.nothingRead')}
        </Notice>
      ) : (
        <Failure
          error={error}
          meanings={{
            body_too_large: t('bank.tooLarge', { size: maxMegabytesOf('POST /admin/statements') }),
          }}
        />
      )}
      {cause === 'ambiguous_date' && variables && (
        <Actions>
          {(['dmy', 'mdy'] as const).map((dateOrder) => (
            <Button
              key={dateOrder}
              look="secondary"
              onClick={() => reading.mutate({ ...variables, options: { ...variables.options, dateOrder } })}
            >
              {t(`bank.${dateOrder}`)}
            </Button>
          ))}
        </Actions>
      )}
      {unmapped && (
        <MappingForm file={unmapped} onMapped={(options) => reading.mutate({ file: unmapped, options })} />
      )}
    </Panel>
  );
}
