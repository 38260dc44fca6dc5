import type { DetailWords } from '../detail-words.ts';

export const ENGLISH_DETAILS: DetailWords = {
  countries: ['US', 'GB', 'AU', 'IE', 'NZ', 'ZA', 'IN'],
  labels: {
    title: 'Business details',
    name: 'Name',
    about: 'About us',
    phone: 'Phone',
    fax: 'Fax',
    email: 'Email',
    address: 'Address',
    hours: 'Opening hours',
    booking: 'Book online',
    closed: 'closed',
  },
  patterns: {
    street:
      'NUMBER,? (?![a-z])NAME (?:Street|St|Road|Rd|Avenue|Ave|Boulevard|Blvd|Lane|Ln|Drive|Dr|Parkway|Pkwy|Highway|Hwy|Terrace|Crescent|Square|Court|Ct|Place|Pl|Circle|Way|Row|Quay|Parade|Close|Mews|Plaza|Pike)\\b(?:\\.? [NSEW]{1,2}\\b)?|P\\.? ?O\\.? Box \\d+',
    inAddress: 'of|the|and|on|upon|at|floor|suite|unit|level|street|road|avenue',
    hours: 'hours|opening times|open',
    closed: 'closed|by appointment|appointment only|24 hours',
    booking:
      'bookings?|^book$|book (?:now|online|an?|your|here|today|tickets?|with)|reserve|reservations?|appointments?|schedule (?:an?|your|now|online|service)',
    otherParty:
      '(?:designed|developed|built|made|created|powered|hosted|site|design|marketing|seo|photos?|photography) by|(?:created|built) with (?:wix|squarespace|wordpress)|web ?design:|ombudsman|supervisory authority|information commissioner',
    reviews:
      '(?:(?:our|customer|client|guest|patient|google|recent|latest|\\d+|one) )*(?:reviews|testimonials?|comments?)|(?:\\d+|one) (?:responses?|thoughts?|replies|comments?) (?:to|on) .*|(?:see |hear )?what .{3,30} (?:are saying|say|said)(?: about .*)?',
    contact:
      'contacts?|us|our|the|get|in|touch|find|visit|come|write|reach|location|details|info|information|address|e-?mail|mail|opening|times|operation|business|where|we|are|how|to|and|or|at|on|of|a|me|give|please|directions|questions|now|today|here|online|number',
    others:
      'partners?|suppliers?|stockists?|sponsors?|friends|neighbou?rs|nearby|we recommend|directory|resources|useful|helplines?|other organi[sz]ations',
    offers:
      '(?:our )?(?:services|treatments|classes|courses|service areas?|areas? (?:we )?(?:served?|cover(?:ed)?))',
    smallPrint:
      'rights reserved|trademarks?|newsletter|subscribe|sign(?:ing)? up|inbox|required fields?|this (?:field|box|form)|browser|log ?in|password|(?:your|an?|website) account|privacy policy|thank you|went wrong|your (?:cart|basket)|i (?:agree|accept|authori[sz]e|acknowledge|consent)',
    phone: 'phone|tel|telephone|ph|call|text|mobile|cell|toll[ -]free|whatsapp',
    days: 'm ?- ?f|(?:bank |public )?holidays|7 days',
    legal: 'legal(?: notices?)?|imprint|privacy (?:policy|notice)',
    rights: 'all rights reserved',
    terms: 'terms|conditions|polic(?:y|ies)|rules|fees?|faqs?|cancel\\w*|manage|change',
    branches:
      'locations|branches|shops|stores|offices|clinics|practices|surgeries|studios|salons|showrooms|restaurants|cent(?:re|er)s',
    postal:
      'registered (?:office|address|in|at)|(?:mailing|postal|billing|returns?) address|che(?:ck|que)s|p\\.? ?o\\.? box',
    elsewhere:
      'parking|car parks?|park (?:at|in|on)|by (?:train|bus|rail|tube|air)|nearest|meeting point|venue',
    invites:
      'ready (?:to|for)|(?:do you )?(?:need|want)|looking (?:for|to)|interested|(?:(?:still )?(?:have|got) )?(?:any |a |more )?questions?|let.?s|(?:get (?:started|in touch|your|a)|(?:contact|call|talk to|join) us|book|schedule|request|start)(?=.*(?:today|now|!))|get started',
    urges:
      '(?:contact|call|e-?mail|message|join|visit|tell|talk to|speak to) (?:us|our|me)|give us a|drop us|get in touch|reach out|let.?s|let us|^(?:book|call|schedule|request|get|start)|don.t (?:wait|hesitate)|(?:here|happy|ready|glad) to help|love to|look forward',
    privacy: 'privacy|cookies?|data protection',
    free: '(?<!toll[ -]|feel |-)free',
  },
};
