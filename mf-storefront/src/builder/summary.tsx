import type { Build } from '@rigshop/contracts/catalog';
import { lei } from '@rigshop/money';
import { showToast, useCart, useNavigate, useOrigin } from '@rigshop/shell-api';
import { Actions, Button, ButtonLink } from '@rigshop/ui/button';
import { MAX_CART_LINES } from '@rigshop/ui/cart-lines';
import { Badge, Notice } from '@rigshop/ui/feedback';
import { Checkbox } from '@rigshop/ui/fields';
import { Facts, Hint, Panel } from '@rigshop/ui/layout';
import { useCopy } from '@rigshop/ui/use-copy';
import { useState, type ReactNode } from 'react';
import styles from './parts.module.css';
import { useBuilderText } from './texts';
import { TONES } from './verdict';

/** On a phone the summary is below all the parts, so its figures stay in view while they are chosen. */
export function RunningTotal({ build: { parts, total, power, verdict } }: { build: Build }): ReactNode {
  const t = useBuilderText();
  if (parts.length === 0) return null;
  return (
    <p className={styles.running}>
      <strong>{lei(total)}</strong>
      {power && `${power.peakW} W`}
      <Badge tone={TONES[verdict]}>{t(`verdicts.${verdict}`)}</Badge>
    </p>
  );
}

export function Summary({ build }: { build: Build }): ReactNode {
  const t = useBuilderText();
  const navigate = useNavigate();
  const origin = useOrigin();
  const { copied, copy } = useCopy();
  const [wantsAssembly, setWantsAssembly] = useState(false);
  const { parts, verdict, missing, power, total, path } = build;

  const hasSoldOut = parts.some(({ product }) => !product.inStock && !product.supplierDays);
  const canBeAssembled = verdict !== 'incomplete' && verdict !== 'does_not_fit';
  const assembly = wantsAssembly && canBeAssembled ? build.assembly : null;
  const stillMissing = missing.map((slot) => t(`slots.${slot}`).toLowerCase()).join(', ');

  /** A part that is in the cart already is not doubled, so coming back to add assembly adds only that. */
  function addToCart(): void {
    const { items, add } = useCart.getState();
    const wanted = [...parts.map(({ product }) => product), ...(assembly ? [assembly] : [])];
    const lacking = wanted.filter(
      ({ id }) => !items.some((item) => item.type === 'product' && item.id === id),
    );
    if (items.length + lacking.length > MAX_CART_LINES) return showToast(t('cartFull'), 'danger');
    for (const { id, name, price, imageUrl } of lacking) add({ id, type: 'product', name, price, imageUrl });
    showToast(t('added'));
    void navigate('/cart');
  }

  return (
    <Panel title={t('summary')}>
      <div aria-live="polite">
        <Notice tone={TONES[verdict]}>
          {t(`summaries.${verdict}`)} {verdict === 'incomplete' && `${stillMissing}.`}
        </Notice>
      </div>
      {hasSoldOut && <Notice tone="warning">{t('hasSoldOut')}</Notice>}
      <Facts
        rows={[
          [t('peak'), power && `${power.peakW} W`],
          [t('advised'), power && `${power.recommendedW} W`],
          [t('parts'), assembly && lei(total)],
          [t('assembly'), assembly && lei(assembly.price)],
        ]}
        total={[t('total'), lei(assembly ? build.totalAssembled : total)]}
      />
      {build.assembly && canBeAssembled && (
        <Checkbox
          label={t('wantAssembly', { price: lei(build.assembly.price) })}
          checked={wantsAssembly}
          onChange={({ target }) => setWantsAssembly(target.checked)}
        />
      )}
      <Button
        icon="bag"
        disabled={parts.length === 0 || hasSoldOut || verdict === 'does_not_fit'}
        onClick={addToCart}
      >
        {t('add')}
      </Button>
      <Hint>{build.assembly && !canBeAssembled ? t('assemblyNeeds') : t('delivery')}</Hint>
      {parts.length > 0 && (
        <Actions>
          <Button look="secondary" icon={copied ? 'check' : 'copy'} onClick={() => void copy(origin + path)}>
            {copied ? t('copied') : t('share')}
          </Button>
          <ButtonLink look="quiet" to="/builder">
            {t('clear')}
          </ButtonLink>
        </Actions>
      )}
    </Panel>
  );
}
