import type { StaffMember } from '@rigshop/contracts/gateway';
import { serviceOrderRoutes, workshopRoutes, type AdminServiceOrderDetail } from '@rigshop/contracts/orders';
import type { Language } from '@rigshop/contracts/wire';
import type { Cipher } from '@rigshop/service-kit/cipher';
import { audit } from '@rigshop/service-kit/outbox';
import { sendPage, serve } from '@rigshop/service-kit/serve';
import type { Server } from '@rigshop/service-kit/server';
import { rehold } from '../checkout/rehold';
import { senderOf } from '../checkout/sender';
import { readOrder } from '../db/order-store';
import type { Dependencies } from '../dependencies';
import { addInternalNote } from '../desk/notes';
import { commitChange } from '../lifecycle/commit-change';
import { correct } from '../lifecycle/correcting';
import type { Decision } from '../lifecycle/order';
import { unlessStale } from '../lifecycle/unless-stale';
import { walkIn } from './book-service';
import { concludeClaim } from './claims';
import { findSerial, listJobs } from './find-jobs';
import { openJob } from './open-job';
import { priceParts, sendQuote } from './quoting';
import { readStaffFile } from './staff-file';
import { asJob, onJob, stepNotAllowed } from './transitions';
import { toAdminServiceOrder } from './views';
import { addPublicNote, advanceJob, takeIn } from './working';

interface JobCall {
  params: { orderId: string };
  staff: StaffMember;
  language: Language;
}

export function staffWorkshopApi(server: Server, dependencies: Dependencies, cipher: Cipher): void {
  const { database, catalog, now } = dependencies;
  const sql = database.manager;
  const show = ({ params, language }: JobCall): Promise<AdminServiceOrderDetail> =>
    readStaffFile(dependencies, params.orderId, language);

  async function change(call: JobCall, decide: Decision): Promise<AdminServiceOrderDetail> {
    await commitChange(dependencies, call.params.orderId, decide, call.staff);
    return show(call);
  }

  serve(server, serviceOrderRoutes.list, async ({ query, language, reply }) =>
    sendPage(reply, await listJobs(sql, query)).map((order) =>
      toAdminServiceOrder(asJob(order), language, now()),
    ),
  );
  serve(server, serviceOrderRoutes.readAsStaff, show);
  serve(server, workshopRoutes.findSerial, ({ query, language }) =>
    findSerial(sql, query.serial, language, now()),
  );

  serve(server, workshopRoutes.walkIn, async ({ body, request, staff, language }) => {
    const { id } = await openJob(dependencies, walkIn(body, senderOf(request), staff));
    return readStaffFile(dependencies, id, language);
  });
  serve(server, workshopRoutes.takeIn, (call) =>
    change(call, unlessStale(call.body, takeIn(call.body, now()))),
  );
  serve(server, workshopRoutes.advance, (call) => change(call, advanceJob(call.body, now())));
  serve(server, workshopRoutes.quote, async (call) =>
    change(
      call,
      unlessStale(call.body, sendQuote(call.body, await priceParts(catalog, call.body.parts), now())),
    ),
  );

  serve(server, workshopRoutes.recordSerials, (call) =>
    change(call, unlessStale(call.body, onJob(correct(call.body)))),
  );

  serve(server, workshopRoutes.conclude, async (call) => {
    const { id, job } = asJob(await readOrder(sql, call.params.orderId));
    if (!job.claim) throw stepNotAllowed(job);
    await rehold(
      dependencies,
      id,
      concludeClaim(await readOrder(sql, job.claim.orderId), call.body, now()),
      call.staff,
    );
    return show(call);
  });

  serve(server, workshopRoutes.note, async (call) => {
    const { params, body, staff } = call;
    if (body.isPublic) return change(call, addPublicNote(body.text, now()));
    asJob(await readOrder(sql, params.orderId));
    await database.transaction((transaction) =>
      addInternalNote(transaction, body.text, { ...params, staff, now: now() }),
    );
    return show(call);
  });

  serve(server, serviceOrderRoutes.revealLicenseKey, async ({ params, staff }) => {
    const { id, job } = asJob(await readOrder(sql, params.orderId));
    await audit(sql, staff, { action: 'license-key.read', subject: id, details: {} });
    return { licenseKey: job.licenseKey && cipher.decrypt(job.licenseKey) };
  });
}
