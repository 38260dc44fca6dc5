const page = (title: string, content: string) => `<!doctype html>
<html lang="en-GB"><head><meta charset="utf-8">
<title>${title} | Muddy Paws Grooming</title>
<meta name="theme-color" content="#7a3e9d">
<meta property="og:site_name" content="Muddy Paws Grooming">
</head><body>
<div class="topbar">Now taking bookings for spring! Call <a href="tel:+441174960321">0117 496 0321</a></div>
<header class="site-header">
  <a href="/" class="brand"><img src="/logo.png" alt="Muddy Paws Grooming logo"></a>
  <nav><ul><li><a href="/">Home</a></li><li><a href="/services">Services &amp; prices</a></li>
  <li><a href="/first-visit">Your first visit</a></li><li><a href="/terms">Terms</a></li>
  <li><a href="/contact">Contact</a></li></ul></nav>
  <a class="btn" href="https://booking.example.com/muddy-paws">Book online</a>
</header>
<main>${content}</main>
<footer>
  <div class="col"><h4>Muddy Paws Grooming</h4><p>14 Orchard Lane<br>Bristol<br>BS7 8QT</p></div>
  <div class="col"><h4>Say hello</h4><p><a href="tel:+441174960321">0117 496 0321</a><br>
  <a href="mailto:hello@muddypaws.example">hello@muddypaws.example</a></p></div>
  <div class="col"><h4>Salon hours</h4><p>Tue – Fri: 8.30am – 5.30pm<br>Sat: 9am – 2pm<br>Sun &amp; Mon: closed</p></div>
  <p class="small">© Muddy Paws Grooming. All rights reserved. Website by Pixel Kennel.</p>
</footer>
<div id="cookie-notice">We use cookies to give you the best experience. <button>Got it</button></div>
</body></html>`;

export const DOG_GROOMER = {
  '/': page(
    'Dog grooming in Bristol',
    `<section class="hero"><h1>Happy dogs. Cleaner sofas.</h1><p>Ready for a fresh new look?</p>
    <a class="btn" href="/contact">Get in touch</a></section>
    <section><h2>A calmer kind of salon</h2>
    <p>Muddy Paws is a small, independent grooming salon in north Bristol. We groom all breeds and sizes, one dog at a
    time, and we never use cages or cabinet dryers. Both of our groomers hold the City &amp; Guilds Level 3 Diploma and
    are trained in canine first aid, and the salon is fully insured.</p></section>
    <section><h2>Collection and drop-off</h2>
    <p>Can't get to us? Our van collects from Bishopston, Horfield, Redland and St Andrews on Tuesdays and Thursdays,
    for £6 each way.</p></section>
    <section><h2>Gift vouchers</h2><p>Vouchers for any amount are sold in the salon and are valid for 12 months.</p></section>
    <section class="testimonials"><h2>What our customers say</h2>
    <blockquote><p>“Our spaniel used to shake at the groomer's. Now he drags me through the door. I'd happily pay £100!”</p>
    <cite>A customer from Redland</cite></blockquote></section>`,
  ),
  '/services': page(
    'Services & prices',
    `<h1>Services &amp; prices</h1><p>Because every dog deserves a good hair day.</p>
    <h2>Full groom</h2>
    <p>A full groom includes a bath, a blow dry, a cut to your chosen style, ear cleaning and a nail trim. Please allow
    about two hours.</p>
    <table><thead><tr><th>Size</th><th>Bath and brush</th><th>Full groom</th></tr></thead><tbody>
    <tr><td>Small (up to 10 kg)</td><td>£28</td><td>£42</td></tr>
    <tr><td>Medium (10 to 25 kg)</td><td>£35</td><td>£52</td></tr>
    <tr><td>Large (over 25 kg)</td><td>£45</td><td>£68</td></tr></tbody></table>
    <h2>Little extras</h2>
    <ul><li>Nail clipping – £10</li><li>Teeth cleaning – £15</li><li>Flea shampoo – £8</li></ul>
    <h2>Puppy introduction</h2>
    <p>A gentle 45-minute session for puppies between 12 weeks and 6 months old, to get them used to the bath, the dryer
    and the table. It costs £20.</p>
    <p><a class="btn" href="https://booking.example.com/muddy-paws">Book now</a></p>`,
  ),
  '/first-visit': page(
    'Your first visit',
    `<h1>Your first visit</h1>
    <h3>Before you come</h3>
    <p>Please walk your dog beforehand and bring their vaccination card. All dogs must be up to date with their
    vaccinations.</p>
    <h3>Nervous dogs</h3>
    <p>Nervous and elderly dogs are very welcome. We book a longer slot at no extra charge, and you can stay with your
    dog for the whole groom.</p>
    <h3>Getting here</h3>
    <p>There are two free parking spaces behind the salon. The 75 bus stops at the end of the lane.</p>`,
  ),
  '/terms': page(
    'Terms',
    `<h1>Terms and conditions</h1>
    <p><strong>Cancellations.</strong> We need 48 hours' notice to cancel or move an appointment. Later cancellations
    and missed appointments are charged at half the price of the groom.</p>
    <p><strong>Payment.</strong> Payment is due when you collect your dog. We take cash, debit and credit cards and
    Apple Pay, but not cheques.</p>
    <p><strong>Late arrivals.</strong> If you are more than 15 minutes late we may have to rebook you.</p>
    <p><strong>Matted coats.</strong> A badly matted coat is clipped short for the dog's comfort, which adds £12 to the
    price.</p>`,
  ),
  '/contact': page(
    'Contact',
    `<h1>Get in touch</h1><p>Got a question? We'd love to hear from you.</p>
    <p>Grooming is by appointment only. You can <a href="https://booking.example.com/muddy-paws">book online</a> or ring
    us on 0117 496 0321.</p>
    <form><label>What's your name?<input name="name"></label><label>What breed is your dog?<input name="breed"></label>
    <label>How can we help?<textarea name="message"></textarea></label><button>Send</button></form>`,
  ),
};
