import type { DetailWords } from '../detail-words.ts';

export const FRENCH_DETAILS: DetailWords = {
  countries: ['FR', 'BE', 'CH'],
  labels: {
    title: 'Coordonnées',
    name: 'Nom',
    about: 'À propos de nous',
    phone: 'Téléphone',
    fax: 'Fax',
    email: 'E-mail',
    address: 'Adresse',
    hours: 'Horaires d’ouverture',
    booking: 'Réserver en ligne',
    closed: 'fermé',
  },
  patterns: {
    street:
      'NUMBER(?: bis| ter)?,? (?:[Rr]ue|[Aa]venue|[Aa]v\\.|[Bb]oulevard|[Bb]d\\.?|[Pp]lace|[Cc]hemin|[Ii]mpasse|[Aa]llée|[Qq]uai|[Cc]ours|[Rr]oute|[Pp]assage) (?:DAY|NAME)|Place (?=d[eu])(?:DAY|NAME)|(?:Rue|Chemin|Chaussée|Quai) NAME,? NUMBER|(?:Lieu[ -]dit|Hameau|Z\\.?A\\.?C?|Z\\.?I\\.?) NAME',
    inAddress: 'de|du|des|la|le|les|sur|sous|en|aux?|bis|rue|étage|cedex',
    hours: 'horaires?|heures|ouverte?s?|ouverture',
    closed: 'fermee?s?|fermeture|sur rendez-vous',
    booking: 'reserve[rz]|reservations?|rendez-vous|rdv',
    otherParty:
      '(?:realisee?|concue?|creee?|developpee?|hebergee?|propulsee?) par|(?:realisation|conception|creation du site|hebergement) ?:|hebergeur|^hebergement(?= du site)|credits? photo|mediateur|\\bcnil\\b',
    reviews:
      "(?:\\d+ |vos |les )?(?:avis|temoignages?|commentaires?)(?: (?:de nos )?clients)?|livre d'or|ils parlent de nous|ce qu.{2,30} (?:disent|pensent).*",
    contact:
      'contacts?|contacte[rz]|nous|nos|notre|trouver|joindre|coordonnees|adresses?|acces|d|infos?|informations|pratiques|venir|ou|et|au|par|courriel|mentions|legales',
    others: 'partenaires?|fournisseurs|producteurs|revendeurs|amis|a proximite|utiles|bonnes adresses',
    offers: "(?:nos )?(?:services|prestations|soins|cours|zones? d'intervention)",
    smallPrint:
      "droits reserves|champs? obligatoires?|abonnez|inscrivez|navigateur|mot de passe|politique de confidentialite|votre panier|j'accepte",
    phone: 'telephone|portable|appelez|appeler',
    days: 'jours feries|7j/7',
    legal: 'mentions legales|politique de confidentialite',
    rights: 'tous droits reserves',
    terms: 'conditions|cg[uv]|modalites|reglement|annul\\w*',
    branches: 'boutiques|magasins|agences|cabinets|salons|etablissements',
    postal: 'siege(?: social)?|adresse (?:postale|de facturation)|boite postale',
    elsewhere:
      'stationnement|garer|en (?:train|bus|metro|avion)|point de (?:rendez-vous|depart)|lieu de (?:rendez-vous|depart)',
    invites:
      '(?:vous avez )?(?:une|des) questions?|(?:vous avez )?un projet|besoin d\\w?|envie d\\w?|prete?s?|interessee?s?|vous (?:souhaitez|cherchez|voulez)|parlons',
    urges:
      '(?:contactez|appelez|ecrivez|rejoignez|parlez)-(?:nous|moi)|n.hesitez|prenez|demandez|reservez|a votre (?:ecoute|disposition)',
    privacy: 'confidentialite|donnees personnelles',
    free: 'gratuite?s?|offerte?s?',
  },
};
