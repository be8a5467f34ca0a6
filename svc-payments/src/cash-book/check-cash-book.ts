import type { Db } from '@rigshop/service-kit/operations';

const FAULTS = `
  SELECT format('Sheet %s of the cash book does not follow from the one before it', number) AS text FROM (
    SELECT number, opening, row_number() OVER (ORDER BY day) AS place,
      coalesce(lag(opening + cash_in - cash_out) OVER (ORDER BY day), (SELECT opening FROM cash_book)) AS carried
    FROM cash_sheets) AS sheets
  WHERE number <> place OR opening IS DISTINCT FROM carried
  UNION ALL
  SELECT format('The cash book''s rows of %s are not those that the day was closed with', day)
  FROM cash_sheets AS sheet FULL JOIN (
    SELECT day, sum(cash_in) AS cash_in, sum(cash_out) AS cash_out, count(*) AS revision FROM cash_entries
    WHERE day BETWEEN (SELECT started_on FROM cash_book) AND (SELECT max(day) FROM cash_sheets) GROUP BY day) AS found USING (day)
  WHERE (sheet.cash_in, sheet.cash_out, sheet.revision)
    IS DISTINCT FROM (coalesce(found.cash_in, 0), coalesce(found.cash_out, 0), coalesce(found.revision, 0))
  UNION ALL
  SELECT format('Order %s has a row in the cash book that its ledger does not', entry.order_id)
  FROM cash_entries AS entry LEFT JOIN ledger USING (id)
  WHERE entry.order_id IS NOT NULL AND ledger.amount IS DISTINCT FROM cash_in - cash_out + card
  ORDER BY 1`;

export async function checkCashBook(db: Db): Promise<string[]> {
  return (await db.query<{ text: string }>(FAULTS)).map(({ text }) => text);
}
