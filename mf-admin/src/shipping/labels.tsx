import { useSettings, useTranslation } from '@rigshop/shell-api';
import { api, type Call } from '@rigshop/shell-api/client';
import { Button } from '@rigshop/ui/button';
import { DocumentFailure, saveDocument } from '@rigshop/ui/document-action';
import { useParcelText } from '@rigshop/ui/parcel';
import { write } from '@rigshop/ui/queries';
import { useMutation } from '@tanstack/react-query';
import { useEffect, type ComponentProps, type ReactNode } from 'react';
import styles from '../forms/forms.module.css';

/** One AWB's, those of some orders, or with neither, all that were never printed. */
interface Labels {
  awbId?: string;
  orders?: string[];
}

function labelCall({ awbId: id, orders }: Labels, format: 'A6' | 'A4'): Call {
  return id
    ? api('GET /admin/shipments/:id/label', { params: { id }, query: { format } })
    : api('GET /admin/labels', { query: { orders: orders?.join(), format } });
}

interface LabelProps extends Labels {
  label?: string;
  look?: ComponentProps<typeof Button>['look'];
  /** Downloads it as soon as the button appears. */
  atOnce?: boolean;
}

/** In the format of the settings, with the other one beside it. */
export function LabelButtons({ label, look = 'small', atOnce, ...labels }: LabelProps): ReactNode {
  const { t } = useTranslation('admin');
  const parcelText = useParcelText();
  const usual = useSettings().delivery.labelFormat;
  const other = usual === 'A6' ? 'A4' : 'A6';
  // A download marks its labels as printed.
  const { mutate, isPending, error } = useMutation({
    mutationFn: (format: 'A6' | 'A4') => write(labelCall(labels, format), saveDocument),
  });
  useEffect(() => {
    if (atOnce) mutate(usual);
  }, [atOnce, mutate, usual]);
  return (
    <>
      <Button look={look} icon="download" disabled={isPending} onClick={() => mutate(usual)}>
        {label ?? t('shipping.label')} ({usual})
      </Button>
      <Button
        look={look === 'small' ? 'small' : 'quiet'}
        aria-label={`${label ?? t('shipping.label')} ${other}`}
        disabled={isPending}
        onClick={() => mutate(other)}
      >
        {other}
      </Button>
      {error && (
        <div className={styles.refusal}>
          <DocumentFailure error={error} failed={parcelText('labelFailed')} />
        </div>
      )}
    </>
  );
}
