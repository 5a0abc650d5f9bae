import type { Message } from '@/domain/language';
import { appIcons, company, logo, socialLinks } from '@/domain/site/content/brand';
import { campaigns } from '@/domain/site/content/campaigns';
import { contacts } from '@/domain/site/content/contacts';
import { events } from '@/domain/site/content/events';
import { privacyPolicy, termsOfUse } from '@/domain/site/content/legal-pages';
import { models } from '@/domain/site/content/models';
import { privacyNotice } from '@/domain/site/content/privacy-notice';
import { segments } from '@/domain/site/content/segments';
import { measurement, seal, siteFrame } from '@/domain/site/content/site-frame';
import {
  captions,
  kioskWording,
  menuWording,
  modelWording,
  notFoundWording,
} from '@/domain/site/content/wording';
import type { AnyDocument } from '@/domain/site/fields/document';
import { HOME, type Page, pagesOf, PRIVACY, TERMS } from '@/domain/site/pages/pages';
import { holds, type Part, partsOfPage, type Place } from '@/domain/site/pages/parts';
import type { StoredDocuments } from '@/domain/sync/snapshot';
import type { Subject } from '../preview/subject';

export interface ContentTab {
  value: string;
  label: Message;
  /** It has no button of its own, and is opened from this tab's lists. */
  under?: string;
  /** The page whose sections it holds. */
  page?: Page;
  /** The documents whose pages it lists. */
  lists: AnyDocument[];
  /** Shown open. */
  cards: AnyDocument[];
  /** Shown last, folded into a row each. */
  folded: { title: Message; documents: AnyDocument[] }[];
  /** All of its fields. */
  parts: Part[];
}

const OTHER_PAGES = 'pages';

export function contentTabs(stored: StoredDocuments): ContentTab[] {
  const tab = (value: string, label: Message, rest: Partial<ContentTab>): ContentTab => {
    const { page, lists = [], cards = [], folded = [] } = rest;
    const whole = [...cards, ...folded.flatMap(({ documents }) => documents)];
    const parts = [
      ...whole.map((definition) => ({ definition })),
      ...(page ? partsOfPage(stored, page) : []),
    ];
    return { value, label, lists, cards, folded, parts, ...rest };
  };
  const pages = pagesOf(stored).filter(({ event, text }) => !event && !text);
  return [
    ...pages.map((page) => {
      const under = page.campaign || page.segment || page.hidden ? OTHER_PAGES : undefined;
      return tab(page.id, { pt: page.name, en: page.name }, { page, under });
    }),
    tab(
      OTHER_PAGES,
      { pt: 'Outras páginas', en: 'Other pages' },
      {
        lists: [campaigns, segments, models],
        folded: [
          {
            title: { pt: 'Privacidade e termos', en: 'Privacy and terms' },
            documents: [privacyPolicy, termsOfUse, privacyNotice],
          },
        ],
      },
    ),
    tab(
      'site_settings',
      { pt: 'Configurações do site', en: 'Site Settings' },
      {
        cards: [logo, socialLinks, appIcons],
        folded: [
          {
            title: { pt: 'Empresa e serviços', en: 'Company and services' },
            documents: [company, contacts, siteFrame, seal, measurement],
          },
          {
            title: { pt: 'Textos gerais', en: 'Shared texts' },
            documents: [menuWording, modelWording, captions, notFoundWording],
          },
        ],
      },
    ),
  ];
}

/** Tabs that an address may still name, each with the document that it began with. */
export const FORMER_TABS = new Map<string | undefined, string>([
  ['models', models.key],
  ['segments', segments.key],
  ['campaigns', campaigns.key],
  ['events', events.key],
  ['stand', kioskWording.key],
  ['legal', privacyPolicy.key],
  ['wording', menuWording.key],
]);

function isOn({ parts }: ContentTab, place: Place): boolean {
  return parts.some((part) => holds(part, place));
}

function isListed({ lists }: ContentTab, place: Place): boolean {
  return lists.some(({ key }) => key === place.key);
}

/** The tab to find a field on. A section that several pages share is on each of their tabs. */
export function tabOf(
  tabs: ContentTab[],
  place: Place,
  current?: ContentTab,
): ContentTab | undefined {
  return (
    [...(current ? [current] : []), ...tabs].find((tab) => isOn(tab, place)) ??
    tabs.find((tab) => isListed(tab, place))
  );
}

/** A tab with no page of its own shows the one that was last in view, unless a field belongs on another. */
export function subjectOf(
  stored: StoredDocuments,
  tab: ContentTab,
  lastPage: string,
  focus?: Place,
): Subject {
  const isHere = focus && (isOn(tab, focus) || isListed(tab, focus));
  const key = isHere ? focus.key : undefined;
  if (tab.page) return { page: tab.page };
  if (key === privacyNotice.key) return { page: HOME, at: 'form' };
  if (key === models.key || key === modelWording.key) return { page: HOME, at: '#franquias' };
  if (key === segments.key) return { page: HOME, at: '#segmentos' };
  if (key === privacyPolicy.key) return { page: PRIVACY };
  if (key === termsOfUse.key) return { page: TERMS };
  if (key === notFoundWording.key) return {};
  const at = [company, socialLinks, contacts].some((shown) => shown.key === key)
    ? 'footer'
    : undefined;
  return { at, page: pagesOf(stored).find(({ id }) => id === lastPage) ?? HOME };
}
