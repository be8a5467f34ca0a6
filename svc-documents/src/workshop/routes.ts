import { documentRoutes } from '@rigshop/contracts/documents';
import { asDownload } from '@rigshop/service-kit/download';
import { ApiError } from '@rigshop/service-kit/errors';
import { serve } from '@rigshop/service-kit/serve';
import type { Server } from '@rigshop/service-kit/server';
import type { Dependencies } from '../dependencies';
import { keepVersion } from '../pdf/keep-version';
import { sendDocument } from '../pdf/send-document';
import { waitFor } from '../wait-for';
import { calendarFile } from './calendar';
import { intakeContent } from './intake-sheet';
import { aboutJob, findJob } from './job';

/** Both are asked for right after the change that makes them, which arrives here by an event. */
const EVENT_WAIT_MS = 2000;

function notYet(what: string): ApiError {
  return new ApiError(404, 'no_document_yet', `This job has no ${what}`);
}

export function jobDocumentApi(server: Server, dependencies: Dependencies): void {
  const { database, settings, publicUrl, now } = dependencies;

  serve(server, documentRoutes.downloadCalendar, async ({ params: { orderId }, reply }) => {
    const file = await waitFor(EVENT_WAIT_MS, async () => {
      const job = await findJob(database, orderId);
      return job && calendarFile(job, await settings(), publicUrl);
    });
    if (!file) throw notYet('booked time');
    return asDownload(reply, `Booking-${orderId}`, 'ics', file);
  });

  serve(server, documentRoutes.downloadIntakeSheet, async ({ params: { orderId }, query, reply }) => {
    const content = await waitFor(EVENT_WAIT_MS, async () => {
      const job = await findJob(database, orderId);
      return job && intakeContent(job, await settings());
    });
    if (!content) throw notYet('intake');
    const sheet = await keepVersion(database.manager, aboutJob(orderId), content, now());
    return sendDocument(dependencies, reply, sheet, { ...query, print: true });
  });
}
