import { defineDocument } from '../fields/document';
import { field } from '../fields/fields';
import { featureFields, features, siteField } from './site-fields';

/** The wording that every event's page shares. */
export const eventPage = defineDocument({
  key: 'content/event/page',
  title: { pt: 'Textos das páginas de evento', en: 'Wording of event pages' },
  fields: {
    eyebrow: siteField.eyebrow,
    invitation: field.text({
      label: { pt: 'Título, antes do nome do evento', en: "Title, before the event's name" },
    }),
    subtitle: siteField.subtitle,
    image: siteField.image,
    button: siteField.button,
    secondButton: siteField.secondButton,
    detailsEyebrow: siteField.eyebrow,
    detailsTitle: field.text({
      label: { pt: 'Título de datas e acesso', en: 'Dates and access title' },
      required: true,
    }),
    standEyebrow: siteField.eyebrow,
    standTitle: field.text({
      label: { pt: 'Título do estande', en: 'Stand title' },
      required: true,
    }),
    team: field.text({ label: { pt: 'Equipe no estande', en: 'Team at the stand' } }),
    contact: field.text({ label: { pt: 'Contato direto', en: 'Direct contact' } }),
    benefitsTitle: field.text({
      label: { pt: 'Título dos benefícios', en: 'Benefits title' },
      required: true,
    }),
    benefits: field.list({
      label: { pt: 'Benefícios da visita', en: 'Visitor benefits' },
      item: featureFields,
    }),
    bookingEyebrow: siteField.eyebrow,
    bookingTitle: field.text({
      label: { pt: 'Título do agendamento', en: 'Booking title' },
      required: true,
    }),
    bookingText: field.text({ label: { pt: 'Texto do agendamento', en: 'Booking text' } }),
  },
  defaults: {
    eyebrow: 'Evento exclusivo',
    invitation: 'Encontro marcado:',
    subtitle:
      'Venha tomar um café no nosso estande, conhecer os quatro modelos de franquia e tirar as suas dúvidas com quem entende do negócio.',
    image: '/art/fair.svg',
    button: 'Agendar Reunião',
    secondButton: 'Ver Localização',
    detailsEyebrow: 'Datas e acesso',
    detailsTitle: 'Programe a sua visita',
    standEyebrow: 'Localização',
    standTitle: 'Estamos esperando você',
    team: 'Consultores de expansão durante toda a feira',
    contact: 'Fale com a equipe antes ou durante a feira',
    benefitsTitle: 'Por que vale a visita',
    benefits: features(
      [
        'handshake',
        'Conversa individual',
        'Um horário só seu, para falar do seu plano e da sua cidade.',
      ],
      [
        'laptop',
        'Demonstração ao vivo',
        'Veja o sistema funcionando, da simulação até a proposta.',
      ],
      ['gift', 'Condições de feira', 'Vantagens reservadas a quem passa pelo nosso estande.'],
    ),
    bookingEyebrow: 'Agendamento',
    bookingTitle: 'Agende a sua reunião',
    bookingText:
      'Escolha o melhor dia e horário. O pedido vale depois que a nossa equipe confirmar.',
  },
});
