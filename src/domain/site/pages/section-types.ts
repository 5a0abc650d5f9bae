import type { Message } from '../../language';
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
import type { menuWording } from '../content/wording';
import type { AnyDocument } from '../fields/document';

export type Ground = 'page' | 'surface' | 'ink' | 'soft' | 'backdrop';

export interface SectionType<Definition extends AnyDocument = AnyDocument> {
  label: Message;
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
  document: Definition,
  rest: Pick<SectionType, 'label'> & Partial<Omit<SectionType, 'document'>>,
): SectionType<Definition> {
  return { document, grounds: LIGHT, ...rest };
}

function opening<Definition extends AnyDocument>(
  document: Definition,
  names?: RegExp,
): SectionType<Definition> {
  return type(document, {
    label: { pt: 'Abertura', en: 'Hero' },
    role: 'opening',
    grounds: DARK,
    names,
  });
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
  products: type(products, {
    label: { pt: 'Produtos', en: 'Products' },
    anchor: 'produtos',
    grounds: ['soft'],
    isList: true,
  }),
  modelsCompared: type(modelsSection, {
    label: { pt: 'Modelos e comparação', en: 'Models and comparison' },
    anchor: 'franquias',
    link: 'models',
  }),
  models: type(modelsSection, {
    label: { pt: 'Modelos', en: 'Models' },
    names: /^(?!comparison)/,
    anchor: 'franquias',
    link: 'models',
  }),
  comparison: type(modelsSection, {
    label: { pt: 'Comparação', en: 'Comparison' },
    names: /^comparison/,
    anchor: 'comparacao',
  }),
  benefits: type(benefits, {
    label: { pt: 'Benefícios e números', en: 'Benefits and figures' },
    anchor: 'beneficios',
    grounds: TINTED,
    link: 'benefits',
  }),
  segmentBenefits: type(segmentPage, {
    label: { pt: 'Benefícios em cartões', en: 'Benefit cards' },
    names: /^benefits/,
    anchor: 'beneficios',
    grounds: TINTED,
    link: 'benefits',
  }),
  advantages: type(details, {
    label: { pt: 'Vantagens', en: 'Advantages' },
    names: /^advantages/,
    anchor: 'vantagens',
    grounds: TINTED,
  }),
  finance: type(details, {
    label: { pt: 'Detalhes financeiros', en: 'Financial details' },
    names: /^finance|Notes$/,
    anchor: 'investimento',
    needs: 'model',
  }),
  highlight: type(callCenter, {
    label: { pt: 'Destaque com imagem', en: 'Highlight with a picture' },
    anchor: 'call-center',
    grounds: DARK,
  }),
  training: type(details, {
    label: { pt: 'Treinamento', en: 'Training' },
    names: /^training/,
    anchor: 'treinamento',
    grounds: DARK,
  }),
  steps: type(steps, {
    label: { pt: 'Como funciona', en: 'How it works' },
    anchor: 'como-funciona',
    grounds: ['page', 'ink'],
    link: 'steps',
    isList: true,
  }),
  segments: type(segmentsSection, {
    label: { pt: 'Segmentos', en: 'Segments' },
    anchor: 'segmentos',
    grounds: DARK,
  }),
  testimonials: type(testimonials, {
    label: { pt: 'Depoimentos', en: 'Testimonials' },
    anchor: 'depoimentos',
    link: 'testimonials',
    isList: true,
  }),
  videos: type(videoTestimonials, {
    label: { pt: 'Depoimentos em vídeo', en: 'Video testimonials' },
    anchor: 'depoimentos-video',
    grounds: TINTED,
    isList: true,
  }),
  about: type(about, {
    label: { pt: 'Sobre a rede', en: 'About the network' },
    anchor: 'sobre',
    grounds: DARK,
    link: 'about',
  }),
  partners: type(partners, {
    label: { pt: 'Parceiros', en: 'Partners' },
    anchor: 'parceiros',
    isList: true,
  }),
  awards: type(awards, {
    label: { pt: 'Reconhecimentos e prêmios', en: 'Recognitions and awards' },
    anchor: 'premios',
    grounds: TINTED,
    isList: true,
  }),
  faq: type(faq, {
    label: { pt: 'Perguntas frequentes', en: 'FAQ' },
    anchor: 'faq',
    link: 'faq',
    isList: true,
  }),
  contact: type(contactSection, {
    label: { pt: 'Chamada do formulário', en: 'Contact section' },
    anchor: 'contato',
    grounds: ['backdrop'],
    role: 'form',
  }),
  eventDetails: type(eventPage, {
    label: { pt: 'Datas e acesso', en: 'Dates and access' },
    names: /^details/,
    anchor: 'evento',
    needs: 'event',
  }),
  eventStand: type(eventPage, {
    label: { pt: 'Estande', en: 'Stand' },
    names: /^(stand|team|contact)/,
    anchor: 'estande',
    grounds: DARK,
    needs: 'event',
  }),
  eventBenefits: type(eventPage, {
    label: { pt: 'Benefícios da visita', en: 'Visitor benefits' },
    names: /^benefits/,
    anchor: 'beneficios',
    needs: 'event',
  }),
  booking: type(eventPage, {
    label: { pt: 'Agendamento', en: 'Booking' },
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
