import type { SupplierClaim } from '@rigshop/contracts/catalog';
import { formatDate } from '@rigshop/romania/dates';
import { Link, useLanguage } from '@rigshop/shell-api';
import { api } from '@rigshop/shell-api/client';
import { Empty } from '@rigshop/ui/feedback';
import { AddressSearch } from '@rigshop/ui/fields';
import { Hint } from '@rigshop/ui/layout';
import type { ReactNode } from 'react';
import { AddressFilter, ListPage } from '../lists/list-page';
import { IfMay } from '../session/if-may';
import { ClaimBadge } from './claim-badge';
import { SendButton } from './send-button';
import { useText } from './texts';

function ClaimRow({ claim }: { claim: SupplierClaim }): ReactNode {
  const [t, language] = [useText(), useLanguage()];
  const { id, number, name, serial, supplier, rmaNumber, daysAway, dueOn, state } = claim;
  return (
    <tr>
      <th scope="row">
        <Link to={`/admin/supplier-claims/${id}`}>{`${number} · ${name}`}</Link>
        {serial && <Hint>S/N {serial}</Hint>}
      </th>
      <td>
        {supplier?.name ?? <Hint>{t('noSupplier')}</Hint>}
        {rmaNumber && <Hint>{rmaNumber}</Hint>}
      </td>
      <td>
        {daysAway !== null && t('days', { count: daysAway })}
        {state === 'sent' && dueOn && <Hint>{`${t('dueOn')}: ${formatDate(dueOn, language)}`}</Hint>}
      </td>
      <td>
        <ClaimBadge claim={claim} />
      </td>
    </tr>
  );
}

export default function SupplierClaimsPage(): ReactNode {
  const t = useText();
  return (
    <ListPage
      title={t('title')}
      toCall={(query) => api('GET /admin/supplier-claims', { query })}
      filters={['search', 'state']}
      controls={
        <>
          <AddressSearch label={t('search')} />
          <AddressFilter
            name="state"
            label={t('status')}
            any={t('all')}
            options={{ open: t('open'), overdue: t('overdue'), ...t('state') }}
          />
        </>
      }
      action={
        <IfMay call="POST /admin/supplier-claims">
          <SendButton look="primary" />
        </IfMay>
      }
      columns={[t('claim'), t('supplier'), t('away'), t('status')]}
      row={(claim) => <ClaimRow key={claim.id} claim={claim} />}
      empty={<Empty icon="shield" title={t('none')} text={t('noneText')} />}
    />
  );
}
