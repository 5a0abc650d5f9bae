import { defineDocument } from '../fields/document';
import { field } from '../fields/fields';
import { numbered, ONE_PER_LINE, required, siteField } from './site-fields';

/** Only an event's facts, so that the next one is quick to add. Its page's wording is in event-page. */
export const events = defineDocument({
  key: 'settings/events',
  title: { pt: 'Feiras e eventos', en: 'Fairs and events' },
  fields: {
    items: field.list(
      'Eventos',
      'Events',
      {
        name: siteField.name,
        slug: field.slug('Endereço da página', 'Page address', {
          required: true,
          maxLength: 60,
          hint: {
            pt: 'Com feira-2027, a página fica em /feira-2027.',
            en: 'With feira-2027, the page is at /feira-2027.',
          },
        }),
        days: field.list(
          'Dias e horários',
          'Days and hours',
          {
            date: field.date('Data', 'Date', required),
            opens: field.time('Abre às', 'Opens at', required),
            closes: field.time('Fecha às', 'Closes at', required),
          },
          {
            minItems: 1,
            maxItems: 14,
            hint: {
              pt: 'As faixas de agendamento, de duas horas, saem destes horários.',
              en: 'The two-hour booking slots follow from these hours.',
            },
          },
        ),
        /** Only this closes bookings, and never the dates: a device's clock may be wrong. */
        bookingsOpen: field.toggle('Agendamentos abertos', 'Bookings open', { startsOn: true }),
        slotCapacity: field.integer('Reuniões por horário', 'Meetings per slot', {
          max: 1000,
          hint: {
            pt: 'Quem agenda além disso entra na lista de espera. Com 0, não há limite.',
            en: 'Whoever books past this joins the waiting list. 0 sets no limit.',
          },
        }),
        bannerText: field.text('Faixa no topo do site', 'Banner at the top of the site', {
          hint: {
            pt: 'O site mostra a faixa do último evento da lista que tiver uma.',
            en: 'The site shows the banner of the last event in the list that has one.',
          },
        }),
        venue: field.text('Local', 'Venue'),
        address: field.text('Endereço do local', 'Venue address'),
        parking: field.text('Estacionamento', 'Parking'),
        transit: field.text('Transporte público', 'Public transport'),
        pavilion: field.text('Pavilhão', 'Pavilion'),
        stand: field.text('Estande', 'Stand', { maxLength: 12 }),
        mapImage: field.image('Mapa do estande', 'Stand map'),
        visitors: field.integer('Visitantes esperados', 'Expected visitors'),
        presentations: field.text('Apresentações', 'Presentations'),
        offer: field.longText('Oferta para visitantes', 'Offer to visitors', ONE_PER_LINE),
        offerTerms: field.text('Condições da oferta', 'Terms of the offer'),
        videoUrl: siteField.video,
        webhookUrl: field.link('Webhook dos agendamentos', 'Booking webhook', {
          adminOnly: true,
          receives: 'scheduling',
        }),
      },
      { maxItems: 30 },
    ),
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
