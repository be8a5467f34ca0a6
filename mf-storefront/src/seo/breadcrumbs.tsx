import { Link, useTranslation } from '@rigshop/shell-api';
import type { ReactNode } from 'react';
import styles from './breadcrumbs.module.css';
import { StructuredData, useAddress } from './seo';

type Crumb = [name: string, path: string];

/** From the home page down to this one, for the eye and for search engines. */
export function Breadcrumbs({ trail }: { trail: Crumb[] }): ReactNode {
  const { t } = useTranslation('storefront');
  const addressOf = useAddress();
  const crumbs: Crumb[] = [[t('crumbs.home'), '/'], ...trail];
  const itemListElement = crumbs.map(([name, path], index) => ({
    '@type': 'ListItem',
    position: index + 1,
    name,
    item: addressOf(path),
  }));
  return (
    <nav aria-label={t('crumbs.name')} className={styles.crumbs}>
      <ol>
        {crumbs.map(([name, path], index) => (
          <li key={path}>
            {index < trail.length ? <Link to={path}>{name}</Link> : <span aria-current="page">{name}</span>}
          </li>
        ))}
      </ol>
      <StructuredData data={{ '@type': 'BreadcrumbList', itemListElement }} />
    </nav>
  );
}
