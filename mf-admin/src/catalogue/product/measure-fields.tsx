import type { Measures } from '@rigshop/contracts/measures';
import { measureNames, quantityOf, type MeasureName } from '@rigshop/contracts/plain-fields';
import { QUANTITIES } from '@rigshop/contracts/read-measure';
import { useTranslation } from '@rigshop/shell-api';
import { TextField } from '@rigshop/ui/fields';
import type { ReactNode } from 'react';
import { isFilled, type Ties } from '../../forms/use-fields';
import styles from '../catalogue.module.css';
import { shownMeasure, storedMeasure, type MeasureValues } from './measure-values';

interface MeasureFieldsProps {
  field: (
    name: MeasureName,
    check: (typed: string) => boolean,
    message: string,
  ) => ReturnType<Ties<MeasureValues>['field']>;
  /** What an empty field stands for. */
  defaults?: Measures;
}

export function MeasureFields({ field, defaults }: MeasureFieldsProps): ReactNode {
  const { t } = useTranslation('admin');
  return (
    <div className={styles.measures}>
      {measureNames().map((name) => {
        const quantity = quantityOf(name);
        const inherited = shownMeasure(defaults?.[name]);
        return (
          <TextField
            key={name}
            label={t(`product.fields.${name}`)}
            inputMode="decimal"
            maxLength={20}
            placeholder={inherited && t('product.inherited', { value: inherited })}
            {...field(
              name,
              (typed) => !isFilled(typed) || storedMeasure(name, typed) !== null,
              t(`product.invalidMeasure.${quantity}`, { most: QUANTITIES[quantity].most }),
            )}
          />
        );
      })}
    </div>
  );
}
