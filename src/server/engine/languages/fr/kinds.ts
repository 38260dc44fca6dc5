import type { KindWording } from '../language.ts';

export const FRENCH_KINDS = {
  shops: {
    name: 'Commerce',
    words: 'boutique magasin produits panier livraison retours articles stock cadeaux collection',
  },
  food: {
    name: 'Restauration',
    words: 'restaurant café boulangerie carte plats déjeuner dîner vin cuisine pâtisserie',
  },
  trades: {
    name: 'Artisan',
    words:
      'électricien plombier artisan dépannage installation entretien déménagement nettoyage rénovation travaux',
  },
  clinics: {
    name: 'Santé ou beauté',
    words: 'clinique patients soins thérapie médecin dentaire santé coiffure massage ostéopathe',
  },
  classes: {
    name: 'École ou cours',
    words: 'cours leçons élèves professeurs école atelier apprendre formation stage niveau',
  },
  clubs: {
    name: 'Club ou salle de sport',
    words: 'club adhérents adhésion fitness entraînement sport licence compétition coach cotisation',
  },
  stays: {
    name: 'Hébergement',
    words: 'hôtel chambres hôtes nuit petit-déjeuner gîte appartement camping séjour hébergement',
  },
  venues: {
    name: 'Lieu ou événements',
    words: 'événements billets mariage musée théâtre concert exposition salle spectacle marché',
  },
  charities: {
    name: 'Association ou service public',
    words: 'association dons bénévoles solidarité fondation mission refuge mairie habitants bénévolat',
  },
  professional: {
    name: 'Conseil ou profession libérale',
    words: 'conseil avocat comptable agence honoraires notaire expertise accompagnement juridique consultant',
  },
  software: {
    name: 'Logiciel',
    words:
      'logiciel application compte abonnement données utilisateurs connexion cloud fonctionnalités intégrations',
  },
} satisfies Record<string, KindWording>;
