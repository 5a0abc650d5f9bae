import { type ReactNode, useRef } from 'react';
import { useMessages } from '@/ui/language';
import { useIsWiderThan } from '@/ui/use-width';
import { AgendaRow } from '../agenda/agenda-row';
import { SlotHeading } from '../agenda/slot-heading';
import { usePlaceOffers } from '../agenda/use-place-offers';
import { listMessages } from '../messages';
import type { Row } from '../use-shown';
import { PersonRow } from './person-row';
import { SelectAll } from './select-all';
import { SortMenu } from './sort-menu';
import { UrgencyHeading } from './urgency-heading';
import { type ListProps, useRowProps } from './use-row-props';
import { useWindowRows } from './use-window-rows';

/** The agenda, and on a phone every other list. */
export function PeopleList(props: ListProps): ReactNode {
  const { all, shown, search, selection, onSearch } = props;
  const t = useMessages(listMessages);
  const inAgenda = search.view === 'agenda';
  const offers = usePlaceOffers(all, inAgenda);
  const propsOf = useRowProps(props);
  const holder = useRef<HTMLUListElement>(null);
  const wide = useIsWiderThan('48rem');
  const { height, drawn } = useWindowRows({
    holder,
    rows: shown.rows,
    heights: inAgenda
      ? { person: wide ? 3.25 : 3.75, heading: wide ? 2.5 : 3.5 }
      : { person: 5.5, heading: 2.25 },
    openId: search.lead,
  });

  function draw(row: Row): ReactNode {
    if ('urgency' in row) return <UrgencyHeading {...row} />;
    if (!('id' in row)) return <SlotHeading slot={row} offers={offers} />;
    if (inAgenda) return <AgendaRow {...propsOf(row)} offered={offers.has(row.booked?.id ?? '')} />;
    return <PersonRow {...propsOf(row)} />;
  }

  return (
    <>
      {search.view !== 'queue' && (
        <div className="flex min-h-11 items-center pr-1 text-sm text-muted">
          <SelectAll people={shown.people} selection={selection} />
          <span aria-hidden className="flex-1">
            {t.selectAll}
          </span>
          {!inAgenda && <SortMenu search={search} onSearch={onSearch} />}
        </div>
      )}
      <ul ref={holder} aria-label={t.title} className="relative first:-mt-px" style={{ height }}>
        {drawn.map(({ row, index, key, style }) => (
          <li
            key={key}
            aria-posinset={index + 1}
            aria-setsize={shown.rows.length}
            className="absolute inset-x-0 grid grid-cols-1"
            style={style}
          >
            {draw(row)}
          </li>
        ))}
      </ul>
    </>
  );
}
