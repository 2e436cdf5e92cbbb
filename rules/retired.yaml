# Names that an earlier release shipped, and that users' rule files and edits may still hold. Nothing here runs by itself.
# A rule's effect, for a `like` that names it.
rules:
  lacking-a-good-thing: {polarity: -0.6, emotions: 0, turn: {polarity: sadness 0.35 disapproval 0.2}}
  ending-a-bad-thing: {polarity: -0.8, emotions: 0.1, turn: {polarity: joy 0.5 trust 0.2}}
  a-bad-thing-is-over: {polarity: -0.8, emotions: 0.1, turn: {polarity: joy 0.5 trust 0.2}}
  a-good-thing-is-over: {polarity: -0.6, emotions: 0, turn: {polarity: sadness 0.35 disapproval 0.2}}
  a-bad-event-averted-is-relief: {polarity: -0.5, emotions: 0, keep: fear 0.4, turn: {polarity: joy 0.55}}
  a-question-shows-curiosity: {}
  why-complains: {}
  a-yes-or-no-question-checks-a-guess: {}
  a-request-is-not-puzzlement: {keep: surprise 0.4}
  asking-how-it-came-to-be-looks-back: {keep: anticipation 0.45}
  asking-after-someone-is-concern: {}
  a-shouted-no-is-alarm: {}
  what-one-thought-has-proved-wrong: {}
  a-choice-of-readings-is-puzzlement: {}
  some-questions-accuse: {}
  an-order-presses: {}
  a-curt-order-is-impatient: {}
  a-denial-to-ones-face-pushes-back: {}
  a-prohibition-warns: {}
  a-refusal-pushes-back: {}
  being-unable-is-a-small-distress: {}
  having-to-is-a-pressure: {}
  a-proposal-looks-ahead: {}
  a-promise-asks-for-trust: {}
  knowing-is-being-sure: {}
  advice-shows-care: {}
  a-guess-is-unsure: {}
  a-bare-exclamation-is-alarm: {}
  trailing-off-hesitates: {}
  no-more-is-a-loss: {}
  setting-off-looks-ahead: {}
  telling-another-what-they-must-do: {}
  always-and-never-reproach: {}
  an-unknown-doer-unsettles: {}
  what-was-seen-or-heard-caught-the-attention: {}
  in-a-brief-remark-what-it-does-is-the-point: {emotions: 1.8, keep: fear 2.3 anger 2.3 disgust 2.6 sadness 2.3}
  in-a-brief-personal-remark-a-hint-counts: {emotions: 1.7, keep: fear 2.2 anger 2.2 disgust 2.4 sadness 2.1}
  a-brief-remark-is-all-point: {emotions: 1.55, keep: fear 1.85 anger 1.8 disgust 1.95 sadness 1.7}
  a-brief-remark-leaves-its-feeling-in-no-doubt: {emotions: 1.4, keep: fear 1.45 anger 1.55 disgust 1.7}
  a-named-feeling-outshines-a-hint: {emotions: 0.7}
  among-many-words-each-counts-less: {emotions: 0.68, keep: fear 0.56 anger 0.62 disgust 0.58 sadness 0.6}
  a-situation-among-many-words-counts-less: {emotions: 0.68, keep: fear 0.56 anger 0.62 disgust 0.58 sadness 0.6}
  an-angry-question-wants-no-answer: {keep: anticipation 0.4 curiosity 0.4 surprise 0.7}
  one-sentence-of-several-says-less: {emotions: 0.7, keep: fear 0.52 disgust 0.55 sadness 0.6 anger 0.62}
  what-touches-nobody-present-is-a-topic: {keep: fear 0.8 sadness 0.85}
  the-body-tells-of-feeling: {}
  using-ones-body-is-no-alarm: {emotions: 0.4}
  describing-ones-body-is-no-alarm: {emotions: 0.5}
  what-is-told-was-not-expected: {}
  hints-do-not-add-up-in-a-long-text: {emotions: 0.4}
  one-word-says-less-of-a-very-long-text: {emotions: 0.3}
# A mark, and what is tested or set in its place. One that stands for itself is set by no shipped rule.
marks:
  shifted: inferred
  bodily: bodily
# A situation's affect, for a rule that evokes it or an edit that builds on it.
situations:
  asking a question: 0 anticipation 0.25 surprise 0.15 curiosity 0.3
  asking for a reason: -0.1 surprise 0.15 anger 0.1
  asking to be sure: 0 anticipation 0.12 surprise 0.12 curiosity 0.1
  being unsure: 0 surprise 0.2
  being sure: 0 trust 0.15
  challenging someone: -0.1 anger 0.25 disgust 0.18
  giving an order: 0 anticipation 0.11 anger 0.11 fear 0.12 trust 0.03 dominance 0.08
  being curt: 0 anger 0.1 fear 0.05
  contradicting someone: 0 anger 0.12 disgust 0.08
  forbidding something: 0 anger 0.15 fear 0.1 disgust 0.08
  refusing something: -0.05 anger 0.12 disgust 0.1 sadness 0.08
  being unable: -0.05 sadness 0.12 fear 0.12
  being obliged: 0 fear 0.1 anger 0.08 anticipation 0.05
  making a proposal: 0 anticipation 0.2 trust 0.05
  giving one's word: 0 trust 0.12
  giving advice: 0 trust 0.12
  making a guess: 0 surprise 0.08 anticipation 0.1
  crying out: 0 surprise 0.12 anger 0.12 fear 0.1
  trailing off: 0 sadness 0.06 surprise 0.05 fear 0.05
  noting what is gone: -0.05 sadness 0.15
  telling what happened: 0 surprise 0.18 fear 0.04 sadness 0.03
  feeling it in the body: 0 fear 0.52 sadness 0.16 surprise 0.16
  setting off: 0 anticipation 0.2
  making a demand: 0 anger 0.1 anticipation 0.08 fear 0.06 dominance 0.15
  meeting the unknown: 0 surprise 0.25 fear 0.25
  noticing something: 0 surprise 0.2 fear 0.06
  asking after someone: 0 fear 0.3 trust 0.1
  crying out against it: -0.15 fear 0.25 anger 0.08
  finding it otherwise: 0 surprise 0.2
