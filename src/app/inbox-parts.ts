import type { InboxParts } from '@/features/inbox/parts';
import { BulkBar } from '@/features/person/actions/bulk-bar';
import { MatchOwners } from '@/features/person/actions/match-owners';
import { MeetingSelect } from '@/features/person/actions/meeting-select';
import { PlaceOffer } from '@/features/person/actions/place-offer';
import { useMoveToStage } from '@/features/person/actions/use-move-to-stage';
import { NewLeadDialog } from '@/features/person/contact/new-lead';
import { DetailPane } from '@/features/person/detail/detail-pane';
import { LoggedCallNotice } from '@/features/person/detail/logged-call';

export const INBOX_PARTS: InboxParts = {
  DetailPane,
  LoggedCallNotice,
  NewLeadDialog,
  useMoveToStage,
  BulkBar,
  MeetingSelect,
  PlaceOffer,
  MatchOwners,
};
