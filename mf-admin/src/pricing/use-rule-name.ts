import type { PriceRule } from '@rigshop/contracts/catalog';
import { useLanguage } from '@rigshop/shell-api';
import { useCategories } from '../catalogue/categories/use-categories';
import { usePricingText } from './use-pricing-text';

export function useRuleName(): (rule: PriceRule) => string {
  const t = usePricingText();
  const language = useLanguage();
  const { data: categories = [] } = useCategories();
  return ({ brand, category }) => {
    const name = categories.find(({ slug }) => slug === category)?.name[language] ?? category;
    return [brand, name].filter(Boolean).join(' · ') || t('everything');
  };
}
