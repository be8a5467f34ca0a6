import { Button } from '@rigshop/ui/button';
import { Checkbox, SelectField, TextArea, TextField } from '@rigshop/ui/fields';
import { Hint } from '@rigshop/ui/layout';
import { useState, type ChangeEvent, type ReactNode } from 'react';
import { FIELDS, type Path } from './fields';
import { ImagesControl } from './images-control';
import { Fault, type Kind } from './kinds';
import styles from './settings.module.css';
import { useDraft } from './use-draft';
import { useTexts } from './use-texts';

const MAX_COURIERS = 20;

interface ControlProps {
  kind: Kind;
  label: string;
  typed: string[];
  error: string | undefined;
  onChange: (typed: string[]) => void;
}

function input(
  { typed, onChange }: ControlProps,
  at: number,
): { value: string; onChange: (event: ChangeEvent<{ value: string }>) => void } {
  return { value: typed[at] ?? '', onChange: ({ target }) => onChange(typed.with(at, target.value)) };
}

function Single(props: ControlProps): ReactNode {
  const { choices } = useTexts();
  const { kind, label, typed, error, onChange } = props;
  if (kind.control === 'switch')
    return (
      <Checkbox
        label={label}
        checked={typed[0] === 'true'}
        onChange={({ target }) => onChange([`${target.checked}`])}
      />
    );
  if (kind.control === 'line')
    return (
      <TextField {...{ label, error }} inputMode={kind.inputMode} autoComplete="off" {...input(props, 0)} />
    );
  return (
    <SelectField {...{ label, error }} {...input(props, 0)}>
      {kind.choices?.map((choice) => (
        <option key={choice} value={choice}>
          {choices[choice] ?? choice}
        </option>
      ))}
    </SelectField>
  );
}

function Pair({ labels, ...props }: ControlProps & { labels: string[] }): ReactNode {
  const Input = props.kind.control === 'text' ? TextArea : TextField;
  return (
    <div className={styles.pair} data-of={props.kind.pair}>
      {labels.map((label, at) => (
        <Input key={label} label={label} inputMode={props.kind.inputMode} {...input(props, at)} />
      ))}
    </div>
  );
}

function Couriers(props: ControlProps): ReactNode {
  const texts = useTexts();
  const { typed, onChange } = props;
  const rows = Array.from({ length: typed.length / 2 }, (_row, at) => at * 2);
  return (
    <>
      {rows.map((at) => (
        <div key={at} className={styles.courier}>
          <TextField label={texts.courier.name} maxLength={60} {...input(props, at)} />
          <TextField label={texts.courier.link} maxLength={300} inputMode="url" {...input(props, at + 1)} />
          <Button
            look="small"
            aria-label={`${texts.remove}: ${typed[at]}`}
            onClick={() => onChange(typed.toSpliced(at, 2))}
          >
            {texts.remove}
          </Button>
        </div>
      ))}
      {rows.length < MAX_COURIERS && (
        <Button look="small" onClick={() => onChange([...typed, '', ''])}>
          {texts.courier.add}
        </Button>
      )}
    </>
  );
}

interface SettingFieldProps {
  path: Path;
  wasSubmitted: boolean;
  /** The server found a fault that the form did not. */
  wasRefused: boolean;
}

/** A fault shows once the field is left, or at each key for a CUI or an IBAN. */
export function SettingField({ path, wasSubmitted, wasRefused }: SettingFieldProps): ReactNode {
  const texts = useTexts();
  const draft = useDraft();
  const [wasLeft, setLeft] = useState(false);
  const [, kind] = FIELDS[path];
  const [label, hint] = texts.fields[path];
  const typed = draft.typed(path);
  const value = draft.edits[path] && kind.read(typed);
  const fault = value instanceof Fault && (kind.live || wasLeft || wasSubmitted) ? value : undefined;
  const error = fault ? texts.faults[fault.name](...fault.numbers) : wasRefused ? texts.refused : undefined;
  const props = { kind, label, typed, error, onChange: (next: string[]) => draft.type(path, next) };
  const place = {
    id: path,
    className: styles.setting,
    'data-wide':
      kind.pair === 'languages' ||
      (kind.images?.max ?? 0) > 1 ||
      ['switch', 'couriers'].includes(kind.control),
  };

  if (!kind.pair && !kind.images && kind.control !== 'couriers') {
    return (
      <div {...place} onBlur={() => setLeft(true)}>
        <Single {...props} />
        {kind.live && <output className={styles.valid}>{!!value && !fault && texts.valid[kind.live]}</output>}
        {hint && <Hint>{hint}</Hint>}
      </div>
    );
  }
  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-element-interactions -- It only hears focus leave its inputs.
    <fieldset
      {...place}
      onBlur={({ currentTarget, relatedTarget }) => setLeft(!currentTarget.contains(relatedTarget))}
    >
      <legend>{label}</legend>
      {kind.pair && <Pair {...props} labels={texts.pairs[kind.pair]} />}
      {kind.images && <ImagesControl {...kind.images} label={label} urls={typed} onChange={props.onChange} />}
      {kind.control === 'couriers' && <Couriers {...props} />}
      {error && (
        <p role="alert" className={styles.error}>
          {error}
        </p>
      )}
      {hint && <Hint>{hint}</Hint>}
    </fieldset>
  );
}
