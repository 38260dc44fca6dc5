import type { KindWording } from '../language.ts';

export const ENGLISH_KINDS = {
  shops: { name: 'Shop', words: 'shop store products cart shipping returns basket stock gifts collection' },
  food: {
    name: 'Food and drink',
    words: 'restaurant cafe bakery menu dishes lunch dinner wine coffee cakes',
  },
  trades: {
    name: 'Trade or repair service',
    words:
      'electrician plumber contractor repair installation maintenance movers cleaning renovation estimate',
  },
  clinics: {
    name: 'Health or beauty practice',
    words: 'clinic patients treatment therapy doctor dental health salon massage therapist',
  },
  classes: {
    name: 'School or classes',
    words: 'courses classes lessons students teachers tutoring school workshop learn curriculum',
  },
  clubs: {
    name: 'Club or gym',
    words: 'club members membership gym fitness training sports team league coach',
  },
  stays: {
    name: 'Place to stay',
    words: 'hotel rooms guests nights breakfast cottage apartment campsite stay accommodation',
  },
  venues: {
    name: 'Venue or events',
    words: 'venue events tickets weddings museum theatre concert exhibition hall market',
  },
  charities: {
    name: 'Charity or public body',
    words: 'charity nonprofit donate volunteers donations community mission rescue council residents',
  },
  professional: {
    name: 'Professional service',
    words: 'clients consulting lawyer attorney accountant agency advice consultation firm career',
  },
  software: {
    name: 'Software or online service',
    words: 'software app account subscription data users login cloud features integrations',
  },
} satisfies Record<string, KindWording>;
