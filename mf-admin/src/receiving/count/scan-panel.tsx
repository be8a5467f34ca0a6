import type { ReceivedProduct } from '@rigshop/contracts/catalog';
import { api } from '@rigshop/shell-api/client';
import { Button } from '@rigshop/ui/button';
import { DialogButton } from '@rigshop/ui/dialog';
import { Failure } from '@rigshop/ui/failure';
import { Notice } from '@rigshop/ui/feedback';
import { Checkbox } from '@rigshop/ui/fields';
import { Hint, Panel } from '@rigshop/ui/layout';
import { useChange } from '@rigshop/ui/use-change';
import { useState, type ReactNode } from 'react';
import list from '../../lists/rows.module.css';
import { useMay } from '../../session/use-session';
import { ScanField } from '../../shipping/scan-field';
import { ProductFinder } from '../product-finder';
import {
  isGtin,
  isOver,
  serialsLacking,
  withoutProblem,
  withSerial,
  withTie,
  type Problem,
  type Row,
} from './tally';
import { useCountText } from './texts';
import type { Counting } from './use-draft';

interface ScanPanelProps {
  counting: Counting;
  rows: Row[];
  /** The button that matches the line whose code was scanned. */
  match?: (problem: Problem) => ReactNode;
}

function TieCode({ code, rows, counting }: ScanPanelProps & { code: string }): ReactNode {
  const t = useCountText();
  const maySave = useMay()('PATCH /admin/products/:id') && isGtin(code);
  const [saves, setSaves] = useState(true);
  const tie = (product: ReceivedProduct): void => counting.change((tally) => withTie(tally, product, code));
  const save = useChange(({ productId: id }: ReceivedProduct) =>
    api('PATCH /admin/products/:id', { params: { id }, body: { gtin: code, was: { gtin: null } } }),
  );
  function choose(product: ReceivedProduct): void {
    if (maySave && saves && !product.gtin) save.mutate(product, { onSuccess: () => tie(product) });
    else tie(product);
  }
  return (
    <>
      {maySave ? (
        <Checkbox label={t('tie.save')} checked={saves} onChange={({ target }) => setSaves(target.checked)} />
      ) : (
        <Hint>{t('tie.once')}</Hint>
      )}
      <Failure error={save.error} />
      <ProductFinder likely={rows.map(({ product }) => product)} onChoose={choose} />
    </>
  );
}

function Refusal({ problem, ...panel }: ScanPanelProps & { problem: Problem }): ReactNode {
  const t = useCountText();
  const { kind, code, after } = problem;
  const { change } = panel.counting;
  return (
    <Notice tone="danger">
      <div className={list.spread}>
        <div className={list.typed}>{t(`problem.${kind}`, { code })}</div>
        <div className={list.buttons}>
          {kind === 'unmatched' && panel.match?.(problem)}
          {(kind === 'unknown' || kind === 'shared') && (
            <DialogButton look="small" label={t('tie.label')} title={t('tie.title', { code })}>
              {() => <TieCode code={code} {...panel} />}
            </DialogButton>
          )}
          {after && (
            <Button
              look="small"
              title={after.name}
              onClick={() => change((tally) => withSerial(tally, after, code))}
            >
              {t('isSerial')}
            </Button>
          )}
          <Button look="small" onClick={() => change((tally) => withoutProblem(tally, problem))}>
            {t('dismiss')}
          </Button>
        </div>
      </div>
    </Notice>
  );
}

function LastScan({ row }: { row: Row }): ReactNode {
  const t = useCountText();
  const { product, quantity, left, serials } = row;
  const lacking = serialsLacking(row);
  return (
    <Notice tone={isOver(row) ? 'warning' : lacking > 0 ? 'info' : 'success'}>
      <strong>{`${product.name}: ${left ? `${quantity} / ${left}` : quantity}`}</strong>
      <p className={list.typed}>
        {[
          isOver(row) && t('over'),
          lacking > 0 ? t('serialNext') : serials.length > 0 && `S/N ${serials.at(-1)}`,
        ]
          .filter(Boolean)
          .join(' ')}
      </p>
    </Notice>
  );
}

export function ScanPanel(panel: ScanPanelProps): ReactNode {
  const t = useCountText();
  const { draft, scan } = panel.counting;
  const last = panel.rows.find(({ product }) => product.productId === draft.tally.current);
  return (
    <Panel>
      <ScanField label={t('scan')} onScan={scan} />
      <output>{last ? <LastScan row={last} /> : <Hint>{t('scanText')}</Hint>}</output>
      {draft.tally.problems.map((problem) => (
        <Refusal key={problem.code} problem={problem} {...panel} />
      ))}
    </Panel>
  );
}
