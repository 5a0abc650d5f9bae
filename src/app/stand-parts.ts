import { signOutAfterAsking } from '@/features/auth/use-sign-out';
import { StandBookingForm, StandLeadForm } from '@/features/capture/stand-forms';
import { LogoMark } from '@/features/site/frame/logo';
import { ModelComparison } from '@/features/site/model-comparison';
import { Picture } from '@/features/site/parts/picture';
import type { StandParts } from '@/features/stand/parts';
import { completeOfflineCopy } from './offline-copy';

export const STAND_PARTS: StandParts = {
  LogoMark,
  Picture,
  ModelComparison,
  LeadForm: StandLeadForm,
  BookingForm: StandBookingForm,
  completeOfflineCopy,
  signOutAfterAsking,
};
