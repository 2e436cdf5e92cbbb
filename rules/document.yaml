# Repetition, and what counts most in a long text.
- id: a-repeated-sentence-counts-once
  why: Saying the same thing again adds nothing.
  when: {target: repeated}
  then: {scale: 0}
  fixed: true
  examples: [{text: The tea was nice. The tea was nice. The tea was nice., below: The tea was wonderful.}]
  counterexamples: [{text: The tea was nice. The cake was good., polarity: positive}]

- id: a-repeated-word-counts-less
  why: The second use of a word says less than the first.
  when: {target: again}
  then: {scale: 0.6}
  fixed: true
  examples: [{text: Good tea and good cake., below: Good tea and nice cake.}, {text: "Superb, superb.", below: "Superb, lovely."}]
  counterexamples: [{text: Good tea and nice cake., polarity: positive}]

- id: a-worn-word-counts-no-more
  why: After three uses, a word or emoji has said what it can.
  when: {target: worn}
  then: {scale: 0}
  fixed: true
  examples: [{text: 🙂🙂🙂🙂🙂🙂🙂🙂🙂🙂🙂🙂, below: I absolutely adore this wonderful place!}, {text: Nice nice nice nice nice nice nice nice nice nice. Awful and dreadful., polarity: "neutral, negative"}]
  counterexamples: [{text: 🙂🙂, polarity: positive}]

- id: telling-counts-less-than-judging
  why: Plot summary and background are full of loaded words that are nobody's opinion.
  when: {target: objective}
  then: {polarity: 0.35}
  fixed: true
  examples:
    - text: A thief robs a bank. The gang kills a guard. The police chase them. They hide on a farm. I found the film gripping. The acting is superb.
      polarity: positive
  counterexamples: [{text: The gang killed a guard., polarity: negative}]

- id: events-in-a-long-text-are-its-subject
  why: In a long text nouns and verbs mostly name what it is about; the verdict is in adjectives, adverbs and set phrases.
  when: {target: "very long text, not adjective, not adverb, not phrase"}
  then: {polarity: 0.6}
  fixed: true
  examples:
    - text: One. Two. Three. Four. Five. Six. Seven. Eight. Nine. Ten. Eleven. Twelve. Thirteen. Fourteen. Fifteen. Sixteen. Seventeen. It is a disaster.
      above: One. Two. Three. Four. Five. Six. It is a disaster.
  counterexamples: [{text: It tells of a war., polarity: "negative, neutral"}]

- id: an-opening-counts-more
  why: A long text often opens with its verdict.
  when: {target: "opening, not objective"}
  then: {polarity: 1.2}
  fixed: true
  examples: [{text: A lovely hotel. One. Two. Three. Four. Five. Six., above: One. Two. A lovely hotel. Three. Four. Five. Six.}]
  counterexamples: [{text: A lovely hotel., polarity: positive}]

- id: an-ending-counts-more
  why: A long text usually closes with its verdict.
  when: {target: "ending, not objective"}
  then: {polarity: 1.8}
  fixed: true
  examples: [{text: We came on Monday. We left on Friday. The bar is nice. It is by the road. It has a lift. The stay was bad., below: The stay was bad. We came on Monday. We left on Friday. It is by the road. It has a lift. The bar is nice.}]
  counterexamples: [{text: It was a poor stay., polarity: negative}]
