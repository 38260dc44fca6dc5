import { PRICE } from '../../../text/wording.ts';
import { type HeadingRule, heading } from '../phrasebooks/phrasebook.ts';

const DURATION = /\d (?:business |working )?(?:days?|weeks?|hours?)\b|next[- ]day|same[- ]day/;
const TIME = /\d ?(?:am|pm|a\.m|p\.m)|\d[:.]\d\d|\d ?(?:[-–]|to) ?\d|24\/7|24 hours|noon/;
const VISIT =
  /\b(?:appointment|booking|reservation|session|class|lesson|no-show|check-in|arrival)s?\b|\d hours/;

/** In a privacy policy, "Payment information" is about what is collected, not about how to pay. */
function topic(names: RegExp, question: string, needs?: RegExp): HeadingRule {
  return { ...dataTopic(names, question, needs), notUnder: /\bprivacy|\bwe collect/ };
}

/** Accepts "Our …" before a topic's names, and "… policy" and the like after them. */
function dataTopic(names: RegExp, question: string, needs?: RegExp): HeadingRule {
  const suffix = '(?: (?:policy|policies|info|information|details|options|overview|terms))?';
  return heading(new RegExp(`(?:our |the |an? (?:\\w+ )?)?(?:${names.source})${suffix}`), question, needs);
}

