import { type SentenceRule, sentence } from '../phrasebooks/phrasebook.ts';

export const ENGLISH_SENTENCES: SentenceRule[] = [
  sentence(
    'shipping',
    /\bwe (?:\w+ )?ship (?:only )?(?:to|within|worldwide|across|anywhere|throughout)\b/,
    'Where do you ship to?',
  ),
  sentence(
    'shipping',
    /\bwe (?:\w+ )?deliver (?:only )?(?:to|across|anywhere|throughout|within (?:a |the |\d+ ?(?:mi|km)))/,
    'Where do you deliver?',
  ),
  sentence(
    'shipping',
    /\b(?:ship|deliver) (?:internationally|abroad|overseas|outside)|international (?:shipping|delivery) is/,
    'Do you ship internationally?',
  ),
  sentence(
    'shipping',
    /\b(?:shipping|delivery|postage) (?:costs?|is|rates? (?:is|are|start)) .{0,20}[$€£]\d/,
    'How much does delivery cost?',
  ),
  sentence(
    'shipping',
    /\bfree (?:\w+ )?shipping|\bships? (?:for )?free|(?<!return )shipping is free/,
    'Do you offer free shipping?',
  ),
  sentence(
    'shipping',
    /\bfree (?:\w+ )?delivery|\bdelivery is free|\bdelivered free/,
    'Do you offer free delivery?',
  ),
  sentence(
    'shipping',
    /\b(?:delivery|shipping) (?:\w+ )?takes|\b(?:orders?|parcels?|packages?) (?:\w+ ){0,2}(?:arrives?|delivered) (?:with)?in\b/,
    'How long does delivery take?',
  ),
  sentence(
    'shipping',
    /\borders? .{0,50}\b(?:ships?|shipped|dispatched|processed|sent|leave) .{0,20}(?:within|same|next|in \d)/,
    'When will my order be sent?',
  ),
  sentence(
    'shipping',
    /\btracking (?:number|link|code)|\btrack your (?:order|parcel|package)/,
    'How can I track my order?',
  ),
  sentence(
    'customs',
    /\b(?:customs|import) (?:fees|duties|charges|duty|taxes)/,
    'Will I have to pay customs or import duties?',
  ),
  sentence(
    'returns',
    /\barrives? (?:damaged|broken|faulty)|\b(?:item|order|product) is (?:damaged|faulty|defective)/,
    'What if my order is damaged or faulty?',
  ),
  sentence(
    'returns',
    /\breturn (?:shipping|postage) (?:is|costs?)|\b(?:pays?|covers?|responsible) (?:for )?(?:the )?return (?:shipping|postage)/,
    'Who pays for return shipping?',
  ),
  sentence('returns', /\bto (?:start|make|request|arrange|begin) a return/, 'How do I start a return?'),
  sentence(
    'returns',
    /\b(?:can|may) (?:return|be returned)\b.{0,60}\d+ days|\b\d+ days to return|\breturns (?:are accepted )?within|\baccept returns/,
    'Can I return an item?',
  ),
  sentence(
    'returns',
    /\b(?:cannot|can't|can not) be returned|\bnon-returnable|\bare final sale/,
    'Which items can’t be returned?',
  ),
  sentence(
    'returns',
    /\brefunds? .{0,60}\b(?:within|in|takes?) \d[\d –-]{0,6}(?:to \d+ )?(?:business |working )?days(?! of (?:purchase|delivery))/,
    'How long does a refund take?',
  ),
  sentence(
    'returns',
    /^.{0,60}\b(?:(?:give you|get|receive|offer|issue) a (?:full )?refund|your money back|(?:offer|give|issue) refunds)/,
    'Can I get a refund?',
  ),
  sentence(
    'warranty',
    /\b(?:year|month|lifetime) (?:\w+ )?(?:warranty|guarantee)|\bguaranteed for \w+ (?:years?|months)/,
    'Do you offer a guarantee?',
  ),
  sentence(
    'hours',
    /\b(?:we(?: are|'re)|(?:shop|store|office|clinic|restaurant|cafe|practice|studio) is) open\b.{0,50}\d|^open\b.{0,40}\d|\b(?:opening|business) hours are/,
    'What are your opening hours?',
  ),
  sentence(
    'hours',
    /\b(?:closed|open) (?:on|for|during) (?:all )?(?:public |bank |major |federal )?holidays/,
    'Are you open on public holidays?',
  ),
  sentence(
    'place',
    /\bwe(?: are|'re) (?:located|based) (?:at|in|on)|\bfind us (?:at|in|on) (?!face|insta)|\bour address is|\bwe(?: are|'re) at \d/,
    'Where are you located?',
  ),
  sentence(
    'parking',
    /\bparking (?:is|spaces|lot|available|behind)|\b(?:free|street|on-site|no) parking|\bcar park\b|\byou can park/,
    'Where can I park?',
  ),
  sentence(
    'area',
    /\bwe (?:cover|serve|work (?:in|across|throughout))\b.{0,60}\b(?:areas?|county|miles|km|surrounding|region)\b/,
    'Which areas do you cover?',
  ),
  sentence(
    'contact',
    /^(?:you can |please )?(?:call|e-?mail|phone|reach|contact) us (?:at|on|by)\b.{0,40}(?:@|\d{3})(?!.*\bto \w)/,
    'How can I contact you?',
  ),
  sentence(
    'payment',
    /\bwe (?:\w+ )?(?:accept|take)\b.{0,40}\b(?:visa|mastercard|paypal|cash|(?:credit|debit|major) cards|bank transfers?)|\b(?:can pay|payment is|payment can be made) (?:by|with|in cash)|\b(?:cash|card)[- ]only/,
    'How can I pay?',
  ),
  sentence('payment', /\b(?:payment is|invoices are) due\b/, 'When do I have to pay?'),
  sentence(
    'deposit',
    /\b(?:require|take|ask for|pay) an? (?:\S+ ){0,2}deposit|\bdeposit (?:of \S+ )?is (?:required|due)/,
    'Do I need to pay a deposit?',
  ),
  sentence(
    'tax',
    /\b(?:prices|fees|rates)\b.{0,40}\b(?:include|exclude|inclusive of|exclusive of) (?:\w+ )?(?:tax|vat|gst)/,
    'Do your prices include tax?',
  ),
  sentence('tax', /\bwe (?:collect|charge|add) (?:and remit )?vat\b/, 'Do you charge VAT?'),
  sentence('tax', /\bwe (?:collect|charge|add) (?:and remit )?sales tax/, 'Do you charge sales tax?'),
  sentence('exemption', /\bif (?:you are|you're|your \w+ is) tax[- ]exempt/, 'What if I am tax-exempt?'),
  sentence(
    'trial',
    /\b(?:after|at the end of) (?:the|your) (?:free )?trial|\bwhen (?:the|your) (?:free )?trial ends/,
    'What happens when my trial ends?',
  ),
  sentence(
    'trial',
    /\b(?:day|week|month)s? (?:free )?trial|\bfree for \d+ days|\bfree trial (?:lasts|of)/,
    'Is there a free trial?',
  ),
  sentence(
    'plan',
    /\b(?:if|when) you (?:are )?(?:upgrad|downgrad)(?:e|ing)\b/,
    'What happens when I change my plan?',
  ),
  sentence(
    'plan',
    /\bwe (?:may )?(?:\w+ ){0,2}(?:change|raise|increase) (?:the |our )?pric(?:es|ing)/,
    'Can your prices change?',
  ),
  sentence('plan', /\b(?:plans|prices|rates) start (?:at|from)/, 'What are your prices?'),
  sentence(
    'discount',
    /\b(?:students?|seniors?|nonprofits?|non-profits?|charities|veterans)\b.{0,40}(?:% off|discount)/,
    'Do you offer any discounts?',
  ),
  sentence(
    'gift',
    /\bgift (?:cards|vouchers|certificates) (?:are available|can be (?:bought|purchased))/,
    'Do you sell gift cards?',
  ),
  sentence(
    'quote',
    /\b(?:quotes|estimates) are (?:always )?free|\bfree,? (?:[\w-]+ )?(?:quote|estimate)/,
    'Do you give free quotes?',
  ),
  sentence('call-out', /\b(?:call-?out|service call|trip) (?:fee|charge)/, 'Is there a call-out fee?'),
  sentence(
    'weekend',
    /\b(?:work|open|closed|available) (?:on |at )?weekends/,
    'Are you available at weekends?',
  ),
  sentence('minimum', /\bminimum (?:order|spend)\b/, 'Is there a minimum order?'),
  sentence('arrival', /^please arrive\b.{0,30}\b(?:early|before)/, 'How early should I arrive?'),
  sentence('insured', /\b(?:we(?: are|'re)|our \w+ are) (?:\w+,? ){0,3}insured/, 'Are you insured?'),
  sentence(
    'insurance',
    /\bwe (?:\w+ ){0,2}(?:accept|take|bill|work with)\b.{0,30}\b(?:insurance|insurers)|\bin[- ]network with/,
    'Do you accept insurance?',
  ),
  sentence(
    'cancel',
    /\b(?:hours|days)'? notice\b.{0,40}\b(?:cancel|reschedul)|\b(?:cancel|reschedul)\w*\b.{0,60}\b\d+ hours|\bcancellation fee/,
    'What if I need to cancel or reschedule?',
  ),
  sentence(
    'cancel',
    /\b(?:can|may) cancel\b.{0,30}\bany ?time|^cancel any ?time/,
    'Can I cancel at any time?',
  ),
  sentence(
    'cancel',
    /^(?:you can |to )cancel your (?:account|subscription|membership|plan)|\bhow to cancel|\b(?:instructions|steps) to cancel/,
    'How do I cancel?',
  ),
  sentence(
    'cancel',
    /\b(?:delete|remove|erase)\b.{0,80}\b(?:after|upon) cancell?ation|\b(?:content|data)\b.{0,80}\b(?:after|upon|once) (?:account cancell?ation|cancell?ation|you cancel)/,
    'What happens to my data when I cancel?',
  ),
  sentence(
    'cancel',
    /\b(?:won't|will not|not be) (?:be )?(?:bill|charge)d? (?:you )?again/,
    'Will I be charged again after I cancel?',
  ),
  sentence(
    'inactive',
    /\bwe (?:may |will )?(?:cancel|close|delete) (?:\w+ )?accounts?\b.{0,40}\binactiv/,
    'What happens if my account is inactive?',
  ),
  sentence(
    'suspend',
    /\b(?:right to|we may|we can) suspend (?:or \w+ )?(?:your account|accounts)/,
    'Can you suspend or close my account?',
  ),
  sentence(
    'booking',
    /\bto (?:book|make|schedule) an appointment|\bappointments can be (?:booked|made)/,
    'How do I book an appointment?',
  ),
  sentence('booking', /\bwalk-ins?\b/, 'Do you take walk-ins?'),
  sentence(
    'booking',
    /\b(?:reservations|bookings|booking) (?:are|is) (?:\w+ )?(?:recommended|required|essential|advised)|\b(?:take|accept|recommend) (?:reservations|bookings|booking)/,
    'Do I need to book?',
  ),
  sentence(
    'referral',
    /\b(?:need|require) a referral|\breferral is (?:not )?(?:needed|required)/,
    'Do I need a referral?',
  ),
  sentence('bring', /^(?:please|remember to) bring\b/, 'What should I bring?'),
  sentence(
    'emergency',
    /^(?:in|for) (?:an? )?(?:\w+ )?emergenc(?:y|ies)|\bemergency (?:line|number|call-?outs?)/,
    'What should I do in an emergency?',
  ),
  sentence(
    'diet',
    /\b(?:vegan|vegetarian|gluten[- ]free|dairy[- ]free)\b.{0,30}\b(?:options|dishes|menu|available)/,
    'Do you cater for special diets?',
  ),
  sentence(
    'diet',
    /\b(?:tell|let|inform)\b.{0,40}\ballerg|\bif you have (?:an? |any )?(?:\w+ )?allerg/,
    'What if I have an allergy?',
  ),
  sentence(
    'dogs',
    /\bdogs are (?:\w+ )?(?:welcome|allowed|permitted)|\bdog[- ]friendly/,
    'Can I bring my dog?',
  ),
  sentence(
    'access',
    /\bwheelchair[- ](?:access|friendly|users)|\bstep-free/,
    'Are you wheelchair accessible?',
  ),
  sentence('wifi', /\bfree wi-?fi|\bwi-?fi is/, 'Do you have Wi-Fi?'),
  sentence('stay', /\bcheck-? ?in (?:is|starts|from)\b.{0,20}\d/, 'What time is check-in?'),
  sentence('password', /\b(?:reset|forg[eo]t(?:ten)?) your password/, 'How do I reset my password?'),
  sentence(
    'selling',
    /\bwe(?:'ll| will| do)? (?:never|not|don't) (?:sell|rent) (?:or \w+ )?(?:your|personal|customer) (?:\w+ )?(?:data|information|details)/,
    'Do you sell my data?',
  ),
  sentence(
    'collect',
    /\bwe (?:ask for|collect)\b.{0,50}\byour name/,
    'What personal information do you collect?',
  ),
  sentence('cookies', /\bwe (?:\w+ )?use (?:[\w-]+ ){0,2}cookies/, 'Do you use cookies?'),
  sentence(
    'card',
    /\b(?:credit card|card|payment) (?:information|details|transactions|data) (?:is|are)\b.{0,60}\b(?:secur|encrypt|processor|never stored|not stored)/,
    'Are my card details safe?',
  ),
  sentence(
    'encryption',
    /\b(?:data|files|everything|traffic)\b.{0,50}\b(?:is|are) encrypted/,
    'Is my data encrypted?',
  ),
  sentence(
    'backup',
    /\b(?:data|files|databases?)\b.{0,60}\bbacked up\b|\bwe back up\b/,
    'Is my data backed up?',
  ),
  sentence('breach', /\bhad a (?:data|security) breach/, 'Have you ever had a data breach?'),
  sentence(
    'hosting',
    /\b(?:data|information|servers)\b.{0,60}\b(?:stored|hosted) in (?:the (?:us|eu|uk|united|european)\b|europe|germany|ireland|canada|australia|[\w ]{0,20}data cent)/,
    'Where is my data stored?',
  ),
  sentence(
    'retention',
    /^we (?:only )?(?:keep|retain) your (?:personal )?(?:data|information|records) (?:only )?(?:for|until|as long)/,
    'How long do you keep my data?',
  ),
  sentence(
    'staff',
    /\b(?:humans?|staff|employees?)\b.{0,20}\b(?:looks? at|access|read|see)s? your (?:content|data|files)/,
    'Can your staff see my data?',
  ),
  sentence(
    'government',
    /\b(?:government|law enforcement) requests/,
    'Do you give my data to governments or the police?',
  ),
  sentence(
    'vendors',
    /^we (?:\w+ )?use (?:\w+ )?third[- ]party (?:vendors|subprocessors|processors|providers|service providers)/,
    'Do you use third-party providers?',
  ),
  sentence(
    'ownership',
    /\bclaim no ownership|\byou (?:retain|keep) (?:all |full )?(?:ownership|rights)|\byou own your (?:content|data)/,
    'Who owns the content that I upload?',
  ),
  sentence(
    'uptime',
    /\bguarantee\b.{0,30}\buptime|\buptime guarantee|\boffer (?:an? )?service[- ]level agreement/,
    'Do you guarantee uptime?',
  ),
  sentence('api', /\b(?:offer|provide|have)\b.{0,50}\bapis?\b/, 'Do you have an API?'),
  sentence(
    'support',
    /\b(?:support(?:ing)?|maintain(?:ing)?) our (?:\w+ )?(?:products?|services?|software|apps?) (?:forever|indefinitely|until|for (?:at least )?\d)/,
    'How long will you support your products?',
  ),
  sentence(
    'sale',
    /\b(?:if|in the .{0,30}event)\b.{0,60}\b(?:is|are) acquired/,
    'What happens if your company is sold?',
  ),
  sentence(
    'abuse',
    /\b(?:violations|abuse) can be reported|^to report (?:abuse|a violation)/,
    'How do I report abuse?',
  ),
  sentence('rules', /\byou (?:may|must|agree) not(?: to)?:$/, 'What am I not allowed to do?'),
  sentence(
    'history',
    /\b(?:we|company|business) (?:was|were) (?:founded|established)|\bwe(?:'ve| have) been (?:in business|trading|serving)/,
    'How long have you been in business?',
  ),
];
