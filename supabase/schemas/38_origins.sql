-- The rows that a lead has in the results. src/domain/people/origin-rows.ts has the same rules, and says why.
-- A source's row is worked out when it is read, so a change to the table of sources rewrites no lead.

-- What a lead itself says of its source. Its column `source` keeps this.
create function private.source_of(context jsonb) returns text
language plpgsql immutable set search_path = '' as $$
begin
  return case
    when context ->> 'device_id' <> '' then '(stand)'
    when context ->> 'manual_source' <> '' then '(' || left(context ->> 'manual_source', 200) || ')'
    when btrim(context ->> 'utm_source') <> '' then lower(left(btrim(context ->> 'utm_source'), 200))
    when context ->> 'gclid' <> '' then '(gclid)'
    when context ->> 'fbclid' <> '' then '(fbclid)'
    else lower(left(substring(context ->> 'referrer' from '^[^:]+://(?:www\.)?([^/:]+)'), 200))
  end;
end;
$$;

-- A copy of src/domain/people/source-names.ts: each name, its row, and the row that its ads go to.
create view private.source_names as
  select string_to_table(names, ' ') as name, key, ads from (values
    ('', null, 'acessodireto directvisit direto direct trafegodireto'),
    ('(stand)', null, 'stand estande'),
    ('(import)', null, 'import listaimportada importedlist'),
    ('(referral)', null, 'referral indicacao'),
    ('(phone)', null, 'phone telefone'),
    ('(whatsapp)', null, 'whatsapp wa.me whatsapp.com wl.co com.whatsapp com.whatsapp.w4b'),
    ('(social)', null, 'social redessociais socialmedia'),
    ('(event)', null, 'event evento'),
    ('Google Ads', 'Google Ads', 'googleads gclid adwords googleadwords gads googlecpc googleadservices.com buscapagagoogle'),
    ('Google', 'Google Ads', 'google googleorganico googleorganic com.google.android.googlequicksearchbox buscaorganicagoogle'),
    ('YouTube', 'Google Ads', 'youtube youtube.com youtu.be com.google.android.youtube socialyoutube'),
    ('Meta Ads', 'Meta Ads', 'metaads meta facebookads fbads instagramads igads metaleadads facebookleadads buscapagafacebook buscapagafacebookads'),
    ('Instagram', 'Meta Ads', 'instagram ig insta instagram.com com.instagram.android socialinstagram'),
    ('Facebook', 'Meta Ads', 'facebook fb facebook.com com.facebook.katana socialfacebook'),
    ('(fbclid)', 'Meta Ads', 'fbclid facebookouinstagram facebookorinstagram'),
    ('TikTok Ads', 'TikTok Ads', 'tiktokads'),
    ('TikTok', 'TikTok Ads', 'tiktok tiktok.com'),
    ('LinkedIn Ads', 'LinkedIn Ads', 'linkedinads'),
    ('LinkedIn', 'LinkedIn Ads', 'linkedin linkedin.com lnkd.in com.linkedin.android sociallinkedin'),
    ('Microsoft Ads', 'Microsoft Ads', 'microsoftads bingads microsoftadvertising'),
    ('Bing', 'Microsoft Ads', 'bing bing.com'),
    ('X Ads', 'X Ads', 'xads twitterads'),
    ('X', 'X Ads', 'x twitter x.com twitter.com t.co'),
    ('E-mail', null, 'email gmail mail.google.com com.google.android.gm outlook.live.com mail.yahoo.com'),
    ('(other)', null, 'other outraorigem anothersource')
  ) as sources (key, ads, names);

create function private.plain_name(written text) returns text
language sql immutable as $$
  select regexp_replace(regexp_replace(regexp_replace(lower(normalize(written, nfd)), '[^a-z0-9.]', '', 'g'),
    '^(www|web|m|mobile|l|lm|br)\.', ''), '^google(\.com?)?(\.[a-z]{2})?$', 'google');
$$;

-- Names that differ only in case, accents, spaces and dashes are one source.
create function private.folded_source(name text) returns text
language sql immutable as $$
  select coalesce(nullif(regexp_replace(lower(normalize(name, nfd)), '[\u0300-\u036f\u2010-\u2015\u00a0 _-]', '', 'g'), ''), name);
$$;

create function private.ad_row_of(context jsonb) returns text
language sql immutable as $$
  select case
    when not context ?| '{gclid, wbraid, gbraid, meta_lead_id, ttclid, li_fat_id, msclkid, twclid}' then null
    when context ->> 'gclid' <> '' or context ->> 'wbraid' <> '' or context ->> 'gbraid' <> '' then 'Google Ads'
    when context ->> 'meta_lead_id' <> '' then 'Meta Ads'
    when context ->> 'ttclid' <> '' then 'TikTok Ads'
    when context ->> 'li_fat_id' <> '' then 'LinkedIn Ads'
    when context ->> 'msclkid' <> '' then 'Microsoft Ads'
    when context ->> 'twclid' <> '' then 'X Ads'
  end;
$$;

-- All that a lead's source follows from. Many leads have the same clues, so a count asks `source_row` once for each set.
create function private.source_clues(said text, context jsonb) returns text[]
language sql stable as $$
  select array[
    context ->> 'source_name', said, private.ad_row_of(context), context ->> 'utm_medium',
    case when said in ('(import)', '(fbclid)') then coalesce(private.source_of(context - '{manual_source, fbclid}'::text[]), said) end,
    case when context ->> 'source_id' <> '' then 'posted' end
  ];
$$;

-- Empty for a direct visit.
create function private.source_row(clues text[]) returns text
language plpgsql stable set search_path = '' as $$
declare
  named text := nullif(left(btrim(clues[1]), 200), '');
  said text := coalesce(clues[2], '');
  ad text := clues[3];
  medium text := private.plain_name(left(clues[4], 200));
  behind_vague text := clues[5];
  written text := coalesce(named, behind_vague, said);
  plain text := private.plain_name(written);
  known private.source_names;
begin
  if ad is not null and named is null and (behind_vague is not null or said not like '(%') then
    return ad;
  end if;
  select * into known from private.source_names where name = plain;
  return coalesce(case
    when ad = known.ads or medium ~ '^(cp[aclmv]|ppc|display|re(market|target)ing|anuncios?|(social)?ads?|(social)?paid.*|.*pag[oa]s?)$'
    then known.ads
  end, known.key, written);
end;
$$;

-- As it was written. Its row is this in lower case.
create function private.campaign_of(context jsonb) returns text
language sql immutable as $$
  select coalesce(
    nullif(left(btrim(context ->> 'utm_campaign'), 200), ''), case when private.ad_row_of(context) = 'Google Ads' then '(gclid)' else '' end
  );
$$;
