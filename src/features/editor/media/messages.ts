import { COF_MEGABYTES as PDF_MEGABYTES } from '@/domain/cof/cof';
import type { Messages } from '@/domain/language';

export const messages = {
  title: { pt: 'Biblioteca de mídia', en: 'Media Library' },
  about: {
    pt: 'As imagens daqui ficam à mão em todo campo de imagem do site, e os PDFs, no da apresentação.',
    en: 'The pictures here are at hand in every image field of the site, and the PDFs in that of the presentation.',
  },
  uploadTitle: { pt: 'Enviar do aparelho', en: 'Upload from this device' },
  uploadAbout: {
    pt: 'As imagens são reduzidas aqui mesmo. Sem internet, os arquivos aguardam e seguem depois.',
    en: 'Pictures are resized right here. Offline, files wait and are sent later.',
  },
  upload: {
    any: { pt: 'Enviar arquivos', en: 'Upload files' },
    picture: { pt: 'Enviar imagem', en: 'Upload an image' },
    pdf: { pt: 'Enviar PDF', en: 'Upload a PDF' },
  },
  preparing: { pt: 'Preparando...', en: 'Preparing...' },
  drop: {
    any: {
      pt: `ou solte aqui imagens JPG, PNG, WebP ou SVG de até 30 MB, ou PDFs de até ${PDF_MEGABYTES} MB`,
      en: `or drop JPG, PNG, WebP or SVG pictures of up to 30 MB, or PDFs of up to ${PDF_MEGABYTES} MB, here`,
    },
    picture: {
      pt: 'ou solte aqui um arquivo JPG, PNG, WebP ou SVG de até 30 MB',
      en: 'or drop a JPG, PNG, WebP or SVG file of up to 30 MB here',
    },
    pdf: {
      pt: `ou solte aqui um PDF de até ${PDF_MEGABYTES} MB. Qualquer pessoa com o link pode abri-lo.`,
      en: `or drop a PDF of up to ${PDF_MEGABYTES} MB here. Anyone with its link can open it.`,
    },
  },
  refused: {
    notPicture: {
      pt: 'é um PDF, e este campo pede uma imagem.',
      en: 'is a PDF, and this field takes a picture.',
    },
    notPdf: {
      pt: 'não é um PDF. Exporte-o como PDF e tente de novo.',
      en: 'is not a PDF. Export it as one and try again.',
    },
    largePdf: {
      pt: `passa do limite de ${PDF_MEGABYTES} MB. Comprima o PDF e tente de novo.`,
      en: `is over the limit of ${PDF_MEGABYTES} MB. Compress the PDF and try again.`,
    },
    unreadable: {
      pt: 'não é uma imagem que este navegador abra. Salve como JPG ou PNG e tente de novo.',
      en: 'is not a picture that this browser opens. Save it as JPG or PNG and try again.',
    },
    tooLarge: {
      pt: 'passa do limite de 30 MB ou 100 megapixels.',
      en: 'is over the limit of 30 MB or 100 megapixels.',
    },
    full: {
      pt: 'não coube: a biblioteca aceita até 200 imagens e 200 PDFs.',
      en: 'does not fit: the library takes up to 200 images and 200 PDFs.',
    },
  },
  byUrl: { pt: 'Adicionar por URL', en: 'Add by URL' },
  add: { pt: 'Adicionar imagem', en: 'Add image' },
  missing: {
    title: { pt: 'Faltam informações', en: 'Missing information' },
    description: {
      pt: 'Informe a URL e o nome da imagem.',
      en: 'Please provide both URL and name for the image.',
    },
  },
  duplicate: {
    pt: 'Esta imagem já está na biblioteca.',
    en: 'This image is already in the library.',
  },
  added: { pt: 'Mídia adicionada', en: 'Media added' },
  images: { pt: 'Imagens', en: 'Images' },
  empty: { pt: 'Nenhuma imagem ainda', en: 'No images yet' },
  emptyAbout: {
    pt: 'Envie uma do aparelho ou adicione por URL.',
    en: 'Upload one from this device, or add one by URL.',
  },
  copy: { pt: 'Copiar URL', en: 'Copy URL' },
  copied: { pt: 'Copiado', en: 'Copied' },
  urlCopied: { pt: 'URL copiada', en: 'URL copied' },
  copyFailed: {
    pt: 'O navegador não permitiu copiar. Copie a URL em Editar.',
    en: 'The browser did not allow copying. Copy the URL under Edit.',
  },
  edit: { pt: 'Editar', en: 'Edit' },
  altHint: {
    pt: 'Descreva a imagem para quem não a vê. Vale em todo lugar em que ela aparece.',
    en: 'Describe the picture for people who cannot see it. It applies wherever it is used.',
  },
  noAlt: { pt: 'Sem texto alternativo', en: 'No alt text' },
  updated: { pt: 'Imagem atualizada', en: 'Image updated' },
  waiting: { pt: 'Aguardando envio', en: 'Waiting to be sent' },
  rejected: { pt: 'Recusada pelo servidor', en: 'Refused by the server' },
  inUse: { pt: 'Em uso', en: 'In use' },
  broken: { pt: 'Não carregou', en: 'Did not load' },
  noImage: { pt: 'Sem imagem', en: 'No image' },
  remove: { pt: 'Excluir', en: 'Delete' },
  removeTitle: (name: string) => ({ pt: `Excluir “${name}”?`, en: `Delete “${name}”?` }),
  removeFile: {
    pt: 'Ela sai da biblioteca. O arquivo continua no servidor enquanto o histórico puder trazê-lo de volta.',
    en: 'It leaves the library. The file stays on the server for as long as the history can bring it back.',
  },
  removeLink: { pt: 'Ela sai apenas da biblioteca.', en: 'It only leaves the library.' },
  usedFile: {
    pt: 'Esta imagem está em uso. Estes campos ficarão sem imagem:',
    en: 'This image is in use. These fields will be left without one:',
  },
  usedLink: {
    pt: 'Esta imagem está em uso. Ela continua nestes campos, sem o texto alternativo:',
    en: 'This image is in use. It stays in these fields, without its alt text:',
  },
  usedInDraft: {
    pt: 'Um rascunho usa esta imagem. Ela continua nele, sem o texto alternativo.',
    en: 'A draft uses this image. It stays there, without its alt text.',
  },
  removed: { pt: 'Imagem excluída', en: 'Image deleted' },
  pick: {
    picture: { pt: 'Escolher imagem', en: 'Choose an image' },
    pdf: { pt: 'Escolher PDF', en: 'Choose a PDF' },
  },
  clear: {
    picture: { pt: 'Deixar sem imagem', en: 'Use no image' },
    pdf: { pt: 'Deixar sem PDF', en: 'Use no PDF' },
  },
  pdf: {
    title: { pt: 'PDFs', en: 'PDFs' },
    about: {
      pt: 'Qualquer pessoa com o link pode abri-los. A COF não vai aqui: ela fica em Equipe.',
      en: 'Anyone with the link can open them. The COF does not go here: it is under Team.',
    },
    open: { pt: 'Abrir', en: 'Open' },
    rejected: { pt: 'Recusado pelo servidor', en: 'Refused by the server' },
    used: {
      pt: 'Este PDF está em uso. Estes campos ficarão vazios:',
      en: 'This PDF is in use. These fields will be left empty:',
    },
    usedInDraft: {
      pt: 'Um rascunho usa este PDF. Ele continua lá.',
      en: 'A draft uses this PDF. It stays there.',
    },
    effect: {
      pt: 'Ele sai da biblioteca. O arquivo continua no servidor, e o link dele continua abrindo, enquanto o histórico puder trazê-lo de volta.',
      en: 'It leaves the library. The file stays on the server, and its link still opens, for as long as the history can bring it back.',
    },
    removed: { pt: 'PDF excluído', en: 'PDF deleted' },
  },
} satisfies Messages;
