import { mergeTexts } from '@rigshop/ui/merge-texts';
import * as accounting from './accounting/texts';
import * as audit from './audit/texts';
import * as catalogue from './catalogue/texts';
import * as productImport from './catalogue/import/texts';
import * as product from './catalogue/product/texts';
import * as stock from './catalogue/stock/texts';
import * as connections from './connections/texts';
import * as coupons from './coupons/texts';
import * as documents from './documents/texts';
import * as filing from './filing/texts';
import * as forms from './forms/texts';
import * as frame from './frame/texts';
import * as history from './history/texts';
import * as inbox from './inbox/texts';
import * as jobs from './jobs/texts';
import * as launch from './launch/texts';
import * as messages from './messages/texts';
import * as money from './money/texts';
import * as orders from './orders/texts';
import * as newOrder from './orders/new/texts';
import * as problems from './problems/texts';
import * as received from './received/texts';
import * as returns from './returns/texts';
import * as session from './session/texts';
import * as settings from './settings/texts';
import * as shipping from './shipping/texts';
import * as staff from './staff/texts';
import * as statements from './statements/texts';
import * as today from './today/texts';
import * as workshop from './workshop/texts';

export const FOLDERS = [
  accounting,
  audit,
  catalogue,
  productImport,
  product,
  stock,
  connections,
  coupons,
  documents,
  filing,
  forms,
  frame,
  history,
  inbox,
  jobs,
  launch,
  messages,
  money,
  orders,
  newOrder,
  problems,
  received,
  returns,
  session,
  settings,
  shipping,
  staff,
  statements,
  today,
  workshop,
];

export const texts = mergeTexts(FOLDERS);

declare module '@rigshop/shell-api' {
  interface Texts {
    admin: typeof texts.en;
  }
}
