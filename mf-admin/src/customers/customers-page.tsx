import type { CustomerQuery, ListedCustomer } from '@rigshop/contracts/orders';
import { lei } from '@rigshop/money';
import { formatDate } from '@rigshop/romania/dates';
import { Link, useLanguage, useLocation, useNavigate, useTranslation } from '@rigshop/shell-api';
import { api } from '@rigshop/shell-api/client';
import { DialogButton } from '@rigshop/ui/dialog';
import { Badge, Empty } from '@rigshop/ui/feedback';
import { SearchField } from '@rigshop/ui/fields';
import { Hint } from '@rigshop/ui/layout';
import { useDebounced } from '@rigshop/ui/use-debounced';
import { useState, type ReactNode } from 'react';
import { AddressFilter, ListPage } from '../lists/list-page';
import { IfMay } from '../session/if-may';
import { TermsForm } from '../terms/terms-form';
import { useText as useTermsText } from '../terms/texts';
import { contactLine, customerPath } from './customer-link';
import { useText } from './texts';

function CustomerRow({ customer }: { customer: ListedCustomer }): ReactNode {
  const [t, language] = [useText(), useLanguage()];
  const { id, name, orders, jobs, lastAt, spent, owed, overdue, terms } = customer;
  const counts = [orders > 0 && t('orders', { count: orders }), jobs > 0 && t('jobs', { count: jobs })];
  return (
    <tr>
      <th scope="row">
        <Link to={customerPath(id)}>{name}</Link> {terms && <Badge tone="info">{t('onTerms')}</Badge>}
      </th>
      <td>
        <Hint>{contactLine(customer)}</Hint>
      </td>
      <td>{lei(spent)}</td>
      <td>
        {counts.filter(Boolean).join(', ')}
        <Hint>{`${t('last')}: ${formatDate(lastAt, language)}`}</Hint>
      </td>
      <td>
        {owed > 0 && (
          <Badge tone={overdue > 0 ? 'danger' : 'warning'}>{t('owes', { amount: lei(owed) })}</Badge>
        )}
        {overdue > 0 && <Hint>{t('late', { amount: lei(overdue) })}</Hint>}
      </td>
    </tr>
  );
}

/** What is typed stays after the address's `#`. Turning a page or choosing a filter drops that, and keeps the words. */
function useSearch(): [typed: string, setTyped: (typed: string) => void] {
  const [location, navigate] = [useLocation(), useNavigate()];
  const { hash, search: query } = location;
  const given = new URLSearchParams(hash.slice(1)).get('search');
  const [typed, setTyped] = useState(given ?? '');
  const [seen, setSeen] = useState(given);
  if (given !== seen) {
    setSeen(given);
    if (given !== null && location.state !== 'typed') setTyped(given);
  }
  function type(search: string): void {
    setTyped(search);
    const filters = new URLSearchParams([...new URLSearchParams(query)].filter(([name]) => name !== 'page'));
    const to = { search: filters.toString(), hash: new URLSearchParams({ search }).toString() };
    void navigate(to, { replace: true, preventScrollReset: true, state: 'typed' });
  }
  return [typed, type];
}

function toQuery(address: string, search: string): CustomerQuery {
  const query = new URLSearchParams(address);
  const only = (['companies', 'terms', 'owing'] as const).find((each) => each === query.get('only'));
  return { search, only, limit: Number(query.get('limit')), offset: Number(query.get('offset')) };
}

export default function CustomersPage(): ReactNode {
  const [t, termsText, { t: admin }] = [useText(), useTermsText(), useTranslation('admin')];
  const [typed, setTyped] = useSearch();
  const search = useDebounced(typed.trim());
  return (
    <ListPage<ListedCustomer>
      brief
      title={admin('search.customers')}
      toCall={(address) => api('POST /admin/customers/search', { body: toQuery(address, search) })}
      filters={['only']}
      controls={
        <>
          <SearchField
            label={t('search')}
            name={undefined}
            autoComplete="off"
            value={typed}
            onChange={({ target }) => setTyped(target.value)}
            onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
          />
          <AddressFilter name="only" label={t('show')} any={t('everyone')} options={t('only')} />
        </>
      }
      action={
        <IfMay call="PUT /admin/company-terms/:taxId">
          <DialogButton label={termsText('giveByCui')}>
            {(close) => <TermsForm terms={null} onDone={close} />}
          </DialogButton>
        </IfMay>
      }
      columns={[t('customer'), t('contacts'), t('spent'), t('history'), t('balance')]}
      row={(customer) => <CustomerRow key={customer.id} customer={customer} />}
      empty={<Empty icon="people" title={t('none')} text={t(search ? 'noMatchText' : 'noneText')} />}
    />
  );
}
