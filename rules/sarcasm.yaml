# Praise that meets a bad situation is not meant.
- id: sarcasm-thanks-for-harm
  why: Nobody is really grateful for harm, or loves a bad situation.
  when:
    cue: thanks|thank for; thank you for; thanks a lot for; thank you so|very much for; i love|adore|enjoy <doing>; love it when; love how|when; got to love; nothing like; so glad|happy|thrilled that; way to
    reach: clause
    target: "positive, clear"
    beside: "negative, clear, event, not negated, not unreal, not aside"
    within: rest of clause
  then: {polarity: -0.8, emotions: 0, turn: {polarity: anger 0.5 disgust 0.2 cynicism 0.4}, mark: sarcastic, cue: target}
  fixed: true
  examples:
    - {text: Thanks for cancelling my order., polarity: negative, has: anger}
    - {text: I love being stuck in traffic., polarity: negative}
  counterexamples: [{text: Thanks for finding my keys., polarity: positive}]

- id: sarcasm-skill-at-harm
  why: To be "great at" doing wrong, or "perfect if you like" a bad thing, is no merit.
  when:
    cue: >-
      great|good|wonderful|excellent|brilliant|amazing|fantastic at <doing>; great|good|wonderful|excellent|brilliant|amazing|fantastic job of|at <doing>;
      great|good|wonderful|excellent|perfect|ideal|lovely|fantastic if you like|love|enjoy
    reach: sentence
    target: "positive, clear, not negated"
    beside: "negative, clear, not negated, not aside"
    within: rest of clause
  unless: at handling|solving|fixing|treating|removing|calming|easing|spotting|dealing|keeping|hiding|managing|explaining|getting; of handling|solving|fixing|treating|removing|calming|easing|keeping|hiding|managing|explaining|showing|portraying|getting
  then: {like: sarcasm-thanks-for-harm, mark: "sarcastic, settled", cue: target}
  fixed: true
  examples: [{text: Our agent is wonderful at making mistakes., polarity: negative}]
  counterexamples: [{text: Our agent is wonderful at solving problems., polarity: positive}]

- id: sarcasm-cheering-a-bad-situation
  why: A bare cheer beside a bad situation is a groan.
  when:
    target: "positive, clear, cheer, not sarcastic"
    beside: "negative, clear, event, phrase, not negated, not unreal, not performed"
  then: {like: sarcasm-thanks-for-harm, mark: sarcastic}
  fixed: true
  examples:
    - {text: "Oh great, my flight is delayed.", polarity: negative}
    - {text: The printer broke down again. Fantastic., polarity: negative}
  counterexamples: [{text: "Oh great, we won.", polarity: positive}]

- id: sarcasm-declared
  why: The writer says that it is not meant.
  when: {cue: sarcasm; sarcastic; yeah right; said no one ever; not, position: last, role: aside, reach: sentence, target: "positive, not sarcastic"}
  then: {like: sarcasm-thanks-for-harm, mark: sarcastic}
  fixed: true
  examples: [{text: "What a lovely morning #sarcasm", polarity: negative}]
  counterexamples: [{text: What a lovely morning, polarity: positive}]
