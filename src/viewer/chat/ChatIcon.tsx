import type { ReactNode } from 'react';

const THUMB =
  'M7 11v9H5a1 1 0 0 1-1-1v-7a1 1 0 0 1 1-1h2c2.5 0 4-2.5 4-5a2 2 0 0 1 4 0v4h3a2 2 0 0 1 2 2.4l-1.1 5.4A2.7 2.7 0 0 1 16.2 20H7';
const PATHS = {
  close: 'M6 6l12 12M18 6 6 18',
  send: 'M12 19V5M6 11l6-6 6 6',
  yes: THUMB,
  no: THUMB,
};

export function ChatIcon({ name }: { name: keyof typeof PATHS }): ReactNode {
  return (
    <svg className="icon" viewBox="0 0 24 24" width="20" height="20" aria-hidden="true">
      <path d={PATHS[name]} transform={name === 'no' ? 'rotate(180 12 12)' : undefined} />
    </svg>
  );
}
