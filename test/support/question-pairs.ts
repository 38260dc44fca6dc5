// Model-labelled pairs of the kind that a help page has.

const pairs = (lines: string) =>
  lines
    .trim()
    .split('\n')
    .map((line) => line.trim().split(' | ') as [string, string]);

/** Their words alone show that they ask the same. */
export const SAME_WORDS = pairs(`
  How do I reset my password? | how do i reset my password
  How do I reset my password? | How can I reset my pasword?
  How much does shipping cost? | What is the price of delivery?
  How much is shipping? | What are your shipping rates?
  How do I cancel my subscription? | What's the best way to cancel my plan?
  Do you ship to the US? | Can you deliver to the United States?
  Do you ship internationally? | Do you deliver abroad?
  What payment methods do you accept? | Which payment options do you take?
  Can I get a refund? | Can I get my money back?
  What are your opening hours? | When are you open?
  How do I track my order? | How can I track my package?
  Is there a free trial? | Do you offer a free trial?
  Can I return it after 30 days? | Can I send it back after thirty days?
  How do I reset my password? | I forgot my password, what should I do?
  How long does delivery take? | When will my order arrive?
  Where is my order? | How can I track my order?
  How can I contact support? | How do I reach customer service?
  What payment methods do you accept? | How can I pay?
  Wie kann ich mein Abo kündigen? | Wie kündige ich mein Abonnement?
  如何申请退款？ | 怎么申请退款？
`);

/** Only their meaning does. */
export const SAME_MEANING = pairs(`
  Do you have a mobile app? | Is there an app for my phone?
  Wie lange dauert der Versand? | Wie lange ist die Lieferzeit?
  Comment annuler ma commande ? | Puis-je annuler une commande ?
`);

export const DIFFERENT = pairs(`
  Do you ship to Canada? | Do you ship to Mexico?
  do you ship to canada | do you ship to mexico
  Do you ship to Austria? | Do you ship to Australia?
  Do you ship to Canada? | Do you ship?
  Do you have a store in Berlin? | Is there a shop in Munich?
  Liefern Sie nach Österreich? | Liefern Sie in die Schweiz?
  Haben Sie eine Filiale in Köln? | Haben Sie eine Filiale in Bonn?
  你们发货到加拿大吗？ | 你们发货到墨西哥吗？
  Does it work on iPhone? | Does it work on iPad?
  Does it work on iPhone 14? | Does it work on iPhone 15?
  What does Plan A include? | What does Plan B include?
  What is in the pro plan? | What is in the basic plan?
  Do you accept PayPal? | Do you accept Bitcoin?
  PayPal: is it accepted at checkout in the online shop? | Klarna: is it accepted at checkout in the online shop?
  Do you sell mattresses? | Do you sell pillows?
  How do I wash my wool sweater? | How do I wash my silk sweater?
  How do I clean the red kettle at home after use? | How do I clean the red toaster at home after use?
  Is there a warranty on bedding? | Is there a warranty on lighting?
  Can I return an item after 30 days? | Can I return an item after 60 days?
  Can I add two users? | Can I add five users?
  Why was I charged? | Why wasn't I charged?
  Can I order with an account? | Can I order without an account?
  Which items are refundable? | Which items are non-refundable?
  What happens if my order is delivered? | What happens if my order is undelivered?
  How do I enable notifications? | How do I disable notifications?
  How do I upgrade my plan? | How do I downgrade my plan?
  How do I change my email address? | How do I change my shipping address?
  How do I cancel my order? | How do I cancel my subscription?
  How do I cancel my order? | How do I track my order?
  How do I cancel my order? | How do I change my order?
  How do I create an account? | How do I delete my account?
  How much does shipping cost? | How long does shipping take?
  How much does shipping cost? | How much does express shipping cost?
  How much does shipping cost? | How much does return shipping cost?
  Do you offer refunds? | How long do refunds take?
  Can I cancel before shipping? | Can I cancel after shipping?
  Are you open on Saturday? | Are you open on Sunday?
  Is there a free trial? | How long is the free trial?
  Do you offer refunds? | Do you offer refunds on gift cards?
  Can I convert PDF to Word? | Can I convert Word to PDF?
  Where do you ship? | How long does shipping take?
  Where do you ship from? | Where do you ship to?
  Do you sell gift cards? | Do gift cards expire?
  Do you offer discounts? | Do you offer student discounts?
  Is there parking? | Is parking free?
  Gibt es Parkplätze? | Sind die Parkplätze kostenlos?
  How do I change my password? | What if I forget my password?
  How do I change my password? | I forgot my password, what should I do?
  How do I change my password? | How do I reset my password?
  What data do you collect? | What data do you share?
`);
