# How much one piece of evidence says about the feeling of the whole text. These rules leave polarity alone.
- id: in-a-brief-remark-what-it-does-is-the-point
  why: A remark of a few words that asks, orders or refuses has room for nothing else.
  when: {target: "brief, understated, faint, evoked"}
  then: {emotions: 1.8, keep: fear 2.3 anger 2.3 disgust 2.6 sadness 2.3}
  fixed: true
  examples: [{text: "Bring it here!", has: anger}]
  counterexamples: [{text: I wonder why they moved the old clock from the hall., lacks: anger}]

- id: in-a-brief-personal-remark-a-hint-counts
  why: A faint word is more likely meant when there is little else, and somebody is being spoken to.
  when: {target: "brief, understated, faint, not evoked, personal"}
  then: {emotions: 1.7, keep: fear 2.2 anger 2.2 disgust 2.4 sadness 2.1}
  fixed: true
  examples: [{text: "You left in the night!", lacks: joy}]
  counterexamples: [{text: The bus runs at night., lacks: fear}]

- id: a-brief-remark-is-all-point
  why: The shorter the remark, the likelier that its one loaded word is why it was made.
  when: {target: "brief, not faint, not vivid"}
  then: {emotions: 1.55, keep: fear 1.85 anger 1.8 disgust 1.95 sadness 1.7}
  fixed: true
  examples: [{text: So tired., has: sadness}]
  counterexamples: [{text: The last bus from the square was late again today., polarity: "negative, neutral"}]

- id: a-brief-remark-leaves-its-feeling-in-no-doubt
  why: A word that plainly carries a feeling needs less help, and brevity does not turn fear into terror.
  when: {target: "brief, vivid"}
  then: {emotions: 1.4, keep: fear 1.45 anger 1.55 disgust 1.7}
  fixed: true
  examples: [{text: I am angry., has: anger}]
  counterexamples: [{text: I was angry about the way that they spoke to us., has: anger}]

- id: a-named-feeling-outshines-a-hint
  why: Where the writer says what is felt, there is less need to guess it from the rest.
  when: {target: "not vivid, not understated, not situation"}
  then: {emotions: 0.7}
  fixed: true
  examples: [{text: I was overjoyed to leave the hospital., has: joy, lacks: fear}]
  counterexamples: [{text: I was overjoyed., has: joy}]

- id: among-many-words-each-counts-less
  why: Any twenty words hold something that could be felt.
  when: {target: "many words, not aside, not vivid"}
  then: {emotions: 0.68, keep: fear 0.56 anger 0.62 disgust 0.58 sadness 0.6}
  fixed: true
  examples: [{text: "The number nine bus runs from the square past the school and the hospital to the depot on the north side of town.", lacks: fear}]
  counterexamples: [{text: The bus runs past the hospital., polarity: neutral}]

- id: a-situation-among-many-words-counts-less
  why: A word that names a feeling names it in a text of any length. An event told at length is one of several.
  when: {target: "many words, vivid, situation, not aside"}
  then: {like: among-many-words-each-counts-less}
  fixed: true
  examples: [{text: "We drove up to the coast on the Friday, and on the Sunday morning, before it was light, our dog died.", has: sadness}]
  counterexamples: [{text: "We drove up to the coast on the Friday, and on the Sunday morning, before it was light, I was sad.", has: sadness}]

- id: an-angry-question-wants-no-answer
  why: A question with a curse or an accusation in it is not asked out of curiosity.
  when: {target: "evoked, question", beside: "negative, marked, question, not evoked"}
  then: {keep: anticipation 0.4 curiosity 0.4 surprise 0.7}
  fixed: true
  examples: [{text: "What the hell is this?", lacks: anticipation}]
  counterexamples: [{text: "What is this?", lacks: anger}]

- id: one-sentence-of-several-says-less
  why: A feeling in one sentence need not be the feeling of the others.
  when: {target: "several sentences, not aside, not long text, not vivid, not situation"}
  then: {emotions: 0.7, keep: fear 0.52 disgust 0.55 sadness 0.6 anger 0.62}
  fixed: true
  examples: [{text: We came on Monday. The bus runs past the hospital., lacks: fear}]
  counterexamples: [{text: I was sad., has: sadness}]

- id: what-touches-nobody-present-is-a-topic
  why: Crime, war and illness are often only talked about. They frighten and sadden most when the writer or the reader is in the sentence.
  when: {target: "negative, not vivid, not first-hand, not addressed, not brief, not aside, not situation"}
  then: {keep: fear 0.8 sadness 0.85}
  fixed: true
  examples: [{text: The new law on theft comes into force in the spring., lacks: fear}]
  counterexamples: [{text: There was a theft at my house in the spring., polarity: negative}]

- id: what-touches-oneself-is-felt
  why: A feeling needs a stake, so each is likelier where the writer speaks of "me" and "my".
  when: {target: "close to home, not evoked, not aside, not negated"}
  then: {keep: fear 1.45 sadness 1.4 joy 1.2 anger 1.4 disgust 1.4}
  fixed: true
  examples: [{text: The storm flooded my cellar., polarity: negative}]
  counterexamples: [{text: The storm flooded the cellar., polarity: negative}]

- id: what-touches-others-is-felt-less
  why: Where the writer is not in the sentence, joy, fear and sadness are more often its subject than its mood.
  when: {target: "not first-hand, not aside, not evoked, not situation, not vivid"}
  then: {keep: fear 0.8 sadness 0.85 joy 0.8}
  fixed: true
  examples: [{text: The bus runs past the hospital., lacks: fear}]
  counterexamples: [{text: I am happy., has: joy}]

- id: harm-to-ones-own-body-frightens
  why: Whatever goes wrong where the writer feels it is alarming as well as bad.
  when: {cue: my <feeling part of the body>, reach: sentence, target: "negative, not negated, not shifted, not aside"}
  then: {emotions: 1.15, turn: {polarity: fear 0.35 sadness 0.1}}
  fixed: true
  examples: [{text: The strap rubbed my shoulder raw and sore., has: fear}]
  counterexamples: [{text: The strap was useless., lacks: fear}]

- id: the-body-tells-of-feeling
  why: People mention their own heart, stomach or hands when something stirs them, and most often that is alarm.
  when: {cue: my <feeling part of the body>, reach: sentence, missing: "positive, strong"}
  unless: my <feeling part of the body> be <quality>
  then: {evoke: feeling it in the body, mark: bodily}
  fixed: true
  examples: [{text: Something crept over my neck., has: fear}]
  counterexamples: [{text: My hands feel wonderful., lacks: fear}]

- id: using-ones-body-is-no-alarm
  why: What the writer does with their own hands is not something that befalls them.
  when: {target: "bodily, by the writer"}
  then: {emotions: 0.4}
  fixed: true
  examples: [{text: I washed my hands., lacks: fear}]
  counterexamples: [{text: Something crept over my neck., has: fear}]

- id: describing-ones-body-is-no-alarm
  why: To say how one's body is, and not what happened to it, is mostly plain description.
  when: {target: "bodily, not narrated, not by the writer"}
  then: {emotions: 0.5}
  fixed: true
  examples: [{text: My hands smell of lemon., lacks: fear}]
  counterexamples: [{text: Something crept over my neck., has: fear}]

- id: what-is-told-was-not-expected
  why: People tell what happened to them because it was out of the ordinary.
  when: {sentence: "first-hand, narrated, not addressed, not question", reach: sentence, missing: vivid}
  then: {evoke: telling what happened}
  fixed: true
  examples: [{text: We took the train., lacks: surprise}]
  counterexamples: [{text: We take the train., lacks: surprise}]
