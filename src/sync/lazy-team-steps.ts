import { SyncError } from '@/domain/sync/failure';
import { getMeta } from '@/store/meta';
import type { Step, SyncContext, TeamSteps } from './context';

/**
 * The team's steps need every document's definition, with the editors' labels. So their code is loaded only on a
 * device that holds an account, or the work of one. If it does not arrive, the step's lane tries again.
 */
export function lazyTeamSteps(context: SyncContext): TeamSteps {
  let loaded: TeamSteps | undefined;
  const stepOf =
    (name: keyof TeamSteps): Step =>
    async () => {
      if (!loaded) {
        const { db } = context;
        if (!(await getMeta(db, 'account')) && !(await getMeta(db, 'setAside'))) return false;
        const { teamSteps } = await import('./steps/team-steps').catch(() => {
          throw new SyncError({ kind: 'network' });
        });
        loaded ??= teamSteps(context);
      }
      return loaded[name]();
    };
  return {
    teamSite: stepOf('teamSite'),
    uploads: stepOf('uploads'),
    edits: stepOf('edits'),
    admin: stepOf('admin'),
    putAway: stepOf('putAway'),
  };
}
