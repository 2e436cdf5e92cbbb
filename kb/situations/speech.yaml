# What the form of a sentence does, whatever its words. The rules evoke these; no phrasing does.
source: model-written
situations:
  asking a question: {feel: 0 anticipation 0.25 surprise 0.15 curiosity 0.3}
  asking for a reason: {feel: -0.1 surprise 0.15 anger 0.1}
  asking to be sure: {feel: 0 anticipation 0.12 surprise 0.12 curiosity 0.1}
  being unsure: {feel: 0 surprise 0.2}
  being sure: {feel: 0 trust 0.15}
  challenging someone: {feel: -0.1 anger 0.25 disgust 0.18}
  saying no: {feel: -0.14 sadness 0.06 anger 0.085 disgust 0.1 fear 0.08 disapproval 0.1}
  looking ahead: {feel: 0 anticipation 0.2}
  giving an order: {feel: 0 anticipation 0.11 anger 0.11 fear 0.12 trust 0.03 dominance 0.08}
  being curt: {feel: 0 anger 0.1 fear 0.05}
  contradicting someone: {feel: 0 anger 0.12 disgust 0.08}
  forbidding something: {feel: 0 anger 0.15 fear 0.1 disgust 0.08}
  refusing something: {feel: -0.05 anger 0.12 disgust 0.1 sadness 0.08}
  being unable: {feel: -0.05 sadness 0.12 fear 0.12}
  being obliged: {feel: 0 fear 0.1 anger 0.08 anticipation 0.05}
  making a proposal: {feel: 0 anticipation 0.2 trust 0.05}
  giving one's word: {feel: 0 trust 0.12}
  giving advice: {feel: 0 trust 0.12}
  making a guess: {feel: 0 surprise 0.08 anticipation 0.1}
  crying out: {feel: 0 surprise 0.12 anger 0.12 fear 0.1}
  trailing off: {feel: 0 sadness 0.06 surprise 0.05 fear 0.05}
  noting what is gone: {feel: -0.05 sadness 0.15}
  telling what happened: {feel: 0 surprise 0.18 fear 0.04 sadness 0.03}
  feeling it in the body: {feel: 0 fear 0.52 sadness 0.16 surprise 0.16}
  setting off: {feel: 0 anticipation 0.2}
  making a demand: {feel: 0 anger 0.1 anticipation 0.08 fear 0.06 dominance 0.15}
  meeting the unknown: {feel: 0 surprise 0.25 fear 0.25}
  noticing something: {feel: 0 surprise 0.2 fear 0.06}
  asking after someone: {feel: 0 fear 0.3 trust 0.1}
  crying out against it: {feel: -0.15 fear 0.25 anger 0.08}
  finding it otherwise: {feel: 0 surprise 0.2}
  going too far: {feel: -0.4 disgust 0.15 anger 0.15 sadness 0.1 disapproval 0.3}
  falling short: {feel: -0.35 sadness 0.2 anger 0.1 disapproval 0.3}
  having reservations: {feel: -0.1}
classes:
  feeling part of the body: >-
    heart, stomach, gut, belly, chest, throat, head, skull, brain, mind, spine, neck, back, skin, flesh, leg, knee, ankle, foot, toe, hand, palm, fist,
    finger, wrist, arm, shoulder, eye, eyelid, mouth, lip, tongue, jaw, ear, face, cheek, forehead, nose, lung, rib, vein, blood, bone, muscle, body, breath
