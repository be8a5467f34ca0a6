// The types of i18next resources, for pages and servers alike.

/** Every English key, and Romanian's third plural form: `1 zi`, `2 zile` (few), `20 de zile`. */
export type Romanian<English> = English extends string
  ? string
  : English extends readonly unknown[]
    ? { readonly [At in keyof English]: Romanian<English[At]> }
    : {
        [Key in keyof English as Key extends `${infer Stem}_other` ? Key | `${Stem}_few` : Key]: Romanian<
          English[Key]
        >;
      };

type Children<Tree> = Tree extends readonly unknown[] ? Tree[number] : Tree[keyof Tree];

type Placeholders<Text> = Text extends string
  ? Text extends `${string}{{${infer Name}}}${infer Rest}`
    ? Name | Placeholders<Rest>
    : never
  : Placeholders<Children<Text>>;

type Worded<Tree> = Tree extends string ? string : { -readonly [Key in keyof Tree]: Worded<Tree[Key]> };

/** Each dotted key, with the values that it takes. The key of a list or a group gives all of its texts. */
export type Entries<Tree, Path extends string = ''> = {
  [Key in keyof Tree & string]: Key extends `${infer Stem}_${'one' | 'few' | 'other'}`
    ? { key: `${Path}${Stem}`; takes: 'count' | Placeholders<Tree[Key]>; gives: string }
    : | { key: `${Path}${Key}`; takes: Placeholders<Tree[Key]>; gives: Worded<Tree[Key]> }
      | (Tree[Key] extends string | readonly unknown[] ? never : Entries<Tree[Key], `${Path}${Key}.`>);
}[keyof Tree & string];

export type Values<Name extends string> = [Name] extends [never]
  ? [values?: object]
  : [values: { [Each in Name]: Each extends 'count' ? number : string | number }];

export type Translate<Entry extends { key: string; takes: string; gives: unknown }> = <
  Key extends Entry['key'],
>(
  key: Key,
  ...values: Values<Extract<Entry, { key: Key }>['takes']>
) => Extract<Entry, { key: Key }>['gives'];
