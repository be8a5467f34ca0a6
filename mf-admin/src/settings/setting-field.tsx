import type { Settings } from '@rigshop/contracts/catalog';
import { useTranslation } from '@rigshop/shell-api';
import { Button } from '@rigshop/ui/button';
import { Checkbox, SelectField, TextArea, TextField } from '@rigshop/ui/fields';
import { Hint } from '@rigshop/ui/layout';
import type { ChangeEvent, ReactNode } from 'react';
import { useController, type UseFormReturn } from 'react-hook-form';
import forms from '../forms/forms.module.css';
import { IconButton } from '../forms/icon-button';
import { kindOf, readSetting, shown } from './fields';
import { ImagesControl } from './images-control';
import { courierRows } from './kinds';
import styles from './settings.module.css';
import type { Path } from './tabs';
import type { Draft } from './use-draft';

const MAX_COURIERS = 20;

interface SettingFieldProps {
  path: Path;
  form: UseFormReturn;
  draft: Draft;
  settings: Settings;
}

/** A fault shows once the field is left, or at each key for a CUI or an IBAN. A saved value is never at fault. */
export function SettingField({ path, form, draft, settings }: SettingFieldProps): ReactNode {
  const { t } = useTranslation('admin');
  const { control, parts, images, inputMode, choices = [], fault: faultName } = kindOf(path);
  const checksum = (faultName === 'cui' || faultName === 'iban') && faultName;
  function validate(inputs: string[]): string | true {
    const { fault } = readSetting(path, inputs);
    return !fault || inputs.join() === shown(settings, path).join() || t(fault[0], { ...fault[1] });
  }
  const {
    field: { value, onChange, onBlur, ref },
    fieldState,
  } = useController({ control: form.control, name: path, rules: { validate } });
  const typed = value as string[];
  const label = t(`settings.fields.${path}`);
  const error = fieldState.error?.message;
  const hint = t(`settings.hints.${path}`, '');

  function type(next: string[]): void {
    onChange(next);
    draft.type(path, next);
    if (checksum) void form.trigger(path);
  }
  const input = (at: number): object => ({
    value: typed[at],
    ref: at === 0 ? ref : undefined,
    inputMode,
    onChange: ({ target }: ChangeEvent<{ value: string }>) => type(typed.with(at, target.value)),
  });
  const isWide =
    parts?.[0] === 'ro' || (images?.max ?? 0) > 1 || control === 'switch' || control === 'couriers';
  const place = { id: path, className: styles.setting, 'data-wide': isWide };
  const Input = control === 'text' ? TextArea : TextField;

  if (!parts && !images && control !== 'couriers') {
    return (
      <div {...place} onBlur={onBlur}>
        {control === 'switch' && (
          <Checkbox
            label={label}
            checked={typed[0] === 'true'}
            onChange={({ target }) => type([`${target.checked}`])}
          />
        )}
        {control === 'line' && <TextField {...{ label, error }} autoComplete="off" {...input(0)} />}
        {control === 'choice' && (
          <SelectField
            {...{ label, error }}
            {...input(0)}
            options={choices.map((choice) => [choice, t(`settings.choices.${choice}`, choice)])}
          />
        )}
        {checksum && (
          <output className={styles.valid}>
            {draft.edits[path] && !!readSetting(path, typed).value && t(`settings.valid.${checksum}`)}
          </output>
        )}
        {hint && <Hint>{hint}</Hint>}
      </div>
    );
  }
  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-element-interactions -- It only hears focus leave its inputs.
    <fieldset
      {...place}
      onBlur={({ currentTarget, relatedTarget }) => currentTarget.contains(relatedTarget) || onBlur()}
    >
      <legend>{label}</legend>
      {parts && (
        <div className={styles.pair}>
          {parts.map((part, at) => (
            <Input key={part} label={t(`settings.parts.${part}`)} {...input(at)} />
          ))}
        </div>
      )}
      {images && <ImagesControl {...images} label={label} urls={typed} onChange={type} />}
      {control === 'couriers' &&
        courierRows(typed).map(({ name }, row) => (
          <div key={row} className={forms.line} data-of="texts">
            <TextField label={t('settings.courier.name')} maxLength={60} {...input(2 * row)} />
            <TextField
              label={t('settings.courier.link')}
              maxLength={300}
              {...input(2 * row + 1)}
              inputMode="url"
            />
            <IconButton
              does="remove"
              label={`${t('remove')}: ${name}`}
              onClick={() => type(typed.toSpliced(2 * row, 2))}
            />
          </div>
        ))}
      {control === 'couriers' && typed.length < 2 * MAX_COURIERS && (
        <Button look="small" onClick={() => type([...typed, '', ''])}>
          {t('settings.courier.add')}
        </Button>
      )}
      {error && (
        <p role="alert" className={styles.error}>
          {error}
        </p>
      )}
      {hint && <Hint>{hint}</Hint>}
    </fieldset>
  );
}
