import type { Language } from '@rigshop/contracts/wire';
import { useTranslation } from 'react-i18next';

export function useLanguage(): Language {
  return useTranslation().i18n.language === 'en' ? 'en' : 'ro';
}
