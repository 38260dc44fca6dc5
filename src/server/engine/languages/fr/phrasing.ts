import type { Phrasing } from '../phrasing.ts';

export const FRENCH_PHRASING: Phrasing = {
  words: {
    speaking:
      "je|j'\\w+|moi|nous|notre|nos|vous|votre|vos|tu|toi|ton|tes|on|il|ils|ce|c'est|ca|est|sont|ont|fait|pas|ne|comment|pourquoi|qui|que|quand|si|ici|maintenant|aujourd'hui|toujours|plus|bienvenue|merci|bonjour|(?<!rendez-)(?!chez|nez|rez|rendez)\\w{3,}(?:ez|ons(?<!ions|ssons|sons|tons|cons|lons|rons|nons|bons|ayons|dons|pons))",
    articles: "le|la|les|l'|une?|des|notre|nos|mon|ma|mes",
    praise:
      'meilleure?s?|parfaite?s?|uniques?|exceptionnel(?:le)?s?|incomparables?|inoubliables?|fiables?|innovante?s?|delicieu(?:x|ses?)|chaleureu(?:x|ses?)|passionnee?s?|fiers?|magnifiques?|authentiques?|irreprochables?|ideale?s?',
    virtues:
      'solutions?|qualite|expertise|passion|experience|confiance|tradition|valeurs|vision|philosophie|engagements?|promesse|reussite|satisfaction|avantages|atouts|savoir-faire|excellence|amour|plaisir|avenir|vie|esprit',
    vague:
      'faq|questions?|frequentes|reponses|generale?s?|infos?|informations?|pratiques?|utiles?|details|notes?|introduction|presentation|apercu|conclusion|divers|autres?|importante?s?|bon a savoir|a savoir|a noter|accueil|test|nouveau|description|liens|etape|exemple|conseils?|attention|et',
    asides:
      'actualites?|blog|(?:derniers )?articles (?:recents|similaires)|.*newsletter.*|suivez-nous.*|partager|categories|archives|sommaire|galerie|credits.*|mentions legales|propriete intellectuelle|ils (?:ont|nous|parlent) .*|ce que .* disent.*',
    invites:
      "appelez|contactez|cliquez|decouvrez|explorez|lisez|laissez|n'hesitez|n'attendez|venez|plongez|suivez|rejoignez|faites(?:-nous)? confiance|offrez-vous|vivez|en savoir|bienvenue|merci|a bientot|au plaisir",
    pitches:
      'que vous soyez|si vous (?:cherchez|recherchez|revez)|nous (?:croyons|savons)|a coeur|votre partenaire|au bon endroit',
    asks: "(?:(?:a|de|en|pour|dans|avec|depuis|jusqu'a|a partir de) )?(?:qui|que|qu|quoi|quel\\w*|quand|ou|comment|combien|pourquoi)|est-ce|y a|je|j'\\w+|.*-(?:je|vous|nous|on|ils?|elles?|ce|tu)",
    toReader:
      'vous \\w+|tu \\w+|envie|besoin|prete?s?|interessee?s?|une (?:autre )?question|des questions|un (?:projet|doute)|encore|(?:cherchez|souhaitez|voulez|saviez|revez)-vous|avez-vous (?:besoin|envie|des questions)|et si|pourquoi (?:pas|attendre)|etape \\d',
    leansBack:
      "passe ce|au-dela|mais|cependant|toutefois|et|ou|puis|ensuite|aussi|ainsi|donc|de plus|en outre|en revanche|par ailleurs|sinon|dans ce cas|il(?! (?:est|faut|y|suffit|n'y|vous))|elles?|ils|cela|ceci|celui|celle|ceux|ces|c'est|oui|non",
    pointsAway:
      'ci-dessous|ci-dessus|ci-contre|ci-apres|voir plus (?:bas|haut)|cliqu\\w+ ici|en savoir plus|lire la suite|ce formulaire|tous droits reserves',
    it: "ca|cela|cette|ces|c'est",
    offers: 'proposons|propose|offrons|realisons|assurons|intervenons|prestations|services|disponibles?',
    weOffer: 'nous',
    wares: 'installation|entretien|depannage|renovation|cours|ateliers|soins',
    includes: 'comprend|comprennent|comprise?s?|inclut|incluse?s?',
    terms:
      'doit|doivent|devez|uniquement|seulement|pas|aucune?|obligatoire|sous|sauf|si|gratuite?s?|offerte?s?|inclus|compris|minimum|maximum|par|certifiee?s?|garantie?s?|possible|proposons|depuis',
    policy: 'cgv|conditions|reglement|regles|politique|modalites',
    obliges: 'doit|doivent|devez|interdite?s?|obligatoires?|reservons le droit|responsables? de',
    is: 'est|sont|sera|seront|peut|peuvent|doit|doivent|coute|coutent|dure|durent|se|a lieu|ont|comprend',
    history:
      '(?:fondee?|creee?|etablie?|installee?s?) (?:\\w+ ){0,2}(?:en|depuis) (?:1[89]|20)\\d\\d|depuis (?:(?:1[89]|20)\\d\\d|(?:plus de )?\\d\\d ans),? (?:nous|notre)',
    freeQuote: 'devis (?:\\w+ ){0,2}gratuits?',
    licensed: 'assurance decennale',
    discounts: '\\d+ ?% de (?:reduction|remise)|(?:reduction|remise) de \\d+',
  },
  headings: {
    hours: 'heures d’ouverture, ouverture',
    prices: 'honoraires, grille tarifaire',
    address: 'nous trouver, où nous trouver, localisation',
    contact: 'nous contacter, contactez-nous, nous joindre',
    about: 'qui sommes-nous, à propos de nous, qui suis-je',
    history: 'histoire',
    why: 'pourquoi nous choisir',
    payment: 'paiement, modes de paiement',
    appointment: 'prendre rendez-vous',
    pets: 'animaux',
    accessibility: 'accessibilité',
    directions: 'venir, plan d’accès',
    checkIn: 'arrivée et départ',
    donate: 'faire un don',
    volunteer: 'devenir bénévole',
  },
  frames: {
    about: ['X : que faut-il savoir ?', 'X', 'infos X'],
    more: ['X : que faut-il savoir d’autre ?'],
    rules: ['X : quelles sont les conditions ?', 'X', 'conditions X'],
    offer: ['X : que proposez-vous ?', 'X', 'infos X'],
    range: ['X : que proposez-vous ?', 'X'],
    contents: ['X : qu’est-ce qui est compris ?', 'contenu X', 'X'],
    price: ['X : quel est le tarif ?', 'prix X', 'tarif X'],
    prices: ['X : quels sont les tarifs ?', 'prix X', 'tarifs X'],
    rates: ['Quels sont vos X ?', 'X'],
    when: ['X : quels sont les jours et les horaires ?', 'horaires X', 'dates X'],
    dates: ['X : quelles sont les dates ?', 'dates X'],
    steps: ['X : comment ça se passe ?', 'étapes X'],
  },
  named: 'X : Y',
  general: 'Que faut-il savoir d’autre ?',
};
