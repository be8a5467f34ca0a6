import type { Build, BuildSlot } from '@rigshop/contracts/catalog';
import { lei } from '@rigshop/money';
import { Link, useNavigate } from '@rigshop/shell-api';
import { Button } from '@rigshop/ui/button';
import { DialogButton } from '@rigshop/ui/dialog';
import { ProductImage } from '@rigshop/ui/product-image';
import type { ReactNode } from 'react';
import { selectionWith } from './address';
import { PartPicker } from './part-picker';
import styles from './parts.module.css';
import { useBuilderText } from './texts';
import { Reasons, Verdict } from './verdict';

export function SlotRow({ build, slot }: { build: Build; slot: BuildSlot }): ReactNode {
  const t = useBuilderText();
  const navigate = useNavigate();
  const choice = build.parts.find((part) => part.slot === slot);
  const findings = build.findings.filter(({ slots }) => slots.includes(slot));
  const name = t(`slots.${slot}`);
  const label = choice ? t('change') : t('choose');
  const fill = (productId?: number): void =>
    void navigate(`/builder?${selectionWith(build, slot, productId)}`, { preventScrollReset: true });

  return (
    <li className={styles.part} data-empty={!choice}>
      <ProductImage src={choice?.product.imageUrl ?? null} />
      <div className={styles.about}>
        <h2>{name}</h2>
        {choice && (
          <>
            <Link to={`/products/${choice.product.slug}`}>{choice.product.name}</Link>
            <div className={styles.offer}>
              <strong>{lei(choice.product.price)}</strong>
              <Verdict choice={choice} />
            </div>
          </>
        )}
        {!choice && findings.length === 0 && <p className={styles.reason}>{t('notChosen')}</p>}
        <Reasons findings={findings} />
      </div>
      <div className={styles.controls}>
        <DialogButton label={label} name={`${label}: ${name}`} title={name}>
          {(close) => (
            <PartPicker
              build={build}
              slot={slot}
              onPick={(productId) => {
                close();
                fill(productId);
              }}
            />
          )}
        </DialogButton>
        {choice && (
          <Button look="quiet" aria-label={`${t('remove')}: ${name}`} onClick={() => fill()}>
            {t('remove')}
          </Button>
        )}
      </div>
    </li>
  );
}
