/** Everyday questions to any business, each in two wordings. They show how a model spreads its vectors. */
export const SAMPLE_PAIRS: [string, string][] = [
  ['How long does delivery take?', 'when will my order arrive'],
  ['Can I get my money back?', 'What is your refund policy?'],
  ['I forgot my password', "How do I get back into my account if I can't sign in?"],
  ['What are your opening hours?', 'when are you open'],
  ['Is there somewhere to park?', 'Where can I leave my car?'],
  ['How much does it cost?', 'what are your prices'],
  ['Are dogs allowed?', 'Can I bring my pet?'],
  ['How do I cancel my subscription?', 'i want to stop my plan'],
  ['Do you have vegan dishes?', 'Is there food without animal products on the menu?'],
  ['Is my data safe?', 'How do you protect personal information?'],
  ['Can I move my appointment?', 'need to reschedule my booking'],
  ['Are you hiring?', 'How can I apply for a job?'],
  ['The app crashes on start', 'Why does the program close as soon as I open it?'],
  ['Which size should I choose?', 'size guide'],
  ['Who can take part in the course?', 'Requirements for joining the class'],
  ['What does the warranty cover?', 'My device broke after a year. Will you repair it for free?'],
];
