import type { ReactNode } from 'react';
import { Select } from './fields';
import styles from './unit-picker.module.css';

export interface PickableLine<Line> {
  line: Line;
  name: string;
  most: number;
  quantity: number;
}

interface PickerProps<Line> {
  label: string;
  lines: PickableLine<Line>[];
  onChange: (line: Line, quantity: number) => void;
}

/** How many units of each line of an order, from none to all that are left. */
export function UnitPicker<Line extends number | string>({
  label,
  lines,
  onChange,
}: PickerProps<Line>): ReactNode {
  return (
    <fieldset className={styles.picker}>
      <legend>{label}</legend>
      {lines.map(({ line, name, most, quantity }) => (
        <div key={line}>
          <span>{name}</span>
          <Select
            label={name}
            value={quantity}
            onChange={({ target }) => onChange(line, Number(target.value))}
            options={Array.from({ length: most + 1 }, (_, units) => [`${units}`, `${units} / ${most}`])}
          />
        </div>
      ))}
    </fieldset>
  );
}

/** The lines of which something was picked, as the API takes them. */
export function pickedUnits<Line>(lines: PickableLine<Line>[]): { line: Line; quantity: number }[] {
  return lines.flatMap(({ line, quantity }) => (quantity > 0 ? [{ line, quantity }] : []));
}
