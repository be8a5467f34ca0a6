import { dayOf } from '@rigshop/romania/calendar';
import { useParams, useSearchParams } from '@rigshop/shell-api';
import { api } from '@rigshop/shell-api/client';
import { Page } from '@rigshop/ui/layout';
import { useRead } from '@rigshop/ui/queries';
import { useState, type ReactNode } from 'react';
import { ReadState } from '../../lists/read-state';
import { useText } from '../texts';
import { QuoteForm } from './quote-form';
import { emptyQuote, startingFrom } from './quote-values';

/** A new quote, the copy of the one in `?copy=`, or the revision of the one in the path. */
export default function QuoteFormPage(): ReactNode {
  const t = useText();
  const { id: revised } = useParams();
  const [address] = useSearchParams();
  const id = revised ?? address.get('copy');
  const query = useRead(api('GET /admin/sales-quotes/:id', { params: { id: id ?? '' } }), { enabled: !!id });
  const source = query.isFetchedAfterMount ? query.data : undefined;
  const revises = revised ? source : undefined;
  const [today] = useState(() => dayOf(new Date()));
  const isSent = !!revises && revises.state !== 'requested';
  return (
    <Page
      size="dense"
      title={revises ? t(isSent ? 'reviseTitle' : 'priceTitle', { number: revises.number }) : t('new')}
      lead={t(isSent ? 'reviseLead' : 'newLead')}
    >
      {!source && <ReadState query={query} />}
      {!id && <QuoteForm start={emptyQuote(today)} />}
      {source && (
        <QuoteForm
          key={`${id} ${revised}`}
          start={startingFrom(source, revised ? 'revise' : 'copy', today)}
          revises={revises}
        />
      )}
    </Page>
  );
}
