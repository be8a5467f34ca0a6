import type { FilingChange } from '@rigshop/contracts/documents';
import type { StaffMember } from '@rigshop/contracts/gateway';
import { ApiError } from '@rigshop/service-kit/errors';
import { audit } from '@rigshop/service-kit/outbox';
import { refuseStale } from '@rigshop/service-kit/stale';
import { In, IsNull } from 'typeorm';
import { Filings } from '../db/filings';
import { Documents } from '../db/schema';
import type { Dependencies } from '../dependencies';
import { lockDocument } from './filer';
import { findFileable } from './filings';

/** A document that is marked is not sent. What ANAF has accepted stays as ANAF says. */
export async function markFiled(
  { database, settings, now }: Dependencies,
  staff: StaffMember,
  id: string,
  { filed, reference, was }: FilingChange,
): Promise<void> {
  const current = await settings();
  await database.transaction(async (sql) => {
    await lockDocument(sql, id);
    const document = await findFileable(sql, id, current);
    if (document.filing?.state === 'accepted') {
      if (filed) return;
      throw new ApiError(409, 'already_filed');
    }
    refuseStale({ reference: document.filingReference }, { change: { reference }, was });
    const change = filed
      ? { filedAt: document.filedAt ?? now(), filingReference: reference || document.filingReference }
      : { filedAt: null, filingReference: '' };
    await sql.update(Documents, { id }, change);
    const putAside = { documentId: id, state: In(['waiting', 'unsure']), dueAt: IsNull() };
    if (!filed) await sql.update(Filings, putAside, { clearAt: now(), dueAt: now() });
    const details = { number: document.content.number, filed, reference };
    await audit(sql, staff, 'invoice.file', document.aboutId, details);
  });
}
