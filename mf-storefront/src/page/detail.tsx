import { Container } from '@rigshop/ui/layout';
import type { ComponentProps, ReactNode } from 'react';
import { Breadcrumbs } from '../seo/breadcrumbs';
import { Seo } from '../seo/seo';
import styles from './detail.module.css';
import { Gallery, type GalleryImage } from './gallery';

interface DetailProps extends ComponentProps<typeof Seo> {
  parent: [name: string, path: string];
  /** What stands beside the picture. */
  offer: ReactNode;
  discount?: number;
  /** When there is more to show than `image`, or more to say of it. */
  images?: GalleryImage[];
  children?: ReactNode;
}

/** The page of one product or service: a large picture, the offer beside it, and the rest below. */
export function Detail({ parent, offer, discount, images, children, ...seo }: DetailProps): ReactNode {
  return (
    <Container>
      <Seo {...seo} />
      <div className={styles.detail}>
        <Breadcrumbs trail={[parent, [seo.title, seo.path]]} />
        <div className={styles.top}>
          <Gallery
            key={seo.path}
            title={seo.title}
            images={images ?? [{ url: seo.image ?? null, alt: '' }]}
            discount={discount}
          />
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
