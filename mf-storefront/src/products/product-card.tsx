import type { Product } from '@rigshop/contracts/catalog';
import { Link } from '@rigshop/shell-api';
import { ProductImage } from '@rigshop/ui/product-image';
import type { ReactNode } from 'react';
import { CompareToggle } from '../compare/compare-bar';
import { AddToCart } from './add-to-cart';
import { Availability, Price } from './price';
import styles from './product-card.module.css';

const SHOWN_SPECIFICATIONS = 3;

function ProductCard({ product, eager }: { product: Product; eager: boolean }): ReactNode {
  const specifications = Object.values(product.specifications).slice(0, SHOWN_SPECIFICATIONS);
  return (
    <li className={styles.card}>
      <ProductImage src={product.imageUrl} eager={eager} discount={product.discount} />
      <div className={styles.body}>
        <h3>
          <Link to={`/products/${product.slug}`}>{product.name}</Link>
        </h3>
        <p className={styles.summary}>{specifications.join('\n') || product.shortDescription}</p>
        <div className={styles.status}>
          <Availability product={product} />
          <CompareToggle product={product} />
        </div>
        <Price product={product} />
        <AddToCart product={product} on="card" />
      </div>
    </li>
  );
}

/** `leading` is how many pictures are in view at once, and so should not wait. */
export function ProductGrid({ products, leading = 0 }: { products: Product[]; leading?: number }): ReactNode {
  return (
    <ul className={styles.grid}>
      {products.map((product, position) => (
        <ProductCard key={product.id} product={product} eager={position < leading} />
      ))}
    </ul>
  );
}
