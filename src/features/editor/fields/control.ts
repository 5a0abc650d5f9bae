import { type RefCallback, useEffect, useRef } from 'react';
import { v4 as newId } from 'uuid';
import type { Json, JsonObject } from '@/domain/formats/json';
import { blankValue } from '@/domain/site/fields/document';
import { editableFields } from '@/domain/site/fields/entries';
import type { ListField } from '@/domain/site/fields/fields';
import type { Place } from '@/domain/site/pages/parts';
import { useLanguage } from '@/ui/language';
import { useEditor } from '../editing/use-editor';

/** What every kind of control is given. */
export interface ControlOf<F> {
  field: F;
  place: Required<Place>;
  value: Json;
  onChange: (value: Json) => void;
}

export function blankItem({ item }: ListField): JsonObject {
  const blanks = editableFields(item).map(([name, field]) => [name, blankValue(field)]);
  return { ...Object.fromEntries(blanks), id: newId() };
}

export function isInside(place: Place | undefined, { key, path }: Required<Place>): boolean {
  return place?.key === key && Boolean(place.path?.startsWith(`${path}.`));
}

/** Why the field's value is refused. It waits until the field was left, or a save was tried. */
export function useProblem({ key, path }: Place, visited: boolean): string | undefined {
  const { problems, refused } = useEditor();
  const language = useLanguage();
  if (!visited && !refused) return undefined;
  return problems.find((at) => at.key === key && at.path === path)?.reason[language];
}

/** A ref that brings its element into view, with the focus, when the editor is sent to `place`. */
export function useGoalRef({ key, path }: Place): RefCallback<HTMLElement> {
  const { goal, goTo } = useEditor();
  const element = useRef<HTMLElement>(null);
  const wanted = goal?.key === key && goal.path === path;
  useEffect(() => {
    if (!wanted) return;
    element.current?.focus({ preventScroll: true });
    element.current?.scrollIntoView({ block: path ? 'center' : 'start' });
    goTo(undefined);
  }, [wanted, path, goTo]);
  return (node) => {
    element.current = node;
  };
}
