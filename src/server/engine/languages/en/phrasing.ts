import type { Phrasing } from '../phrasing.ts';

export const ENGLISH_PHRASING: Phrasing = {
  words: {
    speaking:
      'i|me|my|we|us|our|you|your|yours|it|its|they|their|this|that|these|is|are|was|be|has|have|do|does|can|will|not|no|how|what|why|who|where|when|which|if|here|now|today|every|more|just|please|welcome|thank|thanks|hello|yes|like|than',
    articles: 'the|a|an|our|my',
    praise:
      'real|best|top|top-\\w+|great|perfect|amazing|incredible|exceptional|outstanding|excellent|superior|unrivall?ed|unparalleled|unmatched|unbeatable|leading|premier|trusted|reliable|dependable|expert|award-winning|affordable|low-cost|effective|innovative|seamless|comprehensive|tailored|personali[sz]ed|unique|(?:high|higher|highest)-quality|quality|world-class|dedicated|passionate|proud|strategic|impactful|full-service|easy|simple|stunning|beautiful|delicious|unforgettable|ultimate|proven|(?<!-)friendly|wonderful|glowing|hassle-free|stress-free|cutting-edge|state-of-the-art|industry-leading',
    virtues:
      'solutions?|expertise|advantages?|difference|excellence|quality|results|commitment|passion|dedication|values?|vision|approach|promise|success|satisfaction|trust|integrity|experience|peace|journey|philosophy|choice|convenience|reliability|professionalism|flexibility|transparency|innovation|impact|selection|variety|confidence|future|life|love|range|complexities|importance|power|art',
    vague:
      'faqs?|questions?|answers|general|info|information|details|notes?|introduction|overview|summary|conclusion|other|others|additional|misc\\w*|important|useful|practical|good to know|home|homepage|page|untitled|test|draft|card|new|features|benefits|highlights|description|options|popular|featured|resources|links|policies|policy|step|steps|changes|upcoming|example|examples|tips?|update|attention|notice|warning|reminder|disclaimer|key|main|related|and|of',
    asides:
      '(?:latest |recent |related |our |from the )?(?:news|blog|posts|articles|stories)|(?:\\w+ )?(?:stories|testimonials|reviews)|.*newsletter.*|subscribe.*|follow us.*|share.*|(?:quick |useful )links|categories|tags|archives?|(?:table of )?contents|(?:photo |image )?gallery|credits|leave a (?:reply|comment)|trusted by.*|as seen .*|you may also like|.*(?:are saying|have to say|say about us|love us|have said)',
    invites:
      "call|contact|click|tap|discover|explore|learn|find out|read|check out|get (?:in touch|started|ready|your|a|the)|give us|reach out|let us|let's|don't (?:wait|hesitate|miss|let|settle|just|delay)|look no|join us|book (?:now|today|your|a|online)|schedule (?:a|your)|request|shop|order now|sign up (?:now|today)|subscribe|follow|see|view|watch|meet|experience|imagine|elevate|unlock|transform|trust|say goodbye|take (?:a look|the)|feel free|ask (?:us|about)|or|welcome|thank you|thanks|we look forward|we'd love|we hope|we apologi[sz]e",
    pitches:
      "when you (?:choose|hire|work with|partner|trust|pick)|if you(?:'re| are) (?:looking|searching|in need|tired|ready)|if you(?:'ve| have) (?:always|ever|been)|whether you|regardless of your|no matter (?:what|where|how|your)|when it comes to|we (?:believe|know|understand|pride)|here's why|(?:is|are) here to help|(?:right|trusted|best|perfect) (?:choice|partner)|you can (?:count|rely) on|rest assured|peace of mind|we all",
    asks: "(?:(?:in|for|to|at|on|with|from) )?(?:who|whom|whose|what|when|where|why|which|how)|(?:is|are|am|was|were|do|does|did|can|could|will|would|shall|should|may|must|has|have)(?!')|\\w+n't (?:i|we|you|it|there|the|my|\\w+ (?:supposed|included|available))",
    toReader:
      "want|need|ready|looking|interested|still|got|think|feeling|wondering|have (?!you (?:got|ever had))\\w+|.*why not|any|more|questions?|not|curious|tired|sounds?|did you|(?:do|would|don't) you (?:want|need|like|know|feel|love|wish|dream|struggle|suffer|find|ever|or)|are you (?:a|an|in|on|looking|searching|ready|interested|tired|planning|thinking|considering|struggling|having|feeling)|is your|(?:are|do|does|has) your .* you|why (?:not|wait)|what are you waiting|was this|step \\d|how can (?:we|i) help|what(?:'s| is) next",
    leansBack:
      "after (?:this|which|all)|of course|later|beyond that|however|otherwise|but|and|or|so|then|also|still|again|instead|therefore|plus|likewise|similarly|finally|in addition|additionally|furthermore|moreover|in other words|in that case|in such|as a result|for (?:example|instance)|after that|from there|if so|if not|it|it's|its|they|their|them|he|she|his|her|this(?! (?:\\w+ )?(?:policy|page|agreement|course|class|service))|that|that's|these(?! terms)|those|such|both|either|yes|no problem",
    pointsAway:
      '(?:below|above)(?! (?:[$€£]?\\d|and beyond|all|ground|average|the|a|an|your|our|zero))|(?:click|tap)\\w* (?:on )?(?:here|the (?:link|button))|(?:next|previous|following) (?:section|page|chapter)|(?:top|bottom) of (?:this|the) page|this (?:form|list|video)|(?:read|learn) more|read on|scroll (?:down|up)|keep reading|for more (?:details|information)|any of the above|last (?:updated|modified|revised)|all rights reserved|email protected',
    it: "(?:is|does|will|can|get|use|do) it(?! (?:possible|safe to|take to|cost to|take for|ok|true))|this|these|they|the process|what(?:'s| is) included(?! (?:in|with))",
    offers:
      'we (?:\\w+ )?(?:offer|provide|sell|speciali[sz]e|install|supply|deliver|run|carry|stock|handle|make|do)|offers|provides|available|services?',
    weOffer: 'we (?:\\w+ )?(?:offer|provide|sell|supply|host)',
    wares:
      'services?|rentals?|repairs?|maintenance|installations?|therapy|treatments?|control|training|tutoring|classes|courses|lessons|workshops|tours|planning|design|coaching|counsell?ing|cleaning|removals?|assistance|support|care|catering|consulting|consultations|inspections?|testing|assessments|packages|programs|programmes|hire|storage|moving|replacements?|upgrades|massages?|grooming|parties|estimates',
    includes: "includes?|included|including|comes with|you(?:'ll| will)? (?:get|receive)|deliverables",
    terms:
      "must|only|not|cannot|can't|don't|no|never|required?|requires|within|unless|except|if|free|included?|includes|including|minimum|maximum|least|up to|per|eligible|licensed|certified|insured|guarantee\\w*|warrant\\w+|available|accept|offers?|provides?|since|such as",
    policy:
      'policy|policies|terms|conditions|rules|regulations|restrictions|guidelines|agreement|small print',
    obliges:
      'must|(?:not|only) (?:allowed|permitted)|prohibited|forbidden|forfeit\\w*|requires|(?:is|are|be) required|reserves? the right|(?:is|are) responsible|liable',
    is: 'is|are|will|can|must|may|costs?|takes?|has|have|includes?',
    history:
      "(?:founded|founding|established|in business|serving|served|trading|family[- ](?:run|owned))\\b[^.]{0,50} (?:in|since) (?:1[89]|20)\\d\\d|(?:we have|we've|has been|in business)\\b[^.]{0,90} for (?:over |more than |nearly )?\\d\\d years|for (?:over|more than|nearly) \\d\\d years, we",
    freeQuote:
      'free(?:,? [\\w-]+){0,2} (?:estimates?|quotes?|quotations?)|(?:estimates|quotes) are (?:\\w+ )?free',
    licensed: 'licensed(?:,| and| &) (?:fully )?(?:bonded|insured)',
    discounts: '\\d+ ?% (?:off|discount)',
  },
  headings: {
    hours: 'hours, business hours, office hours, store hours, hours of operation, open',
    prices:
      'pricing, price list, fees, rates, cost, plans and pricing, rates and fees, tariff, tuition, admission',
    address: 'location, find us, where to find us, visit us, where we are',
    contact: 'contact us, contact details, reach us',
    about: 'about, about us, about me, who we are, what we do, get to know me, get to know us',
    history: 'history, story',
    team: 'meet the team, meet our team',
    why: 'why choose us, why us, what sets us apart',
    process: 'how it works, how we work',
    audience: 'eligibility, who it is for, who we help, who we work with, who we serve',
    services: 'what we offer',
    area: 'areas we serve, areas we cover, areas served, service areas, where we work',
    payment: 'payment, payment options, payment terms, paying',
    cancellation: 'cancelling, cancellations and rescheduling',
    delivery: 'shipping and delivery',
    returns: 'returns and refunds, returns and exchanges',
    pets: 'pets',
    holidays: 'bank holidays, public holidays, holiday schedule',
    accessibility: 'accessibility',
    directions: 'getting here, how to get here, how to find us',
    enrol: 'registration, enrolment, enrollment, how to register',
    timetable: 'schedule',
    volunteer: 'volunteer, volunteer opportunities, volunteer with us',
    checkIn: 'check-in, check-in and check-out',
    endPlan: 'cancelling your subscription, cancelling your membership',
    security: 'security',
    licensed: 'license, licence',
    cookies: 'use of cookies',
    forbidden: 'use restrictions, acceptable use',
    dataRights: 'your rights',
    dataCollected: 'what we collect, information we collect',
  },
  frames: {
    about: ['What should I know about X?', 'X', 'tell me about X'],
    more: ['What else should I know about X?'],
    rules: ['What is your policy on X?', 'X', 'rules for X'],
    offer: ['Do you offer X?', 'X', 'tell me about X'],
    range: ['What X do you have?', 'X'],
    contents: ['What is included in X?', 'what comes with X', 'X'],
    price: ['How much do you charge for X?', 'price of X', 'how much for X'],
    prices: ['What are your prices for X?', 'prices for X', 'how much for X'],
    rates: ['What are your X?', 'X'],
    when: ['What are the times for X?', 'schedule for X', 'times for X'],
    dates: ['What are the dates for X?', 'dates for X'],
    steps: ['What are the steps for X?', 'X'],
  },
  named: 'X: Y',
  general: 'Is there anything else I should know?',
};
