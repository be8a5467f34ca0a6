import { api } from '@rigshop/shell-api/client';
import { keepPreviousData } from '@tanstack/react-query';
import { useCombobox } from 'downshift';
import type { ComponentProps, KeyboardEvent, ReactNode } from 'react';
import { defineTexts } from './define-texts';
import { TextField } from './fields';
import { useRead } from './queries';
import styles from './town-field.module.css';
import { useDebounced } from './use-debounced';

const SUGGESTIONS = 6;

const useText = defineTexts({ en: { suggestions: 'Suggestions' }, ro: { suggestions: 'Sugestii' } });

type TownFieldProps = ComponentProps<typeof TextField> & {
  county: string;
  value: string;
  onSuggested: (town: string) => void;
};

/** Suggests the towns that the couriers list, and takes any other. When they cannot be read, it is a plain field. */
export function TownField({ county, value, onSuggested, ...field }: TownFieldProps): ReactNode {
  const t = useText();
  const search = useDebounced(value.trim());
  const isAsked = county !== '' && search.length >= 2;
  const { data = [] } = useRead(api('GET /towns', { query: { county, search, limit: SUGGESTIONS } }), {
    enabled: isAsked,
    placeholderData: isAsked ? keepPreviousData : undefined,
  });
  const items = data.map(({ name }) => name);
  const { isOpen, highlightedIndex, getInputProps, getMenuProps, getItemProps } = useCombobox({
    items,
    inputValue: value,
    selectedItem: null,
    onSelectedItemChange: ({ selectedItem }) => selectedItem && onSuggested(selectedItem),
  });
  const shown = isOpen ? items : [];
  /** Until a suggestion is marked, Enter sends the form, and Home and End move the caret. */
  function onKeyDown({ key, nativeEvent }: KeyboardEvent): void {
    if (highlightedIndex < 0 && !key.startsWith('Arrow') && (key !== 'Escape' || shown.length === 0))
      Object.assign(nativeEvent, { preventDownshiftDefault: true });
  }
  return (
    <div className={styles.town}>
      <TextField
        {...getInputProps({ ...field, 'aria-labelledby': undefined, onKeyDown })}
        label={field.label}
        aria-expanded={shown.length > 0}
      />
      <ul {...getMenuProps({ 'aria-label': t('suggestions') })} hidden={shown.length === 0}>
        {shown.map((item, index) => (
          <li key={item} {...getItemProps({ item, index })} data-active={index === highlightedIndex}>
            {item}
          </li>
        ))}
      </ul>
    </div>
  );
}
