import type { menuWording } from '../../content/wording';
import type { Localized } from '../../language';
import { eventPage } from '../content/event-page';
import { faq } from '../content/faq';
import { heroes } from '../content/heroes';
import {
  about,
  benefits,
  contactSection,
  modelsSection,
  products,
  segmentsSection,
  steps,
} from '../content/home-sections';
import { privacyPolicy } from '../content/legal-pages';
import { callCenter, modelPages } from '../content/model-pages';
import { awards, partners } from '../content/recognition';
import { segmentPages } from '../content/segment-pages';
import { testimonials, videoTestimonials } from '../content/testimonials';
import type { AnyDocument } from '../fields/document';

export type Ground = 'page' | 'surface' | 'ink' | 'soft' | 'backdrop';

export interface SectionType<Definition extends AnyDocument = AnyDocument> {
  label: Localized;
  /** The pattern of its documents. A section that is added starts as a copy of this one. */
  document: Definition;
  /** The fields that it shows, if other types show the rest. */
  names?: RegExp;
  anchor?: string;
  /** It takes the first that the section above it does not have. */
  grounds: Ground[];
  /** A page's opening is its first section, and is not in its layout. A page has one form. */
  role?: 'opening' | 'form';
  /** It shows the page's own model or fair, so no other page can have it. */
  needs?: 'model' | 'event';
  /** With no items it is left out. */
  isList?: true;
  /** Its link in the footer. */
  link?: keyof typeof menuWording.fields;
}

const LIGHT: Ground[] = ['page', 'surface'];
const TINTED: Ground[] = ['surface', 'page'];
const DARK: Ground[] = ['ink', 'surface'];

function type<Definition extends AnyDocument>(
  pt: string,
  en: string,
  document: Definition,
  rest: Partial<Omit<SectionType, 'label' | 'document'>>,
): SectionType<Definition> {
  return { label: { pt, en }, document, grounds: LIGHT, ...rest };
}

function opening<Definition extends AnyDocument>(
  document: Definition,
  names?: RegExp,
): SectionType<Definition> {
  return type('Abertura', 'Hero', document, { role: 'opening', grounds: DARK, names });
}

const details = Object.values(modelPages)[0]!;
const segmentPage = Object.values(segmentPages)[0]!;

/** features/site/sections/components.ts gives each its component. Stored layouts hold these names. */
export const SECTION_TYPES = {
  homeHero: opening(heroes.home),
  modelHero: opening(heroes.home),
  segmentHero: opening(segmentPage, /^(?!benefits)/),
  eventHero: opening(eventPage, /^(eyebrow|invitation|subtitle|image|button|secondButton)$/),
  legal: opening(privacyPolicy),
  products: type('Produtos', 'Products', products, {
    anchor: 'produtos',
    grounds: ['soft'],
    isList: true,
  }),
  modelsCompared: type('Modelos e comparação', 'Models and comparison', modelsSection, {
    anchor: 'franquias',
    link: 'models',
  }),
  models: type('Modelos', 'Models', modelsSection, {
    names: /^(?!comparison)/,
    anchor: 'franquias',
    link: 'models',
  }),
  comparison: type('Comparação', 'Comparison', modelsSection, {
    names: /^comparison/,
    anchor: 'comparacao',
  }),
  benefits: type('Benefícios e números', 'Benefits and figures', benefits, {
    anchor: 'beneficios',
    grounds: TINTED,
    link: 'benefits',
  }),
  segmentBenefits: type('Benefícios em cartões', 'Benefit cards', segmentPage, {
    names: /^benefits/,
    anchor: 'beneficios',
    grounds: TINTED,
    link: 'benefits',
  }),
  advantages: type('Vantagens', 'Advantages', details, {
    names: /^advantages/,
    anchor: 'vantagens',
    grounds: TINTED,
  }),
  finance: type('Detalhes financeiros', 'Financial details', details, {
    names: /^finance|Notes$/,
    anchor: 'investimento',
    needs: 'model',
  }),
  highlight: type('Destaque com imagem', 'Highlight with a picture', callCenter, {
    anchor: 'call-center',
    grounds: DARK,
  }),
  training: type('Treinamento', 'Training', details, {
    names: /^training/,
    anchor: 'treinamento',
    grounds: DARK,
  }),
  steps: type('Como funciona', 'How it works', steps, {
    anchor: 'como-funciona',
    grounds: ['page', 'ink'],
    link: 'steps',
    isList: true,
  }),
  segments: type('Segmentos', 'Segments', segmentsSection, { anchor: 'segmentos', grounds: DARK }),
  testimonials: type('Depoimentos', 'Testimonials', testimonials, {
    anchor: 'depoimentos',
    link: 'testimonials',
    isList: true,
  }),
  videos: type('Depoimentos em vídeo', 'Video testimonials', videoTestimonials, {
    anchor: 'depoimentos-video',
    grounds: TINTED,
    isList: true,
  }),
  about: type('Sobre a rede', 'About the network', about, {
    anchor: 'sobre',
    grounds: DARK,
    link: 'about',
  }),
  partners: type('Parceiros', 'Partners', partners, { anchor: 'parceiros', isList: true }),
  awards: type('Reconhecimentos e prêmios', 'Recognitions and awards', awards, {
    anchor: 'premios',
    grounds: TINTED,
    isList: true,
  }),
  faq: type('Perguntas frequentes', 'FAQ', faq, { anchor: 'faq', link: 'faq', isList: true }),
  contact: type('Chamada do formulário', 'Contact section', contactSection, {
    anchor: 'contato',
    grounds: ['backdrop'],
    role: 'form',
  }),
  eventDetails: type('Datas e acesso', 'Dates and access', eventPage, {
    names: /^details/,
    anchor: 'evento',
    needs: 'event',
  }),
  eventStand: type('Estande', 'Stand', eventPage, {
    names: /^(stand|team|contact)/,
    anchor: 'estande',
    grounds: DARK,
    needs: 'event',
  }),
  eventBenefits: type('Benefícios da visita', 'Visitor benefits', eventPage, {
    names: /^benefits/,
    anchor: 'beneficios',
    needs: 'event',
  }),
  booking: type('Agendamento', 'Booking', eventPage, {
    names: /^booking/,
    anchor: 'agendamento',
    grounds: TINTED,
    role: 'form',
    needs: 'event',
  }),
};

export type SectionName = keyof typeof SECTION_TYPES;

/** What a type's component is given. */
export type ContentOf<Name extends SectionName> =
  (typeof SECTION_TYPES)[Name]['document']['defaults'];

/** A later release may have stored a type that this one lacks. */
export function isSectionName(name: unknown): name is SectionName {
  return typeof name === 'string' && Object.hasOwn(SECTION_TYPES, name);
}
