import { formatLei, lei } from '@rigshop/money';
import { Button } from '@rigshop/ui/button';
import { Badge, Notice } from '@rigshop/ui/feedback';
import { Hint } from '@rigshop/ui/layout';
import { useEffect, useRef, type ReactNode } from 'react';
import list from '../lists/rows.module.css';
import { serialsLacking, totalOf, type Basket, type Line } from './basket';
import { Cap } from './keys';
import { useTillText } from './texts';
import { act } from './till-store';
import styles from './till.module.css';

interface RowProps {
  isCurrent: boolean;
  onClick: () => void;
  children: ReactNode;
}

function Row({ isCurrent, onClick, children }: RowProps): ReactNode {
  const row = useRef<HTMLLIElement>(null);
  useEffect(() => {
    if (isCurrent) row.current?.scrollIntoView({ block: 'nearest' });
  }, [isCurrent]);
  return (
    <li ref={row}>
      <button type="button" aria-current={isCurrent} onClick={onClick}>
        {children}
      </button>
    </li>
  );
}

function LineCells({ line }: { line: Line }): ReactNode {
  const t = useTillText();
  const { product, name, price, quantity, serials } = line;
  const lacking = serialsLacking(line);
  return (
    <>
      <span>
        {name}
        <small>
          {`${quantity} × ${lei(price)} `}
          {product && product.price !== price && <s>{lei(product.price)}</s>}
          {serials.length > 0 && ` · S/N ${serials.join(', ')}`}
        </small>
        {lacking > 0 && <Badge tone="warning">{t('serialsLacking', { count: lacking })}</Badge>}
      </span>
      <strong>{formatLei(totalOf([line]))}</strong>
    </>
  );
}

export function Lines({ basket: { lines, selected, choices } }: { basket: Basket }): ReactNode {
  const t = useTillText();
  return (
    <ol className={styles.lines} aria-label={t('basket')}>
      {lines.map((line, at) => (
        <Row key={at} isCurrent={at === selected && !choices} onClick={() => act({ kind: 'select', at })}>
          <LineCells line={line} />
        </Row>
      ))}
    </ol>
  );
}

export function Choices({ choices }: { choices: NonNullable<Basket['choices']> }): ReactNode {
  const t = useTillText();
  return (
    <>
      <Hint>{t('choose', { search: choices.search })}</Hint>
      <ul className={styles.lines}>
        {choices.products.map(({ id, name, sku, price, stock }, at) => (
          <Row key={id} isCurrent={at === choices.at} onClick={() => act({ kind: 'choose', at })}>
            <span>
              {name}
              <small>
                {[sku, stock !== null && t('onShelf', { units: stock })].filter(Boolean).join(' · ')}
              </small>
            </span>
            <strong>{lei(price)}</strong>
          </Row>
        ))}
      </ul>
    </>
  );
}

export function Problems({ problems }: Pick<Basket, 'problems'>): ReactNode {
  const t = useTillText();
  return (
    <Notice tone="danger">
      <div className={list.spread}>
        <div className={list.typed}>
          {problems.map(({ kind, what }) => t(`problem.${kind}`, { what })).join('\n')}
        </div>
        <Button look="small" onClick={() => act({ kind: 'dismiss' })}>
          {t('dismiss')} <Cap of="Escape" />
        </Button>
      </div>
    </Notice>
  );
}
