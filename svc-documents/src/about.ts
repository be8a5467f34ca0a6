import { In, type FindOperator } from 'typeorm';

/** What a mail or a document is about: the sort of thing, such as `order`, and which one. */
export interface About {
  about: string;
  aboutId: string;
}

export function aboutOrder(aboutId: string): About {
  return { about: 'order', aboutId };
}

/** A job and the order that charges for it have one number and one customer, so they are listed and erased together. */
const NUMBERED = ['order', 'job'];

export const ORDER_OR_JOB = `about = ANY ('{${NUMBERED.join()}}')`;

export function isAboutOrderOrJob({ about }: About): boolean {
  return NUMBERED.includes(about);
}

export function aboutOrderOrJob(aboutId: string): { about: FindOperator<string>; aboutId: string } {
  return { about: In(NUMBERED), aboutId };
}
