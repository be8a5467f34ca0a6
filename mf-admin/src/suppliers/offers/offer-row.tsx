import type { Offer } from '@rigshop/contracts/catalog';
import { Link } from '@rigshop/shell-api';
import { DialogButton } from '@rigshop/ui/dialog';
import { Badge } from '@rigshop/ui/feedback';
import { Hint } from '@rigshop/ui/layout';
import type { ReactNode } from 'react';
import rows from '../../lists/rows.module.css';
import styles from '../suppliers.module.css';
import { useText } from '../texts';
import { LinkForm } from './link-form';
import { OfferCost, OfferState, SupplierStock } from './offer-terms';
import { useOfferText } from './texts';

export function canBecomeProduct({ productId, state }: Offer): boolean {
  return productId === null && state !== 'withdrawn';
}

function Match({
  offer: { productId, productName, matchedBy, unmatchedFor, byHand },
}: {
  offer: Offer;
}): ReactNode {
  const t = useOfferText();
  if (productId === null) {
    const isDoubtful = unmatchedFor !== null && unmatchedFor !== 'unlinked';
    return (
      <div>
        <Badge tone={isDoubtful ? 'warning' : 'neutral'}>
          {t(isDoubtful ? 'shown.doubtful' : 'unmatched')}
        </Badge>
        {unmatchedFor && <Hint>{t(`unmatchedFor.${unmatchedFor}`)}</Hint>}
      </div>
    );
  }
  return (
    <div>
      <Link to={`/admin/products/${productId}`}>{productName}</Link>
      <Hint>{byHand ? t('byHand') : matchedBy && t(`matchedBy.${matchedBy}`)}</Hint>
    </div>
  );
}

export function OfferRow({
  offer,
  isSelected,
  onToggle,
}: {
  offer: Offer;
  isSelected: boolean;
  onToggle: () => void;
}): ReactNode {
  const [t, supplierText] = [useOfferText(), useText()];
  const name = offer.name || offer.code;
  const action = t(offer.productId === null ? 'link' : 'change');
  return (
    <tr className={styles.offer}>
      <th scope="row">
        <span className={styles.named}>
          {canBecomeProduct(offer) && (
            <input
              type="checkbox"
              className={rows.tick}
              aria-label={t('select', { name })}
              checked={isSelected}
              onChange={onToggle}
            />
          )}
          <div>
            {name}
            <Hint>{[...new Set([offer.code, offer.gtin, offer.brand])].filter(Boolean).join(' · ')}</Hint>
          </div>
        </span>
      </th>
      <td>
        <div className={styles.product}>
          <Match offer={offer} />
          <DialogButton look="small" label={action} name={`${action}: ${name}`} title={t('linkTitle')}>
            {(close) => <LinkForm offer={offer} onDone={close} />}
          </DialogButton>
        </div>
      </td>
      <td className={styles.stock}>
        <SupplierStock stock={offer.stock} />
        <Hint>{supplierText('days', { count: offer.leadDays })}</Hint>
        <OfferState state={offer.state} />
      </td>
      <td>
        <OfferCost offer={offer} />
      </td>
    </tr>
  );
}
