import { TextSelection } from '@tiptap/pm/state';
import type { EditorView } from '@tiptap/pm/view';
import { messageOf } from '../../lib/api.ts';
import { uploadImage } from '../../lib/images.ts';
import { toastError, toastWhile } from '../../lib/toast.tsx';

/** Stores each file on the server and puts it where the cursor is. */
export async function insertImages(view: EditorView, files: File[]): Promise<void> {
  const chosen = view.state.selection;
  for (const file of files) {
    try {
      const src = await toastWhile(`Uploading ${file.name}…`, uploadImage(file));
      const image = view.state.schema.node('image', { src, alt: file.name.replace(/\.\w+$/, '') });
      if (view.isDestroyed) return;
      const { tr } = view.state;
      // Text that was selected while the file was on its way is not meant to be replaced.
      if (!tr.selection.eq(chosen))
        tr.setSelection(TextSelection.between(tr.selection.$to, tr.selection.$to));
      view.dispatch(tr.replaceSelectionWith(image).scrollIntoView());
    } catch (error) {
      toastError(`${file.name}: ${messageOf(error)}`);
    }
  }
}

function filesOf(transfer: DataTransfer | null): File[] {
  // Word processors and spreadsheets put a picture of the copied text on the clipboard too.
  const isText = transfer?.types.includes('text/html') && transfer.getData('text/plain').trim();
  return transfer && !isText ? [...transfer.files] : [];
}

/** True if files were pasted, and have been dealt with. */
export function pasteFiles(view: EditorView, { clipboardData }: ClipboardEvent): boolean {
  const files = filesOf(clipboardData);
  void insertImages(view, files);
  return files.length > 0;
}

/** True if files were dropped, and have been dealt with. They go where they fell, and replace nothing. */
export function dropFiles(view: EditorView, { dataTransfer, clientX, clientY }: DragEvent): boolean {
  // The browser also offers a picture as a file when it is only being moved within the text.
  const files = view.dragging ? [] : filesOf(dataTransfer);
  if (files.length === 0) return false;
  const { doc, selection, tr } = view.state;
  const place = doc.resolve(view.posAtCoords({ left: clientX, top: clientY })?.pos ?? selection.to);
  view.dispatch(tr.setSelection(TextSelection.between(place, place)));
  void insertImages(view, files);
  return true;
}
