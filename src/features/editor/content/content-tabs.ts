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
  eventWording,
  kioskWording,
  menuWording,
  modelWording,
  notFoundWording,
} from '@/domain/site/content/wording';
import { type AnyDocument, readFrom } from '@/domain/site/fields/document';
import { HOME, type Page, pageOfEvent, pagesOf, PRIVACY, TERMS } from '@/domain/site/pages/pages';
import { holds, type Part, partsOfPage, type Place } from '@/domain/site/pages/parts';
import type { StoredDocuments } from '@/domain/sync/snapshot';
import type { Subject } from '../preview/subject';

export interface ContentTab {
  value: string;
  label: Message;
  /** It has no button of its own, and is opened from this tab's list. */
  under?: string;
  /** The page whose sections it holds. */
  page?: Page;
  /** The document whose pages it lists. */
  list?: AnyDocument;
  /** Shown as cards, before any sections. */
  cards: AnyDocument[];
  /** All of its fields. */
  parts: Part[];
}

/** The fair that `focus` is in, or else the last. With none, the sample shows how a fair's page would look. */
export function fairPage(stored: StoredDocuments, focus?: Place): Page {
  const { items } = readFrom(stored, events);
  const edited = items.find(({ id }) => holds({ definition: events, item: id }, focus));
  return pageOfEvent(edited ?? items.at(-1) ?? events.defaults.items[0]!);
}

export function contentTabs(stored: StoredDocuments): ContentTab[] {
  const tab = (value: string, label: Message, rest: Partial<ContentTab>): ContentTab => {
    const { page, cards = [] } = rest;
    const parts = [
      ...cards.map((definition) => ({ definition })),
      ...(page ? partsOfPage(stored, page) : []),
    ];
    return { value, label, cards, parts, ...rest };
  };
  const pages = pagesOf(stored).filter(({ event, text }) => !event && !text);
  return [
    ...pages.map((page) => {
      const under = page.campaign
        ? 'campaigns'
        : page.segment
          ? 'segments'
          : page.hidden
            ? 'models'
            : undefined;
      return tab(page.id, { pt: page.name, en: page.name }, { page, under });
    }),
    tab('models', { pt: 'Modelos', en: 'Models' }, { list: models }),
    tab('segments', { pt: 'Segmentos', en: 'Segments' }, { list: segments }),
    tab('campaigns', { pt: 'Campanhas', en: 'Campaigns' }, { list: campaigns }),
    tab('events', { pt: 'Feiras', en: 'Fairs' }, { page: fairPage(stored), cards: [events] }),
    tab('stand', { pt: 'Estande', en: 'Stand' }, { cards: [kioskWording] }),
    tab(
      'legal',
      { pt: 'Privacidade e termos', en: 'Privacy and terms' },
      {
        cards: [privacyPolicy, termsOfUse, privacyNotice],
      },
    ),
    tab(
      'wording',
      { pt: 'Textos gerais', en: 'Shared texts' },
      {
        cards: [menuWording, modelWording, captions, eventWording, notFoundWording],
      },
    ),
    tab(
      'site_settings',
      { pt: 'Configurações do site', en: 'Site Settings' },
      {
        cards: [logo, appIcons, company, socialLinks, contacts, siteFrame, seal, measurement],
      },
    ),
  ];
}

function isOn({ parts }: ContentTab, place: Place): boolean {
  return parts.some((part) => holds(part, place));
}

/** The tab to find a field on. A section that several pages share is on each of their tabs. */
export function tabOf(
  tabs: ContentTab[],
  place: Place,
  current?: ContentTab,
): ContentTab | undefined {
  return (
    [...(current ? [current] : []), ...tabs].find((tab) => isOn(tab, place)) ??
    tabs.find(({ list }) => list?.key === place.key)
  );
}

/** A tab with no page of its own shows the one that was last in view, unless a field belongs on another. */
export function subjectOf(
  stored: StoredDocuments,
  tab: ContentTab,
  lastPage: string,
  focus?: Place,
): Subject {
  const key = focus && isOn(tab, focus) ? focus.key : undefined;
  if (tab.value === 'stand') return { poster: true, page: fairPage(stored) };
  if (key === privacyNotice.key) return { page: HOME, at: 'form' };
  if (tab.list === models || key === modelWording.key) return { page: HOME, at: '#franquias' };
  if (tab.list === segments) return { page: HOME, at: '#segmentos' };
  if (tab.value === 'legal') return { page: key === termsOfUse.key ? TERMS : PRIVACY };
  if (tab.value === 'events' || key === eventWording.key) return { page: fairPage(stored, focus) };
  if (key === notFoundWording.key) return {};
  const at = [company, socialLinks, contacts].some((shown) => shown.key === key)
    ? 'footer'
    : undefined;
  // Every fair's page has the same id, and the first of them may be long past.
  const last = [fairPage(stored), ...pagesOf(stored)].find(({ id }) => id === lastPage);
  return { at, page: tab.page ?? last ?? HOME };
}
