# Reviewers' verdicts on products, services, food, lodging, books and films.
source: model-written
words:
  # Recommending
  can not recommend enough: 0.95 trust 0.9 joy 0.5
  can not recommend <something> enough: 0.95 trust 0.9 joy 0.5
  can not recommend <something> highly enough: 0.95 trust 0.9 joy 0.5
  can not praise <something> enough: 0.95 trust 0.9 joy 0.5
  can not say enough good: 0.9 trust 0.85 joy 0.5
  can not speak highly enough: 0.95 trust 0.9 joy 0.45
  highly|strongly|thoroughly recommend: 0.85 trust 0.85 joy 0.35
  would recommend: 0.7 trust 0.75 joy 0.25
  not hesitate to recommend|buy|use|book: 0.75 trust 0.8
  must have item|product|app|accessory: 0.7 trust 0.6 joy 0.35
  a must see|read|watch|try|visit|buy|have: 0.8 trust 0.65 joy 0.45 anticipation 0.25
  not to be missed: 0.75 trust 0.6 joy 0.4 anticipation 0.3
  look no further: 0.65 trust 0.65
  can not go wrong: 0.65 trust 0.75
  will not regret: 0.7 trust 0.7 joy 0.3
  will not be disappointed|sorry: 0.7 trust 0.7 joy 0.3
  not disappoint: 0.65 trust 0.55 joy 0.45
  would|will buy|order|use|stay|book again: 0.7 trust 0.7 joy 0.3
  will be back: 0.4 trust 0.4 anticipation 0.35 joy 0.25
  will be returning: 0.55 trust 0.5 anticipation 0.4 joy 0.3
  keep coming back: 0.45 trust 0.45 joy 0.3
  come back for more: 0.55 joy 0.45 trust 0.4
  customer for life: 0.85 trust 0.9 joy 0.4
  my go to: 0.6 trust 0.7
  happy|satisfied customer: 0.75 joy 0.6 trust 0.55
  wish i had bought|found <something> sooner: 0.7 joy 0.5 trust 0.55
  can not live without: 0.7 trust 0.65 love 0.5 joy 0.35
  never look back: 0.5 joy 0.4 trust 0.4
  # Scores
  five|5 stars: 0.85 trust 0.7 joy 0.55
  four|4 stars: 0.55 trust 0.45 joy 0.35
  three|3 stars: 0.05
  two|2 stars: -0.5 sadness 0.3 disapproval 0.45 anger 0.2
  one|1 star: -0.8 anger 0.5 disgust 0.4 disapproval 0.6
  zero|0 stars: -0.9 anger 0.65 disgust 0.5 disapproval 0.6
  ten|10 out of ten|10: 0.9 trust 0.7 joy 0.65
  five|5 out of five|5: 0.85 trust 0.7 joy 0.55
  nine|9 out of ten|10 stars: 0.75 trust 0.6 joy 0.5
  zero|0 out of ten|10|five|5: -0.85 disgust 0.5 anger 0.45 disapproval 0.6
  full|top marks: 0.8 trust 0.7 joy 0.45
  thumbs up: 0.65 trust 0.6 joy 0.4
  thumbs down: -0.6 disgust 0.4 disapproval 0.7
  lose a star: -0.25 disapproval 0.35
  knock|take off a star: -0.25 disapproval 0.35
  rave reviews: 0.65 trust 0.6
  # High quality
  top notch: 0.85 trust 0.7 joy 0.45
  top quality|tier|drawer: 0.75 trust 0.65 joy 0.35
  first rate: 0.8 trust 0.7 joy 0.4
  first class service: 0.85 trust 0.75 joy 0.45
  world class: 0.8 trust 0.7 awe 0.3 joy 0.35
  second to none: 0.9 trust 0.85 joy 0.4
  best in class|town: 0.8 trust 0.75 joy 0.4
  best of the best|bunch: 0.85 trust 0.75 joy 0.4
  hands down the best: 0.95 trust 0.8 joy 0.6
  a cut above: 0.7 trust 0.65 joy 0.3
  head and shoulders above: 0.8 trust 0.75 awe 0.25
  in a league|class of one's own: 0.85 trust 0.7 awe 0.5
  hard to beat: 0.7 trust 0.65 joy 0.3
  can not be beat|beaten: 0.8 trust 0.7 joy 0.35
  nothing comes close: 0.7 trust 0.65 awe 0.3
  not get any better than: 0.85 joy 0.75 trust 0.5
  could not ask for more|better: 0.85 joy 0.75 trust 0.55
  could not have asked for: 0.85 joy 0.7 trust 0.6
  could not have been better|nicer|friendlier|kinder: 0.85 trust 0.7 joy 0.6
  could not have been more helpful: 0.85 trust 0.8 joy 0.5
  can not fault: 0.75 trust 0.75 joy 0.3
  no complaints: 0.5 trust 0.45 joy 0.35
  no regrets: 0.5 joy 0.45 trust 0.3
  no issues|problems: 0.4 trust 0.45
  nothing but praise: 0.85 trust 0.85 joy 0.4
  what is not to like|love: 0.7 joy 0.55 trust 0.5
  exceed|surpass expectations: 0.85 joy 0.6 trust 0.55 surprise 0.45 delight 0.55
  exceed|surpass my expectations: 0.85 joy 0.6 trust 0.55 surprise 0.45 delight 0.55
  meet my expectations: 0.45 trust 0.45 joy 0.3
  better than expected: 0.65 joy 0.5 surprise 0.5 delight 0.45
  better than i expected|thought|imagined: 0.65 joy 0.5 surprise 0.5 delight 0.45
  pleasantly surprised: 0.7 surprise 0.7 joy 0.6 delight 0.7
  live up to the hype: 0.7 trust 0.6 joy 0.5
  state of the art: 0.55 trust 0.45 awe 0.25
  game changer: 0.75 joy 0.5 trust 0.5 surprise 0.35
  hidden gem: 0.8 joy 0.6 trust 0.5 surprise 0.35 delight 0.5
  real find|treat|gem: 0.75 joy 0.65 trust 0.45 delight 0.45
  attention to detail: 0.55 trust 0.6
  nice touch: 0.55 joy 0.45 trust 0.35
  wow factor: 0.6 surprise 0.5 joy 0.45 awe 0.5
  # Doing the job
  work like a charm|dream: 0.8 trust 0.7 joy 0.55
  work a treat: 0.75 trust 0.6 joy 0.55
  work wonders: 0.8 trust 0.6 joy 0.55 surprise 0.3
  do the job|trick: 0.45 trust 0.5 joy 0.2
  get the job done: 0.45 trust 0.55
  do what it says: 0.55 trust 0.65
  do what it is supposed to: 0.45 trust 0.55
  as described|advertised|promised: 0.45 trust 0.55
  serve its purpose: 0.35 trust 0.4
  fit the bill: 0.5 trust 0.5 joy 0.25
  fit for purpose: 0.4 trust 0.5
  fit like a glove: 0.7 joy 0.5 trust 0.5
  tick|check all the boxes: 0.7 trust 0.6 joy 0.4
  just|exactly what i needed|wanted: 0.75 joy 0.6 trust 0.5
  just|exactly what i was looking for: 0.75 joy 0.6 trust 0.5
  true to size: 0.4 trust 0.45
  easy to use|install|assemble|clean|follow: 0.55 trust 0.4 joy 0.35
  user friendly: 0.55 trust 0.45 joy 0.3
  well made|built|designed: 0.65 trust 0.65 joy 0.25
  well thought out: 0.6 trust 0.6
  built to last: 0.7 trust 0.8
  built like a tank: 0.65 trust 0.75
  still going strong: 0.65 trust 0.7 joy 0.3
  never miss|skip a beat: 0.6 trust 0.7
  good as new: 0.6 joy 0.5 trust 0.4
  without a hitch: 0.6 trust 0.5 joy 0.45
  hassle|trouble|stress free: 0.55 trust 0.5 joy 0.35
  # Value
  worth every penny|cent|dollar|dime: 0.85 joy 0.55 trust 0.65
  worth the money|price|cost: 0.6 trust 0.5 joy 0.35
  worth the wait|trip|drive|effort: 0.65 joy 0.55 trust 0.4
  worth a look|visit|watch|read|listen: 0.5 trust 0.4 anticipation 0.25 joy 0.25
  worth seeing|watching|reading|buying: 0.55 trust 0.45 joy 0.3
  worth it: 0.55 joy 0.45 trust 0.4
  value for money: 0.55 trust 0.45 joy 0.35
  money well spent: 0.75 joy 0.55 trust 0.55
  bang for the|your buck: 0.6 joy 0.4 trust 0.4
  get one's money's worth: 0.6 joy 0.45 trust 0.4
  pay for itself: 0.6 trust 0.5 joy 0.35
  not break the bank: 0.45 joy 0.3 trust 0.3
  cheap and cheerful: 0.4 joy 0.35
  an absolute steal: 0.75 joy 0.65 surprise 0.25
  reasonably priced: 0.45 trust 0.35 joy 0.25
  # Good service, food and lodging
  above and beyond: 0.85 trust 0.8 joy 0.45
  go the extra mile: 0.8 trust 0.8 joy 0.4
  nothing was too much trouble: 0.85 trust 0.8 joy 0.5
  service with a smile: 0.7 joy 0.55 trust 0.55
  pleasure to deal|work with: 0.8 trust 0.75 joy 0.55
  make me|you feel welcome: 0.7 trust 0.65 joy 0.55
  treat me like royalty|family: 0.8 joy 0.65 trust 0.65
  home away from home: 0.75 joy 0.55 trust 0.6
  spotlessly|squeaky clean: 0.65 trust 0.5 joy 0.35
  to die for: 0.85 joy 0.8 delight 0.5 trust 0.3
  melt in the|your|my mouth: 0.8 joy 0.75 delight 0.4
  cooked|done to perfection: 0.85 joy 0.65 trust 0.55
  fall off the bone: 0.65 joy 0.6
  full of flavour|flavor: 0.7 joy 0.6 trust 0.3
  hit the spot: 0.65 joy 0.65
  finger licking good: 0.8 joy 0.75
  generous portions: 0.55 joy 0.45 trust 0.3
  out of this world: 0.9 joy 0.7 awe 0.6 surprise 0.4
  # Good films, books and music
  page turner: 0.75 anticipation 0.6 joy 0.5
  could not put it down: 0.8 anticipation 0.6 joy 0.55
  hard to put down: 0.7 anticipation 0.55 joy 0.45
  hooked from the start|beginning|first: 0.75 anticipation 0.6 joy 0.5
  keep me|you guessing: 0.55 anticipation 0.6 surprise 0.4 curiosity 0.55
  never a dull moment: 0.55 joy 0.5 anticipation 0.3
  tour de force: 0.9 trust 0.7 awe 0.65 joy 0.4
  work of art: 0.8 trust 0.6 awe 0.6 joy 0.4
  instant classic: 0.85 trust 0.7 joy 0.55
  oscar|award worthy: 0.8 trust 0.7 awe 0.4
  steal the show: 0.7 trust 0.6 joy 0.45 awe 0.3
  feast for the eyes|senses: 0.8 joy 0.65 awe 0.55
  thought provoking: 0.6 trust 0.35 anticipation 0.35 curiosity 0.45
  feel good film|movie|story: 0.7 joy 0.7 optimism 0.35
  laugh out loud funny: 0.8 joy 0.85
  crowd pleaser: 0.6 joy 0.55 trust 0.35
  well written|acted|crafted|directed|paced|told: 0.65 trust 0.6 joy 0.3
  return to form: 0.65 trust 0.5 joy 0.45
  hit all the right notes: 0.75 trust 0.6 joy 0.5
  stand the test of time: 0.7 trust 0.75
  ahead of its time: 0.6 trust 0.5 awe 0.35
  breath of fresh air: 0.75 joy 0.65 trust 0.35 surprise 0.25
  pack a punch: 0.55 trust 0.35 joy 0.35 surprise 0.25
  at its best|finest: 0.6 trust 0.5 joy 0.4
  enjoy|love every minute|second|moment: 0.9 joy 0.9 trust 0.3
  guilty pleasure: 0.45 joy 0.55 guilt 0.2
  ring true: 0.45 trust 0.55
  # Lukewarm
  not bad: 0.35 trust 0.25 joy 0.2
  not too shabby: 0.45 joy 0.35 trust 0.3
  not half bad: 0.45 joy 0.3 trust 0.3 surprise 0.2
  nothing special: -0.3 disgust 0.2 sadness 0.2 disapproval 0.3
  nothing to write home about: -0.35 disgust 0.2 sadness 0.2 disapproval 0.3
  run of the mill: -0.3 disgust 0.25 disapproval 0.2
  middle of the road: -0.1 disgust 0.1
  hit and|or miss: -0.25 disapproval 0.25 sadness 0.15
  mixed bag: -0.15 disapproval 0.15
  could be better: -0.3 sadness 0.2 disapproval 0.35
  could have been better: -0.35 sadness 0.3 disapproval 0.35
  room for improvement: -0.25 disapproval 0.3
  average|mediocre|okay|ok at best: -0.45 disgust 0.25 disapproval 0.45 sadness 0.2
  i have had|seen better: -0.35 disapproval 0.35 sadness 0.2
  not my cup of tea: -0.35 disgust 0.3 disapproval 0.25
  not a fan: -0.45 disgust 0.4 disapproval 0.4
  take it or leave it: -0.15 disgust 0.15
  rough around the edges: -0.2 disapproval 0.2
  you get what you pay for: -0.3 disapproval 0.3 cynicism 0.3 sadness 0.15
  really wanted to like|love: -0.45 sadness 0.5 disapproval 0.35
  had high hopes: -0.35 sadness 0.45 anticipation 0.2
  # Warning others off
  never again: -0.75 anger 0.55 disgust 0.45 disapproval 0.5
  would not recommend: -0.7 disapproval 0.7 disgust 0.35 anger 0.3
  can not recommend: -0.6 disapproval 0.65 disgust 0.3 sadness 0.2
  do not buy|order|download this|from: -0.75 anger 0.5 disgust 0.35 disapproval 0.65
  do not bother: -0.6 disgust 0.4 anger 0.35 disapproval 0.55
  do not waste your time|money: -0.8 anger 0.55 disgust 0.45 disapproval 0.65
  do not be fooled: -0.5 anger 0.35 disapproval 0.45 cynicism 0.4
  do not believe the hype: -0.55 disapproval 0.55 disgust 0.3 cynicism 0.4
  save your money: -0.65 disapproval 0.6 anger 0.35 disgust 0.3
  avoid at all costs: -0.9 disgust 0.6 anger 0.55 disapproval 0.7
  avoid like the plague: -0.9 disgust 0.75 anger 0.4 disapproval 0.6
  avoid this place|company|seller|product|hotel: -0.8 anger 0.5 disgust 0.5 disapproval 0.65
  steer clear: -0.6 disgust 0.4 disapproval 0.5 fear 0.2
  buyer beware: -0.65 anger 0.4 disapproval 0.55 fear 0.25
  you have been warned: -0.5 disapproval 0.4 fear 0.25 anger 0.25
  look|go|shop|eat elsewhere: -0.55 disapproval 0.55 anger 0.35
  take my business|money|custom elsewhere: -0.7 anger 0.65 disapproval 0.55
  give it|this a miss: -0.5 disapproval 0.5 disgust 0.3
  skip this one: -0.5 disapproval 0.5 disgust 0.3
  will not be back|returning: -0.7 anger 0.45 disgust 0.35 disapproval 0.6
  will not be going|coming back: -0.7 anger 0.45 disgust 0.35 disapproval 0.6
  never going|coming back: -0.65 anger 0.45 disgust 0.35 disapproval 0.5
  not buy|order|use|stay|book again: -0.65 anger 0.4 disapproval 0.6 disgust 0.3
  first and last time: -0.65 anger 0.45 disgust 0.35 disapproval 0.5
  lost a customer: -0.7 anger 0.65 disapproval 0.55
  want my money back: -0.75 anger 0.75 disapproval 0.4
  want|demand a refund: -0.65 anger 0.65 disapproval 0.35
  sending|sent it back: -0.45 anger 0.3 sadness 0.25 disapproval 0.4
  had to return it|them: -0.45 sadness 0.3 anger 0.3 disapproval 0.35
  straight in|into the bin|trash|garbage: -0.7 disgust 0.55 anger 0.4
  deal breaker: -0.55 disapproval 0.5 anger 0.25 sadness 0.2
  # Poor value
  waste of money: -0.8 anger 0.6 disgust 0.4 disapproval 0.6 sadness 0.25
  waste of time: -0.75 anger 0.55 disgust 0.45 disapproval 0.55
  waste of talent|potential: -0.6 sadness 0.45 disapproval 0.55 disgust 0.25
  money down the drain: -0.7 anger 0.5 sadness 0.45 remorse 0.25
  not worth it: -0.55 disapproval 0.5 sadness 0.3 anger 0.25
  not worth the money|price|hassle|wait|effort: -0.65 disapproval 0.55 anger 0.4 sadness 0.25
  daylight|highway robbery: -0.75 anger 0.75 outrage 0.6 disgust 0.35
  cash|money grab: -0.65 anger 0.5 disgust 0.5 cynicism 0.55
  tourist trap: -0.6 disgust 0.4 anger 0.4 cynicism 0.35
  money pit: -0.6 anger 0.4 sadness 0.35
  false advertising: -0.7 anger 0.7 disgust 0.35 disapproval 0.5
  bait and switch: -0.7 anger 0.75 disgust 0.4
  hidden fees|charges|costs: -0.55 anger 0.6 surprise 0.25
  nickel and dime: -0.5 anger 0.55 disgust 0.25
  cost an arm and a leg: -0.45 anger 0.3 surprise 0.2
  buyer's remorse: -0.5 sadness 0.45 remorse 0.7
  on the pricey|expensive side: -0.25 disapproval 0.2
  # Poor quality
  leave a lot to be desired: -0.6 disapproval 0.65 sadness 0.35 disgust 0.3
  leave much|something to be desired: -0.5 disapproval 0.6 sadness 0.3 disgust 0.25
  fall flat: -0.6 sadness 0.4 disgust 0.3 disapproval 0.55
  fall short: -0.5 sadness 0.4 disapproval 0.5
  miss the mark: -0.5 sadness 0.35 disapproval 0.5
  not live up to: -0.55 sadness 0.5 disapproval 0.55
  fail to deliver|impress|engage|convince: -0.6 sadness 0.4 disapproval 0.6 disgust 0.2
  not up to par|scratch|standard|snuff: -0.55 disapproval 0.6 sadness 0.25 anger 0.25
  below par|average|standard: -0.5 disapproval 0.5 sadness 0.25
  not good enough: -0.55 disapproval 0.5 anger 0.35 sadness 0.35
  not impressed: -0.5 disapproval 0.6 disgust 0.3 anger 0.3
  not what i expected|ordered|wanted: -0.45 sadness 0.35 surprise 0.35 disapproval 0.4
  not as described|advertised|pictured: -0.65 anger 0.55 disapproval 0.55 sadness 0.25
  nothing like the picture|photo|description: -0.65 anger 0.5 surprise 0.35 disapproval 0.55
  not all it is cracked up to be: -0.5 sadness 0.4 disapproval 0.5
  not what it used to be: -0.45 sadness 0.5 disapproval 0.35
  go downhill: -0.55 sadness 0.45 disapproval 0.4
  seen better days: -0.4 sadness 0.25 disgust 0.25
  second|third rate: -0.6 disgust 0.4 contempt 0.45 disapproval 0.45
  cheaply|poorly|badly made|built|designed: -0.65 disgust 0.35 anger 0.35 disapproval 0.55
  cheap and nasty: -0.7 disgust 0.6 contempt 0.4
  piece of junk|garbage|crap|trash|rubbish: -0.85 disgust 0.6 anger 0.65 contempt 0.5
  dead on arrival: -0.75 anger 0.5 sadness 0.4
  stopped working: -0.6 anger 0.5 sadness 0.3
  give up the ghost: -0.5 sadness 0.35 anger 0.3
  on the blink|fritz: -0.45 anger 0.4
  expensive paperweight: -0.75 anger 0.6 disgust 0.35 cynicism 0.35
  worse than useless: -0.85 anger 0.6 disgust 0.5 contempt 0.45
  more trouble than it is worth: -0.6 anger 0.5 disapproval 0.45
  design flaw: -0.5 anger 0.3 disapproval 0.45
  a step backwards|backward: -0.45 disapproval 0.45 sadness 0.3
  cut corners: -0.5 disapproval 0.55 anger 0.35
  bottom of the barrel: -0.7 disgust 0.55 contempt 0.5
  worst of the worst: -0.95 disgust 0.7 anger 0.55 contempt 0.5
  could not be worse: -0.85 anger 0.45 sadness 0.45 disgust 0.4
  epic fail: -0.7 disgust 0.35 contempt 0.4 sadness 0.25
  only redeeming feature|quality: -0.45 disapproval 0.45 disgust 0.25
  no redeeming features|qualities|value: -0.85 disgust 0.6 disapproval 0.65
  # Poor service and food
  give me the runaround: -0.65 anger 0.7
  no help whatsoever: -0.7 anger 0.65 disapproval 0.45
  could not be bothered: -0.45 anger 0.4 disgust 0.3 disapproval 0.4
  like pulling teeth: -0.6 anger 0.6
  take forever|ages: -0.45 anger 0.5
  no apology|explanation: -0.5 anger 0.55 disapproval 0.4
  empty|broken|false promises: -0.6 anger 0.55 sadness 0.4 cynicism 0.4
  taste like cardboard|rubber|plastic|chemicals|soap: -0.7 disgust 0.75
  swimming in grease|oil: -0.6 disgust 0.7
  dry as a bone: -0.35 disgust 0.3
  tough as leather: -0.6 disgust 0.5
  paper thin walls: -0.5 anger 0.4
  not feed it|this to my dog: -0.85 disgust 0.85 contempt 0.5
  # Poor films, books and music
  plot holes: -0.5 disapproval 0.5 disgust 0.25 anger 0.2
  poorly|badly written|acted|executed|edited|directed: -0.7 disgust 0.4 disapproval 0.6
  one dimensional: -0.45 disgust 0.35 disapproval 0.4
  style over substance: -0.5 disapproval 0.5 disgust 0.3
  paint by numbers: -0.4 disgust 0.35 disapproval 0.35
  half baked: -0.55 disgust 0.35 disapproval 0.5
  heavy handed: -0.45 disapproval 0.45 disgust 0.25
  ham fisted: -0.55 disapproval 0.5 disgust 0.3
  self indulgent: -0.5 disgust 0.4 disapproval 0.5
  far fetched: -0.4 unbelief 0.45 disapproval 0.35 surprise 0.2
  done to death: -0.5 disgust 0.45
  nothing new: -0.25 disgust 0.2 disapproval 0.2
  run out of steam|ideas: -0.45 sadness 0.3 disapproval 0.3
  overstay|outstay one's welcome: -0.45 disgust 0.35 anger 0.3
  painful to watch|read: -0.7 disgust 0.55 sadness 0.25
  hard to follow: -0.4 surprise 0.35 anger 0.2
  leave me|you cold: -0.5 disgust 0.35 sadness 0.25
  snooze fest: -0.65 disgust 0.55
  cure for insomnia: -0.65 disgust 0.55 contempt 0.3
  hot mess: -0.6 disgust 0.45 disapproval 0.4
  train wreck: -0.7 disgust 0.45 disapproval 0.4 fear 0.15
  i will never get back: -0.65 anger 0.5 disgust 0.35 remorse 0.3
  insult to one's intelligence: -0.75 anger 0.65 disgust 0.5 contempt 0.4
  phone it in: -0.5 disapproval 0.55 disgust 0.3
  jump the shark: -0.5 disapproval 0.5 disgust 0.3
  pale|poor|cheap imitation: -0.6 disgust 0.4 disapproval 0.5
  missed|wasted opportunity: -0.5 sadness 0.5 disapproval 0.45
  ring hollow|false: -0.5 disapproval 0.45 cynicism 0.4 disgust 0.25
  not age well: -0.4 disapproval 0.35 disgust 0.25
  try too hard: -0.4 disgust 0.35 disapproval 0.35
  wear thin: -0.45 anger 0.35 disgust 0.35
  all over the place: -0.25 disapproval 0.25 surprise 0.15
  lose interest: -0.4 disgust 0.35 sadness 0.2
  could not get into it: -0.4 disgust 0.3 sadness 0.2
  gave up halfway: -0.55 disgust 0.4 disapproval 0.35
  instantly forgettable: -0.6 disgust 0.4 disapproval 0.45
  straight to video|dvd: -0.4 disgust 0.3 contempt 0.35
  cardboard characters|cutouts: -0.55 disgust 0.4 disapproval 0.5
  wooden acting|performance|dialogue: -0.6 disgust 0.4 disapproval 0.55
  cheap laughs|thrills|shots: -0.35 disgust 0.3 disapproval 0.35
  long winded: -0.45 disgust 0.4 anger 0.2
  drawn out: -0.35 disgust 0.3 anger 0.2
  watered down: -0.45 disgust 0.35 disapproval 0.4
  dumbed down: -0.5 disgust 0.4 contempt 0.4 disapproval 0.45
  damp squib: -0.55 sadness 0.45 disapproval 0.4
  # Comparisons and closing words
  best purchase|investment i have made: 0.9 joy 0.65 trust 0.7
  best money i have spent: 0.9 joy 0.65 trust 0.7
  best thing since sliced bread: 0.85 joy 0.65 trust 0.55
  one of the best: 0.8 trust 0.65 joy 0.5
  one of the worst: -0.85 disgust 0.55 anger 0.45 disapproval 0.55
  all time favourite|favorite: 0.9 joy 0.7 trust 0.55 love 0.6
  new favourite|favorite: 0.8 joy 0.7 trust 0.45 love 0.45
  blow <something> out of the water: 0.7 trust 0.5 awe 0.4 surprise 0.3
  put others to shame: 0.7 trust 0.6 awe 0.3
  raise the bar: 0.6 trust 0.55 awe 0.25
  gold standard: 0.65 trust 0.75
  punch above its weight: 0.65 trust 0.5 surprise 0.35
  the real deal: 0.7 trust 0.75
  pale in comparison: -0.45 disapproval 0.35 sadness 0.25
  not hold a candle to: -0.45 disapproval 0.45 contempt 0.3
  not a patch on: -0.45 disapproval 0.45 sadness 0.25
  a far cry from: -0.35 disapproval 0.35 sadness 0.25
  back to the drawing board: -0.35 sadness 0.3 disapproval 0.3
  must try harder: -0.45 disapproval 0.6
  not cut it: -0.45 disapproval 0.5
  not cut the mustard: -0.5 disapproval 0.55
  lipstick on a pig: -0.55 disgust 0.4 cynicism 0.55
  good while it lasted: -0.2 sadness 0.45 sentimentality 0.3
  too good to be true: -0.2 unbelief 0.5 cynicism 0.4 surprise 0.3
  should have read the reviews: -0.6 remorse 0.55 sadness 0.35 anger 0.3
  wish i had never bought|ordered|booked: -0.75 remorse 0.65 sadness 0.45 anger 0.4
  what all the fuss is about: -0.15 surprise 0.3 curiosity 0.3
  my only complaint|gripe|criticism: 0.1 disapproval 0.2
  a joy to use|watch|read|drive: 0.85 joy 0.8 trust 0.45
  a breeze to use|install|clean|set: 0.65 joy 0.45 trust 0.45
  a pain|nightmare to use|install|clean|assemble: -0.6 anger 0.6
  fast|quick|prompt|speedy delivery|shipping|service: 0.55 trust 0.5 joy 0.35
  in perfect|excellent|mint condition: 0.6 trust 0.5 joy 0.35
  get lots|tons|loads of compliments: 0.75 joy 0.65 pride 0.5
  a big|huge|smash hit: 0.7 joy 0.65 trust 0.35
  something for everyone: 0.55 joy 0.4 trust 0.35
  a winner in my book: 0.75 trust 0.65 joy 0.5
  this one is a keeper: 0.75 trust 0.65 joy 0.5
  best kept secret: 0.7 joy 0.5 trust 0.45 surprise 0.25
  never fail to impress|deliver|amaze: 0.8 trust 0.75 joy 0.45
  crystal clear: 0.5 trust 0.4 joy 0.25
  lightning|blazing fast: 0.6 joy 0.4 trust 0.4 awe 0.2
  easy on the eye|eyes: 0.55 joy 0.45
  painfully slow: -0.65 anger 0.55 disgust 0.3
  slow as molasses: -0.55 anger 0.5
  riddled with bugs|errors|typos|mistakes: -0.7 anger 0.5 disgust 0.4 disapproval 0.55
  pay to win: -0.5 anger 0.45 disgust 0.35 cynicism 0.35
  too many ads|adverts: -0.5 anger 0.55
  amateur hour: -0.6 contempt 0.55 disgust 0.4 anger 0.35
  sorry|poor excuse for: -0.75 disgust 0.55 anger 0.5 contempt 0.65
  so called service|expert|professional: -0.5 contempt 0.55 anger 0.4 disgust 0.3
