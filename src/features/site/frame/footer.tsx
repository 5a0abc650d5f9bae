import { ClientOnly, Link } from '@tanstack/react-router';
import { dequal } from 'dequal';
import { ArrowUpRight, MapPin } from 'lucide-react';
import type { ReactNode } from 'react';
import { logo, socialLinks } from '@/domain/content/brand';
import { contacts } from '@/domain/content/contacts';
import { products } from '@/domain/content/home-sections';
import { siteFrame } from '@/domain/content/site-frame';
import type { DocumentKey } from '@/domain/fields/document';
import { isInstalledApp } from '@/store/browser/installation';
import { useDocument, useStoredDocuments } from '@/store/documents/use-document';
import { Measurement } from '../measurement/measurement';
import { ContactList } from '../parts/contact-list';
import { AnchorLink } from './anchor-link';
import { Logo } from './logo';

const QUICK_LINKS = Object.entries({
  franquias: 'Franquias',
  beneficios: 'Benefícios',
  'como-funciona': 'Como funciona',
  depoimentos: 'Depoimentos',
  sobre: 'Sobre nós',
  faq: 'Dúvidas',
});
/** A section is hidden when its list is empty. Naming it by key keeps its default text out of every page. */
const OPTIONAL: Record<string, DocumentKey> = {
  depoimentos: 'content/home/testimonials',
  faq: 'content/home/faq',
};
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

function StandLink(): ReactNode {
  if (!isInstalledApp()) return null;
  return (
    <Link to="/estande" className={LINK}>
      Modo estande
    </Link>
  );
}

export function Footer(): ReactNode {
  const { tagline, legalNotice } = useDocument(siteFrame);
  const stored = useStoredDocuments();
  const quickLinks = QUICK_LINKS.filter(
    ([hash]) => !dequal(stored[OPTIONAL[hash] ?? '']?.items, []),
  );
  const social = useDocument(socialLinks);
  const { city } = useDocument(contacts);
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
        <Column title="Links rápidos">
          <ul>
            {quickLinks.map(([hash, label]) => (
              <li key={hash}>
                <AnchorLink to="/" hash={hash} className={LINK}>
                  {label}
                </AnchorLink>
              </li>
            ))}
          </ul>
        </Column>
        <Column title="Produtos">
          <ul>
            {useDocument(products).items.map(({ id, name }) => (
              <li key={id} className={ROW}>
                {name}
              </li>
            ))}
          </ul>
        </Column>
        <Column title="Contato" wide>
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
              © {useDocument(logo).text}. Todos os direitos reservados.
            </p>
            <Link to="/privacidade" className={LINK}>
              Política de Privacidade
            </Link>
            <Link to="/termos" className={LINK}>
              Termos de Uso
            </Link>
            <Measurement className={LINK} />
            {/* The installed app has no address bar to reach the set-up by. */}
            <ClientOnly>
              <StandLink />
            </ClientOnly>
          </div>
          <p className="mt-2 max-w-2xl text-xs/relaxed">{legalNotice}</p>
        </div>
      </div>
    </footer>
  );
}
