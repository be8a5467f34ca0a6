import { orderMail } from '@rigshop/contracts/documents';
import { createTestDatabase } from '@rigshop/infra/testing/test-database';
import { openDatabase } from '@rigshop/service-kit/database';
import { createLog } from '@rigshop/service-kit/log';
import { JOB_MAILS } from '../../workshop/mails';
import { Mails, schema } from '../schema';

test("stored mails keep their keys: a job's under the job, and a message's under the message", async () => {
  const [url, log] = [await createTestDatabase(), createLog('test', 'silent')];
  const before = await openDatabase(url, { entities: [], migrations: schema.migrations.slice(0, 3) }, log);
  const kinds = orderMail.shape.kind.options;
  await before.query(`
    INSERT INTO order_copies (id, revision, snapshot, policies) VALUES ('1', 1, '{}', '{}');
    INSERT INTO mails (order_id, kind, cause) SELECT '1', unnest('{${kinds.join()}}'::text[]), 'order';
    INSERT INTO mails (kind, cause, message) VALUES
      ('contact_reply', 'r', '{"id": "m"}'), ('staff_link', 'l', '{"linkId": "l"}'), ('staff_link', 'l', '{"linkId": "l"}')`);
  await before.destroy();

  const database = await openDatabase(url, { ...schema, migrations: schema.migrations.slice(0, 4) }, log);
  const mails = await database.manager.find(Mails, { order: { position: 'ASC' } });
  await database.destroy();
  expect(mails.map(({ kind, about, aboutId, copy }) => [kind, about, aboutId, copy])).toEqual([
    ...kinds.map((kind) => [kind, kind in JOB_MAILS ? 'job' : 'order', '1', 0]),
    ['contact_reply', 'contact_message', 'm', 0],
    ['staff_link', 'password_link', 'l', 0],
    ['staff_link', 'password_link', 'l', 1],
  ]);
});
