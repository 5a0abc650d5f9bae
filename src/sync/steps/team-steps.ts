import type { SyncContext, TeamSteps } from '../context';
import { pullChangesStep } from './pull-changes';
import { pullTeamSiteStep } from './pull-team-site';
import { pushActionsStep } from './push-actions';
import { putAwayStep } from './put-away';
import { uploadStep } from './upload';

export function teamSteps(context: SyncContext): TeamSteps {
  return {
    teamSite: pullTeamSiteStep(context),
    uploads: uploadStep(context),
    edits: pushActionsStep(context),
    admin: pullChangesStep(context),
    putAway: putAwayStep(context),
  };
}
