import { expect, it } from 'vitest';
import { htmlToText } from './plain-text.ts';

it.each([
  ['<h1>Tea</h1><p>Green\n  and <b>bl</b>ack</p>', 'Tea\nGreen and black'],
  ['<ul><li><p>One</p><ul><li>Two</li></ul></li></ul>end', 'One\nTwo\nend'],
  ['<table><tr><td><p>Mon</p></td><td><p>9–5</p></td></tr><tr><td>Sun</td></tr></table>', 'Mon 9–5\nSun'],
  ['Fish &amp; chips&nbsp;&lt;b&gt; &#8364;5<br>daily', 'Fish & chips <b> €5\ndaily'],
  ['<pre>a\n  b</pre>', 'a\nb'],
  ['<p><img src="data:image/png;base64,AAAA"><br></p><style>p{}</style><!-- note -->', ''],
  ['one</body></html> two', 'one two'],
])('reads %s', (html, text) => {
  expect(htmlToText(html)).toBe(text);
});

it('reads markup that is nested too deeply to store', () => {
  expect(htmlToText(`${'<span>'.repeat(8000)}deep`)).toBe('deep');
});
