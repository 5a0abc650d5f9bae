import { DOCUMENTS } from '@/domain/content/registry';
import type { AnyDocument } from '@/domain/fields/document';
import type { Localized } from '@/domain/language';

interface ContentTab {
  value: string;
  label: Localized;
  /** Where visitors see it. */
  page: string;
  /** The key prefixes of its documents. The longest match wins, so every document has one tab. */
  keys: string[];
}

function tab(value: string, pt: string, en: string, page: string, keys: string[]): ContentTab {
  return { value, label: { pt, en }, page, keys };
}

const home = (...sections: string[]): string[] => sections.map((name) => `content/home/${name}`);

export const FIRST_TAB = tab('home', 'Principal', 'Principal', '/', ['content/']);

export const CONTENT_TABS: ContentTab[] = [
  FIRST_TAB,
  tab('office', 'Office', 'Office', '/modelo-office', ['content/office/']),
  tab('home_franchise', 'Home', 'Home', '/modelo-home', ['content/home_franchise/']),
  tab('prime', 'Prime', 'Prime', '/modelo-prime', ['content/prime/']),
  tab('store', 'Loja', 'Loja', '/modelo-loja', ['content/store/']),
  tab('site_settings', 'Configurações do site', 'Site Settings', '/', ['settings/']),
  tab('models', 'Modelos e preços', 'Models and prices', '/#franquias', ['content/models/']),
  tab('segments', 'Segmentos', 'Segments', '/segmentos/advogados', ['content/segment']),
  tab(
    'benefits',
    'Benefícios e etapas',
    'Benefits and steps',
    '/#beneficios',
    home('benefits', 'steps'),
  ),
  tab('faq', 'Perguntas frequentes', 'FAQ', '/#faq', home('faq')),
  tab(
    'testimonials',
    'Depoimentos',
    'Testimonials',
    '/#depoimentos',
    home('testimonials', 'videos'),
  ),
  tab('partners', 'Parceiros e prêmios', 'Partners and awards', '/#parceiros', [
    ...home('partners', 'awards'),
    'settings/seal',
  ]),
  tab('events', 'Feiras', 'Fairs', '', ['settings/events', 'content/event/']),
  tab('legal', 'Privacidade e termos', 'Privacy and terms', '/privacidade', [
    'content/legal/',
    'settings/privacy',
  ]),
];

/** The screen that edits a document, when it is not the content screen. */
export function otherScreenOf(
  key: string,
): '/admin/forms' | '/admin/styling' | '/admin/media' | undefined {
  if (key.startsWith('forms/')) return '/admin/forms';
  if (key.startsWith('styles/')) return '/admin/styling';
  return key === 'settings/media' ? '/admin/media' : undefined;
}

export const CONTENT_DOCUMENTS = DOCUMENTS.filter(({ key }) => !otherScreenOf(key));

export function tabOf(key: string): ContentTab {
  const fit = ({ keys }: ContentTab): number =>
    Math.max(0, ...keys.filter((start) => key.startsWith(start)).map(({ length }) => length));
  return CONTENT_TABS.reduce((best, other) => (fit(other) > fit(best) ? other : best));
}

export function documentsOf(tab: ContentTab): AnyDocument[] {
  return CONTENT_DOCUMENTS.filter(({ key }) => tabOf(key) === tab);
}
