import { addDays, addWorkingDays, dayOf } from '@rigshop/romania/calendar';
import { formatDate, formatSlot, formatTime, formatWeekday } from '@rigshop/romania/dates';
import { useLanguage, useSettings } from '@rigshop/shell-api';
import { api } from '@rigshop/shell-api/client';
import { useId, useState, type ReactNode } from 'react';
import { Failure, hasCode } from './failure';
import { Loading } from './feedback';
import { TextField } from './fields';
import { useJobText } from './job-texts';
import { Hint } from './layout';
import { useRead } from './queries';
import { RoundButton } from './round-button';
import styles from './slot-picker.module.css';

export function isSlotLost(error: unknown): boolean {
  return hasCode(error, 'slot_taken') || hasCode(error, 'slot_unavailable');
}

interface SlotPickerProps {
  serviceId: number;
  /** A slot's start, or empty for none. */
  value: string;
  onChange: (start: string) => void;
}

/** Days and times are Bucharest's, wherever the browser is. */
export function SlotPicker({ serviceId, value, onChange }: SlotPickerProps): ReactNode {
  const t = useJobText();
  const language = useLanguage();
  const name = useId();
  const [first] = useState(() => dayOf(new Date()));
  const last = addDays(first, useSettings().workshop.bookAheadDays);
  const [day, setDay] = useState(value && dayOf(value) >= first ? dayOf(value) : addWorkingDays(first, 1));
  const isInRange = day.length === first.length && day >= first && day <= last;
  const { data, error, refetch } = useRead(api('GET /service-slots', { query: { serviceId, date: day } }), {
    enabled: isInRange,
  });
  const step = (days: 1 | -1): ReactNode => (
    <RoundButton
      icon={days > 0 ? 'arrow' : 'back'}
      label={days > 0 ? t('slot.later') : t('slot.earlier')}
      disabled={!isInRange || day === (days > 0 ? last : first)}
      onClick={() => setDay(addDays(day, days))}
    />
  );
  const radio = (start: string, disabled = false): ReactNode => (
    <input
      type="radio"
      name={name}
      checked={value === start}
      disabled={disabled}
      onChange={() => onChange(start)}
    />
  );

  return (
    <>
      <div className={styles.day}>
        <TextField
          label={t('slot.day')}
          type="date"
          min={first}
          max={last}
          value={day}
          onChange={({ target }) => setDay(target.value)}
          error={
            isInRange
              ? undefined
              : t('slot.outOfRange', { first: formatDate(first, language), last: formatDate(last, language) })
          }
        />
        {step(-1)}
        {step(1)}
      </div>
      <fieldset className={styles.times}>
        <legend>
          {isInRange ? `${t('slot.times')} · ${formatWeekday(day, language)}` : t('slot.times')}
        </legend>
        {data?.map(({ start, free }) => (
          <label key={start}>
            {radio(start, free === 0 && start !== value)}
            {formatTime(start, language)}
            {free === 0 && start !== value && <small> {t('slot.taken')}</small>}
          </label>
        ))}
        {isInRange && !data?.length && (
          <div className={styles.whole}>
            {data && <Hint>{t('slot.closed')}</Hint>}
            {!data && (error ? <Failure error={error} onRetry={refetch} /> : <Loading />)}
          </div>
        )}
        <label className={styles.whole}>
          {radio('')}
          {t('slot.none')}
        </label>
      </fieldset>
      <Hint>
        {value && <strong>{`${t('slot.chosen')} ${formatSlot(value, language)}. `}</strong>}
        {t('slot.zone')}
      </Hint>
    </>
  );
}
