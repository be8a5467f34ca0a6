import type { Settings } from '@rigshop/contracts/catalog';
import { dayOf } from '@rigshop/romania/calendar';
import { formatDate } from '@rigshop/romania/dates';
import { useLanguage, useTranslation } from '@rigshop/shell-api';
import { api, type BodyOf } from '@rigshop/shell-api/client';
import { Actions, Button } from '@rigshop/ui/button';
import { TextField } from '@rigshop/ui/fields';
import { Icon } from '@rigshop/ui/icon';
import { Hint } from '@rigshop/ui/layout';
import { useState, type ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { differences } from '../forms/differences';
import { EditForm } from '../forms/edit-form';
import { useEdit } from '../forms/use-edit';

const MAX_BENCHES = 50;
const MAX_CLOSED_DAYS = 400;

type Capacity = Pick<Settings['workshop'], 'benches' | 'closedDays'>;

interface Typed {
  benches: string;
  closedDays: string[];
  day: string;
}

/** Saving adds the typed day too, so that it is not lost for want of a click. */
function daysOf({ closedDays, day }: Typed): string[] {
  return [...new Set(day ? [...closedDays, day] : closedDays)].toSorted();
}

function toFields(typed: Typed): BodyOf<'PATCH /admin/settings'> {
  return { workshop: { benches: Number(typed.benches), closedDays: daysOf(typed) } };
}

/** Past days are dropped, so that the list does not fill up over the years. */
export function CapacityForm({ workshop, onDone }: { workshop: Capacity; onDone: () => void }): ReactNode {
  const { t } = useTranslation('admin');
  const language = useLanguage();
  const [today] = useState(() => dayOf(new Date()));
  const toValues = ({ benches, closedDays }: Capacity): Typed => ({
    benches: `${benches}`,
    closedDays: closedDays.filter((day) => day >= today),
    day: '',
  });
  const editing = useEdit({
    stored: workshop,
    toValues,
    toCall(opened, typed) {
      const rules = { read: { workshop: opened }, byPart: ['workshop'] };
      const body = differences(toFields(toValues(opened)), toFields(typed), rules);
      return api('PATCH /admin/settings', { body });
    },
    done: t('capacity.saved'),
    onDone,
  });
  const { handleSubmit, resetField, setValue, control } = editing.form;
  const { field, whole } = editing;
  const closedDays = useWatch({ control, name: 'closedDays' });
  const addDay = handleSubmit((typed) => {
    setValue('closedDays', daysOf(typed));
    resetField('day');
  });
  const canClose = (day: string): boolean =>
    day === '' || (day.length === today.length && day >= today && closedDays.length < MAX_CLOSED_DAYS);
  const labels = { 'workshop.benches': t('capacity.benches'), 'workshop.closedDays': t('capacity.day') };

  return (
    <EditForm editing={editing} labels={labels}>
      <TextField label={t('capacity.benches')} {...whole('benches', 1, MAX_BENCHES)} />
      <TextField
        label={t('capacity.day')}
        type="date"
        min={today}
        {...field('day', canClose, t('capacity.invalidDay', { max: MAX_CLOSED_DAYS }))}
      />
      <Actions>
        <Button look="small" icon="plus" onClick={() => void addDay()}>
          {t('capacity.add')}
        </Button>
        {closedDays.map((day) => (
          <Button
            key={day}
            look="small"
            aria-label={`${t('remove')}: ${formatDate(day, language)}`}
            onClick={() =>
              setValue(
                'closedDays',
                closedDays.filter((other) => other !== day),
              )
            }
          >
            {formatDate(day, language)}
            <Icon name="close" size={16} />
          </Button>
        ))}
      </Actions>
      <Hint>{t('capacity.text')}</Hint>
    </EditForm>
  );
}
