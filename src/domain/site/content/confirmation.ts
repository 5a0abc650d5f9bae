import { defineDocument } from '../fields/document';
import { field } from '../fields/fields';

const button = { required: true, maxLength: 60 };

export const confirmation = defineDocument({
  key: 'settings/confirmation',
  title: { pt: 'Depois do envio', en: 'After sending' },
  fields: {
    answerTime: field.text({
      label: { pt: 'Quando esperar a resposta', en: 'When to expect an answer' },
      hint: {
        pt: 'Prometa só o que a equipe cumpre. Vazio, não aparece.',
        en: 'Promise only what the team keeps. Left empty, it is not shown.',
      },
    }),
    presentationUrl: field.link({
      label: { pt: 'Apresentação para baixar', en: 'Presentation to download' },
      hint: {
        pt: 'Escolha um PDF ou cole um link. Vazio, o botão não aparece.',
        en: 'Choose a PDF or paste a link. Left empty, the button is not shown.',
      },
      takesPdf: true,
    }),
    presentationButton: field.text({
      label: { pt: 'Botão da apresentação', en: "The presentation's button" },
      ...button,
    }),
    whatsappButton: field.text({
      label: { pt: 'Botão do WhatsApp', en: 'WhatsApp button' },
      ...button,
      hint: {
        pt: 'Aparece quando há um WhatsApp em Contatos.',
        en: 'It shows when Contacts has a WhatsApp number.',
      },
    }),
  },
  defaults: {
    answerTime: 'Costumamos responder em até 1 dia útil depois de receber seus dados.',
    presentationUrl: '',
    presentationButton: 'Baixar a apresentação',
    whatsappButton: 'Conversar pelo WhatsApp',
  },
});
