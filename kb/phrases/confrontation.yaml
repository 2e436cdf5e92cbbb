# What people say face to face: threats, pleas, scorn, reassurance, plans and partings.
source: model-written
words:
  # Threats and rebukes
  i will kill you: -0.7 anger 0.85 fear 0.3 disgust 0.3 aggressiveness 0.7
  you are dead: -0.6 anger 0.7 fear 0.35
  i am warning you: -0.4 anger 0.65 fear 0.25
  you will regret|rue: -0.5 anger 0.65 anticipation 0.25
  you will be sorry: -0.5 anger 0.65 anticipation 0.2
  you heard me: -0.2 anger 0.5
  do you hear me: -0.15 anger 0.45 fear 0.15
  that is an order: -0.15 anger 0.45 dominance 0.6
  that is enough: -0.3 anger 0.55 disgust 0.2
  be quiet: -0.15 anger 0.4
  hold your tongue: -0.4 anger 0.6
  not another word: -0.3 anger 0.55
  stay out of it|this: -0.35 anger 0.55
  keep your hands off: -0.4 anger 0.6 disgust 0.3
  get|take your hands off: -0.5 anger 0.65 disgust 0.35 fear 0.25
  do not touch me: -0.45 anger 0.55 disgust 0.4 fear 0.35
  out of my way: -0.25 anger 0.45
  get out of my house|life|room|way: -0.55 anger 0.7 disgust 0.25
  answer me: -0.2 anger 0.5 anticipation 0.2
  look at me when: -0.3 anger 0.55
  do not tell me what|how: -0.35 anger 0.6
  do not talk|speak to me: -0.4 anger 0.6 disgust 0.25
  do not give me that: -0.35 anger 0.55 disgust 0.3
  do not push me|it: -0.35 anger 0.6
  you have no right: -0.5 anger 0.7
  what gives you the right: -0.5 anger 0.7
  how many times have i: -0.35 anger 0.6
  for the last time: -0.25 anger 0.4 sadness 0.2
  i am done with: -0.5 anger 0.5 disgust 0.35 sadness 0.2
  i am through with: -0.5 anger 0.5 disgust 0.35 sadness 0.2
  this is not over: -0.3 anger 0.55 anticipation 0.3
  it is all your fault: -0.6 anger 0.75
  look what you did|made: -0.4 anger 0.6 sadness 0.15
  what do you take me for: -0.4 anger 0.55 disgust 0.25
  the hell with: -0.5 anger 0.6 disgust 0.3
  like hell: -0.3 anger 0.45
  fuck|screw|damn them|her: -0.6 anger 0.75 disgust 0.35
  grow up and: -0.3 anger 0.4 disgust 0.3
  # Scorn
  you make me sick: -0.8 disgust 0.9 anger 0.5
  look at you|yourself: -0.1 disgust 0.25 surprise 0.15
  people like you|them: -0.25 disgust 0.4 anger 0.3
  the likes of you|her|them: -0.4 disgust 0.55 contempt 0.5
  what kind of person|monster|idiot|animal: -0.45 disgust 0.55 anger 0.45
  call yourself a: -0.45 disgust 0.55 anger 0.45 contempt 0.5
  you are no better: -0.45 disgust 0.5 anger 0.4
  you are nothing: -0.6 disgust 0.6 anger 0.5 contempt 0.6
  is that all you: -0.25 disgust 0.35 anger 0.25
  is that the best you: -0.3 disgust 0.4 anger 0.25
  would not be caught|seen dead: -0.5 disgust 0.6
  i would rather die: -0.5 disgust 0.55 anger 0.3
  what is that smell: -0.35 disgust 0.65 surprise 0.25
  have you no shame: -0.6 disgust 0.6 anger 0.6
  # Alarm and pleading
  we have to get out: -0.35 fear 0.65
  let us get out of here: -0.25 fear 0.55
  run for your life|lives: -0.6 fear 0.9
  they are coming: -0.1 fear 0.4 anticipation 0.4
  who is there: -0.05 fear 0.45 surprise 0.3
  is anyone|anybody|someone there: -0.05 fear 0.4 anticipation 0.25
  what was that: -0.05 fear 0.35 surprise 0.55
  did you hear that: 0 fear 0.3 surprise 0.45
  what is happening: -0.1 fear 0.4 surprise 0.55
  do not move: -0.1 fear 0.4 anger 0.2
  do not shoot: -0.4 fear 0.8
  do not hurt|kill me|her|us|them: -0.5 fear 0.85 sadness 0.2
  do not leave me: -0.4 fear 0.55 sadness 0.55
  please do not go: -0.3 sadness 0.55 fear 0.35
  no please: -0.25 fear 0.45 sadness 0.2
  have mercy: -0.3 fear 0.55 sadness 0.3
  we are going to die: -0.8 fear 0.9 sadness 0.3
  there is no time: -0.2 fear 0.45 anticipation 0.2
  before it is too late: -0.25 fear 0.55 anticipation 0.25
  something is wrong: -0.4 fear 0.6 surprise 0.2
  something is not right: -0.35 fear 0.55 surprise 0.2
  i do not like this: -0.4 fear 0.35 disgust 0.3
  call the police|cops|ambulance: -0.35 fear 0.6
  call an ambulance: -0.45 fear 0.7
  get help: -0.15 fear 0.4
  stay back|down: -0.2 fear 0.45 anger 0.2
  take cover: -0.3 fear 0.65
  not supposed to be here: -0.25 fear 0.4 surprise 0.3
  # Reassurance and loyalty
  you can trust me: 0.4 trust 0.85
  you can count on: 0.45 trust 0.8
  i give you my word: 0.35 trust 0.8
  i am right here: 0.25 trust 0.55
  i have got you: 0.3 trust 0.6
  you are safe: 0.45 trust 0.7 joy 0.2
  i will take care of: 0.3 trust 0.6 anticipation 0.2
  i will handle it|this|that: 0.25 trust 0.55
  i will not let you down: 0.45 trust 0.8
  i will not tell: 0.1 trust 0.55
  you can tell me: 0.15 trust 0.55
  between you and me: 0.05 trust 0.45
  on your side: 0.35 trust 0.65
  come with me: 0.05 trust 0.25 anticipation 0.25
  i believe you: 0.35 trust 0.8
  i understand: 0.15 trust 0.4
  yes sir|ma'am|madam|captain: 0.1 trust 0.45
  it is a deal: 0.35 trust 0.6 joy 0.25
  take my hand|word: 0.2 trust 0.55
  know what i am doing: 0.2 trust 0.5
  let me help: 0.3 trust 0.55
  # Plans and waiting
  let us go: 0.1 anticipation 0.5
  let me see|think|check|try|look: 0 anticipation 0.35
  when did: 0 surprise 0.2
  let us see: 0 anticipation 0.45
  let us get started|going|moving: 0.15 anticipation 0.6
  are you ready: 0.1 anticipation 0.65
  it is time: 0.05 anticipation 0.5
  stand by: 0 anticipation 0.35 trust 0.2
  here is the plan: 0.05 anticipation 0.6
  what is next: 0 anticipation 0.6
  you will see: 0.05 anticipation 0.5 trust 0.15
  you will never guess: 0.15 surprise 0.5 anticipation 0.5
  wait till|until you see|hear: 0.25 anticipation 0.65 surprise 0.25
  have something to tell|show: 0 anticipation 0.55
  be right back|there: 0.05 anticipation 0.4
  see you later|tonight|then: 0.15 anticipation 0.45
  in a minute|moment|second: 0 anticipation 0.3
  # Being taken aback
  what are you doing here: -0.05 surprise 0.75
  how did you know|find|get: 0 surprise 0.6
  is that you: 0.05 surprise 0.55
  it can not be: -0.15 surprise 0.7 fear 0.2
  that is impossible: -0.1 surprise 0.7
  i thought you were: 0 surprise 0.55
  you did what: -0.15 surprise 0.75 anger 0.2
  wait a minute|second: 0 surprise 0.5
  where did it|she|they|you go: -0.05 surprise 0.5 fear 0.15
  where did that|this|you come from: 0 surprise 0.65
  what is this: 0 surprise 0.45 curiosity 0.3
  look at that|this: 0.05 surprise 0.4
  # Parting and regret
  she is gone: -0.5 sadness 0.7
  it is too late: -0.45 sadness 0.55 fear 0.2
  it is no use: -0.5 sadness 0.55 pessimism 0.5
  have nothing left: -0.65 sadness 0.8 despair 0.5
  never coming back: -0.5 sadness 0.7
  this is goodbye: -0.4 sadness 0.7
  i wish i could: -0.15 anticipation 0.45 sadness 0.3
  should have been me: -0.5 sadness 0.7 guilt 0.4
  could not save: -0.6 sadness 0.75
  did not make it: -0.4 sadness 0.55
  do not cry: -0.1 sadness 0.4 trust 0.3
  # Telling a story
  no one was there: -0.1 surprise 0.55 fear 0.45
  nobody was there: -0.1 surprise 0.55 fear 0.45
  there was nothing|nobody there: -0.05 surprise 0.55 fear 0.4
  never found out: -0.1 surprise 0.35 fear 0.15 sadness 0.15
  can not explain: -0.05 surprise 0.5 fear 0.25
  to this day: 0 surprise 0.2 sadness 0.15
  middle of the night: -0.1 fear 0.35 surprise 0.15
  pitch black|dark: -0.2 fear 0.5
  dead silent|silence: -0.15 fear 0.45 surprise 0.25
  could not move: -0.4 fear 0.65
  of its own accord: 0 surprise 0.45
  only to find|see|discover|realize|realise: -0.2 surprise 0.55 sadness 0.15
  needless to say: none
  fast forward: none
  to say the least: none
  be still my heart: 0.5 joy 0.6
  # Remorse, exaggeration and plain senses
  feel awful|terrible|horrible|dreadful|rotten about: -0.6 sadness 0.65 remorse 0.7 guilt 0.6
  be killing me: -0.55 anger 0.4 sadness 0.35
  best night|weekend|holiday|trip|birthday ever: 0.9 joy 0.9
  why is it so hard|difficult: -0.45 anger 0.5 sadness 0.15
  stop it|that: -0.2 anger 0.45
  criminal law|justice|lawyer|court: none
  kill the process|task|switch|engine|lights: none
  work at|in a|the hospital|prison|morgue: none
