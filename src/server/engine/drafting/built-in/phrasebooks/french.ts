import { type HeadingRule, heading, type Phrasebook, sentence } from './phrasebook.ts';

function topic(names: RegExp, question: string, needs?: RegExp): HeadingRule {
  return heading(new RegExp(`(?:nos |notre |les? |la )?(?:${names.source})`), question, needs);
}

export const FRENCH: Phrasebook = {
  language: 'fra',
  headings: [
    topic(/frais de (?:port|livraison)/, 'Quels sont les frais de livraison ?'),
    topic(/delais? de livraison/, 'Quels sont les délais de livraison ?'),
    topic(
      /(?:livraisons?|expeditions?)(?: et (?:livraison|expedition)s?)?/,
      'Comment se passe la livraison ?',
    ),
    topic(
      /(?:politique de )?retours?(?: et \w+)?|echanges?(?: et retours)?/,
      'Comment retourner un article ?',
    ),
    topic(/(?:droit de )?retractation/, 'Puis-je me rétracter ?'),
    topic(/(?:politique de )?remboursements?/, 'Comment obtenir un remboursement ?'),
    topic(/garanties?/, 'Quelle garantie proposez-vous ?'),
    topic(/resiliation/, 'Comment résilier ?'),
    topic(/(?:conditions d'|politique d')?annulations?/, 'Que se passe-t-il si je dois annuler ?'),
    topic(/horaires?(?: d'ouverture)?|heures d'ouverture/, 'Quels sont vos horaires d’ouverture ?'),
    topic(/adresse|acces|(?:ou )?nous trouver/, 'Où vous trouver ?'),
    topic(/parking|stationnement/, 'Où puis-je me garer ?'),
    topic(/contact|nous contacter|contactez-nous|service client/, 'Comment vous contacter ?'),
    topic(/tarifs?|prix/, 'Quels sont vos tarifs ?'),
    topic(/(?:(?:moyens|modes) de )?paiements?/, 'Comment puis-je payer ?'),
    topic(/(?:prise de |prendre )?rendez-vous/, 'Comment prendre rendez-vous ?'),
    topic(/reservations?/, 'Comment réserver ?'),
    topic(/commandes?|commander/, 'Comment passer commande ?'),
    topic(/(?:cartes?|bons?|cheques?)[- ]cadeaux?/, 'Proposez-vous des cartes cadeaux ?'),
    topic(/urgences?/, 'Que faire en cas d’urgence ?'),
    topic(/allergies|allergenes/, 'Que faire si j’ai une allergie ?'),
    topic(/animaux|chiens/, 'Les animaux sont-ils acceptés ?'),
    topic(/accessibilite/, 'Êtes-vous accessibles en fauteuil roulant ?', /fauteuil|mobilite|pmr/),
    topic(/services|prestations/, 'Quels services proposez-vous ?'),
    topic(/a propos(?: de nous)?|qui sommes-nous|histoire/, 'Qui êtes-vous ?'),
    topic(/(?:politique de )?confidentialite|donnees personnelles/, 'Comment traitez-vous mes données ?'),
  ],
  sentences: [
    sentence(
      'shipping',
      /\bnous (?:livrons|expedions) (?:\w+ )?(?:en (?!\d)|au|dans (?:le|tout)|partout)/,
      'Où livrez-vous ?',
    ),
    sentence(
      'shipping',
      /\bfrais de (?:port|livraison) (?:sont de|s'elevent)|\blivraison coute/,
      'Quels sont les frais de livraison ?',
    ),
    sentence(
      'shipping',
      /\b(?:livraison|port) (?:est |sont )?(?:gratuit|offert)/,
      'La livraison est-elle gratuite ?',
    ),
    sentence(
      'shipping',
      /\bdelais? de livraison|\blivraison prend|\blivree?s? (?:sous|en) \d/,
      'Quels sont les délais de livraison ?',
    ),
    sentence(
      'returns',
      /\bjours\b.{0,40}\b(?:retourner|renvoyer)|\b(?:retourner|renvoyer|retours)\b.{0,60}\bjours/,
      'Comment retourner un article ?',
    ),
    sentence('warranty', /\bgaranti(?:e|s|es)? (?:de )?\w+ (?:ans?|mois)/, 'Quelle garantie proposez-vous ?'),
    sentence('hours', /\bouverte?s?\b.{0,50}\d ?h/, 'Quels sont vos horaires d’ouverture ?'),
    sentence('place', /\bnous sommes situe|\bretrouvez-nous au/, 'Où vous trouver ?'),
    sentence('parking', /\bparking|\bstationnement/, 'Où puis-je me garer ?'),
    sentence(
      'contact',
      /\b(?:contactez|appelez|ecrivez)-nous (?:au|a|par)\b|\bnous joindre/,
      'Comment vous contacter ?',
    ),
    sentence(
      'payment',
      /\b(?:acceptons|payer|regler)\b.{0,50}\b(?:cartes?|paypal|especes|cheques?|virement)/,
      'Comment puis-je payer ?',
    ),
    sentence('cancel', /\bresilier\b/, 'Comment résilier ?'),
    sentence(
      'cancel',
      /\bannul\w+\b.{0,60}\b\d+ ?(?:h|heures|jours)\b/,
      'Que se passe-t-il si je dois annuler ?',
    ),
    sentence('booking', /\bprendre rendez-vous/, 'Comment prendre rendez-vous ?'),
    sentence('pets', /\b(?:chiens|animaux) (?:ne )?sont/, 'Les animaux sont-ils acceptés ?'),
  ],
  rhetorical:
    /^(?:une |des |d'autres |encore des |vous avez (?:une|des) )questions?|^(?:besoin d|envie d|le saviez|pret a|vous (?:cherchez|souhaitez|voulez))/,
  needsSubject: /\b(?:ca|cela|ceci)\b|^\S+ ?\?$/,
  leansBack:
    /^(?:mais|cependant|toutefois|sinon|ensuite|donc|cela|ceci|ce|cette|ces|celui|celle|ils?(?! (?:y a|est possible|faut))|elles?|dans ce cas)\b/,
  pointsAway: /\bci-dess(?:ous|us)|\bvoir (?:plus (?:haut|bas)|la section)|^derniere mise a jour/,
  vagueHeading:
    /^(?:faq|questions frequentes|generalites|infos?(?: pratiques)?|informations?(?: pratiques)?|divers|introduction|bienvenue)$/,
  priceQuestion: 'Combien ça coûte ?',
  aboutQuestion: (subject) => `${subject} : que faut-il savoir ?`,
};
