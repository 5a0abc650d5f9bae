import { colord, extend } from 'colord';
import a11y from 'colord/plugins/a11y';

extend([a11y]);

/** The site's documents by key. The database holds only what editors have changed. */
export type Documents = Record<string, Record<string, unknown> | undefined>;

export interface Brand {
  name: string;
  colour: string;
  /** The nearest shade that is legible with white. */
  strong: string;
  /** A picture that includes the name, or else a mark to stand beside it. */
  logo?: string;
  mark?: string;
  /** The company's legal name, CNPJ and address. */
  company: string;
}

/** As in src/domain/site/content, whose files Deno cannot load. A test holds the two together. */
const SAMPLE = { name: 'Cota Clara', mark: '/art/logo.svg', colour: '#0ea5e9' };
const SAMPLE_ICON = '/icons/icon-192.png';

/** Mail programs show no SVG, and several spoil a WebP or do not show it. */
function forMail(picture: string | undefined, site: string): string | undefined {
  if (!picture || !URL.canParse(picture, site)) return undefined;
  const { protocol, pathname, href } = new URL(picture, site);
  return /^https?:$/.test(protocol) && /\.(png|jpe?g|gif)$/i.test(pathname) ? href : undefined;
}

export function brandOf(documents: Documents, site: string): Brand {
  const read = (key: string, field: string): string | undefined => {
    const value = documents[key]?.[field];
    return typeof value === 'string' ? value : undefined;
  };
  const name = read('settings/logo', 'text') || SAMPLE.name;
  const mark = read('settings/logo', 'imageUrl') ?? SAMPLE.mark;
  const colour = colord(read('styles/colors', 'primary') || SAMPLE.colour).alpha(1);
  let strong = colour;
  while (!strong.isReadable()) strong = strong.darken(0.02);
  const cnpj = read('settings/company', 'cnpj');
  return {
    name,
    colour: colour.toHex(),
    strong: strong.toHex(),
    logo: forMail(read('settings/logo', 'onLight'), site),
    mark: [mark, read('settings/icons', 'large'), mark === SAMPLE.mark ? SAMPLE_ICON : undefined]
      .map((picture) => forMail(picture, site))
      .find(Boolean),
    company: [
      read('settings/company', 'legalName') || name,
      cnpj && `CNPJ ${cnpj}`,
      read('settings/company', 'address'),
    ]
      .filter(Boolean)
      .join(' · '),
  };
}
