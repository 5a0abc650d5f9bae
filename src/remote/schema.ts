import type { Json } from '@/domain/json';

/** The functions that the app calls. tests/db checks names and arguments against the migrations. */
export const FUNCTIONS = {
  submit_forms: { batch: 'text' },
  pull_site: { known: 'text' },
  push_actions: { batch: 'text' },
  expired_uploads: {},
  pull_changes: { after_revision: 'bigint', max_bytes: 'integer' },
  is_admin: {},
  list_admins: {},
  set_admin: { address: 'text', listed: 'boolean' },
} as const;

interface SqlTypes {
  text: string;
  bigint: number;
  integer: number;
  boolean: boolean;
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
