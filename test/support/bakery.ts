/** A bakery's page as its owner would type it, with no other ways to ask. */
export const BAKERY = {
  where: ['Where are you?', 'You will find us at 14 Mill Lane, Harwick HW2 4PQ, opposite the library.'],
  hours: [
    'What are your opening hours?',
    'Tuesday to Friday 7am to 5pm, Saturday 8am to 2pm. Closed on Sunday and Monday.',
  ],
  contact: ['How do I get in touch?', 'Ring 01632 960114 or write to hello@bakery.example.'],
  refund: [
    'What is your refund policy?',
    'If something is wrong with your order, tell us within a day and we refund it in full.',
  ],
  delivery: ['Do you deliver?', 'Yes, to homes and offices within five miles, for £4.'],
  payment: ['How can I pay?', 'We take cash, Visa, Mastercard and American Express.'],
  privacy: [
    'What data do you keep?',
    'Our website logs your IP address and the pages that you open, and deletes both after 30 days.',
  ],
  dogs: ['Are dogs allowed on the terrace?', 'Yes, dogs on a lead are welcome on the terrace.'],
  nuts: [
    'I have a nut allergy. What can I eat?',
    'Our plain loaves are made without nuts, but almonds are used in the same kitchen.',
  ],
  cancel: ['Can I cancel an order?', 'Yes, up to 48 hours before collection, at no charge.'],
  cakes: ['Do you make birthday cakes?', 'Yes, from £28. Please order five days ahead.'],
  wedding: ['Do you make wedding cakes?', 'We do, with a free tasting. Prices start at £240.'],
  vegan: ['Do you have anything vegan?', 'All our sourdough is vegan, and so are the cinnamon buns.'],
  parking: ['Is there parking?', 'There are six free spaces behind the shop.'],
  classes: ['Do you run baking classes?', 'On the first Sunday of each month. A place costs £65.'],
  vouchers: ['Do you sell gift vouchers?', 'Yes, for any amount. They are valid for a year.'],
  wholesale: ['Do you supply restaurants?', 'Yes, from ten loaves a day. Ask for our trade list.'],
  storing: ['How should I store my bread?', 'In a cloth bag at room temperature. It keeps for four days.'],
  freezing: ['Can I freeze your bread?', 'Yes. Slice it first, and use it within three months.'],
  flour: ['Which flour do you use?', 'Organic, stoneground flour from a mill in the next valley.'],
  access: ['Is the shop wheelchair accessible?', 'Yes, the entrance is level and the aisles are wide.'],
  wifi: ['Do you have Wi-Fi?', 'Yes, it is free for guests.'],
  jobs: ['Are you hiring?', 'We take on two apprentices every September.'],
  loyalty: ['Is there a loyalty card?', 'Every tenth coffee is on us.'],
  leftovers: ['What happens to unsold bread?', 'It goes to the food bank every evening.'],
};

export function toFaqs(pairs: string[][]) {
  return pairs.map(([question, answer]) => ({ question, answer: `<p>${answer}</p>` }));
}
