import type { ObjectionCode, PriceListReport } from '@rigshop/contracts/catalog';
import { Notice } from '@rigshop/ui/feedback';
import { Checkbox } from '@rigshop/ui/fields';
import type { ReactNode } from 'react';
import styles from '../suppliers.module.css';
import { useListText } from './texts';

interface ObjectionsProps extends Pick<PriceListReport, 'objections'> {
  accepted: ObjectionCode[];
  onChange: (accepted: ObjectionCode[]) => void;
}

/** Why a list looks wrong. The owner may overrule a doubt, unless another objection refuses the list anyway. */
export function Objections({ objections, accepted, onChange }: ObjectionsProps): ReactNode {
  const t = useListText();
  const isRefused = objections.some(({ canAccept }) => !canAccept);
  return objections.map(({ code, message }) => (
    <Notice key={message} tone={isRefused ? 'danger' : 'warning'}>
      <fieldset className={styles.reasons} aria-label={message}>
        <p>{message}</p>
        {!isRefused && (
          <Checkbox
            label={t('accept')}
            checked={accepted.includes(code)}
            onChange={({ target }) =>
              onChange(target.checked ? [...accepted, code] : accepted.filter((other) => other !== code))
            }
          />
        )}
      </fieldset>
    </Notice>
  ));
}
