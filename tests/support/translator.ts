/** Runs in the page. Like Chrome's translator, it joins neighbouring texts and swaps each for a copy in <font>. */
export function translate() {
  document.body.normalize();
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) texts.push(walker.currentNode);
  for (const text of texts) {
    if (
      !text.data.trim() ||
      text.parentElement.closest('font, script, style, noscript, option, textarea')
    )
      continue;
    const font = Object.assign(document.createElement('font'), { textContent: text.data });
    text.before(font);
    text.remove();
  }
}
