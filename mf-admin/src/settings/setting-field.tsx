import type { Settings } from '@rigshop/contracts/catalog';
import { useTranslation } from '@rigshop/shell-api';
import { Checkbox, SelectField, TextArea, TextField } from '@rigshop/ui/fields';
import { Hint } from '@rigshop/ui/layout';
import type { ChangeEvent, ReactNode } from 'react';
import { useController, type UseFormReturn } from 'react-hook-form';
import { kindOf, readSetting, shown } from './fields';
import { ImagesControl } from './images-control';
import { RowsControl } from './rows-control';
import styles from './settings.module.css';
import type { Path } from './tabs';
import type { Draft } from './use-draft';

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
  const isList = control === 'couriers' || control === 'weightSteps';
  const isWide = parts?.[0] === 'ro' || (images?.max ?? 0) > 1 || control === 'switch' || isList;
  const place = { id: path, className: styles.setting, 'data-wide': isWide };
  const Input = control === 'text' ? TextArea : TextField;

  if (!parts && !images && !isList) {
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
      {isList && <RowsControl of={control} {...{ typed, input }} onChange={type} />}
      {error && (
        <p role="alert" className={styles.error}>
          {error}
        </p>
      )}
      {hint && <Hint>{hint}</Hint>}
    </fieldset>
  );
}
