/** The languages in which Askwell words questions of its own. Each has a folder here with all that is known of it. */
export const LANGUAGES = ['en', 'de', 'fr', 'es', 'pt'] as const;
export type Language = (typeof LANGUAGES)[number];

/** Each list is in lower case, without accents, and parted by spaces. */
export interface Words {
  /** ISO 639-3. */
  iso3: string;
  /** Words that say nothing of a text's subject. Those that do in another language ("car", "pain") are left out. */
  stop: string;
  /** Common words that give the language away. Trigram counts alone misjudge a text of one or two sentences. */
  markers: string;
  /** Words that ask for a value or lead up to it, whatever it is the value of: "costs", "within". */
  aroundValues?: string;
}

/** A customer's question, and the short ways that people ask it, parted by commas. */
export type Wording = [question: string, alternates: string];

export interface KindWording {
  /** What an owner would call this kind of business. */
  name: string;
  /** Words that its website tends to use, parted by spaces. */
  words: string;
}
