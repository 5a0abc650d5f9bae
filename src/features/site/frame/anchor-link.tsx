import { Link, useLocation } from '@tanstack/react-router';
import type { ReactNode } from 'react';

interface AnchorLinkProps {
  to: string;
  hash: string;
  className: string;
  children: ReactNode;
}

/** Within a page the browser's own jump is best: it moves the focus, and works a second time. */
export function AnchorLink({ to, hash, ...rest }: AnchorLinkProps): ReactNode {
  const here = useLocation({ select: ({ pathname }) => pathname === to });
  const { children, className } = rest;
  return here ? (
    <a href={`#${hash}`} className={className}>
      {children}
    </a>
  ) : (
    <Link to={to} hash={hash} {...rest} />
  );
}
