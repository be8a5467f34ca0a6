import type { PriceRule } from '@rigshop/contracts/catalog';
import { lei } from '@rigshop/money';
import { Link, useTranslation } from '@rigshop/shell-api';
import { api } from '@rigshop/shell-api/client';
import { ButtonLink } from '@rigshop/ui/button';
import { DialogButton } from '@rigshop/ui/dialog';
import { Empty, Notice } from '@rigshop/ui/feedback';
import { TextField } from '@rigshop/ui/fields';
import { Hint } from '@rigshop/ui/layout';
import { useRead } from '@rigshop/ui/queries';
import type { ReactNode } from 'react';
import { ChangeForm } from '../forms/change-form';
import { useChangeForm } from '../forms/use-change-form';
import { ListPage } from '../lists/list-page';
import rows from '../lists/rows.module.css';
import styles from './pricing.module.css';
import { shownPercent } from './rule-values';
import { usePricingText } from './use-pricing-text';
import { useRuleName } from './use-rule-name';

function JumpForm({ percent, onDone }: { percent: number; onDone: () => void }): ReactNode {
  const t = usePricingText();
  const { t: admin } = useTranslation('admin');
  const change = useChangeForm(
    { percent: String(percent) },
    (typed) => api('PUT /admin/pricing', { body: { maxJumpPercent: Number(typed.percent) } }),
    admin('saved'),
    onDone,
  );
  return (
    <ChangeForm change={change} submit={admin('save')}>
      <TextField label={t('jumpField')} {...change.whole('percent', 0, 100)} />
      <Hint>{t('jumpHint')}</Hint>
    </ChangeForm>
  );
}

function RuleRow({ rule, name }: { rule: PriceRule; name: string }): ReactNode {
  const t = usePricingText();
  const percent = rule.leastMarginPercent === null ? '' : shownPercent(rule.leastMarginPercent);
  const amount = rule.leastMargin === null ? '' : lei(rule.leastMargin);
  return (
    <tr>
      <th scope="row">
        <Link to={`/admin/price-rules/${rule.id}`}>{name}</Link>
      </th>
      <td>{t(`roundings.${rule.rounding}`)}</td>
      <td className={styles.named} data-name={t('leastMargin')}>
        {percent && amount ? t('both', { percent, amount }) : percent || amount || t('none')}
      </td>
      <td>{shownPercent(rule.markupPercent)}</td>
    </tr>
  );
}

export default function RulesPage(): ReactNode {
  const t = usePricingText();
  const nameOf = useRuleName();
  const { data: summary } = useRead(api('GET /admin/pricing'), { refetchInterval: 10_000 });
  const intro = (
    <>
      <Hint>{t('intro')}</Hint>
      {!!summary?.waiting && (
        <Notice tone="warning">
          <div className={rows.spread}>
            {t('waiting', { count: summary.waiting })}
            <ButtonLink look="small" to="/admin/price-rules/approvals">
              {t('review')}
            </ButtonLink>
          </div>
        </Notice>
      )}
    </>
  );
  const action = (
    <>
      {summary && (
        <DialogButton
          label={t('jump', { percent: shownPercent(summary.maxJumpPercent) })}
          title={t('jumpTitle')}
        >
          {(close) => <JumpForm percent={summary.maxJumpPercent} onDone={close} />}
        </DialogButton>
      )}
      <ButtonLink to="/admin/price-rules/new">{t('newRule')}</ButtonLink>
    </>
  );
  return (
    <ListPage
      title={t('rules')}
      toCall={(query) => api('GET /admin/price-rules', { query })}
      filters={[]}
      intro={intro}
      controls={null}
      action={action}
      columns={[t('covers'), t('rounding'), t('leastMargin'), t('markup')]}
      row={(rule) => <RuleRow key={rule.id} rule={rule} name={nameOf(rule)} />}
      empty={<Empty icon="cash" title={t('noRules')} text={t('noRulesText')} />}
    />
  );
}
