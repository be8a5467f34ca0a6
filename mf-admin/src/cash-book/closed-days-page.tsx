import { differencesAtClosing, hasDifference } from '@rigshop/contracts/cash-rules';
import type { CashDay } from '@rigshop/contracts/payments';
import { lei } from '@rigshop/money';
import { formatDate } from '@rigshop/romania/dates';
import { Link, useLanguage } from '@rigshop/shell-api';
import { api } from '@rigshop/shell-api/client';
import { Actions, ButtonLink } from '@rigshop/ui/button';
import { Badge, Empty } from '@rigshop/ui/feedback';
import { Hint, Page, Panel } from '@rigshop/ui/layout';
import type { ReactNode } from 'react';
import { DownloadButton } from '../lists/download-button';
import { PagedRows } from '../lists/paged-rows';
import list from '../lists/rows.module.css';
import { useCashText } from './texts';

function DayRow({ day }: { day: CashDay }): ReactNode {
  const t = useCashText();
  const language = useLanguage();
  const { closing } = day;
  if (!closing) return null;
  const facts = [
    t('sheet', { number: closing.number }),
    closing.zNumber && t('zReport', { number: closing.zNumber }),
    ...(['cashIn', 'cashOut', 'balance'] as const).map((name) => `${t(name)}: ${lei(day[name])}`),
  ];
  return (
    <li>
      <div>
        <Link to={`/admin/cash-book/${day.day}`}>{formatDate(day.day, language)}</Link>
        <Hint>{facts.filter(Boolean).join(' · ')}</Hint>
      </div>
      <div className={list.buttons}>
        {hasDifference(differencesAtClosing({ ...day, closing })) && (
          <Badge tone="warning">{t('differences')}</Badge>
        )}
        <DownloadButton
          call={api('GET /admin/cash-days/:day/pdf', { params: { day: day.day } })}
          label="PDF"
        />
      </div>
    </li>
  );
}

export default function ClosedDaysPage(): ReactNode {
  const t = useCashText();
  return (
    <Page title={t('closedDays')} size="dense">
      <Actions>
        <ButtonLink look="secondary" icon="calendar" to="/admin/cash-book">
          {t('toCurrent')}
        </ButtonLink>
      </Actions>
      <Panel>
        <PagedRows
          toCall={(query) => api('GET /admin/cash-days', { query })}
          row={(day) => <DayRow key={day.day} day={day} />}
          empty={<Empty icon="cash" title={t('noDays')} text={t('noDaysText')} />}
        />
      </Panel>
    </Page>
  );
}
