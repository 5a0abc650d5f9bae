import type { Language, Message } from '../language';

// The one table of sources. The server has a copy for marketing's results, as `private.source_names`,
// and tests/db/source-names.test.ts holds the two equal. A change needs a store upgrade, and rewrites no lead.

interface Source {
  /** Its row in the results. It is empty for a direct visit. */
  key: string;
  /** Without one, the key is its name in both languages. */
  label?: Message;
  /** What else links, referrers and spreadsheets call it. Case, accents, spaces and dashes do not matter. */
  names?: string;
  /** The row that its ads go to. An ads row names itself. */
  ads?: string;
  /** The screens that offer it. */
  offered?: readonly ('typed' | 'import')[];
}

const [GOOGLE_ADS, META_ADS] = ['Google Ads', 'Meta Ads'];
const paid = (key: string, names: string): Source => ({ key, names, ads: key });

export const SOURCES: readonly Source[] = [
  { key: '', names: 'acessodireto directvisit direto direct trafegodireto' },
  { key: '(stand)', label: { pt: 'Estande', en: 'Stand' } },
  { key: '(import)', label: { pt: 'Lista importada', en: 'Imported list' }, offered: ['import'] },
  { key: '(referral)', label: { pt: 'Indicação', en: 'Referral' }, offered: ['typed', 'import'] },
  { key: '(phone)', label: { pt: 'Telefone', en: 'Phone' }, offered: ['typed'] },
  {
    key: '(whatsapp)',
    label: { pt: 'WhatsApp', en: 'WhatsApp' },
    names: 'wa.me whatsapp.com wl.co com.whatsapp com.whatsapp.w4b',
    offered: ['typed'],
  },
  { key: '(social)', label: { pt: 'Redes sociais', en: 'Social media' }, offered: ['typed'] },
  { key: '(event)', label: { pt: 'Evento', en: 'Event' }, offered: ['typed', 'import'] },
  {
    ...paid(
      GOOGLE_ADS,
      'gclid adwords googleadwords gads googlecpc googleadservices.com buscapagagoogle',
    ),
    offered: ['import'],
  },
  {
    key: 'Google',
    label: { pt: 'Google (orgânico)', en: 'Google (organic)' },
    names: 'com.google.android.googlequicksearchbox buscaorganicagoogle',
    ads: GOOGLE_ADS,
  },
  {
    key: 'YouTube',
    names: 'youtube.com youtu.be com.google.android.youtube socialyoutube',
    ads: GOOGLE_ADS,
  },
  {
    ...paid(
      META_ADS,
      'meta facebookads fbads instagramads igads metaleadads facebookleadads buscapagafacebook buscapagafacebookads',
    ),
    offered: ['import'],
  },
  {
    key: 'Instagram',
    names: 'ig insta instagram.com com.instagram.android socialinstagram',
    ads: META_ADS,
  },
  { key: 'Facebook', names: 'fb facebook.com com.facebook.katana socialfacebook', ads: META_ADS },
  // Meta adds an `fbclid` to every link, so it proves no ad.
  {
    key: '(fbclid)',
    label: { pt: 'Facebook ou Instagram', en: 'Facebook or Instagram' },
    ads: META_ADS,
  },
  paid('TikTok Ads', ''),
  { key: 'TikTok', names: 'tiktok.com', ads: 'TikTok Ads' },
  paid('LinkedIn Ads', ''),
  {
    key: 'LinkedIn',
    names: 'linkedin.com lnkd.in com.linkedin.android sociallinkedin',
    ads: 'LinkedIn Ads',
  },
  paid('Microsoft Ads', 'bingads microsoftadvertising'),
  { key: 'Bing', names: 'bing.com', ads: 'Microsoft Ads' },
  paid('X Ads', 'twitterads'),
  { key: 'X', names: 'twitter x.com twitter.com t.co', ads: 'X Ads' },
  {
    key: 'E-mail',
    names: 'gmail mail.google.com com.google.android.gm outlook.live.com mail.yahoo.com',
  },
  {
    key: '(other)',
    label: { pt: 'Outra origem', en: 'Another source' },
    offered: ['typed', 'import'],
  },
];

/** The ids that only an ad gives a lead, each with its row. */
export const AD_IDS = Object.entries({
  gclid: GOOGLE_ADS,
  wbraid: GOOGLE_ADS,
  gbraid: GOOGLE_ADS,
  meta_lead_id: META_ADS,
  ttclid: 'TikTok Ads',
  li_fat_id: 'LinkedIn Ads',
  msclkid: 'Microsoft Ads',
  twclid: 'X Ads',
});

/** A name as the table compares it. A host loses its `www.` or the like, and Google's its country. */
export function plainName(written: string): string {
  return written
    .normalize('NFD')
    .toLowerCase()
    .replace(/[^a-z0-9.]/g, '')
    .replace(/^(www|web|m|mobile|l|lm|br)\./, '')
    .replace(/^google(\.com?)?(\.[a-z]{2})?$/, 'google');
}

export const SOURCES_BY_NAME: ReadonlyMap<string, Source> = new Map(
  SOURCES.flatMap((source) => {
    const { key, label, names = '' } = source;
    const all = [key, ...Object.values(label ?? {}), ...names.split(' ')].map(plainName);
    return all.filter(Boolean).map((name) => [name, source] as const);
  }),
);

/** Names that differ only in case, accents, spaces and dashes are one source. */
export function foldedSource(name: string): string {
  const lower = name.normalize('NFD').toLowerCase();
  return lower.replace(/[\u0300-\u036f]|[\u2010-\u2015\u00a0 _-]/g, '') || name;
}

/** Gives a source's name as the first of `preferred` that is the same source, or else as it first came. It is quick enough for every lead. */
export function oneSpelling(preferred: readonly string[]): (name: string) => string {
  const [byFolded, byName] = [new Map<string, string>(), new Map<string, string>()];
  function spell(name: string): string {
    if (!byName.has(name)) {
      const folded = foldedSource(name);
      if (!byFolded.has(folded)) byFolded.set(folded, name);
      byName.set(name, byFolded.get(folded)!);
    }
    return byName.get(name)!;
  }
  for (const name of preferred) spell(name);
  return spell;
}

/** The row that a source's ads go to, if it has any. */
export function adsRowOf(key: string): string | undefined {
  return SOURCES.find((source) => source.key === key)?.ads;
}

/** What a screen offers as a source. An `id` is stored as the lead's `manual_source`. */
export function sourceOptions(
  screen: 'typed' | 'import',
  language: Language,
): { id: string; name: string }[] {
  return SOURCES.filter(({ offered }) => offered?.includes(screen)).map(({ key, label }) => ({
    id: plainName(key),
    name: label?.[language] ?? key,
  }));
}
