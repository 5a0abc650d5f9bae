import { SAME_ORIGIN_KEY } from './same-origin-key';

/** What a build is pointed at. An empty `supabaseUrl` means the API is on the site's own origin. */
export const deployment = {
  supabaseUrl: String(import.meta.env.VITE_SUPABASE_URL ?? '').replace(/\/+$/, ''),
  supabaseKey: String(import.meta.env.VITE_SUPABASE_ANON_KEY || SAME_ORIGIN_KEY),
  leadWebhookUrl: String(import.meta.env.VITE_LEAD_WEBHOOK_URL ?? '').trim(),
  schedulingWebhookUrl: String(import.meta.env.VITE_SCHEDULING_WEBHOOK_URL ?? '').trim(),
} as const;
