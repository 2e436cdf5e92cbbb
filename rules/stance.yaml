# Whose opinion it is, and whether it still holds.
- id: a-good-that-used-to-be-is-missed
  why: Whoever "used to be happy" is not now, and feels the loss.
  when: {cue: used to, role: "ROOT, ccomp, conj, advcl, aux", reach: rest of clause, target: "positive, clear, not aside, not settled, not negated"}
  unless: be|get used to; be <quality> used to
  then: {polarity: -0.6, emotions: 0, turn: {polarity: sadness 0.7}, mark: "settled, background"}
  fixed: true
  examples: [{text: I used to be so happy here., polarity: negative, has: sadness, lacks: joy}]
  counterexamples: [{text: I am used to being happy., polarity: positive}]

- id: what-used-to-be-is-no-longer
  why: '"Used to" and "at first" set an old opinion against today''s.'
  when: {cue: used to; in the past; at first; initially; originally; formerly; previously; once upon a time, reach: clause, target: "not aside, not settled"}
  unless: be|get used to
  then: {scale: 0.25, if positive: {polarity: -0.6, turn: {polarity: sadness 0.6}}, mark: "settled, background"}
  fixed: true
  examples:
    - {text: "I used to hate this cafe, now I like it.", polarity: positive}
    - {text: "At first it seemed dreadful, now I like it.", polarity: positive}
  counterexamples: [{text: I am used to this lovely weather., polarity: positive}]

- id: hearsay-is-not-the-writers-view
  why: What others say or think is reported, not claimed.
  when:
    cue: >-
      people|some|others|many|everyone|everybody|they|critics|reviewers|reviews|friends|parents|she say|think|claim|believe|call|find|insist|reckon; <someone> told me; me heard|read that; me had heard|read;
      me heard <something> be; me was|were told; according to; said|rumoured|reputed to be; my <someone> say|think|claim|believe
    reach: rest of clause
    target: "not aside, not settled"
  then: {polarity: 0.4, emotions: 0.7, mark: "reported, background"}
  fixed: true
  examples: [{text: "Some people say it is wonderful, I think it is dull.", polarity: negative}]
  counterexamples: [{text: I think it is wonderful., polarity: positive}]

- id: what-others-feel-is-not-the-writers-view
  why: Where the writer's own attitude stands beside somebody else's, the writer's is the stance of the text.
  when: {target: "by another, verb, marked, not situation, not to the writer, not reported", beside: "by the writer, verb, clear"}
  then: {polarity: 0.5, mark: "reported, background"}
  fixed: true
  examples: [{text: "My neighbours loathe the place, and I like it.", polarity: positive}]
  counterexamples: [{text: Her colleagues loathe the place., polarity: negative}]

- id: the-writers-view-outweighs-hearsay
  why: Where the writer sets an opinion beside what others say, only the writer's counts.
  when: {target: reported, beside: "clear, not reported, not aside"}
  then: {polarity: 0.15, emotions: 0.6}
  fixed: true
  examples: [{text: "I had heard it was superb, I think it is mediocre.", polarity: negative}]
  counterexamples: [{text: I had heard it was superb., polarity: "neutral, positive"}]

- id: a-quotation-is-held-at-a-distance
  why: Words in quotation marks are somebody else's, or a title.
  when: {target: "quoted, not speech"}
  then: {scale: 0.6}
  examples: [{text: 'It was "wonderful".', below: It was wonderful.}]
  counterexamples: [{text: The sign was wonderful., polarity: positive}]

- id: a-speaker-feels-what-they-say
  why: The opinion in a speech is not the writer's, but the speaker's emotion is there in full.
  when: {target: speech}
  then: {polarity: 0.6}
  fixed: true
  examples: [{text: '"The view is wonderful," said Anna.', has: joy}, {text: '"It is nice," she said.', below: It is nice.}]
  counterexamples: [{text: 'It was "wonderful".', below: It was wonderful.}]

- id: what-is-taken-for-granted-counts-less
  why: '"The lovely view was blocked" takes the loveliness as known; the news is in the rest.'
  when: {target: presupposed}
  then: {scale: 0.8}
  examples: [{text: The lovely view is on the left., below: The view on the left is lovely.}]
  counterexamples: [{text: The view is lovely., polarity: positive}]

- id: anothers-pleasure-is-not-the-writers
  why: The good that somebody else does or enjoys is the writer's only in part.
  when: {target: "by another, positive, event, not to the writer, not reported, not recognised"}
  then: {scale: 0.85}
  examples: [{text: She enjoyed it., below: You enjoyed it.}]
  counterexamples: [{text: I enjoyed it., has: joy}]

- id: the-writers-own-feeling-counts-most
  why: What follows "I" is first-hand.
  when: {target: "by the writer, not recognised"}
  then: {scale: 1.25}
  fixed: true
  examples: [{text: I was miserable., below: It was miserable.}]
  counterexamples: [{text: The weather was miserable., polarity: negative}]

- id: blame-in-the-second-person-is-anger
  why: A bad word in a sentence aimed at "you" is likely an accusation.
  when: {target: "addressed, negative, clear, not negated, not unreal, not prospect, not aside, not recognised"}
  then: {keep: anger 1.35 disgust 1.5, turn: {polarity: anger 0.08}}
  examples: [{text: Your plan is useless., above: The plan is useless., compare: anger}]
  counterexamples: [{text: You are wonderful., lacks: anger}]
