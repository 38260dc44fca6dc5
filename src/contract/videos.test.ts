import { expect, test } from 'vitest';
import { findVideo } from './videos.ts';

const YOUTUBE = 'https://www.youtube-nocookie.com/embed/';
const VIMEO = 'https://player.vimeo.com/video/';

test.each([
  ['https://youtu.be/abcdefghijk?si=x&t=90', `${YOUTUBE}abcdefghijk?start=90`],
  ['youtube.com/watch?t=1m30s&v=abcdefghijk&list=PL1', `${YOUTUBE}abcdefghijk?list=PL1&start=90`],
  ['https://www.youtube.com/playlist?list=PL1', `${YOUTUBE}videoseries?list=PL1`],
  [`${YOUTUBE}abcdefghijk?list=PL1&amp;start=5`, `${YOUTUBE}abcdefghijk?list=PL1&start=5`],
  [`${VIMEO}123?badge=0&h=abc123def`, `${VIMEO}123?h=abc123def`],
  ['https://vimeo.com/123/abc123def?share=copy#t=1m2s', `${VIMEO}123?h=abc123def#t=62s`],
])('%s keeps its start, playlist and key, in the player and in the link', (address, embedUrl) => {
  const video = findVideo(address);
  expect(video?.embedUrl).toBe(embedUrl);
  expect(findVideo(video?.watchUrl ?? '')).toEqual(video);
});

test('a playlist without its id is no video', () => {
  expect(findVideo('https://www.youtube.com/playlist?si=x')).toBeNull();
});
