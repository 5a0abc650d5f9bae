import { field, type TextField, type ToggleField } from '../fields/fields';
import { iconField, type IconName } from './icons';

/** Fields that many of the public site's documents have in common. */
export const siteField = {
  name: field.text({ label: { pt: 'Nome', en: 'Name' }, required: true }),
  eyebrow: field.text({ label: { pt: 'Chamada acima do título', en: 'Line above the title' } }),
  title: field.text({ label: { pt: 'Título', en: 'Title' }, required: true }),
  subtitle: field.longText({ label: { pt: 'Subtítulo', en: 'Subtitle' }, maxLength: 600 }),
  text: field.longText({ label: { pt: 'Texto', en: 'Text' }, maxLength: 2000 }),
  image: field.image({ label: { pt: 'Imagem', en: 'Image' } }),
  video: field.link({
    label: { pt: 'Vídeo', en: 'Video' },
    hint: {
      pt: 'YouTube e Vimeo tocam na página. Outros endereços abrem em nova aba.',
      en: 'YouTube and Vimeo play in the page. Other addresses open in a new tab.',
    },
  }),
  button: field.text({ label: { pt: 'Botão principal', en: 'Main button' }, required: true }),
  secondButton: field.text({ label: { pt: 'Segundo botão', en: 'Second button' }, required: true }),
  /** Editing the item does not clear it: only a person knows when a sample has become true. */
  sample: field.toggle({
    label: { pt: 'É um exemplo', en: 'This is a sample' },
    hint: {
      pt: 'Mostra a marca “Exemplo” no site. Desligue ao colocar o conteúdo real.',
      en: 'Shows the “Exemplo” mark on the site. Turn it off once the content is real.',
    },
  }),
};

export const ONE_PER_LINE = { hint: { pt: 'Um item por linha.', en: 'One item per line.' } };

/** What a model, a segment and a campaign have as pages. Their addresses start with `prefix`. */
export function pageFields(prefix: string): {
  name: TextField;
  slug: TextField;
  hidden: ToggleField;
} {
  return {
    name: siteField.name,
    slug: field.slug({
      label: { pt: 'Endereço da página', en: 'Page address' },
      required: true,
      maxLength: 60,
      hint: {
        pt: `Vem depois de ${prefix}. O endereço anterior continua levando à página, até outra usá-lo.`,
        en: `It follows ${prefix}. The former address leads to the page until another takes it.`,
      },
    }),
    hidden: field.toggle({ label: { pt: 'Ocultar do site', en: 'Hide from the site' } }),
  };
}

export function notHidden<Item extends { hidden: boolean }>(items: readonly Item[]): Item[] {
  return items.filter(({ hidden }) => !hidden);
}

export const headingFields = {
  eyebrow: siteField.eyebrow,
  title: siteField.title,
  subtitle: siteField.subtitle,
};

/** What a franchise earns and when it pays back, for the network and for each model. */
export const returnFields = {
  revenueMin: field.money({
    label: { pt: 'Faturamento médio mensal: de', en: 'Average monthly revenue: from' },
  }),
  revenueMax: field.money({
    label: { pt: 'Faturamento médio mensal: até', en: 'Average monthly revenue: to' },
  }),
  paybackMin: field.integer({
    label: { pt: 'Retorno em meses: de', en: 'Payback in months: from' },
  }),
  paybackMax: field.integer({
    label: { pt: 'Retorno em meses: até', en: 'Payback in months: to' },
  }),
};

export const featureFields = { title: siteField.title, text: siteField.text, icon: iconField };

export type Feature = { id: string; title: string; text: string; icon: IconName };

/** A default item's id is its position in the list. */
export function numbered<const Item>(items: Item[]): (Item & { id: string })[] {
  return items.map((item, index) => ({ ...item, id: String(index + 1) }));
}

export function features(...items: [IconName, title: string, text: string][]): Feature[] {
  return numbered(items.map(([icon, title, text]) => ({ icon, title, text })));
}
