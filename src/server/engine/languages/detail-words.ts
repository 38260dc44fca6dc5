/** How a language writes a business's contact details. */
export interface DetailWords {
  /** Where its speakers' phone numbers are, as ISO 3166 codes, the likeliest first. */
  countries: string[];
  /** What the card of a business's details is written with. */
  labels: Record<
    'title' | 'name' | 'phone' | 'fax' | 'email' | 'address' | 'hours' | 'booking' | 'closed',
    string
  >;
  /** Regular expressions. Those of an address are for text as it is written, the others for lower case without accents. */
  patterns: {
    /** A street and house number. `NAME` stands for a few words of a name, `NUMBER` for the number. */
    street: string;
    /** Words in lower case that an address may hold. */
    inAddress: string;
    hours: string;
    /** Days in a table of hours that have no weekday's name. */
    days: string;
    /** In the title of a page that names the companies which process data. */
    privacy: string;
    /** A price without a figure. */
    free: string;
    /** What stands in place of the times on some days. */
    closed: string;
    booking: string;
    /** Leads to the details of somebody else: who made or hosts the site, who supervises the business. */
    otherParty: string;
    /** In a heading above a list of other organisations. */
    others: string;
    /** A whole heading above what customers or readers have written. */
    reviews: string;
    /** A whole heading above what the business offers, or where. */
    offers: string;
    /** Gives away the wording of forms and legal notices, which is about the website and not the business. */
    smallPrint: string;
    phone: string;
    /** With `phone` and `hours`, the words of a heading above contact details that names no branch. */
    contact: string;
  };
}
