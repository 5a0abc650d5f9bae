import type { ReactNode } from 'react';
import { LOCALES } from '@/domain/language';
import { type Colors, typography } from '@/domain/site/content/styles';
import { contrast, themeVariables } from '@/domain/site/theme';
import { useLanguage, useMessages } from '@/ui/language';
import { Notice } from '@/ui/notice';
import { messages } from './messages';

const READABLE = 4.5;

/** The theme keeps any choice readable, so this says where it departs from the colours chosen. */
export function ContrastWarning({ colors }: { colors: Colors }): ReactNode {
  const language = useLanguage();
  const t = useMessages(messages);
  const shades = themeVariables(colors, typography.defaults);
  const text = contrast(colors.text, colors.background);
  const primary = contrast(colors.primary, colors.background);
  // Rounded down, so that 4.49 is not shown as the 4.5 it misses.
  const shown = (ratio: number): string =>
    (Math.floor(ratio * 10) / 10).toLocaleString(LOCALES[language]);
  return (
    <div aria-live="polite" className="mt-5 grid grid-cols-1 gap-3 empty:mt-0">
      {text < READABLE && (
        <Notice tone="warning" title={t.lowText}>
          {t.lowTextAbout(shown(text), shades['--body'] ?? '')}
        </Notice>
      )}
      {primary < READABLE && (
        <Notice tone="neutral">
          {t.lowPrimary(shown(primary), shades['--brand-strong'] ?? '')}
        </Notice>
      )}
    </div>
  );
}
