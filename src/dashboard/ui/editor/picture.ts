import { Image } from '@tiptap/extension-image';
import type { Node } from '@tiptap/pm/model';
import { Plugin, TextSelection } from '@tiptap/pm/state';
import type { EditorView } from '@tiptap/pm/view';
import { isForeignPicture, isOwnPicture, pictureWidth } from '../../../contract/formatting.ts';
import { messageOf } from '../../lib/api.ts';
import { copyImage, uploadImage } from '../../lib/images.ts';
import { toastError, toastWhile } from '../../lib/toast.tsx';
import type { TrackUpload } from '../form-uploads.ts';

/** Stores each file on the server and puts it where the cursor is. Gives whether all of them arrived. */
export async function insertImages(view: EditorView, files: File[]): Promise<boolean> {
  const chosen = view.state.selection;
  let complete = true;
  for (const file of files) {
    try {
      const src = await toastWhile(`Uploading ${file.name}…`, uploadImage(file));
      const image = view.state.schema.node('image', { src, alt: file.name.replace(/\.\w+$/, '') });
      if (view.isDestroyed) return false;
      const { tr } = view.state;
      // Text that was selected while the file was on its way is not meant to be replaced.
      if (!tr.selection.eq(chosen))
        tr.setSelection(TextSelection.between(tr.selection.$to, tr.selection.$to));
      view.dispatch(tr.replaceSelectionWith(image).scrollIntoView());
    } catch (error) {
      toastError(`${file.name}: ${messageOf(error)}`);
      complete = false;
    }
  }
  return complete;
}

function filesOf(transfer: DataTransfer | null): File[] {
  // Word processors and spreadsheets put a picture of the copied text on the clipboard too.
  const isText = transfer?.types.includes('text/html') && transfer.getData('text/plain').trim();
  return transfer && !isText ? [...transfer.files] : [];
}

function takeFiles(track: TrackUpload): Plugin {
  return new Plugin({
    props: {
      handlePaste(view, { clipboardData }) {
        const files = filesOf(clipboardData);
        if (files.length > 0) track(insertImages(view, files));
        return files.length > 0;
      },
      // Dropped files go where they fell, and replace nothing.
      handleDrop(view, { dataTransfer, clientX, clientY }) {
        // The browser also offers a picture as a file when it is only being moved within the text.
        const files = view.dragging ? [] : filesOf(dataTransfer);
        if (files.length === 0) return false;
        const { doc, selection, tr } = view.state;
        const place = doc.resolve(view.posAtCoords({ left: clientX, top: clientY })?.pos ?? selection.to);
        view.dispatch(tr.setSelection(TextSelection.between(place, place)));
        track(insertImages(view, files));
        return true;
      },
    },
  });
}

function foreignPictures(doc: Node): { src: string; node: Node; position: number }[] {
  const found: ReturnType<typeof foreignPictures> = [];
  doc.descendants((node, position) => {
    if (node.type.name === 'image' && !isOwnPicture(node.attrs.src))
      found.push({ src: node.attrs.src, node, position });
  });
  return found;
}

/** Puts Askwell's copy in the picture's place. Without one, it becomes a link if it has an address. */
async function copyIn(view: EditorView, src: string): Promise<boolean> {
  const copy = await toastWhile('Copying a picture…', copyImage(src)).catch((error: unknown) => {
    toastError(`A picture could not be copied. ${messageOf(error)}`);
  });
  if (view.isDestroyed) return false;
  const { tr, doc, schema } = view.state;
  const places = foreignPictures(doc).filter((picture) => picture.src === src);
  for (const { node, position } of places.reverse()) {
    if (copy) tr.setNodeAttribute(position, 'src', copy);
    else if (!/^https?:/i.test(src)) tr.delete(position, position + 1);
    else
      tr.replaceWith(
        position,
        position + 1,
        schema.text(node.attrs.alt || src, [schema.mark('link', { href: src })]),
      );
  }
  view.dispatch(tr.setMeta('addToHistory', false));
  return Boolean(copy);
}

/** Pictures within pasted text are copied at once, so that the owner sees which of them will be published. */
function copyForeignPictures(track: TrackUpload): Plugin {
  const underWay = new Set<string>();
  let last = Promise.resolve(true);
  return new Plugin({
    view: () => ({
      update(view, before) {
        if (view.state.doc === before.doc) return;
        for (const { src } of foreignPictures(view.state.doc)) {
          if (underWay.has(src)) continue;
          underWay.add(src);
          last = last.then(() => copyIn(view, src)).finally(() => underWay.delete(src));
          track(last);
        }
      },
    }),
  });
}

export function createPicture(track: TrackUpload): typeof Image {
  return Image.extend({
    addAttributes: () => ({
      src: { default: '' },
      alt: { default: '', parseHTML: (image) => image.getAttribute('alt') },
      width: {
        default: null,
        parseHTML: (image) =>
          pictureWidth(image.getAttribute('width') ?? '', image.getAttribute('style') ?? ''),
      },
    }),
    parseHTML: () => [
      {
        tag: 'img[src]',
        getAttrs(image) {
          const src = image.getAttribute('src') ?? '';
          return isOwnPicture(src) || isForeignPicture(src) ? null : false;
        },
      },
    ],
    addProseMirrorPlugins: () => [takeFiles(track), copyForeignPictures(track)],
  }).configure({ inline: true });
}
