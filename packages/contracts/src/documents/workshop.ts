import { route, routesOf } from '../route';
import { orderParams } from '../wire';
import { staffDownload } from './invoices';

export const jobDocumentRoutes = routesOf('documents', ['documents'], {
  downloadCalendar: route({
    method: 'GET',
    path: '/api/documents/:orderId/calendar.ics',
    access: 'reader',
    permission: 'documents.manage',
    summary: "Download a booking's time as a calendar file",
    params: orderParams,
    produces: 'text/calendar',
  }),
  downloadIntakeSheet: route({
    ...staffDownload,
    path: '/api/admin/documents/intake-sheets/:orderId',
    permission: 'jobs.manage',
    summary:
      "Open a job's intake sheet, as a page that prints itself or as a PDF. Its QR code grants the job",
  }),
});
