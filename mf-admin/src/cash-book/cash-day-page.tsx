import { differencesAtClosing } from '@rigshop/contracts/cash-rules';
import type { CashBook, CashDay } from '@rigshop/contracts/payments';
import { formatDate, formatDateTime } from '@rigshop/romania/dates';
import { Navigate, useLanguage, useParams, useTranslation } from '@rigshop/shell-api';
import { api } from '@rigshop/shell-api/client';
import { Actions, ButtonLink } from '@rigshop/ui/button';
import { DialogButton } from '@rigshop/ui/dialog';
import { Notice } from '@rigshop/ui/feedback';
import { Hint, Page, Panel, Prose } from '@rigshop/ui/layout';
import { useRead } from '@rigshop/ui/queries';
import { AFTER_SAVE } from '@rigshop/ui/unsaved';
import type { ReactNode } from 'react';
import { DownloadButton } from '../lists/download-button';
import { Amount, Tiles } from '../lists/figures';
import { PagedRows } from '../lists/paged-rows';
import { ReadState } from '../lists/read-state';
import { IfMay } from '../session/if-may';
import { useMay } from '../session/use-session';
import { CloseForm } from './close-form';
import { DifferenceList } from './difference-list';
import { EntryForm, OpeningForm } from './entry-forms';
import { EntryRow } from './entry-row';
import { useCashText } from './texts';

const EVERY_MS = 10_000;

interface DayProps {
  book: CashBook;
  day: CashDay;
}

function OpenDayActions({ book, day }: DayProps): ReactNode {
  const t = useCashText();
  return (
    <IfMay call="POST /admin/cash-entries">
      {day.day === book.dayToClose && (
        <DialogButton look="primary" label={t('close')}>
          {() => <CloseForm day={day} isToday={day.day === book.today} />}
        </DialogButton>
      )}
      {(['in', 'out'] as const).map((direction) => (
        <DialogButton key={direction} label={t(`add.${direction}`)}>
          {(close) => (
            <EntryForm
              direction={direction}
              day={day.day < book.today ? day.day : undefined}
              onDone={close}
            />
          )}
        </DialogButton>
      ))}
      {!book.hasClosedDay && (
        <DialogButton label={t('changeOpening')}>
          {(close) => <OpeningForm book={book} onDone={close} />}
        </DialogButton>
      )}
    </IfMay>
  );
}

function ClosingPanel({
  day,
  closing,
}: {
  day: CashDay;
  closing: NonNullable<CashDay['closing']>;
}): ReactNode {
  const t = useCashText();
  const { drawer, ...ofReport } = differencesAtClosing({ ...day, closing });
  return (
    <Panel title={closing.zNumber ? t('zReport', { number: closing.zNumber }) : t('check')}>
      <DifferenceList day={day} differences={{ ...ofReport, ...(closing.counted !== null && { drawer }) }} />
      {closing.note && <Prose>{closing.note}</Prose>}
      <Hint>
        {t('closedBy', { when: formatDateTime(closing.closedAt, useLanguage()), who: closing.closedBy })}
      </Hint>
    </Panel>
  );
}

function Sheet({ book, day }: DayProps): ReactNode {
  const t = useCashText();
  const { closing } = day;
  const params = { day: day.day };
  const next = book.dayToClose && book.dayToClose !== day.day ? book.dayToClose : book.currentDay;
  const language = useLanguage();
  return (
    <>
      {!closing && day.day < book.today && <Notice tone="warning">{t('forgotten')}</Notice>}
      {day.day > book.today && <Notice tone="info">{t('nextSheet')}</Notice>}
      <Actions>
        {closing ? (
          <DownloadButton call={api('GET /admin/cash-days/:day/pdf', { params })} label={t('pdf')} />
        ) : (
          <OpenDayActions book={book} day={day} />
        )}
        {next !== day.day && (
          <ButtonLink look="secondary" icon="calendar" to={`/admin/cash-book/${next}`}>
            {next === book.currentDay ? t('toCurrent') : formatDate(next, language)}
          </ButtonLink>
        )}
        <ButtonLink look="secondary" to="/admin/cash-book/closed">
          {t('closedDays')}
        </ButtonLink>
      </Actions>
      <Tiles
        tiles={(['opening', 'cashIn', 'cashOut', 'balance'] as const).map((name) => [
          t(name),
          <Amount key={name} of={day[name]} />,
        ])}
      />
      {closing && <ClosingPanel day={day} closing={closing} />}
      <Panel title={t('entries')}>
        <PagedRows
          toCall={(query) => api('GET /admin/cash-days/:day/entries', { params, query })}
          everyMs={EVERY_MS}
          row={(entry) => <EntryRow key={entry.id} entry={entry} />}
          empty={<Hint>{t('noEntries')}</Hint>}
        />
      </Panel>
    </>
  );
}

/** With no day in its address, it leads to the one that is to be closed, or else to the current one. */
export default function CashDayPage(): ReactNode {
  const t = useCashText();
  const { t: admin } = useTranslation('admin');
  const language = useLanguage();
  const { day: named = '' } = useParams();
  const mayStart = useMay()('PUT /admin/cash-book/opening');
  const reading = useRead(api('GET /admin/cash-book'), { refetchInterval: EVERY_MS });
  const { data: book } = reading;
  const sheet = useRead(api('GET /admin/cash-days/:day', { params: { day: named } }), {
    enabled: named !== '' && !!book?.startedOn,
    refetchInterval: EVERY_MS,
  });
  const { data: day } = sheet;
  if (book?.startedOn && !named && !reading.isFetching)
    return (
      <Navigate replace to={`/admin/cash-book/${book.dayToClose ?? book.currentDay}`} state={AFTER_SAVE} />
    );

  const lead =
    day &&
    `${formatDate(day.day, language)} · ${day.closing ? t('sheet', { number: day.closing.number }) : t('open')}`;
  return (
    <Page title={admin('frame.cashBook')} lead={lead} size="dense">
      <ReadState query={book ? sheet : reading} />
      {book?.startedOn === null && (
        <Panel title={t('startTitle')}>
          {mayStart ? <OpeningForm book={book} /> : <Hint>{t('notStarted')}</Hint>}
        </Panel>
      )}
      {book && day && <Sheet book={book} day={day} />}
    </Page>
  );
}
