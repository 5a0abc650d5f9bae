// A mail's two parts. Mail programs want tables and inline styles.
import { escapeUTF8 } from 'entities/escape';
import type { Brand } from './brand.ts';
import { type Content, oneLine } from './content.ts';

const UNSUBSCRIBE = 'Não quero mais contato';

export function asText(content: Content, brand: Brand): string {
  const { paragraphs, code, facts, button, closing, note, unsubscribeUrl } = content;
  return [
    ...paragraphs,
    code,
    facts?.map(({ label, value }) => `${label}: ${value}`).join('\n'),
    button && `${button.label}:\n${button.url}`,
    button?.hint,
    closing,
    note,
    oneLine(brand.company),
    unsubscribeUrl && `${content.unsubscribeLabel ?? UNSUBSCRIBE}:\n${unsubscribeUrl}`,
  ]
    .filter(Boolean)
    .join('\n\n');
}

/** Markup that `html` has made. Whatever else is put in it is escaped. */
interface Markup {
  markup: string;
}
type Part = string | undefined | Markup | Markup[];

function write(part: Part): string {
  if (Array.isArray(part)) return part.map(write).join('');
  return typeof part === 'object' ? part.markup : escapeUTF8(part ?? '').replaceAll('\n', '<br>');
}

function markup(raw: TemplateStringsArray, ...parts: Part[]): Markup {
  return { markup: String.raw({ raw }, ...parts.map(write)) };
}

const FONT = '-apple-system,BlinkMacSystemFont,Segoe UI,Roboto,Helvetica,Arial,sans-serif';
const SMALL = 'font-size:13px;line-height:20px;color:#57606a';
const FINE = 'font:11px/16px Menlo,Consolas,monospace;color:#57606a;word-break:break-all';
const BOX = 'margin:0 0 20px;padding:16px;background:#f4f6f8;border-radius:10px';

function heading({ name, logo, mark }: Brand): Markup {
  if (logo) {
    return markup`<img src="${logo}" alt="${oneLine(name)}" height="40" style="display:block;max-width:100%;object-fit:contain;object-position:left">`;
  }
  const picture =
    mark &&
    markup`<img src="${mark}" alt="" height="32" style="margin-right:10px;border-radius:8px;vertical-align:middle">`;
  return markup`${picture}<strong style="font-size:19px;color:#111827;vertical-align:middle">${oneLine(name)}</strong>`;
}

function fixedParts({ code, facts, button }: Content, { strong }: Brand): Markup {
  const rows = facts?.map(
    (
      { label, value, url, isMinor },
      at,
    ) => markup`<div style="${SMALL};margin-top:${at ? '12px' : '0'}">${label}</div>
<div style="${isMinor ? FINE : 'font-weight:600;color:#111827'}">${url ? markup`<a href="${url}" style="color:#111827">${value}</a>` : value}</div>`,
  );
  return markup`${code && markup`<div style="${BOX};font-size:32px;line-height:40px;font-weight:700;letter-spacing:6px;text-align:center;color:#111827">${code}</div>`}
${rows && markup`<div style="${BOX}">${rows}</div>`}
${button && markup`<table role="presentation" cellpadding="0" cellspacing="0" style="margin:24px 0 ${button.hint ? '8px' : '24px'}"><tr><td bgcolor="${strong}" style="border-radius:10px"><a href="${button.url}" style="display:block;padding:12px 24px;font-weight:600;color:#ffffff;text-decoration:none">${button.label}</a></td></tr></table>`}
${button?.hint && markup`<p style="margin:0 0 24px;${SMALL}">${button.hint}</p>`}`;
}

export function asHtml(content: Content, brand: Brand): string {
  const { subject, paragraphs, closing, note, unsubscribeUrl } = content;
  return markup`<!doctype html>
<html lang="pt-BR">
<head><meta charset="utf-8"><meta name="viewport" content="width=device-width,initial-scale=1"><title>${subject}</title></head>
<body style="margin:0;padding:16px 12px;background:#f4f6f8">
<table role="presentation" align="center" width="100%" cellpadding="0" cellspacing="0" style="max-width:560px;table-layout:fixed;font-family:${FONT};font-size:16px;line-height:24px;color:#30363d;word-wrap:break-word">
<tr><td style="padding:24px 24px 8px;background:#ffffff;border-top:4px solid ${brand.colour};border-radius:4px 4px 12px 12px">
<div style="margin:0 0 24px">${heading(brand)}</div>
${paragraphs.map((paragraph) => markup`<p style="margin:0 0 16px">${paragraph}</p>`)}
${fixedParts(content, brand)}
${closing && markup`<p style="margin:0 0 16px">${closing}</p>`}
${note && markup`<p style="margin:0 0 16px;${SMALL}">${note}</p>`}
</td></tr>
<tr><td style="padding:16px 24px;text-align:center;${SMALL}">${oneLine(brand.company)}
${unsubscribeUrl && markup`<br><a href="${unsubscribeUrl}" style="display:inline-block;padding:12px;color:#57606a">${content.unsubscribeLabel ?? UNSUBSCRIBE}</a>`}
</td></tr>
</table>
</body>
</html>
`.markup;
}
