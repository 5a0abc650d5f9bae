import type { Language, Message } from '../../language';
import type { StoredDocuments } from '../../sync/snapshot';
import type { FairEvent } from '../content/events';
import { notHidden } from '../content/site-fields';
import { type Page, pagesOf } from './pages';

const idOf = ({ id, event }: Page): string => event?.id ?? id;
const datesOf = (event?: FairEvent): string[] => event?.days.map(({ date }) => date) ?? [];

function gone({ name, path, event }: Page): Message {
  return event
    ? {
        pt: `A feira “${name}” sai do ar, e os tablets dela deixam de agendar. Os leads e agendamentos ficam. Para só encerrá-la, feche os agendamentos e tire a faixa.`,
        en: `The fair “${name}” goes away, and its tablets stop taking bookings. Its leads and bookings stay. To just end it, close its bookings and remove its banner.`,
      }
    : {
        pt: `“${name}” sai do ar: os links e códigos QR de ${path} param de funcionar. Os leads ficam.`,
        en: `“${name}” goes away: links and QR codes for ${path} stop working. Its leads stay.`,
      };
}

function stillOffered({ name, model, segment }: Page): Message {
  const base = (model ?? segment)?.name;
  return {
    pt: `“${base}” fica fora do site, mas a campanha “${name}” continua no ar com essa oferta. Para parar de oferecê-la, oculte também a campanha.`,
    en: `“${base}” is off the site, but the campaign “${name}” stays live with that offer. To stop offering it, hide the campaign too.`,
  };
}

/** Only a person knows whether a fair was postponed or is being used again for its next edition. */
function usedAgain({ name }: Page): Message {
  return {
    pt: `“${name}” já passou e está ganhando novas datas. Os leads dela vão contar junto com os novos. Se é outra edição, use Duplicar.`,
    en: `“${name}” is over and is getting new dates. Its leads will count together with the new ones. If this is another edition, use Duplicate.`,
  };
}

/** What an editor is told before the site goes from `before` to `after`, whichever way that happens. */
export function takeDownWarnings(
  before: StoredDocuments,
  after: StoredDocuments,
  today: string,
  language: Language,
): string[] {
  const [was, is] = [notHidden(pagesOf(before)), notHidden(pagesOf(after))];
  const twin = (page: Page, among: Page[]): Page | undefined =>
    among.find((other) => idOf(other) === idOf(page));
  const offersHidden = (page?: Page): boolean => Boolean((page?.model ?? page?.segment)?.hidden);
  const isUsedAgain = (page: Page): boolean => {
    const [old, next] = [datesOf(page.event), datesOf(twin(page, is)?.event)];
    return (
      old.length > 0 && old.every((date) => date < today) && next.some((date) => date >= today)
    );
  };
  return [
    ...was.filter((page) => !twin(page, is)).map(gone),
    ...is.filter((page) => offersHidden(page) && !offersHidden(twin(page, was))).map(stillOffered),
    ...was.filter(isUsedAgain).map(usedAgain),
  ].map((warning) => warning[language]);
}
