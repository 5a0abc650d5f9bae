import { type ReactNode, useState } from 'react';
import type { NewLead } from '@/domain/capture/lead';
import type { Messages } from '@/domain/language';
import { unpackLead } from '@/domain/stand/hand-over';
import { Dialog } from './dialog';
import { useMessages } from './language';
import { Notice } from './notice';
import { useQrCamera } from './use-qr-camera';

export const scannerMessages = {
  title: { pt: 'Ler código QR', en: 'Read a QR code' },
  hint: {
    pt: 'Peça ao visitante que toque em “Entregar no estande” e mostre o código para a câmera.',
    en: 'Ask the visitor to tap “Entregar no estande” and show the code to the camera.',
  },
  foreign: {
    pt: 'Este código não é de um lead feito no nosso site.',
    en: 'This code is not of a lead made on our site.',
  },
  noCamera: {
    pt: 'A câmera não abriu. Permita que este site a use, nos ajustes do aparelho, ou digite o lead.',
    en: 'The camera did not open. Let this site use it, in the device’s settings, or type the lead in.',
  },
} satisfies Messages;

interface LeadScannerProps {
  camera: 'user' | 'environment';
  /** The dialog closes once this has ended. */
  onLead: (lead: NewLead) => Promise<unknown>;
  onClose: () => void;
}

/** Reads the lead that a visitor hands over from their phone's screen. */
export function LeadScanner({ camera, onLead, onClose }: LeadScannerProps): ReactNode {
  const t = useMessages(scannerMessages);
  const [video, setVideo] = useState<HTMLVideoElement | null>(null);
  const [foreign, setForeign] = useState(false);
  const failed = useQrCamera(video, camera, async (text) => {
    const lead = unpackLead(text);
    setForeign(!lead);
    if (lead) await onLead(lead).then(onClose);
  });
  return (
    <Dialog title={t.title} description={t.hint} onClose={onClose}>
      {failed ? (
        <Notice tone="danger">{t.noCamera}</Notice>
      ) : (
        <video
          ref={setVideo}
          muted
          playsInline
          aria-hidden
          data-camera={camera}
          className="aspect-square w-full rounded-xl bg-ink object-cover data-[camera=user]:-scale-x-100"
        />
      )}
      {foreign && <Notice tone="danger">{t.foreign}</Notice>}
    </Dialog>
  );
}
