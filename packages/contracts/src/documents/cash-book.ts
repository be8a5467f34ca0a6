import { cashDayParams } from '../payments/cash-book';
import { route, routesOf } from '../route';

export const cashSheetRoutes = routesOf('documents', ['documents'], {
  pdf: route('GET /api/admin/cash-days/:day/pdf', {
    permission: 'cashBook.read',
    summary: "A closed day's sheet of the cash book, to print and sign",
    params: cashDayParams,
    produces: 'application/pdf',
  }),
});
