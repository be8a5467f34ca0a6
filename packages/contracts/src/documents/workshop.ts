import { route, routesOf } from '../route';
import { staffDownload } from './invoices';

export const jobDocumentRoutes = routesOf('documents', ['documents'], {
  downloadCalendar: route('GET /api/documents/:orderId/calendar.ics', {
    access: 'reader',
    permission: 'documents.manage',
    summary: "Download a booking's time as a calendar file",
    produces: 'text/calendar',
  }),
  downloadIntakeSheet: route('GET /api/admin/documents/intake-sheets/:orderId', {
    ...staffDownload,
    permission: 'jobs.manage',
    summary:
      "Open a job's intake sheet, as a page that prints itself or as a PDF. Its QR code grants the job",
  }),
});
