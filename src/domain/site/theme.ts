import { type Colord, colord, extend } from 'colord';
import a11y from 'colord/plugins/a11y';
import type { Colors, Typography } from './content/styles';
import { FONT_STACKS } from './fonts';

extend([a11y]);

/** WCAG AA for text is 4.5; the margin absorbs rounding to whole channel values. */
const TEXT_CONTRAST = 4.6;
const OUTLINE_CONTRAST = 3.1;

export function contrast(first: string, second: string): number {
  return colord(first).contrast(second);
}

function blend(from: Colord, to: Colord, share: number): Colord {
  const [a, b] = [from.toRgb(), to.toRgb()];
  const channel = (x: number, y: number): number => Math.round(x + (y - x) * share);
  return colord({ r: channel(a.r, b.r), g: channel(a.g, b.g), b: channel(a.b, b.b) });
}

const [WHITE, BLACK] = [colord('#fff'), colord('#000')];

/** The shade nearest to `colour` that reaches `ratio` on every one of `grounds`. */
function legible(colour: Colord, grounds: Colord[], ratio = TEXT_CONTRAST): Colord {
  const worst = (shade: Colord): number => Math.min(...grounds.map((on) => shade.contrast(on)));
  const limit = worst(BLACK) >= worst(WHITE) ? BLACK : WHITE;
  for (let step = 0; step < 50; step += 1) {
    const shade = blend(colour, limit, step / 50);
    if (worst(shade) >= ratio) return shade;
  }
  return limit;
}

function palette(colors: Colors): Record<string, Colord> {
  const [page, brand, text] = [
    colord(colors.background),
    colord(colors.primary),
    colord(colors.text),
  ];
  // Tints lean away from the text, so that a mid-tone page still leaves room for 4.5:1.
  const away = page.contrast(BLACK) >= page.contrast(WHITE) ? WHITE : BLACK;
  const roomy = Math.max(page.contrast(BLACK), page.contrast(WHITE)) > 7;
  const tint = (of: Colord, share: number): Colord => blend(page, roomy ? of : away, share);

  const { h, s } = brand.toHsl();
  const ink = colord({ h, s: Math.min(s, 72), l: 10 });
  const inkRaised = colord({ h, s: Math.min(s, 58), l: 16 });
  const surface = tint(blend(brand, text, 0.45), 0.055);
  const brandSoft = tint(brand, 0.11);
  const accent = colord(colors.accent);
  const onAccent = accent.contrast(ink) >= accent.contrast(WHITE) ? ink : WHITE;
  const grounds = [page, surface, brandSoft];
  const tone = (name: string, colour: Colord): Record<string, Colord> => {
    const soft = tint(colour, 0.11);
    return { [`${name}-soft`]: soft, [`${name}-strong`]: legible(colour, [...grounds, soft]) };
  };

  return {
    page,
    surface,
    line: colord(colors.border),
    outline: legible(colord(colors.border), [page], OUTLINE_CONTRAST),
    body: legible(text, grounds),
    heading: legible(blend(text, away === WHITE ? ink : WHITE, 0.75), grounds),
    muted: legible(blend(blend(text, brand, 0.12), page, 0.22), grounds),
    brand,
    'brand-bright': legible(blend(brand, WHITE, 0.35), [ink, inkRaised]),
    ink,
    'ink-raised': inkRaised,
    'on-ink': WHITE,
    'on-ink-muted': legible(blend(blend(brand, ink, 0.4), WHITE, 0.72), [ink, inkRaised]),
    accent: legible(accent, [onAccent]),
    'on-accent': onAccent,
    ...tone('brand', brand),
    ...tone('success', colord('#16a34a')),
    ...tone('warning', colord('#d97706')),
    ...tone('danger', colord('#dc2626')),
  };
}

/** The custom properties behind every colour and font class, derived from the admin's choices. */
export function themeVariables(colors: Colors, typography: Typography): Record<string, string> {
  const shades = Object.entries(palette(colors)).map(([name, shade]) => [
    `--${name}`,
    shade.toHex(),
  ]);
  return {
    ...Object.fromEntries(shades),
    '--heading-font': FONT_STACKS[typography.headingFont],
    '--body-font': FONT_STACKS[typography.bodyFont],
    // A percentage keeps the visitor's own browser text size in effect.
    '--base-size': `${(Number.parseInt(typography.baseSize, 10) / 16) * 100}%`,
  };
}

export function themeCss(colors: Colors, typography: Typography): string {
  const variables = Object.entries(themeVariables(colors, typography));
  return `:root{${variables.map(([name, value]) => `${name}:${value}`).join(';')}}`;
}
