import type { InboxParts } from '@/features/inbox/parts';
import { BookingSelect } from '@/features/person/actions/booking-select';
import { BulkBar } from '@/features/person/actions/bulk-bar';
import { MatchOwners } from '@/features/person/actions/match-owners';
import { PlaceOffer } from '@/features/person/actions/place-offer';
import { ConsultantDialog } from '@/features/person/contact/consultant-dialog';
import { NewLeadDialog } from '@/features/person/contact/new-lead';
import { DetailPane } from '@/features/person/detail/detail-pane';
import { LoggedCallNotice } from '@/features/person/detail/logged-call';

export const INBOX_PARTS: InboxParts = {
  DetailPane,
  LoggedCallNotice,
  NewLeadDialog,
  ConsultantDialog,
  BulkBar,
  BookingSelect,
  PlaceOffer,
  MatchOwners,
};
