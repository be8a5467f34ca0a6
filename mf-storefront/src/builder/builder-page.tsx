import type { Build } from '@rigshop/contracts/catalog';
import { useLoaderData, type LoaderFunctionArgs } from '@rigshop/shell-api';
import { api, load } from '@rigshop/shell-api/client';
import { Notice } from '@rigshop/ui/feedback';
import { Columns } from '@rigshop/ui/layout';
import type { ReactNode } from 'react';
import { ShopPage } from '../page/shop-page';
import { selectionIn, SLOTS } from './address';
import { BudgetForm } from './budget-form';
import styles from './parts.module.css';
import { SlotRow } from './slot-row';
import { RunningTotal, Summary } from './summary';
import { useBuilderText } from './texts';

/** The address is the build, so it can be shared, and the back button undoes a choice. */
export function loader({ request }: LoaderFunctionArgs): Promise<Build> {
  return load(request, api('GET /builds/check', { query: selectionIn(new URL(request.url).searchParams) }));
}

export function Component(): ReactNode {
  const t = useBuilderText();
  const build = useLoaderData<Build>();
  const gone = build.unavailable.map((slot) => t(`slots.${slot}`).toLowerCase()).join(', ');
  return (
    <ShopPage title={t('title')} lead={t('lead')} path="/builder" indexed={build.parts.length === 0}>
      <Columns aside={<Summary build={build} />}>
        {gone && <Notice tone="warning">{`${t('unavailable')} ${gone}.`}</Notice>}
        <BudgetForm />
        <ul className={styles.slots} aria-label={t('parts')}>
          {SLOTS.map((slot) => (
            <SlotRow key={slot} build={build} slot={slot} />
          ))}
        </ul>
        <RunningTotal build={build} />
      </Columns>
    </ShopPage>
  );
}