export const ENGLISH_HEADINGS: HeadingRule[] = [
  topic(
    /international(?: shipping| orders| delivery)?/,
    'Do you ship internationally?',
    /ship|deliver|customs/,
  ),
  topic(
    /(?:shipping|delivery|postage) (?:costs?|rates?|fees?|charges?|prices?)|postage/,
    'How much does delivery cost?',
  ),
  topic(/(?:shipping|delivery) (?:times?|estimates?|speeds?)/, 'How long does delivery take?'),
  topic(/(?:order )?(?:processing|dispatch|handling)(?: times?)?/, 'When will my order be sent?', DURATION),
  topic(/lead times?|turnaround(?: times?)?/, 'What is your turnaround time?'),
  topic(/free (?:shipping|delivery)/, 'Do you offer free shipping?'),
  topic(
    /shipping|shipping and delivery/,
    'Where do you ship, and how long does it take?',
    /^(?=.{0,300}\d (?:business |working )?days)we ship (?:to|within|worldwide|across|anywhere)/,
  ),
  topic(/shipping(?: and (?:delivery|handling))?|delivery and shipping/, 'What are your shipping options?'),
  topic(/delivery|deliveries|home delivery|local delivery/, 'How does delivery work?'),
  topic(/(?:shipping|delivery) and returns/, 'How do delivery and returns work?'),
  topic(/(?:order )?tracking|track your order/, 'How can I track my order?'),
  topic(
    /(?:store |local |curbside |in-store )?(?:pick-? ?up|collection)|click and collect/,
    'Can I collect my order?',
    /order/,
  ),
  topic(/customs.{0,24}|(?:import )?duties.{0,12}/, 'Will I have to pay customs or import duties?'),
  topic(
    /(?:damaged|faulty|defective)(?:,? (?:or |and )?\w+){0,2} (?:items?|goods|products?|orders?)|damages/,
    'What if my order is damaged or faulty?',
    /order|item|arriv/,
  ),
  topic(
    /(?:lost|missing)(?: (?:or|and) \w+)? (?:parcels?|packages?|orders?)/,
    'What if my order doesn’t arrive?',
  ),
  topic(
    /returns?(?:,? (?:and )?(?:refunds?|exchanges?)){0,2}|(?:refunds?|exchanges?) and returns?/,
    'What is your return policy?',
  ),
  topic(/exchanges?/, 'Can I exchange an item?'),
  topic(/non-returnable \w+/, 'Which items can’t be returned?'),
  topic(/(?:\w+ ){0,2}partial refunds?(?: .{1,30})?/, 'When can I get a partial refund?'),
  topic(/(?:\w+ ){0,2}full refunds?(?: .{1,30})?/, 'When can I get a full refund?'),
  topic(/refunds?|money[- ]back guarantee/, 'What is your refund policy?'),
  topic(/warranty|warranties/, 'What warranty do you offer?', /year|month|lifetime|\d days/),
  topic(/(?:\w+ )?guarantees?/, 'What guarantee do you offer?'),
  topic(
    /cancell?ations?(?: and [\w -]{1,20})?|missed appointments|no-shows|rescheduling/,
    'What if I need to cancel or reschedule?',
    VISIT,
  ),
  topic(
    /cancell?ations?|cancell?ing/,
    'How do I cancel?',
    /^.{0,400}(?:to cancel|can cancel|cancel any|cancel at any)/s,
  ),
  topic(/cancell?ations?/, 'What is your cancellation policy?'),
  topic(
    /holiday (?:hours|opening(?: hours| times)?)|(?:public|bank) holidays/,
    'Are you open on public holidays?',
  ),
  topic(
    /(?:(?:opening|business|office|store|shop|clinic|trading|working) )?hours(?: of operation)?|opening(?: times)?|open/,
    'What are your opening hours?',
    TIME,
  ),
  topic(
    /(?:opening )?hours and (?:location|address)|(?:location|address) and (?:opening )?hours/,
    'Where are you, and when are you open?',
  ),
  topic(/locations?|address|(?:where to )?find us|visit us|where we are/, 'Where are you located?'),
  topic(/directions|getting (?:here|there|to us)|how to (?:find us|get here)/, 'How do I get to you?'),
  topic(/(?:car )?parking/, 'Where can I park?'),
  topic(
    /(?:service|delivery|coverage) areas?|areas? (?:we )?(?:cover|serve)(?:e?d)?|where we work/,
    'Which areas do you cover?',
  ),
  topic(/contacts?(?: us)?|get in touch|reach us/, 'How can I contact you?', /@|\d{3}|form\b|chat/),
  topic(
    /(?:customer |technical )?support|customer (?:service|care)|(?:getting )?help|we're here to help/,
    'How do I get help?',
    /@|\d{3}|contact|chat|e-?mail/,
  ),
  topic(
    /pric(?:es|ing|e list)|rates|fees|(?:plans|fees|rates) and (?:pricing|prices|charges)|pricing (?:and )?plans/,
    'What are your prices?',
    PRICE,
  ),
  topic(/pric(?:es?|ing)|costs?|rates|fees/, 'How much does it cost?'),
  topic(/(?:subscription )?plans|packages/, 'What plans do you offer?', PRICE),
  topic(
    /payments?(?: methods?)?|ways to pay|how to pay|paying/,
    'How can I pay?',
    /card|cash|paypal|visa|transfer|cheque|check|debit|\bpay\b/,
  ),
  topic(/payment plans?|financing|finance|instal?lments/, 'Can I pay in instalments?'),
  topic(
    /billing(?: and (?:payments?|invoices))?|invoicing/,
    'How does billing work?',
    /month|annual|year|invoice (?:is|you)|due/,
  ),
  topic(/deposits?/, 'Do I need to pay a deposit?'),
  topic(/(?:sales )?tax(?:es)?|vat/, 'Do you charge tax?'),
  topic(/(?:free )?trials?/, 'Is there a free trial?'),
  topic(/discounts?|concessions|special offers|promotions/, 'Do you offer any discounts?'),
  topic(/gift (?:cards?|vouchers?|certificates?)|vouchers/, 'Do you sell gift cards?'),
  topic(/(?:free )?(?:quotes?|estimates?)(?: and (?:quotes|estimates))?/, 'How do I get a quote?'),
  topic(/insurance|insurers/, 'Are you insured?', /liability|fully insured/),
  topic(
    /(?:health |dental )?insurance(?: and \w+)?|insurers/,
    'Do you accept insurance?',
    /accept|network|claim|\bbill|work with|\btake/,
  ),
  topic(/appointments?|(?:online )?bookings?|scheduling/, 'How do I book an appointment?', /appointment/),
  topic(/reservations?|(?:table )?bookings?/, 'Can I book a table?', /table|walk-in|part(?:y|ies) of/),
  topic(/reservations?|(?:online )?bookings?|appointments?/, 'How do I make a booking?'),
  topic(
    /(?:your )?first (?:visit|appointment|session|lesson|class)|what to expect/,
    'What should I expect on my first visit?',
    /first|arrive|bring/,
  ),
  topic(/new patients?/, 'What do I need to know as a new patient?'),
  topic(
    /emergenc(?:y|ies)(?: [\w-]+)?|urgent care|(?:out[- ]of|after)[- ]hours(?: \w+)?/,
    'What should I do in an emergency?',
  ),
  topic(
    /(?:repeat )?prescriptions?(?: refills)?|refills/,
    'How do I get a repeat prescription?',
    /repeat|refill/,
  ),
  topic(/(?:test|lab) results/, 'How do I get my test results?'),
  topic(/referrals?/, 'Do I need a referral?', /doctor|\bgp\b|physician|need|requir/),
  topic(
    /allerg(?:y|ies|ens?)(?: and [\w ]{1,24})?|diet(?:s|ary)(?: [\w ]{1,30})?/,
    'Can you cater for allergies and special diets?',
  ),
  topic(/menu|food(?: and drinks?)?/, 'What is on the menu?'),
  topic(/take-?(?:away|out)(?: and delivery)?/, 'Can I order food to take away?'),
  topic(/private (?:events|dining|hire|parties)|events and parties/, 'Can I book a private event?'),
  topic(/(?:large )?groups?(?: bookings?)?|large parties/, 'Do you take group bookings?', /book|reserv/),
  topic(/dress code/, 'Is there a dress code?'),
  topic(/dogs?/, 'Can I bring my dog?', /welcome|allow|permit/),
  topic(/pets?/, 'Are pets allowed?', /welcome|allow|permit/),
  topic(/children|kids|families/, 'Are children welcome?', /welcome|allow|permit|high ?chair/),
  topic(
    /accessibility|(?:wheelchair|disabled) access/,
    'Are you wheelchair accessible?',
    /wheelchair|step|ramp/,
  ),
  topic(/access/, 'Are you wheelchair accessible?', /wheelchair|step-free|\bramp/),
  topic(/check-? ?in(?: and check-? ?out)?(?: times)?/, 'When can I check in and out?', /out\b/),
  topic(/wi-?fi/, 'Do you have Wi-Fi?'),
  topic(/siz(?:es|ing)(?: and fit)?|size (?:guide|chart)/, 'How do I find the right size?'),
  topic(
    /(?:product )?care(?: instructions| guide)?/,
    'How do I care for my purchase?',
    /wash|clean|wipe|dry/,
  ),
  topic(/wholesale|trade (?:accounts?|orders)|bulk orders/, 'Do you take wholesale orders?'),
  topic(/memberships?/, 'How does membership work?'),
  topic(/(?:loyalty|rewards)(?: (?:program(?:me)?|scheme|card))?/, 'Do you have a loyalty scheme?'),
  topic(/about(?: us)?|who we are|story|company/, 'Who are you, and what do you do?'),
  topic(/team|staff|meet the team/, 'Who is on your team?'),
  topic(/services|what we (?:do|offer)/, 'What services do you offer?'),
  topic(/treatments/, 'What treatments do you offer?'),
  topic(/products|range/, 'What products do you sell?'),
  topic(/(?:key )?features/, 'What features are included?'),
  topic(/careers|jobs|work with us/, 'Are you hiring?'),
  topic(/complaints?(?: procedure)?/, 'How do I make a complaint?'),
  topic(/getting started|get started|quick ?start/, 'How do I get started?'),
  topic(/mobile apps?/, 'Is there a mobile app?'),
  topic(/(?:tele)?phone|tel/, 'What is your phone number?', /\d{3}/),
  topic(/e-?mail/, 'What is your email address?', /^\S* ?\S+@\S+$/),
  topic(/late arrivals?|lateness/, 'What if I am late?'),
  topic(/aftercare/, 'What should I do afterwards?'),
  topic(/repairs/, 'Do you do repairs?'),
  topic(/custom (?:orders|work)|commissions/, 'Do you take custom orders?'),
  topic(/catering/, 'Do you offer catering?'),
  topic(/ordering/, 'How do I place an order?'),
  topic(/order (?:changes|cancell?ations?)/, 'Can I change or cancel my order?'),
  topic(/how it works/, 'How does it work?'),
  topic(/integrations/, 'Which integrations do you offer?'),
  topic(/(?:system|technical) requirements/, 'What are the system requirements?'),
  topic(/password resets?|forgot(?:ten)? (?:your )?password/, 'How do I reset my password?'),
  dataTopic(/(?:data )?exports?/, 'Can I export my data?', /data|csv|download/),
  dataTopic(/single sign-on|sso/, 'Do you support single sign-on?'),
  dataTopic(/(?:two|multi)-factor authentication|2fa/, 'Do you support two-factor authentication?'),
  dataTopic(/backups?/, 'Is my data backed up?'),
  dataTopic(/(?:\w+ )?physical security/, 'What physical security do you have?'),
  dataTopic(/(?:data )?security/, 'How do you keep my data secure?', /data|encrypt/),
  dataTopic(
    /privacy|data protection/,
    'How do you handle my personal data?',
    /^(?!.*this (?:privacy )?(?:policy|notice))/s,
  ),
  dataTopic(/(?:data )?retention/, 'How long do you keep my data?'),
  dataTopic(/data (?:location|residency|storage)|location of .{0,12}data/, 'Where is my data stored?'),
  dataTopic(/(?:\w+ and )?cookies?/, 'Do you use cookies?', /browser|site|track/),
  dataTopic(
    /your (?:\w+ )?rights.{0,40}/,
    'What rights do I have over my data?',
    /personal (?:data|information)/,
  ),
  dataTopic(
    /acceptable use|(?:restricted|prohibited) (?:uses?|purposes|activities|conduct)/,
    'What am I not allowed to do?',
    /\bnot\b/,
  ),
];
