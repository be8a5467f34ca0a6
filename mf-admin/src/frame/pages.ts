import type { RouteName } from '@rigshop/shell-api/client';
import type { IconName } from '@rigshop/ui/icon';
import type { ParseKeys } from 'i18next';
import { lazy, type ComponentType } from 'react';
import { AccountingPage } from '../accounting/accounting-page';
import { AuditPage } from '../audit/audit-page';
import { CategoriesPage } from '../catalogue/categories/categories-page';
import { ImportPage } from '../catalogue/import/import-page';
import { ProductsPage } from '../catalogue/list/products-page';
import { NewProductPage, ProductPage } from '../catalogue/product/product-page';
import { MovementsPage } from '../catalogue/stock/movements-page';
import { AnafCallbackPage } from '../connections/anaf-callback-page';
import { ConnectionsPage } from '../connections/connections-page';
import { CouponsPage } from '../coupons/coupons-page';
import { InvoicesPage } from '../documents/invoices-page';
import { WarrantiesPage } from '../documents/warranties-page';
import { MessagesPage } from '../messages/messages-page';
import { NewOrderPage } from '../orders/new/new-order-page';
import { OrderPage } from '../orders/order-page';
import { OrdersPage } from '../orders/orders-page';
import { ProblemsPage } from '../problems/problems-page';
import { BuyerMessagesPage } from '../received/buyer-messages-page';
import { ReceivedInvoicePage } from '../received/received-invoice-page';
import { ReceivedPage } from '../received/received-page';
import { ReturnsPage } from '../returns/returns-page';
import { PackOrderPage } from '../shipping/pack-order-page';
import { PackingPage } from '../shipping/packing-page';
import { ParcelsPage } from '../shipping/parcels-page';
import { PickListPage } from '../shipping/pick-list-page';
import { AccountPage } from '../staff/account-page';
import { PrivacyPage } from '../staff/privacy-page';
import { StaffPage } from '../staff/staff-page';
import { StatementsPage } from '../statements/statements-page';
import { TodayPage } from '../today/today-page';
import { BoardPage } from '../workshop/board-page';
import { CalendarPage } from '../workshop/calendar-page';
import { JobsPage } from '../workshop/jobs-page';
import { SerialsPage } from '../workshop/serials-page';
import { ServicesPage } from '../workshop/services-page';
import { WalkInPage } from '../workshop/walk-in-page';

const CustomerPage = lazy(() => import('../customers/customer-page'));
const CustomersPage = lazy(() => import('../customers/customers-page'));
const DebtsPage = lazy(() => import('../debts/debts-page'));
const EditOrderPage = lazy(() => import('../orders/edit/edit-order-page'));
const ExchangePage = lazy(() => import('../orders/exchange/exchange-page'));
const PurchaseOrderPage = lazy(() => import('../purchasing/orders/purchase-order-page'));
const PurchaseOrdersPage = lazy(() => import('../purchasing/orders/purchase-orders-page'));
const AwaitedDeliveriesPage = lazy(() => import('../receiving/awaited-deliveries-page'));
const AwaitedInvoicesPage = lazy(() => import('../receiving/awaited-invoices-page'));
const NewReceiptPage = lazy(() => import('../receiving/new-receipt-page'));
const ReceiptPage = lazy(() => import('../receiving/receipt-page'));
const ReceiptsPage = lazy(() => import('../receiving/receipts-page'));
const ToBuyPage = lazy(() => import('../purchasing/to-buy-page'));
const SuppliersPage = lazy(() => import('../suppliers/suppliers-page'));
const SupplierPage = lazy(() => import('../suppliers/supplier-page'));
const PriceListPage = lazy(() => import('../suppliers/price-list/price-list-page'));
const PriceApprovalsPage = lazy(() => import('../pricing/approvals-page'));
const PriceRulePage = lazy(() => import('../pricing/rule-page'));
const PriceRulesPage = lazy(() => import('../pricing/rules-page'));
const SupplierClaimPage = lazy(() => import('../supplier-warranty/claim-page'));
const SupplierClaimsPage = lazy(() => import('../supplier-warranty/claims-page'));
const SalesQuoteFormPage = lazy(() => import('../sales-quotes/form/form-page'));
const SalesQuotePage = lazy(() => import('../sales-quotes/quote-page'));
const SalesQuotesPage = lazy(() => import('../sales-quotes/quotes-page'));
const SettingsPage = lazy(() => import('../settings/settings-page'));
const ProfitPage = lazy(() => import('../profit/profit-page'));
const StockValuePage = lazy(() => import('../stock-value/stock-value-page'));
const TillPage = lazy(() => import('../till/till-page'));
const CashDayPage = lazy(() => import('../cash-book/cash-day-page'));
const ClosedDaysPage = lazy(() => import('../cash-book/closed-days-page'));
const StocktakesPage = lazy(() => import('../stocktakes/stocktakes-page'));
const StocktakePage = lazy(() => import('../stocktakes/stocktake-page'));

