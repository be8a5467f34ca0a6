import type { Coupon } from '@rigshop/contracts/orders';
import { lei } from '@rigshop/money';
import { formatDate } from '@rigshop/romania/dates';
import { useLanguage, useTranslation } from '@rigshop/shell-api';
import { api } from '@rigshop/shell-api/client';
import { Actions } from '@rigshop/ui/button';
import { DialogButton } from '@rigshop/ui/dialog';
import { Badge, Empty } from '@rigshop/ui/feedback';
import { AddressSearch } from '@rigshop/ui/fields';
import { Hint } from '@rigshop/ui/layout';
import type { ReactNode } from 'react';
import { ChangeButton } from '../forms/change-button';
import { ListPage } from '../lists/list-page';
import { IfMay } from '../session/if-may';
import { useMay } from '../session/use-session';
import { CouponForm } from './coupon-form';

function CouponRow({ coupon }: { coupon: Coupon }): ReactNode {
  const { t } = useTranslation('admin');
  const language = useLanguage();
  const { code, kind, value, minimum, startsOn, endsOn, used, usageLimit, active, state } = coupon;
  const toggle = api('PATCH /admin/coupons/:code', { params: { code }, body: { active: !active } });
  const mayEdit = useMay()('PATCH /admin/coupons/:code');
  const toggleLabel = t(active ? 'coupons.switchOff' : 'coupons.switchOn');
  return (
    <tr>
      <th scope="row">
        <strong>{code}</strong>
        <Hint>{t('coupons.used', { uses: usageLimit === null ? used : `${used} / ${usageLimit}` })}</Hint>
      </th>
      <td>
        {kind === 'percent' ? `${String(value).replace('.', ',')}%` : lei(value)}
        {minimum > 0 && <Hint>{t('coupons.above', { amount: lei(minimum) })}</Hint>}
      </td>
      <td>
        {startsOn && <p>{t('coupons.from', { day: formatDate(startsOn, language) })}</p>}
        {endsOn ? t('coupons.until', { day: formatDate(endsOn, language) }) : t('coupons.noEnd')}
      </td>
      <td>
        {mayEdit && (
          <Actions>
            <DialogButton look="small" label={t('edit')} name={`${t('edit')} ${code}`} title={code}>
              {(close) => <CouponForm coupon={coupon} onDone={close} />}
            </DialogButton>
            <ChangeButton call={toggle} done={t('coupons.saved')} aria-label={`${toggleLabel} ${code}`}>
              {toggleLabel}
            </ChangeButton>
          </Actions>
        )}
      </td>
      <td>
        <Badge tone={state === 'valid' ? 'success' : 'neutral'}>{t(`coupons.states.${state}`)}</Badge>
      </td>
    </tr>
  );
}

export function CouponsPage(): ReactNode {
  const { t } = useTranslation('admin');
  return (
    <ListPage
      title={t('coupons.title')}
      toCall={(query) => api('GET /admin/coupons', { query })}
      filters={['search']}
      controls={<AddressSearch label={t('coupons.search')} />}
      action={
        <IfMay call="POST /admin/coupons">
          <DialogButton look="primary" label={t('coupons.create')}>
            {(close) => <CouponForm onDone={close} />}
          </DialogButton>
        </IfMay>
      }
      columns={[t('coupons.code'), t('coupons.discount'), t('coupons.dates'), t('actions'), t('status')]}
      row={(coupon) => <CouponRow key={coupon.code} coupon={coupon} />}
      empty={<Empty icon="cash" title={t('coupons.none')} text={t('coupons.noneText')} />}
    />
  );
}
