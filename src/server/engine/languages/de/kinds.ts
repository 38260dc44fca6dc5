import type { KindWording } from '../language.ts';

export const GERMAN_KINDS = {
  shops: {
    name: 'Geschäft',
    words: 'Laden Shop Produkte Warenkorb Versand Rückgabe Sortiment Artikel Geschenke Kollektion',
  },
  food: {
    name: 'Gastronomie',
    words: 'Restaurant Café Bäckerei Speisekarte Gerichte Mittagstisch Küche Wein Kaffee Kuchen',
  },
  trades: {
    name: 'Handwerk',
    words: 'Elektriker Handwerk Meisterbetrieb Reparatur Montage Wartung Umzug Reinigung Sanierung Heizung',
  },
  clinics: {
    name: 'Praxis oder Salon',
    words: 'Praxis Patienten Behandlung Therapie Arzt Zahnarzt Gesundheit Friseur Massage Sprechstunde',
  },
  classes: {
    name: 'Schule oder Kurse',
    words: 'Kurse Unterricht Schüler Lehrer Nachhilfe Schule Workshop lernen Teilnehmer Seminar',
  },
  clubs: {
    name: 'Verein oder Studio',
    words: 'Verein Mitglieder Mitgliedschaft Fitness Training Sport Mannschaft Trainer Beitrag Studio',
  },
  stays: {
    name: 'Unterkunft',
    words: 'Hotel Zimmer Gäste Übernachtung Frühstück Ferienwohnung Pension Camping Anreise Aufenthalt',
  },
  venues: {
    name: 'Veranstaltungsort',
    words: 'Veranstaltungen Tickets Hochzeit Museum Theater Konzert Ausstellung Saal Eintritt Markt',
  },
  charities: {
    name: 'Gemeinnützige Einrichtung',
    words: 'gemeinnützig Spenden Ehrenamt Stiftung Hilfe Tierheim Gemeinde Bürger Engagement Spendenkonto',
  },
  professional: {
    name: 'Beratung oder Kanzlei',
    words:
      'Mandanten Beratung Rechtsanwalt Steuerberater Kanzlei Agentur Erstberatung Makler Gutachten Honorar',
  },
  software: {
    name: 'Software',
    words: 'Software App Konto Abonnement Daten Nutzer Login Cloud Funktionen Schnittstellen',
  },
} satisfies Record<string, KindWording>;
