import {
  type CountryCode,
  isSupportedCountry,
  type PhoneNumber,
  parsePhoneNumberFromString,
} from 'libphonenumber-js/min';
import { DETAILS } from '../../languages/details.ts';

const ANY_COUNTRY = Object.values(DETAILS).flatMap(({ countries }) => countries);

/** The number as it would be dialled in the first of the countries where it is valid, or failing that, possible. */
export function parsePhone(written: string, countries: string[] = ANY_COUNTRY): PhoneNumber | undefined {
  let possible: PhoneNumber | undefined;
  for (const country of countries.filter((code): code is CountryCode => isSupportedCountry(code))) {
    const phone = parsePhoneNumberFromString(written, country);
    if (phone?.isValid()) return phone;
    if (phone?.isPossible()) possible ??= phone;
  }
  return possible;
}
