export const VIDEO_HOSTS = ['https://www.youtube-nocookie.com', 'https://player.vimeo.com'];

export interface Video {
  provider: 'YouTube' | 'Vimeo';
  embedUrl: string;
  watchUrl: string;
}

const YOUTUBE =
  /^(?:https?:)?(?:\/\/)?(?:(?:www\.|m\.)?youtube(?:-nocookie)?\.com\/(?:watch\?(?:[^#]*[&;])?v=|embed\/|shorts\/|live\/|(?=playlist\?))|youtu\.be\/)([\w-]{6,20})/i;
const VIMEO =
  /^(?:https?:)?(?:\/\/)?(?:www\.|player\.)?vimeo\.com\/(?:video\/|channels\/[\w-]+\/)?(\d{1,15})(?:\/([0-9a-f]{6,20}))?/i;

/** The address may come straight from HTML, where a parameter follows `&amp;`. */
function parameter(address: string, name: string): string {
  return new RegExp(`[?&;#](?:${name})=([\\w-]{1,64})`).exec(address)?.[1] ?? '';
}

/** Reads `90`, `90s` and `1m30s` alike. */
function secondsIn(time: string): number {
  const [, hours = 0, minutes = 0, seconds = 0] = /^(?:(\d+)h)?(?:(\d+)m)?(?:(\d+)s?)?$/.exec(time) ?? [];
  return Number(hours) * 3600 + Number(minutes) * 60 + Number(seconds);
}

function query(values: Record<string, string | number>): string {
  const given = Object.entries(values).filter(([, value]) => value);
  return given.map(([name, value], index) => `${index ? '&' : '?'}${name}=${value}`).join('');
}

function onYouTube(id: string, address: string): Video | null {
  const list = parameter(address, 'list');
  const start = secondsIn(parameter(address, 'start|t'));
  const end = secondsIn(parameter(address, 'end'));
  const isList = id === 'playlist' || id === 'videoseries';
  if (isList && !list) return null;
  const page = isList ? `playlist${query({ list })}` : `watch${query({ v: id, list, t: start })}`;
  return {
    provider: 'YouTube',
    embedUrl: `https://www.youtube-nocookie.com/embed/${isList ? 'videoseries' : id}${query({ list, start, end })}`,
    watchUrl: `https://www.youtube.com/${page}`,
  };
}

export function findVideo(address: string): Video | null {
  const [, youtubeId] = YOUTUBE.exec(address.trim()) ?? [];
  if (youtubeId) return onYouTube(youtubeId, address);
  const [, vimeoId, unlistedKey = parameter(address, 'h')] = VIMEO.exec(address.trim()) ?? [];
  if (!vimeoId) return null;
  const seconds = secondsIn(parameter(address, 't'));
  const start = seconds ? `#t=${seconds}s` : '';
  return {
    provider: 'Vimeo',
    embedUrl: `https://player.vimeo.com/video/${vimeoId}${query({ h: unlistedKey })}${start}`,
    watchUrl: `https://vimeo.com/${vimeoId}${unlistedKey && `/${unlistedKey}`}${start}`,
  };
}
