import type { Language } from '../../contract/appearance.ts';

export interface ChatOptions {
  publicId: string;
  language: Language;
  visitorId: string;
  /** An owner's preview, which is not counted. */
  preview: boolean;
  /** Opens an FAQ on the page. Left out where the chat stands alone. */
  showFaq?(id: number): void;
  onClose(): void;
}

/** Sends a message for the visitor. */
export type Ask = (message: string) => void;
