import type { openTestShop as bundled } from './open-shop';
import { requireOnce, SHOP_BUNDLE } from './require-once';

export type { TestShop } from './open-shop';

export const { openTestShop } = requireOnce(SHOP_BUNDLE) as { openTestShop: typeof bundled };
