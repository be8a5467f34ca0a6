import { differencesOf, hasDifference, needsZNumber } from '@rigshop/contracts/cash-rules';
import type { CashDay, DayClosing } from '@rigshop/contracts/payments';
import { api } from '@rigshop/shell-api/client';
import { Fields, TextField } from '@rigshop/ui/fields';
import { Hint } from '@rigshop/ui/layout';
import { randomKey } from '@rigshop/ui/random-key';
import { useState, type ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { ChangeForm } from '../forms/change-form';
import { useChangeForm } from '../forms/use-change-form';
import { isAmount, isFilled } from '../forms/use-fields';
import { DifferenceList } from './difference-list';
import { ronIn } from './entry-forms';
import { useCashText } from './texts';

const BLANK = { zNumber: '', zCash: '', zCard: '', counted: '', note: '' };

function toClosing(typed: typeof BLANK): DayClosing {
  const counted = isAmount(typed.counted) ? ronIn(typed.counted) : null;
  // The sheet writes 'Z report' before the number.
  const zNumber = typed.zNumber.replace(/^\s*z[\s:#-]*(?=\d)/i, '');
  return { ...typed, zNumber, zCash: ronIn(typed.zCash), zCard: ronIn(typed.zCard), counted };
}

export function CloseForm({ day, isToday }: { day: CashDay; isToday: boolean }): ReactNode {
  const t = useCashText();
  const [idempotencyKey] = useState(randomKey);
  const change = useChangeForm(
    BLANK,
    (typed) =>
      api('POST /admin/cash-days/:day/closing', {
        params: { day: day.day },
        body: { ...toClosing(typed), expectedRevision: day.revision },
        idempotencyKey,
      }),
    t('closed'),
  );
  const { field, amount, form } = change;
  const typed = { ...BLANK, ...useWatch({ control: form.control }) };
  const all = differencesOf(day, toClosing(typed));
  const differences = {
    ...(isAmount(typed.zCash) && { cash: all.cash }),
    ...(isAmount(typed.zCard) && { card: all.card }),
    ...(isAmount(typed.counted) && { drawer: all.drawer }),
  };
  return (
    <ChangeForm change={change} submit={t('close')}>
      <Fields>
        <TextField
          label={t('zNumber')}
          maxLength={40}
          {...field('zNumber', (number, rest) => isFilled(number) || !needsZNumber(day, toClosing(rest)))}
        />
        <TextField label={t('zCash')} {...amount('zCash')} />
        <TextField label={t('zCard')} {...amount('zCard')} />
        <TextField
          label={t(isToday ? 'counted' : 'countedThen')}
          {...amount('counted', (text) => isAmount(text) || (!isToday && !isFilled(text)))}
        />
      </Fields>
      <DifferenceList day={day} differences={differences} />
      {(hasDifference(differences) || isFilled(typed.note)) && (
        <TextField
          label={t('note')}
          maxLength={300}
          {...field(
            'note',
            (note, rest) => isFilled(note) || !hasDifference(differencesOf(day, toClosing(rest))),
          )}
        />
      )}
      <Hint>{t('closeText')}</Hint>
    </ChangeForm>
  );
}
