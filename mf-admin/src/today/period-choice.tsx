import type { Period } from '@rigshop/contracts/payments';
import type { Day } from '@rigshop/romania/calendar';
import { useSearchParams, useTranslation } from '@rigshop/shell-api';
import { Select, TextField } from '@rigshop/ui/fields';
import type { ReactNode } from 'react';
import { PERIODS } from './periods';
import styles from './today.module.css';

type Preset = keyof typeof PERIODS;
const PRESETS = Object.keys(PERIODS) as Preset[];

export const PERIOD_NAMES = ['period', 'from', 'to'];

interface Chosen {
  period: Period;
  /** Null for days that were typed. */
  preset: Preset | null;
}

/** The period is in the address: a preset's name, or two days. */
export function usePeriod(today: Day): Chosen {
  const [address] = useSearchParams();
  const [from, to] = [address.get('from'), address.get('to')];
  if (from !== null && to !== null) return { period: { from, to }, preset: null };
  const preset = PRESETS.find((name) => name === address.get('period')) ?? 'days30';
  return { period: PERIODS[preset](today), preset };
}

export function PeriodChoice({ title, period, preset }: Chosen & { title: string }): ReactNode {
  const { t } = useTranslation('admin');
  const [address, setAddress] = useSearchParams();
  const { custom, ...periods } = t('sales.periods', { returnObjects: true });
  const kept = [...address].filter(([name]) => name !== 'page' && !PERIOD_NAMES.includes(name));
  const choose = (chosen: Record<string, string>): void =>
    setAddress([...kept, ...Object.entries(chosen)], { replace: true, preventScrollReset: true });
  return (
    <div className={styles.period}>
      <h2>{title}</h2>
      {!preset &&
        (['from', 'to'] as const).map((end) => (
          <TextField
            key={end}
            type="date"
            label={t(end === 'to' ? 'until' : end)}
            defaultValue={period[end]}
            onChange={({ target }) => target.value >= '2000' && choose({ ...period, [end]: target.value })}
          />
        ))}
      <Select
        label={t('sales.period')}
        value={preset ?? ''}
        onChange={({ target }) => choose(target.value ? { period: target.value } : period)}
        options={{ ...periods, '': custom }}
      />
    </div>
  );
}
