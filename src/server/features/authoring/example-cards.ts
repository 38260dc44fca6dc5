/** A small invented business, for trying Askwell before writing anything. */
export const EXAMPLE_CARDS = [
  {
    title: 'Fernhill Coffee: shipping',
    detail: `
      <h2>Delivery times</h2>
      <p>We roast on Mondays and Thursdays and send your coffee the next morning. Orders arrive in 2 to 4 business days in the United States.</p>
      <h2>Shipping costs</h2>
      <ul><li><p>Standard shipping costs $5, and is free for orders over $40.</p></li><li><p>Express shipping costs $14 and arrives in 1 to 2 business days.</p></li></ul>
      <h2>Do you ship to Canada?</h2>
      <p>Yes. Shipping to Canada costs $12 and takes 5 to 9 business days. We do not ship to other countries yet.</p>
      <h2>Order tracking</h2>
      <p>We email you a tracking link as soon as your parcel leaves the roastery.</p>`,
  },
  {
    title: 'Fernhill Coffee: returns',
    detail: `
      <h2>Returns</h2>
      <p>You can return unused brewing equipment within 30 days of delivery. Write to <a href="mailto:hello@fernhill.example">hello@fernhill.example</a> and we will send you a prepaid label.</p>
      <h2>What if I don't like my coffee?</h2>
      <p>Tell us within 30 days and we will replace the bag with another roast or refund it. You do not need to send it back.</p>
      <h2>Refunds</h2>
      <p>Refunds go back to the card you paid with and take up to 5 business days to appear.</p>`,
  },
  {
    title: 'Fernhill Coffee: subscriptions',
    detail: `
      <h2>How does the subscription work?</h2>
      <p>Choose a roast and how often you want it: every week, every two weeks or every month. Each 12 oz bag costs $17, and subscriptions always ship free.</p>
      <h2>Can I pause or skip a delivery?</h2>
      <p>Yes. Open <strong>My subscription</strong> in your account and choose Skip or Pause, up to two days before the next roast.</p>
      <h2>Cancelling your subscription</h2>
      <p>You can cancel at any time in your account. There is no minimum term and no fee.</p>
      <h2>Payment methods</h2>
      <p>We accept Visa, Mastercard, American Express and PayPal.</p>`,
  },
  {
    title: 'Fernhill Coffee: the café',
    detail: `
      <h2>Opening hours</h2>
      <ul><li><p>Monday to Friday: 7 am to 5 pm</p></li><li><p>Saturday: 8 am to 4 pm</p></li><li><p>Sunday: closed</p></li></ul>
      <h2>How should I store my beans?</h2>
      <p>Keep them in their bag, sealed and away from light, and use them within six weeks of the roast date. Do not put them in the fridge.</p>
      <h2>Contact us</h2>
      <p>Write to <a href="mailto:hello@fernhill.example">hello@fernhill.example</a> or call 555-0142. We answer within one business day.</p>`,
  },
].map((card) => ({ ...card, detail: card.detail.replace(/\n\s*/g, '') }));
