import { defineDocument } from '../fields/document';
import { field } from '../fields/fields';
import { pageFields } from './site-fields';

export const CAMPAIGN_PREFIX = '/campanha/';

export const campaigns = defineDocument({
  key: 'content/campaigns/list',
  title: { pt: 'Campanhas', en: 'Campaigns' },
  fields: {
    items: field.list({
      label: { pt: 'Campanhas', en: 'Campaigns' },
      maxItems: 100,
      item: {
        ...pageFields(CAMPAIGN_PREFIX),
        /**
         * Its `utm_campaign`, by which leads name it. It never changes, and it ends in a part of the
         * campaign's id, so a later campaign with the same name or address gets none of those leads.
         */
        tag: field.constant<string>(),
        /** The id of the page that it was copied from, whose model or segment it still shows. */
        base: field.constant<string>(),
      },
    }),
  },
  defaults: { items: [] },
});

export type Campaign = (typeof campaigns.defaults.items)[number];
