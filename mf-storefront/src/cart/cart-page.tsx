import type { Quote } from '@rigshop/contracts/orders';
import { lei } from '@rigshop/money';
import { toCartLines, useCart, useLanguage, useTranslation, type CartItem } from '@rigshop/shell-api';
import { api, send } from '@rigshop/shell-api/client';
import { bookingPath } from '@rigshop/ui/booking-path';
import { Button, ButtonLink } from '@rigshop/ui/button';
import { useDeliveryFees } from '@rigshop/ui/delivery-fees';
import { Failure } from '@rigshop/ui/failure';
import { Empty, Loading, Notice } from '@rigshop/ui/feedback';
import { Icon } from '@rigshop/ui/icon';
import { Columns, Facts, Hint, Page, Panel } from '@rigshop/ui/layout';
import { isShort } from '@rigshop/ui/line-problem';
import { PaymentBrands } from '@rigshop/ui/payment-brands';
import { useReply, type Reply } from '@rigshop/ui/use-reply';
import type { ReactNode } from 'react';
import { InEuro } from '../products/price';
import { Seo } from '../seo/seo';
import { CartLine } from './cart-line';
import styles from './cart-page.module.css';
import { useCartText } from './texts';

function Totals({ data: quote, error, retry }: Reply<Quote>): ReactNode {
  const t = useCartText();
  const deliveryRule = useDeliveryFees();
  if (!quote) return error ? <Failure error={error} onRetry={retry} /> : <Loading />;
  return (
    <>
      <Facts
        rows={[
          [t('subtotal'), lei(quote.subtotal)],
          [t('shipping'), lei(quote.deliveryFee)],
        ]}
        total={[t('total'), lei(quote.total)]}
      />
      <p className={styles.euro}>
        <InEuro ron={quote.total} />
      </p>
      {quote.lines.some(isShort) ? (
        <Notice tone="danger">{t('short')}</Notice>
      ) : (
        <ButtonLink to="/direct-checkout">
          {t('checkout')}
          <Icon name="arrow" />
        </ButtonLink>
      )}
      <ButtonLink look="quiet" icon="mail" to="/quote-request">
        {t('askQuote')}
      </ButtonLink>
      <Hint>{deliveryRule}</Hint>
      <PaymentBrands />
    </>
  );
}

function FilledCart({ items }: { items: CartItem[] }): ReactNode {
  const { t } = useTranslation('storefront');
  const cartText = useCartText();
  const clear = useCart((cart) => cart.clear);
  const body = { cartItems: toCartLines(items) };
  const quoting = useReply(JSON.stringify([body, useLanguage()]), () => send(api('POST /quotes', { body })));
  const service = items.find(({ type }) => type === 'service');
  const servicesOnly = service && items.every(({ type }) => type === 'service');
  const summary = (
    <Panel title={cartText('summary')}>
      {service && <Notice tone="info">{cartText(servicesOnly ? 'servicesOnly' : 'mixed')}</Notice>}
      {servicesOnly ? (
        <ButtonLink to={bookingPath(service.id)}>{t('service.finish')}</ButtonLink>
      ) : (
        <Totals {...quoting} />
      )}
    </Panel>
  );
  return (
    <Columns aside={summary}>
      <Panel>
        <ul>
          {items.map((item) => (
            <CartLine
              key={`${item.type} ${item.id}`}
              item={item}
              quoted={quoting.data?.lines.find(({ id, type }) => id === item.id && type === item.type)}
            />
          ))}
        </ul>
      </Panel>
      <div>
        <Button look="quiet" onClick={clear}>
          {cartText('clear')}
        </Button>
      </div>
    </Columns>
  );
}

/** The cart is in the browser, so the server renders the empty one, which is all that a visitor with no script has. */
export function Component(): ReactNode {
  const { t } = useTranslation('storefront');
  const cartText = useCartText();
  const { items, loaded } = useCart();
  return (
    <Page
      title={cartText('title')}
      head={
        <Seo title={cartText('title')} description={cartText('emptyText')} path="/cart" indexed={false} />
      }
    >
      {items.length > 0 ? (
        <FilledCart items={items} />
      ) : (
        <div className={loaded ? undefined : styles.unknown}>
          <Empty icon="bag" title={cartText('empty')} text={cartText('emptyText')}>
            <ButtonLink to="/products">{t('home.all')}</ButtonLink>
            <ButtonLink look="secondary" to="/services">
              {t('home.allServices')}
            </ButtonLink>
          </Empty>
        </div>
      )}
    </Page>
  );
}
