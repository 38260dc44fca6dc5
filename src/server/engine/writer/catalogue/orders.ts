import { type CommonQuestion, either, FREE, MONEY, words } from './entry.ts';

/** Buying goods: delivery, returns and guarantees. */
export const ORDERS: CommonQuestion[] = [
  {
 question: "Can I change or cancel my order?", topic: 'order', about: words(/(?:an?|your|the) orders?|^orders/), tells: words(/(?:can|may|cannot|can't|to) (?:be |still )?(?:amend|chang|cancel|modif|edit)\w*/), example: "You can change or cancel an order until it has been packed.", suggestTo: ["shop"],
 },
  {
 question: "What if my order is damaged or faulty?", topic: 'damage', about: words(/arrives?|turns? up|receive|delivered|in transit|reaches you/), tells: words(/damaged?|broken|faulty|defective|smashed|poor (?:shape|condition)/), example: "If your item arrives damaged, send us a photo and we will replace it.", suggestTo: ["shop"],
 },
  {
 question: "What if my order doesn’t arrive?", topic: 'lost', about: words(/parcels?|packages?|orders?|shipments?/), tells: words(/(?:is|are|gets?|goes) (?:lost|missing)|(?:hasn't|has not|doesn't|does not|never) (?:arrived?|shown? up|turn(?:ed)? up)/), example: "If your parcel is lost or has not arrived, contact us and we will trace it.",
 },
  {
 question: "How long does a refund take?", topic: 'returns', about: words(/refunds?|refunded|reimbursed/), tells: /\b(?:appear|reach|show|land|processed|issued|credited|takes?)\b.{0,60}\b(?:days|weeks?)\b/, example: "Refunds reach your original payment method within five working days.",
 },
  {
 question: "Can I exchange an item?", topic: 'returns', about: words(/exchanged?|exchanges|swap(?:ped)?/), tells: words(/sizes?|colou?rs?|items?/), example: "We will gladly exchange an item for another size or colour.",
 },
  {
 question: "Can I return an item?", topic: 'returns', about: words(/return(?:s|ed)?(?! to )|(?:sen[dt]|bring|brought) (?:\w+ ){0,2}back/), tells: /\b(?:days|weeks|unused|unworn|unopened|receipt)\b/, example: "Unused items can be returned within 30 days of purchase.", suggestTo: ["shop"],
 },
  {
 question: "Can I get a refund?", topic: 'returns', about: words(/refunds?|refunded|(?:non-)?refundable|money[- ]back/), tells: words(/full|within|not (?:happy|satisfied)|unhappy|(?:non-|not )refundable|guarantee|no refunds/), example: "If you are not satisfied, we will give you your money back.", suggestTo: ["software"],
 },
  {
 question: "How can I track my order?", topic: 'tracking', about: words(/track(?:ing|ed)?|follow/), tells: words(/parcels?|packages?|shipments?|couriers?|your (?:order|delivery)/), example: "We email you a tracking link as soon as your parcel is on its way.", suggestTo: ["shop"],
 },
  {
 question: "How long does delivery take?", topic: 'shipping', about: words(/deliver(?:y|ies|ed)|shipping|parcels?|packages?|orders?|shipments?/), tells: /\b(?:takes?|arrives?|reach(?:es)?|delivered|with you|allow)\b.{0,50}\b(?:days?|weeks?)\b/, example: "Delivery usually takes three to five working days.", suggestTo: ["shop"],
 },
  {
 question: "When will my order be sent?", topic: 'shipping', about: words(/dispatch(?:ed)?|ships?|shipped|posted|(?:sent|go(?:es)?) out|leaves? our/), tells: /\b(?:same|next)[- ](?:\w+ )?day|\bwithin \w+(?: to \w+|-\d)? (?:\w+ )?(?:days?|hours)/, example: "Orders placed before 2pm leave our warehouse the same day.",
 },
  {
 question: "How much does delivery cost?", topic: 'shipping', about: words(/delivery|shipping|postage/), tells: either(MONEY, FREE), example: "Standard delivery costs $5, and is free on orders over $50.", suggestTo: ["shop"],
 },
  {
 question: "Where do you ship to?", topic: 'shipping', about: /\bwe (?:\S+ ){0,3}(?:ship|deliver|send|post)\b/, tells: words(/countries|worldwide|mainland|nationwide|addresses (?:in|within)|states|europe|abroad|overseas|po box(?:es)?/), example: "We ship to addresses in the United States and Canada.", suggestTo: ["shop"],
 },
  {
 question: "Can I collect my order?", topic: 'collect', about: words(/collect(?:ed|ion)?|pick(?:ed)?[- ]?up/), tells: words(/orders?|in[- ]store|from (?:our|the) (?:shop|store|warehouse)/), example: "You can pick up your order from our shop.",
 },
  {
 question: "What if an item is out of stock?", topic: 'stock', about: words(/out of stock|sold out|back-?order(?:ed)?|back in stock/), tells: words(/if|when|notif\w+|restock\w*/), example: "If an item is sold out, we can email you when it is back in stock.",
 },
  {
 question: "How do I find the right size?", topic: 'size', about: words(/sizes?|sizing/), tells: words(/chart|guide|measure\w*|true to|runs? (?:small|large|big)/), example: "Our size chart lists the measurements, and most styles are true to size.",
 },
  {
 question: "Do you offer gift wrapping?", topic: 'wrap', about: words(/gifts?|presents?/), tells: words(/wrap\w*/), example: "We can gift wrap your order and add a handwritten note.",
 },
  {
 question: "Do you sell gift cards?", topic: 'gift', about: words(/gift (?:cards?|vouchers?|certificates?)/), tells: words(/available|buy|bought|purchased?|sell|sold|valid|expire/), example: "Gift cards can be bought in any amount and are valid for a year.",
 },
  {
 question: "Do you offer a guarantee?", topic: 'warranty', about: words(/warrant(?:y|ies|ied)|guaranteed?|(?:is|are) covered/), tells: words(/(?:\d+|a|one|two|three|five|six|ten|twelve)[ -](?:years?|months?)|lifetime|for life/), example: "Everything comes with a two-year warranty against defects.", suggestTo: ["call-outs"],
 },
];
