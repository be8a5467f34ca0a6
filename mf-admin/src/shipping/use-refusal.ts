import { ApiFailure, useTranslation } from '@rigshop/shell-api';
import type { Failure } from '@rigshop/ui/failure';
import type { ComponentProps } from 'react';
import { en } from './texts';

type Meanings = ComponentProps<typeof Failure>['meanings'];

function isField(name: string): name is keyof typeof en.shipping.field {
  return Object.hasOwn(en.shipping.field, name);
}

/** Gives a failure's `meanings`, which name each field that a courier refused, with the courier's own words. */
export function useRefusal(): (error: unknown) => Meanings {
  const { t } = useTranslation('admin');
  return (error) => {
    const fields = Object.entries((error instanceof ApiFailure && error.fields) || {});
    const causes = fields.map(([name, words]) =>
      t('shipping.cause', { field: t(`shipping.field.${isField(name) ? name : 'other'}`), words }),
    );
    return { courier_refused: [t('shipping.refused'), ...causes].join(' ') };
  };
}
