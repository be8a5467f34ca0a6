import { EMPTY_ADDRESS, type FormAddress } from './address';

/** What checkout and a booking both ask. */
export interface BuyerForm {
  fullName: string;
  email: string;
  phone: string;
  billing: FormAddress;
  asCompany: boolean;
  company: { name: string; cui: string; registerNumber: string };
}

export const EMPTY_BUYER: BuyerForm = {
  fullName: '',
  email: '',
  phone: '',
  billing: EMPTY_ADDRESS,
  asCompany: false,
  company: { name: '', cui: '', registerNumber: '' },
};
