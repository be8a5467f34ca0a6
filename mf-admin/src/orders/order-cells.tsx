import type { AdminOrder, AdminServiceOrder, OrderFlag } from '@rigshop/contracts/orders';
import { formatDateTime } from '@rigshop/romania/dates';
import { Link, useLanguage, useTranslation } from '@rigshop/shell-api';
import { Badge } from '@rigshop/ui/feedback';
import { JobStates } from '@rigshop/ui/job';
import { Hint } from '@rigshop/ui/layout';
import { lei } from '@rigshop/ui/lei';
import { OrderStates } from '@rigshop/ui/order';
import type { ReactNode } from 'react';
import { ClaimDeadline } from '../jobs/claim-deadline';
import { AddressFilter } from '../lists/list-page';
import { orderTexts } from './texts';

const FLAGS = Object.keys(orderTexts.en.flag) as OrderFlag[];

export function FlagFilter(): ReactNode {
  const { t } = useTranslation('admin');
  return (
    <AddressFilter
      name="flag"
      label={t('orders.attention')}
      options={[
        ['', t('orders.flaggedOrNot')],
        ['any', t('orders.anyFlag')],
        ...FLAGS.map((flag): [string, string] => [flag, t(`flag.${flag}`)]),
      ]}
    />
  );
}

/** An order of either kind in a list. `children` is the cell that tells the kinds apart. */
export function OrderRow({
  order,
  children,
}: {
  order: AdminOrder | AdminServiceOrder;
  children: ReactNode;
}): ReactNode {
  const { t } = useTranslation('admin');
  const flags = order.flags.map((flag) => (
    <Badge key={flag} tone="danger">
      {t(`flag.${flag}`)}
    </Badge>
  ));
  return (
    <tr>
      <th scope="row">
        <Link to={`/admin/orders/${order.id}`}>#{order.id}</Link>
        <Hint>{formatDateTime(order.createdAt, useLanguage())}</Hint>
      </th>
      <td>
        {order.fullName}
        <Hint>{order.email}</Hint>
      </td>
      <td>{children}</td>
      <td>
        {'jobSteps' in order ? (
          <JobStates job={order}>
            <ClaimDeadline job={order} />
            {flags}
          </JobStates>
        ) : (
          <OrderStates order={order}>{flags}</OrderStates>
        )}
      </td>
      <td>{lei(order.total)}</td>
    </tr>
  );
}
