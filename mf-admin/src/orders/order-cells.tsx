import type { AdminOrder, AdminServiceOrder, OrderTask } from '@rigshop/contracts/orders';
import { lei } from '@rigshop/money';
import { formatDateTime } from '@rigshop/romania/dates';
import { Link, useLanguage, useTranslation } from '@rigshop/shell-api';
import { Badge } from '@rigshop/ui/feedback';
import { JobBadge, JobStates } from '@rigshop/ui/job';
import { Hint } from '@rigshop/ui/layout';
import { OrderStates } from '@rigshop/ui/order';
import type { ReactNode } from 'react';
import { AddressFilter } from '../lists/list-page';
import styles from '../lists/rows.module.css';
import { Deadline } from '../returns/deadline';
import type { Selection } from './use-selection';

export function FlagFilter(): ReactNode {
  const { t } = useTranslation('admin');
  return (
    <AddressFilter
      name="flag"
      label={t('orders.attention')}
      any={t('orders.flaggedOrNot')}
      options={{ any: t('orders.anyFlag'), ...t('flag', { returnObjects: true }) }}
    />
  );
}

export function TaskFilter({ tasks }: { tasks: OrderTask[] }): ReactNode {
  const { t } = useTranslation('admin');
  return (
    <AddressFilter
      name="task"
      label={t('orders.task')}
      any={t('orders.anyTask')}
      options={tasks.map((task) => [task, t(`today.task.${task}`)])}
    />
  );
}

/** For a list that has both kinds, and knows of a job only its state. */
export function StatesOf({ order, children }: { order: AdminOrder; children?: ReactNode }): ReactNode {
  if (!order.jobState) return <OrderStates order={order}>{children}</OrderStates>;
  return (
    <span>
      <JobBadge state={order.jobState} /> {children}
    </span>
  );
}

/** An order of either kind in a list. `children` is the cell that tells the kinds apart. */
export function OrderRow({
  order,
  selection,
  children,
}: {
  order: AdminOrder | AdminServiceOrder;
  selection?: Selection;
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
        {selection && !('jobSteps' in order) && (
          <input
            type="checkbox"
            className={styles.tick}
            aria-label={t('bulk.select', { id: order.id })}
            checked={selection.has(order.id)}
            onChange={({ target }) => selection.set([order], target.checked)}
          />
        )}
        <Link to={`/admin/orders/${order.id}`}>#{order.id}</Link>
        <Hint>{formatDateTime(order.createdAt, useLanguage())}</Hint>
      </th>
      <td>
        {order.fullName}
        <Hint>{order.email || order.contactPhone}</Hint>
      </td>
      <td>{children}</td>
      <td>
        {'jobSteps' in order ? (
          <JobStates job={order}>
            <Deadline daysLeft={order.daysLeft} />
            {flags}
          </JobStates>
        ) : (
          <StatesOf order={order}>{flags}</StatesOf>
        )}
      </td>
      <td>{lei(order.total)}</td>
    </tr>
  );
}
