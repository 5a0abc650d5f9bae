import { defineDocument } from '../fields/document';
import { field } from '../fields/fields';
import { iconField } from './icons';
import { featureFields, features, headingFields, numbered, siteField } from './site-fields';

export const homeIntro = defineDocument({
  key: 'content/home/intro',
  title: { pt: 'Chamada e botões', en: 'Badge and buttons' },
  fields: {
    eyebrow: siteField.eyebrow,
    button: siteField.button,
    secondButton: siteField.secondButton,
  },
  defaults: {
    eyebrow: 'Franquia de soluções financeiras',
    button: 'Quero saber mais',
    secondButton: 'Conhecer os modelos',
  },
});

export const products = defineDocument({
  key: 'content/home/products',
  title: { pt: 'Produtos', en: 'Products' },
  fields: {
    title: siteField.title,
    items: field.list({
      label: { pt: 'Produtos', en: 'Products' },
      item: { name: siteField.name, icon: iconField },
    }),
  },
  defaults: {
    title: 'O que você vai vender',
    items: numbered([
      { name: 'Consórcios', icon: 'people' },
      { name: 'Seguros', icon: 'shield' },
      { name: 'Crédito consignado', icon: 'wallet' },
      { name: 'Cartões de crédito', icon: 'card' },
      { name: 'Financiamento imobiliário', icon: 'key' },
    ]),
  },
});

export const modelsSection = defineDocument({
  key: 'content/home/models',
  title: { pt: 'Vitrine de modelos', en: 'Model cards' },
  fields: {
    ...headingFields,
    highlightLabel: field.text({
      label: { pt: 'Selo do modelo em destaque', en: "Highlighted model's label" },
    }),
    comparisonTitle: field.text({
      label: { pt: 'Título da comparação', en: 'Comparison title' },
      required: true,
    }),
  },
  defaults: {
    eyebrow: 'Modelos de franquia',
    title: 'Quatro jeitos de empreender. Um é o seu.',
    subtitle:
      'O portfólio e o suporte são os mesmos em todos. O que muda é a estrutura, a equipe e o tamanho do primeiro passo.',
    highlightLabel: 'Em destaque',
    comparisonTitle: 'Compare lado a lado',
  },
});

export const benefits = defineDocument({
  key: 'content/home/benefits',
  title: { pt: 'Benefícios', en: 'Benefits' },
  fields: {
    ...headingFields,
    items: field.list({ label: { pt: 'Benefícios', en: 'Benefits' }, item: featureFields }),
  },
  defaults: {
    eyebrow: 'Por que esta franquia',
    title: 'O negócio é seu. O caminho a gente conhece.',
    subtitle:
      'Você cuida do relacionamento com o cliente. A rede entrega o resto, pronto para usar.',
    items: features(
      ['wallet', 'Zero estoque', 'Você vende serviços. Nada de capital parado na prateleira.'],
      [
        'coins',
        'Várias fontes de receita',
        'O mesmo cliente contrata hoje o seguro e amanhã o consórcio.',
      ],
      [
        'training',
        'Treinamento de verdade',
        'Produto, venda e gestão, mesmo para quem nunca atuou no setor.',
      ],
      [
        'headset',
        'Suporte que atende',
        'Um time de especialistas ao seu lado, da simulação ao contrato.',
      ],
      [
        'laptop',
        'Tudo em um sistema',
        'Compare ofertas, envie propostas e acompanhe as suas comissões.',
      ],
      [
        'megaphone',
        'Marketing pronto',
        'Campanhas e peças para divulgar a sua unidade desde o primeiro dia.',
      ],
    ),
  },
});

export const steps = defineDocument({
  key: 'content/home/steps',
  title: { pt: 'Como funciona', en: 'How it works' },
  fields: {
    ...headingFields,
    items: field.list({
      label: { pt: 'Passos', en: 'Steps' },
      item: { title: siteField.title, text: siteField.text },
    }),
  },
  defaults: {
    eyebrow: 'Como funciona',
    title: 'Da assinatura à primeira comissão, em quatro passos',
    subtitle: '',
    items: numbered([
      {
        title: 'Assinatura do contrato',
        text: 'Você recebe a Circular de Oferta de Franquia e tem pelo menos 10 dias para ler tudo antes de assinar.',
      },
      {
        title: 'Treinamento inicial',
        text: 'Aprende os produtos, o sistema e o método de vendas com quem faz isso todos os dias.',
      },
      {
        title: 'Início das operações',
        text: 'Abre a sua unidade com plano de divulgação e apoio nas primeiras propostas.',
      },
      {
        title: 'Crescimento com comissões',
        text: 'Cada contrato fechado rende comissão, e cada cliente bem atendido traz o próximo.',
      },
    ]),
  },
});

export const segmentsSection = defineDocument({
  key: 'content/home/segments',
  title: { pt: 'Chamada dos segmentos', en: 'Segments section' },
  fields: { ...headingFields, image: siteField.image },
  defaults: {
    eyebrow: 'Por segmento',
    title: 'Já tem clientes? Você sai na frente.',
    subtitle: 'Veja como a franquia se soma ao que você já faz.',
    image: '/art/segment-contadores.svg',
  },
});

export const about = defineDocument({
  key: 'content/home/about',
  title: { pt: 'Sobre a rede', en: 'About the network' },
  fields: { ...headingFields, videoUrl: siteField.video, image: siteField.image },
  defaults: {
    eyebrow: 'Sobre nós',
    title: 'Do interior do Paraná para todo o Brasil',
    subtitle:
      'Nascemos em Umuarama com uma ideia simples: quem compara escolhe melhor. Hoje, nossos franqueados colocam lado a lado as ofertas de seguradoras e administradoras e explicam cada uma em bom português.',
    videoUrl: '',
    image: '/art/network.svg',
  },
});

export const contactSection = defineDocument({
  key: 'content/home/contact',
  title: { pt: 'Chamada do formulário', en: 'Contact section' },
  fields: {
    ...headingFields,
    items: field.list({
      label: { pt: 'O que acontece depois', en: 'What happens next' },
      item: { text: siteField.text },
    }),
  },
  defaults: {
    eyebrow: 'Fale conosco',
    title: 'Vamos conversar sobre a sua franquia?',
    subtitle: 'Leva cerca de um minuto, e você não assume nenhum compromisso.',
    items: numbered([
      { text: 'Um consultor entra em contato para entender o seu momento.' },
      { text: 'Juntos, vocês escolhem o modelo certo para a sua cidade.' },
      { text: 'Você recebe todos os números por escrito e decide com calma.' },
    ]),
  },
});
