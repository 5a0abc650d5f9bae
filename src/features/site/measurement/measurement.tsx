import type { ReactNode } from 'react';
import { measurement } from '@/domain/content/site-frame';
import { useMeasurement } from '@/store/browser/measurement';
import { useDocument } from '@/store/documents/use-document';
import { useOptionalModule } from '@/ui/use-optional-module';
import type * as View from './consented-tags';

const loadView = (): Promise<typeof View> => import('./consented-tags');

/** The footer's way to choose again, with the question and the tags. With no id set, there is none of it. */
export function Measurement({ className }: { className: string }): ReactNode {
  const ids = useDocument(measurement);
  const key = ids.googleTagId + ids.metaPixelId;
  const view = useOptionalModule(loadView, key !== '');
  if (!key) return null;
  return (
    <>
      <button
        type="button"
        className={className}
        onClick={() => useMeasurement.setState({ asking: true })}
      >
        Cookies de medição
      </button>
      {view && <view.ConsentedTags key={key} {...ids} />}
    </>
  );
}
