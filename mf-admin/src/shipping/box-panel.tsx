import type { Packing } from '@rigshop/contracts/orders';
import { useTranslation } from '@rigshop/shell-api';
import { Actions, Button } from '@rigshop/ui/button';
import { Notice } from '@rigshop/ui/feedback';
import { Icon } from '@rigshop/ui/icon';
import { Hint, Panel } from '@rigshop/ui/layout';
import { ProductImage } from '@rigshop/ui/product-image';
import { useMutation } from '@tanstack/react-query';
import { useState, type Dispatch, type ReactNode, type SetStateAction } from 'react';
import { mistakenSerial } from './mistaken-serial';
import {
  awaitingSerial,
  countOf,
  scan,
  withoutSerial,
  withSerial,
  withUnit,
  type Box,
  type Problem,
} from './scan';
import { buzz, ScanField } from './scan-field';
import styles from './shipping.module.css';

interface BoxProps {
  lines: Packing['lines'];
  box: Box;
  onChange: Dispatch<SetStateAction<Box>>;
}

/** Checks each item into the box, by its barcode or by hand. */
export function BoxPanel({ lines, box, onChange }: BoxProps): ReactNode {
  const { t } = useTranslation('admin');
  const [refused, setRefused] = useState<{ problem: Problem; code: string }>();
  const awaiting = awaitingSerial(box, lines);
  const isFull = lines.every(({ line, quantity }) => countOf(box, line) >= quantity);

  function take(next: Box | Problem, code = ''): void {
    setRefused(typeof next === 'string' ? { problem: next, code } : undefined);
    if (typeof next === 'string') buzz();
    else onChange(next);
  }
  // A scanner does not wait, so a serial is taken at once and taken back if it proves to be something else.
  const check = useMutation({
    mutationFn: ({ code, item }: { code: string; item?: Packing['lines'][number] }) =>
      mistakenSerial(code, item),
    onSuccess(problem, { code }) {
      if (!problem) return;
      onChange((now) => withoutSerial(now, code));
      take(problem, code);
    },
  });
  function takeScan(code: string): void {
    const next = scan(box, lines, code);
    take(next, code);
    const isRecorded = lines.some(({ serials }) => serials.includes(code));
    if (typeof next !== 'string' && next.at(-1)?.serial === code && !isRecorded)
      check.mutate({ code, item: awaiting });
    // One order number in ten is also a valid EAN-8.
    if (next === 'otherProduct' && code.length === 8) check.mutate({ code });
  }
  const mayBeSerial = refused?.problem === 'otherProduct' || refused?.problem === 'orderNumber';
  const rest = lines.flatMap(({ line, quantity }) =>
    Array.from({ length: quantity - countOf(box, line) }, () => ({ line, serial: null })),
  );
  return (
    <Panel title={t('shipping.box.title')}>
      <ScanField label={t('shipping.box.scan')} onScan={takeScan} />
      {refused ? (
        <Notice tone="danger">{t(`shipping.box.problem.${refused.problem}`, refused)}</Notice>
      ) : (
        <output>
          <Notice tone={isFull ? 'success' : 'info'}>
            {[
              isFull && t('shipping.box.full'),
              awaiting && t('shipping.box.serialNext', awaiting),
              !isFull && !awaiting && t('shipping.box.next'),
            ]
              .filter(Boolean)
              .join(' ')}
          </Notice>
        </output>
      )}
      <ul className={styles.items}>
        {lines.map((item) => {
          const { line, name, imageUrl, sku, gtin, quantity } = item;
          const count = countOf(box, line);
          const serials = box.flatMap((unit) => (unit.line === line && unit.serial) || []);
          return (
            <li key={line} data-done={count >= quantity}>
              <ProductImage src={imageUrl} />
              <div>
                {name}
                <Hint>{[sku, gtin].filter(Boolean).join(' · ') || t('shipping.box.noCode')}</Hint>
                {serials.length > 0 && <p className={styles.serials}>S/N {serials.join(', ')}</p>}
                {item.needsSerial && serials.length < quantity && (
                  <Hint>{t('shipping.box.serialNeeded')}</Hint>
                )}
              </div>
              <strong>
                {count >= quantity && <Icon name="check" size={18} />}
                {count} / {quantity}
              </strong>
              <Button
                look="small"
                aria-label={t('shipping.box.addOne', { name })}
                disabled={count >= quantity}
                onClick={() => take(withUnit(box, item))}
              >
                +1
              </Button>
            </li>
          );
        })}
      </ul>
      <Actions>
        {mayBeSerial && awaiting && (
          <Button look="small" onClick={() => take(withSerial(box, lines, refused.code), refused.code)}>
            {t('shipping.box.isSerial')}
          </Button>
        )}
        <Button look="small" disabled={box.length === 0} onClick={() => take(box.slice(0, -1))}>
          {t('shipping.box.undo')}
        </Button>
        <Button look="small" disabled={isFull} onClick={() => take([...box, ...rest])}>
          {t('shipping.box.all')}
        </Button>
      </Actions>
    </Panel>
  );
}
