import { createFileRoute } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { STAND_PARTS } from '@/app/stand-parts';
import { PartsContext } from '@/features/stand/parts';
import { StandApp } from '@/features/stand/stand-app';
import { ConfirmHost } from '@/ui/confirm';

export const Route = createFileRoute('/estande')({ component: Stand });

function Stand(): ReactNode {
  return (
    <PartsContext value={STAND_PARTS}>
      <title>Modo estande</title>
      <StandApp />
      <ConfirmHost />
    </PartsContext>
  );
}
