import type { Settings } from '@rigshop/contracts/catalog';
import type { OrderSnapshot } from '@rigshop/contracts/orders';

const timeToPay = { remindAfterHours: 24, expireAfterHours: 48 };

export const sampleSettings: Settings = {
  version: 1,
  shop: {
    name: 'Test Shop',
    email: 'shop@test.example',
    phone: '',
    address: '',
    notOperationalNotice: false,
  },
  hours: { weekdays: null, saturday: null, sunday: null },
  workshop: { benches: 2, slotMinutes: 60, bookAheadDays: 365, closedDays: [] },
  company: {
    name: 'Test SRL',
    cui: 'RO12345674',
    registerNumber: '',
    shareCapital: 200,
    address: 'Strada Testelor 9',
    city: 'Arad',
    county: 'Arad',
  },
  bank: { name: '', holder: '', iban: '', swift: '' },
  invoicing: {
    series: 'TEST',
    vatPayer: true,
    vatRate: 21,
    vatOnCollection: false,
    firstNumber: 1,
    invoicedElsewhere: false,
    filingWorkingDays: 5,
    reverseChargeFrom: 22_500,
  },
  delivery: {
    fee: 60,
    freeInBucharest: true,
    freeAbove: null,
    daysInBucharest: { from: 1, to: 2 },
    daysInMajorCities: { from: 2, to: 3 },
    daysElsewhere: { from: 3, to: 5 },
    couriers: [{ name: 'Test Courier', trackingUrl: 'https://courier.example/?awb={awb}' }],
  },
  policies: {
    returnDays: 30,
    pcWarrantyMonths: 24,
    repairWarrantyDays: 30,
    remedyDays: 15,
    repairExtensionMonths: 0,
    serviceLifeYears: 5,
  },
  about: { founder: '', foundedYear: 2025, photos: [] },
  apps: { shopApkUrl: '', scannerApkUrl: '' },
  payments: {
    eurPerRon: 0.2,
    euroRateSource: 'fixed',
    euroRateDate: null,
    revolutHandle: '',
    maxUnpaidUnits: 30,
    cashCeilingPerson: 10_000,
    cashCeilingCompany: 5000,
  },
  expiry: {
    banktransfer: timeToPay,
    cash: timeToPay,
    paypal: timeToPay,
    revolutpay: timeToPay,
    googlepay: timeToPay,
  },
};

const address = { street: 'Strada Testelor 1', city: 'Arad', county: 'Arad', countyCode: 'AR', sector: null };

/** An unpaid order for one product at 1,210 lei, as its first event carries it. */
export function sampleOrder(id: string, changes: Partial<OrderSnapshot> = {}): OrderSnapshot {
  const product = {
    id: 1,
    type: 'product',
    name: { ro: 'PC', en: 'PC' },
    imageUrl: null,
    warrantyMonths: 24,
  } as const;
  return {
    id,
    kind: 'product',
    revision: 1,
    billingRevision: 0,
    holdId: `${id}-1`,
    createdAt: '2027-01-04T10:00:00.000Z',
    details: {
      fullName: 'Test Buyer',
      email: 'buyer@test.example',
      phone: '0700000000',
      language: 'ro',
      company: null,
      deliveryMethod: 'delivery',
      paymentMethod: 'banktransfer',
      shippingAddress: address,
      billingAddress: address,
      notes: '',
    },
    pricing: {
      lines: [
        {
          ...product,
          unitPrice: 121_000,
          quantity: 1,
          discount: 0,
          total: 121_000,
          vatRate: 21,
          vat: 21_000,
        },
      ],
      delivery: { total: 0, vatRate: 21, vat: 0 },
      total: 121_000,
      couponCode: null,
      cardOnlyAtCounter: false,
    },
    paymentState: 'unpaid',
    fulfilmentState: 'open',
    amountPaid: 0,
    wasPaid: false,
    flags: [],
    fiscalReceipt: null,
    refunds: [],
    returns: [],
    job: null,
    repairs: [],
    payBy: '2027-01-06T10:00:00.000Z',
    reminded: false,
    overdue: false,
    cancelReason: null,
    courier: null,
    trackingNumber: null,
    trackingUrl: null,
    serials: [[]],
    restocked: [0],
    leftAt: null,
    handedOverAt: null,
    ...changes,
  };
}
