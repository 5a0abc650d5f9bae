import { useNavigate } from '@tanstack/react-router';
import { Languages, LogOut, MonitorOff, Settings } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Messages } from '@/domain/language';
import { chooseAdminLanguage } from '@/store/browser/admin-language';
import { useLanguage, useMessages } from '@/ui/language';
import { Menu, MenuItem } from '@/ui/menu';
import { useSignOut } from './use-sign-out';

const messages = {
  menu: { pt: 'Menu da conta', en: 'Account menu' },
  settings: { pt: 'Configurações', en: 'Settings' },
  signOut: { pt: 'Sair', en: 'Sign out' },
  everywhere: { pt: 'Desconectar todos os aparelhos', en: 'Sign out everywhere' },
} satisfies Messages;

export function AccountMenu({ email }: { email: string }): ReactNode {
  const t = useMessages(messages);
  const other = useLanguage() === 'pt' ? 'en' : 'pt';
  const navigate = useNavigate();
  const signOut = useSignOut();
  const initials = email.slice(0, 2).toUpperCase();
  return (
    <Menu
      trigger={
        <button
          type="button"
          aria-label={`${t.menu} (${initials})`}
          className="size-11 shrink-0 rounded-full bg-ink text-sm font-semibold text-on-ink hover:bg-ink-raised"
        >
          {initials}
        </button>
      }
    >
      <p className="mb-1.5 truncate border-b px-3 pt-2 pb-3 text-sm text-muted">{email}</p>
      <MenuItem icon={Settings} onSelect={() => navigate({ to: '/admin/settings' })}>
        {t.settings}
      </MenuItem>
      <MenuItem icon={Languages} onSelect={() => chooseAdminLanguage(other)}>
        <span lang={other}>{other === 'pt' ? 'Português' : 'English'}</span>
      </MenuItem>
      <MenuItem icon={MonitorOff} onSelect={() => signOut('global')}>
        {t.everywhere}
      </MenuItem>
      <MenuItem icon={LogOut} onSelect={() => signOut('local')}>
        {t.signOut}
      </MenuItem>
    </Menu>
  );
}
