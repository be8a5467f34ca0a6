import type { BuyingOffer } from '@rigshop/contracts/catalog';
import { formatWeekday } from '@rigshop/romania/dates';
import { Link, useLanguage } from '@rigshop/shell-api';
import { Select } from '@rigshop/ui/fields';
import { useEffect, useId, useRef, type ReactNode } from 'react';
import { inCurrency } from '../received/amounts';
import { faultOf, MAX_QUANTITY, valueOf, type Choice, type Item, type Supplier } from './basket';
import { Reasons } from './reasons';
import { useText } from './texts';
import styles from './to-buy.module.css';

export type Change = Omit<Choice, 'lastOrderId'>;

interface RowProps {
  item: Item;
  suppliers: Supplier[];
  /** A row that has just joined its group takes the focus back, in this control. */
  focus: 'supplier' | 'quantity' | undefined;
  onChange: (change: Change) => void;
}

function OfferTerms({ item, offer }: { item: Item; offer: BuyingOffer }): ReactNode {
  const [t, language] = [useText(), useLanguage()];
  const { stock, isFresh, arrivesOn, cost, currency } = offer;
  const warnings = [
    !isFresh && t('offer.stale'),
    stock === 0 && t('offer.soldOut'),
    !!stock && stock < Number(item.quantity) && t('offer.short', { stock }),
    stock !== 0 && item.row.dueOn && arrivesOn > item.row.dueOn && t('offer.late'),
  ].filter(Boolean);
  return (
    <p className={styles.terms}>
      {t(stock === 0 ? 'offer.cost' : 'offer.terms', {
        cost: inCurrency(cost, currency),
        day: formatWeekday(arrivesOn, language),
      })}
      {warnings.length > 0 && <strong>{warnings.join(' · ')}</strong>}
    </p>
  );
}

function SupplierOptions({
  item: { row, supplier },
  suppliers,
}: Pick<RowProps, 'item' | 'suppliers'>): ReactNode {
  const t = useText();
  const others = suppliers.filter(({ id }) => !row.offers.some(({ supplierId }) => supplierId === id));
  return (
    <>
      {!supplier && <option value="">{t('chooseSupplier')}</option>}
      {row.offers.map(({ supplierId, cost, currency }) => (
        <option key={supplierId} value={supplierId}>
          {suppliers.find(({ id }) => id === supplierId)?.name}
          {supplierId !== supplier?.id && ` · ${inCurrency(cost, currency)}`}
        </option>
      ))}
      {others.length > 0 && (
        <optgroup label={t('offer.none')}>
          {others.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </optgroup>
      )}
    </>
  );
}

export function ItemRow({ item, suppliers, focus, onChange }: RowProps): ReactNode {
  const t = useText();
  const { row, supplier, offer, quantity, cost, isLeftOut } = item;
  const { name } = row;
  const [fault, value, faultId] = [faultOf(item), valueOf(item), useId()];
  const line = useRef<HTMLLIElement>(null);
  useEffect(() => {
    if (focus) line.current?.querySelector<HTMLElement>(`[name=${focus}]`)?.focus();
  }, [focus]);
  const validity = (field: typeof fault): object =>
    fault === field ? { 'aria-invalid': true, 'aria-describedby': faultId } : {};
  const withUnpaid = row.quantity + row.forUnpaid;

  return (
    <li ref={line} className={styles.item} data-left-out={isLeftOut}>
      {supplier && (
        <input
          type="checkbox"
          aria-label={t('include', { name })}
          checked={!isLeftOut}
          onChange={({ target }) => onChange({ isLeftOut: !target.checked })}
        />
      )}
      <div className={styles.product}>
        <Link to={`/admin/products/${row.productId}`}>{name}</Link> <small>{offer?.code ?? row.sku}</small>
        <Reasons row={row} />
        {row.forUnpaid > 0 && Number(quantity) < withUnpaid && (
          <button
            type="button"
            className={styles.link}
            onClick={() => onChange({ quantity: String(withUnpaid) })}
          >
            {t('unpaid.addToo', { units: row.forUnpaid })}
          </button>
        )}
      </div>
      <div className={styles.source}>
        {suppliers.length > 0 && (
          <Select
            name="supplier"
            label={t('supplierOf', { name })}
            value={supplier?.id ?? ''}
            onChange={({ target }) => onChange({ supplierId: Number(target.value), cost: '' })}
          >
            <SupplierOptions item={item} suppliers={suppliers} />
          </Select>
        )}
        {offer && <OfferTerms item={item} offer={offer} />}
        {supplier && !offer && (
          <label className={styles.cost}>
            <input
              className={styles.input}
              inputMode="decimal"
              maxLength={12}
              aria-label={t('costOf', { name })}
              value={cost}
              onChange={({ target }) => onChange({ cost: target.value })}
              {...validity('cost')}
            />
            {t('costHint', { currency: supplier.currency })}
          </label>
        )}
      </div>
      <label className={styles.quantity}>
        <input
          name="quantity"
          className={styles.input}
          inputMode="numeric"
          autoComplete="off"
          maxLength={6}
          aria-label={t('quantityOf', { name })}
          value={quantity}
          onFocus={({ target }) => target.select()}
          onChange={({ target }) => onChange({ quantity: target.value })}
          {...validity('quantity')}
        />
        {t('unit')}
      </label>
      <p className={styles.value}>
        {supplier && value !== undefined ? inCurrency(value, supplier.currency) : '–'}
      </p>
      {fault && (
        <p id={faultId} className={styles.fault}>
          {fault === 'cost' ? t('invalidCost') : t('invalidQuantity', { max: MAX_QUANTITY })}
        </p>
      )}
    </li>
  );
}
