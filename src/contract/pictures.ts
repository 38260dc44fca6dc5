/** The kinds of picture that Askwell keeps: each one's media type, with its file's extension. */
export const PICTURE_TYPES: Record<string, string> = {
  'image/png': 'png',
  'image/jpeg': 'jpg',
  'image/webp': 'webp',
  'image/gif': 'gif',
};

const PICTURE_PATH = /\/uploads\/[0-9a-f]+\.(?:png|jpg|webp|gif)/g;

export function picturePath(id: string, type: string): string {
  return `/uploads/${id}.${PICTURE_TYPES[type]}`;
}

/** The paths of Askwell's own pictures that any text mentions, be it HTML or JSON. */
export function picturePathsIn(text: string): string[] {
  return [...new Set(text.match(PICTURE_PATH))];
}

export function pictureIdOf(path: string): string | undefined {
  return picturePathsIn(path)[0] === path ? /\w+(?=\.)/.exec(path)?.[0] : undefined;
}
