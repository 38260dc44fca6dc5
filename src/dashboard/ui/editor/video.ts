import { Node } from '@tiptap/core';
import { findVideo } from '../../../contract/videos.ts';

/** Saved as a frame, but shown as a placeholder while editing: a player would swallow clicks and keys. */
export const Video = Node.create({
  name: 'video',
  group: 'block',
  atom: true,
  draggable: true,
  addAttributes: () => ({ src: { default: '' } }),
  parseHTML: () => [
    { tag: 'iframe[src]', getAttrs: (frame) => (findVideo(frame.getAttribute('src') ?? '') ? null : false) },
  ],
  renderHTML: ({ node }) => ['iframe', { src: node.attrs.src }],
  addNodeView:
    () =>
    ({ node }) => {
      const video = findVideo(node.attrs.src);
      const textContent = `${video?.provider} video: ${video?.watchUrl}`;
      return {
        dom: Object.assign(document.createElement('div'), { className: 'video-placeholder', textContent }),
      };
    },
});
