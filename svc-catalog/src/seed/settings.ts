import { perOnlineMethod } from '@rigshop/contracts/payment-providers';
import type { SettingsRow } from '../db/schema';

const BUILT_IN = { ro: '', en: '' };

export const LIVE_SETTINGS: SettingsRow['document'] = {
  shop: {
    name: 'rigshop',
    logoUrl: '',
    documentLogoUrl: '',
    email: '',
    phone: '',
    address: '',
    notOperationalNotice: true,
  },
  hours: {
    weekdays: { opens: '10:00', closes: '19:00' },
    saturday: { opens: '10:00', closes: '16:00' },
    sunday: null,
  },
  workshop: { benches: 2, slotMinutes: 60, bookAheadDays: 365, closedDays: [] },
  company: { name: '', cui: '', registerNumber: '', shareCapital: 0, address: '', city: '', county: '' },
  bank: { name: '', holder: '', iban: '', swift: '' },
  invoicing: {
    series: 'RIG',
    vatPayer: true,
    vatRate: 21,
    vatOnCollection: false,
    note: '',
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
    expressFee: null,
    expressDays: { from: 1, to: 1 },
    couriers: [
      { name: 'FAN Courier', trackingUrl: 'https://www.fancourier.ro/awb-tracking/?tracking={awb}' },
      { name: 'Sameday', trackingUrl: 'https://sameday.ro/#awb={awb}' },
      {
        name: 'Cargus',
        trackingUrl: 'https://www.cargus.ro/personal/urmareste-coletul/?tracking_number={awb}',
      },
      { name: 'DPD', trackingUrl: 'https://tracking.dpd.ro/?shipmentNumber={awb}' },
    ],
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
  texts: {
    headline: BUILT_IN,
    lead: BUILT_IN,
    tagline: BUILT_IN,
    introduction: BUILT_IN,
    story: BUILT_IN,
    mission: BUILT_IN,
    terms: BUILT_IN,
    privacy: BUILT_IN,
    delivery: BUILT_IN,
    returns: BUILT_IN,
    warranty: BUILT_IN,
  },
  legal: {
    salPictogramUrl: '',
    guaranteeNoticeUrl: '',
    textsReviewed: false,
    eFacturaReady: false,
    storeReady: false,
    recyclingReady: false,
  },
  apps: { shopApkUrl: '', scannerApkUrl: '' },
  payments: {
    eurPerRon: 0.2,
    euroRateSource: 'bnr',
    euroRateDate: null,
    revolutHandle: '',
    maxUnpaidUnits: 30,
    maxUnpaidValue: 20_000,
    cashCeilingPerson: 10_000,
    cashCeilingCompany: 5000,
  },
  expiry: {
    banktransfer: { remindAfterHours: 72, expireAfterHours: 120 },
    cash: { remindAfterHours: 72, expireAfterHours: 120 },
    ...perOnlineMethod(() => ({ remindAfterHours: 1, expireAfterHours: 24 })),
  },
};

/** Plainly placeholders, though the CUI and the IBAN have valid check digits. */
export const DEMO_SETTINGS: SettingsRow['document'] = {
  ...LIVE_SETTINGS,
  shop: {
    ...LIVE_SETTINGS.shop,
    email: 'contact@rigshop.example',
    phone: '+40 700 000 000',
    address: 'Strada Exemplului 1, Sector 1, București',
  },
  company: {
    name: 'Magazin Demo SRL',
    cui: 'RO12345674',
    registerNumber: 'J40/0000/2025',
    shareCapital: 200,
    address: 'Strada Exemplului 1',
    city: 'Sector 1',
    county: 'București',
  },
  bank: {
    name: 'Banca Demo',
    holder: 'Magazin Demo SRL',
    iban: 'RO49AAAA1B31007593840000',
    swift: 'AAAAROBU',
  },
  about: { ...LIVE_SETTINGS.about, founder: '[Numele fondatorului]' },
  invoicing: { ...LIVE_SETTINGS.invoicing, series: 'DEMO' },
  payments: { ...LIVE_SETTINGS.payments, euroRateSource: 'fixed', revolutHandle: 'magazin.demo.example' },
};
