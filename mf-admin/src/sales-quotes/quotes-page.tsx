import type { ListedSalesQuote } from '@rigshop/contracts/orders';
import { lei } from '@rigshop/money';
import { formatDate } from '@rigshop/romania/dates';
import { Link, useLanguage, useTranslation } from '@rigshop/shell-api';
import { api } from '@rigshop/shell-api/client';
import { ButtonLink } from '@rigshop/ui/button';
import { Empty } from '@rigshop/ui/feedback';
import { AddressSearch } from '@rigshop/ui/fields';
import { Hint } from '@rigshop/ui/layout';
import { SalesQuoteBadge, useSalesQuoteText } from '@rigshop/ui/sales-quote';
import type { ReactNode } from 'react';
import { AddressFilter, ListPage } from '../lists/list-page';
import { useText } from './texts';

function QuoteRow({ quote }: { quote: ListedSalesQuote }): ReactNode {
  const [t, language] = [useText(), useLanguage()];
  const { id, number, company, fullName, state, createdAt, validUntil, total } = quote;
  return (
    <tr>
      <th scope="row">
        <Link to={`/admin/sales-quotes/${id}`}>{`${number} · ${company?.name ?? t('erased')}`}</Link>
        <Hint>{[fullName, formatDate(createdAt, language)].filter(Boolean).join(' · ')}</Hint>
      </th>
      <td>
        <SalesQuoteBadge state={state} />
      </td>
      <td>{['draft', 'sent', 'expired'].includes(state) && formatDate(validUntil, language)}</td>
      <td>{lei(total)}</td>
    </tr>
  );
}

export default function QuotesPage(): ReactNode {
  const [t, quoteText, { t: admin }] = [useText(), useSalesQuoteText(), useTranslation('admin')];
  return (
    <ListPage
      title={admin('frame.salesQuotes')}
      toCall={(query) => api('GET /admin/sales-quotes', { query })}
      filters={['search', 'state']}
      controls={
        <>
          <AddressSearch label={t('search')} />
          <AddressFilter name="state" label={t('state')} any={t('anyState')} options={quoteText('states')} />
        </>
      }
      action={
        <ButtonLink icon="plus" to="/admin/sales-quotes/new">
          {t('new')}
        </ButtonLink>
      }
      columns={[t('quote'), t('state'), quoteText('validUntil'), quoteText('total')]}
      row={(quote) => <QuoteRow key={quote.id} quote={quote} />}
      empty={<Empty icon="mail" title={t('none')} text={t('noneText')} />}
    />
  );
}
