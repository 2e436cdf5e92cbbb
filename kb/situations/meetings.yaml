# How people come together, part and treat each other.
source: model-written
situations:
  see someone after a long time: {is: time together, feel: 0.5 joy 0.65 surprise 0.15, say: see|meet|visit <someone> after years|months|absence; see|meet <someone> again after; <someone> come to see me; <someone> return from abroad|overseas; <someone> i had not seen}
  be parted from someone: {is: parting, say: separate from <someone>; away|far|apart from <friend>; away|far|apart from <relative>; <pet> taken away; take away my <pet>}
  see someone treated badly: {is: mistreatment, feel: -0.6 anger 0.6 disgust 0.45, say: treat <someone> badly|roughly|rudely|poorly|cruelly; treated badly|roughly|rudely|poorly|cruelly; behave badly|roughly|rudely}
  see a drunk make a scene: {is: gross behaviour, feel: -0.45 disgust 0.55 anger 0.15, say: see drunk|drunkard|alcoholic; drunk|drunken <person>}
  wait at arrivals for someone: {is: treat ahead}
  meet a personal hero: {is: happy occasion, feel: 0.75 joy 0.8 trust 0.3 surprise 0.25 awe 0.5}
  have a good chat with a stranger: {is: time together, feel: 0.5 joy 0.55 trust 0.25}
  sit through an awkward silence: {is: loss of face, feel: -0.3 fear 0.3 shame 0.35}
  be cornered by a bore: {is: tedious time}
  just miss seeing someone: {is: letdown, feel: -0.4 sadness 0.55}
