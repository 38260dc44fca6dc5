import type { EditorView } from '@tiptap/pm/view';
import { messageOf } from '../../lib/api.ts';
import { uploadImage } from '../../lib/images.ts';
import { toastError } from '../../lib/toast.tsx';

/** Stores each file on the server and puts it where the cursor is. */
export async function insertImages(view: EditorView, files: File[]): Promise<void> {
  for (const file of files) {
    try {
      const src = await uploadImage(file);
      const image = view.state.schema.node('image', { src, alt: file.name.replace(/\.\w+$/, '') });
      if (!view.isDestroyed) view.dispatch(view.state.tr.replaceSelectionWith(image).scrollIntoView());
    } catch (error) {
      toastError(`${file.name}: ${messageOf(error)}`);
    }
  }
}

/** True if what was pasted or dropped was files, and has been dealt with. */
export function takeFiles(view: EditorView, transfer: DataTransfer | null): boolean {
  // Word processors and spreadsheets put a picture of the copied text on the clipboard too.
  if (
    !transfer?.files.length ||
    (transfer.types.includes('text/html') && transfer.getData('text/plain').trim())
  )
    return false;
  void insertImages(view, [...transfer.files]);
  return true;
}
