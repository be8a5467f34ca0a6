import { defineTexts } from '@rigshop/ui/define-texts';

const en = {
  filters: {
    title: 'Filters',
    category: 'Category',
    cpu: 'Processor',
    gpu: 'Graphics card',
    memory: 'Memory',
    price: 'Price (lei)',
    minPrice: 'From',
    maxPrice: 'To',
    badPrice: 'Write an amount such as 5.000',
    inStock: 'In stock only',
    apply: 'Apply',
    clear: 'Clear the filters',
  },
  sort: {
    default: 'Recommended',
    'price-asc': 'Price: low to high',
    'price-desc': 'Price: high to low',
    'name-asc': 'Name: A-Z',
    'name-desc': 'Name: Z-A',
  },
} as const;

const ro = {
  filters: {
    title: 'Filtre',
    category: 'Categorie',
    cpu: 'Procesor',
    gpu: 'Placă video',
    memory: 'Memorie',
    price: 'Preț (lei)',
    minPrice: 'De la',
    maxPrice: 'Până la',
    badPrice: 'Scrie o sumă, de exemplu 5.000',
    inStock: 'Doar în stoc',
    apply: 'Aplică',
    clear: 'Șterge filtrele',
  },
  sort: {
    default: 'Recomandate',
    'price-asc': 'Preț crescător',
    'price-desc': 'Preț descrescător',
    'name-asc': 'Nume: A-Z',
    'name-desc': 'Nume: Z-A',
  },
} as const;

export const useFilterText = defineTexts({ en, ro });
