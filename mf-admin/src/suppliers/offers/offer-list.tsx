import type { Offer, ProductsMade, SupplierSummary } from '@rigshop/contracts/catalog';
import { useSearchParams, type Page } from '@rigshop/shell-api';
import { api } from '@rigshop/shell-api/client';
import { Button, ButtonLink } from '@rigshop/ui/button';
import { DialogButton } from '@rigshop/ui/dialog';
import { Empty } from '@rigshop/ui/feedback';
import { AddressSearch, Checkbox } from '@rigshop/ui/fields';
import { Hint } from '@rigshop/ui/layout';
import { useState, type ReactNode } from 'react';
import catalogue from '../../catalogue/catalogue.module.css';
import { AddressFilter, ListPage } from '../../lists/list-page';
import layout from '../../lists/rows.module.css';
import { formatFigure } from '../../received/amounts';
import { useText } from '../texts';
import { MadeNotice, MakeProductsForm } from './make-products';
import { canBecomeProduct, OfferRow } from './offer-row';
import { useOfferText } from './texts';

/** `all` is every unmatched offer that the search finds, on any page. */
type Selected = number[] | 'all';

function idsOf(selected: Selected, page: Offer[]): number[] {
  return selected === 'all' ? page.filter(canBecomeProduct).map(({ id }) => id) : selected;
}

interface SelectionProps {
  supplierId: number;
  page: Page<Offer>;
  selected: Selected;
  select: (selected: Selected) => void;
  onMade: (made: ProductsMade) => void;
}

function SelectionBar({
  supplierId,
  page: { rows, total },
  selected,
  select,
  onMade,
}: SelectionProps): ReactNode {
  const [t, supplierText, [address]] = [useOfferText(), useText(), useSearchParams()];
  const [onPage, ids] = [idsOf('all', rows), idsOf(selected, rows)];
  const count = selected === 'all' ? total : ids.length;
  const hasPage = onPage.length > 0 && onPage.every((id) => ids.includes(id));
  const others = ids.filter((id) => !onPage.includes(id));
  const chosen = selected === 'all' ? { search: address.get('search') ?? '' } : { offerIds: ids };
  if (rows.length === 0 && count === 0) return null;
  return (
    <div className={catalogue.selection} data-active={count > 0}>
      {onPage.length + count > 0 && (
        <Checkbox
          label={count > 0 ? t('selected', { shown: formatFigure(count) }) : t('selectPage')}
          checked={hasPage}
          onChange={() => select(hasPage ? others : [...others, ...onPage])}
        />
      )}
      {count === 0 && <Hint>{supplierText('offerCount', { count: total, shown: formatFigure(total) })}</Hint>}
      {count > 0 && (
        <div className={layout.buttons}>
          {address.get('show') === 'unmatched' && count < total && (
            <Button look="small" onClick={() => select('all')}>
              {t('selectAll', { shown: formatFigure(total) })}
            </Button>
          )}
          <Button look="small" onClick={() => select([])}>
            {t('clear')}
          </Button>
          <DialogButton look="primary" label={t('make')} title={t('makeTitle', { count })}>
            {() => <MakeProductsForm supplierId={supplierId} chosen={chosen} onDone={onMade} />}
          </DialogButton>
        </div>
      )}
    </div>
  );
}

/** A supplier's page: its offers, below `children`, which make way for a search or a later page. */
export function OfferList({
  supplier,
  children,
}: {
  supplier: SupplierSummary;
  children: ReactNode;
}): ReactNode {
  const [t, [address]] = [useOfferText(), useSearchParams()];
  const filters = [address.get('search'), address.get('show')].join('');
  // The selection lasts from page to page, and ends when the filters change.
  const [held, hold] = useState<{ filters: string; selected: Selected; made?: ProductsMade }>({
    filters,
    selected: [],
  });
  if (held.filters !== filters) hold({ filters, selected: [] });
  const { selected, made } = held;
  const select = (next: Selected): void => hold({ ...held, selected: next });

  function row(offer: Offer, _at: number, page: Offer[]): ReactNode {
    const ids = idsOf(selected, page);
    const isSelected = ids.includes(offer.id);
    const toggle = (): void => select(isSelected ? ids.filter((id) => id !== offer.id) : [...ids, offer.id]);
    return <OfferRow key={offer.id} offer={offer} isSelected={isSelected} onToggle={toggle} />;
  }
  return (
    <ListPage
      title={supplier.name}
      toCall={(query) => api('GET /admin/suppliers/:id/offers', { params: { id: supplier.id }, query })}
      filters={['search', 'show']}
      intro={
        filters || address.has('page') ? (
          <div>
            <ButtonLink look="small" icon="back" to={`/admin/suppliers/${supplier.id}`}>
              {t('overview')}
            </ButtonLink>
          </div>
        ) : (
          children
        )
      }
      controls={
        <>
          <AddressSearch label={t('search')} />
          <AddressFilter name="show" label={t('show')} any={t('all')} options={t('shown')} />
        </>
      }
      above={(page) => (
        <>
          {made && <MadeNotice key={made.productIds[0]} made={made} />}
          <SelectionBar
            {...{ page, selected, select }}
            supplierId={supplier.id}
            onMade={(products) => hold({ filters, selected: [], made: products })}
          />
        </>
      )}
      columns={Object.values(t('columns'))}
      row={row}
      empty={<Empty icon="box" title={t('none')} text={t(filters ? 'noMatch' : 'noneText')} />}
    />
  );
}
