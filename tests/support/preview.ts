const isPreview = ({ target }) => target.tagName === 'IFRAME';
const holdBack = (event) => isPreview(event) && event.stopPropagation();

/** The editor's preview draws a whole page at every key. It stays blank if its frame never loads. */
export const keepPreviewBlank = () => document.addEventListener('load', holdBack, true);

export const drawPreview = () => document.removeEventListener('load', holdBack, true);
