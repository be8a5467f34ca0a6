import type { ParcelStage } from '@rigshop/contracts/couriers';
import type { Parcel } from '@rigshop/contracts/orders';
import { formatDateTime } from '@rigshop/romania/dates';
import { useLanguage } from '@rigshop/shell-api';
import type { ReactNode } from 'react';
import { defineTexts } from './define-texts';
import { Badge, type Tone } from './feedback';
import timeline from './job.module.css';
import { Facts } from './layout';
import styles from './parcel.module.css';

export const useParcelText = defineTexts({
  en: {
    title: 'Parcels',
    purpose: { delivery: 'Parcel', return: 'To the shop', send_back: 'From the shop' },
    stage: {
      created: 'Waiting for the courier',
      picked_up: 'Collected by the courier',
      in_transit: 'On its way',
      in_locker: 'In the locker',
      failed_attempt: 'Delivery attempt failed',
      delivered: 'Delivered',
      returning: 'Going back to the sender',
      returned: 'Back with the sender',
      lost: 'Lost',
      cancelled: 'AWB cancelled',
    },
    tracking: 'AWB',
    notSent: 'Not sent yet',
    holds: 'Holds',
    lockerCode: 'Locker code',
    label: 'Download the label',
    labelFailed: 'The courier did not send the label. Please try again.',
    moreFollows: 'The rest of the order follows in another parcel.',
  },
  ro: {
    title: 'Colete',
    purpose: { delivery: 'Colet', return: 'Către magazin', send_back: 'De la magazin' },
    stage: {
      created: 'Așteaptă curierul',
      picked_up: 'Preluat de curier',
      in_transit: 'Pe drum',
      in_locker: 'În locker',
      failed_attempt: 'Livrare nereușită',
      delivered: 'Livrat',
      returning: 'Se întoarce la expeditor',
      returned: 'Întors la expeditor',
      lost: 'Pierdut',
      cancelled: 'AWB anulat',
    },
    tracking: 'AWB',
    notSent: 'Încă netrimis',
    holds: 'Conține',
    lockerCode: 'Cod pentru locker',
    label: 'Descarcă eticheta',
    labelFailed: 'Curierul nu a trimis eticheta. Încearcă din nou.',
    moreFollows: 'Restul comenzii urmează în alt colet.',
  },
} as const);

const TONES: Record<ParcelStage, Tone> = {
  created: 'neutral',
  picked_up: 'info',
  in_transit: 'info',
  in_locker: 'success',
  failed_attempt: 'warning',
  delivered: 'success',
  returning: 'warning',
  returned: 'danger',
  lost: 'danger',
  cancelled: 'danger',
};

/** A parcel of an order that has several, or goods still to come, says which it is and what it holds. */
export function isSplit(parcels: Parcel[], partlyShipped: boolean): boolean {
  return partlyShipped || parcels.filter(({ shipment }) => shipment !== null).length > 1;
}

interface ParcelProps {
  parcel: Parcel;
  /** Its place among several. */
  place?: number;
  /** Takes the place of its stage. */
  badge?: ReactNode;
  facts?: [label: string, value: ReactNode][];
  children?: ReactNode;
}

export function ParcelCard({ parcel, place, badge, facts = [], children }: ParcelProps): ReactNode {
  const t = useParcelText();
  const language = useLanguage();
  const { purpose, stage, courier, trackingNumber, trackingUrl, lines, lockerCode, scans } = parcel;
  const name = [courier, trackingNumber].filter(Boolean).join(' ');
  const tracking = trackingUrl ? (
    <a href={trackingUrl} target="_blank" rel="noreferrer">
      {name}
    </a>
  ) : (
    name
  );
  return (
    <article className={styles.parcel}>
      <header>
        <h3>
          {t(`purpose.${purpose}`)} {place}
        </h3>
        {badge ?? (
          <Badge tone={TONES[stage]}>
            {purpose === 'return' && stage === 'created' ? t('notSent') : t(`stage.${stage}`)}
          </Badge>
        )}
      </header>
      <Facts
        rows={[
          [t('tracking'), tracking],
          [t('lockerCode'), lockerCode && <strong>{lockerCode}</strong>],
          [
            t('holds'),
            place && lines.map((units) => <p key={units.line}>{`${units.quantity} × ${units.name}`}</p>),
          ],
          ...facts,
        ]}
      />
      {scans.length > 0 && (
        <ol className={timeline.timeline}>
          {scans.toReversed().map((scan) => (
            <li key={`${scan.at} ${scan.stage}`}>
              <strong>{t(`stage.${scan.stage}`)}</strong>
              <time dateTime={scan.at}>{formatDateTime(scan.at, language)}</time>
            </li>
          ))}
        </ol>
      )}
      {children}
    </article>
  );
}
