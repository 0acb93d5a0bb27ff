/** How well a typed text fits: higher is better, and 0 is not at all. Its words may come in any order. */
export function matchScore(query: string, text: string): number {
  const haystack = text.toLowerCase();
  let score = 1 / (1 + haystack.length);
  for (const word of query.toLowerCase().split(/\s+/).filter(Boolean)) {
    const at = haystack.indexOf(word);
    if (at >= 0) score += at === 0 ? 8 : /[\p{L}\d]/u.test(haystack[at - 1] ?? '') ? 3 : 6;
    else if (holdsInOrder(haystack, word)) score += 1;
    else return 0;
  }
  return score;
}

function holdsInOrder(text: string, letters: string): boolean {
  let from = 0;
  return [...letters].every((letter) => (from = text.indexOf(letter, from) + 1) > 0);
}
