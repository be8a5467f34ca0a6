const SHORTEST = 5;

/** Words that decide a reading. One that is a slip away from an everyday word (`shipping`, `windows`) does not belong here. */
const KEY_WORDS =
  `warranty guarantee garantie delivery livrare transport refund payment address keyboard tastatura headset headphones
   motherboard processor procesor graphics computer calculator monitor memorie carcasa prebuilt ryzen geforce radeon nvidia
   wireless gaming cheaper cheapest ieftin compatible compatibil upgrade playstation porneste reparatie curatare asamblare`.split(
    /\s+/,
  );

function shortened(word: string): string[] {
  return [word, ...Array.from(word, (_letter, at) => word.slice(0, at) + word.slice(at + 1))];
}

const KEY_WORD_OF = new Map(
  KEY_WORDS.flatMap((word) => shortened(word).map((form) => [form, word] as const)),
);

/** A letter is missing, extra, wrong or out of place. */
export function isOneSlipFrom(typed: string, word: string): boolean {
  if (typed.length < SHORTEST || /\d/.test(typed)) return false;
  const forms = shortened(word);
  return shortened(typed).some((form) => forms.includes(form));
}

/** A folded text with the slips in its key words put right. */
export function respell(text: string): string {
  return text.replace(/\b[a-z]{5,13}\b/g, (typed) => {
    const meant = shortened(typed).map((form) => KEY_WORD_OF.get(form));
    return meant.find((word) => word?.[0] === typed[0]) ?? typed;
  });
}
