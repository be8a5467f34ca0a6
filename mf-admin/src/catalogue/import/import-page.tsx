import { useTranslation } from '@rigshop/shell-api';
import { maxMegabytesOf } from '@rigshop/shell-api/upload';
import { Actions, Button } from '@rigshop/ui/button';
import { Page } from '@rigshop/ui/layout';
import { randomKey } from '@rigshop/ui/random-key';
import { useState, type ReactNode } from 'react';
import { DropZone } from '../../forms/drop-zone';
import { FileImport, type ChosenFile } from './file-import';
import { ImageFetches } from './image-fetches';
import styles from './import.module.css';
import { saveCsv } from './save-csv';

/** A copy, so that what is imported is what was previewed, even if the file is saved again meanwhile. */
async function copyOf(file: File): Promise<ChosenFile> {
  const fits = file.size <= maxMegabytesOf('POST /admin/products/import/progress') * 2 ** 20;
  const content = fits
    ? await file.arrayBuffer().then(
        (bytes) => new Blob([bytes]),
        () => new Blob(),
      )
    : file;
  return { id: randomKey(), name: file.name, content };
}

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
              onFiles={([chosen]) => chosen && void copyOf(chosen).then(setFile)}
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
