import type { DetailWords } from '../detail-words.ts';

export const ENGLISH_DETAILS: DetailWords = {
  countries: ['US', 'GB', 'AU', 'IE', 'NZ', 'ZA', 'IN'],
  labels: {
    title: 'Business details',
    name: 'Name',
    phone: 'Phone',
    fax: 'Fax',
    email: 'Email',
    address: 'Address',
    hours: 'Opening hours',
    booking: 'Book online',
    closed: 'closed',
  },
  patterns: {
    street:
      'NUMBER,? NAME (?:Street|St|Road|Rd|Avenue|Ave|Boulevard|Blvd|Lane|Ln|Drive|Dr|Parkway|Pkwy|Highway|Hwy|Terrace|Crescent|Square|Court|Ct|Place|Pl|Circle|Way|Row|Quay|Parade|Close|Mews|Plaza|Pike)\\b(?:\\.? [NSEW]{1,2}\\b)?|P\\.? ?O\\.? Box \\d+',
    inAddress: 'of|the|and|on|upon|at|floor|suite|unit|level|street|road|avenue',
    hours: 'hours|opening times|open',
    closed: 'closed|by appointment|appointment only|24 hours',
    booking: 'book(?:ings?)?|reserve|reservations?|appointments?|schedule (?:an?|your|now|online|service)',
    otherParty:
      '(?:designed|developed|built|made|created|powered|hosted|managed|site|design|marketing|seo|photos?|photography) by|web ?design:|ombudsman|supervisory authority|information commissioner|regulated by',
    reviews:
      'reviews?|testimonials?|comments?|responses? to|thoughts on|what (?:our |my )?\\w+ (?:are saying|say)',
    contact:
      'contacts?|us|our|the|get|in|touch|find|visit|call|write|reach|locations?|details|info|information|address|phone|telephone|tel|e-?mail|hours|opening|open|times|office|business|where|we|are|how|to|and|directions|questions|about|now|today|here',
  },
};
