import type { ReactNode } from 'react';
import { Link } from 'react-router';

export function Logo(): ReactNode {
  return (
    <Link to="/" className="logo" aria-label="Askwell home">
      <img src="/favicon.svg" alt="" width={26} height={26} />
      <span>Askwell</span>
    </Link>
  );
}
