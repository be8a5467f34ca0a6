import { useTranslation } from '@rigshop/shell-api';
import { Actions, Button } from '@rigshop/ui/button';
import { Page } from '@rigshop/ui/layout';
import { useState, type ReactNode } from 'react';
import { DropZone } from '../../forms/drop-zone';
import { copyOf, type ChosenFile } from './chosen-file';
import { FileImport } from './file-import';
import { ImageFetches } from './image-fetches';
import styles from './import.module.css';
import { saveCsv } from './save-csv';

export function ImportPage(): ReactNode {
  const { t } = useTranslation('admin');
  const example = [t('import.example.headings'), t('import.example.row')].map((line) => line.split(';'));
  const [file, setFile] = useState<ChosenFile>();
  return (
    <Page title={t('import.title')} lead={t('import.lead')} size="dense">
      <div className={styles.page}>
        {file ? (
          <FileImport key={file.id} file={file} onAnother={() => setFile(undefined)} />
        ) : (
          <>
            <ImageFetches />
            <DropZone
              label={t('import.drop')}
              hint={t('import.dropHint')}
              accept=".csv,.tsv,.txt,.xlsx,.xlsm,.xls"
              onFiles={([chosen]) =>
                chosen && void copyOf(chosen, 'POST /admin/products/import/progress').then(setFile)
              }
            />
            <ul className={styles.rules}>
              {Object.values(t('import.rules', { returnObjects: true })).map((rule) => (
                <li key={rule}>{rule}</li>
              ))}
            </ul>
            <Actions>
              <Button look="secondary" onClick={() => saveCsv(t('import.exampleFile'), example)}>
                {t('import.template')}
              </Button>
            </Actions>
          </>
        )}
      </div>
    </Page>
  );
}
