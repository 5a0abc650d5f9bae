import { iconField, type IconName } from '../../content/icons';
import { field, type TextField, type ToggleField } from '../fields/fields';

export const required = { required: true };

/** Fields that many of the public site's documents have in common. */
export const siteField = {
  name: field.text('Nome', 'Name', required),
  eyebrow: field.text('Chamada acima do título', 'Line above the title'),
  title: field.text('Título', 'Title', required),
  subtitle: field.longText('Subtítulo', 'Subtitle', { maxLength: 600 }),
  text: field.longText('Texto', 'Text', { maxLength: 2000 }),
  image: field.image('Imagem', 'Image'),
  video: field.link('Vídeo', 'Video', {
    hint: {
      pt: 'YouTube e Vimeo tocam na página. Outros endereços abrem em nova aba.',
      en: 'YouTube and Vimeo play in the page. Other addresses open in a new tab.',
    },
  }),
  button: field.text('Botão principal', 'Main button', required),
  secondButton: field.text('Segundo botão', 'Second button', required),
  /** Editing the item does not clear it: only a person knows when a sample has become true. */
  sample: field.toggle('É um exemplo', 'This is a sample', {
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
    slug: field.slug('Endereço da página', 'Page address', {
      required: true,
      maxLength: 60,
      hint: {
        pt: `Vem depois de ${prefix}. O endereço anterior continua levando à página, até outra usá-lo.`,
        en: `It follows ${prefix}. The former address leads to the page until another takes it.`,
      },
    }),
    hidden: field.toggle('Ocultar do site', 'Hide from the site'),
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
  revenueMin: field.money('Faturamento médio mensal: de', 'Average monthly revenue: from'),
  revenueMax: field.money('Faturamento médio mensal: até', 'Average monthly revenue: to'),
  paybackMin: field.integer('Retorno em meses: de', 'Payback in months: from'),
  paybackMax: field.integer('Retorno em meses: até', 'Payback in months: to'),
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
