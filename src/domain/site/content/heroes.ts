import { defineDocument, type DocumentDefinition } from '../fields/document';
import { field, type Values } from '../fields/fields';
import { siteField } from './site-fields';

const fields = {
  title: siteField.title,
  subtitle: siteField.subtitle,
  imageSrc: field.image({ label: { pt: 'URL da imagem de destaque', en: 'Hero image URL' } }),
};

type Hero = DocumentDefinition<typeof fields>;

function hero(page: string, defaults: Values<typeof fields>): Hero {
  const title = { pt: 'Abertura', en: 'Hero' };
  return defineDocument({ key: `content/${page}/hero`, title, fields, defaults });
}

/** By `page_id`: `home` is the front page, and `home_franchise` the Home model's. */
export const heroes = {
  home: hero('home', {
    title: 'Abra a sua franquia e viva de realizar planos',
    subtitle:
      'Venda consórcios, seguros, consignado, cartões e financiamento imobiliário com marca, método e suporte. Tudo isso sem estoque.',
    imageSrc: '/art/hero.svg',
  }),
  office: hero('office', {
    title: 'Um escritório à altura dos seus clientes',
    subtitle:
      'Atenda com hora marcada, em uma sala com a marca da rede, e conduza as negociações que pedem uma conversa olho no olho.',
    imageSrc: '/art/model-office.svg',
  }),
  home_franchise: hero('home_franchise', {
    title: 'Seu negócio cabe na sua casa',
    subtitle:
      'Sem aluguel, sem funcionários e sem trânsito. Você faz o seu horário e vende todo o portfólio da rede pelo computador e pelo celular.',
    imageSrc: '/art/model-home.svg',
  }),
  prime: hero('prime', {
    title: 'Uma loja na sua cidade, clientes no Brasil inteiro',
    subtitle:
      'A operação mais completa da rede une atendimento presencial e call center próprio, para quem quer liderar uma equipe e crescer em escala.',
    imageSrc: '/art/model-prime.svg',
  }),
  store: hero('store', {
    title: 'A porta em que a sua cidade vai bater',
    subtitle:
      'Uma loja de rua com fachada, equipe e movimento diário, para ser a primeira lembrança de quem precisa de crédito, seguro ou consórcio.',
    imageSrc: '/art/model-store.svg',
  }),
};
