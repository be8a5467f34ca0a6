import type { NewCount, StocktakeLine } from '@rigshop/contracts/catalog';
import { api, send, type Call } from '@rigshop/shell-api/client';
import { Button } from '@rigshop/ui/button';
import { Failure, hasCode } from '@rigshop/ui/failure';
import { Notice } from '@rigshop/ui/feedback';
import { Hint, Panel } from '@rigshop/ui/layout';
import { write } from '@rigshop/ui/queries';
import { randomKey } from '@rigshop/ui/random-key';
import { useRef, useState, type ReactNode } from 'react';
import { Finder } from '../forms/finder';
import { buzz, ScanField } from '../shipping/scan-field';
import type { Counted } from './count-dialog';
import { useStocktakeText } from './texts';

const KEPT_REFUSALS = 5;

interface Refusal {
  key: string;
  code: string;
  error: unknown;
}

export function CountPanel({
  id,
  onChoose,
}: {
  id: number;
  onChoose: (product: Counted) => void;
}): ReactNode {
  const t = useStocktakeText();
  const [last, setLast] = useState<StocktakeLine>();
  // Whoever scans has scanned on before they look up, so a refusal outlives the next scan.
  const [refusals, setRefusals] = useState<Refusal[]>([]);
  const queue = useRef<Promise<StocktakeLine | undefined>>(Promise.resolve(undefined));

  /** Scans are sent one after another, and none waits for the lists to be read again. */
  function scan(code: string, key = randomKey()): void {
    const callOf = (body: NewCount): Call<StocktakeLine> =>
      api('POST /admin/stocktakes/:id/counts', { params: { id }, body, idempotencyKey: key });
    const [, total] = /^\*\s*(\d{1,5})$/.exec(code) ?? [];
    const sent = queue.current.then(async (before) => {
      if (!total || !before) return send(callOf({ code }));
      // After a product's first unit, `*12` is its total. After a later one, it may mean 12 more.
      if (before.counted === 1) return send(callOf({ productId: before.productId, counted: Number(total) }));
      buzz();
      onChoose(before);
      return undefined;
    });
    queue.current = sent.catch(() => undefined);
    void queue.current.then((line) => line && setLast(line));
    setRefusals((earlier) => earlier.filter((each) => each.key !== key));
    write(callOf({ code }), () => sent).catch((error: unknown) => {
      buzz();
      setRefusals((earlier) => [{ key, code, error }, ...earlier].slice(0, KEPT_REFUSALS));
    });
  }

  return (
    <Panel title={t('count')}>
      <Hint>{t('countText')}</Hint>
      <ScanField label={t('scan')} onScan={scan} />
      <output>
        {last && (
          <Notice tone="success">{t('scanned', { name: last.name, counted: last.counted ?? 0 })}</Notice>
        )}
      </output>
      {refusals.map(({ key, code, error }) => (
        <Failure
          key={key}
          error={error}
          failed={t('notCounted', { code })}
          // Its key keeps a scan whose reply was lost from counting twice.
          onRetry={
            hasCode(error, 'network') || hasCode(error, 'unavailable') ? () => scan(code, key) : undefined
          }
        />
      ))}
      {refusals.length > 0 && (
        <div>
          <Button look="small" onClick={() => setRefusals([])}>
            {t('dismiss')}
          </Button>
        </div>
      )}
      <Finder
        takesEnter
        label={t('find')}
        none={t('notFound')}
        toCall={(query) => api('GET /admin/products', { query })}
        isOffered={({ stock }) => stock !== null}
        describe={({ name, sku }) => [name, sku ?? '']}
        onChoose={({ id: productId, name }) => onChoose({ productId, name })}
      />
    </Panel>
  );
}
