import type { AnsweringWords } from '../answering.ts';

export const ENGLISH_ANSWERING: AnsweringWords = {
  restricting:
    'only but however except unless although provided must note warning caution careful may subject apply applies required',
  names: {
    address: 'address location located directions',
    phone: 'phone number telephone call',
    email: 'email mail',
    money: 'price cost fee',
    hours: 'opening hours open times',
  },
  labels: { address: 'Address', phone: 'Phone number', email: 'Email' },
};
