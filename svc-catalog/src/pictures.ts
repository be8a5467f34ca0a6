import path from 'node:path';

/** Of the services and the workshop, which come with every shop. The folder lies beside both `src/` and `dist/`. */
export const PICTURES = path.join(__dirname, '../pictures');
