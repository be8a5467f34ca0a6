import type { Product } from '@rigshop/contracts/catalog';
import { Link } from '@rigshop/shell-api';
import { ProductImage } from '@rigshop/ui/product-image';
import type { ReactNode } from 'react';
import { AddToCart } from './add-to-cart';
import { Availability, Price } from './price';
import styles from './product-card.module.css';

const SHOWN_SPECIFICATIONS = 3;

function ProductCard({ product }: { product: Product }): ReactNode {
  return (
    <li className={styles.card}>
      <ProductImage src={product.imageUrl} />
      <div className={styles.body}>
        <div className={styles.name}>
          <h3>
            <Link to={`/products/${product.id}`}>{product.name}</Link>
          </h3>
          <Availability product={product} />
        </div>
        <ul className={styles.specifications}>
          {Object.entries(product.specifications)
            .slice(0, SHOWN_SPECIFICATIONS)
            .map(([name, value]) => (
              <li key={name}>{value}</li>
            ))}
        </ul>
        <Price product={product} />
        <AddToCart product={product} on="card" />
      </div>
    </li>
  );
}

export function ProductGrid({ products }: { products: Product[] }): ReactNode {
  return (
    <ul className={styles.grid}>
      {products.map((product) => (
        <ProductCard key={product.id} product={product} />
      ))}
    </ul>
  );
}
