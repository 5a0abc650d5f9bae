import type { Messages } from '@/domain/language';

export const messages = {
  title: { pt: 'Biblioteca de mídia', en: 'Media Library' },
  about: {
    pt: 'As imagens daqui ficam à mão em todo campo de imagem do site.',
    en: 'The pictures here are at hand in every image field of the site.',
  },
  uploadTitle: { pt: 'Enviar do aparelho', en: 'Upload from this device' },
  uploadAbout: {
    pt: 'As imagens são reduzidas aqui mesmo. Sem internet, aguardam e seguem depois.',
    en: 'Pictures are resized right here. Offline, they wait and are sent later.',
  },
  upload: { pt: 'Enviar imagens', en: 'Upload images' },
  uploadOne: { pt: 'Enviar imagem', en: 'Upload an image' },
  preparing: { pt: 'Preparando...', en: 'Preparing...' },
  drop: {
    pt: 'ou solte aqui arquivos JPG, PNG, WebP ou SVG de até 30 MB',
    en: 'or drop JPG, PNG, WebP or SVG files of up to 30 MB here',
  },
  refused: {
    unreadable: {
      pt: 'não é uma imagem que este navegador abra. Salve como JPG ou PNG e tente de novo.',
      en: 'is not a picture that this browser opens. Save it as JPG or PNG and try again.',
    },
    tooLarge: {
      pt: 'passa do limite de 30 MB ou 100 megapixels.',
      en: 'is over the limit of 30 MB or 100 megapixels.',
    },
    full: {
      pt: 'não coube: a biblioteca aceita até 200 imagens.',
      en: 'does not fit: the library takes up to 200 images.',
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
  pick: { pt: 'Escolher imagem', en: 'Choose an image' },
  clear: { pt: 'Deixar sem imagem', en: 'Use no image' },
} satisfies Messages;
