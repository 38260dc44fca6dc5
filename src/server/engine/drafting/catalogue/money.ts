import { type CommonQuestion, either, FREE, MONEY, words } from './entry.ts';

/** Prices, paying and ending a contract. */
export const MONEY_MATTERS: CommonQuestion[] = [
  {
    question: 'Is there a free trial?',
    topic: 'trial',
    about: /^(?!.*\b(?:expired|ended)\b).*\b(?:trial|try)\b/,
    tells:
      /\b(?:\d+|seven|fourteen|thirty)[ -]days?\b|\bthere is a (?:free )?trial|\bfor free\b|\bfree of charge/,
    example: 'You can try it free for 14 days, with no card needed.',
    suggestTo: ['software'],
  },
  {
    question: 'Is there a free plan?',
    topic: 'free',
    about: words(/free (?:plan|tier|version|account)/),
    tells: words(/includes?|offer|have|forever|up to|limited/),
    example: 'Our free plan includes the basics for up to three users.',
  },
  {
    question: 'Do you offer any discounts?',
    topic: 'discount',
    about: words(/discount\w*|concessions?|reduced (?:rates?|prices?)|(?:%|percent) (?:off|less)/),
    tells: words(
      /students?|seniors?|non-?profits?|charit\w+|teachers?|veterans?|military|annual\w*|yearly|bulk|pensioners/,
    ),
    example: 'Students and seniors get 10% off.',
  },
  {
    question: 'What happens if a payment fails?',
    topic: 'failed',
    about: words(/payments?|cards?|charges?/),
    tells: words(/fails?|failed|declined|bounces?|overdue/),
    example: 'If a payment fails, we try again and then suspend the account.',
  },
  {
    question: 'Can I pay in instalments?',
    topic: 'instalments',
    about: words(/instal?lments?|payment plans?|financing|spread the cost|klarna|afterpay/),
    tells: words(/pay\w*|offer|available|monthly|interest/),
    example: 'You can spread the cost over monthly instalments.',
  },
  {
    question: 'How can I pay?',
    topic: 'payment',
    about: words(/pay(?:ments?)?|paid|checkout|accept(?:ed)?|we take/),
    tells: words(
      /visa|mastercard|amex|paypal|(?:apple|google) pay|cash|cheques?|bank transfers?|direct debit|(?:major|debit) (?:credit )?cards?/,
    ),
    example: 'We accept credit and debit cards, PayPal and cash.',
    suggestTo: ['shop', 'software', 'appointments', 'food', 'lodging', 'call-outs'],
  },
  {
    question: 'When do I have to pay?',
    topic: 'due',
    about: words(/invoices?|payment|balance|bills?/),
    tells:
      /\b(?:(?:is|are|falls?) (?:due(?! to)|payable)|(?:settled|paid|taken) (?:with)?in|on completion|up ?front)\b/,
    example: 'Invoices are payable within 14 days.',
  },
  {
    question: 'Do I need to pay a deposit?',
    topic: 'deposit',
    about: words(/deposit/),
    tells: words(/requir\w+|secures?|holds?|ask|take|due|needed/),
    example: 'A 20% deposit secures your booking.',
  },
  {
    question: 'Where can I find my invoices?',
    topic: 'invoice',
    about: words(/invoices|receipts/),
    tells: words(/download\w*|find|found|listed|emailed|available/),
    example: 'You can download your invoices from the billing page.',
    suggestTo: ['software'],
  },
  {
    question: 'Does my subscription renew automatically?',
    topic: 'renewal',
    about: words(/renew\w*/),
    tells: words(/auto\w*|until you|unless you/),
    example: 'Subscriptions renew automatically until you cancel.',
  },
  {
    question: 'Can I change my plan?',
    topic: 'plan',
    about: words(/upgrade|downgrade|switch|change|move/),
    tells: /\b(?:can|may|free to)\b.{0,40}\b(?:plans?|tiers?)\b/,
    example: 'You can upgrade or downgrade your plan at any time.',
    suggestTo: ['software'],
  },
  {
    question: 'Can I pause my membership?',
    topic: 'pause',
    about: words(/memberships?/),
    tells: words(/paused?|freeze|frozen|on hold/),
    example: 'You can freeze your membership for up to two months.',
  },
  {
    question: 'Can I pause my subscription?',
    topic: 'pause',
    about: words(/subscriptions?/),
    tells: words(/paused?|skip|on hold/),
    example: 'You can pause your subscription or skip a month.',
  },
  {
    question: 'How do I cancel?',
    topic: 'cancel',
    about: /\b(?:cancel|end|stop|terminate|cancelled|canceled)\b/,
    tells:
      /^to (?:cancel|end|stop)\b|\b(?:can|may) cancel whenever|\b(?:can|may) (?:cancel|end|stop) (?:your|the) (?:subscription|membership|plan|contract) (?:at|by|in|from|via|through|online|any)|\b(?:subscription|membership|plan|contract)s? (?:can|may) be (?:cancell?ed|ended)/,
    example: 'To cancel your subscription, go to your account settings or email us.',
    suggestTo: ['software'],
  },
  {
    question: 'Is there a minimum contract?',
    topic: 'contract',
    about: words(/contracts?|commitment|minimum term|lock-in/),
    tells: words(/no (?:long-term )?(?:contracts?|commitment|lock-in)|minimum|month-to-month|rolling/),
    example: 'There is no long-term contract or minimum term.',
  },
  {
    question: 'Is there a service charge?',
    topic: 'service',
    about: words(/service charge|gratuity/),
    tells: /%|\b(?:added|included|optional|discretionary)\b/,
    example: 'An optional 12% service charge is added to your bill.',
  },
  {
    question: 'Do you give free quotes?',
    topic: 'quote',
    about: words(/quotes?|quotations?|estimates?/),
    tells: either(FREE, /no[- ]obligation/),
    example: 'We give you a free written estimate before any work begins.',
    suggestTo: ['call-outs'],
  },
  {
    question: 'What are your prices?',
    topic: 'price',
    about: MONEY,
    tells:
      /\d (?:an?|per|each) (?:hour|month|year|night|person|session|class|user|visit|day)\b|\d ?\/ ?(?:mo|month|hr|hour|year|user)|\b(?:plan|class|session|lesson|membership|ticket|consultation|room)s? (?:is|are|costs?|starts?)\b/,
    example: 'The standard plan costs $20 a month, and a single session is $45.',
    suggestTo: ['software', 'appointments', 'lodging', 'call-outs'],
  },
];
