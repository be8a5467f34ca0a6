import type { ObjectionCode, PriceListReport } from '@rigshop/contracts/catalog';
import { ApiFailure, useLanguage, useTranslation } from '@rigshop/shell-api';
import { api, type Call } from '@rigshop/shell-api/client';
import { upload } from '@rigshop/shell-api/upload';
import { Actions, Button } from '@rigshop/ui/button';
import { Failure, hasCode } from '@rigshop/ui/failure';
import { Panel } from '@rigshop/ui/layout';
import { write } from '@rigshop/ui/queries';
import { keepPreviousData, useMutation, useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import type { ChosenFile } from '../../catalogue/import/chosen-file';
import styles from '../../catalogue/import/import.module.css';
import { Progress, RowNotes } from '../../catalogue/import/report';
import layout from '../../lists/rows.module.css';
import { ListOptions, NO_CHOICES, type ListChoices } from './list-options';
import { CostChanges, ListCounts, ListResult } from './list-report';
import { Objections } from './objections';
import { useListText } from './texts';

interface ListImportProps {
  supplierId: number;
  /** Without one, the shop fetches the list from the supplier's address. */
  file?: ChosenFile;
  onAnother: () => void;
}

/** One list, from its preview to its result. Each choice about it makes a new preview. */
export function ListImport({ supplierId: id, file, onAnother }: ListImportProps): ReactNode {
  const [t, { t: admin }, lang] = [useListText(), useTranslation('admin'), useLanguage()];
  const [choices, setChoices] = useState(NO_CHOICES);
  const [accepted, setAccepted] = useState<ObjectionCode[]>([]);
  const content = file?.content ?? new Blob();

  function callWith(more: { dryRun: true } | { accept: ObjectionCode[] }): Call<PriceListReport> {
    const { columns, ...said } = choices;
    const column = Object.entries(columns).map((choice) => choice.join(':'));
    const query = { ...said, ...more, column, lang, fromAddress: !file };
    return api('POST /admin/suppliers/:id/price-list', { params: { id }, query });
  }
  const run = useMutation({
    mutationFn: () => write(callWith({ accept: accepted }), (call) => upload(call, content)),
    // The list or the offers have changed since the preview, and a new one says how.
    onError: (refusal) => hasCode(refusal, 'price_list_refused') && setAccepted([]),
  });
  const dryRun = callWith({ dryRun: true });
  const {
    data: report,
    error,
    isFetching,
    refetch,
  } = useQuery({
    queryKey: [dryRun.route, dryRun.address, file?.id],
    queryFn: ({ signal }) => upload(dryRun, content, signal),
    enabled: !run.isPending && !run.isSuccess,
    placeholderData: keepPreviousData,
    refetchOnWindowFocus: false,
    gcTime: 0,
  });

  function choose(change: Partial<ListChoices>): void {
    setChoices({ ...choices, ...change });
    setAccepted([]);
    run.reset();
  }
  const notes = (of: PriceListReport): ReactNode => (
    <>
      <RowNotes kind="errors" notes={of.errors} total={of.leftOut} />
      <RowNotes kind="warnings" notes={of.warnings} />
    </>
  );
  if (run.data) {
    return (
      <>
        <ListResult supplierId={id} report={run.data} />
        {notes(run.data)}
      </>
    );
  }

  const objections = report?.objections ?? [];
  const isUnclear = objections.some(({ code }) => code === 'columns_unclear');
  const isAboutFile =
    file && error instanceof ApiFailure && [413, 422].includes(error.status) && error.code !== 'unavailable';
  const line = error instanceof ApiFailure && error.fields.line;
  const doubts = <Objections objections={objections} accepted={accepted} onChange={setAccepted} />;
  return (
    <>
      <Panel>
        <div className={layout.spread}>
          <div>
            <h2 className={styles.fileName}>{file?.name ?? t('fromAddress')}</h2>
          </div>
          <Button look="small" disabled={run.isPending} onClick={onAnother}>
            {file ? admin('import.another') : t('upload')}
          </Button>
        </div>
        <Failure error={error} onRetry={isAboutFile ? undefined : refetch} />
        {line && <p>{admin('import.atRow', { row: line })}</p>}
        {isUnclear && doubts}
        {report && (
          <fieldset disabled={run.isPending}>
            <ListOptions report={report} choices={choices} onChange={choose} />
          </fieldset>
        )}
        {isFetching && <Progress label={t('reading')} />}
      </Panel>
      {report && !error && !isUnclear && (
        <>
          <Panel title={t('preview')}>
            <ListCounts report={report} />
            {doubts}
            {run.isPending && <Progress label={t('applying')} />}
            <Failure error={run.error} />
            {objections.some(({ canAccept }) => !canAccept) ? (
              <p>{t('refused')}</p>
            ) : (
              <Actions>
                <Button
                  disabled={
                    isFetching || run.isPending || objections.some(({ code }) => !accepted.includes(code))
                  }
                  onClick={() => run.mutate()}
                >
                  {t('apply')}
                </Button>
              </Actions>
            )}
          </Panel>
          {notes(report)}
          <CostChanges report={report} />
        </>
      )}
    </>
  );
}
