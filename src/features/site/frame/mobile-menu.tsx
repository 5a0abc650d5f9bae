import { Link } from '@tanstack/react-router';
import { Menu, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { menuWording } from '@/domain/site/content/wording';
import { useDocument } from '@/store/documents/use-document';
import { buttonClass, IconButton } from '@/ui/button';
import { behaviour } from '../behaviours/behaviours';
import { AnchorLink } from './anchor-link';
import type { Navigation, PageLink } from './navigation';

const ROW =
  'flex min-h-11 items-center gap-3 rounded-xl px-3 font-medium text-heading hover:bg-surface aria-[current=page]:bg-surface';

const DRAWER = 'menu';

/** Lets a button work the drawer before any script has arrived. React's types lack these attributes. */
const command = (name: string): object => ({ command: name, commandfor: DRAWER });

function Group({ title, links }: { title: string; links: PageLink[] }): ReactNode {
  if (links.length === 0) return null;
  return (
    <div className="border-t pt-4">
      <p className="px-3 pb-1 eyebrow">{title}</p>
      {links.map(({ to, label, icon: Icon }) => (
        <Link key={to} to={to} className={ROW}>
          <Icon aria-hidden className="size-5 text-brand-strong" />
          {label}
        </Link>
      ))}
    </div>
  );
}

interface MobileMenuProps {
  navigation: Navigation;
  contactLabel: string;
}

/** A native modal dialog, which traps the focus and closes on Escape with no library to download. */
function Drawer({ navigation, contactLabel }: MobileMenuProps): ReactNode {
  const t = useDocument(menuWording);
  return (
    <dialog
      id={DRAWER}
      aria-label="Menu"
      {...behaviour('drawer')}
      className="ml-auto h-dvh max-h-none w-80 max-w-[88vw] overscroll-contain bg-ink text-body transition duration-300 backdrop:bg-black/60 starting:translate-x-full"
    >
      <nav aria-label="Menu" className="flex min-h-full flex-col gap-3 p-3">
        <div className="flex flex-row-reverse gap-2">
          <IconButton label="Fechar menu" icon={X} {...command('close')} />
          <Link to="/" className={`${ROW} flex-1`}>
            {t.home}
          </Link>
        </div>
        <Group title={t.models} links={navigation.models} />
        <Group title={t.segments} links={navigation.segments} />
        <div className="mt-auto grid grid-cols-[auto_1fr] gap-2 p-1">
          <Link
            to={navigation.account.to}
            className={buttonClass({ variant: 'onInk', size: 'lg' })}
          >
            {navigation.account.label}
          </Link>
          <AnchorLink
            {...navigation.contact}
            className={buttonClass({ variant: 'accent', size: 'lg' })}
          >
            {contactLabel}
          </AnchorLink>
        </div>
      </nav>
    </dialog>
  );
}

export function MobileMenu(props: MobileMenuProps): ReactNode {
  return (
    <>
      <IconButton
        label="Abrir menu"
        icon={Menu}
        aria-haspopup="dialog"
        className="-mr-2 xl:@min-[70rem]/bar:hidden [&>svg]:size-6 [&>svg]:text-heading"
        {...command('show-modal')}
      />
      <Drawer {...props} />
    </>
  );
}
