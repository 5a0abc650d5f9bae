import type { Json } from '@/domain/formats/json';

/** The functions that the app calls. tests/db checks names and arguments against the migrations. */
export const FUNCTIONS = {
  submit_forms: { batch: 'text' },
  pull_site: { known: 'text' },
  push_actions: { batch: 'text' },
  expired_uploads: {},
  pull_changes: {
    after_revision: 'bigint',
    removed_after: 'bigint',
    max_bytes: 'integer',
    known_team: 'text',
  },
  pull_queue: { skip: 'integer', max_bytes: 'integer' },
  check_copy: { known: 'text', leads: 'uuid[]', account: 'uuid' },
  report_unsent: { account: 'uuid', leads: 'uuid[]' },
  repeat_removals: { known: 'uuid[]', known_at: 'text' },
  my_access: {},
  list_team: {},
  invite_member: { address: 'text', member_role: 'text' },
  open_invitation: { token: 'text' },
  accept_invitation: { token: 'text' },
  save_member: {
    address: 'text',
    member_role: 'text',
    is_away: 'boolean',
    own_states: 'text[]',
    heirs: 'uuid[]',
  },
  remove_member: { address: 'text', heirs: 'uuid[]' },
  save_team_settings: { rule: 'text', template: 'text', playbook: 'text' },
  list_destinations: {},
  save_destination: {
    name: 'text',
    url: 'text',
    events: 'text[]',
    form: 'text',
    header_name: 'text',
    header_value: 'text',
    destination: 'uuid',
    only_new: 'boolean',
  },
  save_meta_destination: { name: 'text', dataset: 'text', token: 'text', destination: 'uuid' },
  remove_destination: { destination: 'uuid' },
  rotate_secret: { destination: 'uuid' },
  test_destination: { destination: 'uuid' },
  resend_deliveries: { destination: 'uuid', delivery: 'uuid' },
  answer_redirect: { destination: 'uuid', host: 'text', received: 'boolean' },
  read_delivery_log: { destination: 'uuid', failed_only: 'boolean' },
  read_meta_source: { source: 'uuid' },
  set_up_meta_source: { source: 'uuid', page: 'text', app_secret: 'text', token: 'text' },
  check_meta_source: { source: 'uuid' },
  read_lead_deliveries: { lead: 'uuid' },
  list_sources: {},
  save_source: { name: 'text', kind: 'text', source: 'uuid', only_new: 'boolean' },
  replace_source_secret: { source: 'uuid' },
  map_source: { source: 'uuid', fields: 'text' },
  dismiss_refusals: { source: 'uuid' },
  remove_source: { source: 'uuid' },
  read_source_log: { source: 'uuid', failed_only: 'boolean', before: 'uuid' },
  settle_failed_post: { post: 'uuid', reading: 'text' },
  read_push_key: {},
  save_subscription: { endpoint: 'text', p256dh: 'text', auth_secret: 'text' },
  read_results: { group_by: 'text', first_day: 'text', last_day: 'text' },
  read_period: { first_day: 'text', last_day: 'text' },
  read_fair: { fair: 'text' },
  count_people: {},
  read_spend: {},
  save_spend: { month: 'text', changes: 'text' },
  read_arrivals: { first_day: 'text', last_day: 'text' },
  read_google_actions: {},
  save_google_actions: { meeting: 'text', contract: 'text' },
  read_google_conversions: {},
  read_mail: {},
  save_mail: {
    host: 'text',
    sender_address: 'text',
    site: 'text',
    port: 'integer',
    tls: 'boolean',
    username: 'text',
    password: 'text',
    sender_name: 'text',
    reply_to: 'text',
  },
  remove_mail: {},
  test_mail: { address: 'text' },
  set_confirmations: { wanted: 'boolean' },
  save_mail_text: { template: 'text', subject: 'text', body: 'text', seen: 'text' },
  send_invitation: { token: 'text' },
  send_meeting: {
    lead: 'uuid',
    agreed: 'text',
    calendar_id: 'text',
    sequence: 'integer',
    starts: 'timestamp with time zone',
    ends: 'timestamp with time zone',
    place: 'text',
    booking: 'uuid',
  },
  read_person_mails: { lead: 'uuid' },
  candidate_link: { lead: 'uuid' },
  read_candidate_link: { lead: 'uuid' },
  share_candidate_link: { lead: 'uuid', link: 'text', how: 'text' },
  revoke_candidate_link: { lead: 'uuid' },
  save_whatsapp: { member: 'uuid', number: 'text' },
  read_candidate: { token: 'text' },
  answer_meeting: { token: 'text', plan: 'text', answer: 'text', message: 'text' },
  set_contact: { token: 'text', wanted: 'boolean' },
  read_candidate_data: { token: 'text' },
  unsubscribe: { token: 'text', wrong_address: 'boolean' },
  reopen_mailbox: { lead: 'uuid', address: 'text' },
  count_retention: { months: 'integer' },
  save_retention: { months: 'integer' },
  list_cofs: {},
  add_cof: { version: 'uuid', name: 'text', model: 'text', file_name: 'text', sha256: 'text' },
  withdraw_cof: { version: 'uuid' },
  send_cof: { lead: 'uuid', version: 'uuid' },
  read_cof_receipts: { lead: 'uuid' },
  request_cof_code: { token: 'text' },
  check_cof_code: { token: 'text', code: 'text' },
  confirm_cof: { token: 'text', pass: 'text', full_name: 'text', cpf: 'text', accepted: 'boolean' },
} as const;

interface SqlTypes {
  text: string | null;
  uuid: string | null;
  'timestamp with time zone': string | null;
  bigint: number;
  integer: number;
  boolean: boolean;
  'text[]': string[];
  'uuid[]': string[];
}

type Args<Declared> = { [Name in keyof Declared]: SqlTypes[Declared[Name] & keyof SqlTypes] };

/** The app touches no table directly, and parses every reply before trusting it. */
export type Database = {
  public: {
    Tables: Record<never, never>;
    Views: Record<never, never>;
    Functions: {
      [Name in keyof typeof FUNCTIONS]: { Args: Args<(typeof FUNCTIONS)[Name]>; Returns: Json };
    };
  };
};

export type Functions = Database['public']['Functions'];
