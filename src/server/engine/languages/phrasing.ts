/** Questions about a subject, each right whatever the subject's number and gender. */
export type Frame =
  | 'about'
  | 'more'
  | 'rules'
  | 'offer'
  | 'range'
  | 'contents'
  | 'price'
  | 'prices'
  | 'rates'
  | 'when'
  | 'dates'
  | 'steps';

/** How a language's websites put things, and how its customers ask. */
export interface Phrasing {
  /** Alternatives of a regular expression, for whole words in lower case without accents. */
  words: {
    /** Pronouns, common verbs and the like. A heading with one of them speaks, and names nothing. */
    speaking: string;
    /** Articles and "our", which a name can do without. */
    articles: string;
    /** Adjectives that any business says of itself. */
    praise: string;
    /** Nouns that any business claims for itself. */
    virtues: string;
    /** Headings that could stand above anything. */
    vague: string;
    /** Headings of what is not the business's word to its customers. */
    asides: string;
    /** How a call to action starts. */
    invites: string;
    /** Turns of phrase of a sales pitch. */
    pitches: string;
    /** How a whole question starts, unlike "Back pain?" */
    asks: string;
    /** How a question starts that the business puts to its reader. */
    toReader: string;
    /** How a sentence starts that can't be read without the one before. */
    leansBack: string;
    /** Refers to a place on the page. */
    pointsAway: string;
    /** Leaves open what a question is about. */
    it: string;
    /** Shows that something is on offer. */
    offers: string;
    /** How a text starts that answers the question in the frame `offer`. */
    weOffer: string;
    /** Nouns for a kind of service or goods. */
    wares: string;
    /** Leads to the parts of a whole. */
    includes: string;
    /** Marks a rule, a condition or a limit. */
    terms: string;
    /** Nouns that head a set of rules. */
    policy: string;
    /** Marks a duty or a ban. */
    obliges: string;
    /** Verbs that end the subject of a sentence. */
    is: string;
    /** These four answer the topic of their name, even in the middle of advertising. */
    history: string;
    freeQuote: string;
    licensed: string;
    discounts: string;
  };
  /** Usual headings of a topic, beside the ways to ask it, parted by commas. */
  headings: Record<string, string>;
  /** The question and its short forms. `X` stands for the subject. */
  frames: Record<Frame, [question: string, ...alternates: string[]]>;
  /** Puts subject `X` before question `Y`. */
  named: string;
  /** Asks for what has no subject at all. */
  general: string;
}
