import type { SupplierClaim } from '@rigshop/contracts/catalog';
import { nameWithSerials } from '@rigshop/contracts/names';
import type { AdminServiceOrder } from '@rigshop/contracts/orders';
import { Link } from '@rigshop/shell-api';
import { api } from '@rigshop/shell-api/client';
import { Failure } from '@rigshop/ui/failure';
import { Hint, Panel } from '@rigshop/ui/layout';
import { useRead } from '@rigshop/ui/queries';
import type { ReactNode } from 'react';
import styles from '../lists/rows.module.css';
import type { OrderWork } from '../orders/order-work';
import { useMay } from '../session/use-session';
import { ClaimBadge } from './claim-badge';
import { SendButton } from './send-button';
import { useText } from './texts';

interface ClaimsProps {
  orderId: string;
  /** The units that could still go, given the claims that stand. */
  toSend: (standing: SupplierClaim[]) => { name: string; button: ReactNode }[];
}

function Claims({ orderId, toSend }: ClaimsProps): ReactNode {
  const t = useText();
  const { data: claims, error, refetch } = useRead(api('GET /admin/supplier-claims', { query: { orderId } }));
  const waiting = toSend(claims?.filter(({ state }) => state !== 'cancelled' && state !== 'refused') ?? []);
  if (!claims?.length && waiting.length === 0) return null;
  return (
    <Panel title={t('title')}>
      <Failure error={error} onRetry={refetch} />
      <ul className={styles.rows}>
        {claims?.map((claim) => (
          <li key={claim.id}>
            <div>
              <Link to={`/admin/supplier-claims/${claim.id}`}>{`${claim.number} · ${claim.name}`}</Link>
              <Hint>
                {[claim.serial && `S/N ${claim.serial}`, claim.newSerial].filter(Boolean).join(' → ')}
              </Hint>
            </div>
            <ClaimBadge claim={claim} />
          </li>
        ))}
        {claims &&
          waiting.map(({ name, button }) => (
            <li key={name}>
              <div>{name}</div>
              {button}
            </li>
          ))}
      </ul>
    </Panel>
  );
}

/** For what came back and is not on sale. */
export function ReturnClaims({ work: { order, items, returns } }: { work: OrderWork }): ReactNode {
  const maySend = useMay()('POST /admin/orders/:orderId/supplier-claims');
  const toSend: ClaimsProps['toSend'] = (standing) =>
    items.flatMap(({ line, name: product, restockable, restockableSerials }) => {
      const sent = standing.filter((claim) => claim.line === line);
      const serials = restockableSerials.filter((serial) => !sent.some((claim) => claim.serial === serial));
      const unnumbered =
        restockable - restockableSerials.length - sent.filter(({ serial }) => !serial).length;
      return [...serials, ...(unnumbered > 0 ? [undefined] : [])].map((serial) => {
        const name = nameWithSerials(product, serial ? [serial] : []);
        const from = { orderId: order.id, line, serial };
        return {
          name,
          button: <SendButton look="small" name={name} from={from} fault={returns.at(-1)?.reason} />,
        };
      });
    });
  return (
    items.some(({ unitsBack, restockable }) => unitsBack + restockable > 0) && (
      <Claims orderId={order.id} toSend={maySend ? toSend : () => []} />
    )
  );
}

/** Its device is on the bench, or the shop has kept it. */
export function hasDevice({ claim, intake, status }: AdminServiceOrder): boolean {
  const isKept = claim?.outcome === 'replacement' || claim?.outcome === 'refund';
  return !!claim && !!intake && status !== 'cancelled' && (isKept || status !== 'collected');
}

export function JobClaims({ job }: { job: AdminServiceOrder }): ReactNode {
  const { id, claim, notes } = job;
  if (!claim) return null;
  const name = nameWithSerials(claim.itemName, claim.serial ? [claim.serial] : []);
  const button = <SendButton look="small" from={{ jobId: id }} fault={notes} />;
  const mayGo = (standing: SupplierClaim[]): boolean =>
    hasDevice(job) && standing.every(({ state, isBuyers }) => state === 'repaired' && isBuyers);
  return <Claims orderId={id} toSend={(standing) => (mayGo(standing) ? [{ name, button }] : [])} />;
}
