import { tabStore } from '@rigshop/ui/tab-store';
import type { CheckoutForm } from './checkout-form';

export const savedCheckout = tabStore<{ form: CheckoutForm }>('checkout');
