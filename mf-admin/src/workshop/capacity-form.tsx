import type { Settings } from '@rigshop/contracts/catalog';
import { dayOf } from '@rigshop/romania/calendar';
import { formatDate } from '@rigshop/romania/dates';
import { useLanguage, useRevalidator, useTranslation } from '@rigshop/shell-api';
import { Actions, Button } from '@rigshop/ui/button';
import { TextField } from '@rigshop/ui/fields';
import { Icon } from '@rigshop/ui/icon';
import { Hint } from '@rigshop/ui/layout';
import { useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { ChangeForm, isWholeBetween } from '../forms/change-form';
import { useChange } from '../forms/use-change';
import { isSame } from '../settings/changes';
import { saveSettings } from '../settings/save-settings';

const BENCHES = { min: 1, max: 50 };
const MAX_CLOSED_DAYS = 400;

type Capacity = Pick<Settings['workshop'], 'benches' | 'closedDays'>;

/** Past days are dropped, so that the list does not fill up over the years. */
export function CapacityForm({ workshop }: { workshop: Capacity }): ReactNode {
  const { t } = useTranslation('admin');
  const language = useLanguage();
  const { revalidate } = useRevalidator();
  const [today] = useState(() => dayOf(new Date()));
  const [closedDays, setClosedDays] = useState(workshop.closedDays.filter((day) => day >= today));
  const { register, handleSubmit, resetField, formState } = useForm({
    defaultValues: { benches: `${workshop.benches}`, day: '' },
  });
  const [seen, setSeen] = useState(workshop);
  const save = useChange({
    of: 'list',
    async send(change: Capacity) {
      const changes = (['benches', 'closedDays'] as const)
        .map((key) => ({ path: `workshop.${key}` as const, from: seen[key], to: change[key] }))
        .filter(({ from, to }) => !isSame(from, to));
      await saveSettings(changes);
      setSeen(change);
    },
    done: t('capacity.saved'),
    onDone: () => void revalidate(),
  });

  /** Saving adds the typed day too, so that it is not lost for want of a click. */
  function withTyped(day: string): string[] {
    const days = [...new Set(day ? [...closedDays, day] : closedDays)].toSorted();
    setClosedDays(days);
    resetField('day');
    return days;
  }
  const submit = handleSubmit(({ benches, day }) =>
    save.mutate({ benches: Number(benches), closedDays: withTyped(day) }),
  );
  const canClose = (day: string): boolean =>
    day === '' || (day.length === today.length && day >= today && closedDays.length < MAX_CLOSED_DAYS);

  return (
    <ChangeForm change={save} onSubmit={submit} submit={t('save')}>
      <TextField
        label={t('capacity.benches')}
        inputMode="numeric"
        maxLength={2}
        error={formState.errors.benches && t('wholeBetween', BENCHES)}
        {...register('benches', { validate: isWholeBetween(BENCHES.min, BENCHES.max) })}
      />
      <TextField
        label={t('capacity.day')}
        type="date"
        min={today}
        error={formState.errors.day && t('capacity.invalidDay', { max: MAX_CLOSED_DAYS })}
        {...register('day', { validate: canClose })}
      />
      <Actions>
        <Button look="small" onClick={() => void handleSubmit(({ day }) => withTyped(day))()}>
          <Icon name="plus" size={16} />
          {t('capacity.add')}
        </Button>
        {closedDays.map((day) => (
          <Button
            key={day}
            look="small"
            aria-label={`${t('remove')}: ${formatDate(day, language)}`}
            onClick={() => setClosedDays(closedDays.filter((other) => other !== day))}
          >
            {formatDate(day, language)}
            <Icon name="close" size={16} />
          </Button>
        ))}
      </Actions>
      <Hint>{t('capacity.text')}</Hint>
    </ChangeForm>
  );
}
