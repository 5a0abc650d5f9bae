import { defineDocument } from '../fields/document';
import { field } from '../fields/fields';
import { numbered, siteField } from './site-fields';

const fields = {
  title: siteField.title,
  subtitle: siteField.subtitle,
  sections: field.list({
    label: { pt: 'Seções', en: 'Sections' },
    item: {
      title: siteField.title,
      text: field.longText({ label: { pt: 'Texto', en: 'Text' } }),
    },
  }),
  sample: siteField.sample,
};

export const privacyPolicy = defineDocument({
  key: 'content/legal/privacy',
  title: { pt: 'Política de privacidade', en: 'Privacy policy' },
  fields,
  defaults: {
    title: 'Política de Privacidade',
    subtitle: 'Quais dados pedimos, para que servem e como você exerce os seus direitos pela LGPD.',
    sections: numbered([
      {
        title: 'Dados que coletamos',
        text: 'Os que você informa nos formulários: nome, e-mail, telefone, cidade, estado, profissão, planos de investimento, preferências de horário e mensagem.\nRegistramos também como você chegou, na primeira visita e na mais recente: a campanha, o código do clique no anúncio, o site anterior e a página de entrada. E ainda a data do envio, a versão do aviso de privacidade e a sua escolha sobre receber novidades.',
      },
      {
        title: 'Para que usamos',
        text: 'Para responder ao seu interesse na franquia e organizar a reunião que você pediu, como procedimentos preliminares a um contrato (Lei 13.709/2018, art. 7º, V).\nSó enviamos novidades e ofertas se você marcar essa opção. O consentimento pode ser retirado a qualquer momento: toque em “Não quero mais contato” na sua página de candidato, use o link no fim dos nossos e-mails ou peça a quem atende você.',
      },
      {
        title: 'O que fica no seu aparelho',
        text: 'O site guarda uma cópia das páginas para funcionar sem internet. Um formulário enviado sem conexão fica salvo no aparelho e é apagado dele depois de entregue.\nA origem das suas visitas fica no aparelho por até 90 dias e só chega a nós se você enviar um formulário.\nCookies de medição, do Google ou da Meta, só são usados se o site perguntar e você aceitar. Eles registram as páginas vistas e o envio de um formulário, identificado por um código. Você pode mudar a escolha no rodapé.\nVídeos de outras plataformas só carregam quando você toca neles. O selo de empresa verificada, quando exibido, vem do site de quem o emite.',
      },
      {
        title: 'Com quem compartilhamos',
        text: 'Com a nossa equipe de expansão e com os fornecedores que hospedam o site e operam o nosso atendimento. Não vendemos os seus dados.',
      },
      {
        title: 'Por quanto tempo guardamos',
        text: 'Enquanto durar a conversa sobre a franquia e pelo prazo necessário para cumprir obrigações legais.\nSe você pedir para não receber contato, guardamos um código derivado do seu nome, telefone e e-mail, só para continuar respeitando o pedido.',
      },
      {
        title: 'Seus direitos',
        text: 'Você pode pedir uma cópia dos seus dados, a correção ou a eliminação deles, e saber com quem foram compartilhados. Escreva para o e-mail indicado no rodapé. Você também pode recorrer à ANPD.',
      },
    ]),
    sample: true,
  },
});

export const termsOfUse = defineDocument({
  key: 'content/legal/terms',
  title: { pt: 'Termos de uso', en: 'Terms of use' },
  fields,
  defaults: {
    title: 'Termos de Uso',
    subtitle: 'As regras deste site e o alcance das informações que você encontra nele.',
    sections: numbered([
      {
        title: 'Para que serve este site',
        text: 'Ele apresenta a nossa rede a quem pensa em abrir uma franquia. Este canal não concede empréstimos nem vende produtos financeiros.',
      },
      {
        title: 'Valores e estimativas',
        text: 'Faturamento e prazo de retorno são estimativas, não garantia de resultado. Preços e condições podem mudar.',
      },
      {
        title: 'Circular de Oferta de Franquia',
        text: 'Enviar um formulário não cria obrigação para nenhuma das partes. As condições válidas são as da Circular de Oferta de Franquia, entregue pelo menos 10 dias antes de qualquer contrato ou pagamento, conforme a Lei 13.966/2019.',
      },
      {
        title: 'Agendamentos',
        text: 'O agendamento feito pelo site é um pedido. A reunião está marcada quando a nossa equipe a confirma.',
      },
      {
        title: 'Uso do conteúdo',
        text: 'Textos, marcas e ilustrações pertencem aos seus titulares. Ao preencher um formulário, informe apenas dados verdadeiros e que sejam seus.',
      },
    ]),
    sample: true,
  },
});
