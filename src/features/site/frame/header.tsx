import { Link } from '@tanstack/react-router';
import { clsx } from 'clsx';
import { type ReactNode, use } from 'react';
import { siteFrame } from '@/domain/site/content/site-frame';
import { menuWording } from '@/domain/site/content/wording';
import { useDocument } from '@/store/documents/use-document';
import { buttonClass } from '@/ui/button';
import { behaviour } from '../behaviours/behaviours';
import { PageContext, useShownSections } from '../page-context';
import { VerifiedSeal } from '../parts/verified-seal';
import { AnchorLink } from './anchor-link';
import { Banner } from './banner';
import { Logo } from './logo';
import { MobileMenu } from './mobile-menu';
import { useNavigation } from './navigation';
import { PageMenu } from './page-menu';

/** The letters of the models' names that fit in the bar. With more, they share one menu. */
const FITS_THE_BAR = 56;
const LINK =
  'flex min-h-11 items-center gap-1 rounded-xl px-3 text-sm font-medium whitespace-nowrap transition hover:text-heading aria-[current=page]:text-heading';

export function Header(): ReactNode {
  const navigation = useNavigation();
  const { contactButton } = useDocument(siteFrame);
  // The awards show the seal themselves.
  const showsSeal = !useShownSections(use(PageContext)).some(({ type }) => type === 'awards');
  const t = useDocument(menuWording);
  const fit =
    navigation.models.map(({ label }) => label).join('').length <= FITS_THE_BAR &&
    navigation.models.length <= 4;
  return (
    <header
      {...behaviour('header')}
      className="@container/bar fixed inset-x-0 top-0 z-40 on-ink transition duration-700 data-solid:bg-ink data-solid:shadow-lg print:absolute noscript:bg-ink short:absolute"
    >
      <Banner />
      <div className="shell flex h-16 items-center gap-1 sm:gap-2">
        <Logo />
        {/* A media query ignores the site's base size, so the bar is measured as well. */}
        <nav aria-label="Principal" className="mx-auto max-xl:hidden @max-[70rem]/bar:hidden">
          <ul className="flex">
            {[{ to: '/', label: t.home }, ...(fit ? navigation.models : [])].map(
              ({ to, label }) => (
                <li key={to}>
                  <Link to={to} className={LINK}>
                    {label}
                  </Link>
                </li>
              ),
            )}
            {!fit && <PageMenu title={t.models} links={navigation.models} className={LINK} />}
            <PageMenu title={t.segments} links={navigation.segments} className={LINK} />
          </ul>
        </nav>
        <div className="flex shrink-0 items-center gap-1 max-xl:ml-auto sm:gap-2 @max-[70rem]/bar:ml-auto">
          {showsSeal && (
            <VerifiedSeal className="max-h-14 max-w-36 overflow-hidden max-md:hidden" />
          )}
          <Link to={navigation.account.to} preload={false} className={clsx(LINK, 'max-sm:hidden')}>
            {navigation.account.label}
          </Link>
          <AnchorLink
            {...navigation.contact}
            className={clsx(buttonClass({ variant: 'accent' }), 'max-sm:px-3')}
          >
            {contactButton}
          </AnchorLink>
          <MobileMenu navigation={navigation} contactLabel={contactButton} />
        </div>
      </div>
    </header>
  );
}
