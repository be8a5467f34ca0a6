import { documents } from './operations';
import { openBooks } from './testing/books';

test("doctor names a supplier's invoice that will not download, and a period that was never fetched", async () => {
  const { database } = await openBooks();
  await database.query(`
    INSERT INTO received_documents
      (id, kind, environment, cui, anaf_id, upload_index, is_trial, received_at, day, state, attempts, due_at, search)
    SELECT gen_random_uuid(), 'invoice', 'production', '1', tries, tries, false, now(), '', 'waiting', tries, now(), ''
    FROM unnest('{1,6}'::int[]) AS tries;
    INSERT INTO received_polls (environment, cui, due_at, started_at, is_running, gap_from, gap_to)
    VALUES ('production', '1', now(), now(), false, '2027-01-01 12:00Z', '2027-01-09 12:00Z')`);
  expect(await documents.checks['Received invoices'](database).finally(() => database.destroy())).toEqual([
    'ANAF lists upload 6 for the company, and has not given its ZIP',
    'What suppliers sent from 2027-01-01 to 2027-01-09 was never fetched',
  ]);
});
