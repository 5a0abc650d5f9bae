// A page translator swaps text nodes for its own, or for <font> elements. React goes on using the
// ones it made, so its updates would not show, and removing one would throw. Here an element gets its own
// children back just before React changes them, and the translator then translates the new text.

const ownChildren = new WeakMap<Node, Node[]>();
const formerParent = new WeakMap<Node, Node>();

const isText = (node: Node | null): node is Text => node instanceof Text;
/** React marks each node that it holds with a key of this name. */
const isReacts = (node: Node): boolean =>
  Object.keys(node).some((key) => key.startsWith('__reactFiber'));
const isStandIn = (node: Node): boolean =>
  (isText(node) || node.nodeName === 'FONT') && !isReacts(node);

/** Works out an element's children before the translator's changes, by undoing those on a copy. */
function remember(parent: Node, changes: MutationRecord[]): void {
  let children: Node[] = [...parent.childNodes];
  for (const { addedNodes, removedNodes, previousSibling } of changes.toReversed()) {
    const [added, removed] = [[...addedNodes], [...removedNodes]];
    if (!added.every(isStandIn) || !removed.every(isText)) continue;
    children = children.filter((child) => !added.includes(child));
    children.splice(previousSibling ? children.indexOf(previousSibling) + 1 : 0, 0, ...removed);
    // Chrome first joins neighbouring text nodes into the first of them.
    const joined = added.length === 0 && removed[0]?.data;
    if (joined && isText(previousSibling) && previousSibling.data.endsWith(joined)) {
      previousSibling.data = previousSibling.data.slice(0, -joined.length);
    }
  }
  ownChildren.set(parent, children);
  for (const child of children) formerParent.set(child, parent);
}

function restore(parent: Node | undefined): void {
  const children = parent && ownChildren.get(parent);
  if (!children) return;
  ownChildren.delete(parent);
  for (const standIn of [...parent.childNodes].filter(isStandIn)) standIn.remove();
  children.reduceRight<Node | null>((next, child) => {
    // An element that is already in place is not moved, which would take the focus from it.
    const placed = child.parentNode === parent && child.nextSibling === next;
    return placed ? child : parent.insertBefore(child, next);
  }, null);
}

function restoreBeforeChanges(): void {
  for (const name of ['appendChild', 'insertBefore', 'removeChild'] as const) {
    const change = Node.prototype[name];
    Node.prototype[name] = function (this: Node, ...nodes: unknown[]) {
      restore(this);
      return Reflect.apply(change, this, nodes);
    };
  }
  const nodeValue = Object.getOwnPropertyDescriptor(Node.prototype, 'nodeValue');
  Object.defineProperty(Node.prototype, 'nodeValue', {
    set(this: Node, text: string) {
      restore(formerParent.get(this));
      nodeValue?.set?.call(this, text);
    },
  });
}

/** Keeps every screen working under a page translator. An untranslated page is left as it is. */
export function tolerateTranslators(): void {
  let patched = false;
  new MutationObserver((changes) => {
    const parentsWhere = (
      list: 'addedNodes' | 'removedNodes',
      test: (node: Node) => boolean,
    ): Node[] =>
      changes.filter((change) => [...change[list]].some(test)).map(({ target }) => target);
    const lostText = new Set(
      parentsWhere('removedNodes', (node) => isText(node) && isReacts(node)),
    );
    const translated = new Map(
      parentsWhere('addedNodes', isStandIn)
        .filter((parent) => lostText.has(parent) && !ownChildren.has(parent))
        .map((parent): [Node, MutationRecord[]] => [parent, []]),
    );
    if (translated.size === 0) return;
    for (const change of changes) translated.get(change.target)?.push(change);
    for (const [parent, own] of translated) remember(parent, own);
    if (!patched) restoreBeforeChanges();
    patched = true;
  }).observe(document.body, { childList: true, subtree: true });
}
