import type { AdminOrder, CustomerAccount, CustomerContact, Machine } from '@rigshop/contracts/orders';
import { lei } from '@rigshop/money';
import { formatDate } from '@rigshop/romania/dates';
import { Link, useLanguage, useParams, useTranslation } from '@rigshop/shell-api';
import { api } from '@rigshop/shell-api/client';
import { Badge } from '@rigshop/ui/feedback';
import { Columns, Facts, Hint, Page, Panel } from '@rigshop/ui/layout';
import { useOrderText } from '@rigshop/ui/order-texts';
import { useRead } from '@rigshop/ui/queries';
import type { ComponentProps, ReactNode } from 'react';
import { Tiles } from '../lists/figures';
import { MoreRows } from '../lists/more-rows';
import { ReadState } from '../lists/read-state';
import { StatesOf } from '../orders/order-cells';
import { SerialLink } from '../serials/serial-link';
import { CompanyTermsPanel } from '../terms/company-terms-panel';
import { useText } from './texts';

function Balance({ customer }: { customer: CustomerAccount }): ReactNode {
  const t = useText();
  const { spent, owed, overdue, awaited, owedBack } = customer;
  const tiles: ComponentProps<typeof Tiles>['tiles'] = [
    [t('spent'), lei(spent)],
    [t('owed'), lei(owed), overdue > 0 ? t('late', { amount: lei(overdue) }) : undefined],
    [t('awaited'), lei(awaited), awaited > 0 ? t('awaitedNote') : undefined],
    [t('owedBack'), lei(owedBack)],
  ];
  return <Tiles tiles={tiles} />;
}

function inOneLine(address: CustomerContact['billingAddress']): string | null {
  return (
    address &&
    [address.address, address.city, address.county, address.postcode, address.country]
      .filter(Boolean)
      .join(', ')
  );
}

function Details({ customer }: { customer: CustomerContact }): ReactNode {
  const [t, orderText] = [useText(), useOrderText()];
  const { fullName, email, phone, company, billingAddress, shippingAddress } = customer;
  return (
    <Panel title={t('details')}>
      <Facts
        rows={[
          ['CUI', company?.cui],
          [t('registerNumber'), company?.registerNumber],
          [t('contact'), company && fullName],
          [orderText('email'), email],
          [orderText('phone'), phone],
          [orderText('billingAddress'), inOneLine(billingAddress)],
          [orderText('shippingAddress'), inOneLine(shippingAddress)],
        ]}
      />
      <Hint>{t('detailsText')}</Hint>
    </Panel>
  );
}

function HistoryRow({ order }: { order: AdminOrder }): ReactNode {
  const [{ t }, language] = [useTranslation('admin'), useLanguage()];
  const { id, kind, createdAt, total, flags } = order;
  return (
    <li>
      <div>
        <Link to={`/admin/orders/${id}`}>{t(`order.title.${kind}`, { id })}</Link>
        <Hint>{`${formatDate(createdAt, language)} · ${lei(total)}`}</Hint>
      </div>
      <StatesOf order={order}>
        {flags.map((flag) => (
          <Badge key={flag} tone="danger">
            {t(`flag.${flag}`)}
          </Badge>
        ))}
      </StatesOf>
    </li>
  );
}

function MachineRow({
  machine: { orderId, kind, name, serial, quantity, at },
}: {
  machine: Machine;
}): ReactNode {
  const [t, language] = [useText(), useLanguage()];
  return (
    <li>
      <div>
        {quantity > 1 ? `${quantity} × ${name}` : name}
        <Hint>
          {t(`machine.${kind}`, { day: formatDate(at, language) })} ·{' '}
          <Link to={`/admin/orders/${orderId}`}>#{orderId}</Link>
        </Hint>
      </div>
      {serial && <SerialLink serial={serial} />}
    </li>
  );
}

export default function CustomerPage(): ReactNode {
  const [t, language] = [useText(), useLanguage()];
  const { orderId = '' } = useParams();
  const params = { orderId };
  const query = useRead(api('GET /admin/customers/:orderId', { params }), { refetchInterval: 10_000 });
  const { data: customer } = query;
  if (!customer) {
    return (
      <Page title={t('customer')} size="dense">
        <ReadState query={query} />
      </Page>
    );
  }
  const aside = (
    <>
      {customer.taxId && <CompanyTermsPanel customer={customer} taxId={customer.taxId} />}
      <Details customer={customer} />
    </>
  );
  return (
    <Page
      title={customer.name}
      lead={t('since', { day: formatDate(customer.firstAt, language) })}
      size="dense"
    >
      <Balance customer={customer} />
      <Columns key={orderId} aside={aside}>
        <Panel title={t('history')}>
          <MoreRows
            toCall={(paging) => api('GET /admin/customers/:orderId/history', { params, query: paging })}
            row={(order) => <HistoryRow key={order.id} order={order} />}
            empty={null}
          />
        </Panel>
        <Panel title={t('machines')}>
          <MoreRows
            toCall={(paging) => api('GET /admin/customers/:orderId/machines', { params, query: paging })}
            row={(machine, at) => <MachineRow key={at} machine={machine} />}
            empty={<Hint>{t('noMachines')}</Hint>}
          />
        </Panel>
      </Columns>
    </Page>
  );
}
