import type { SupplierSummary } from '@rigshop/contracts/catalog';
import { formatDateTime } from '@rigshop/romania/dates';
import { Link, useLanguage, useNavigate, useTranslation } from '@rigshop/shell-api';
import { api } from '@rigshop/shell-api/client';
import { DialogButton } from '@rigshop/ui/dialog';
import { Badge, Empty } from '@rigshop/ui/feedback';
import { AddressSearch } from '@rigshop/ui/fields';
import { Hint } from '@rigshop/ui/layout';
import { AFTER_SAVE } from '@rigshop/ui/unsaved';
import type { ReactNode } from 'react';
import { AddressFilter, ListPage } from '../lists/list-page';
import { formatFigure } from '../received/amounts';
import { SupplierForm } from './supplier-form';
import { useText } from './texts';

function SupplierRow({ supplier }: { supplier: SupplierSummary }): ReactNode {
  const [t, language] = [useText(), useLanguage()];
  const { id, name, cui, email, leadDays, sellsFromStock, listAppliedAt, listFailed, offers, matched } =
    supplier;
  return (
    <tr>
      <th scope="row">
        <Link to={`/admin/suppliers/${id}`}>{name}</Link>
        <Hint>{[cui, email].filter(Boolean).join(' · ')}</Hint>
      </th>
      <td>
        {listAppliedAt ? <p>{formatDateTime(listAppliedAt, language)}</p> : <Hint>{t('noList')}</Hint>}
        {listFailed && <Badge tone="danger">{t('listFailed')}</Badge>}
      </td>
      <td>
        {t('days', { count: leadDays })}
        {sellsFromStock && <Hint>{t('sells')}</Hint>}
      </td>
      <td>
        {t('offerCount', { count: offers, shown: formatFigure(offers) })}
        {offers > 0 && <Hint>{t('matched', { matched: formatFigure(matched) })}</Hint>}
      </td>
    </tr>
  );
}

export default function SuppliersPage(): ReactNode {
  const [t, { t: admin }, navigate] = [useText(), useTranslation('admin'), useNavigate()];
  return (
    <ListPage
      brief
      title={admin('frame.suppliers')}
      toCall={(query) => api('GET /admin/suppliers', { query })}
      filters={['search', 'show']}
      controls={
        <>
          <AddressSearch label={t('search')} />
          <AddressFilter name="show" label={t('show')} any={t('inUse')} options={t('shown')} />
        </>
      }
      action={
        <DialogButton look="primary" label={t('add')}>
          {() => (
            <SupplierForm onDone={({ id }) => navigate(`/admin/suppliers/${id}`, { state: AFTER_SAVE })} />
          )}
        </DialogButton>
      }
      columns={[t('supplier'), t('lastList'), t('terms'), t('offers')]}
      row={(supplier) => <SupplierRow key={supplier.id} supplier={supplier} />}
      empty={<Empty icon="truck" title={t('none')} text={t('noneText')} />}
    />
  );
}
