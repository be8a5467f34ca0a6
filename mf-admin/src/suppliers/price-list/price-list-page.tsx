import { useParams, useSearchParams, useTranslation, useNavigate } from '@rigshop/shell-api';
import { api } from '@rigshop/shell-api/client';
import { ButtonLink } from '@rigshop/ui/button';
import { Page } from '@rigshop/ui/layout';
import { useRead } from '@rigshop/ui/queries';
import { useState, type ReactNode } from 'react';
import { copyOf, type ChosenFile } from '../../catalogue/import/chosen-file';
import styles from '../../catalogue/import/import.module.css';
import { DropZone } from '../../forms/drop-zone';
import { ReadState } from '../../lists/read-state';
import { ListImport } from './list-import';
import { useListText } from './texts';

function ListSource({ supplierId }: { supplierId: number }): ReactNode {
  const [t, { t: admin }, [address], navigate] = [
    useListText(),
    useTranslation('admin'),
    useSearchParams(),
    useNavigate(),
  ];
  const [file, setFile] = useState<ChosenFile>();
  if (address.get('from') === 'address')
    return (
      <ListImport
        supplierId={supplierId}
        onAnother={() => void navigate(`/admin/suppliers/${supplierId}/price-list`)}
      />
    );
  if (file)
    return (
      <ListImport key={file.id} supplierId={supplierId} file={file} onAnother={() => setFile(undefined)} />
    );
  return (
    <>
      <DropZone
        label={admin('import.drop')}
        hint={t('dropHint')}
        accept=".csv,.tsv,.txt,.xlsx,.xlsm,.xls"
        onFiles={([chosen]) =>
          chosen && void copyOf(chosen, 'POST /admin/suppliers/:id/price-list').then(setFile)
        }
      />
      <ul className={styles.rules}>
        {Object.values(t('rules')).map((rule) => (
          <li key={rule}>{rule}</li>
        ))}
      </ul>
    </>
  );
}

export default function PriceListPage(): ReactNode {
  const t = useListText();
  const { id = '' } = useParams();
  const query = useRead(api('GET /admin/suppliers/:id', { params: { id } }));
  const { data: supplier } = query;
  const back = supplier && (
    <div>
      <ButtonLink look="small" icon="back" to={`/admin/suppliers/${id}`}>
        {supplier.name}
      </ButtonLink>
    </div>
  );
  return (
    <Page title={t('title')} lead={t('lead')} above={back} size="dense">
      <div className={styles.page}>
        {supplier ? <ListSource key={id} supplierId={supplier.id} /> : <ReadState query={query} />}
      </div>
    </Page>
  );
}
