import { useNavigate } from '@tanstack/react-router';
import type { Place } from '@/domain/site/pages/parts';
import { screenOf } from './screens';
import type { Editor } from './use-editor';

/** Opens a field, on this screen or on the one that has it. */
export function useGoToField({ screen, goTo }: Editor): (place: Place) => void {
  const navigate = useNavigate();
  return ({ key, path }) => {
    const to = screenOf({ key, path });
    if (to === screen) goTo({ key, path });
    else void navigate({ to, search: { doc: key, field: path } });
  };
}
