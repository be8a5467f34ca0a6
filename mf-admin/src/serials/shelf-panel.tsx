import type { AdminProduct } from '@rigshop/contracts/catalog';
import { api } from '@rigshop/shell-api/client';
import { DialogButton } from '@rigshop/ui/dialog';
import { Failure } from '@rigshop/ui/failure';
import { Notice } from '@rigshop/ui/feedback';
import { Hint, Panel, Stack } from '@rigshop/ui/layout';
import { useRead, write } from '@rigshop/ui/queries';
import { useMutation } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { PagedRows } from '../lists/paged-rows';
import { ReadState } from '../lists/read-state';
import styles from '../lists/rows.module.css';
import { isCodeOf } from '../shipping/scan';
import { buzz, ScanField } from '../shipping/scan-field';
import { SerialLink, UnitBadge } from './serial-link';
import { useText } from './texts';

/** A scanner does not wait for a reply, so every refusal stays in sight. */
function ShelfScan({ product }: { product: AdminProduct }): ReactNode {
  const t = useText();
  const [refusals, setRefusals] = useState<{ serial: string; error?: Error }[]>([]);
  function refuse(serial: string, error?: Error): void {
    buzz();
    setRefusals((earlier) => [{ serial, error }, ...earlier]);
  }
  const {
    mutate,
    data,
    variables = '',
  } = useMutation({
    mutationFn: (serial: string) =>
      write(api('POST /admin/units', { body: { productId: product.id, serials: [serial] } })),
    onError: (error, serial) => refuse(serial, error),
  });
  return (
    <>
      <ScanField
        label={t('scanField')}
        onScan={(code) => (isCodeOf(product, code) ? refuse(code) : mutate(code))}
      />
      <output>
        {data && (
          <Notice tone={data.added ? 'success' : 'info'}>
            {t(data.added ? 'scanned' : 'scannedBefore', { serial: variables })}
          </Notice>
        )}
      </output>
      {refusals.map(({ serial, error }, at) =>
        error ? (
          <Failure key={at} error={error} failed={serial} />
        ) : (
          <Notice key={at} tone="danger">
            {t('isProductCode', { serial })}
          </Notice>
        ),
      )}
    </>
  );
}

export function ShelfPanel({ product }: { product: AdminProduct }): ReactNode {
  const t = useText();
  const { id: productId, needsSerial, stock, reserved } = product;
  const query = useRead(api('GET /admin/units/count', { query: { productId } }), {
    follows: [stock, reserved],
  });
  const { units = null, serials = 0 } = query.data ?? {};
  if (!needsSerial && serials === 0) return null;
  const lacking = (units ?? serials) - serials;
  const counted = units !== null && <Hint>{t('counted', { units, serials })}</Hint>;
  return (
    <Panel title={t('shelf')}>
      <ReadState query={query} />
      {counted}
      {needsSerial && lacking > 0 && <Notice tone="warning">{t('lacking', { count: lacking })}</Notice>}
      {lacking < 0 && <Notice tone="warning">{t('surplus', { count: -lacking })}</Notice>}
      <PagedRows
        toCall={(page) => api('GET /admin/units', { query: `${page}&productId=${productId}` })}
        empty={<Hint>{t('noSerials')}</Hint>}
        row={({ id, serial, state, receipt }) => (
          <li key={id}>
            <div>
              <SerialLink serial={serial} />
              {receipt && <Hint>{receipt.supplier.name}</Hint>}
            </div>
            {state !== 'on_shelf' && <UnitBadge state={state} />}
          </li>
        )}
      />
      <div className={styles.buttons}>
        <DialogButton look="small" label={t('scan')}>
          {() => (
            <Stack>
              {counted}
              <ShelfScan product={product} />
            </Stack>
          )}
        </DialogButton>
      </div>
    </Panel>
  );
}
