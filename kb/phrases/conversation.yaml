# Conversational formulae: thanks, agreement, praise, questions, apologies, rebukes and encouragement.
source: model-written
words:
  # Thanks
  thank you: 0.6 joy 0.5 trust 0.4
  thanks for: 0.55 joy 0.6 trust 0.35
  thanks a lot|bunch|million|ton: 0.55 joy 0.5 trust 0.35
  thanks so much: 0.7 joy 0.6 trust 0.4
  many thanks: 0.6 joy 0.5 trust 0.4
  thanks again: 0.6 joy 0.5 trust 0.4
  thanks in advance: 0.3 anticipation 0.35 trust 0.3 joy 0.2
  thanks anyway: 0.15 joy 0.2 sadness 0.15
  can not thank <someone> enough: 0.9 joy 0.7 trust 0.7
  much appreciated: 0.6 joy 0.5 trust 0.4
  much obliged: 0.5 joy 0.4 trust 0.4
  appreciate it|that|this|you: 0.6 joy 0.45 trust 0.45
  i owe you one: 0.5 joy 0.4 trust 0.5
  mean a lot: 0.7 joy 0.6 trust 0.45
  mean so much to me: 0.7 joy 0.6 trust 0.5 love 0.4
  kind|sweet|thoughtful of you: 0.7 joy 0.55 trust 0.55
  you be too kind: 0.6 joy 0.5 trust 0.5
  bless you: 0.6 joy 0.4 trust 0.45 love 0.3
  god bless: 0.6 trust 0.45 joy 0.4 optimism 0.35
  cheers for: 0.5 joy 0.45 trust 0.3
  cheers to: 0.6 joy 0.6 optimism 0.3
  shout out to: 0.55 trust 0.5 joy 0.4
  you are welcome: 0.4 joy 0.3 trust 0.3
  my pleasure: 0.5 joy 0.5 trust 0.3
  happy|glad to help: 0.55 joy 0.5 trust 0.4
  no problem: 0.3 trust 0.3 joy 0.15
  no worries: 0.3 trust 0.35 joy 0.15
  not a problem: 0.3 trust 0.3
  no biggie: 0.2 trust 0.2
  no big deal: 0.15 trust 0.2
  # Relief, gladness and greetings
  thank god|goodness|heaven|heavens|fuck|christ: 0.55 joy 0.6
  thank|praise the lord: 0.6 joy 0.6 trust 0.3
  what a relief: 0.65 joy 0.7
  glad to hear|see|know: 0.6 joy 0.65 trust 0.2
  good|nice|great to hear: 0.55 joy 0.55 trust 0.2
  good|nice|great to see: 0.55 joy 0.55 trust 0.25
  nice|pleased|lovely to meet you: 0.5 joy 0.45 trust 0.3
  happy for you: 0.7 joy 0.8 trust 0.3
  good for|on you: 0.5 joy 0.4 trust 0.45
  happy birthday: 0.7 joy 0.8 love 0.25 optimism 0.25
  happy anniversary: 0.7 joy 0.8 love 0.45
  happy new year: 0.7 joy 0.75 optimism 0.5 anticipation 0.25
  happy cake day: 0.6 joy 0.7 anticipation 0.2
  happy holidays: 0.6 joy 0.7 optimism 0.25
  merry christmas: 0.6 joy 0.7 optimism 0.25
  many happy returns: 0.6 joy 0.7 optimism 0.3
  welcome back|home|aboard: 0.5 joy 0.5 trust 0.35
  have a good|nice|great|lovely day|one|night|weekend|evening: 0.5 joy 0.45 optimism 0.35
  good morning: 0.25 joy 0.25 optimism 0.15
  good night: 0.2 joy 0.15
  sweet dreams: 0.5 joy 0.4 love 0.35
  hell|heck|fuck yeah|yes: 0.7 joy 0.7 trust 0.3
  oh yes: 0.3 joy 0.3 trust 0.25
  woo hoo: 0.8 joy 0.9
  hip hip hooray: 0.8 joy 0.9
  i did it: 0.45 joy 0.5 pride 0.5
  life is good: 0.8 joy 0.8 optimism 0.6
  what a time to be alive: 0.4 joy 0.45 surprise 0.3 awe 0.3
  those were the days: 0.3 joy 0.35 sadness 0.3 sentimentality 0.7
  good times: 0.6 joy 0.65 sentimentality 0.3
  at long last: 0.35 joy 0.45
  # Amusement
  laughing out loud: 0.45 joy 0.6
  laugh my ass|arse|butt off: 0.55 joy 0.75
  rolling on the floor laughing: 0.6 joy 0.8
  ha ha: 0.45 joy 0.6
  make me laugh|chuckle|giggle: 0.6 joy 0.75
  make me smile: 0.7 joy 0.8
  can not stop laughing|smiling: 0.7 joy 0.9
  laugh so hard: 0.7 joy 0.85
  just kidding|joking: 0.2 joy 0.35
  thanks for the laugh: 0.65 joy 0.75 trust 0.2
  spit|spat out my coffee|drink|tea: 0.4 joy 0.6 surprise 0.4
  never get old: 0.6 joy 0.6 trust 0.25
  i see what you did there: 0.4 joy 0.45 surprise 0.2
  comedy gold: 0.7 joy 0.8 trust 0.3
  # Agreement and approval
  i agree: 0.4 trust 0.6
  could not agree more: 0.6 trust 0.8
  agree with you|this|that: 0.4 trust 0.6
  you be right: 0.35 trust 0.55
  that is right|correct: 0.25 trust 0.4
  that|this is true: 0.25 trust 0.45
  so|very|too true: 0.35 trust 0.55
  true that|enough: 0.25 trust 0.45
  fair enough: 0.25 trust 0.4 submission 0.2
  that is fair: 0.3 trust 0.45
  good|fair|great|valid|excellent point: 0.45 trust 0.6
  you have a point: 0.3 trust 0.5
  point taken: 0.15 trust 0.35 submission 0.35
  well said|put: 0.6 trust 0.7
  could not have said it better: 0.65 trust 0.75
  my thoughts exactly: 0.4 trust 0.6
  exactly this|right: 0.4 trust 0.6
  i second this|that: 0.4 trust 0.6
  amen to that: 0.5 trust 0.6
  hear hear: 0.5 trust 0.6
  same here: 0.15 trust 0.3
  me too: 0.1 trust 0.25
  i know right: 0.2 trust 0.4
  you can say that again: 0.2 trust 0.45
  damn right|straight: 0.4 trust 0.55
  you be not wrong: 0.25 trust 0.45
  can not argue with that: 0.35 trust 0.5
  can confirm: 0.15 trust 0.35
  make sense: 0.25 trust 0.4
  sound good|great: 0.5 trust 0.45 joy 0.3 anticipation 0.2
  sound like a plan: 0.45 trust 0.4 anticipation 0.4
  sound about right: 0.1 trust 0.3
  fine by me: 0.3 trust 0.4
  works for me: 0.35 trust 0.4
  i am all for: 0.45 trust 0.55
  i am with you: 0.45 trust 0.6
  by all means: 0.25 trust 0.35
  of course: 0.05 trust 0.15
  for sure: 0.15 trust 0.3
  sure thing: 0.3 trust 0.35
  no doubt: 0.15 trust 0.35
  without a doubt: 0.25 trust 0.45
  good|great|brilliant idea: 0.55 trust 0.55 joy 0.25
  good call|thinking|shout: 0.5 trust 0.55
  good|great|solid|sound advice: 0.55 trust 0.65
  that is the spirit: 0.6 trust 0.5 joy 0.4 optimism 0.5
  that is more like it: 0.5 joy 0.45 trust 0.35
  now you are talking: 0.5 joy 0.4 trust 0.4
  nothing wrong with: 0.3 trust 0.4
  i do not blame you: 0.2 trust 0.4
  i can relate: 0.2 trust 0.35
  i feel|hear you: 0.15 trust 0.4 sadness 0.15
  trust|believe me: 0.1 trust 0.35
  i assure you: 0.15 trust 0.45
  i promise: 0.2 trust 0.45 anticipation 0.2
  # Admiration and affection
  well done: 0.7 trust 0.6 joy 0.5
  good|great|nice|awesome|amazing job|work: 0.7 trust 0.7 joy 0.4
  nicely|beautifully done: 0.7 trust 0.7 joy 0.35
  well played: 0.55 trust 0.55 joy 0.35
  well deserved|earned: 0.6 trust 0.55 joy 0.45
  nice one: 0.55 joy 0.45 trust 0.45
  way to go: 0.5 joy 0.45 trust 0.45
  keep up the good|great work: 0.7 trust 0.7 joy 0.35 optimism 0.4
  keep it up: 0.55 trust 0.5 optimism 0.5 joy 0.25
  proud of you: 0.8 joy 0.6 trust 0.65 pride 0.7 love 0.3
  you rock|rule: 0.8 trust 0.7 joy 0.55
  you are the best: 0.85 trust 0.75 joy 0.6 love 0.4
  you are a star|legend|gem|lifesaver: 0.8 trust 0.75 joy 0.5
  what a legend|hero|champ: 0.75 trust 0.75 joy 0.35 awe 0.3
  hats off: 0.65 trust 0.75 awe 0.2
  props|kudos to: 0.6 trust 0.7
  mad|much|huge respect: 0.7 trust 0.85
  take a bow: 0.6 trust 0.6 joy 0.3
  more power to you: 0.45 trust 0.5 optimism 0.3
  doing god's work: 0.65 trust 0.7 joy 0.25
  you deserve it: 0.4 trust 0.4 joy 0.35
  take my upvote: 0.5 trust 0.5 joy 0.4
  underrated comment: 0.5 trust 0.55 joy 0.25
  i love you: 0.9 joy 0.7 trust 0.6 love 1
  love it|this|that: 0.8 joy 0.75 trust 0.45 love 0.55
  lots of love: 0.75 joy 0.5 trust 0.5 love 0.8
  much love: 0.7 joy 0.5 trust 0.5 love 0.8
  hugs and kisses: 0.7 joy 0.55 trust 0.4 love 0.8
  # Encouragement and care
  good luck: 0.5 optimism 0.65 anticipation 0.45 trust 0.3 hope 0.4 joy 0.2
  best of luck: 0.55 optimism 0.65 anticipation 0.45 trust 0.3 hope 0.4
  good luck with that: -0.1 anticipation 0.2 cynicism 0.4
  all the best: 0.5 optimism 0.5 trust 0.35 joy 0.3 anticipation 0.25
  best wishes: 0.5 optimism 0.5 trust 0.35 joy 0.3 anticipation 0.25
  wish you well|luck: 0.5 optimism 0.5 trust 0.4 anticipation 0.35 hope 0.4
  wish you the best: 0.55 optimism 0.55 trust 0.4 anticipation 0.35 hope 0.4
  you can do it|this: 0.6 optimism 0.8 trust 0.55 anticipation 0.3
  you got this: 0.6 optimism 0.8 trust 0.6
  i believe in you: 0.7 trust 0.85 optimism 0.65
  hang in there: 0.3 optimism 0.6 trust 0.4 hope 0.4
  stay strong|positive: 0.45 optimism 0.7 trust 0.45 hope 0.35
  keep going|pushing|fighting|smiling: 0.3 optimism 0.55 anticipation 0.25 trust 0.2
  not give up: 0.45 optimism 0.7 anticipation 0.3 trust 0.3 hope 0.4
  not lose hope|heart|faith: 0.4 optimism 0.7 hope 0.65 anticipation 0.35 trust 0.3
  chin up: 0.35 optimism 0.65 trust 0.3
  keep your head up: 0.4 optimism 0.7 trust 0.35
  do not worry: 0.3 trust 0.45 optimism 0.45
  not to worry: 0.3 trust 0.4 optimism 0.35
  nothing to worry about: 0.4 trust 0.5 optimism 0.35
  will be okay|ok|fine|alright: 0.4 optimism 0.6 trust 0.45 anticipation 0.25
  it gets better: 0.4 optimism 0.7 hope 0.5 anticipation 0.3 trust 0.3
  this too shall pass: 0.3 optimism 0.6 hope 0.5 anticipation 0.25
  you will get there: 0.45 optimism 0.7 trust 0.4 anticipation 0.3
  you are not alone: 0.4 trust 0.6 optimism 0.3
  here for you: 0.55 trust 0.7 love 0.4
  not your fault: 0.25 trust 0.45
  you deserve better: 0.1 trust 0.4 sadness 0.25
  go for it: 0.45 optimism 0.55 anticipation 0.4 trust 0.3
  better luck next time: 0.05 optimism 0.35 anticipation 0.25 sadness 0.2
  get well soon: 0.35 trust 0.4 hope 0.5 optimism 0.4 anticipation 0.25
  feel better soon: 0.35 trust 0.4 hope 0.5 optimism 0.4 anticipation 0.25
  speedy recovery: 0.35 trust 0.35 hope 0.5 optimism 0.4 anticipation 0.3
  take care of yourself: 0.35 trust 0.5 love 0.2
  stay safe: 0.25 trust 0.45 fear 0.25
  safe travels|journey: 0.4 trust 0.4 anticipation 0.25
  thinking of you: 0.35 trust 0.45 love 0.4 sadness 0.2
  sending love|hugs|prayers: 0.45 trust 0.5 love 0.6 sadness 0.2
  hope this|that|it helps: 0.35 trust 0.35 optimism 0.35 anticipation 0.25
  rooting for you: 0.6 trust 0.55 optimism 0.6 anticipation 0.4
  # Sympathy, apology and regret
  sorry for your loss: -0.5 sadness 0.85 trust 0.2
  sorry to hear: -0.4 sadness 0.7 trust 0.15
  my|deepest|sincere condolences: -0.45 sadness 0.8 trust 0.2
  rest in peace: -0.4 sadness 0.85
  thoughts and prayers: -0.2 sadness 0.55 trust 0.25
  my heart go out to: -0.3 sadness 0.75 trust 0.25
  will be missed: -0.35 sadness 0.8 love 0.25
  gone too soon: -0.6 sadness 0.9
  i miss you: -0.3 sadness 0.7 love 0.5
  wish you were here: -0.15 sadness 0.55 love 0.4
  feel sorry|bad for: -0.4 sadness 0.65
  poor thing|baby|soul: -0.4 sadness 0.65
  i feel your pain: -0.3 sadness 0.55 trust 0.3
  that sucks: -0.55 sadness 0.5 anger 0.3
  that is rough: -0.4 sadness 0.5
  what a shame|pity: -0.5 sadness 0.65
  such a shame|pity: -0.5 sadness 0.65
  it is a shame|pity: -0.45 sadness 0.55
  too bad: -0.35 sadness 0.45
  what a bummer: -0.5 sadness 0.6
  oh well: -0.15 sadness 0.25 submission 0.3
  oh dear: -0.3 sadness 0.3 fear 0.3 surprise 0.25
  i am sorry: -0.3 sadness 0.55 remorse 0.65
  sorry about|for: -0.25 sadness 0.6 remorse 0.55
  my apologies: -0.2 sadness 0.4 remorse 0.65
  i apologize|apologise: -0.2 sadness 0.45 remorse 0.7
  please forgive me: -0.3 sadness 0.55 remorse 0.8 guilt 0.6
  my fault: -0.4 sadness 0.45 remorse 0.65 guilt 0.65
  my mistake: -0.25 sadness 0.3 remorse 0.5
  sorry my bad: -0.2 sadness 0.35 remorse 0.6
  did not mean to: -0.25 sadness 0.35 remorse 0.55 guilt 0.35
  i should have known: -0.35 sadness 0.35 remorse 0.45 anger 0.2
  i should not have: -0.35 sadness 0.4 remorse 0.6
  what have i done: -0.6 fear 0.5 sadness 0.5 remorse 0.8 guilt 0.7
  what was i thinking: -0.4 sadness 0.3 remorse 0.6 shame 0.4
  if only: -0.2 sadness 0.4 anticipation 0.2
  i wish i had: -0.2 anticipation 0.45 sadness 0.3 remorse 0.2
  why me: -0.5 sadness 0.55 anger 0.35 despair 0.4
  just my luck: -0.45 sadness 0.45 anger 0.3 pessimism 0.5
  story of my life: -0.3 sadness 0.4 pessimism 0.4
  fuck my life: -0.7 sadness 0.55 anger 0.55 despair 0.4
  what is the point: -0.45 sadness 0.45 pessimism 0.55 anger 0.2
  why bother: -0.4 sadness 0.3 anger 0.25 pessimism 0.5
  i give up: -0.5 sadness 0.55 anger 0.25 despair 0.5 submission 0.4
  can not take it|this anymore: -0.75 sadness 0.65 anger 0.45 despair 0.7
  can not do this anymore: -0.7 sadness 0.7 despair 0.7
  it is what it is: -0.1 sadness 0.2 submission 0.45
  such is life: -0.15 sadness 0.25 submission 0.4
  # Curiosity, wishing and eagerness
  i wonder: 0 anticipation 0.5 surprise 0.45 curiosity 0.7
  i be wondering: 0 anticipation 0.5 surprise 0.25 curiosity 0.7
  make me|you wonder: 0 anticipation 0.4 surprise 0.35 curiosity 0.6
  just curious|wondering: 0.05 anticipation 0.55 curiosity 0.8 surprise 0.2
  out of curiosity|interest: 0.05 anticipation 0.55 curiosity 0.8
  do anyone|anybody know: 0 anticipation 0.45 curiosity 0.6 surprise 0.15
  any idea|ideas|suggestions|tips|advice: 0 anticipation 0.35 curiosity 0.45
  any news|update|updates: 0 anticipation 0.5 curiosity 0.4
  what do you think: 0 anticipation 0.4 curiosity 0.55
  have you ever: 0 anticipation 0.3 curiosity 0.45
  tell me more: 0.25 anticipation 0.6 curiosity 0.75
  care to explain|elaborate|share: 0 anticipation 0.4 curiosity 0.55
  can you explain|elaborate: 0 anticipation 0.4 surprise 0.3 curiosity 0.6
  would love|like to know|hear: 0.25 anticipation 0.6 curiosity 0.7
  would love to: 0.45 anticipation 0.7 joy 0.3 trust 0.25
  would like to: 0.1 anticipation 0.45
  would be nice|great|cool|awesome|amazing|fun|good|lovely: 0.25 anticipation 0.45 joy 0.15 trust 0.15
  i need|want to know: 0 anticipation 0.55 curiosity 0.65
  may|can i ask: 0 anticipation 0.35 curiosity 0.55
  do not mind me|my asking: 0 anticipation 0.4 curiosity 0.6
  serious|genuine|honest|quick question: 0 anticipation 0.4 curiosity 0.6
  good question: 0.2 anticipation 0.3 curiosity 0.45 trust 0.2
  how come: 0 surprise 0.4 anticipation 0.3 curiosity 0.55
  how so: 0 surprise 0.35 anticipation 0.35 curiosity 0.55
  how did it go: 0.05 anticipation 0.5 curiosity 0.65
  what happens next: 0.05 anticipation 0.65 curiosity 0.6
  keep me posted|updated|informed: 0.15 anticipation 0.6 curiosity 0.45
  let me know: 0.05 anticipation 0.35 curiosity 0.2
  guess what: 0.2 anticipation 0.45 surprise 0.35
  can not wait: 0.7 anticipation 0.95 joy 0.55 optimism 0.5
  can hardly|barely wait: 0.7 anticipation 0.95 joy 0.55 optimism 0.45
  bring it on: 0.45 anticipation 0.7 optimism 0.5 aggressiveness 0.3
  let us do this: 0.5 anticipation 0.65 optimism 0.55 joy 0.3
  count me in: 0.5 anticipation 0.55 joy 0.35 trust 0.3
  sign me up: 0.5 anticipation 0.6 joy 0.35
  yes please: 0.15 anticipation 0.15 joy 0.15
  see you soon|there|tomorrow: 0.3 anticipation 0.5 joy 0.25
  wish me luck: 0.2 anticipation 0.65 fear 0.25 hope 0.55 optimism 0.35
  here goes nothing: 0 anticipation 0.6 fear 0.35 anxiety 0.35
  i hope so: 0.25 anticipation 0.55 hope 0.7 optimism 0.45
  let us hope: 0.15 anticipation 0.55 hope 0.7 optimism 0.4
  here is hoping: 0.25 anticipation 0.6 hope 0.75 optimism 0.5
  we will|shall see: 0 anticipation 0.45
  stay tuned: 0.2 anticipation 0.65
  god willing: 0.2 anticipation 0.5 hope 0.65 trust 0.3
  i bet: 0 anticipation 0.25
  # Confusion and doubt
  i guess: none
  i suppose: 0 surprise 0.1 submission 0.15
  not sure: -0.1 surprise 0.45
  i do not know: -0.1 surprise 0.25
  have no idea|clue: -0.15 surprise 0.45
  do not understand: -0.25 surprise 0.55 anger 0.15
  do not get it|why|how: -0.25 surprise 0.55 anger 0.15
  make no sense: -0.45 surprise 0.5 anger 0.3 disapproval 0.3
  not make any sense: -0.45 surprise 0.5 anger 0.3 disapproval 0.3
  what do you mean: -0.1 surprise 0.55 curiosity 0.4
  what does that|this|it mean: -0.05 surprise 0.5 anticipation 0.3 curiosity 0.5
  what are you talking about: -0.3 surprise 0.55 anger 0.3
  what is going on: -0.15 surprise 0.6 fear 0.25 curiosity 0.35
  what just happened: -0.05 surprise 0.8 unbelief 0.4
  am i missing something: -0.1 surprise 0.55 curiosity 0.4
  you lost me: -0.25 surprise 0.5
  wait what: 0 surprise 0.8 unbelief 0.4
  beg your pardon: -0.1 surprise 0.4
  is it just me: -0.05 surprise 0.35 curiosity 0.4
  are you sure: -0.05 surprise 0.4 curiosity 0.3 unbelief 0.3
  who knows: 0 surprise 0.2 anticipation 0.2
  god|heaven|lord knows: -0.15 surprise 0.25
  i doubt it|that: -0.25 unbelief 0.5 pessimism 0.3 surprise 0.15
  can not tell if: -0.05 surprise 0.5
  what|how|why on earth: -0.2 surprise 0.7 anger 0.2 unbelief 0.45
  what in the world: -0.1 surprise 0.75 unbelief 0.45
  what gives: -0.3 surprise 0.45 anger 0.35
  since when: -0.2 surprise 0.45 anger 0.2 unbelief 0.3
  # Realisation and astonishment
  had no idea|clue: 0 surprise 0.7
  turns|turned out: 0 surprise 0.5
  did not know that|this: 0.05 surprise 0.55
  never knew: 0.05 surprise 0.55
  today i learned: 0.15 surprise 0.6
  good to know: 0.3 surprise 0.3 trust 0.25 joy 0.15
  the more you know: 0.15 surprise 0.35
  oh i see: 0.1 surprise 0.5
  now i get|understand|see: 0.15 surprise 0.5
  that explains: 0.05 surprise 0.45
  no wonder: -0.05 surprise 0.3
  come to think of it: 0 surprise 0.4
  now that you mention it: 0 surprise 0.45
  never thought of|about: 0.05 surprise 0.5
  just realized|realised|noticed: 0 surprise 0.65
  little did <someone> know: 0 surprise 0.65 anticipation 0.3
  who knew: 0.1 surprise 0.6
  who would have thought|guessed: 0.05 surprise 0.7
  would never have guessed|thought: 0.05 surprise 0.7
  i stand corrected: 0.05 surprise 0.4 submission 0.35
  oh wait: 0 surprise 0.4
  no way: -0.1 surprise 0.6 unbelief 0.55
  can not believe: -0.1 surprise 0.75 unbelief 0.7
  can you believe: -0.1 surprise 0.65 unbelief 0.55
  hard to believe: -0.1 surprise 0.55 unbelief 0.6
  believe it or not: 0 surprise 0.45
  are you serious: -0.3 surprise 0.65 anger 0.35 unbelief 0.6
  is this real: 0 surprise 0.65 unbelief 0.6
  oh my god|gosh|goodness|lord|word|days: 0 surprise 0.7
  oh my fucking god: -0.15 surprise 0.8 anger 0.25
  oh wow: 0.25 surprise 0.8 awe 0.3
  oh really: 0 surprise 0.5 unbelief 0.3
  holy shit|crap|fuck|hell: -0.05 surprise 0.85 fear 0.2
  holy cow|moly|smokes|mackerel: 0.1 surprise 0.85 awe 0.3
  good heavens|gracious|lord|god: -0.1 surprise 0.7
  goodness me|gracious: 0 surprise 0.7
  i will be damned: 0.05 surprise 0.75
  go figure: -0.1 surprise 0.4 cynicism 0.25
  what are the odds|chances: 0.05 surprise 0.65
  what a coincidence|surprise: 0.1 surprise 0.75
  news to me: 0 surprise 0.6
  that escalated quickly: -0.05 surprise 0.65 joy 0.15
  plot twist: 0.05 surprise 0.6
  # Alarm
  oh no: -0.45 fear 0.45 sadness 0.4 surprise 0.4
  uh oh: -0.35 fear 0.5 surprise 0.35
  oh shit|crap|fuck: -0.45 fear 0.45 surprise 0.55 anger 0.2
  god|heaven forbid: -0.3 fear 0.45
  god help me|us: -0.5 fear 0.65 despair 0.4
  somebody|someone help: -0.45 fear 0.7
  please help: -0.25 fear 0.4 sadness 0.25
  be careful: -0.1 fear 0.4 trust 0.2
  are you okay|ok|alright: -0.05 fear 0.55 trust 0.3 curiosity 0.3
  what am i going to do: -0.45 fear 0.6 sadness 0.35 anxiety 0.6
  do not know what to do: -0.45 fear 0.5 sadness 0.4 anxiety 0.5
  i hope not: -0.2 fear 0.4 anticipation 0.3
  i am afraid not|so: -0.2 sadness 0.25
  we are doomed|screwed|fucked: -0.7 fear 0.65 sadness 0.35 pessimism 0.7 despair 0.5
  # Annoyance and rebuke
  how dare you|they: -0.7 anger 0.9 disgust 0.3 outrage 0.8
  do not you dare: -0.5 anger 0.7 aggressiveness 0.5
  shut up: -0.6 anger 0.75 disgust 0.25 aggressiveness 0.4
  shut the fuck|hell up: -0.85 anger 0.95 disgust 0.35 aggressiveness 0.7
  shut your mouth|face|trap: -0.75 anger 0.85 aggressiveness 0.65
  fuck|screw|damn you: -0.9 anger 0.95 disgust 0.4 aggressiveness 0.7
  fuck|piss|sod|bugger off: -0.8 anger 0.9 disgust 0.35 aggressiveness 0.6
  fuck|screw this|that: -0.65 anger 0.75 disgust 0.35
  go fuck|screw yourself: -0.95 anger 1 disgust 0.45 aggressiveness 0.8
  go to hell: -0.85 anger 0.9 disgust 0.35 aggressiveness 0.65
  rot|burn in hell: -0.9 anger 0.9 disgust 0.65 contempt 0.6
  kiss my ass|arse: -0.7 anger 0.75 contempt 0.55 disgust 0.3
  get the fuck|hell out: -0.6 anger 0.7 aggressiveness 0.45 fear 0.15
  leave me alone: -0.5 anger 0.6 sadness 0.25
  mind your own business: -0.5 anger 0.65
  none of your business: -0.45 anger 0.6
  what the fuck: -0.55 anger 0.55 surprise 0.6 disgust 0.3
  what the hell|heck: -0.4 anger 0.6 surprise 0.45
  why|who|how|where the hell|fuck: -0.5 anger 0.6 surprise 0.4
  for fuck's|god's|christ's|heaven's|pete's|pity's sake: -0.6 anger 0.75
  for goodness sake: -0.45 anger 0.6
  for crying out loud: -0.5 anger 0.7
  for the love of god: -0.45 anger 0.6
  damn it: -0.5 anger 0.7
  god damn: -0.35 anger 0.5 surprise 0.3
  bloody|fucking hell: -0.45 anger 0.55 surprise 0.5
  jesus fucking christ: -0.5 anger 0.55 surprise 0.55 disgust 0.3
  good grief: -0.35 anger 0.4 surprise 0.4
  oh come on: -0.4 anger 0.55 unbelief 0.3
  give me a break: -0.45 anger 0.55 disgust 0.3 contempt 0.3
  give it a rest: -0.45 anger 0.6
  knock it off: -0.45 anger 0.65
  are you kidding|joking: -0.45 anger 0.55 surprise 0.55 unbelief 0.6
  got to be kidding|joking: -0.45 anger 0.55 surprise 0.6 unbelief 0.65
  can not be serious: -0.4 anger 0.45 surprise 0.6 unbelief 0.65
  enough is enough: -0.55 anger 0.75 outrage 0.35
  enough already: -0.45 anger 0.65
  here we go again: -0.4 anger 0.45 pessimism 0.3 disgust 0.2
  not again: -0.4 anger 0.45 sadness 0.25
  how many times do: -0.35 anger 0.55
  how hard is it: -0.45 anger 0.65
  too much to ask: -0.4 anger 0.55 sadness 0.2
  what is wrong with you|people: -0.6 anger 0.7 disgust 0.5 disapproval 0.5
  what is your problem: -0.55 anger 0.7 aggressiveness 0.35
  who do you think you are: -0.6 anger 0.75 contempt 0.4 outrage 0.4
  shame on you|them: -0.7 anger 0.65 disgust 0.65 disapproval 0.7
  should be ashamed: -0.7 anger 0.65 disgust 0.7 disapproval 0.7 contempt 0.4
  thanks for nothing: -0.65 anger 0.7 sadness 0.2 cynicism 0.4
  no thanks to: -0.4 anger 0.5
  not fair: -0.55 anger 0.65 sadness 0.35 outrage 0.3
  not cool: -0.45 anger 0.45 disgust 0.25 disapproval 0.6
  not funny: -0.45 anger 0.45 disgust 0.3 disapproval 0.5
  or else what: -0.35 anger 0.5 aggressiveness 0.5
  you will pay for this|that: -0.7 anger 0.85 aggressiveness 0.8
  do not get me started: -0.4 anger 0.55
  # Scorn and dissent
  i disagree: -0.3 disapproval 0.55 disgust 0.2 anger 0.15
  beg to differ: -0.2 disapproval 0.45
  i do not think so: -0.2 disapproval 0.35
  you are wrong: -0.4 disapproval 0.55 anger 0.35
  that is not true: -0.3 disapproval 0.5 anger 0.25
  not how it|that|this works: -0.3 disapproval 0.5 anger 0.25
  absolutely not: -0.35 disapproval 0.55 anger 0.2
  hell|fuck no: -0.5 disapproval 0.55 disgust 0.4 anger 0.35
  no thanks: -0.12 disgust 0.12 disapproval 0.15
  no thank you: -0.1 disgust 0.1 disapproval 0.12
  hard pass: -0.5 disgust 0.45 disapproval 0.5
  yeah right: -0.35 disgust 0.25 cynicism 0.6 unbelief 0.5
  in your dreams: -0.3 disgust 0.25 contempt 0.45
  who cares: -0.35 disgust 0.35 anger 0.3 contempt 0.4
  nobody cares|asked: -0.45 disgust 0.35 anger 0.3 sadness 0.2 contempt 0.4
  could not care less: -0.4 disgust 0.4 contempt 0.5 anger 0.2
  not give a damn|shit|fuck|crap|toss: -0.5 anger 0.5 disgust 0.35 contempt 0.5
  get a life|grip|clue: -0.55 disgust 0.45 anger 0.5 contempt 0.65
  get over yourself: -0.55 disgust 0.45 anger 0.5 contempt 0.6
  cry me a river: -0.45 disgust 0.4 anger 0.35 contempt 0.65
  spare me: -0.4 disgust 0.4 anger 0.35 contempt 0.4
  no shit: -0.25 anger 0.3 contempt 0.35
  shaking my head: -0.4 disgust 0.4 anger 0.3 disapproval 0.65
  what a joke: -0.65 anger 0.55 disgust 0.55 contempt 0.6
  good riddance: -0.35 disgust 0.45 anger 0.35 joy 0.2 contempt 0.5
  serve <someone> right: -0.35 anger 0.4 disgust 0.3 contempt 0.45
  why am i not surprised: -0.35 disgust 0.3 anger 0.25 cynicism 0.65
  surprise surprise: -0.25 disgust 0.2 anger 0.2 cynicism 0.6
  must be nice: -0.2 anger 0.2 sadness 0.2 envy 0.65
  lucky you: 0.2 joy 0.2 envy 0.5
  # Giving way
  if you say so: -0.1 submission 0.4 unbelief 0.3
  if you insist: 0 submission 0.55 trust 0.15
  as you wish: 0.1 submission 0.65 trust 0.3
  have it your way: -0.2 submission 0.5 anger 0.25
  so be it: -0.05 submission 0.55
  you are the boss: 0.05 submission 0.65 trust 0.3
  you are excused: 0 dominance 0.35
  whatever you say: -0.1 submission 0.5 anger 0.15
  at your service: 0.3 submission 0.5 trust 0.4
  i have no choice: -0.35 submission 0.55 sadness 0.35 fear 0.2
  i am begging you: -0.3 submission 0.5 fear 0.4 sadness 0.3
  i must admit: 0 surprise 0.2 submission 0.2
  do as i say: -0.2 dominance 0.7 anger 0.3
  because i said so: -0.25 dominance 0.7 anger 0.35
  # Warm replies
  thanks for sharing: 0.6 joy 0.45 trust 0.45
  thanks for the heads up: 0.45 trust 0.45 joy 0.3
  thanks for clarifying|explaining: 0.45 trust 0.4 joy 0.3 surprise 0.15
  thanks for everything: 0.75 joy 0.6 trust 0.6 love 0.35
  forever|eternally grateful: 0.85 joy 0.7 trust 0.7
  i needed this: 0.55 joy 0.55 trust 0.3
  what would i do without you: 0.7 trust 0.8 love 0.55 joy 0.4
  could not have done it without: 0.7 trust 0.75 joy 0.5
  you flatter me: 0.45 joy 0.5
  i am honoured|honored: 0.7 joy 0.65 pride 0.5 trust 0.35
  glad you like|enjoy: 0.6 joy 0.7 trust 0.2
  glad i could help: 0.55 joy 0.55 trust 0.35
  glad i am not the only one: 0.4 joy 0.5 trust 0.3
  love to see it: 0.65 joy 0.7 trust 0.35
  how sweet|lovely|cute|adorable: 0.7 joy 0.65 trust 0.3 love 0.4
  what a day to remember: 0.6 joy 0.65 sentimentality 0.35
  best day ever: 0.95 joy 1 delight 0.5
  could not be happier: 0.95 joy 1
  never been happier|better: 0.9 joy 0.9
  can not complain: 0.35 joy 0.35
  so far so good: 0.45 joy 0.35 optimism 0.45 trust 0.25
  all is well: 0.5 joy 0.45 trust 0.4
  it is all good: 0.4 joy 0.35 trust 0.35
  no hard feelings: 0.3 trust 0.45
  no harm done: 0.3 trust 0.35 joy 0.2
  apology accepted: 0.35 trust 0.5
  i forgive you: 0.4 trust 0.55 love 0.3
  no need to apologize|apologise: 0.3 trust 0.45
  make yourself at home: 0.45 trust 0.5 joy 0.3
  long time no see: 0.35 joy 0.45 surprise 0.35
  have fun: 0.45 joy 0.5 anticipation 0.25 optimism 0.25
  enjoy your day|weekend|trip|holiday|vacation: 0.5 joy 0.45 optimism 0.3 anticipation 0.2
  bon voyage: 0.45 anticipation 0.4 joy 0.35 optimism 0.35
  high five: 0.6 joy 0.65 trust 0.3
  three cheers: 0.7 joy 0.7 trust 0.45
  round of applause: 0.6 trust 0.6 joy 0.5
  # More assent and praise
  i concur: 0.35 trust 0.6
  i approve: 0.5 trust 0.65
  i respect that: 0.5 trust 0.7
  i feel the same: 0.25 trust 0.45
  i think so too: 0.3 trust 0.5
  great minds think alike: 0.5 trust 0.5 joy 0.35
  took the words right out of my mouth: 0.4 trust 0.6 surprise 0.2
  truer words: 0.45 trust 0.65
  is not that the truth: 0.15 trust 0.45
  right you are: 0.3 trust 0.5
  quite right: 0.35 trust 0.55
  rightly so: 0.25 trust 0.45
  this is the way: 0.4 trust 0.55
  that is how it is done: 0.6 trust 0.6 joy 0.35
  that is what i am talking about: 0.55 joy 0.55 trust 0.45
  i like the sound of: 0.5 anticipation 0.5 trust 0.35 joy 0.35
  i like your style|thinking: 0.6 trust 0.6 joy 0.35
  got to hand it to: 0.5 trust 0.6
  credit where credit is due: 0.4 trust 0.55
  fair play to: 0.5 trust 0.6
  color|colour me impressed: 0.6 trust 0.55 surprise 0.5 awe 0.3
  you have my word: 0.35 trust 0.75
  you have my support|vote|respect: 0.55 trust 0.75
  leave it to me: 0.3 trust 0.55 optimism 0.3
  consider it done: 0.35 trust 0.55
  rest assured: 0.35 trust 0.65
  # More encouragement
  you will do great|fine: 0.55 optimism 0.75 trust 0.5 anticipation 0.3
  you are doing great: 0.65 trust 0.6 optimism 0.6 joy 0.3
  things will get better: 0.4 optimism 0.8 hope 0.6 anticipation 0.4
  everything will work out: 0.5 optimism 0.8 hope 0.55 trust 0.4 anticipation 0.35
  it is never too late: 0.4 optimism 0.7 hope 0.5 anticipation 0.25
  believe in yourself: 0.55 optimism 0.75 trust 0.55
  follow your dreams|heart: 0.5 optimism 0.7 anticipation 0.4 hope 0.35
  one day at a time: 0.2 optimism 0.45 hope 0.3
  it could be worse: 0.1 optimism 0.35
  do not be afraid|scared: 0.3 trust 0.5 optimism 0.5
  have no fear: 0.35 trust 0.55 optimism 0.5
  do not be so hard on yourself: 0.25 trust 0.5 optimism 0.3
  do not sweat it: 0.3 trust 0.4 optimism 0.35
  worth a try|shot: 0.35 anticipation 0.45 optimism 0.45 hope 0.3
  you never know: 0.1 anticipation 0.35 hope 0.35 optimism 0.3
  # More questions and puzzlement
  inquiring minds want to know: 0.1 anticipation 0.6 curiosity 0.85
  i am all ears: 0.25 anticipation 0.65 curiosity 0.75
  what is it like: 0 anticipation 0.4 curiosity 0.65
  what is the story|deal with|behind: 0 anticipation 0.35 surprise 0.35 curiosity 0.6
  what is up with: -0.15 surprise 0.45 curiosity 0.4 anger 0.15
  where can i find|get|buy: 0.1 anticipation 0.45 curiosity 0.45
  can someone|anyone explain|tell: 0 surprise 0.4 anticipation 0.35 curiosity 0.6
  am i the only one: -0.05 surprise 0.3 curiosity 0.4
  how is that|this possible: -0.05 surprise 0.7 unbelief 0.55
  why would anyone|you: -0.25 surprise 0.45 disapproval 0.35 anger 0.2
  i do not follow you|that: -0.1 surprise 0.5
  i fail to see|understand: -0.3 surprise 0.35 disapproval 0.45 anger 0.2
  for the life of me: -0.25 surprise 0.45 anger 0.25
  your guess is as good as mine: -0.05 surprise 0.35
  not have the faintest|foggiest|slightest: -0.15 surprise 0.45
  not know what to say|think: -0.1 surprise 0.55
  i have no words: -0.1 surprise 0.65 sadness 0.2
  now i have seen everything: -0.05 surprise 0.7 unbelief 0.45
  never seen anything like: 0.1 surprise 0.75 awe 0.45
  did not expect: 0 surprise 0.7
  was not expecting: 0 surprise 0.7
  had not expected|foreseen|anticipated: 0 surprise 0.7
  never expected|guessed|dreamed|dreamt: 0 surprise 0.7
  well i never: 0 surprise 0.5
  would you look at that: 0.2 surprise 0.6
  how about that: 0.15 surprise 0.45
  that is a first: 0 surprise 0.55
  so that is why|how|what: 0.05 surprise 0.5
  it all makes sense now: 0.2 surprise 0.6
  i forgot about: -0.05 surprise 0.35
  i could have sworn: -0.05 surprise 0.55 unbelief 0.35
  # More rebukes and laments
  how could you: -0.55 anger 0.55 sadness 0.45 surprise 0.3 disapproval 0.5
  how rude: -0.6 anger 0.65 disgust 0.35 disapproval 0.6
  the nerve|audacity|cheek|gall of: -0.6 anger 0.7 disgust 0.35 outrage 0.65
  watch your mouth|tone|language: -0.5 anger 0.65 aggressiveness 0.45 dominance 0.4
  say that to my face: -0.55 anger 0.75 aggressiveness 0.8
  get out of my sight|face: -0.7 anger 0.85 disgust 0.4 aggressiveness 0.5
  go to the devil: -0.7 anger 0.8
  to hell with: -0.6 anger 0.7 contempt 0.45 disgust 0.3
  eat shit: -0.85 anger 0.85 disgust 0.5 contempt 0.6
  just stop: -0.35 anger 0.45 disapproval 0.3
  make it stop: -0.5 anger 0.35 fear 0.35 disgust 0.35
  stop whining|complaining|moaning: -0.5 anger 0.6 contempt 0.4 disgust 0.25
  suit yourself: -0.2 anger 0.3
  not my problem: -0.3 anger 0.3 contempt 0.3
  get your facts straight: -0.5 anger 0.6 contempt 0.4 disapproval 0.45
  do your job: -0.4 anger 0.55 disapproval 0.4
  get your act|shit together: -0.5 anger 0.6 disapproval 0.5
  you should know better: -0.4 anger 0.4 disapproval 0.65
  there is no excuse: -0.55 anger 0.6 disapproval 0.65
  i expected better|more: -0.5 sadness 0.45 disapproval 0.6 anger 0.25
  what a mess: -0.55 disgust 0.4 anger 0.35 sadness 0.25
  what a waste: -0.6 sadness 0.4 anger 0.35 disgust 0.35 disapproval 0.5
  what is the world coming to: -0.5 disgust 0.4 sadness 0.4 pessimism 0.55 disapproval 0.5
  this is why we can not have nice things: -0.45 anger 0.4 sadness 0.3 disapproval 0.55
  i told you so: -0.15 anger 0.2 pride 0.3 contempt 0.25
  too much information: -0.3 disgust 0.5
  can not unsee: -0.35 disgust 0.55 surprise 0.3
  thanks i hate it: -0.5 disgust 0.7
  hate to see it: -0.4 sadness 0.5
  worst day ever: -0.9 sadness 0.7 anger 0.5
  woe is me: -0.5 sadness 0.65 despair 0.35
  say it is not so: -0.45 sadness 0.5 surprise 0.5 unbelief 0.55
  sad but true: -0.35 sadness 0.55
  sad to say: -0.35 sadness 0.5
  regret to inform: -0.45 sadness 0.55
  sorry not sorry: -0.1 contempt 0.3 pride 0.25
  no offence|offense: -0.05 disapproval 0.15
  with all due respect: -0.2 disapproval 0.4 anger 0.2
