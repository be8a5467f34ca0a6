import type { Category, PriceRule, RuleChange } from '@rigshop/contracts/catalog';
import { useLanguage, useNavigate, useParams } from '@rigshop/shell-api';
import { api } from '@rigshop/shell-api/client';
import { Actions, Button } from '@rigshop/ui/button';
import { Fields, SelectField, StackedForm, TextField } from '@rigshop/ui/fields';
import { Hint, Page, Panel } from '@rigshop/ui/layout';
import { useRead } from '@rigshop/ui/queries';
import { useId, useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { categoryChoices, useCategories } from '../catalogue/categories/use-categories';
import { isAmount, isFilled, useFields, type Ties } from '../forms/use-fields';
import { ReadState } from '../lists/read-state';
import { RulePreview } from './rule-preview';
import { readPercent, toRule, toValues, type RuleValues } from './rule-values';
import { usePricingText } from './use-pricing-text';
import { useRuleName } from './use-rule-name';

function ScopeFields({
  categories,
  field,
}: { categories: Category[] } & Pick<Ties<RuleValues>, 'field'>): ReactNode {
  const t = usePricingText();
  const brands = useId();
  const { data: facets } = useRead(api('GET /facets'));
  return (
    <>
      <SelectField
        label={t('category')}
        {...field('category')}
        options={[['', t('anyCategory')], ...categoryChoices(categories, useLanguage())]}
      />
      <TextField label={t('brand')} maxLength={100} list={brands} {...field('brand')} />
      <datalist id={brands}>
        {facets?.brand.map(({ value }) => (
          <option key={value}>{value}</option>
        ))}
      </datalist>
    </>
  );
}

function RuleForm({ rule, categories }: { rule?: PriceRule; categories: Category[] }): ReactNode {
  const t = usePricingText();
  const navigate = useNavigate();
  const form = useForm({ defaultValues: toValues(rule) });
  const { field, amount } = useFields(form);
  const [previewed, setPreviewed] = useState<RuleChange>();

  function preview(change: RuleChange): void {
    setPreviewed(change);
    void navigate({ search: '' }, { replace: true, preventScrollReset: true });
  }
  function percent(
    name: keyof RuleValues,
    min: number,
    max: number,
    mayBeEmpty = false,
  ): ReturnType<typeof field> {
    const isRight = (typed: string): boolean => {
      const value = readPercent(typed);
      return value === null ? mayBeEmpty && !isFilled(typed) : value >= min && value <= max;
    };
    return {
      ...field(name, isRight, t('percentBetween', { min, max })),
      inputMode: 'decimal',
      maxLength: 10,
    };
  }

  return (
    <>
      <Panel>
        <StackedForm
          onChange={() => setPreviewed(undefined)}
          onSubmit={(event) => void form.handleSubmit((typed) => preview({ save: toRule(typed) }))(event)}
        >
          <Fields>
            {!rule && <ScopeFields categories={categories} field={field} />}
            <TextField label={t('markupField')} {...percent('markupPercent', -50, 1000)} />
            <SelectField label={t('rounding')} {...field('rounding')} options={t('roundings')} />
            <TextField label={t('leastPercentField')} {...percent('leastMarginPercent', 0, 90, true)} />
            <TextField
              label={t('leastAmountField')}
              {...amount('leastMargin', (typed) => !isFilled(typed) || isAmount(typed))}
            />
          </Fields>
          <Hint>{t('ruleHint')}</Hint>
          <Actions>
            <Button type="submit" look={previewed ? 'secondary' : 'primary'}>
              {t('preview')}
            </Button>
            {rule && (
              <Button look="secondary" onClick={() => preview({ remove: rule.id })}>
                {t('remove')}
              </Button>
            )}
          </Actions>
        </StackedForm>
      </Panel>
      {previewed && <RulePreview key={JSON.stringify(previewed)} change={previewed} isNew={!rule} />}
    </>
  );
}

export default function RulePage(): ReactNode {
  const t = usePricingText();
  const nameOf = useRuleName();
  const { ruleId } = useParams();
  const categories = useCategories();
  const stored = useRead(api('GET /admin/price-rules/:id', { params: { id: ruleId ?? '' } }), {
    enabled: !!ruleId,
    gcTime: 0,
  });
  const { data: rule } = stored;
  const title = rule ? `${t('rule')}: ${nameOf(rule)}` : t(ruleId ? 'rule' : 'newRule');
  return (
    <Page title={title} size="dense">
      {categories.data && (rule ?? !ruleId) ? (
        <RuleForm key={ruleId} rule={rule} categories={categories.data} />
      ) : (
        <ReadState query={categories.data ? stored : categories} />
      )}
    </Page>
  );
}
