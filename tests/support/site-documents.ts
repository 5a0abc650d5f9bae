/** Stores a document's values in the database, as an admin's synced edit would. */
export const publish = (backend, key, values) =>
  backend.query('select private.write_document($1, $2)', [key, values]);
