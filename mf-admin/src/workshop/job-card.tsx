import type { AdminServiceOrder } from '@rigshop/contracts/orders';
import { Link } from '@rigshop/shell-api';
import { useJobText } from '@rigshop/ui/job-texts';
import { Hint } from '@rigshop/ui/layout';
import type { ReactNode } from 'react';
import { Deadline } from '../returns/deadline';
import styles from './workshop.module.css';

interface CardProps {
  job: AdminServiceOrder;
  when: string;
  children?: ReactNode;
}

export function JobCard({ job, when, children }: CardProps): ReactNode {
  const t = useJobText();
  return (
    <li className={styles.card}>
      <Hint>{when}</Hint>
      <Link to={`/admin/orders/${job.id}`}>{job.fullName}</Link>
      <p>
        {[job.claim ? t('claim.title') : job.serviceName, job.intake?.device].filter(Boolean).join(' · ')}
      </p>
      <Hint>#{job.id}</Hint>
      <div>
        {children}
        <Deadline daysLeft={job.daysLeft} />
      </div>
    </li>
  );
}
