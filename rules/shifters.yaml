# Words that deny the noun beside them without being negators.
- id: free-of-a-bad-thing
  why: '"Pain-free" and "foolproof" deny what comes before.'
  when: {cue: free; proof; resistant, reach: previous word, target: "negative, noun"}
  then: {polarity: -0.8, emotions: 0.1, turn: {polarity: joy 0.5 trust 0.2}, mark: shifted}
  examples: [{text: The ward is infection-free., polarity: positive}]
  counterexamples: [{text: The stress was awful., polarity: negative}]

- id: little-of-a-good-thing
  why: '"Little charm" and "zero interest" say that there is none to speak of.'
  when: {cue: little; few; zero; precious little; scant; minimal, role: "amod, nummod", reach: modified, target: "clear, noun, uncounted"}
  unless: a|the|my|your|her|this|that|our|their little|few
  then:
    emotions: 0
    if positive: {polarity: -0.7, turn: {polarity: sadness 0.25 disapproval 0.3}}
    if negative: {polarity: -0.4}
    mark: shifted
    cue: silent
  examples: [{text: The film has little charm., polarity: negative}]
  counterexamples: [{text: The film has a little charm., polarity: "neutral, positive"}]

- id: failing-to-is-not-doing
  why: What somebody fails or is unable to do is not done.
  when: {cue: fail|forget|neglect|refuse|struggle|cease to; unable to; incapable of, reach: rest of clause, pick: first, target: "positive, not negated"}
  then: {polarity: -0.6, emotions: 0, turn: {polarity: sadness 0.35 disapproval 0.2}, mark: negated}
  examples: [{text: The hosts failed to be friendly., polarity: negative}]
  counterexamples: [{text: The hosts managed to be friendly., polarity: positive}]
