import type { Language } from '../../contract/appearance.ts';
import type { BubbleOrder } from '../../contract/publishing.ts';
import type { Texts } from '../../contract/texts/texts.ts';

export interface ChatOptions {
  publicId: string;
  language: Language;
  /** False in the site's own language, where the chat follows a visitor into any other that the site offers. */
  translated: boolean;
  visitorId: string;
  /** What the links to the site's pages start with. */
  base: string;
  texts: Pick<Texts, 'answer' | 'chat'>;
  /** An owner's preview, which is not counted. */
  preview: boolean;
  /** False where the owner wants nothing stored in visitors' browsers. */
  mayStore: boolean;
  /** Opens an FAQ on the page, at the part that `address` names. Left out where the chat stands alone. */
  showFaq?(id: number, address: string): void;
  onClose(): void;
}

/** Acts for the visitor: sends a message, shows an FAQ, or fills in their address. */
export type Act = (order: Omit<BubbleOrder, 'open'>) => void;
