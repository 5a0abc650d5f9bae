import type { LucideIcon } from 'lucide-react';
import { use } from 'react';
import { modelPath, models } from '@/domain/site/content/models';
import { segmentPath, segments } from '@/domain/site/content/segments';
import { notHidden } from '@/domain/site/content/site-fields';
import { menuWording, withModel } from '@/domain/site/content/wording';
import { useAccount } from '@/store/account/use-account';
import { useDocument } from '@/store/documents/use-document';
import { ICONS } from '@/ui/icon';
import { PageContext } from '../page-context';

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
  const page = use(PageContext);
  const signedIn = useAccount();
  const t = useDocument(menuWording);
  return {
    models: notHidden(useDocument(models).items).map((model) => ({
      to: modelPath(model),
      label: withModel(t.model, model),
      icon: ICONS[model.icon],
    })),
    segments: notHidden(useDocument(segments).items).map((segment) => ({
      to: segmentPath(segment),
      label: segment.name,
      icon: ICONS[segment.icon],
    })),
    account: signedIn ? { to: '/admin', label: 'Admin' } : { to: '/auth', label: t.login },
    contact: { to: page && !page.event && !page.text ? page.path : '/', hash: 'contato' },
  };
}
