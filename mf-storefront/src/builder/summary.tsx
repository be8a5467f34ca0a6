import type { Build } from '@rigshop/contracts/catalog';
import { lei, toBani, toRon } from '@rigshop/money';
import { showToast, useCart, useLanguage, useNavigate, useOrigin } from '@rigshop/shell-api';
import { Actions, Button, ButtonLink } from '@rigshop/ui/button';
import { Badge, Notice } from '@rigshop/ui/feedback';
import { Checkbox } from '@rigshop/ui/fields';
import { Icon } from '@rigshop/ui/icon';
import { Facts, Hint, Panel } from '@rigshop/ui/layout';
import { useCopy } from '@rigshop/ui/use-copy';
import { useState, type ReactNode } from 'react';
import { MAX_LINES } from '../cart/put-in-cart';
import styles from './parts.module.css';
import { TEXTS } from './texts';
import { TONES } from './verdict';

/** On a phone the summary is below all the parts, so its figures stay in view while they are chosen. */
export function RunningTotal({ build: { parts, total, power, verdict } }: { build: Build }): ReactNode {
  const texts = TEXTS[useLanguage()];
  if (parts.length === 0) return null;
  return (
    <p className={styles.running}>
      <strong>{lei(total)}</strong>
      {power && `${power.peakW} W`}
      <Badge tone={TONES[verdict]}>{texts.verdicts[verdict]}</Badge>
    </p>
  );
}

export function Summary({ build }: { build: Build }): ReactNode {
  const texts = TEXTS[useLanguage()];
  const navigate = useNavigate();
  const origin = useOrigin();
  const { copied, copy } = useCopy();
  const [wantsAssembly, setWantsAssembly] = useState(false);
  const { parts, verdict, missing, power, total, path } = build;

  const hasSoldOut = parts.some(({ product }) => !product.inStock);
  const canBeAssembled = verdict !== 'incomplete' && verdict !== 'does_not_fit';
  const assembly = wantsAssembly && canBeAssembled ? build.assembly : null;
  const stillMissing = missing.map((slot) => texts.slots[slot].toLowerCase()).join(', ');

  /** A part that is in the cart already is not doubled, so coming back to add assembly adds only that. */
  function addToCart(): void {
    const { items, add } = useCart.getState();
    const wanted = [...parts.map(({ product }) => product), ...(assembly ? [assembly] : [])];
    const lacking = wanted.filter(
      ({ id }) => !items.some((item) => item.type === 'product' && item.id === id),
    );
    if (items.length + lacking.length > MAX_LINES) return showToast(texts.cartFull, 'danger');
    for (const { id, name, price, imageUrl } of lacking) add({ id, type: 'product', name, price, imageUrl });
    showToast(texts.added);
    void navigate('/cart');
  }

  return (
    <Panel title={texts.summary}>
      <div aria-live="polite">
        <Notice tone={TONES[verdict]}>
          {texts.summaries[verdict]} {verdict === 'incomplete' && `${stillMissing}.`}
        </Notice>
      </div>
      {hasSoldOut && <Notice tone="warning">{texts.hasSoldOut}</Notice>}
      <Facts
        rows={[
          [texts.peak, power && `${power.peakW} W`],
          [texts.advised, power && `${power.recommendedW} W`],
          [texts.parts, assembly && lei(total)],
          [texts.assembly, assembly && lei(assembly.price)],
        ]}
        total={[texts.total, lei(toRon(toBani(total) + toBani(assembly?.price ?? 0)))]}
      />
      {build.assembly && canBeAssembled && (
        <Checkbox
          label={texts.wantAssembly(lei(build.assembly.price))}
          checked={wantsAssembly}
          onChange={({ target }) => setWantsAssembly(target.checked)}
        />
      )}
      <Button disabled={parts.length === 0 || hasSoldOut || verdict === 'does_not_fit'} onClick={addToCart}>
        <Icon name="bag" />
        {texts.add}
      </Button>
      <Hint>{build.assembly && !canBeAssembled ? texts.assemblyNeeds : texts.delivery}</Hint>
      {parts.length > 0 && (
        <Actions>
          <Button look="secondary" onClick={() => void copy(origin + path)}>
            <Icon name={copied ? 'check' : 'copy'} />
            {copied ? texts.copied : texts.share}
          </Button>
          <ButtonLink look="quiet" to="/builder">
            {texts.clear}
          </ButtonLink>
        </Actions>
      )}
    </Panel>
  );
}
