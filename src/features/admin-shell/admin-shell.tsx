import { Navigate, useChildMatches } from '@tanstack/react-router';
import { type ReactNode, useEffect } from 'react';
import { inLanguage, LOCALES } from '@/domain/language';
import { useMe } from '@/store/account/signed-in';
import { useAdminLanguage } from '@/store/browser/admin-language';
import type { Account } from '@/store/meta';
import { buttonClass } from '@/ui/button';
import { ConfirmHost } from '@/ui/confirm';
import { LanguageContext } from '@/ui/language';
import { useSecondTapGuard } from '@/ui/second-tap';
import { Drawer } from './drawer';
import { messages } from './messages';
import { PartialCopyNotice } from './offline-copy-status';
import { firstScreen, mayOpen } from './screens';
import { Sidebar } from './sidebar';
import { SyncIndicator } from './sync/sync-indicator';
import { useLeadAlerts } from './use-lead-alerts';
import { usePush } from './use-push';

interface AdminShellProps {
  admin: Account;
  brand: ReactNode;
  accountMenu: ReactNode;
  children: ReactNode;
}

export function AdminShell({ admin, brand, accountMenu, children }: AdminShellProps): ReactNode {
  const language = useAdminLanguage();
  const t = inLanguage(messages, language);
  const { name, role } = useMe();
  const unseen = useLeadAlerts(language);
  usePush();
  useSecondTapGuard();
  const path = useChildMatches({ select: ([screen]) => screen?.fullPath });
  useEffect(() => {
    document.documentElement.lang = LOCALES[language];
    return () => void (document.documentElement.lang = LOCALES.pt);
  }, [language]);

  return (
    <LanguageContext value={language}>
      <title>{unseen ? `(${unseen}) ${t.subtitle}` : t.subtitle}</title>
      <div className="min-h-dvh border-ink bg-surface lg:border-l-[240px]">
        <a
          href="#admin-main"
          className={`${buttonClass()} fixed top-3 left-3 z-50 not-focus:-translate-y-20`}
        >
          {t.skip}
        </a>
        <div className="fixed inset-y-0 left-0 hidden lg:block">
          <Sidebar brand={brand} />
        </div>
        <header className="sticky top-0 z-30 flex h-18 items-center gap-2 border-b bg-page px-4 sm:gap-3 sm:px-6 lg:px-8 short:static">
          <Drawer brand={brand} />
          <div className="min-w-0 flex-1">
            <p className="truncate text-sm font-semibold text-heading sm:text-base">
              {t.welcome(name)}
            </p>
            <p className="truncate text-xs text-muted sm:text-sm">{t.subtitle}</p>
          </div>
          <SyncIndicator admin={admin} />
          {accountMenu}
        </header>
        <PartialCopyNotice />
        <main id="admin-main" className="mx-auto max-w-360 p-4 sm:p-6 lg:p-8">
          {!path || mayOpen(role, path) ? children : <Navigate {...firstScreen(role)} replace />}
        </main>
      </div>
      <ConfirmHost />
    </LanguageContext>
  );
}
