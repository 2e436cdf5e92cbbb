# Whose stake a piece of evidence is.
- id: what-touches-oneself-is-felt
  why: A feeling needs a stake, so each is likelier where the writer speaks of "me" and "my".
  when: {target: "close to home, not evoked, not aside, not negated, not by the writer, not recognised"}
  then: {scale: 1.15}
  examples: [{text: My room is dreadful., below: Our room is dreadful.}]
  counterexamples: [{text: The noise in the room was dreadful., polarity: negative}]

- id: what-touches-others-is-felt-less
  why: Crime, health and success are often only talked about. Where neither writer nor reader is in the sentence, a noun or a verb is more often its subject than its mood.
  when: {target: "not personal, not adjective, not adverb, not phrase, not aside, not evoked, not situation, not vivid, not somebody's"}
  then: {scale: 0.75}
  examples: [{text: The report is about pollution., above: Our report is about pollution.}]
  counterexamples: [{text: Our report is about pollution., polarity: "negative, neutral"}]

- id: harm-to-ones-own-body-frightens
  why: Whatever goes wrong where the writer feels it is alarming as well as bad.
  when: {cue: my <feeling part of the body>, reach: clause, target: "negative, clear, not negated, not inferred, not recognised, not aside"}
  then: {turn: {polarity: fear 0.45 sadness 0.1}}
  fixed: true
  examples: [{text: My knee is dreadful., has: fear}]
  counterexamples: [{text: The strap was useless., lacks: fear}]

- id: a-narrator-knows-what-is-felt
  why: That somebody dreaded a thing or spoke scornfully is a fact of the story. It is not worked out from events, nor the writer's opinion, so it counts in full.
  when: {target: "somebody's, narrated, not by the writer, not close to home, not negated, not shifted, not unreal, not aside, not question"}
  then: {emotions: 1.4}
  examples: [{text: She dreaded the visit., above: She dreads the visit., compare: fear}]
  counterexamples: [{text: I dreaded the visit., has: fear}]

- id: a-mild-feeling-in-a-story-is-a-fact-too
  why: That somebody expected a thing or was wary is as surely told, though the word is a weak one.
  when: {target: "feeling, by another, past, not somebody's, not first-hand, not negated, not shifted, not unreal, not question"}
  then: {like: a-narrator-knows-what-is-felt}
  examples: [{text: She had expected him all day., has: anticipation}]
  counterexamples: [{text: She dreaded the visit., has: fear}]
