# What a construction such as "too long" or "nice, but" implies, whatever its words. The rules evoke these; no phrasing does.
source: model-written
situations:
  saying no: {feel: -0.12}
  looking ahead: {feel: 0 anticipation 0.2}
  going too far: {feel: -0.4 disgust 0.15 anger 0.15 sadness 0.1 disapproval 0.3}
  falling short: {feel: -0.35 sadness 0.2 anger 0.1 disapproval 0.3}
  having reservations: {feel: -0.1}
classes:
  feeling part of the body: >-
    heart, stomach, gut, belly, chest, throat, head, skull, brain, mind, spine, neck, back, skin, flesh, leg, knee, ankle, foot, toe, hand, palm, fist,
    finger, wrist, arm, shoulder, eye, eyelid, mouth, lip, tongue, jaw, ear, face, cheek, forehead, nose, lung, rib, vein, blood, bone, muscle, body, breath
