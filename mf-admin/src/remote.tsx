import { Navigate, type Remote } from '@rigshop/shell-api';
import { WithQueries } from '@rigshop/ui/queries';
import { CouponsPage } from './coupons/coupons-page';
import { documentRoutes } from './documents/routes';
import { InboxPage } from './inbox/inbox-page';
import { MessagesPage } from './messages/messages-page';
import { OrderPage } from './orders/order-page';
import { OrdersPage } from './orders/orders-page';
import { ReturnsPage } from './returns/returns-page';
import { StaffArea } from './session/staff-area';
import { texts } from './texts';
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
            { index: true, element: <Navigate to="/admin/orders" replace /> },
            { path: 'orders', Component: OrdersPage },
            { path: 'orders/:orderId', Component: OrderPage },
            workshopRoute,
            { path: 'returns', Component: ReturnsPage },
            { path: 'coupons', Component: CouponsPage },
            { path: 'messages', Component: MessagesPage },
            ...documentRoutes,
          ],
        },
        { path: '/inbox', Component: InboxPage },
      ],
    },
  ],
  texts,
};

export default remote;
