import { useEffect, useEffectEvent, useState } from 'react';
import { pause } from '@/domain/pause';

const BETWEEN_FRAMES_MS = 120;

/** Shows the camera in `video`, and passes on every QR code in view, many times a second. Gives whether it failed. */
export function useQrCamera(
  video: HTMLVideoElement | null,
  facingMode: 'user' | 'environment',
  onCode: (text: string) => Promise<void>,
): boolean {
  const [failed, setFailed] = useState(false);
  const found = useEffectEvent(onCode);

  useEffect(() => {
    if (!video) return undefined;
    let open = true;
    const watch = async (): Promise<void> => {
      const { default: decodeQR } = await import('qr/decode.js');
      const stream = await navigator.mediaDevices.getUserMedia({
        video: { facingMode, width: { ideal: 1280 } },
      });
      try {
        Object.assign(video, { srcObject: stream });
        await video.play();
        const frame = document.createElement('canvas');
        const canvas = frame.getContext('2d', { willReadFrequently: true });
        while (open && canvas) {
          const [width, height] = [video.videoWidth, video.videoHeight];
          Object.assign(frame, { width, height });
          canvas.drawImage(video, 0, 0);
          let text: string | undefined;
          try {
            text = decodeQR(canvas.getImageData(0, 0, width, height));
          } catch {
            // The reader throws on every frame that has no code.
          }
          if (text) await found(text);
          await pause(BETWEEN_FRAMES_MS);
        }
      } finally {
        for (const track of stream.getTracks()) track.stop();
      }
    };
    watch().catch(() => open && setFailed(true));
    return () => void (open = false);
  }, [video, facingMode]);

  return failed;
}
