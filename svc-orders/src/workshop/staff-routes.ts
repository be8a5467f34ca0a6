import { unitRoutes } from '@rigshop/contracts/catalog';
import { serviceOrderRoutes, workshopRoutes, type AdminServiceOrderDetail } from '@rigshop/contracts/orders';
import type { Cipher } from '@rigshop/service-kit/cipher';
import { audit } from '@rigshop/service-kit/outbox';
import { mapPage, serve } from '@rigshop/service-kit/serve';
import type { Server } from '@rigshop/service-kit/server';
import { rehold } from '../checkout/rehold';
import { senderOf } from '../checkout/sender';
import { readOrder } from '../db/order-store';
import type { Dependencies } from '../dependencies';
import { addInternalNote, readNotes } from '../desk/notes';
import { commitChange, type OrderCall } from '../lifecycle/commit-change';
import { correct } from '../lifecycle/correcting';
import type { Decision } from '../lifecycle/order';
import { unlessStale } from '../lifecycle/unless-stale';
import { walkIn } from './book-service';
import { concludeClaim } from './claims';
import { findSerial, listJobs } from './find-jobs';
import { openJob } from './open-job';
import { addPhoto, encodePhoto, listPhotos, readPhoto, removePhoto } from './photos';
import { priceParts, refuseReverseChargedDevices, sendQuote } from './quoting';
import { asJob, onJob, stepNotAllowed } from './transitions';
import { toAdminServiceOrder } from './views';
import { addPublicNote, advanceJob, takeIn } from './working';

export function staffWorkshopApi(server: Server, dependencies: Dependencies, cipher: Cipher): void {
  const { database, catalog, now } = dependencies;
  const sql = database.manager;

  /** A job with what only staff see of it. */
  const show = async ({ params: { orderId }, language }: OrderCall): Promise<AdminServiceOrderDetail> => ({
    order: toAdminServiceOrder(asJob(await readOrder(sql, orderId)), language, now()),
    internalNotes: await readNotes(sql, orderId),
    photos: await listPhotos(sql, orderId),
  });
  async function change(call: OrderCall, decide: Decision): Promise<AdminServiceOrderDetail> {
    await commitChange(dependencies, call, decide);
    return show(call);
  }

  serve(server, serviceOrderRoutes.list, async ({ query, language }) =>
    mapPage(await listJobs(sql, query), (order) => toAdminServiceOrder(asJob(order), language, now())),
  );
  serve(server, serviceOrderRoutes.readAsStaff, show);
  serve(server, workshopRoutes.findSerial, ({ query, language }) =>
    findSerial(sql, query.serial, language, now()),
  );

  serve(server, workshopRoutes.walkIn, async ({ body, request, staff, language }) => {
    const { id } = await openJob(dependencies, walkIn(body, senderOf(request), staff));
    return show({ params: { orderId: id }, staff, language });
  });
  serve(server, workshopRoutes.takeIn, (call) =>
    change(call, unlessStale(call.body, takeIn(call.body, now()))),
  );
  serve(server, workshopRoutes.advance, (call) => change(call, advanceJob(call.body, now())));
  serve(server, workshopRoutes.quote, async (call) => {
    const parts = await priceParts(catalog, call.body.parts);
    await refuseReverseChargedDevices(dependencies, call.params.orderId, parts);
    return change(call, unlessStale(call.body, sendQuote(call.body, parts, now())));
  });
  serve(server, workshopRoutes.recordSerials, (call) =>
    change(call, unlessStale(call.body, onJob(correct(call.body)))),
  );

  serve(server, workshopRoutes.conclude, async (call) => {
    const { id, job } = asJob(await readOrder(sql, call.params.orderId));
    if (!job.claim) throw stepNotAllowed(job);
    const sale = await readOrder(sql, job.claim.orderId);
    const question = { body: { orderId: id, productIds: [], serials: [] } };
    const facts = call.body.outcome === 'replacement' ? await catalog(unitRoutes.facts, question) : null;
    await rehold(
      dependencies,
      id,
      concludeClaim(sale, call.body, facts?.replacement ?? null, now()),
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

  serve(server, workshopRoutes.addPhoto, async (call) => {
    const { params, file, staff } = call;
    const photo = await encodePhoto(file);
    await database.transaction((inside) => addPhoto(inside, photo, { ...params, staff, now: now() }));
    return show(call);
  });
  serve(server, workshopRoutes.photo, async ({ params: { orderId, photoId }, reply }) => {
    const photo = await readPhoto(sql, orderId, photoId);
    void reply.type('image/webp');
    return photo;
  });
  serve(server, workshopRoutes.removePhoto, async (call) => {
    await database.transaction((inside) => removePhoto(inside, call.params, call.staff));
    return show(call);
  });

  serve(server, serviceOrderRoutes.revealLicenseKey, async ({ params, staff }) => {
    const { id, job } = asJob(await readOrder(sql, params.orderId));
    await audit(sql, staff, 'license-key.read', id);
    return { licenseKey: job.licenseKey && cipher.decrypt(job.licenseKey) };
  });
}
