import { migration } from '@rigshop/service-kit/migration';

/** The columns that rate-limiter-flexible reads. */
export const throttlePoints = migration(
  'ThrottlePoints1798607400000',
  `ALTER TABLE throttles RENAME attempts TO points;
   ALTER TABLE throttles RENAME expires_at TO expire;
   ALTER TABLE throttles ALTER expire TYPE bigint USING extract(epoch FROM expire) * 1000`,
);
