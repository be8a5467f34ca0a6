import type { Product } from '@rigshop/contracts/catalog';
import { lei } from '@rigshop/money';
import { Form, useNavigate, useTranslation } from '@rigshop/shell-api';
import { api, send } from '@rigshop/shell-api/client';
import { SearchField } from '@rigshop/ui/fields';
import { ProductImage } from '@rigshop/ui/product-image';
import { useReply } from '@rigshop/ui/use-reply';
import { useId, useState, type KeyboardEvent, type ReactNode } from 'react';
import styles from './search-box.module.css';

const PAUSE_MS = 120;
const MAX_SUGGESTIONS = 6;

/** Suggestions are a courtesy: without them, Enter still searches. */
function useSuggestions(search: string): Product[] {
  const wanted = search.length >= 2;
  const call = api('GET /products', { query: { limit: MAX_SUGGESTIONS, search } });
  const { data = [] } = useReply(search, async () => (wanted ? send(call) : []), PAUSE_MS);
  return wanted ? data : [];
}

/** A plain search form that, with scripts, is also a combobox of suggestions. */
export function SearchBox(): ReactNode {
  const { t } = useTranslation('shell');
  const navigate = useNavigate();
  const id = useId();
  /** Empty while the list is closed. */
  const [search, setSearch] = useState('');
  const [activeId, setActiveId] = useState<number>();
  const products = useSuggestions(search);
  const active = products.find((product) => product.id === activeId);

  function show(typed: string): void {
    setSearch(typed.trim());
    setActiveId(undefined);
  }

  function open({ slug }: Product): void {
    show('');
    void navigate(`/products/${slug}`);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    // The field itself is one more stop, before the first suggestion.
    const stops = [undefined, ...products];
    if (step) setActiveId(stops.at((stops.indexOf(active) + step) % stops.length)?.id);
    else if (event.key === 'Enter' && active) open(active);
    else if (event.key === 'Escape' && products.length > 0) show('');
    else return;
    event.preventDefault();
  }

  /* oxlint-disable jsx-a11y/prefer-tag-over-role -- a native datalist cannot show a picture and a price. */
  return (
    <Form action="/products" className={styles.box} onSubmit={() => show('')}>
      <SearchField
        label={t('search')}
        role="combobox"
        autoComplete="off"
        aria-autocomplete="list"
        aria-controls={id}
        aria-expanded={products.length > 0}
        aria-activedescendant={active && `${id}-${active.id}`}
        onChange={({ target }) => show(target.value)}
        onBlur={() => show('')}
        onKeyDown={onKeyDown}
      />
      <div
        id={id}
        role="listbox"
        aria-label={t('suggestions')}
        className={styles.list}
        hidden={products.length === 0}
      >
        {products.map((product) => (
          // On mouse down, because by the time of a click the field's blur has closed the list.
          <div
            key={product.id}
            id={`${id}-${product.id}`}
            role="option"
            tabIndex={-1}
            aria-selected={product === active}
            onMouseDown={() => open(product)}
          >
            <ProductImage src={product.imageUrl} />
            <span>{product.name}</span>
            <strong>{lei(product.price)}</strong>
          </div>
        ))}
      </div>
    </Form>
  );
}
