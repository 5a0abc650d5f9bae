/** Where a lead came from, each with its key in the lead's context. */
export const ORIGIN_TARGETS = {
  source: 'source_name',
  campaign: 'utm_campaign',
  utmSource: 'utm_source',
  medium: 'utm_medium',
  term: 'utm_term',
  content: 'utm_content',
  gclid: 'gclid',
  wbraid: 'wbraid',
  gbraid: 'gbraid',
  fbclid: 'fbclid',
  metaId: 'meta_lead_id',
} as const;

/** What another CRM knows of a deal. `status` is its "open, won or lost", which some keep apart from the stage. */
export const DEAL_TARGETS = [
  'stage',
  'status',
  'owner',
  'dealValue',
  'nextAction',
  'nextActionTime',
  'cofDate',
  'preContractDate',
  'contractDate',
  'closeDate',
  'lostReason',
  'lostFrom',
  'lostDate',
  'firstContactAt',
  'temperature',
  'meeting',
  'meetingDate',
  'meetingTime',
  'meetingPlace',
  'capital',
  'model',
  'fair',
  'investmentAmount',
  'investment',
  'investmentTime',
  'paymentMethod',
  'interestType',
  'spam',
  'optedOutAt',
] as const;

export type OriginTarget = keyof typeof ORIGIN_TARGETS;
export type DealTarget = (typeof DEAL_TARGETS)[number];

/** What a column, or a field of a post, can be read as. One that is `ignored` does not even become a note. */
export type Target =
  | 'name'
  | 'middleName'
  | 'lastName'
  | 'phone'
  | 'areaCode'
  | 'email'
  | 'city'
  | 'state'
  | 'occupation'
  | 'date'
  | 'consent'
  | 'note'
  | OriginTarget
  | DealTarget
  | 'id'
  | 'ignored';

/** Several columns may hold these. */
export const REPEATABLE: readonly Target[] = ['phone', 'email', 'note', 'ignored'];

export const DATE_TARGETS: readonly Target[] = [
  'date',
  'nextAction',
  'cofDate',
  'preContractDate',
  'contractDate',
  'closeDate',
  'lostDate',
  'firstContactAt',
  'meetingDate',
  'optedOutAt',
];

export function isOriginTarget(target: Target): target is OriginTarget {
  return target in ORIGIN_TARGETS;
}

export function isDealTarget(target: Target): target is DealTarget {
  return DEAL_TARGETS.includes(target as DealTarget);
}
