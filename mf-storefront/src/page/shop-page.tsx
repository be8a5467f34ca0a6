import { Page } from '@rigshop/ui/layout';
import type { ComponentProps, ReactNode } from 'react';
import { Breadcrumbs } from '../seo/breadcrumbs';
import { Seo } from '../seo/seo';

/** A public page one step below the home page, with its tags for search engines. */
export function ShopPage({
  path,
  lead,
  indexed,
  ...page
}: ComponentProps<typeof Page> & { path: string; lead: string; indexed?: boolean }): ReactNode {
  const head = <Seo title={page.title} description={lead} path={path} indexed={indexed} />;
  return <Page {...page} lead={lead} head={head} above={<Breadcrumbs trail={[[page.title, path]]} />} />;
}
