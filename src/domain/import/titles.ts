import type { Target } from './targets.ts';

// What lists, CRMs and form builders call each target. A title is compared as `titleWords` gives it.

const PERSON =
  'pessoa|person|contato|contact|lead|user|usuario|cliente|customer|client|participante|attendee|visitante|inscrito|candidato|interessado';
const DEAL = 'negocio|negociacao|oportunidade|deal|venda';

function exactly(titles: string): RegExp {
  return new RegExp(`^(?:${titles})$`);
}

/** Takes "Etapa", "Negócio - Etapa" and "Etapa do negócio". */
function of(owners: string, titles: string): RegExp {
  return exactly(`(?:(?:${owners}) )*(?:${titles})(?: (?:d[aeo] )?(?:${owners}))?`);
}

const ofPerson = (titles: string): RegExp => of(PERSON, titles);
const ofDeal = (titles: string): RegExp => of(`${DEAL}|${PERSON}`, titles);
const dateOf = (events: string): string =>
  `(?:data|dia)(?: e)?(?: hora)? (?:d[aeo] )?(?:${events})`;

/** A phone or an e-mail of these is not the lead's. */
export const COLLEAGUE =
  /\b(?:owner|proprietari[oa]|dono|responsavel|vendedora?|consultora?|atendente|agent|assigned|criador|creator|indicad?or|indicou|emergencia|page|pagina|account|display|franqueadora?|anunciante|destinatario|recipient|portal)\b/;
/** These may be the lead, but a column that is plainly theirs is better. */
const THIRD_PARTY =
  /\b(?:empresa|organizacao|organization|company|comprador|buyer|socio|conjuge)\b/;
/** "Tipo de telefone" and "E-mail verificado" say something of a contact, and hold none. */
const ABOUT =
  /\b(?:id|label|type|tipo|rotulo|status|verifi\w+|valid\w+|domain|dominio|data|date|opt|aceit\w+|receber)\b/;

function contact(words: string): RegExp[] {
  const notOf = (...others: RegExp[]): RegExp =>
    new RegExp(`^(?!.*(?:${others.map(({ source }) => source).join('|')})).*\\b(?:${words})\\b`);
  return [notOf(COLLEAGUE, ABOUT, THIRD_PARTY), notOf(COLLEAGUE, ABOUT)];
}

const utm = (name: string, label: string): RegExp => ofDeal(`utm ${name}|(?:${name}|${label}) utm`);

/**
 * Each target's titles, from the best to the weakest. When two targets have the same title,
 * the cells decide, and then the order here.
 */
