// A made-up outdoor shop. Its faults are deliberate, so that Analyze Data has something to find.

export interface ShopFaq {
  question: string;
  answer: string;
  tags: string[];
  /** How often it is opened, against the others. */
  interest: number;
  /** The share of votes in its favour. */
  helpful?: number;
  /** The share of readers who follow its link. */
  followed?: number;
}

export const FAQS: ShopFaq[] = [
  {
    question: 'How long does delivery take?',
    answer:
      '<p>Orders placed before 2 pm leave the same day. Standard delivery takes 2 to 4 working days, express delivery one.</p>',
    tags: ['shipping'],
    interest: 20,
  },
  {
    question: 'How much does shipping cost?',
    answer:
      '<p>Standard shipping is $5.90, and free from $75. See <a href="https://example.com/shipping">all rates</a>.</p>',
    tags: ['shipping', 'payment'],
    interest: 13,
    followed: 0.15,
  },
  {
    question: 'Do you ship to Canada?',
    answer: '<p>Yes. Parcels to Canada cost $14 and arrive within 8 working days. Duties are included.</p>',
    tags: ['shipping'],
    interest: 5,
  },
  {
    question: 'Which payment methods do you accept?',
    answer: '<p>Visa, Mastercard, American Express and PayPal. We charge you when your order ships.</p>',
    tags: ['payment'],
    interest: 7,
  },
  {
    question: 'Where is my order?',
    answer:
      '<p>We email a tracking number when your parcel leaves. You can also <a href="https://example.com/track">track your order</a>.</p>',
    tags: ['orders', 'shipping'],
    interest: 16,
    followed: 0.55,
  },
  {
    question: 'Can I change or cancel my order?',
    answer:
      '<p>Until it ships, yes. Write to <a href="mailto:orders@example.com">orders@example.com</a> with your order number.</p>',
    tags: ['orders'],
    interest: 8,
    followed: 0.3,
  },
  {
    question: 'How do I find my boot size?',
    answer: '<p>Sizes vary between makers.</p>',
    tags: ['sizing'],
    interest: 11,
    helpful: 0.2,
  },
  {
    question: 'How do I wash a waterproof jacket?',
    answer:
      '<p>At 30 °C with liquid detergent and no softener, then tumble dry on low. More in our <a href="https://example.com/care">care guide</a>.</p>',
    tags: ['care'],
    interest: 4,
  },
  {
    question: 'How do I return an item?',
    answer:
      '<p>Send it back unused within 60 days. <a href="https://example.com/returns">Print a free label</a> and hand the parcel in at any post office.</p>',
    tags: ['returns'],
    interest: 24,
    followed: 0.4,
  },
  {
    question: 'When will I get my refund?',
    answer: '<p>Within 5 working days of your return reaching us, by the way you paid.</p>',
    tags: ['returns', 'payment'],
    interest: 9,
    helpful: 0.7,
  },
  {
    question: 'What does the warranty cover?',
    answer: '<p>Faults in material and workmanship, for two years. Ordinary wear is not covered.</p>',
    tags: ['returns', 'care'],
    interest: 4,
  },
  {
    question: 'What is your legal form?',
    answer: '<p>Example Outfitters is a limited liability company.</p>',
    tags: ['company'],
    interest: 0,
  },
];

/** Kept from the chatbot, so that its questions are gaps which a draft from the cards can fill. */
export const CARDS = [
  {
    title: 'Gift cards',
    detail: '<p>We sell gift cards from $10 to $500. Gift cards arrive by email and never expire.</p>',
  },
  {
    title: 'Repairs',
    detail:
      '<p>Our workshop repairs tents, zips and jackets. A repair takes about 10 working days and starts at $15.</p>',
  },
];

/** Each with how often it is typed, against the others. */
export const SEARCHES = {
  return: 14,
  delivery: 11,
  refund: 8,
  'track order': 7,
  size: 6,
  warranty: 3,
  paypal: 3,
  'gift card': 3,
  'student discount': 1,
  repair: 1,
};

export const CHATS = {
  'How long does delivery take?': 14,
  'How can I return an item?': 13,
  'Where is my order?': 10,
  'When do I get my refund?': 7,
  'Do you ship to Canada?': 5,
  'How do I find my boot size?': 4,
  'Can I cancel my order?': 5,
  'Do you sell gift cards?': 4,
  'Can I buy a gift card?': 2,
  'Do you repair tents?': 2,
  'Can you repair my tent?': 1,
  'Is there a student discount?': 2,
  'Do students get a discount?': 1,
  'Can I rent snowshoes?': 1,
};
