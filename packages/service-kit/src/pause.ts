import { rows, type Sql } from './database';

/**
 * A restored database has forgotten what happened after its backup. Until the owner has caught it up,
 * it must do nothing that cannot be taken back. `rigshop restore` writes the row and `rigshop resume` removes it.
 */
export async function isPaused(sql: Sql): Promise<boolean> {
  return (await rows(sql, 'SELECT FROM pause')).length > 0;
}
