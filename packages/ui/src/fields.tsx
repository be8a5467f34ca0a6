import { visible } from '@rigshop/romania/text';
import {
  useId,
  type ChangeEventHandler,
  type ComponentProps,
  type ElementType,
  type ReactNode,
  type SubmitEvent,
} from 'react';
import styles from './fields.module.css';
import { Icon, type IconName } from './icon';
import { useAddressField } from './use-address-field';

interface FieldProps {
  label: string;
  error?: string;
  /** Takes the whole row of its grid. */
  wide?: boolean;
}

/** A label, a control and the error beside it, tied together for screen readers. */
function Field({ as: Control, label, error, wide, ...props }: FieldProps & { as: ElementType }): ReactNode {
  const id = useId();
  return (
    <div className={wide ? `${styles.field} ${styles.wide}` : styles.field}>
      <label htmlFor={id}>{label}</label>
      <Control
        {...props}
        id={id}
        className={styles.control}
        aria-invalid={!!error}
        aria-describedby={error && `${id}-error`}
      />
      {error && (
        <p id={`${id}-error`} className={styles.error}>
          {error}
        </p>
      )}
    </div>
  );
}

/** Drops the invisible marks of a paste before the form reads the field. A password stays as it was typed. */
function withVisibleValue<Control extends HTMLInputElement | HTMLTextAreaElement>(props: {
  onChange?: ChangeEventHandler<Control, Control>;
}): Required<typeof props> {
  return {
    onChange(event) {
      const { type, autocomplete, value } = event.target;
      const isPassword = type === 'password' || autocomplete.endsWith('password');
      if (!isPassword && visible(value) !== value) event.target.value = visible(value);
      props.onChange?.(event);
    },
  };
}

export function TextField(props: FieldProps & ComponentProps<'input'>): ReactNode {
  return <Field as="input" {...props} {...withVisibleValue(props)} />;
}

export function TextArea(props: FieldProps & ComponentProps<'textarea'>): ReactNode {
  return <Field as="textarea" {...props} {...withVisibleValue(props)} />;
}

/** Labels by their values. A list keeps its order where the values may be numbers. */
export type Labels = Record<string, string> | [value: string, label: string][];

/** Its `options` follow those that it has as children. */
type SelectProps = { options?: Labels } & ComponentProps<'select'>;

function Dropdown({ options = [], children, ...props }: SelectProps): ReactNode {
  return (
    <select {...props}>
      {children}
      {(Array.isArray(options) ? options : Object.entries(options)).map(([value, label]) => (
        <option key={value} value={value}>
          {label}
        </option>
      ))}
    </select>
  );
}

export function SelectField(props: FieldProps & SelectProps): ReactNode {
  return <Field as={Dropdown} {...props} />;
}

/** A search whose words are a parameter of the address. */
export function AddressSearch({ name = 'search', ...props }: ComponentProps<typeof SearchField>): ReactNode {
  return <SearchField {...props} {...useAddressField(name)} />;
}

export function SearchField({ label, ...props }: { label: string } & ComponentProps<'input'>): ReactNode {
  return (
    <div className={styles.search}>
      <Icon name="search" />
      <input
        type="search"
        name="search"
        maxLength={200}
        aria-label={label}
        placeholder={label}
        className={styles.control}
        {...props}
        {...withVisibleValue(props)}
      />
    </div>
  );
}

export function Select({ label, ...props }: { label: string } & SelectProps): ReactNode {
  return <Dropdown aria-label={label} className={styles.control} {...props} />;
}

export function Checkbox({ label, ...props }: { label: string } & ComponentProps<'input'>): ReactNode {
  return (
    <label className={`${styles.checkbox} ${styles.wide}`}>
      <input type="checkbox" {...props} />
      {label}
    </label>
  );
}

/** A radio button as large as a card. */
export function Choice({
  label,
  hint,
  icon,
  ...props
}: { label: string; hint: string; icon: IconName } & ComponentProps<'input'>): ReactNode {
  return (
    <label className={styles.choice}>
      <input type="radio" {...props} />
      <strong>{label}</strong>
      <Icon name={icon} size={22} />
      <span>{hint}</span>
    </label>
  );
}

/** Two fields to a row, where there is room. With a label, it is a named group. */
export function Fields({ label, children }: { label?: string; children: ReactNode }): ReactNode {
  const Group = label ? 'fieldset' : 'div';
  return (
    <Group className={styles.fields} aria-label={label}>
      {children}
    </Group>
  );
}

type FormProps = Omit<ComponentProps<'form'>, 'onSubmit'> & { onSubmit: (event: SubmitEvent) => unknown };

export function StackedForm(props: FormProps): ReactNode {
  return <form noValidate className={styles.form} {...props} />;
}
