import { words } from '@rigshop/romania/text';
import { TOPICS, type Topic } from '../shop/policies';
import { ASK_WORDS, CATEGORY_WORDS, SMALL_TALK, SYMPTOM_WORDS, TOPIC_WORDS, type Ask } from './vocabulary';

const MAX_KEYWORDS = 8;
const MAX_WORD_LENGTH = 24;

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
  const text = words(typed).join(' ');
  return {
    text,
    asks: new Set(matching(ASK_WORDS, text)),
    topics: TOPICS.filter((topic) => TOPIC_WORDS[topic].test(text)),
    symptom: matching(SYMPTOM_WORDS, text)[0],
    category: firstCategory(text),
    keywords: keywordsOf(text),
  };
}
