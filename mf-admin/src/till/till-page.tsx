import { formatLei } from '@rigshop/money';
import { useTranslation } from '@rigshop/shell-api';
import { Actions, Button } from '@rigshop/ui/button';
import { Dialog } from '@rigshop/ui/dialog';
import { Notice } from '@rigshop/ui/feedback';
import { Columns, Facts, Hint, Page, Panel, Prose } from '@rigshop/ui/layout';
import { useMutation } from '@tanstack/react-query';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { ScanField } from '../shipping/scan-field';
import { totalOf } from './basket';
import { Choices, Lines, Problems } from './basket-panel';
import { InvoiceForm } from './invoice-form';
import { Cap, useKeys, type Key } from './keys';
import { FreeLineForm, PriceForm, QuantityForm, type FormProps } from './line-forms';
import { PayForm, SaleFailure } from './pay-form';
import { SoldPanel } from './sold-panel';
import { useTillText } from './texts';
import { TillForm } from './till-form';
import { act, sell, startOver, useTill, type Till } from './till-store';
import styles from './till.module.css';

function ClearForm({ till, onDone }: FormProps): ReactNode {
  const t = useTillText();
  function clear(): void {
    startOver();
    onDone();
  }
  return (
    <TillForm submit={t('keys.clear')} onSubmit={clear}>
      <Prose>{t(till.sent ? 'clearUnsure' : 'clearText')}</Prose>
    </TillForm>
  );
}

const FORMS = {
  quantity: QuantityForm,
  price: PriceForm,
  free: FreeLineForm,
  invoice: InvoiceForm,
  clear: ClearForm,
};
type Opened = keyof typeof FORMS | 'cash' | 'card';
type Name = Opened | 'up' | 'down' | 'more' | 'less' | 'remove';

function keysOf({ basket, waiting, sent, invoice }: Till, open: (form: Opened) => void): Record<Name, Key> {
  const isEmpty = basket.lines.length + waiting.length === 0;
  const isOff = isEmpty || !!sent;
  return {
    up: { key: 'ArrowUp', run: () => act({ kind: 'move', by: -1 }), isOff: isOff && !basket.choices },
    down: { key: 'ArrowDown', run: () => act({ kind: 'move', by: 1 }), isOff: isOff && !basket.choices },
    more: { key: '+', run: () => act({ kind: 'count', by: 1 }), isOff },
    less: { key: '-', run: () => act({ kind: 'count', by: -1 }), isOff },
    quantity: { key: 'F2', run: () => open('quantity'), isOff },
    price: { key: 'F3', run: () => open('price'), isOff },
    free: { key: 'F4', run: () => open('free'), isOff: !!sent },
    invoice: { key: 'F8', run: () => open('invoice'), isOff: !!sent },
    remove: { key: 'Delete', run: () => act({ kind: 'remove' }), isOff },
    clear: { key: 'Shift+Delete', run: () => open('clear'), isOff: isEmpty && !invoice },
    cash: { key: 'F9', run: () => open('cash'), isOff },
    card: { key: 'F10', run: () => open('card'), isOff },
  };
}

export default function TillPage(): ReactNode {
  const t = useTillText();
  const { t: admin } = useTranslation('admin');
  const till = useTill();
  const { basket, waiting, invoice, sent, sold } = till;
  const { choices, problems, lines } = basket;
  const [opened, setOpened] = useState<Opened | null>(null);
  const scanning = useRef<HTMLDivElement>(null);
  const close = (): void => setOpened(null);
  const selling = useMutation({ mutationFn: sell, onSuccess: close });
  const isUnsure = !!sent && !selling.isPending;
  const isPaying = opened === 'cash' || opened === 'card';
  if (isUnsure && isPaying) close();
  useEffect(() => {
    if (!opened) scanning.current?.querySelector('input')?.focus();
  }, [opened]);

  const { cash, card, ...keys } = keysOf(till, (form) => {
    selling.reset();
    setOpened(form);
  });
  function sendAgain(): void {
    if (isUnsure) selling.mutate(sent);
  }
  useKeys([
    ...Object.values(keys),
    sent ? { key: 'F9', run: sendAgain } : cash,
    card,
    { key: 'Escape', run: () => act({ kind: 'dismiss' }) },
    { key: 'Enter', run: () => act({ kind: 'choose', at: choices?.at ?? 0 }), isOff: !choices },
  ]);

  const paying = (
    <Panel>
      <output className={styles.figure} aria-busy={waiting.length > 0}>
        <span>{t('total')}</span> {formatLei(totalOf(lines))}
      </output>
      {invoice && (
        <Facts rows={[[t('keys.invoice'), invoice.asCompany ? invoice.company.name : invoice.fullName]]} />
      )}
      {!isPaying && <SaleFailure error={selling.error} />}
      {isUnsure && <Notice tone="warning">{t('unsure')}</Notice>}
      {sent ? (
        <Actions>
          <Button onClick={sendAgain} disabled={!isUnsure}>
            {t('sendAgain')} <Cap of="F9" />
          </Button>
        </Actions>
      ) : (
        <div className={styles.pay}>
          <Button icon="cash" onClick={cash.run} disabled={cash.isOff}>
            {t('keys.cash')} <Cap of={cash.key} />
          </Button>
          <Button icon="card" look="secondary" onClick={card.run} disabled={card.isOff}>
            {t('keys.card')} <Cap of={card.key} />
          </Button>
        </div>
      )}
      <div className={styles.keys}>
        {(Object.entries(keys) as [Name, Key][]).map(([name, { key, run, isOff }]) => (
          <Button key={name} look="small" onClick={run} disabled={isOff}>
            {t(`keys.${name}`)} <Cap of={key} />
          </Button>
        ))}
      </div>
    </Panel>
  );
  const Form = opened && !isPaying && FORMS[opened];
  return (
    <Page title={admin('frame.till')} size="dense">
      <Columns aside={paying}>
        <Panel>
          <div ref={scanning}>
            <ScanField label={t('scan')} onScan={(code) => act({ kind: 'scan', code })} />
          </div>
          {problems.length > 0 && <Problems problems={problems} />}
          {choices && <Choices choices={choices} />}
          {lines.length === 0 && !choices && <Hint>{t('scanText')}</Hint>}
        </Panel>
        {lines.length > 0 ? (
          <Panel>
            <Lines basket={basket} />
          </Panel>
        ) : (
          sold && <SoldPanel sold={sold} />
        )}
      </Columns>
      {opened && (
        <Dialog key={opened} title={t(`keys.${opened}`)} onClose={close}>
          {() =>
            Form ? (
              <Form till={till} onDone={close} />
            ) : (
              isPaying && <PayForm till={till} by={opened} selling={selling} />
            )
          }
        </Dialog>
      )}
    </Page>
  );
}
