import type { Stocktake } from '@rigshop/contracts/catalog';
import { api } from '@rigshop/shell-api/client';
import { Checkbox } from '@rigshop/ui/fields';
import { Prose } from '@rigshop/ui/layout';
import { useChange } from '@rigshop/ui/use-change';
import { useState, type ReactNode } from 'react';
import { ChangeForm } from '../forms/change-form';
import { useMay } from '../session/use-session';
import { useStocktakeText } from './texts';

export function FinishForm({ stocktake }: { stocktake: Stocktake }): ReactNode {
  const t = useStocktakeText();
  const { id, differences, uncounted, zeroable } = stocktake;
  const [zeroUncounted, setZeroUncounted] = useState(false);
  const mayZero = useMay()('POST /admin/products');
  const change = useChange(
    () => api('POST /admin/stocktakes/:id/finish', { params: { id }, body: { zeroUncounted } }),
    t('done'),
  );
  const zeroed = zeroUncounted ? zeroable : 0;
  return (
    <ChangeForm change={change} submit={t('finish')} look={zeroUncounted ? 'danger' : 'primary'} isSearch>
      <Prose>
        {differences + zeroed > 0 ? t('finishText', { count: differences + zeroed }) : t('finishExact')}
      </Prose>
      {uncounted > zeroed && <Prose>{t('leftAlone', { count: uncounted - zeroed })}</Prose>}
      {mayZero && zeroable > 0 && (
        <Checkbox
          label={t('zero', { count: zeroable })}
          checked={zeroUncounted}
          onChange={({ target }) => setZeroUncounted(target.checked)}
        />
      )}
    </ChangeForm>
  );
}
