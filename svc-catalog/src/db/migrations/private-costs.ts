import type { Attributes } from '@rigshop/contracts/catalog';
import { rows, values, type Sql } from '@rigshop/service-kit/database';
import { migration } from '@rigshop/service-kit/migration';
import { revealsCost } from '../../import/read-cost';
import { writeSpecifications } from '../../import/values';
import { inBatches } from '../../in-batches';
import { attributeTexts } from '../../search/synonyms';
import { termsOf } from '../../search/terms';

interface Specified {
  id: number;
  specifications: Record<string, string>;
  attributes: Attributes | null;
}

function withoutCosts({ id, specifications, attributes }: Specified): object {
  const entries = Object.entries(specifications);
  const kept = Object.fromEntries(entries.filter(([name]) => !revealsCost(name)));
  const hidden = Object.fromEntries(entries.filter(([name]) => revealsCost(name)));
  return {
    id,
    kept,
    note: writeSpecifications(hidden),
    hidden_terms: termsOf(Object.values(hidden)),
    kept_terms: termsOf([...Object.values(kept), ...attributeTexts(attributes)]),
  };
}

async function hideCosts(sql: Sql): Promise<void> {
  const names = await values<string>(sql, 'SELECT DISTINCT json_object_keys(specifications) FROM products');
  const ids = await values<number>(sql, 'SELECT id FROM products WHERE specifications::jsonb ?| $1', [
    names.filter(revealsCost),
  ]);
  await inBatches(ids, async (batch) => {
    const products = await rows<Specified>(
      sql,
      'SELECT id, specifications, attributes FROM products WHERE id = ANY ($1)',
      [batch],
    );
    await sql.query(
      `WITH mend AS (
         SELECT * FROM json_to_recordset($1) AS mend (id int, kept json, note text, hidden_terms text, kept_terms text)),
       shown AS (UPDATE products SET specifications = kept FROM mend WHERE products.id = mend.id),
       searched AS (
         UPDATE product_index SET terms = ts_delete(terms, string_to_array(hidden_terms, ' ')) || title_terms
           || array_to_tsvector(string_to_array(kept_terms, ' '))
         FROM mend WHERE product_id = mend.id)
       INSERT INTO product_pricing (product_id, cost_note) SELECT id, note FROM mend
       ON CONFLICT (product_id) DO UPDATE SET cost_note = excluded.cost_note`,
      [JSON.stringify(products.map(withoutCosts))],
    );
  });
}

/**
 * Earlier imports showed a cost to shoppers when it came as a WooCommerce attribute or among the specifications.
 * Nothing says whether such a figure has VAT in it, so it becomes a note for the owner, and not the product's cost.
 */
export const privateCosts = migration(
  'PrivateCosts1798770000620',
  'ALTER TABLE product_pricing ADD cost_note text',
  hideCosts,
  'UPDATE catalogue SET version = version + 1',
);
