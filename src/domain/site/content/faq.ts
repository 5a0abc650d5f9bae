import { defineDocument } from '../fields/document';
import { field } from '../fields/fields';
import { headingFields, numbered } from './site-fields';

export const faq = defineDocument({
  key: 'content/home/faq',
  title: { pt: 'Perguntas frequentes', en: 'FAQ' },
  fields: {
    ...headingFields,
    items: field.list({
      label: { pt: 'Perguntas', en: 'Questions' },
      item: {
        question: field.text({ label: { pt: 'Pergunta', en: 'Question' }, required: true }),
        answer: field.longText({
          label: { pt: 'Resposta', en: 'Answer' },
          required: true,
          maxLength: 2000,
          hint: {
            pt: '{investimento}, {faturamento} e {retorno} viram as faixas de “Números da rede”.',
            en: '{investimento}, {faturamento} and {retorno} become the ranges in “Network figures”.',
          },
        }),
      },
    }),
  },
  defaults: {
    eyebrow: 'Dúvidas',
    title: 'Perguntas frequentes',
    subtitle: 'O que todo mundo quer saber antes de investir.',
    items: numbered([
      {
        question: 'Quanto preciso investir?',
        answer:
          'O investimento costuma ficar na faixa de {investimento}, conforme o modelo e a estrutura. Você pode pagar à vista, dar uma entrada ou parcelar no cartão.',
      },
      {
        question: 'Quanto posso faturar, e em quanto tempo tenho retorno?',
        answer:
          'O faturamento médio é de {faturamento} por mês, com retorno em {retorno}. São estimativas, não garantia: o resultado depende da sua região e da sua dedicação.',
      },
      {
        question: 'Preciso ter experiência no mercado financeiro?',
        answer:
          'Não. O treinamento inicial parte do zero, e o suporte acompanha as suas primeiras propostas. Gostar de lidar com gente conta mais do que o currículo.',
      },
      {
        question: 'Como o franqueado ganha dinheiro?',
        answer:
          'Com comissões. Bancos, seguradoras e administradoras remuneram cada contrato que você intermedeia. Você não empresta dinheiro próprio.',
      },
      {
        question: 'Posso conciliar a franquia com o meu trabalho atual?',
        answer:
          'Pode. O modelo Home foi pensado para isso: você define os horários e amplia a dedicação conforme a carteira cresce.',
      },
      {
        question: 'O que é a Circular de Oferta de Franquia?',
        answer:
          'É o documento que reúne custos, obrigações e a lista de franqueados da rede. Pela Lei 13.966/2019, você o recebe pelo menos 10 dias antes de assinar o contrato ou pagar qualquer taxa.',
      },
    ]),
  },
});
