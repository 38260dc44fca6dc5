import { type AnyExtension, Mark } from '@tiptap/core';
import { Image } from '@tiptap/extension-image';
import { TableKit } from '@tiptap/extension-table';
import { TextAlign } from '@tiptap/extension-text-align';
import { TextStyleKit } from '@tiptap/extension-text-style';
import { Placeholder } from '@tiptap/extensions';
import { StarterKit } from '@tiptap/starter-kit';
import { normalizeLink } from '../../../contract/links.ts';
import { Indent } from './indent.ts';
import { Video } from './video.ts';

/** Has no control, but keeps "m²" from a scraped page from turning into "m2". */
function keptMark(tag: 'sub' | 'sup'): AnyExtension {
  return Mark.create({ name: tag, parseHTML: () => [{ tag }], renderHTML: () => [tag, 0] });
}

export function createExtensions(placeholder: string): AnyExtension[] {
  return [
    StarterKit.configure({
      undoRedo: { depth: 100, newGroupDelay: 1000 },
      link: {
        openOnClick: false,
        defaultProtocol: 'https',
        isAllowedUri: (link) => normalizeLink(link ?? '') !== null,
      },
    }),
    TextStyleKit.configure({ fontSize: false, lineHeight: false }),
    TextAlign.configure({ types: ['heading', 'paragraph'] }),
    // Images inside pasted HTML stay embedded until the server stores them as files on saving.
    Image.configure({ allowBase64: true, inline: true }),
    TableKit,
    Placeholder.configure({ placeholder }),
    Indent,
    Video,
    keptMark('sub'),
    keptMark('sup'),
  ];
}
