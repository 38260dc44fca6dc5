import type { Language } from '../../languages/language.ts';

/** A category as customers name it. Patterns are tested against folded text. */
export interface Topic {
  /** The first is the usual name. An owner's keyword that is one of the others takes its place. */
  names: string[];
  cue: RegExp;
  /** The usual name of the topic that takes this one's FAQs where there is no room for both. */
  near: string | undefined;
}

export interface Topics {
  common: Topic[];
  /** The category of what fits no other. */
  other: string;
}

const NEAR: Record<string, string> = {
  refunds: 'returns',
  returns: 'refunds',
  warranty: 'returns',
  shipping: 'orders',
  orders: 'shipping',
  pricing: 'payments',
  payments: 'pricing',
  taxes: 'payments',
  cancelling: 'account',
  privacy: 'security',
  security: 'privacy',
  'opening hours': 'visiting',
};

function topic(list: string, cue: RegExp): Topic {
  const names = list.split(', ');
  return { names, cue: new RegExp(cue.source, 'g'), near: NEAR[names[0] ?? ''] };
}

const ENGLISH: Topics = {
  other: 'general',
  common: [
    topic('refunds, refund', /\b(?:refund|money back|reimburs)/),
    topic(
      'returns, exchanges, returns and refunds',
      /\b(?:return|exchang|damaged|faulty|defective|send (?:\w+ )?back)/,
    ),
    topic(
      'shipping, delivery, postage, shipping and delivery',
      /\b(?:ship|deliver|postage|parcel|courier|dispatch|customs|track (?:my|your) )/,
    ),
    topic(
      'cancelling, canceling, cancellation, cancellations',
      /\b(?:cancel|reschedul|(?:close|delete|suspend) (?:my|your) account|pause|freeze)/,
    ),
    topic('taxes, tax, vat', /\b(?:tax|vat\b|gst\b)/),
    topic(
      'privacy, data, gdpr, data protection',
      /\b(?:privacy|personal (?:data|information|details)|cookies\b(?=.*\b(?:site|browser))|use cookies|gdpr|third-party|(?:sell|keep|see|give|over|collect|disclose|store) (?:my|your) (?:data|information)|information do you collect)/,
    ),
    topic(
      'security, safety',
      /\b(?:secur|encrypt|https\b(?!:)|breach|two-factor|backed up|backups?|protect|abuse|fraud)/,
    ),
    topic(
      'payments, payment, billing, paying, invoices',
      /\b(?:pay(?:s|ing|ments?|pal)?\b|billing|billed|invoic|receipt|credit card|debit|visa\b|deposit|instal?lment|charged|renew)/,
    ),
    topic(
      'pricing, prices, plans, costs, fees, billing',
      /\b(?:pric|costs?\b|how much|fees?\b|plans?\b|trial|discount|quotes?\b|estimate|coupon|promo|subscription|service charge)/,
    ),
    topic('orders, ordering', /\b(?:orders?\b|ordering|checkout|in stock|out of stock|gift)/),
    topic(
      'bookings, booking, appointments, reservations',
      /\b(?:book(?:s|ed|ings?)?\b|appointment|reserv(?:e\b(?! the right)|ation)|walk-in|check[- ]?(?:in|out)\b)/,
    ),
    topic(
      'opening hours, hours',
      /\b(?:(?:opening|business|your) hours|(?:are|do) you (?:open|close)|(?:we are|we're) (?:open|closed)|holidays|weekends)/,
    ),
    topic(
      'visiting, location, directions, parking',
      /\b(?:located|location|park(?:ing)?\b|directions|wheelchair|where are you|get to you|areas do you|dogs?\b|pets?\b|children|should i bring|dress code|wi-?fi)/,
    ),
    topic('food, menu', /\b(?:menu|dishes|vegan|vegetarian|gluten|allerg|diet|breakfast|take-?away)/),
    topic('warranty, guarantee, repairs', /\b(?:warrant(?:y|ies)|(?:a|year|month|what) guarantee|repair)/),
    topic(
      'products, product, sizing',
      /\b(?:siz(?:e|es|ing)\b|materials?\b|made (?:of|from|in)|ingredients|wash|colou?rs|do you (?:sell|stock)\b(?! my))/,
    ),
    topic(
      'account, accounts, login',
      /\b(?:accounts?\b|password|log ?in|sign(?:ing)?[- ](?:in|up)|owners?\b|membership|username|profile)/,
    ),
    topic('reliability, uptime, sla', /\b(?:uptime|downtime|outage|sla\b|goes down|server fails)/),
    topic(
      'features, integrations, apps',
      /\b(?:api\b|integrat|mobile app|features?\b|export|import(?! dut)|browsers?\b|offline)/,
    ),
    topic(
      'contact, support, help',
      /\b(?:contact|get help|customer (?:service|support|care)|phone number|reach you|complain|reply|in touch|talk to|speak to)/,
    ),
    topic(
      'about us, company, about',
      /\b(?:who are you|your (?:company|team|story)|in business|hiring|founded)/,
    ),
  ],
};

const GERMAN: Topics = {
  other: 'allgemein',
  common: [
    topic('rückgabe, retouren, umtausch', /ruckgabe|rucksend|zuruck|retour|umtausch|widerruf|erstatt/),
    topic('versand, lieferung', /versand|liefer|paket|versend/),
    topic('kündigung, stornierung', /\bkundig|\bstorn|\babsag/),
    topic('zahlung, bezahlung, rechnung', /zahlung|zahlen|rechnung|paypal|kreditkarte/),
    topic('preise, kosten', /preis|\bkost|rabatt|gebuhr/),
    topic('termine, buchung', /termin|buchen|buchung|reservier/),
    topic('öffnungszeiten', /offnungszeit|geoffnet|sprechzeit/),
    topic('anfahrt, standort', /anfahrt|adresse\b|\bpark|wo finde ich sie/),
    topic('datenschutz', /datenschutz|\bdaten\b|cookie/),
    topic('konto', /konto|passwort|anmeld/),
    topic('kontakt', /kontakt|erreich|telefon/),
  ],
};

const FRENCH: Topics = {
  other: 'général',
  common: [
    topic('retours, remboursements', /retour|rembours|echang|retract/),
    topic('livraison, expédition', /livr(?:aison|ez|e)|expedi|colis/),
    topic('annulation, résiliation', /annul|resili/),
    topic('paiement, facturation', /paiement|payer|factur/),
    topic('tarifs, prix', /tarif|prix|\bcout|combien(?! de temps)/),
    topic('réservations, rendez-vous', /reserv|rendez-vous/),
    topic('horaires', /horaire|ouvert/),
    topic('confidentialité', /donnees|confidentialite|cookie/),
    topic('compte', /\bcompte\b|mot de passe/),
    topic('contact', /contact|joindre|telephone/),
  ],
};

const SPANISH: Topics = {
  other: 'general',
  common: [
    topic('devoluciones, reembolsos', /devol|reembols/),
    topic('envíos, entrega', /envi[oa]|entrega|paquete/),
    topic('cancelaciones', /cancel|de baja/),
    topic('pagos, facturación', /\bpag(?:o|ar)|factur/),
    topic('precios, tarifas', /precio|tarifa|cuesta|descuento/),
    topic('reservas, citas', /reserv|\bcitas?\b/),
    topic('horario, horarios', /horario|abiert|\babr(?:en|imos|is)\b/),
    topic('privacidad', /\bdatos\b|privacidad|cookie/),
    topic('cuenta', /\bcuenta\b|contrasena/),
    topic('contacto', /contact|telefono/),
  ],
};

const PORTUGUESE: Topics = {
  other: 'geral',
  common: [
    topic('devoluções, trocas', /devol|reembols|\btroca/),
    topic('entrega, envio, frete', /envi[oa]|entrega|frete/),
    topic('cancelamento', /cancel/),
    topic('pagamento, pagamentos', /\bpaga|fatura/),
    topic('preços', /preco|custa|desconto/),
    topic('reservas, agendamento', /reserv|agend|marcar/),
    topic('horário, horários', /horario|abert/),
    topic('privacidade', /\bdados\b|privacidade|cookie/),
    topic('conta', /\bconta\b|senha/),
    topic('contato, contacto', /contac?t|telefone/),
  ],
};

const BY_LANGUAGE: Record<Language, Topics> = {
  en: ENGLISH,
  de: GERMAN,
  fr: FRENCH,
  es: SPANISH,
  pt: PORTUGUESE,
};

/** In any other language the categories come from the owner's own words, and "FAQ" is widely understood. */
export function topicsIn(language: Language | undefined): Topics {
  return language ? BY_LANGUAGE[language] : { other: 'faq', common: [] };
}
