import { migration } from '@rigshop/service-kit/migration';

export const checkoutTurns = migration(
  'CheckoutTurns1798594686478',
  `ALTER TABLE checkouts ADD turn text;
   CREATE UNIQUE INDEX one_placing_in_turn ON checkouts (turn) WHERE stage = 'placing' AND turn IS NOT NULL;
   DROP INDEX orders_client_idx;
   CREATE INDEX orders_by_site ON orders (split_part(client, '.', 1)) WHERE client IS NOT NULL`,
);
