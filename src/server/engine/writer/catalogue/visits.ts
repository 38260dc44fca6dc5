import { type CommonQuestion, ADDRESS, ALLOWED, CLOCK, either, words } from './entry.ts';

/** Coming by, booking and getting in touch. */
export const VISITS: CommonQuestion[] = [
  {
 question: "What if I need to cancel or reschedule?", topic: 'cancel', about: words(/cancel\w*|reschedul\w+|rearrange|can't (?:make it|attend|come)|miss(?:ed)?|no-shows?/), tells: /\b(?:hours?|days?)'? (?:\w+ )?(?:notice|ahead|before|in advance|prior)/, example: "Please give us 24 hours’ notice if you cannot make your appointment.", suggestTo: ["appointments", "lodging"],
 },
  {
 question: "Can I book a private event?", topic: 'event', about: words(/hired?|book(?:ed)?|host|rent(?:ed)?|available/), tells: words(/private (?:events?|part(?:y|ies)|dining|functions?)|birthdays|weddings|(?:corporate|company) (?:events|dinners)/), example: "Our private room can be hired for parties and company events.",
 },
  {
 question: "Can I book a table?", topic: 'booking', about: words(/tables?/), tells: words(/reserved?|book(?:ed)?|reservations?/), example: "You can reserve a table online or by phone.", suggestTo: ["food"],
 },
  {
 question: "How do I make a booking?", topic: 'booking', about: words(/book(?:ed|ings?)?|reserve(?! the right)|reservations?|appointments?/), tells: words(/online|by (?:phone|calling|e-?mail)|call(?:ing)? us|(?:through|via|in|on|using) (?:our|the) (?:app|website|site|portal)|front desk/), example: "You can book online, in our app or by phone.", suggestTo: ["appointments", "lodging"],
 },
  {
 question: "What if I am late?", topic: 'late', about: words(/late/), tells: /\b(?:arriv\w+|running|minutes)\b/, example: "If you arrive more than ten minutes late, we may have to shorten your appointment.",
 },
  {
 question: "When can I check in and out?", topic: 'stay', about: words(/check[- ]?(?:in|out)/), tells: CLOCK, example: "Check-in is from 3pm and check-out is by 11am.", suggestTo: ["lodging"],
 },
  {
 question: "Is breakfast included?", topic: 'breakfast', about: words(/breakfast/), tells: words(/include[sd]|complimentary|extra/), example: "Breakfast is included in the room rate.", suggestTo: ["lodging"],
 },
  {
 question: "When can I reach you?", topic: 'contact', about: words(/support|team|lines|help ?desk|customer (?:service|care)/), tells: CLOCK, example: "Our support team is available on weekdays from 9am to 5pm.",
 },
  {
 question: "What are your opening hours?", topic: 'hours', about: words(/opens?|opening|closes?|closed|doors|serves?|hours/), tells: /(?:\d ?(?:am|pm)|\d:\d\d)\b.*\b(?:(?:mon|tues|wednes|thurs|fri|satur|sun|week)days?|daily|every day)|\b(?:(?:mon|tues|wednes|thurs|fri|satur|sun|week)days?|daily|every day)\b.*(?:\d ?(?:am|pm)|\d:\d\d)/, example: "We are open Monday to Friday from 9am to 6pm.", suggestTo: ["appointments", "food"],
 },
  {
 question: "How quickly do you reply?", topic: 'contact', about: words(/repl(?:y|ies)|respon(?:d|ds|se)|get back to you|answers?/), tells: /\bwithin (?:\S+ ){1,3}(?:minutes|hours?|days?)\b/, example: "We reply to every message within one business day.",
 },
  {
 question: "How can I contact you?", topic: 'contact', about: words(/contact|reach (?:us|our)|get (?:hold of|in touch)|questions|enquiries|inquiries|write to us/), tells: ADDRESS, example: "You can reach us by email at hello@example.com or by phone.", suggestTo: ["shop", "software", "appointments", "food", "lodging", "call-outs"],
 },
  {
 question: "Where are you located?", topic: 'place', about: /\b(?:at|on|is|in) \d{1,5}[a-z]? (?:[a-z']+ ){1,3}(?:street|st|road|rd|lane|avenue|ave|square|drive|boulevard|blvd|way|place)\b/, tells: /^(?!.*\b(?:return|send|post|mail|write|notice|registered))/, example: "You will find us at 12 High Street, in the town centre.", suggestTo: ["appointments", "food", "lodging"],
 },
  {
 question: "Where can I park?", topic: 'parking', about: words(/parking|park|cars/), tells: words(/spaces?|free|street|garage|behind|nearby|on[- ]site|metered/), example: "There is free parking behind the building.", suggestTo: ["appointments", "food", "lodging"],
 },
  {
 question: "Which areas do you cover?", topic: 'area', about: words(/cover|serve|travel|come out|work|operate/), tells: words(/\d+ ?(?:miles?|km|kilomet\w+) (?:of|from|radius|around)|surrounding (?:areas?|towns|villages)|counties/), example: "We cover the city and everywhere within 15 miles.", suggestTo: ["call-outs"],
 },
  {
 question: "Are you wheelchair accessible?", topic: 'access', about: words(/wheelchairs?|step-free|disabled|mobility/), tells: words(/access\w*|ramp|lift|elevator|toilets?/), example: "The building has step-free access and an accessible toilet.", suggestTo: ["appointments", "food", "lodging"],
 },
  {
 question: "Can I bring my dog?", topic: 'dogs', about: words(/dogs?/), tells: ALLOWED, example: "Well-behaved dogs are welcome.", suggestTo: ["food"],
 },
  {
 question: "Are pets allowed?", topic: 'dogs', about: words(/pets?/), tells: ALLOWED, example: "Pets are allowed in some of our rooms.", suggestTo: ["lodging"],
 },
  {
 question: "Is there an age limit?", topic: 'age', about: /\b(?:under|over|at least|aged?|older than) (?:the age of )?(?:1\d|21)s?\b(?! ?(?:%|days|hours|minutes|months|people|guests|miles|years (?:of exp|in )))/, tells: words(/must|accompanied|adults?|parents?|guardians?|years old|or older/), example: "You must be at least 18, or be accompanied by an adult.",
 },
  {
 question: "Are children welcome?", topic: 'children', about: words(/children|kids|babies/), tells: either(ALLOWED, /high ?chairs?/), example: "Children are welcome, and we have high chairs.",
 },
  {
 question: "Do you cater for special diets?", topic: 'diet', about: words(/vegans?|vegetarians?|gluten|dairy|halal|kosher|allerg\w+/), tells: words(/dishes|options|menu|cater|adapt\w*|accommodate/), example: "We have vegan and gluten-free dishes, and can cater for allergies.", suggestTo: ["food"],
 },
  {
 question: "Is it suitable for beginners?", topic: 'beginners', about: words(/beginners?|experience/), tells: words(/welcome|suitable|all levels|no (?:previous |prior )?experience/), example: "Beginners are welcome, and no experience is needed.",
 },
  {
 question: "What should I bring?", topic: 'bring', about: words(/bring|wear|all you need/), tells: words(/clothes|clothing|shoes|towel|id|passport|water/), example: "Please bring comfortable clothes, a towel and water.",
 },
];
