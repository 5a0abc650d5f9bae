import { dayOf } from '../../domain/formats/time';
import { daysIn, monthsUpTo, spanAround, untilToday } from '../../domain/results/periods';
import { FAIRS_SOURCE } from '../../domain/results/spend';
import type { Backend } from '../backend/backend';
import { CAMPAIGNS, exampleFair } from './example-site';
import { DAY } from './example-work';

export const SEARCH_CAMPAIGN = 'Exemplo Pesquisa';
/** The example leads go back this far. */
const DAYS = 89;
const FAIR_COST = 18_500;

/** Reais a day. */
const DAILY = [
  ...CAMPAIGNS.map(({ tag, name }, at) => ({
    key: tag,
    name,
    source: 'Meta Ads',
    rate: 41.3 + at * 27.6,
  })),
  { key: SEARCH_CAMPAIGN.toLowerCase(), name: SEARCH_CAMPAIGN, source: 'Google Ads', rate: 92.7 },
];

/** Gives the example campaigns and fair their cost up to `now`, in place of any that they had. */
export async function insertSpend(backend: Backend, now: number): Promise<void> {
  const [today, start] = [dayOf(now), dayOf(now - DAYS * DAY)];
  const fair = exampleFair(now);
  const campaigns = monthsUpTo(today, 4).flatMap((month) => {
    const days = daysIn(untilToday(spanAround(`${month}-01`, 'month'), today)).filter(
      (day) => day >= start,
    ).length;
    return DAILY.flatMap(({ rate, ...line }) =>
      days > 0 ? { ...line, month: `${month}-01`, kind: 'campaign', amount: rate * days } : [],
    );
  });
  const month = `${fair.days[0]!.date.slice(0, 7)}-01`;
  const lines = [
    ...campaigns,
    { month, kind: 'event', key: fair.id, name: '', source: FAIRS_SOURCE, amount: FAIR_COST },
  ];
  await backend.query('delete from private.spend where key = any ($1::text[])', [
    lines.map(({ key }) => key),
  ]);
  await backend.query(
    'insert into private.spend select * from jsonb_populate_recordset(null::private.spend, $1::text::jsonb)',
    [JSON.stringify(lines)],
  );
}
