/** A value, with the words that tell it from others of its kind: "Bookings", "Kitchen". */
export interface Labelled {
  value: string;
  label?: string;
}

export interface Hours {
  lines: string[];
  label?: string;
}

/** Why an address may be the business's: it is in the header or footer or has a phone, it is on the contact page, it is on another, or it is for letters. */
export type Standing = 'sure' | 'contact' | 'mentioned' | 'postal';

/** Details that stand together on a page. Where a business has several addresses, those of one branch. */
export interface Place {
  name?: string;
  address?: string;
  /** Sure, unless it says otherwise. */
  standing?: Standing;
  phones: Labelled[];
  faxes: Labelled[];
  emails: Labelled[];
  bookings: Labelled[];
  hours: Hours[];
  /** It comes from markup for search engines, which nobody proofreads, so what the page shows counts first. */
  isMarkup?: boolean;
}

/** What one page says of the business itself. */
export interface PageDetails {
  url: string;
  name: string;
  /** How the home page describes the business to search engines. */
  about?: string;
  language?: string;
  places: Place[];
  /** Other facts from the header and footer, such as a licence or free delivery. */
  notes: string[];
}

export function emptyPlace(name?: string): Place {
  return { name, phones: [], faxes: [], emails: [], bookings: [], hours: [] };
}

export function isEmpty({ address, phones, faxes, emails, bookings, hours }: Place): boolean {
  return !address && [phones, faxes, emails, bookings, hours].every(({ length }) => length === 0);
}
