import { words } from '@rigshop/romania/text';
import { TOPICS, type Topic } from '../shop/policies';
import { respell } from './spelling';
import { namedSymptom, soundsLikeComplaint } from './symptoms';
import { ASK_WORDS, CATEGORY_WORDS, SMALL_TALK, TOPIC_WORDS, type Ask } from './vocabulary';

const MAX_KEYWORDS = 8;
const MAX_WORD_LENGTH = 24;
const NOT_SHOPPING = new Set<Ask>(['greeting', 'thanks', 'booking', 'services']);

/** What the words of one message point to. */
export interface Question {
  /** Its folded words, with single spaces between them. */
  text: string;
  asks: Set<Ask>;
  topics: Topic[];
  /** The slug of the service for the trouble that it describes. */
  symptom: string | undefined;
  category: string | undefined;
  /** The words that may name a product. */
  keywords: string[];
}

function matching<Name extends string>(patterns: Record<Name, RegExp>, text: string): Name[] {
  return (Object.keys(patterns) as Name[]).filter((name) => patterns[name].test(text));
}

/** 'A case for my PC' is about a case, and 'a PC with a good case' about a PC. */
function firstCategory(text: string): string | undefined {
  const named = Object.entries(CATEGORY_WORDS).flatMap(([slug, pattern]) => {
    const match = pattern.exec(text);
    return match ? [{ slug, at: match.index, length: match[0].length }] : [];
  });
  return named.toSorted((a, b) => a.at - b.at || b.length - a.length)[0]?.slug;
}

function keywordsOf(text: string): string[] {
  const known = [
    ...Object.values(CATEGORY_WORDS),
    ...Object.values(ASK_WORDS),
    ...Object.values(TOPIC_WORDS),
  ];
  const left = known.reduce((rest, pattern) => rest.replace(new RegExp(pattern, 'g'), ' '), text);
  const telling = words(left).filter(
    (word) =>
      !SMALL_TALK.has(word) && word.length <= MAX_WORD_LENGTH && (word.length > 1 || /[\dw]/.test(word)),
  );
  return [...new Set(telling)].slice(0, MAX_KEYWORDS);
}

export function readQuestion(typed: string): Question {
  const text = respell(words(typed).join(' '));
  const asks = matching(ASK_WORDS, text);
  const topics = TOPICS.filter((topic) => TOPIC_WORDS[topic].test(text));
  const category = firstCategory(text);
  const keywords = keywordsOf(text);
  // No list has every fault, and someone whose monitor 'does something odd' is not asking for a new one.
  const complains =
    category !== undefined &&
    topics.length === 0 &&
    keywords.length > 0 &&
    asks.every((ask) => NOT_SHOPPING.has(ask)) &&
    soundsLikeComplaint(text);
  const symptom = namedSymptom(text) ?? (complains ? 'pc-repair' : undefined);
  return { text, asks: new Set(asks), topics, symptom, category, keywords };
}