/** A path below `/admin/`, its page, the call that a role must have to open it, and its name if the menu has it. */
export type AdminPage = [path: string, Page: ComponentType, needs: RouteName, name?: ParseKeys<'admin'>];

interface Section {
  heading?: [name: ParseKeys<'admin'>, IconName];
  pages: AdminPage[];
}

/** The routes and the menu both follow from this. */
export const SECTIONS: Section[] = [
  {
    pages: [
      ['', TodayPage, 'GET /admin/order-tasks', 'today.title'],
      ['problems', ProblemsPage, 'GET /admin/failed-mails'],
      ['account', AccountPage, 'GET /admin/account'],
    ],
  },
  {
    heading: ['sales.title', 'bag'],
    pages: [
      ['till', TillPage, 'POST /admin/till-sales', 'frame.till'],
      ['orders', OrdersPage, 'GET /admin/orders', 'orders.title'],
      ['orders/new', NewOrderPage, 'POST /admin/orders'],
      ['orders/:orderId', OrderPage, 'GET /admin/orders/:orderId'],
      ['orders/:orderId/edit', EditOrderPage, 'POST /admin/orders/:orderId/edits'],
      ['orders/:orderId/exchange', ExchangePage, 'POST /admin/payments/:orderId/refunds'],
      ['sales-quotes', SalesQuotesPage, 'GET /admin/sales-quotes', 'frame.salesQuotes'],
      ['sales-quotes/new', SalesQuoteFormPage, 'POST /admin/sales-quotes'],
      ['sales-quotes/:id', SalesQuotePage, 'GET /admin/sales-quotes/:id'],
      ['sales-quotes/:id/revise', SalesQuoteFormPage, 'PUT /admin/sales-quotes/:id'],
      ['packing', PackingPage, 'GET /admin/pick-list', 'shipping.packing'],
      ['packing/pick-list', PickListPage, 'GET /admin/pick-list'],
      ['packing/:orderId', PackOrderPage, 'GET /admin/orders/:orderId/packing'],
      ['parcels', ParcelsPage, 'GET /admin/shipments', 'shipping.parcels'],
      ['returns', ReturnsPage, 'GET /admin/returns', 'returns.title'],
      ['customers', CustomersPage, 'POST /admin/customers/search', 'search.customers'],
      ['customers/:orderId', CustomerPage, 'GET /admin/customers/:orderId'],
      ['messages', MessagesPage, 'GET /admin/contact-messages', 'messages.title'],
      ['coupons', CouponsPage, 'GET /admin/coupons', 'coupons.title'],
    ],
  },
  {
    heading: ['workshop.title', 'tool'],
    pages: [
      ['service-orders', JobsPage, 'GET /admin/service-orders', 'workshop.tabs.jobs'],
      ['service-orders/board', BoardPage, 'GET /admin/service-orders', 'workshop.tabs.board'],
      ['service-orders/calendar', CalendarPage, 'GET /admin/service-orders', 'workshop.tabs.calendar'],
      ['service-orders/walk-in', WalkInPage, 'POST /admin/service-orders', 'workshop.tabs.walkIn'],
      ['service-orders/serials', SerialsPage, 'GET /admin/serials', 'workshop.tabs.serials'],
      ['supplier-claims', SupplierClaimsPage, 'GET /admin/supplier-claims', 'frame.supplierClaims'],
      ['supplier-claims/:id', SupplierClaimPage, 'GET /admin/supplier-claims/:id'],
      ['service-orders/services', ServicesPage, 'PATCH /admin/services/:id', 'workshop.tabs.services'],
    ],
  },
  {
    heading: ['products.catalogue', 'box'],
    pages: [
      ['products', ProductsPage, 'GET /admin/products/:id', 'products.title'],
      ['products/new', NewProductPage, 'POST /admin/products'],
      ['products/:productId', ProductPage, 'GET /admin/products/:id'],
      ['products/categories', CategoriesPage, 'POST /admin/categories', 'categories.title'],
      ['products/stock', MovementsPage, 'GET /admin/stock-movements', 'product.fields.stock'],
      ['stocktakes', StocktakesPage, 'GET /admin/stocktakes', 'frame.stocktakes'],
      ['stocktakes/:id', StocktakePage, 'GET /admin/stocktakes/:id'],
      ['products/import', ImportPage, 'POST /admin/products/import', 'import.nav'],
      ['price-rules', PriceRulesPage, 'GET /admin/price-rules', 'products.priceRules'],
      ['price-rules/new', PriceRulePage, 'PUT /admin/price-rules'],
      ['price-rules/approvals', PriceApprovalsPage, 'GET /admin/price-proposals'],
      ['price-rules/:ruleId', PriceRulePage, 'PUT /admin/price-rules'],
    ],
  },
  {
    heading: ['frame.buying', 'truck'],
    pages: [
      ['to-buy', ToBuyPage, 'GET /admin/to-buy', 'frame.toBuy'],
      ['suppliers', SuppliersPage, 'GET /admin/suppliers', 'frame.suppliers'],
      ['suppliers/:id', SupplierPage, 'GET /admin/suppliers/:id'],
      ['suppliers/:id/price-list', PriceListPage, 'POST /admin/suppliers/:id/price-list'],
      ['purchase-orders', PurchaseOrdersPage, 'GET /admin/purchase-orders', 'frame.purchaseOrders'],
      ['purchase-orders/:id', PurchaseOrderPage, 'GET /admin/purchase-orders/:id'],
      ['receipts', ReceiptsPage, 'GET /admin/goods-receipts', 'frame.receipts'],
      ['receipts/new', NewReceiptPage, 'POST /admin/goods-receipts'],
      ['receipts/invoices', AwaitedInvoicesPage, 'GET /admin/incoming-invoices'],
      ['receipts/orders', AwaitedDeliveriesPage, 'GET /admin/awaited-deliveries'],
      ['receipts/:id', ReceiptPage, 'GET /admin/goods-receipts/:id'],
    ],
  },
  {
    heading: ['frame.money', 'bank'],
    pages: [
      ['profit', ProfitPage, 'GET /admin/margins', 'frame.profit'],
      ['debts', DebtsPage, 'GET /admin/debtors', 'frame.debts'],
      ['statements', StatementsPage, 'GET /admin/bank-credits', 'bank.nav'],
      ['cash-book', CashDayPage, 'GET /admin/cash-book', 'frame.cashBook'],
      ['cash-book/closed', ClosedDaysPage, 'GET /admin/cash-days'],
      ['cash-book/:day', CashDayPage, 'GET /admin/cash-days/:day'],
      ['invoices', InvoicesPage, 'GET /admin/invoices', 'invoices.title'],
      ['received', ReceivedPage, 'GET /admin/received/invoices', 'received.title'],
      ['received/messages', BuyerMessagesPage, 'GET /admin/received/messages'],
      ['received/:id', ReceivedInvoicePage, 'GET /admin/received/invoices/:id'],
      ['warranties', WarrantiesPage, 'POST /admin/generate-warranty/:orderId', 'warranties.title'],
      ['stock-value', StockValuePage, 'GET /admin/stock-values', 'frame.stockValue'],
      ['accounting', AccountingPage, 'GET /admin/accounting/:month', 'books.title'],
    ],
  },
  {
    heading: ['frame.company', 'people'],
    pages: [
      ['staff', StaffPage, 'GET /admin/staff', 'staff.title'],
      ['staff/audit', AuditPage, 'GET /admin/audit', 'audit.title'],
      ['privacy', PrivacyPage, 'POST /admin/privacy/search', 'privacy.nav'],
      ['connections', ConnectionsPage, 'GET /admin/connections/:service', 'connections.title'],
      ['connections/anaf', AnafCallbackPage, 'POST /admin/anaf/grant'],
      ['settings', SettingsPage, 'GET /admin/settings', 'settings.title'],
      ['settings/:tab', SettingsPage, 'GET /admin/settings'],
    ],
  },
];
