import type { Product } from '@rigshop/contracts/catalog';
import { showToast, useLocation, useTranslation } from '@rigshop/shell-api';
import { Button, ButtonLink } from '@rigshop/ui/button';
import type { ChangeEvent, ReactNode } from 'react';
import styles from './compare-bar.module.css';
import { comparisonPath, MAX_COMPARED, select, useSelection } from './selection';

export function CompareToggle({ product: { id, name } }: { product: Product }): ReactNode {
  const { t } = useTranslation('storefront');
  const chosen = useSelection(({ ids }) => ids.includes(id));

  function toggle({ target }: ChangeEvent<HTMLInputElement>): void {
    const ids = useSelection.getState().ids.filter((other) => other !== id);
    if (!target.checked) select(ids);
    else if (ids.length < MAX_COMPARED) select([...ids, id]);
    else showToast(t('compare.full'), 'danger');
  }

  return (
    <label className={styles.toggle}>
      <input
        type="checkbox"
        checked={chosen}
        onChange={toggle}
        aria-label={t('compare.toggleOf', { name })}
      />
      {t('compare.toggle')}
    </label>
  );
}

/** Follows the shopper through the pages that show products, once one is ticked. */
export function CompareBar(): ReactNode {
  const { t } = useTranslation('storefront');
  const ids = useSelection((selection) => selection.ids);
  const { pathname } = useLocation();
  if (ids.length === 0 || !(pathname === '/' || pathname.startsWith('/products'))) return null;
  return (
    <div className={styles.bar}>
      <ButtonLink to={comparisonPath(ids)}>{t('compare.open', { count: ids.length })}</ButtonLink>
      <Button look="quiet" onClick={() => select([])}>
        {t('compare.clear')}
      </Button>
    </div>
  );
}
