import type { StoredDocuments } from '../sync/snapshot';

/** The name of every picture field, so that a visitor's page finds pictures without the documents' definitions. */
const PICTURE_FIELDS = [
  'image',
  'imageSrc',
  'imageUrl',
  'img',
  'large',
  'mapImage',
  'onDark',
  'onLight',
  'padded',
  'share',
  'small',
  'trainingImage',
];

/** The library's pictures are each at a `url`, which elsewhere names a link. */
const LIBRARY = 'settings/media';

function textsAt(names: string[], value: unknown): string[] {
  if (typeof value !== 'object' || !value) return [];
  return Object.entries(value).flatMap(([name, held]) =>
    typeof held === 'string' && names.includes(name) ? held : textsAt(names, held),
  );
}

/** The address of every picture that these documents name, as stored and unchecked. */
export function storedPictures(stored: StoredDocuments, withLibrary: boolean): string[] {
  return [
    ...textsAt(PICTURE_FIELDS, stored),
    ...textsAt(['url'], withLibrary && stored[LIBRARY]?.items),
  ];
}
