import type { ReactNode } from 'react';
import { formatMoney } from '@/domain/formats/money';
import { longestWord } from '@/domain/formats/words';
import { heroes } from '@/domain/site/content/heroes';
import { type FranchiseModel, models } from '@/domain/site/content/models';
import { notHidden } from '@/domain/site/content/site-fields';
import { kioskWording } from '@/domain/site/content/wording';
import { ownDocument } from '@/domain/site/pages/page-documents';
import { useDocument } from '@/store/documents/use-document';
import { useParts } from '../parts';

/** A model's picture on an isometric column. Margins in percent follow the column's width. */
function Step({
  model,
  rank,
  count,
}: {
  model: FranchiseModel;
  rank: number;
  count: number;
}): ReactNode {
  const { Picture } = useParts();
  const { imageSrc } = useDocument(ownDocument(model, heroes.home));
  return (
    <li
      style={{ animationDelay: `${rank * 0.12}s` }}
      className="flex h-full max-w-1/3 min-w-0 flex-1 animate-rise flex-col"
    >
      <div style={{ flexGrow: count - 1 - rank }} />
      <div className="relative z-1 flex aspect-8/7 items-start">
        <div className="absolute inset-x-0 bottom-0 aspect-[1.73] bg-brand [clip-path:polygon(50%_0,100%_50%,50%_100%,0_50%)]" />
        <Picture
          src={imageSrc}
          className="relative aspect-5/4 w-full scale-110 rounded-[1em] object-cover [&:is(img)]:scale-75"
        />
      </div>
      <div
        style={{ flexGrow: rank }}
        className="relative -mt-[28.9%] pt-[36%] pb-[1.5em] text-center"
      >
        <div className="absolute inset-0 -z-1 bg-linear-to-r from-brand/45 from-50% to-brand/25 to-50% mask-b-from-30%" />
        <p className="font-heading text-[1.7em] leading-tight font-bold max-sm:text-[1.3em]">
          <span
            style={{ fontSize: `${Math.min(1, 8 / longestWord(model.name))}em` }}
            className="block"
          >
            {model.name}
          </span>
        </p>
        <p className="text-[1.2em] font-medium max-sm:text-[1em]">
          {formatMoney(model.investment)}
        </p>
      </div>
    </li>
  );
}

/** The models as a staircase, from the smallest investment to the largest. */
export function ModelSteps(): ReactNode {
  const items = notHidden(useDocument(models).items).toSorted(
    (a, b) => a.investment - b.investment,
  );
  return (
    <figure className="grid grid-cols-1 grid-rows-[1fr_auto]">
      <ul
        style={{ fontSize: `${Math.min(1, 4 / items.length)}em` }}
        className="flex items-end justify-center gap-[0.5em]"
      >
        {items.map((model, rank) => (
          <Step key={model.id} model={model} rank={rank} count={items.length} />
        ))}
      </ul>
      <figcaption className="text-right text-on-ink-muted">
        {useDocument(kioskWording).prices}
      </figcaption>
    </figure>
  );
}
