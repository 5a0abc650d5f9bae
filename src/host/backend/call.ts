import type { Call } from '../../../supabase/functions/_shared/database';

type Query = <Row>(sql: string, parameters: unknown[]) => Promise<Row[]>;

/** The calls of the Edge Functions, made in SQL. */
export function callThrough(query: Query): Call {
  return async <Reply>(name: string, args: Record<string, string>) => {
    const named = Object.keys(args).map((arg, at) => `${arg} => $${at + 1}`);
    const sql = `select public.${name}(${named.join()}) as reply`;
    const [row] = await query<{ reply: Reply }>(sql, Object.values(args));
    return row!.reply;
  };
}
