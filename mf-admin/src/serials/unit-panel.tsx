import type { UnitRecord } from '@rigshop/contracts/catalog';
import { formatDate, formatDateTime } from '@rigshop/romania/dates';
import { Link, useLanguage } from '@rigshop/shell-api';
import { Actions } from '@rigshop/ui/button';
import { DialogButton } from '@rigshop/ui/dialog';
import { Facts, Hint, Panel } from '@rigshop/ui/layout';
import type { ReactNode } from 'react';
import styles from '../lists/rows.module.css';
import { IfMay } from '../session/if-may';
import { LinkIfMay } from '../session/link-if-may';
import { SendButton } from '../supplier-warranty/send-button';
import { UnitBadge } from './serial-link';
import { useText } from './texts';
import { CorrectSerialForm, WriteOffForm } from './unit-forms';

/** `jobId` is the warranty job that has the unit on its bench. */
function UnitActions({ unit, jobId }: { unit: UnitRecord; jobId?: string }): ReactNode {
  const t = useText();
  const { serial, state, orderId } = unit;
  if (state === 'sold' && jobId)
    return (
      <Actions>
        <SendButton from={{ jobId }} />
      </Actions>
    );
  if (state !== 'on_shelf' && state !== 'faulty') return null;
  return (
    <IfMay call="POST /admin/supplier-claims">
      <Actions>
        <SendButton from={orderId ? { orderId, serial } : { serial }} />
        {state === 'on_shelf' && (
          <DialogButton look="quiet" label={t('correct')}>
            {(close) => <CorrectSerialForm unit={unit} onDone={close} />}
          </DialogButton>
        )}
        <DialogButton look="quiet" label={t('writeOff')}>
          {(close) => <WriteOffForm unit={unit} onDone={close} />}
        </DialogButton>
      </Actions>
    </IfMay>
  );
}

export function UnitPanel({ unit, jobId }: { unit: UnitRecord; jobId?: string }): ReactNode {
  const [t, language] = [useText(), useLanguage()];
  const { productId, name, serial, state, receipt } = unit;
  const product = (
    <LinkIfMay call="GET /admin/products/:id" to={`/admin/products/${productId}`}>
      {name}
    </LinkIfMay>
  );
  const received = receipt && `${receipt.number} · ${formatDate(receipt.receivedAt, language)}`;
  return (
    <Panel title={t('unit')}>
      <Actions>
        <UnitBadge state={state} />
      </Actions>
      <Facts
        rows={[
          [t('product'), product],
          [t('serial'), serial],
          [t('supplier'), receipt?.supplier.name],
          [t('invoice'), receipt?.invoiceNumber],
          [t('receipt'), received],
        ]}
      />
      {!receipt && <Hint>{t('noReceipt')}</Hint>}
      <UnitActions unit={unit} jobId={jobId} />
    </Panel>
  );
}

export function UnitHistory({ unit: { history } }: { unit: UnitRecord }): ReactNode {
  const [t, language] = [useText(), useLanguage()];
  return (
    <Panel title={t('history')}>
      <ul className={styles.rows}>
        {history.map(({ at, state, cause, orderId, claimId, note }, position) => (
          <li key={position}>
            <div>
              {t(`state.${state}`)}
              <Hint>
                {claimId ? (
                  <Link to={`/admin/supplier-claims/${claimId}`}>{t(`cause.${cause}`)}</Link>
                ) : (
                  t(`cause.${cause}`)
                )}
                {!claimId && orderId && (
                  <>
                    {' '}
                    <Link to={`/admin/orders/${orderId}`}>#{orderId}</Link>
                  </>
                )}
                {note && ` · ${note}`}
              </Hint>
            </div>
            <Hint>{formatDateTime(at, language)}</Hint>
          </li>
        ))}
      </ul>
    </Panel>
  );
}
