import { useSearchParams } from '@rigshop/shell-api';
import type { ReactNode } from 'react';
import { ButtonLink } from './button';
import { defineTexts } from './define-texts';
import styles from './pager.module.css';

const useText = defineTexts({
  ro: { name: 'Pagini', previous: 'Înapoi', next: 'Înainte' },
  en: { name: 'Pages', previous: 'Previous', next: 'Next' },
});

export function pageOf(query: URLSearchParams): number {
  const page = Number(query.get('page'));
  return Number.isInteger(page) && page > 1 && page <= 10_000 ? page : 1;
}

/** The query of a list call, from the page number and the named filters in a page's address. */
export function listQuery(address: URLSearchParams, pageSize: number, filters: string[]): string {
  const chosen = [...address].filter(([name, value]) => value && filters.includes(name));
  return new URLSearchParams([
    ...chosen,
    ['limit', `${pageSize}`],
    ['offset', `${(pageOf(address) - 1) * pageSize}`],
  ]).toString();
}

function atPage(address: URLSearchParams, page: number): string {
  const kept = [...address].filter(([name]) => name !== 'page');
  return `?${new URLSearchParams(page > 1 ? [...kept, ['page', `${page}`]] : kept).toString()}`;
}

export function Pager({ total, pageSize }: { total: number; pageSize: number }): ReactNode {
  const [address] = useSearchParams();
  const t = useText();
  const [page, pages] = [pageOf(address), Math.ceil(total / pageSize)];
  const link = (target: number, label: string): ReactNode => (
    <ButtonLink look="secondary" to={atPage(address, target)}>
      {label}
    </ButtonLink>
  );
  if (pages <= 1) return null;
  return (
    <nav className={styles.pager} aria-label={t('name')}>
      {page > 1 && link(Math.min(page - 1, pages), t('previous'))}
      <span>{`${page} / ${pages}`}</span>
      {page < pages && link(page + 1, t('next'))}
    </nav>
  );
}
