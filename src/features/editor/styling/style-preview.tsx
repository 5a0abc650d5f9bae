import { ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { logo } from '@/domain/content/brand';
import { contactForm } from '@/domain/content/contact-form';
import { heroes } from '@/domain/content/heroes';
import { models } from '@/domain/content/models';
import type { Colors, Typography } from '@/domain/content/styles';
import { formatMoney } from '@/domain/money';
import { themeVariables } from '@/domain/theme';
import { useDocument } from '@/store/documents/use-document';

interface StylePreviewProps {
  colors: Colors;
  typography: Typography;
}

/** The front page in miniature. Sizes are in `em`, so that they follow the size being chosen. */
export function StylePreview({ colors, typography }: StylePreviewProps): ReactNode {
  const hero = useDocument(heroes.home);
  const brand = useDocument(logo).text;
  const { submitButtonText } = useDocument(contactForm);
  const { items } = useDocument(models);
  return (
    <div
      lang="pt-BR"
      style={{ ...themeVariables(colors, typography), fontSize: typography.baseSize }}
      className="overflow-hidden rounded-xl border bg-page font-sans text-body"
    >
      <div className="grid grid-cols-1 justify-items-start gap-[0.75em] bg-ink p-[1.5em] text-on-ink">
        <p className="font-heading font-bold text-brand-bright">{brand}</p>
        <p className="font-heading text-[1.625em] leading-tight font-bold tracking-tight">
          {hero.title}
        </p>
        <p className="line-clamp-3 text-on-ink-muted">{hero.subtitle}</p>
        <p className="mt-[0.25em] rounded-xl bg-accent px-[1.25em] py-[0.625em] font-semibold text-on-accent">
          {submitButtonText}
        </p>
      </div>
      <div className="grid grid-cols-[repeat(auto-fit,minmax(10em,1fr))] gap-[1em] p-[1.25em]">
        {items.slice(0, 2).map(({ id, name, description, investment }) => (
          <div key={id} className="flex flex-col gap-[0.25em] rounded-xl border p-[1em]">
            <p className="font-heading font-semibold text-heading">{name}</p>
            <p className="grow text-[0.875em]">{description}</p>
            <p className="font-heading text-[1.375em] font-bold text-heading">
              {formatMoney(investment)}
            </p>
            <p className="flex items-center gap-1 text-[0.875em] font-semibold text-brand-strong">
              Ver detalhes <ArrowRight aria-hidden className="size-[1em]" />
            </p>
          </div>
        ))}
      </div>
    </div>
  );
}
