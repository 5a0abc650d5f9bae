import type { PGlite } from '@supabase/lite/pglite';

const SETTING = /^SELECT (set_config\('[\w.]+', (?:\$1|''), true\))$/;

/**
 * @supabase/lite begins a request with ten statements that each change one setting, such as the role.
 * They cost a quarter of the request. Here they wait for the next statement, and run before it as one.
 */
export function joinSettings(database: PGlite): void {
  const query = database.query.bind(database);
  const calls: string[] = [];
  const values: unknown[] = [];

  database.query = async (sql, parameters = [], options) => {
    const [, call] = SETTING.exec(sql) ?? [];
    if (call) {
      values.push(...parameters);
      calls.push(call.replace('$1', () => `$${values.length}`));
      return { rows: [], fields: [] };
    }
    const [waiting, given] = [calls.splice(0), values.splice(0)];
    // A rollback has to run even if a setting would be refused.
    if (waiting.length > 0 && sql !== 'ROLLBACK') await query(`select ${waiting.join()}`, given);
    return query(sql, parameters, options);
  };
}
