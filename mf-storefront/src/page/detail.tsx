import { Container } from '@rigshop/ui/layout';
import { ProductImage } from '@rigshop/ui/product-image';
import type { ComponentProps, ReactNode } from 'react';
import { Breadcrumbs } from '../seo/breadcrumbs';
import { Seo } from '../seo/seo';
import styles from './detail.module.css';

interface DetailProps extends ComponentProps<typeof Seo> {
  parent: [name: string, path: string];
  /** What stands beside the picture. */
  offer: ReactNode;
  discount?: number;
  children?: ReactNode;
}

/** The page of one product or service: a large picture, the offer beside it, and the rest below. */
export function Detail({ parent, offer, discount, children, ...seo }: DetailProps): ReactNode {
  return (
    <Container>
      <Seo {...seo} />
      <div className={styles.detail}>
        <Breadcrumbs trail={[parent, [seo.title, seo.path]]} />
        <div className={styles.top}>
          <div className={styles.picture}>
            <ProductImage src={seo.image ?? null} alt={seo.title} discount={discount} eager />
          </div>
          <div className={styles.offer}>
            <h1>{seo.title}</h1>
            {offer}
          </div>
        </div>
        {children}
      </div>
    </Container>
  );
}
