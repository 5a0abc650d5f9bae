import { defineDocument, type DocumentDefinition } from '../fields/document';
import { field, type Values } from '../fields/fields';
import { featureFields, features, headingFields, siteField } from './site-fields';

const fields = {
  ...headingFields,
  image: siteField.image,
  button: siteField.button,
  secondButton: siteField.secondButton,
  benefitsEyebrow: siteField.eyebrow,
  benefitsTitle: field.text({
    label: { pt: 'Título dos benefícios', en: 'Benefits title' },
    required: true,
  }),
  benefits: field.list({ label: { pt: 'Benefícios', en: 'Benefits' }, item: featureFields }),
};

type Page = DocumentDefinition<typeof fields>;

function page(
  id: string,
  own: Omit<Values<typeof fields>, 'image' | 'button' | 'secondButton' | 'benefitsEyebrow'>,
): Page {
  return defineDocument({
    key: `content/segment_${id}/page`,
    title: { pt: 'Abertura e benefícios', en: 'Hero and benefits' },
    fields,
    defaults: {
      image: `/art/segment-${id}.svg`,
      button: 'Quero ser franqueado',
      secondButton: 'Ver benefícios',
      benefitsEyebrow: 'Benefícios',
      ...own,
    },
  });
}

export const segmentPages = {
  advogados: page('advogados', {
    eyebrow: 'Para advogados',
    title: 'Uma receita que não espera a sentença',
    subtitle:
      'Honorários têm o tempo do processo. Com um negócio próprio de soluções financeiras, à parte da advocacia, você cria uma renda com outro ritmo.',
    benefitsTitle: 'O que a advocacia ensinou já é vantagem',
    benefits: features(
      [
        'scale',
        'Expertise Jurídica',
        'Você lê um contrato como poucos e sabe explicar cada cláusula a quem vai assinar.',
      ],
      [
        'people',
        'Base de Clientes',
        'Anos de atuação formaram uma rede de pessoas e empresas que conhecem o seu nome.',
      ],
      [
        'coins',
        'Nova Receita',
        'Comissões a cada contrato fechado, sem depender de prazos, recursos ou alvarás.',
      ],
      [
        'shield',
        'Credibilidade',
        'Em decisões sobre patrimônio, as pessoas escolhem quem já provou ser de confiança.',
      ],
    ),
  }),
  bancarios: page('bancarios', {
    eyebrow: 'Para bancários',
    title: 'Você já bate meta. Agora, bata a sua.',
    subtitle:
      'Leve o que aprendeu na agência para um negócio próprio, com produtos de várias instituições e liberdade para indicar o melhor ao cliente.',
    benefitsTitle: 'A sua carreira foi o treinamento',
    benefits: features(
      [
        'coins',
        'Conhecimento Financeiro',
        'Taxa, prazo, margem e garantia já são o seu vocabulário. Você começa na frente.',
      ],
      [
        'target',
        'Foco em Resultados',
        'A disciplina de todo fechamento de mês passa a construir o seu patrimônio.',
      ],
      [
        'handshake',
        'Relacionamento',
        'Você sabe ouvir, orientar e cuidar de uma carteira por muitos anos.',
      ],
      [
        'key',
        'Independência',
        'Sem transferência de agência nem produto da campanha. As decisões são suas.',
      ],
    ),
  }),
  contadores: page('contadores', {
    eyebrow: 'Para contadores',
    title: 'Você vê a necessidade antes de todo mundo',
    subtitle:
      'O balanço mostra quando o cliente precisa de crédito, de seguro ou de um consórcio. Com a franquia, a solução também sai do seu escritório.',
    benefitsTitle: 'Mais valor para a carteira que você já atende',
    benefits: features(
      [
        'growth',
        'Análise Financeira',
        'Você conhece o caixa do cliente e sabe qual parcela cabe nele.',
      ],
      [
        'document',
        'Documentação',
        'Reunir comprovantes e certidões, que trava tanta proposta, é a sua rotina.',
      ],
      [
        'people',
        'Base de Clientes',
        'Empresas, sócios e famílias que já falam com você todos os meses.',
      ],
      [
        'briefcase',
        'Consultoria Completa',
        'Do imposto ao financiamento, o cliente resolve tudo em um só lugar.',
      ],
    ),
  }),
  imobiliarias: page('imobiliarias', {
    eyebrow: 'Para imobiliárias',
    title: 'Venda o imóvel e também o jeito de pagar',
    subtitle:
      'Financiamento, consórcio e seguro já fazem parte de cada negócio que você fecha. Traga essas comissões para dentro da imobiliária.',
    benefitsTitle: 'Da visita à entrega das chaves, tudo com você',
    benefits: features(
      [
        'key',
        'Soluções Completas',
        'O comprador escolhe o imóvel e sai com o crédito e o seguro encaminhados.',
      ],
      [
        'handshake',
        'Relacionamento',
        'A conversa continua depois da escritura, a cada renovação e a cada novo plano.',
      ],
      [
        'people',
        'Fluxo de Clientes',
        'Compradores, inquilinos e proprietários já passam pela sua porta todos os dias.',
      ],
      [
        'growth',
        'Valor Agregado',
        'Mais de uma receita no mesmo negócio, com a equipe que você já tem.',
      ],
    ),
  }),
  eletro: page('eletro', {
    eyebrow: 'Para lojas de eletro',
    title: 'Menos “vou pensar”, mais “pode entregar”',
    subtitle:
      'Com um balcão de soluções financeiras dentro da loja, o cliente encontra como pagar na hora em que decide comprar.',
    benefitsTitle: 'O crédito que gira o seu estoque',
    benefits: features(
      [
        'clock',
        'Aprovação Rápida',
        'Simule e envie a proposta enquanto o cliente ainda escolhe o produto.',
      ],
      [
        'growth',
        'Mais Vendas',
        'Com mais formas de pagar, a geladeira melhor também cabe no orçamento.',
      ],
      [
        'people',
        'Fidelização',
        'Quem resolve a vida financeira na sua loja tem mais motivos para voltar.',
      ],
      [
        'coins',
        'Comissões',
        'Além da margem do produto, você recebe por cada cartão, seguro ou crédito.',
      ],
    ),
  }),
};
