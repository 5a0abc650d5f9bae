import { expect, test } from 'vitest';
import { embedUrl } from './video';

test.each([
  'https://www.youtube.com/watch?v=Ab_-0123456',
  'https://m.youtube.com/watch?feature=share&v=Ab_-0123456&t=9',
  'https://youtu.be/Ab_-0123456?si=x',
  'https://youtube.com/shorts/Ab_-0123456',
  'https://www.youtube.com/embed/Ab_-0123456',
])('%s plays without cookies', (url) => {
  expect(embedUrl(url)).toBe('https://www.youtube-nocookie.com/embed/Ab_-0123456?autoplay=1&rel=0');
});

test('an unlisted Vimeo video keeps its key', () => {
  const player = 'https://player.vimeo.com/video/123?autoplay=1&dnt=1';
  expect(embedUrl('https://vimeo.com/123')).toBe(player);
  expect(embedUrl('https://vimeo.com/123/ab12')).toBe(`${player}&h=ab12`);
  expect(embedUrl('https://player.vimeo.com/video/123?h=ab12')).toBe(`${player}&h=ab12`);
});

test.each(['', 'https://example.com/youtu.be/Ab_-0123456', 'https://www.youtube.com/@canal'])(
  '%j is not framed',
  (url) => {
    expect(embedUrl(url)).toBeUndefined();
  },
);
