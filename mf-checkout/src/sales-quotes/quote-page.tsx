import type { BuyersSalesQuote } from '@rigshop/contracts/orders';
import { formatDate } from '@rigshop/romania/dates';
import { useLanguage, useLocation } from '@rigshop/shell-api';
import { api } from '@rigshop/shell-api/client';
import { ButtonLink } from '@rigshop/ui/button';
import { Failure, hasCode } from '@rigshop/ui/failure';
import { Empty, Loading, Notice } from '@rigshop/ui/feedback';
import { Page, Panel, Stack, Title } from '@rigshop/ui/layout';
import { useRead } from '@rigshop/ui/queries';
import { useSalesQuoteText } from '@rigshop/ui/sales-quote';
import { tabStore } from '@rigshop/ui/tab-store';
import { useEffect, type ReactNode } from 'react';
import { AcceptForm } from './accept-form';
import { QuoteTerms } from './quote-terms';
import { useText } from './texts';

const lastLink = tabStore<{ token: string }>('sales-quote');

/** The tab remembers it, since a change of language leaves the address without its fragment. */
function useToken(): string {
  const given = useLocation().hash.slice(1);
  useEffect(() => {
    if (given) lastLink.change({ token: given });
  }, [given]);
  return given || (lastLink.read().token ?? '');
}

function NoQuote({ why }: { why: 'missing' | 'preparing' | 'withdrawn' }): ReactNode {
  const t = useText();
  return (
    <Empty as="h1" icon={why === 'missing' ? 'search' : 'clock'} title={t(why)} text={t(`${why}Text`)}>
      <Title>{t('title')}</Title>
      <ButtonLink to="/contact">{t('contact')}</ButtonLink>
    </Empty>
  );
}

function Outcome({
  orderId,
  validUntil,
}: Pick<BuyersSalesQuote, 'orderId'> & { validUntil: string }): ReactNode {
  const [t, language] = [useText(), useLanguage()];
  return orderId ? (
    <Panel>
      <Notice tone="success">{t('accepted', { orderId })}</Notice>
      <ButtonLink to={`/order-confirmation/${orderId}`}>{t('seeOrder')}</ButtonLink>
    </Panel>
  ) : (
    <Panel>
      <Notice tone="warning">{t('expired', { day: formatDate(validUntil, language) })}</Notice>
      <ButtonLink to="/contact">{t('contact')}</ButtonLink>
    </Panel>
  );
}

export function QuotePage(): ReactNode {
  const [t, quoteText, language] = [useText(), useSalesQuoteText(), useLanguage()];
  const token = useToken();
  // New terms never slip in under the buyer's eyes: they come with the refusal that announces them.
  const { data, error, refetch } = useRead(api('POST /sales-quotes/open', { body: { token } }), {
    refetchOnWindowFocus: false,
    refetchOnReconnect: false,
  });
  if (hasCode(error, 'not_found') || hasCode(error, 'invalid_request')) return <NoQuote why="missing" />;
  if (!data && !error) return <Loading />;
  if (!data)
    return (
      <Page title={t('title')} size="narrow">
        <Failure error={error} onRetry={refetch} />
      </Page>
    );

  const { number, version, state, orderId, terms } = data;
  if (!terms) return <NoQuote why={state === 'withdrawn' ? state : 'preparing'} />;
  const { company, validUntil } = terms;
  return (
    <Page
      size={state === 'sent' ? 'wide' : 'narrow'}
      title={quoteText(version > 1 ? 'versioned' : 'title', { number, version })}
      lead={`${company?.name} · ${quoteText('validUntil')} ${formatDate(validUntil, language)}`}
    >
      {state === 'sent' ? (
        <AcceptForm key={token} {...{ token, version, terms }} onRefused={refetch} />
      ) : (
        <Stack>
          <Outcome {...{ orderId, validUntil }} />
          <QuoteTerms terms={terms} />
        </Stack>
      )}
    </Page>
  );
}
