import { mergeTexts } from '@rigshop/ui/merge-texts';
import * as booking from './booking/texts';
import * as checkout from './checkout/texts';
import * as forms from './forms/texts';
import * as order from './order/texts';
import * as payment from './payment/texts';
import * as tracking from './tracking/texts';
import * as withdrawal from './withdrawal/texts';

export const texts = mergeTexts([booking, checkout, forms, order, payment, tracking, withdrawal]);

declare module '@rigshop/shell-api' {
  interface Texts {
    checkout: typeof texts.en;
  }
}
