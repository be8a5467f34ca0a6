import type { ImportReport, RowNote } from '@rigshop/contracts/catalog';
import { lei } from '@rigshop/money';
import { useTranslation } from '@rigshop/shell-api';
import { Button } from '@rigshop/ui/button';
import { Badge } from '@rigshop/ui/feedback';
import { Hint, Panel } from '@rigshop/ui/layout';
import type { ReactNode } from 'react';
import shared from '../../lists/rows.module.css';
import styles from './import.module.css';
import { saveCsv } from './save-csv';

const SHOWN_NOTES = 10;
const SHOWN_CATEGORIES = 20;

/** Without `done`, it only shows that work goes on. */
export function Progress({ label, done }: { label: string; done?: number }): ReactNode {
  return (
    <label className={styles.progress}>
      {done === undefined ? `${label}…` : `${label}… ${Math.round(done * 100)}%`}
      <progress value={done} />
    </label>
  );
}

export function Counts({ report }: { report: ImportReport }): ReactNode {
  const { t } = useTranslation('admin');
  const { newCategories } = report;
  const counts = { ...report, errors: report.errors.length };
  const categories =
    newCategories.slice(0, SHOWN_CATEGORIES).join(', ') +
    (newCategories.length > SHOWN_CATEGORIES ? ', …' : '');
  return (
    <>
      <dl className={styles.counts}>
        {(['created', 'updated', 'unchanged', 'errors'] as const).map((outcome) => (
          <div key={outcome} data-outcome={counts[outcome] > 0 ? outcome : undefined}>
            <dt>{t(`import.counts.${outcome}`)}</dt>
            <dd>{counts[outcome]}</dd>
          </div>
        ))}
      </dl>
      {categories && <Hint>{t('import.newCategories', { names: categories })}</Hint>}
    </>
  );
}

interface RowNotesProps {
  kind: 'errors' | 'warnings';
  notes: RowNote[];
  /** Where `notes` are only the first. */
  total?: number;
}

export function RowNotes({ kind, notes, total = notes.length }: RowNotesProps): ReactNode {
  const { t } = useTranslation('admin');
  if (notes.length === 0) return null;
  const download = (): void =>
    saveCsv(t(`import.files.${kind}`), [
      [t('import.row'), t('import.problem')],
      ...notes.map(({ row, message }) => [row, message]),
    ]);
  return (
    <Panel title={t(`import.${kind}`)}>
      <ul className={styles.notes}>
        {notes.slice(0, SHOWN_NOTES).map(({ row, message }, at) => (
          <li key={at}>
            <Badge tone={kind === 'errors' ? 'danger' : 'warning'}>{`${t('import.row')} ${row}`}</Badge>
            <span>{message}</span>
          </li>
        ))}
      </ul>
      {total > SHOWN_NOTES && <Hint>{t('import.andMore', { count: total - SHOWN_NOTES })}</Hint>}
      <div>
        <Button look="small" onClick={download}>
          {t(`import.download.${kind}`)}
        </Button>
      </div>
    </Panel>
  );
}

export function Changes({ report: { changes, created, updated } }: { report: ImportReport }): ReactNode {
  const { t } = useTranslation('admin');
  const labels: Record<string, string> = t('product.fields', { returnObjects: true });
  if (changes.length === 0) return null;
  return (
    <Panel title={t('import.changes')}>
      <ul className={`${shared.rows} ${styles.changes}`}>
        {changes.map(({ row, name, price, priceBefore, cost, stock, changed }) => (
          <li key={row}>
            <div>
              {name}
              <Hint>
                {[
                  `${t('import.row')} ${row}`,
                  changed ? changed.map((field) => labels[field] ?? field).join(', ') : t('import.isNew'),
                ]
                  .filter(Boolean)
                  .join(' · ')}
              </Hint>
            </div>
            <div>
              {priceBefore !== null && <s>{lei(priceBefore)}</s>} <strong>{lei(price)}</strong>
              {cost !== null && <Hint>{t('import.cost', { amount: lei(cost) })}</Hint>}
              <Hint>{stock === null ? t('import.noLimit') : `${stock} ${t('products.units')}`}</Hint>
            </div>
          </li>
        ))}
      </ul>
      {created + updated > changes.length && (
        <Hint>{t('import.andMore', { count: created + updated - changes.length })}</Hint>
      )}
    </Panel>
  );
}
