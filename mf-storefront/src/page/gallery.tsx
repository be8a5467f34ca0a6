import { ProductImage } from '@rigshop/ui/product-image';
import { useState, type ReactNode } from 'react';
import styles from './detail.module.css';

export interface GalleryImage {
  url: string | null;
  alt: string;
}

/** One picture large, and where there are several, a button for each. */
export function Gallery({
  title,
  images,
  discount,
}: {
  title: string;
  images: GalleryImage[];
  discount?: number;
}): ReactNode {
  const [chosen, choose] = useState(0);
  const shown = images[chosen] ?? images[0];
  return (
    <div className={styles.gallery}>
      <div className={styles.picture}>
        <ProductImage
          src={shown?.url ?? null}
          alt={shown?.alt || title}
          discount={discount}
          sizes="(min-width: 56rem) 45rem, 100vw"
          eager
        />
      </div>
      {images.length > 1 &&
        images.map(({ url, alt }, at) => (
          <button key={url} type="button" aria-pressed={images[at] === shown} onClick={() => choose(at)}>
            <ProductImage src={url} alt={alt || `${title}, ${at + 1} / ${images.length}`} sizes="6rem" />
          </button>
        ))}
    </div>
  );
}
