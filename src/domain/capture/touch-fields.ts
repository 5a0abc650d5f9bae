// What is kept of how a visit began. The sender imports this file under Deno.

export const UTM = ['utm_source', 'utm_medium', 'utm_campaign', 'utm_term', 'utm_content'] as const;

/** On an iPhone, Google's ads send one of the last two in place of the first. */
export const GOOGLE_IDS = ['gclid', 'wbraid', 'gbraid'] as const;

// These two are marked pure so that the first script, which has no use for them, leaves them out.
export const CLICK_IDS = /* @__PURE__ */ [
  GOOGLE_IDS,
  ['fbclid', 'ttclid', 'li_fat_id', 'msclkid', 'twclid'] as const,
].flat();
export const TOUCH_FIELDS = /* @__PURE__ */ [
  UTM,
  CLICK_IDS,
  ['referrer', 'landing_page'] as const,
].flat();

export type TouchField = (typeof TOUCH_FIELDS)[number];
