import { createFileRoute } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { completeOfflineCopy } from '@/app/offline-copy';
import { signOutAfterAsking } from '@/features/auth/use-sign-out';
import { StandBookingForm, StandLeadForm } from '@/features/capture/stand-forms';
import { LogoMark } from '@/features/site/frame/logo';
import { ModelComparison } from '@/features/site/model-comparison';
import { Picture } from '@/features/site/parts/picture';
import { PartsContext, type StandParts } from '@/features/stand/parts';
import { StandApp } from '@/features/stand/stand-app';
import { ConfirmHost } from '@/ui/confirm';

export const Route = createFileRoute('/estande')({ component: Stand });

const PARTS: StandParts = {
  LogoMark,
  Picture,
  ModelComparison,
  LeadForm: StandLeadForm,
  BookingForm: StandBookingForm,
  completeOfflineCopy,
  signOutAfterAsking,
};

function Stand(): ReactNode {
  return (
    <PartsContext value={PARTS}>
      <title>Modo estande</title>
      <StandApp />
      <ConfirmHost />
    </PartsContext>
  );
}
