import { Actions, Button } from '@rigshop/ui/button';
import { DialogButton } from '@rigshop/ui/dialog';
import { Badge } from '@rigshop/ui/feedback';
import { TextField } from '@rigshop/ui/fields';
import { Hint, Panel, Prose } from '@rigshop/ui/layout';
import { useState, type ReactNode } from 'react';
import { IconButton } from '../../forms/icon-button';
import { leaveOnEnter } from '../leave-on-enter';
import { ProductFinder } from '../product-finder';
import styles from './count.module.css';
import {
  isOver,
  isShort,
  serialsLacking,
  withAllOf,
  withoutSerial,
  withQuantity,
  withUnits,
  type Paper,
  type Row,
} from './tally';
import { useCountText } from './texts';
import type { Counting } from './use-draft';

const QUANTITY = /^\d{0,5}$/;

interface QuantityProps {
  label: string;
  name: string;
  value?: number;
  onChange: (quantity?: number) => void;
  onScan: (code: string) => void;
}

/** A scanner types wherever the focus is, so what is no quantity is taken as a scan. */
function Quantity({ label, name, value, onChange, onScan }: QuantityProps): ReactNode {
  const [typed, setTyped] = useState<string>();
  function take(): void {
    setTyped(undefined);
    const text = typed?.trim();
    if (text === undefined) return;
    if (QUANTITY.test(text)) onChange(text === '' ? undefined : Number(text));
    else onScan(text);
  }
  return (
    <TextField
      label={label}
      aria-label={`${label}: ${name}`}
      inputMode="numeric"
      autoComplete="off"
      maxLength={200}
      value={typed ?? value ?? ''}
      onFocus={({ target }) => target.select()}
      onChange={({ target }) => setTyped(target.value)}
      onBlur={take}
      onKeyDown={leaveOnEnter}
    />
  );
}

function GoodsRow({
  row,
  counting,
  asksPaper,
}: {
  row: Row;
  counting: Counting;
  asksPaper: boolean;
}): ReactNode {
  const t = useCountText();
  const { product, quantity, serials, left } = row;
  const { productId, name, sku, gtin } = product;
  const { draft, edit, change, scan } = counting;
  const lacking = serialsLacking(row);
  return (
    <li
      data-done={quantity > 0 && quantity === left && lacking === 0}
      data-current={draft.tally.current === productId}
    >
      <div>
        {name} {isOver(row) && <Badge tone="warning">{t(left ? 'tooMany' : 'notAwaited')}</Badge>}{' '}
        {lacking > 0 && <Badge tone="info">{t('lacking', { count: lacking })}</Badge>}
        <Hint>{[sku, gtin, product.needsSerial && t('bySerial')].filter(Boolean).join(' · ')}</Hint>
      </div>
      <div className={styles.figures}>
        {asksPaper && (
          <Quantity
            label={t('onPaper')}
            name={name}
            value={draft.onPaper[productId] ?? quantity}
            onChange={(onPaper) => edit({ onPaper: { ...draft.onPaper, [productId]: onPaper } })}
            onScan={scan}
          />
        )}
        <Quantity
          label={t('counted')}
          name={name}
          value={quantity}
          onChange={(counted = 0) => change((tally) => withQuantity(tally, product, counted))}
          onScan={scan}
        />
        {left !== null && <strong>{left > 0 && `/ ${left}`}</strong>}
      </div>
      {serials.length > 0 && (
        <ul className={styles.serials}>
          {serials.map((serial) => (
            <li key={serial}>
              {serial}
              <IconButton
                does="remove"
                label={t('removeSerial', { serial })}
                onClick={() => change((tally) => withoutSerial(tally, product, serial))}
              />
            </li>
          ))}
        </ul>
      )}
    </li>
  );
}

interface GoodsPanelProps {
  counting: Counting;
  rows: Row[];
  paper: Paper | null;
  /** With no invoice, the delivery note may say another quantity than came. */
  asksPaper: boolean;
}

export function GoodsPanel({ counting, rows, paper, asksPaper }: GoodsPanelProps): ReactNode {
  const t = useCountText();
  const { change, undo, startOver } = counting;
  return (
    <Panel title={t('goods')}>
      {rows.length === 0 ? (
        <Hint>{t('nothingYet')}</Hint>
      ) : (
        <ul className={styles.goods}>
          {rows.map((row) => (
            <GoodsRow key={row.product.productId} row={row} counting={counting} asksPaper={asksPaper} />
          ))}
        </ul>
      )}
      <ProductFinder
        label={t('add')}
        onChoose={(product) => change((tally) => withUnits(tally, product, 1))}
      />
      <Actions>
        {paper && (
          <Button
            look="small"
            disabled={!rows.some(isShort)}
            onClick={() => change((tally) => withAllOf(tally, paper))}
          >
            {t('all')}
          </Button>
        )}
        <Button look="small" disabled={!undo} onClick={undo}>
          {t('undo')}
        </Button>
        <DialogButton look="small" label={t('startOver')}>
          {(close) => (
            <>
              <Prose>{t('startOverText')}</Prose>
              <Actions>
                <Button
                  look="danger"
                  onClick={() => {
                    startOver();
                    close();
                  }}
                >
                  {t('startOver')}
                </Button>
              </Actions>
            </>
          )}
        </DialogButton>
      </Actions>
    </Panel>
  );
}
