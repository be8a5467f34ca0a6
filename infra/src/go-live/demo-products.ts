import type { Cluster } from '../launcher/cluster';

export interface WorkedOn {
  id: number;
  name: string;
  /** Otherwise only its stock was recorded, so its price is still invented and it must not be on sale. */
  isEdited: boolean;
}

/** The catalog unmarks a demo product as it is edited. Stored data may also hold edits that only the audit log shows. */
export async function findWorkedOn(cluster: Cluster): Promise<WorkedOn[]> {
  const edited = await cluster.query<{ subject: string }>(
    'gateway',
    `SELECT DISTINCT subject FROM audit_log WHERE action = 'product.add_image' OR action = 'product.change'
       AND details - '{status,published,featured,category,stock,stockChange}'::text[] <> '{}'`,
  );
  return cluster.query<WorkedOn>(
    'catalog',
    `SELECT id, name ->> 'ro' AS name, id::text = ANY ($1) AS "isEdited" FROM products
     WHERE demo AND (id::text = ANY ($1) OR id IN (
       SELECT product_id FROM stock_movements WHERE hold_id IS NULL AND staff_email IS NOT NULL))
     ORDER BY id`,
    [edited.map(({ subject }) => subject)],
  );
}

export async function keepWorkedOn(cluster: Cluster, products: WorkedOn[]): Promise<void> {
  await cluster.query(
    'catalog',
    'UPDATE products SET demo = false, published = published AND id = ANY ($2) WHERE id = ANY ($1)',
    [products.map(({ id }) => id), products.filter(({ isEdited }) => isEdited).map(({ id }) => id)],
  );
}
