import { Actions, Button } from '@rigshop/ui/button';
import { Page } from '@rigshop/ui/layout';
import { randomKey } from '@rigshop/ui/random-key';
import { useState, type ReactNode } from 'react';
import { DropZone } from '../drop-zone';
import { useTexts } from '../use-texts';
import { FileImport, type ChosenFile } from './file-import';
import { ImageFetches } from './image-fetches';
import styles from './import.module.css';
import { saveCsv } from './save-csv';
import { MAX_MEGABYTES } from './send-import';

/** A copy, so that what is imported is what was previewed, even if the file is saved again meanwhile. */
async function copyOf(file: File): Promise<ChosenFile> {
  const fits = file.size <= MAX_MEGABYTES * 1024 * 1024;
  const content = fits
    ? await file.arrayBuffer().then(
        (bytes) => new Blob([bytes]),
        () => new Blob(),
      )
    : file;
  return { id: randomKey(), name: file.name, content };
}

export function ImportPage(): ReactNode {
  const { import: texts } = useTexts();
  const [file, setFile] = useState<ChosenFile>();
  return (
    <Page title={texts.title} lead={texts.lead} size="dense">
      <div className={styles.page}>
        {file ? (
          <FileImport key={file.id} file={file} onAnother={() => setFile(undefined)} />
        ) : (
          <>
            <ImageFetches />
            <DropZone
              label={texts.drop}
              hint={texts.dropHint}
              accept=".csv,.tsv,.txt,.xlsx,.xlsm,.xls"
              onFiles={([chosen]) => chosen && void copyOf(chosen).then(setFile)}
            />
            <ul className={styles.rules}>
              {texts.rules.map((rule) => (
                <li key={rule}>{rule}</li>
              ))}
            </ul>
            <Actions>
              <Button look="secondary" onClick={() => saveCsv(texts.exampleFile, texts.example)}>
                {texts.template}
              </Button>
            </Actions>
          </>
        )}
      </div>
    </Page>
  );
}
