import { Link, type LinkProps } from '@tanstack/react-router';
import {
  ArrowLeft,
  Bell,
  ChartColumn,
  FileText,
  Image,
  Inbox,
  LayoutDashboard,
  type LucideIcon,
  Palette,
  Store,
  TextCursorInput,
  UsersRound,
  Webhook,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { editsSite } from '@/domain/team/roles';
import { useMe } from '@/store/account/signed-in';
import { useMessages } from '@/ui/language';
import { messages } from './messages';
import { OfflineCopyStatus } from './offline-copy-status';
import { firstScreen, mayOpen } from './screens';

interface SidebarProps {
  brand: ReactNode;
  onNavigate?: () => void;
}

export function Sidebar({ brand, onNavigate }: SidebarProps): ReactNode {
  const t = useMessages(messages);
  const { role } = useMe();
  const first = firstScreen(role);
  const link = (to: LinkProps['to'] & string, label: string, Icon: LucideIcon): ReactNode =>
    (to === '/' || mayOpen(role, to)) && (
      <Link
        {...(to === first.to ? first : { to })}
        activeOptions={{ exact: to === '/admin' || to === '/', includeSearch: false }}
        onClick={onNavigate}
        className="group flex min-h-11 items-center gap-3 rounded-xl px-3 py-1.5 text-sm leading-tight font-medium text-on-ink-muted transition-colors hover:bg-ink-raised hover:text-on-ink aria-[current=page]:bg-ink-raised aria-[current=page]:text-on-ink"
      >
        <Icon aria-hidden className="size-5 shrink-0 group-aria-[current=page]:text-brand-bright" />
        {label}
      </Link>
    );
  return (
    <nav
      aria-label={t.navigation}
      className="flex h-full w-[240px] flex-col gap-1 overflow-y-auto bg-ink px-3 pb-3 text-on-ink [--focus:var(--brand-bright)]"
    >
      <div className="flex h-18 shrink-0 items-center px-3 on-ink">{brand}</div>
      {link('/admin', t.dashboard, LayoutDashboard)}
      {link('/admin/leads', t.leads, Inbox)}
      {role === 'sales' && link('/admin/settings', t.alerts, Bell)}
      {link('/admin/results', t.results, ChartColumn)}
      {link('/admin/stand', t.fairs, Store)}
      {link('/admin/team', t.team, UsersRound)}
      {link('/admin/integrations', t.integrations, Webhook)}
      {editsSite(role) && <hr className="mx-3 my-2 border-white/10" />}
      {link('/admin/content', t.content, FileText)}
      {link('/admin/media', t.media, Image)}
      {link('/admin/styling', t.styling, Palette)}
      {link('/admin/forms', t.forms, TextCursorInput)}
      <div className="mt-auto">
        {link('/', t.back, ArrowLeft)}
        <OfflineCopyStatus className="mt-1 border-t border-white/10 px-3 pt-2.5 text-xs text-on-ink-muted" />
      </div>
    </nav>
  );
}
