import type { FileLayout, ImportReport } from '@rigshop/contracts/catalog';
import { ApiFailure, useLanguage, useTranslation } from '@rigshop/shell-api';
import { api } from '@rigshop/shell-api/client';
import { upload } from '@rigshop/shell-api/upload';
import { Actions, Button, ButtonLink } from '@rigshop/ui/button';
import { Failure, hasCode } from '@rigshop/ui/failure';
import { Checkbox, Fields } from '@rigshop/ui/fields';
import { Hint, Panel, Stack } from '@rigshop/ui/layout';
import { queryOf, write } from '@rigshop/ui/queries';
import { keepPreviousData, useMutation, useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import layout from '../../lists/rows.module.css';
import { DemoNotice } from '../list/demo-notice';
import type { ChosenFile } from './chosen-file';
import { ColumnChoices } from './column-choices';
import { ImageFetches } from './image-fetches';
import styles from './import.module.css';
import { SheetField, ThousandsField } from './reading-fields';
import { Changes, Counts, Progress, RowNotes } from './report';
import { importCall, NO_CHOICES, sendImport, toQuery, type Choices } from './send-import';

/** A file whose columns are unclear has no report yet, only its columns to choose from. */
type Preview = { layout: FileLayout; report?: ImportReport; unclear?: unknown };

function FileOptions({
  preview,
  choices,
  onChange,
}: {
  preview: Preview;
  choices: Choices;
  onChange: (change: Partial<Choices>) => void;
}): ReactNode {
  const { t } = useTranslation('admin');
  const { format, otherSheets, columns } = preview.layout;
  const hasUnread = columns.some(({ field, sample }) => field === null && sample !== '');
  const { errors = [], warnings = [] } = preview.report ?? {};
  const isNoted = (wanted: string): boolean => [...errors, ...warnings].some(({ code }) => code === wanted);
  const asksForMark = choices.thousands !== '' || isNoted('ambiguous_number');
  return (
    <Stack>
      {(asksForMark || otherSheets.length > 0) && (
        <Fields>
          <SheetField
            layout={preview.layout}
            value={choices.sheet}
            onChange={(sheet) => onChange({ sheet, columns: {} })}
          />
          {asksForMark && (
            <ThousandsField value={choices.thousands} onChange={(thousands) => onChange({ thousands })} />
          )}
        </Fields>
      )}
      {columns.some(({ field }) => field === 'stock') && (
        <div>
          <Checkbox
            label={t('import.stocktake')}
            checked={choices.stocktake}
            onChange={({ target }) => onChange({ stocktake: target.checked })}
          />
          <Hint>{t('import.stocktakeHint')}</Hint>
        </div>
      )}
      {(choices.overwriteCosts || isNoted('cost_kept')) && (
        <div>
          <Checkbox
            label={t('import.overwriteCosts')}
            checked={choices.overwriteCosts}
            onChange={({ target }) => onChange({ overwriteCosts: target.checked })}
          />
          <Hint>{t('import.overwriteCostsHint')}</Hint>
        </div>
      )}
      <ColumnChoices
        columns={columns}
        fields={t('product.fields', { returnObjects: true })}
        chosen={choices.columns}
        needsLook={!preview.report || (format === 'sheet' && hasUnread)}
        onChange={(chosen) => onChange({ columns: chosen })}
      />
    </Stack>
  );
}

function Finished({ report, onAnother }: { report: ImportReport; onAnother: () => void }): ReactNode {
  const { t } = useTranslation('admin');
  return (
    <>
      <Panel title={t('import.result')}>
        <Counts report={report} />
        <Actions>
          <ButtonLink to="/admin/products">{t('import.seeProducts')}</ButtonLink>
          <Button look="secondary" onClick={onAnother}>
            {t('import.another')}
          </Button>
        </Actions>
      </Panel>
      <DemoNotice />
      <ImageFetches />
      <RowNotes kind="errors" notes={report.errors} />
      <RowNotes kind="warnings" notes={report.warnings} />
    </>
  );
}

/** One file, from its preview to its result. Each choice about it makes a new preview. */
export function FileImport({ file, onAnother }: { file: ChosenFile; onAnother: () => void }): ReactNode {
  const { t } = useTranslation('admin');

  const [choices, setChoices] = useState(NO_CHOICES);
  const [fetchImages, setFetchImages] = useState(false);
  const [done, setDone] = useState(0);
  const query = toQuery(choices, useLanguage());
  const columnsCall = api('POST /admin/products/import/columns', { query });

  const run = useMutation({
    mutationFn: ({ signal }: AbortController) =>
      write(importCall(`${query}&fetchImages=${fetchImages}`), (call) =>
        sendImport(call, file.content, setDone, signal),
      ),
  });
  const {
    data: preview,
    error,
    isFetching,
    refetch,
  } = useQuery({
    // Under this route's name, which no write makes stale.
    ...queryOf(columnsCall, file.id),
    queryFn: ({ signal }): Promise<Preview> =>
      sendImport(importCall(`${query}&dryRun=true`), file.content, setDone, signal).then(
        (report) => ({ layout: report, report }),
        async (unclear: unknown) => {
          if (!hasCode(unclear, 'columns_unclear')) throw unclear;
          return { layout: await upload(columnsCall, file.content, signal), unclear };
        },
      ),
    enabled: !run.isPending && !run.isSuccess,
    placeholderData: keepPreviousData,
    refetchOnWindowFocus: false,
    gcTime: 0,
  });
  if (run.data) return <Finished report={run.data} onAnother={onAnother} />;

  const { report } = preview ?? {};
  const count = report ? report.created + report.updated : 0;
  const line = error instanceof ApiFailure && error.fields.line;
  const isAboutFile =
    error instanceof ApiFailure && [413, 422].includes(error.status) && error.code !== 'unavailable';
  return (
    <>
      <Panel>
        <div className={layout.spread}>
          <div>
            <h2 className={styles.fileName}>{file.name}</h2>
            {preview && <Hint>{t(`import.formats.${preview.layout.format}`)}</Hint>}
          </div>
          <Button look="small" disabled={run.isPending} onClick={onAnother}>
            {t('import.another')}
          </Button>
        </div>
        <Failure error={error ?? preview?.unclear} onRetry={error && !isAboutFile ? refetch : undefined} />
        {line && <p>{t('import.atRow', { row: line })}</p>}
        {preview && (
          <fieldset disabled={run.isPending}>
            <FileOptions
              preview={preview}
              choices={choices}
              onChange={(change) => setChoices({ ...choices, ...change })}
            />
          </fieldset>
        )}
        {isFetching && <Progress label={t('import.reading')} done={done} />}
      </Panel>
      {report && (
        <>
          <Panel title={t('import.preview')}>
            <Counts report={report} />
            {report.imagesToFetch > 0 && (
              <Checkbox
                label={`${t('import.fetchImages')} (${report.imagesToFetch})`}
                checked={fetchImages}
                disabled={run.isPending}
                onChange={({ target }) => setFetchImages(target.checked)}
              />
            )}
            {run.isPending && <Progress label={t('import.importing')} done={done} />}
            {!run.variables?.signal.aborted && <Failure error={run.error} />}
            {count === 0 ? (
              <p>{t('import.nothing')}</p>
            ) : (
              <Actions>
                <Button
                  disabled={isFetching || run.isPending}
                  onClick={() => run.mutate(new AbortController())}
                >
                  {t('import.run', { count })}
                </Button>
                {run.isPending && (
                  <Button look="secondary" onClick={() => run.variables.abort()}>
                    {t('import.cancel')}
                  </Button>
                )}
              </Actions>
            )}
          </Panel>
          <RowNotes kind="errors" notes={report.errors} />
          <RowNotes kind="warnings" notes={report.warnings} />
          <Changes report={report} />
        </>
      )}
    </>
  );
}
