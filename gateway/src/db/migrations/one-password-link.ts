import { migration } from '@rigshop/service-kit/migration';

export const onePasswordLink = migration(
  'OnePasswordLink1798594290737',
  `DELETE FROM password_links WHERE id NOT IN (
     SELECT DISTINCT ON (staff_id) id FROM password_links ORDER BY staff_id, expires_at DESC);
   ALTER TABLE password_links ADD UNIQUE (staff_id), ADD made_by uuid`,
);
