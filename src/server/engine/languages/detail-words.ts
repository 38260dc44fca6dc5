/** How a language writes a business's contact details. */
export interface DetailWords {
  /** Where its speakers' phone numbers are, as ISO 3166 codes, the likeliest first. */
  countries: string[];
  /** What the card of a business's details is written with. */
  labels: Record<
    'title' | 'name' | 'about' | 'phone' | 'fax' | 'email' | 'address' | 'hours' | 'booking' | 'closed',
    string
  >;
  /** Regular expressions. Those of an address are for text as it is written, the others for lower case without accents. */
  patterns: {
    /** A street and house number. `NAME` stands for a few words of a name, `DAY` for a date that serves as one, `NUMBER` for the number. */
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
    /** The whole label of a footer's link to the legal notice. */
    legal: string;
    /** Ends a copyright line. */
    rights: string;
    /** In a link about bookings that makes none. */
    terms: string;
    /** What a business calls its premises where it has several. */
    branches: string;
    /** Leads to an address that is only for letters. */
    postal: string;
    /** Leads to an address on the way to the business, or where it is a guest. */
    elsewhere: string;
    /** Opens the heading of a call to action. */
    invites: string;
    /** In a sentence that asks the reader to get in touch. */
    urges: string;
    phone: string;
    /** With `phone` and `hours`, the words of a heading above contact details that names no branch. */
    contact: string;
  };
}
