import type { Remote } from '@rigshop/shell-api';
import { WithQueries } from '@rigshop/ui/queries';
import { CheckoutPage } from './checkout/checkout-page';
import { lookupRoutes } from './lookups/routes';
import { BankTransferPage } from './order/bank-transfer-page';
import { ConfirmationPage } from './order/confirmation-page';
import { texts } from './texts';

const remote: Remote = {
  routes: [
    {
      Component: WithQueries,
      children: [
        ...['/checkout', '/direct-checkout', '/simple-checkout'].map((path) => ({
          path,
          Component: CheckoutPage,
        })),
        { path: '/bank-transfer/:orderId', Component: BankTransferPage },
        { path: '/order-confirmation/:orderId?', Component: ConfirmationPage },
        ...lookupRoutes,
      ],
    },
  ],
  texts,
};

export default remote;
