import * as v from 'valibot';
import { isJsonObject, type JsonObject } from './json';

/** For what `JSON.parse` gave. `v.record` would copy the object and drop names such as `constructor`. */
export const jsonObjectSchema = v.custom<JsonObject>(isJsonObject);
