import type { Filing, FilingState } from '@rigshop/contracts/documents';
import { lei } from '@rigshop/money';
import { formatDate } from '@rigshop/romania/dates';
import { Link, useLanguage, useTranslation } from '@rigshop/shell-api';
import { useDocumentText } from '@rigshop/ui/document-texts';
import { Badge, Notice, type Tone } from '@rigshop/ui/feedback';
import { Hint } from '@rigshop/ui/layout';
import type { ReactNode } from 'react';
import { useMay } from '../session/use-session';
import { FilingButtons } from './filing-buttons';
import styles from './filing.module.css';

const URGENT_DAYS = 1;
const TONES: Record<FilingState, Tone> = {
  waiting: 'neutral',
  sent: 'info',
  accepted: 'success',
  rejected: 'danger',
};

function Badges({ filing }: { filing: Filing }): ReactNode {
  const { t } = useTranslation('admin');
  const language = useLanguage();
  const { state, trialState, isByHand, filedAt, fileBy, daysLeft } = filing;
  if (filedAt && isByHand)
    return (
      <Badge tone={filing.awaits === 'listing' ? 'warning' : 'success'}>
        {t('filing.byHand', { day: formatDate(filedAt, language) })}
      </Badge>
    );
  return (
    <>
      {state !== 'waiting' && <Badge tone={TONES[state]}>{t(`filing.state.${state}`)}</Badge>}
      {!filedAt && (
        <Badge tone={daysLeft < 0 ? 'danger' : daysLeft <= URGENT_DAYS ? 'warning' : 'neutral'}>
          {t(daysLeft < 0 ? 'filing.overdue' : 'filing.fileBy', { day: formatDate(fileBy, language) })}
        </Badge>
      )}
      {trialState && <Badge tone="neutral">{t(`filing.trial.${trialState}`)}</Badge>}
    </>
  );
}

function Rejections({ filing: { rejections } }: { filing: Filing }): ReactNode {
  const { t } = useTranslation('admin');
  const causes = [...new Set(rejections.map(({ cause }) => cause))];
  const words = [...new Set(rejections.flatMap((rejection) => rejection.words || []))];
  return (
    <Notice tone="danger">
      {causes
        .filter((cause) => cause !== 'file' || causes.length === 1)
        .map((cause) => (
          <p key={cause}>{t(`filing.rejection.${cause}`)}</p>
        ))}
      <Hint>{t('filing.sameDeadline')}</Hint>
      {words.length > 0 && (
        <details className={styles.words}>
          <summary>{t('filing.anafSays')}</summary>
          {words.map((each) => (
            <p key={each} lang="ro">
              {each}
            </p>
          ))}
        </details>
      )}
    </Notice>
  );
}

function FilingRow({ filing, namesOrder }: { filing: Filing; namesOrder: boolean }): ReactNode {
  const { t } = useTranslation('admin');
  const documentText = useDocumentText();
  const { orderId, blockers, filedAt, awaits, reference: index } = filing;
  const order = useMay()('GET /admin/orders/:orderId') ? (
    <Link to={`/admin/orders/${orderId}`}>#{orderId}</Link>
  ) : (
    `#${orderId}`
  );
  const facts = [
    formatDate(filing.issuedAt, useLanguage()),
    filing.buyer,
    index && t('filing.index', { index }),
  ];

  return (
    <li className={styles.row}>
      <div>
        <strong>{`${documentText(`${filing.isAdvance ? 'ofAdvance' : 'kind'}.${filing.kind}`)} ${filing.number}`}</strong>
        <Hint>
          {namesOrder && <>{order} · </>}
          {facts.filter(Boolean).join(' · ')}
        </Hint>
      </div>
      <strong className={styles.amount}>{lei(filing.total)}</strong>
      <div className={styles.badges}>
        <Badges filing={filing} />
      </div>
      <div>
        <FilingButtons filing={filing} />
      </div>
      {filing.rejections.length > 0 && <Rejections filing={filing} />}
      {awaits === 'address' && (
        <Notice tone="warning">
          {documentText('xmlNeeds', {
            parts: blockers.map((part) => documentText(`blocker.${part}`)).join(', '),
          })}
        </Notice>
      )}
      {awaits === 'listing' && <Notice tone="warning">{t('filing.awaits.listing')}</Notice>}
      {(awaits === 'invoice' || awaits === 'answer') && <Hint>{t(`filing.awaits.${awaits}`)}</Hint>}
      {!filedAt && filing.mayBeReverseCharge && <Notice tone="info">{t('filing.reverseCharge')}</Notice>}
    </li>
  );
}

/** Invoices and stornos, with their files and how each stands with e-Factura. */
export function FilingRows({
  filings,
  namesOrders = false,
}: {
  filings: Filing[];
  namesOrders?: boolean;
}): ReactNode {
  return (
    <ul className={styles.list}>
      {filings.map((filing) => (
        <FilingRow key={filing.id} filing={filing} namesOrder={namesOrders} />
      ))}
    </ul>
  );
}
