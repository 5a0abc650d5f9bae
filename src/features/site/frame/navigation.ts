import { useLocation } from '@tanstack/react-router';
import type { LucideIcon } from 'lucide-react';
import { models } from '@/domain/content/models';
import { segmentPath, segments } from '@/domain/content/segments';
import { useAccount } from '@/store/account/use-account';
import { useDocument } from '@/store/documents/use-document';
import { ICONS } from '@/ui/icon';

export interface PageLink {
  to: string;
  label: string;
  icon: LucideIcon;
}

export interface Navigation {
  models: PageLink[];
  segments: PageLink[];
  account: Omit<PageLink, 'icon'>;
  /** The lead form: this page's own if it has one, otherwise the front page's. */
  contact: { to: string; hash: string };
}

export function useNavigation(): Navigation {
  const pathname = useLocation({ select: (location) => location.pathname });
  const signedIn = useAccount();
  const pages = {
    models: useDocument(models).items.map(({ path, name, icon }) => ({
      to: path,
      label: `Modelo ${name}`,
      icon: ICONS[icon],
    })),
    segments: useDocument(segments).items.map((segment) => ({
      to: segmentPath(segment),
      label: segment.name,
      icon: ICONS[segment.icon],
    })),
  };
  const hasForm = [...pages.models, ...pages.segments].some(({ to }) => to === pathname);
  return {
    ...pages,
    account: signedIn ? { to: '/admin', label: 'Admin' } : { to: '/auth', label: 'Login' },
    contact: { to: hasForm ? pathname : '/', hash: 'contato' },
  };
}
