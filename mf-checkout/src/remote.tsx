import type { Remote, RouteObject } from '@rigshop/shell-api';
import { WithQueries } from '@rigshop/ui/queries';
import type { ComponentType } from 'react';
import { BookingPage } from './booking/booking-page';
import { CheckoutPage } from './checkout/checkout-page';
import { CheckoutStartPage } from './checkout/start-page';
import { CHECKOUT_PATHS, CheckoutLinksPage, onlyInDemo, PayPalTestPage } from './demo/demo-pages';
import { InvoicePortal } from './lookups/invoice-portal';
import { RepairLookup } from './lookups/repair-lookup';
import { WarrantyLookup } from './lookups/warranty-lookup';
import { ConfirmationPage } from './order/confirmation-page';
import { OrderSummaryPage } from './order/summary-page';
import { BankTransferPage } from './payment/bank-transfer-page';
import { PaymentOptionsPage } from './payment/options-page';
import { ProviderPage, ToPayPal } from './payment/provider-page';
import { RevolutPage } from './payment/revolut-page';
import { QuotePage } from './sales-quotes/quote-page';
import { RequestPage } from './sales-quotes/request-page';
import { texts } from './texts';
import { TrackingPage } from './tracking/tracking-page';
import { WithdrawalPage } from './withdrawal/withdrawal-page';

const OLDER_PAYPAL_PATHS = [
  '/simple-paypal-form/:orderId',
  '/direct-paypal-checkout/:orderId',
  '/basic-paypal-checkout/:orderId',
  '/paypal-button-checkout/:orderId',
  '/direct-paypal-link/:orderId',
  '/direct-paypal-form/:orderId',
];

function atEach(paths: string[], Component: ComponentType): RouteObject[] {
  return paths.map((path) => ({ path, Component }));
}

const remote: Remote = {
  routes: [
    {
      Component: WithQueries,
      children: [
        ...atEach(CHECKOUT_PATHS, CheckoutPage),
        { path: '/checkout-start', Component: CheckoutStartPage },
        { path: '/simple-checkout/:orderId', Component: OrderSummaryPage },
        ...atEach(['/payment-options/:orderId', '/unified-checkout/:orderId'], PaymentOptionsPage),
        ...atEach(['/bank-transfer/:orderId', '/bank-transfer-details/:orderId?'], BankTransferPage),
        { path: '/paypal-checkout', element: <ProviderPage method="paypal" /> },
        ...atEach(OLDER_PAYPAL_PATHS, ToPayPal),
        { path: '/googlepay-checkout/:orderId', element: <ProviderPage method="googlepay" /> },
        { path: '/revolut-checkout/:orderId', Component: RevolutPage },
        { path: '/order-confirmation/:orderId?', Component: ConfirmationPage },
        { path: '/service-order/:id', Component: BookingPage },
        { path: '/service-confirmation/:orderId', Component: TrackingPage },
        { path: '/withdrawal', Component: WithdrawalPage },
        { path: '/quote', Component: QuotePage },
        { path: '/quote-request', Component: RequestPage },
        { path: '/invoices', Component: InvoicePortal },
        { path: '/warranty', Component: WarrantyLookup },
        { path: '/repair', Component: RepairLookup },
        { path: '/checkout-button-test', loader: onlyInDemo, Component: CheckoutLinksPage },
        { path: '/paypal-test', loader: onlyInDemo, Component: PayPalTestPage },
      ],
    },
  ],
  texts,
};

export default remote;
