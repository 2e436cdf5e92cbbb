# Idioms of the sudden, of shock, disbelief, wonder, confusion and realisation.
source: model-written
words:
  # The sudden
  out of the blue: 0 surprise 0.85
  bolt from the blue: -0.1 surprise 0.95
  out of nowhere: -0.05 surprise 0.8
  out of thin air: 0 surprise 0.6
  out of left field: -0.05 surprise 0.8
  all of a sudden: -0.05 surprise 0.7 fear 0.15
  without warning: -0.25 surprise 0.7 fear 0.35
  in the blink of an eye: 0 surprise 0.5
  before i knew it: 0 surprise 0.5
  next thing i knew|know: -0.05 surprise 0.6
  hey presto: 0.3 surprise 0.5 joy 0.3
  as if by magic: 0.3 surprise 0.65 awe 0.35
  vanish|disappear into thin air: -0.2 surprise 0.7 fear 0.25
  vanish|disappear without a trace: -0.35 surprise 0.6 fear 0.45
  take|catch <someone> by surprise: 0 surprise 0.9
  taken|caught by surprise: 0 surprise 0.9
  catch <someone> off guard: -0.15 surprise 0.85
  caught off guard: -0.15 surprise 0.85
  caught unawares|napping: -0.25 surprise 0.7
  caught flat footed: -0.3 surprise 0.7
  caught with one's pants|trousers down: -0.4 surprise 0.6 shame 0.6
  not see that|it|this coming: -0.05 surprise 0.85
  last thing i expected: -0.05 surprise 0.85
  when i|you least expect: 0 surprise 0.65
  to my surprise|amazement|astonishment: 0.1 surprise 0.9
  come as a surprise: 0 surprise 0.8
  full of surprises: 0.25 surprise 0.65
  element of surprise: 0 surprise 0.5 anticipation 0.25
  spring <something> on me: -0.25 surprise 0.65 anger 0.2
  throw a curveball: -0.2 surprise 0.7
  curve ball: -0.15 surprise 0.6
  twist of fate: 0 surprise 0.65
  turn of events: 0 surprise 0.55
  turn up for the books: 0.3 surprise 0.8
  tables have turned: 0.05 surprise 0.55
  an about face: -0.05 surprise 0.45
  change of heart: 0.05 surprise 0.35
  pull a rabbit out of: 0.35 surprise 0.65 awe 0.3
  dark horse: 0.2 surprise 0.5
  speak of the devil: 0 surprise 0.55
  blast from the past: 0.35 surprise 0.55 sentimentality 0.55 joy 0.35
  what a small world: 0.2 surprise 0.65
  fancy meeting|seeing you: 0.25 surprise 0.65 joy 0.3
  of all people|places|things: -0.05 surprise 0.55
  look what the cat dragged in: -0.1 surprise 0.55
  # Shock
  drop a bombshell: -0.3 surprise 0.9
  come as a shock: -0.45 surprise 0.9 sadness 0.3
  shock of one's life: -0.4 surprise 1 fear 0.4
  shock to the system: -0.35 surprise 0.8
  to my horror|dismay: -0.65 surprise 0.7 fear 0.55 disgust 0.25
  in a state of shock: -0.55 surprise 0.85 fear 0.45 sadness 0.35
  shell shocked: -0.55 surprise 0.8 fear 0.5
  culture shock: -0.2 surprise 0.7
  sticker shock: -0.4 surprise 0.7 anger 0.25
  rude awakening: -0.5 surprise 0.75 sadness 0.25
  wake up call: -0.15 surprise 0.55 fear 0.3
  reality check: -0.15 surprise 0.45
  like a ton|tonne of bricks: -0.5 surprise 0.75 sadness 0.5
  hit me like a truck|train: -0.45 surprise 0.7 sadness 0.45
  knock <someone> for six: -0.45 surprise 0.85 sadness 0.35
  throw|knock <someone> for a loop: -0.25 surprise 0.85
  knock <someone> sideways: -0.35 surprise 0.8
  knock me down|over with a feather: 0.05 surprise 0.95 unbelief 0.55
  pull the rug: -0.55 surprise 0.7 anger 0.4 sadness 0.3
  shaken|shocked to the|my core: -0.6 surprise 0.85 fear 0.55
  send shockwaves: -0.4 surprise 0.8 fear 0.35
  turn one's world|life upside down: -0.5 surprise 0.7 sadness 0.45 fear 0.35
  stop dead in one's tracks: -0.1 surprise 0.8 fear 0.3
  stop <someone> in one's tracks: 0 surprise 0.75
  nearly|almost fall off one's chair: 0 surprise 0.9
  nearly|almost choke on my: -0.05 surprise 0.7
  stunned silence: -0.15 surprise 0.85
  hear a pin drop: 0 surprise 0.45 anticipation 0.45
  more than i bargained for: -0.25 surprise 0.65
  raise eyebrows: -0.2 surprise 0.55 disapproval 0.35
  raise an eyebrow: -0.1 surprise 0.55 unbelief 0.35
  cause a stir: -0.05 surprise 0.5
  earth shattering: -0.05 surprise 0.75 awe 0.35
  # Astonishment and disbelief
  one's jaw drop: 0.1 surprise 0.95 awe 0.4
  jaw hit the floor: 0.1 surprise 1 awe 0.35
  pick one's jaw up: 0.25 surprise 0.9 awe 0.5
  mouth fall|hang open: 0 surprise 0.85
  open mouthed: 0.05 surprise 0.8 awe 0.35
  wide eyed: 0.1 surprise 0.6 awe 0.35
  eyes pop out: 0.05 surprise 0.85
  eyes like saucers: 0.05 surprise 0.8
  not believe one's eyes|ears: 0.05 surprise 0.95 unbelief 0.8
  not believe one's luck: 0.8 surprise 0.75 joy 0.8 delight 0.75
  rub one's eyes in disbelief: 0 surprise 0.85 unbelief 0.85
  have to pinch myself: 0.7 surprise 0.7 joy 0.7 unbelief 0.55 delight 0.55
  must be dreaming: 0.3 surprise 0.75 unbelief 0.7
  lost for words: 0 surprise 0.8
  at a loss for words: -0.05 surprise 0.8
  words fail me: -0.2 surprise 0.7 unbelief 0.4
  struck dumb: -0.05 surprise 0.85
  leave me speechless: 0.2 surprise 0.85 awe 0.5
  beggar|defy belief: -0.4 surprise 0.7 unbelief 0.85 anger 0.3
  beyond belief: -0.1 surprise 0.65 unbelief 0.7
  seen to be believed: 0.2 surprise 0.7 awe 0.45
  stranger than fiction: 0 surprise 0.7 unbelief 0.5
  can not make this|it up: -0.2 surprise 0.65 unbelief 0.65
  never in a million years: 0 surprise 0.75 unbelief 0.6
  never in my wildest dreams: 0.5 surprise 0.85 joy 0.5 unbelief 0.5
  beyond one's wildest dreams: 0.9 surprise 0.7 joy 0.85 delight 0.7
  never thought i would see the day: 0.1 surprise 0.8 unbelief 0.5
  wonders never cease: 0.2 surprise 0.7
  unheard of: -0.05 surprise 0.6 unbelief 0.35
  out of the ordinary: 0 surprise 0.5
  out of character: -0.15 surprise 0.55
  against all odds: 0.55 surprise 0.6 joy 0.45 awe 0.35
  pull my leg: 0 surprise 0.45 unbelief 0.65
  pull the other one: -0.25 unbelief 0.75 cynicism 0.45
  when pigs fly: -0.25 unbelief 0.7 cynicism 0.55
  hell freeze over: -0.2 unbelief 0.6 surprise 0.35
  eat my hat: -0.05 unbelief 0.6 surprise 0.35
  a likely story: -0.3 unbelief 0.7 cynicism 0.55
  grain|pinch of salt: -0.15 unbelief 0.45 cynicism 0.3
  believe it when i see it: -0.25 unbelief 0.65 cynicism 0.6
  not buy it: -0.3 unbelief 0.5 disapproval 0.25
  # Wonder
  blow one's mind: 0.6 surprise 0.9 awe 0.8 joy 0.35
  mind blown: 0.55 surprise 0.9 awe 0.75
  mind blowing: 0.75 surprise 0.8 awe 0.8 joy 0.45
  mind boggling: 0.05 surprise 0.8 awe 0.45 unbelief 0.45
  boggle the|my mind: -0.1 surprise 0.8 unbelief 0.55
  jaw dropping: 0.65 surprise 0.85 awe 0.8
  eye popping: 0.45 surprise 0.75 awe 0.55
  take one's breath away: 0.85 surprise 0.65 awe 0.95 joy 0.55
  knock|blow one's socks off: 0.85 surprise 0.75 awe 0.65 joy 0.6
  in awe: 0.7 awe 1 surprise 0.55 trust 0.5
  awe inspiring: 0.85 awe 1 surprise 0.5 joy 0.45 trust 0.4
  sight to behold: 0.75 awe 0.8 surprise 0.45 joy 0.5
  wonder to behold: 0.8 awe 0.85 surprise 0.5 joy 0.5
  feast one's eyes: 0.6 awe 0.5 joy 0.55
  can not take my eyes off: 0.6 awe 0.65 joy 0.4 love 0.35
  star struck: 0.6 awe 0.8 surprise 0.45 joy 0.5
  larger than life: 0.45 awe 0.55 surprise 0.3
  show stopper|stopping: 0.75 awe 0.65 surprise 0.45 joy 0.5
  turn heads: 0.5 surprise 0.45 awe 0.4
  drop dead gorgeous: 0.85 awe 0.65 joy 0.5 trust 0.35
  nothing short of a miracle: 0.8 surprise 0.75 awe 0.75 joy 0.6
  by some miracle: 0.55 surprise 0.7 joy 0.5 awe 0.35
  never cease to amaze: 0.45 surprise 0.65 awe 0.55
  like nothing i have ever seen: 0.4 surprise 0.8 awe 0.65
  off the charts: 0.4 surprise 0.55 awe 0.45
  take the world by storm: 0.6 surprise 0.5 awe 0.45 joy 0.35
  force of nature: 0.5 awe 0.7 surprise 0.25
  once in a lifetime: 0.6 awe 0.45 joy 0.5 surprise 0.35 anticipation 0.3
  time stand still: 0.15 awe 0.55 surprise 0.5
  out of a fairy tale: 0.75 awe 0.65 joy 0.6
  pleasant|nice|lovely|welcome surprise: 0.7 surprise 0.8 joy 0.65 delight 0.8
  nasty|unpleasant|unwelcome surprise|shock: -0.6 surprise 0.8 anger 0.25 fear 0.3
  # Confusion
  scratch one's head: -0.15 surprise 0.6 curiosity 0.35
  head scratcher: -0.1 surprise 0.6 curiosity 0.45
  not wrap|get one's head around: -0.2 surprise 0.7 unbelief 0.45
  not make head or tail: -0.3 surprise 0.65
  not make heads or tails: -0.3 surprise 0.65
  not know what to make of: -0.1 surprise 0.65
  not know what hit: -0.25 surprise 0.8
  not put my finger on: -0.1 surprise 0.45 curiosity 0.4
  be beyond me: -0.3 surprise 0.55 disapproval 0.3
  it beats me: -0.1 surprise 0.5
  go over my head: -0.2 surprise 0.45
  none the wiser: -0.2 surprise 0.45
  clear as mud: -0.4 surprise 0.5 anger 0.2
  all at sea: -0.35 surprise 0.5 fear 0.3
  in a daze|fog: -0.25 surprise 0.5
  one's head be spinning: -0.25 surprise 0.6 fear 0.2
  make one's head spin: -0.2 surprise 0.65
  draw a blank: -0.25 surprise 0.4
  one's mind go blank: -0.35 surprise 0.45 fear 0.4
  rack|wrack one's brain: -0.15 surprise 0.35 curiosity 0.45
  no rhyme or reason: -0.35 surprise 0.5 anger 0.2
  does not add up: -0.3 surprise 0.55 unbelief 0.5
  does not compute: -0.15 surprise 0.55
  a mystery to me: -0.1 surprise 0.55 curiosity 0.4
  mixed signals|messages: -0.35 surprise 0.5 anger 0.2
  get one's wires crossed: -0.2 surprise 0.45
  wrong end of the stick: -0.25 surprise 0.4
  lose the thread: -0.2 surprise 0.4
  twilight zone: -0.15 surprise 0.65 fear 0.35
  fever dream: -0.15 surprise 0.6 fear 0.25
  deja vu: 0 surprise 0.5
  eyes be playing tricks: -0.15 surprise 0.6 unbelief 0.5 fear 0.25
  oddly|strangely|funnily enough: 0 surprise 0.5
  for some odd|strange|weird reason: -0.05 surprise 0.5
  # Realisation
  the penny drop: 0.05 surprise 0.7
  then it hit me: 0 surprise 0.75
  it just hit me: 0 surprise 0.7
  it occurred to me: 0 surprise 0.5
  it finally clicked: 0.35 surprise 0.6 joy 0.3
  lightbulb|eureka|aha moment: 0.45 surprise 0.7 joy 0.4
  light bulb moment: 0.45 surprise 0.7 joy 0.4
  eye opener|opening: 0.25 surprise 0.7
  open my eyes to: 0.25 surprise 0.6
  scales fall from one's eyes: 0.05 surprise 0.7
  connect the dots: 0.05 surprise 0.4 curiosity 0.25
  come to light: -0.05 surprise 0.5
  in a whole new light: 0.2 surprise 0.55
  come to find out: -0.05 surprise 0.6
  come to the realization|realisation: 0 surprise 0.6
  come to one's senses: 0.2 surprise 0.35
  cat be out of the bag: -0.1 surprise 0.5
  spill the beans: -0.05 surprise 0.4 anticipation 0.3 curiosity 0.3
  right under one's nose: -0.1 surprise 0.55
  hiding in plain sight: 0 surprise 0.5
  more than meets the eye: 0.1 surprise 0.4 curiosity 0.5
  sting in the tail: -0.3 surprise 0.6
  twists and turns: 0.2 surprise 0.5 anticipation 0.4
  where did the time go: -0.1 surprise 0.5 sentimentality 0.45
