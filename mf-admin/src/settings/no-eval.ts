import { config } from 'zod';

// Zod tries `new Function` as it builds its first schema, which the Content-Security-Policy reports.
config({ jitless: true });
