import type { Remote } from '@rigshop/shell-api';
import { WithQueries } from '@rigshop/ui/queries';
import { catalogueRoute } from './catalogue/routes';
import { CouponsPage } from './coupons/coupons-page';
import { documentRoutes } from './documents/routes';
import { InboxPage } from './inbox/inbox-page';
import { MessagesPage } from './messages/messages-page';
import { NewOrderPage } from './orders/new/new-order-page';
import { OrderPage } from './orders/order-page';
import { OrdersPage } from './orders/orders-page';
import { ReturnsPage } from './returns/returns-page';
import { ProblemsPage } from './problems/problems-page';
import { StaffArea } from './session/staff-area';
import { PasswordPage } from './staff/password-page';
import { staffRoutes } from './staff/routes';
import { StatementsPage } from './statements/statements-page';
import { texts } from './texts';
import { TodayPage } from './today/today-page';
import { workshopRoute } from './workshop/routes';

const remote: Remote = {
  routes: [
    {
      Component: WithQueries,
      children: [
        {
          path: '/admin',
          Component: StaffArea,
          children: [
            { index: true, Component: TodayPage },
            { path: 'orders', Component: OrdersPage },
            { path: 'orders/new', Component: NewOrderPage },
            { path: 'orders/:orderId', Component: OrderPage },
            workshopRoute,
            catalogueRoute,
            { path: 'returns', Component: ReturnsPage },
            { path: 'statements', Component: StatementsPage },
            { path: 'problems', Component: ProblemsPage },
            { path: 'coupons', Component: CouponsPage },
            { path: 'messages', Component: MessagesPage },
            { path: 'settings/:tab?', lazy: () => import('./settings/settings-area') },
            ...documentRoutes,
            ...staffRoutes,
          ],
        },
        { path: '/admin/password', Component: PasswordPage },
        { path: '/inbox', Component: InboxPage },
      ],
    },
  ],
  texts,
};

export default remote;
