import { defineDocument } from '../fields/document';
import { field } from '../fields/fields';
import { numbered, ONE_PER_LINE, siteField } from './site-fields';

/** Only an event's facts, so that the next one is quick to add. Its page's wording is in event-page. */
export const events = defineDocument({
  key: 'settings/events',
  title: { pt: 'Feiras e eventos', en: 'Fairs and events' },
  fields: {
    items: field.list({
      label: { pt: 'Eventos', en: 'Events' },
      maxItems: 30,
      item: {
        name: siteField.name,
        slug: field.slug({
          label: { pt: 'Endereço da página', en: 'Page address' },
          required: true,
          maxLength: 60,
          hint: {
            pt: 'Com feira-2027, a página fica em /feira-2027.',
            en: 'With feira-2027, the page is at /feira-2027.',
          },
        }),
        days: field.list({
          label: { pt: 'Dias e horários', en: 'Days and hours' },
          minItems: 1,
          maxItems: 14,
          hint: {
            pt: 'As faixas de agendamento, de duas horas, saem destes horários.',
            en: 'The two-hour booking slots follow from these hours.',
          },
          item: {
            date: field.date({ label: { pt: 'Data', en: 'Date' }, required: true }),
            opens: field.time({ label: { pt: 'Abre às', en: 'Opens at' }, required: true }),
            closes: field.time({ label: { pt: 'Fecha às', en: 'Closes at' }, required: true }),
          },
        }),
        /** Only this closes bookings, and never the dates: a device's clock may be wrong. */
        bookingsOpen: field.toggle({
          label: { pt: 'Agendamentos abertos', en: 'Bookings open' },
          startsOn: true,
        }),
        slotCapacity: field.integer({
          label: { pt: 'Reuniões por horário', en: 'Meetings per slot' },
          max: 1000,
          hint: {
            pt: 'Quem agenda além disso entra na lista de espera. Com 0, não há limite.',
            en: 'Whoever books past this joins the waiting list. 0 sets no limit.',
          },
        }),
        bannerText: field.text({
          label: { pt: 'Faixa no topo do site', en: 'Banner at the top of the site' },
          hint: {
            pt: 'O site mostra a faixa da última feira da lista que tiver uma.',
            en: 'The site shows the banner of the last fair in the list that has one.',
          },
        }),
        venue: field.text({ label: { pt: 'Local', en: 'Venue' } }),
        address: field.text({ label: { pt: 'Endereço do local', en: 'Venue address' } }),
        parking: field.text({ label: { pt: 'Estacionamento', en: 'Parking' } }),
        transit: field.text({ label: { pt: 'Transporte público', en: 'Public transport' } }),
        pavilion: field.text({ label: { pt: 'Pavilhão', en: 'Pavilion' } }),
        stand: field.text({ label: { pt: 'Estande', en: 'Stand' }, maxLength: 12 }),
        mapImage: field.image({ label: { pt: 'Mapa do estande', en: 'Stand map' } }),
        visitors: field.integer({ label: { pt: 'Visitantes esperados', en: 'Expected visitors' } }),
        presentations: field.text({ label: { pt: 'Apresentações', en: 'Presentations' } }),
        offer: field.longText({
          label: { pt: 'Oferta para visitantes', en: 'Offer to visitors' },
          ...ONE_PER_LINE,
        }),
        offerTerms: field.text({ label: { pt: 'Condições da oferta', en: 'Terms of the offer' } }),
        videoUrl: siteField.video,
        webhookUrl: field.link({
          label: { pt: 'Webhook dos agendamentos', en: 'Booking webhook' },
          adminOnly: true,
          receives: 'scheduling',
        }),
      },
    }),
  },
  defaults: {
    items: [
      {
        id: 'expo-abf-2025',
        name: 'ABF Expo 2025',
        slug: 'expo-abf-2025',
        days: numbered([
          { date: '2025-06-25', opens: '13:00', closes: '21:00' },
          { date: '2025-06-26', opens: '13:00', closes: '21:00' },
          { date: '2025-06-27', opens: '13:00', closes: '21:00' },
          { date: '2025-06-28', opens: '13:00', closes: '19:00' },
        ]),
        bookingsOpen: true,
        slotCapacity: 0,
        bannerText: 'Nos visite na ABF Expo 2025',
        // These four are for the owner to confirm, although they carry no "Exemplo" mark.
        venue: 'Expo Center Norte, São Paulo',
        address: 'Rua José Bernardo Pinto, 333, Vila Guilherme, São Paulo, SP',
        parking: 'Estacionamento pago no próprio local',
        transit: 'Linha Azul do metrô, estação Portuguesa-Tietê',
        pavilion: 'Pavilhão Branco',
        stand: 'A137',
        mapImage: '/art/stand-map.svg',
        visitors: 50_000,
        presentations: 'Todos os dias, às 15h e às 18h',
        offer: [
          '15% de desconto na taxa de franquia para contratos fechados na feira',
          'Kit de materiais gratuito',
          'Treinamento prioritário, na primeira turma',
          '3 meses de consultoria VIP',
        ].join('\n'),
        offerTerms:
          'Válido apenas para as 50 primeiras pessoas que se cadastrarem durante a feira.',
        videoUrl: '',
        webhookUrl: '',
      },
    ],
  },
});

export type FairEvent = (typeof events.defaults.items)[number];

export function eventPath({ slug }: FairEvent): string {
  return `/${slug}`;
}
