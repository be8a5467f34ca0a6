import { words } from '@rigshop/romania/text';
import { Navigate, useLocation, useNavigate, useTranslation } from '@rigshop/shell-api';
import { SearchField } from '@rigshop/ui/fields';
import { useDebounced } from '@rigshop/ui/use-debounced';
import { useCombobox } from 'downshift';
import { useEffect, useId, useState, type ChangeEvent, type ReactNode } from 'react';
import { useMay } from '../session/use-session';
import { onlyHit } from './hits';
import styles from './search-box.module.css';
import { useGroups } from './use-groups';

const PATIENCE_MS = 1500;

export function SearchBox(): ReactNode {
  const { t } = useTranslation('admin');
  const navigate = useNavigate();
  const opensOrders = useMay()('GET /admin/orders/:orderId');
  const inputId = useId();
  const [isOpen, setOpen] = useState(false);
  const [typed, setTyped] = useState('');
  // A scanner's Enter comes before any answer, so it is kept until they are in.
  const [isEntered, setEntered] = useState(false);
  // Not by position, which moves when a slower service answers.
  const [activeKey, setActiveKey] = useState<string>();
  const wanted = words(typed).length > 0 ? typed.trim() : '';
  const debounced = useDebounced(wanted);
  const isLate = useDebounced(wanted, PATIENCE_MS) === wanted;
  const search = isEntered || !wanted ? wanted : debounced;
  const groups = useGroups(search);
  const found = groups.flatMap(({ name, hits, lists = [] }) =>
    [...hits, ...lists].map((hit) => ({
      ...hit,
      group: name,
      key: `${name} ${hit.to} ${hit.title} ${hit.detail}`,
    })),
  );
  // A receipt that was paid in two equal halves is one hit.
  const items = [...new Map(found.map((item) => [item.key, item])).values()];
  const active = items.findIndex(({ key }) => key === activeKey);

  function type(text: string): void {
    setTyped(text);
    setEntered(false);
    setActiveKey(undefined);
  }
  const location = useLocation();
  const [shownAt, setShownAt] = useState(location);
  if (shownAt !== location) {
    setShownAt(location);
    setOpen(false);
    type('');
  }

  const { getInputProps, getMenuProps, getItemProps } = useCombobox({
    inputId,
    isOpen,
    items,
    inputValue: typed,
    selectedItem: null,
    highlightedIndex: active,
    onHighlightedIndexChange: ({ highlightedIndex }) => setActiveKey(items[highlightedIndex]?.key),
    onSelectedItemChange: ({ type: cause, selectedItem }) =>
      selectedItem && cause !== useCombobox.stateChangeTypes.InputBlur && void navigate(selectedItem.to),
    onIsOpenChange(changes) {
      setOpen(changes.isOpen);
      setEntered(false);
    },
  });

  const target = isEntered ? onlyHit(groups, isLate) : undefined;

  useEffect(() => {
    function onShortcut(event: KeyboardEvent): void {
      if (event.key !== 'k' || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      const input = document.getElementById(inputId) as HTMLInputElement;
      input.focus();
      input.select();
      setOpen(true);
    }
    window.addEventListener('keydown', onShortcut);
    return () => window.removeEventListener('keydown', onShortcut);
  }, [inputId]);

  const failed = groups.filter(({ state }) => state === 'failed').map(({ name }) => name);
  const isWaiting = search !== wanted || groups.some(({ state }) => state === 'waiting');
  const isListed = isOpen && items.length > 0;
  /* oxlint-disable jsx-a11y/prefer-tag-over-role -- a list box's groups have no element of their own outside a select. */
  return (
    <search className={styles.box}>
      <SearchField
        {...getInputProps({
          label: t('search.label'),
          'aria-label': t('search.label'),
          'aria-expanded': isListed,
          'aria-keyshortcuts': 'Control+K Meta+K',
          onChange: ({ target: { value } }: ChangeEvent<HTMLInputElement>) => type(value),
          onKeyDown(event) {
            if (event.key === 'Escape' && !isOpen) type('');
            if (event.key !== 'Enter' || active >= 0) return;
            Object.assign(event, { preventDownshiftDefault: true });
            setEntered(true);
            setOpen(true);
            // The next scan then replaces this one.
            event.currentTarget.select();
          },
        })}
      />
      {target && <Navigate to={target.to} />}
      <kbd aria-hidden>Ctrl K</kbd>
      <div className={styles.popup} hidden={!isOpen}>
        <div
          {...getMenuProps({ 'aria-label': t('search.label'), 'aria-busy': isWaiting, hidden: !isListed })}
        >
          {[...new Set(items.map(({ group }) => group))].map((group) => (
            <div key={group} role="group" aria-label={group}>
              <p aria-hidden>{group}</p>
              {items.map(
                (item, index) =>
                  item.group === group && (
                    <div key={item.key} {...getItemProps({ item, index })}>
                      <span>{item.title}</span> <small>{item.detail}</small>
                    </div>
                  ),
              )}
            </div>
          ))}
        </div>
        <output>
          {!wanted && t(opensOrders ? 'search.hint' : 'search.invoicesHint')}
          {wanted && items.length === 0 && (isWaiting ? t('search.waiting') : t('search.none'))}
          {failed.length > 0 && <strong>{t('search.failed', { groups: failed.join(', ') })}</strong>}
        </output>
      </div>
    </search>
  );
}
