const SHARE_IN_VIEW = { single: 0.1, group: 0.2 };

/**
 * Fades in each `[data-reveal]` once, as it comes into view. Nothing is hidden before the first
 * scroll, nor anything already on screen, so a page without scripts or scrolling is whole.
 * It gives the function that undoes it.
 */
export function revealOnScroll(): () => void {
  const observer = new IntersectionObserver(
    (entries) => {
      for (const { target, intersectionRatio } of entries) {
        const { dataset } = target as HTMLElement;
        if (intersectionRatio < SHARE_IN_VIEW[dataset.reveal === 'group' ? 'group' : 'single'])
          continue;
        dataset.revealed = 'true';
        observer.unobserve(target);
      }
    },
    { threshold: Object.values(SHARE_IN_VIEW) },
  );
  const watched: HTMLElement[] = [];
  const watch = (): void => {
    const unseen = [
      ...document.querySelectorAll<HTMLElement>('[data-reveal]:not([data-revealed])'),
    ].filter((element) => {
      const { top, height } = element.getBoundingClientRect();
      // A very tall block never has enough of itself on screen to be revealed, so it is not hidden.
      return top > innerHeight && height < innerHeight * 3;
    });
    for (const element of unseen) {
      element.dataset.revealed = 'false';
      observer.observe(element);
    }
    watched.push(...unseen);
  };
  if (scrollY > 0) watch();
  addEventListener('scroll', watch, { once: true, passive: true });
  return () => {
    removeEventListener('scroll', watch);
    observer.disconnect();
    for (const element of watched) delete element.dataset.revealed;
  };
}