export const TITLES: Record<Exclude<Target, 'ignored'>, RegExp[]> = {
  optedOutAt: [
    ofPerson(
      'nao quer (?:mais )?contato(?: desde)?|no contact wanted since|wants no (?:more )?contact|nao (?:contatar|contactar|perturbe)|do not (?:contact|call)|opt(?:ed)? ?out(?: at| em| date)?|descadastrad[oa](?: em)?|unsubscribed(?: at| from all e ?mail)?',
    ),
  ],
  consent: [
    /^(?!.*\b(?:nao|out)\b).*(?:opt(?:ed)? ?in|(?:aceit|accept|consent|autoriz|desej|quer|permit).*(?:marketing|comunica|novidade|oferta|promoc|newsletter|receber (?:nossos )?(?:e ?mail|mensage|contato)))/,
    exactly('(?:consentimento|consent|marketing|newsletter)(?: lgpd| consent)?'),
  ],
  areaCode: [ofPerson('ddd|area code')],
  email: [
    // Beside a plain "E-mail", one that is of something else goes to the note.
    ofPerson(
      'e ?mails?(?: (?:\\d|value|address|principal|secundario|alternativo|pessoal|comercial|trabalho|casa|outros?|work|home|other))*',
    ),
    ...contact('e ?mails?|emailaddress|correio eletronico'),
  ],
  phone: contact(
    'tel|telefones?|fone|cel|celular|cell|whats(?: ?app)?|wpp|zap|(?:tele|cell|mobile)?phones?|phonenumber|mobile|^(?:numero (?:de|para) )?contatos?$',
  ),
  name: [
    // In a list of deals, a bare "Nome" is the deal's.
    ofPerson(
      'nome completo|full ?name|nome e sobrenome|contato principal|main contact|(?:negocio )?pessoa de contato|(?:deal )?contact person|contatos|nome do contato|contact name',
    ),
    ofPerson('nome|name|primeiro nome|first ?name|given name'),
    exactly(`nome (?:no cracha|social)|(?:nome d[oa] )?comprador|buyer name|${PERSON}`),
  ],
  middleName: [ofPerson('nome do meio|middle name|additional name')],
  lastName: [ofPerson('sobrenome|ultimo nome|last ?name|surname|family name')],
  city: [
    ofPerson('(?:cidade|municipio|city)(?: e)?(?: uf| estado| state)?'),
    /\b(?:cidade|municipio|city)\b/,
  ],
  state: [ofPerson('uf|estado|state'), /\b(?:uf|estado|state|region|regiao|province)\b/],
  occupation: [
    ofPerson('profissao|cargo|ocupacao|occupation|job ?title'),
    /^(?:profissao|cargo|ocupacao)\b/,
  ],
  date: [
    ofDeal(
      `${dateOf('cadastro|visita|criacao|inscricao|(?:primeira )?conversao|captura|leitura|registro|envio|entrada|chegada')}|(?:created?|criad[oa]|cadastrad[oa]|recebido|received|submitted|submission|added|add)(?: (?:at|on|em|time|date))?|date (?:created?|added|received|submitted)|data criada|carimbo de data hora|timestamp`,
    ),
    exactly(
      `(?:data|date|dia)(?: e| and)?(?: hora| time)?|${dateOf('compra|pedido|contato')}|order date`,
    ),
  ],
  note: [
    ofDeal(
      'notas?|notes?|obs|observac(?:ao|oes)|anotac(?:ao|oes)|comentarios?|comments?|mensagem|message',
    ),
  ],

  stage: [
    ofDeal(
      '(?:etapa|fase|estagio)(?: (?:atual|d[eo] (?:funil|pipeline)))?|(?:pipeline )?stage|dealstage',
    ),
    ofDeal('status|situacao'),
    exactly('(?:fase|etapa) do ciclo de vida|lifecycle stage'),
  ],
  status: [ofDeal('status|situacao|estado|state')],
  owner: [
    of(DEAL, 'proprietario|owner|responsavel'),
    ofDeal(
      'proprietario|dono|owner(?: name)?|(?:nome do |usuario )?(?:responsavel|vendedora?|consultora?)(?: responsavel)?|responsible(?: user)?|assigned to|salesperson',
    ),
  ],
  dealValue: [
    exactly(`(?:${DEAL}) (?:valor|value|amount)|valor d[aoe] (?:${DEAL}|contrato)`),
    exactly('(?:valor(?: unico| total)?|value|amount|venda|lead venda|sale)(?: r)?'),
  ],
  nextAction: [
    ofDeal(
      '(?:data d[ao] )?proxim[ao] (?:acao|atividade|tarefa|passo|contato)|next (?:action|activity|task|step)(?: date)?|follow ?up|data d[eo] retorno',
    ),
  ],
  nextActionTime: [
    ofDeal('hora(?:rio)? d[ao] proxim[ao] \\w+|next \\w+ time|time of the next step'),
    exactly('horario|time'),
  ],
  cofDate: [
    ofDeal(
      `${dateOf('(?:(?:entrega|envio) da )?cof')}|(?:entrega|envio) da cof|cof(?: (?:entregue|enviada|delivered|sent))?(?: em| on| date)?`,
    ),
  ],
  preContractDate: [ofDeal('pre ?contrato(?: ou taxa)?|pre ?contract(?: or fee)?')],
  contractDate: [
    ofDeal(
      `${dateOf('contrato|assinatura(?: do contrato)?|ganho|venda')}|assinatura do contrato|(?:contrato )?assinado em|ganho em|contract (?:signed on|date)|won (?:time|date|on|at)`,
    ),
  ],
  closeDate: [ofDeal(`${dateOf('fechamento')}|fechad[oa] em|closed? ?(?:date|on|at)`)],
  lostReason: [
    ofDeal(
      '(?:motivo|razao) d[aeo] (?:perda|fechamento perdido|negocio perdido)|(?:closed )?los[st] reason|reason lost',
    ),
  ],
  lostFrom: [exactly('etapa da perda|stage when lost')],
  lostDate: [ofDeal(`${dateOf('perda')}|perdido em|date lost|lost (?:time|date|on|at)`)],
  firstContactAt: [
    exactly('(?:data do )?primeiro contato|primeira tentativa|first (?:contact|attempt)'),
  ],
  temperature: [ofDeal('temperatura|temperature')],
  meeting: [exactly('reuniao|meeting|situacao da reuniao|meeting status')],
  meetingDate: [exactly(`${dateOf('reuniao')}|meeting (?:day|date)`)],
  meetingTime: [exactly('hora(?:rio)? da reuniao|meeting time')],
  meetingPlace: [exactly('local ou link|place or link|local da reuniao|meeting place')],
  capital: [exactly('capital(?: disponivel)?')],
  model: [exactly('modelo(?: de franquia)?|model')],
  fair: [exactly('feira|evento|fair|event')],
  investmentAmount: [exactly('investimento|investment')],
  investment: [exactly('faixa de investimento|investment range')],
  investmentTime: [exactly('prazo para investir|investment timeframe')],
  paymentMethod: [exactly('forma de pagamento|payment method')],
  interestType: [exactly('interesse|interest')],
  spam: [exactly('spam')],

  source: [
    ofDeal('origem|fonte|source'),
    ofDeal(
      'canal(?: de origem)?|source channel|fonte (?:de trafego )?original|original (?:traffic )?source|origem da (?:primeira )?conversao',
    ),
  ],
  campaign: [utm('campaign', 'campanha'), ofDeal('campanha|campaign(?: name)?|nome da campanha')],
  // Meta's `platform` is `fb` or `ig`.
  utmSource: [utm('source', 'origem'), exactly('platform|plataforma')],
  medium: [utm('medium', 'midia')],
  term: [utm('term', 'termo')],
  content: [utm('content', 'conteudo'), exactly('ad name|nome do anuncio')],
  gclid: [ofDeal('(?:clique do google |google click )?gclid|gcl id|google (?:ad )?click id')],
  wbraid: [ofDeal('(?:clique do google |google click )?wbraid')],
  gbraid: [ofDeal('(?:clique do google |google click )?gbraid')],
  fbclid: [ofDeal('(?:clique da meta |meta click )?fbclid')],
  metaId: [
    exactly('leadgen id|(?:meta|facebook|fb) lead id|id do lead na meta'),
    exactly('(?:lead )?id'),
  ],
  id: [exactly('id|id do vitrine|vitrine id')],
};
