export const VIDEO_HOSTS = ['https://www.youtube-nocookie.com', 'https://player.vimeo.com'];

export interface Video {
  provider: 'YouTube' | 'Vimeo';
  embedUrl: string;
  watchUrl: string;
}

const YOUTUBE =
  /^(?:https?:)?(?:\/\/)?(?:(?:www\.|m\.)?youtube(?:-nocookie)?\.com\/(?:watch\?(?:[^#]*&)?v=|embed\/|shorts\/|live\/)|youtu\.be\/)([\w-]{6,20})/i;
const VIMEO =
  /^(?:https?:)?(?:\/\/)?(?:www\.|player\.)?vimeo\.com\/(?:video\/)?(\d{1,15})(?:(?:\/|\?h=)([0-9a-f]{6,20}))?/i;

export function findVideo(address: string): Video | null {
  const [, youtubeId] = YOUTUBE.exec(address.trim()) ?? [];
  if (youtubeId) {
    return {
      provider: 'YouTube',
      embedUrl: `https://www.youtube-nocookie.com/embed/${youtubeId}`,
      watchUrl: `https://www.youtube.com/watch?v=${youtubeId}`,
    };
  }
  const [, vimeoId, unlistedKey] = VIMEO.exec(address.trim()) ?? [];
  if (!vimeoId) return null;
  return {
    provider: 'Vimeo',
    embedUrl: `https://player.vimeo.com/video/${vimeoId}${unlistedKey ? `?h=${unlistedKey}` : ''}`,
    watchUrl: `https://vimeo.com/${vimeoId}${unlistedKey ? `/${unlistedKey}` : ''}`,
  };
}
