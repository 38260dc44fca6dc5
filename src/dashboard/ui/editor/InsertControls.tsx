import { FileButton } from '@mantine/core';
import { RichTextEditor } from '@mantine/tiptap';
import { IconLink, IconPhoto, IconVideo } from '@tabler/icons-react';
import { type Editor, useEditorState } from '@tiptap/react';
import { type ReactNode, use, useRef } from 'react';
import { normalizeLink } from '../../../contract/links.ts';
import { findVideo } from '../../../contract/videos.ts';
import { IMAGE_TYPES } from '../../lib/images.ts';
import { FormUploads } from '../form-uploads.ts';
import { AddressControl } from './AddressControl.tsx';
import { CalloutControl } from './CalloutControl.tsx';
import { FaqLinkControl, type LinkTarget } from './FaqLinkControl.tsx';
import { currentLink, setLink } from './links.ts';
import { insertImages } from './picture.ts';
import { TableControl } from './TableControl.tsx';

/** An empty address removes the link. */
function applyLink(editor: Editor, typed: string): string | undefined {
  const href = normalizeLink(typed);
  if (typed && !href)
    return 'Please enter an address such as example.com/prices, an email address or tel:+15551234.';
  if (href) setLink(editor, href, typed);
  else editor.chain().focus().extendMarkRange('link').unsetLink().run();
  return undefined;
}

function applyVideo(editor: Editor, typed: string): string | undefined {
  const video = findVideo(typed);
  if (!video) return 'Please enter the address of a YouTube or Vimeo video.';
  editor
    .chain()
    .focus()
    .insertContent([{ type: 'video', attrs: { src: video.embedUrl } }, { type: 'paragraph' }])
    .run();
  return undefined;
}

/** Links, images, videos, tables and callouts. */
export function InsertControls({ editor, faqs }: { editor: Editor; faqs?: LinkTarget[] }): ReactNode {
  const onLink = useEditorState({ editor, selector: () => editor.isActive('link') });
  const { track } = use(FormUploads);
  const forgetFiles = useRef<() => void>(null);

  function addImages(files: File[]): void {
    track(insertImages(editor.view, files));
    forgetFiles.current?.();
  }

  return (
    <RichTextEditor.ControlsGroup>
      <AddressControl
        icon={IconLink}
        label="Link"
        field="Link address"
        placeholder="example.com/prices"
        active={onLink}
        current={() => currentLink(editor)}
        onApply={(typed) => applyLink(editor, typed)}
      />
      {faqs && <FaqLinkControl editor={editor} faqs={faqs} />}
      <FileButton multiple accept={IMAGE_TYPES} resetRef={forgetFiles} onChange={addImages}>
        {(props) => (
          <RichTextEditor.Control aria-label="Image" title="Image" {...props}>
            <IconPhoto size={20} stroke={1.5} />
          </RichTextEditor.Control>
        )}
      </FileButton>
      <AddressControl
        icon={IconVideo}
        label="Video"
        field="Video address"
        placeholder="YouTube or Vimeo address"
        onApply={(typed) => applyVideo(editor, typed)}
      />
      <TableControl editor={editor} />
      <CalloutControl editor={editor} />
    </RichTextEditor.ControlsGroup>
  );
}
