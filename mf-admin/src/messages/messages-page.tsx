import type { ContactMessage } from '@rigshop/contracts/orders';
import { formatDateTime } from '@rigshop/romania/dates';
import { getPage, useLanguage, useSearchParams, useTranslation } from '@rigshop/shell-api';
import { Failure } from '@rigshop/ui/failure';
import { Empty, Loading } from '@rigshop/ui/feedback';
import { Hint, Page, Panel, Prose } from '@rigshop/ui/layout';
import { listQuery, Pager } from '@rigshop/ui/pager';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';

const PAGE_SIZE = 20;

export function MessagesPage(): ReactNode {
  const { t } = useTranslation('admin');
  const language = useLanguage();
  const query = listQuery(useSearchParams()[0], PAGE_SIZE, []);
  const { data, error, refetch } = useQuery({
    queryKey: ['messages', query],
    queryFn: () => getPage<ContactMessage>(`/api/admin/contact-messages?${query}`),
    placeholderData: keepPreviousData,
  });

  return (
    <Page title={t('messages.title')} size="dense">
      <Failure error={error} onRetry={refetch} />
      {!data && !error && <Loading />}
      {data?.rows.length === 0 && (
        <Empty icon="mail" title={t('messages.none')} text={t('messages.noneText')} />
      )}
      {data?.rows.map(({ id, name, email, subject, message, receivedAt }) => (
        <Panel key={id} title={subject}>
          <Hint>
            {name} · <a href={`mailto:${email}?subject=${encodeURIComponent(`Re: ${subject}`)}`}>{email}</a> ·{' '}
            {formatDateTime(receivedAt, language)}
          </Hint>
          <Prose>{message}</Prose>
        </Panel>
      ))}
      <Pager total={data?.total ?? 0} pageSize={PAGE_SIZE} />
    </Page>
  );
}
