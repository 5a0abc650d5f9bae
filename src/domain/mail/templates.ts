// The words of each mail that an admin may change. Candidates read only Portuguese.

export interface MailText {
  subject: string;
  body: string;
}

const TO_PERSON = ['nome', 'vendedor', 'marca'] as const;

/** `blanks` are the placeholders that its text may have. The link, the code and the facts come from content.ts. */
export const TEMPLATES = {
  link: {
    blanks: TO_PERSON,
    subject: 'A sua página de candidato · {marca}',
    body: 'Olá, {nome}!\n\nPreparamos uma página só sua. Nela você acompanha cada etapa, confirma reuniões e fala com quem cuida do seu atendimento.\n\n{vendedor}\nEquipe {marca}',
  },
  meeting: {
    blanks: [...TO_PERSON, 'quando'],
    subject: 'Reunião marcada: {quando}',
    body: 'Olá, {nome}!\n\nA nossa reunião está marcada. Se precisar de outro horário, é só nos avisar.\n\n{vendedor}\nEquipe {marca}',
  },
  cof: {
    blanks: TO_PERSON,
    subject: 'A sua Circular de Oferta de Franquia · {marca}',
    body: 'Olá, {nome}!\n\nA Circular de Oferta de Franquia (COF) está na sua página. Baixe o documento, confirme o recebimento e leia com calma.\n\nPor lei, você tem ao menos dez dias com ela antes de assinar um contrato ou pré-contrato, ou de pagar qualquer taxa.\n\n{vendedor}\nEquipe {marca}',
  },
  code: {
    blanks: TO_PERSON,
    subject: 'O seu código de verificação · {marca}',
    body: 'Olá, {nome}!\n\nDigite este código na sua página para confirmar que este e-mail é seu.',
  },
  receipt: {
    blanks: TO_PERSON,
    subject: 'Comprovante da Circular de Oferta de Franquia · {marca}',
    body: 'Olá, {nome}!\n\nVocê confirmou o recebimento da Circular de Oferta de Franquia (COF). Guarde este e-mail junto com o documento.\n\nEquipe {marca}',
  },
  // It goes to whatever address a form gave, so it tells nothing of the person or of who serves them.
  confirmation: {
    blanks: ['nome', 'marca'],
    subject: 'Recebemos o seu contato · {marca}',
    body: 'Olá, {nome}!\n\nRecebemos os seus dados e agradecemos o interesse. Em breve alguém da nossa equipe vai falar com você.\n\nEquipe {marca}',
  },
  invitation: {
    blanks: ['autor', 'marca'],
    subject: 'Convite para a equipe · {marca}',
    body: 'Olá!\n\n{autor} convidou você para o painel da equipe {marca}.',
  },
} as const satisfies Record<string, MailText & { blanks: readonly string[] }>;

export type Template = keyof typeof TEMPLATES;

export const TEST_TEXT: MailText = {
  subject: 'Teste de e-mail · {marca}',
  body: 'Se você está lendo isto, o envio de e-mails está funcionando.\n\nSe esta mensagem caiu no spam, configure SPF, DKIM e DMARC no domínio do remetente.',
};

const BLANK = /(,? ?)\{([^{}\n]*)\}/g;

/** The first placeholder in `text` that the template cannot fill, as it was written. */
export function unknownBlank(template: Template, text: string): string | undefined {
  const known: readonly string[] = TEMPLATES[template].blanks;
  const names = [...text.matchAll(BLANK)].map(([, , name = '']) => name);
  const unknown = names.find((name) => !known.includes(name.toLowerCase()));
  return unknown === undefined ? undefined : `{${unknown}}`;
}

/** A placeholder with no value takes the space or comma before it along, so that the sentence still reads. */
export function fillBlanks(text: string, values: Map<string, string>): string {
  return text.replace(BLANK, (whole, before: string, name: string) => {
    const value = values.get(name.toLowerCase());
    return value === undefined ? whole : value && before + value;
  });
}
