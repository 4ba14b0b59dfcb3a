declare module 'wink-lemmatizer' {
  const lemmatizer: Record<'noun' | 'verb', (word: string) => string>;
  export default lemmatizer;
}
