/** Stores a document's values in the database, as an admin's synced edit would. */
export const publish = (backend, key, values) =>
  backend.query('select private.write_document($1, $2)', [key, values]);

/** A document's stored values, as the server publishes them. */
export const published = async (backend, key) =>
  (await backend.client().rpc('pull_site', { known: '' })).data.documents[key];
