import { Link } from '@tanstack/react-router';
import { ArrowUpRight, MapPin } from 'lucide-react';
import type { ReactNode } from 'react';
import { logo, socialLinks } from '@/domain/site/content/brand';
import { contacts } from '@/domain/site/content/contacts';
import { products } from '@/domain/site/content/home-sections';
import { measurement, siteFrame } from '@/domain/site/content/site-frame';
import { menuWording } from '@/domain/site/content/wording';
import { HOME, PRIVACY, TERMS } from '@/domain/site/pages/pages';
import { SECTION_TYPES } from '@/domain/site/pages/section-types';
import { useDocument } from '@/store/documents/use-document';
import { Island } from '@/ui/island';
import { behaviour } from '../behaviours/behaviours';
import { Measurement } from '../measurement/measurement';
import { useShownSections } from '../page-context';
import { CompanyDetails } from '../parts/company-details';
import { ContactList } from '../parts/contact-list';
import { AnchorLink } from './anchor-link';
import { Logo } from './logo';

const NETWORKS = ['facebook', 'instagram', 'twitter', 'linkedin'] as const;
const ROW = 'flex min-h-11 items-center';
const LINK = `${ROW} gap-1 hover:text-heading hover:underline`;

function Column({
  title,
  wide,
  children,
}: {
  title: string;
  wide?: boolean;
  children: ReactNode;
}): ReactNode {
  return (
    <div className={wide ? 'max-md:col-span-2' : undefined}>
      <h2 className="mb-2 font-semibold text-heading">{title}</h2>
      {children}
    </div>
  );
}

export function Footer(): ReactNode {
  const { tagline, legalNotice } = useDocument(siteFrame);
  const t = useDocument(menuWording);
  const quickLinks = useShownSections(HOME).flatMap(({ type, anchor }) => {
    const { link } = SECTION_TYPES[type];
    return link && anchor ? { hash: anchor, label: t[link] } : [];
  });
  const social = useDocument(socialLinks);
  const { city } = useDocument(contacts);
  const tags = useDocument(measurement);
  return (
    <footer className="border-t bg-ink pt-16 pb-20 text-sm on-ink lg:pb-10">
      <div className="shell grid grid-cols-2 gap-x-6 gap-y-10 md:grid-cols-3 lg:grid-cols-[5fr_2fr_3fr_3fr]">
        <div className="max-w-xs max-lg:col-span-full">
          <Logo />
          <p className="mt-3 text-base/relaxed">{tagline}</p>
          <div className="mt-2 flex flex-wrap gap-x-5">
            {NETWORKS.filter((network) => social[network]).map((network) => (
              <a
                key={network}
                href={social[network]}
                target="_blank"
                rel="noreferrer"
                className={LINK}
              >
                {socialLinks.fields[network].label.pt}
                <ArrowUpRight aria-hidden className="size-4" />
              </a>
            ))}
          </div>
        </div>
        <Column title={t.quickLinks}>
          <ul>
            {quickLinks.map(({ hash, label }) => (
              <li key={hash}>
                <AnchorLink to="/" hash={hash} className={LINK}>
                  {label}
                </AnchorLink>
              </li>
            ))}
          </ul>
        </Column>
        <Column title={t.products}>
          <ul>
            {useDocument(products).items.map(({ id, name }) => (
              <li key={id} className={ROW}>
                {name}
              </li>
            ))}
          </ul>
        </Column>
        <Column title={t.contact} wide>
          <ContactList />
          {city && (
            <p className={`${ROW} gap-3`}>
              <MapPin aria-hidden className="size-4.5 shrink-0 text-brand-strong" />
              {city}
            </p>
          )}
        </Column>
        <div className="col-span-full border-t pt-6">
          <div className="flex flex-wrap items-center gap-x-6">
            <p className="mr-auto max-sm:w-full">
              © {useDocument(logo).text}. {t.rights}
            </p>
            <Link to={PRIVACY.path} className={LINK}>
              {t.privacy}
            </Link>
            <Link to={TERMS.path} className={LINK}>
              {t.terms}
            </Link>
            {(tags.googleTagId || tags.metaPixelId) && (
              <Island name="tags" component={Measurement} props={{ ...tags, className: LINK }} />
            )}
            {/* The installed app has no address bar to reach the set-up by. */}
            <Link to="/estande" hidden {...behaviour('installedOnly')} className={LINK}>
              Modo estande
            </Link>
          </div>
          <CompanyDetails className="mt-2 text-xs/relaxed" />
          <p className="mt-2 max-w-2xl text-xs/relaxed">{legalNotice}</p>
        </div>
      </div>
    </footer>
  );
}
