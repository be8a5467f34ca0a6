/** English texts as Romanian has them: each plural has a third form, for 2 to 19. */
export type Romanian<English> = {
  [
    Key in keyof English as Key extends `${infer Name}_other` ? Key | `${Name}_few` : Key
  ]: English[Key] extends string ? string : Romanian<English[Key]>;
};
