# Slang in today's senses. A sense that shares its word with a standard one has its own name and phrasings.
source: model-written
words:
  # Praise that needs its context
  sick as praise: {feel: 0.7 joy 0.6 trust 0.4, say: sick <performance>; sick beat|trick|shot|design|tattoo|riff|edit|goal|graphics; <performance> be sick; look sick as fuck}
  slaps as praise: {feel: 0.7 joy 0.7 trust 0.35, say: this|that|it|still slaps; <performance> slaps; <meal> slaps; shit slaps; absolutely slaps}
  fire as praise: {feel: 0.75 joy 0.65 trust 0.4, say: this|that|it be fire; <performance> be fire; <meal> be fire; <clothing> be fire; straight|pure fire; so fire}
  lit as exciting: {feel: 0.7 joy 0.75, say: so lit; lit as fuck; party|night|weekend|concert|show|crowd be lit; going to be lit; it|that|this is lit; shit be lit}
  goat as the best: {feel: 0.85 trust 0.75 joy 0.45 awe 0.4, say: be the goat; goat status; undisputed|absolute goat}
  ate as excelled: {feel: 0.7 trust 0.55 joy 0.55, say: ate and left no crumbs; left no crumbs; ate this|that look|role|performance|verse; ate down}
  killer as praise: {feel: 0.65 trust 0.45 joy 0.5, say: killer <performance>; killer app|feature|outfit|view|deal|soundtrack|riff|workout|combo|lineup|smile|vocals; all killer no filler}
  killing it as excelling: {feel: 0.7 trust 0.55 joy 0.55 pride 0.3, say: be killing it; absolutely|totally killed it; you killed it; keep killing it; killed it tonight|today}
  crushing it as excelling: {feel: 0.7 joy 0.55 trust 0.5 pride 0.4, say: be crushing|smashing it; you|absolutely|totally crushed|smashed it; crush|smash my goal|workout|exam|interview}
  slay as excel: {feel: 0.7 trust 0.55 joy 0.55, say: you slay; slay it; absolutely|totally slay; such a slay; slay all day; be slaying}
  dope as praise: {feel: 0.65 joy 0.55 trust 0.4, say: be dope; so|pretty|super dope; look|sound dope; dope <performance>; dope as fuck}
  bomb as praise: {feel: 0.7 joy 0.65 trust 0.35, say: be the bomb; <meal> be bomb; so bomb; bomb ass; bomb <meal>}
  the shit as praise: {feel: 0.7 joy 0.55 trust 0.5, say: be the shit; good|great shit}
  wicked as praise: {feel: 0.6 joy 0.6 trust 0.25, say: wicked good|cool|awesome|fun; wicked time|night|tune; that be wicked}
  insane as praise: {feel: 0.7 joy 0.5 surprise 0.45 awe 0.5, say: insane|crazy|mad talent|skill|vocals; crazy|stupid|scary good; view|talent|vocals|graphics|atmosphere be insane|unreal}
  rocks as praise: {feel: 0.7 joy 0.6 trust 0.5, say: you rock; this|it rocks; <performance> rocks; totally|absolutely rock; rock my world|socks; rocked it}
  rules as praise: {feel: 0.65 joy 0.55 trust 0.45, say: this rules; fucking|absolutely|totally rules; <performance> rules}
  goes hard as praise: {feel: 0.65 joy 0.55 trust 0.4, say: this|that goes hard; <performance> go hard; beat|verse|line go hard}
  peak as the best: {feel: 0.6 trust 0.5 joy 0.45, say: peak fiction|cinema|comedy|television}
  ace as praise: {feel: 0.6 joy 0.5 trust 0.4, say: that|this|it be ace; look|sound ace}
  class as praise: {feel: 0.65 trust 0.55 joy 0.45, say: pure|absolute|sheer class; that be class; different class}
  mint as praise: {feel: 0.6 joy 0.5 trust 0.35, say: proper|absolutely mint; that be mint; look mint}
  cracking as praise: {feel: 0.65 joy 0.6 trust 0.35, say: cracking day|night|game|goal|job|read|film|meal|view|stuff|weekend}
  banging as praise: {feel: 0.65 joy 0.65, say: banging tune|track|night|party|set|album; <meal> be banging; absolutely|proper banging}
  smashing as praise: {feel: 0.65 joy 0.6 trust 0.3, say: smashing day|time|job|night|idea; look smashing}
  epic as praise: {feel: 0.7 joy 0.65 awe 0.4, say: be epic; so epic; epic night|win|day|weekend|trip}
  legend as praise: {feel: 0.7 trust 0.7 joy 0.45, say: absolute|total|bloody|fucking legend; what a legend; you legend; you be a legend}
  beast as praise: {feel: 0.6 trust 0.55 awe 0.35, say: beast mode; absolute beast; you be a beast}
  boss as praise: {feel: 0.55 joy 0.4 trust 0.35 pride 0.5, say: like a boss; boss move; bossed|bossing it}
  based as approval: {feel: 0.45 trust 0.55, say: so|incredibly|extremely based; based take|opinion; based as fuck}
  clutch as timely: {feel: 0.6 trust 0.55 joy 0.45, say: come in|up|through clutch; so clutch; clutch play|save|shot|performance}
  cracked as skilled: {feel: 0.55 trust 0.45 awe 0.35, say: be cracked at; cracked aim}
  a w as a win: {feel: 0.6 joy 0.6 pride 0.3, say: big|huge|massive|common|rare|another w; get|take the w; w take}
  gem as a find: {feel: 0.7 joy 0.55 trust 0.5, say: absolute|hidden|little gem; what a gem}
  gold as praise: {feel: 0.65 joy 0.65 trust 0.3, say: comedy gold; this be gold; be pure|absolute gold}
  jam as a favourite: {feel: 0.6 joy 0.65, say: be my jam; be my shit}
  bop as a good song: {feel: 0.65 joy 0.7, say: be a bop; such|what a bop; absolute|certified|total bop}
  banger as a hit: {feel: 0.7 joy 0.7 trust 0.3, say: be a banger; such|what a banger; absolute|certified|another|total banger; banger after banger; banger of a}
  cooking as doing well: {feel: 0.45 trust 0.4 anticipation 0.3, say: cooked with this; cooking with gas}
  serving as looking good: {feel: 0.6 trust 0.45 joy 0.45, say: serve looks; serving face; face card}
  drip as style: {feel: 0.5 trust 0.35 joy 0.35, say: got drip; nice|fresh drip; dripped out}
  hot as attractive: {feel: 0.6 joy 0.45 trust 0.25, say: look hot; smoking hot; fine as hell|fuck; look like a snack}
  snatched as flawless: {feel: 0.55 joy 0.4 trust 0.35, say: look snatched; waist be snatched}
  fresh as stylish: {feel: 0.55 joy 0.45 pride 0.3, say: fresh to death; look fly; so fly; fresh kicks|fade}
  sound as dependable: {feel: 0.55 trust 0.65, say: sound as a pound; proper|dead sound}
  valid as approval: {feel: 0.4 trust 0.5, say: so valid; you be valid}
  elite as praise: {feel: 0.65 trust 0.55 joy 0.4, say: elite taste|combo|snack|mentality; <meal> be elite; <performance> be elite}
  savage as daring: {feel: 0.3 joy 0.4 surprise 0.3, say: savage reply|comeback|response; so savage; savage as fuck}
  obsessed as adoring: {feel: 0.7 joy 0.7 love 0.6, say: i am obsessed; obsessed with this}
  everything as praise: {feel: 0.7 joy 0.7 love 0.4, say: this <performance> be everything; this look|outfit|picture|video be everything}
  digging as liking: {feel: 0.55 joy 0.5 trust 0.3, say: i dig it|this|that; really dig this|that; dig the vibe|look|sound|style}
  messing with as liking: {feel: 0.5 trust 0.45 joy 0.35, say: i fuck with this|it|that; fuck with it heavy}
  # Praise
  goated: 0.8 trust 0.7 joy 0.45 awe 0.35
  bussin: 0.75 joy 0.75
  badass: 0.65 trust 0.55 joy 0.4 awe 0.35
  bad ass: 0.55 trust 0.5 joy 0.35
  kickass: 0.7 joy 0.6 trust 0.45
  kick ass|butt: 0.6 joy 0.5 trust 0.45
  rad: 0.6 joy 0.55 trust 0.3
  awesomesauce: 0.75 joy 0.8
  awesomeness: 0.75 joy 0.7 trust 0.4
  fantabulous: 0.8 joy 0.8
  splendiferous: 0.75 joy 0.7
  coolio: 0.45 joy 0.45
  cool beans: 0.45 joy 0.45
  dopest: 0.75 joy 0.6 trust 0.45
  illest: 0.6 trust 0.5 joy 0.4
  bestest: 0.8 joy 0.65 trust 0.55 love 0.4
  litty: 0.65 joy 0.7
  pog: 0.6 joy 0.65 surprise 0.3
  poggers: 0.65 joy 0.7 surprise 0.3
  pogchamp: 0.6 joy 0.65
  baller: 0.55 trust 0.45 joy 0.4
  legit: 0.25 trust 0.35
  snazzy: 0.5 joy 0.45 trust 0.2
  spiffy: 0.5 joy 0.45
  nifty: 0.5 joy 0.35 trust 0.35
  swanky: 0.4 joy 0.35
  groovy: 0.5 joy 0.55
  swag: 0.35 joy 0.3 pride 0.3
  swaggy: 0.4 joy 0.35 pride 0.3
  rizz: 0.4 trust 0.3 joy 0.3
  rizzler: 0.35 joy 0.35
  peng: 0.6 joy 0.5 trust 0.25
  bonzer: 0.65 joy 0.6
  stonking: 0.55 joy 0.5
  corker: 0.6 joy 0.55
  belter: 0.7 joy 0.7
  worldie: 0.7 joy 0.6 awe 0.5
  humdinger: 0.55 joy 0.5 surprise 0.25
  primo: 0.55 trust 0.4 joy 0.35
  on fleek: 0.65 joy 0.5 trust 0.4 pride 0.3
  on point: 0.6 trust 0.55 joy 0.35
  be spot on: 0.6 trust 0.7
  bang on as correct: {feel: 0.55 trust 0.65, say: be bang on; bang on the money}
  top|god|s tier: 0.75 trust 0.6 joy 0.45
  next level as praise: {feel: 0.65 trust 0.45 joy 0.4 awe 0.45, say: be next level; next level good|shit|stuff}
  chef's kiss: 0.8 joy 0.7 trust 0.5
  hits different: 0.55 joy 0.55 sentimentality 0.3
  understood the assignment: 0.7 trust 0.65 joy 0.45
  nailed it: 0.7 trust 0.55 joy 0.5 pride 0.35
  aced it: 0.7 joy 0.7 pride 0.6
  built different: 0.55 trust 0.5 awe 0.4
  absolute cinema: 0.75 joy 0.6 awe 0.5
  absolute unit: 0.35 surprise 0.3 awe 0.35
  off the hook as exciting: {feel: 0.7 joy 0.7, say: party|night|show be off the hook; off the chain}
  the dog's bollocks: 0.75 joy 0.6 trust 0.5
  the cat's pajamas|meow: 0.65 joy 0.55 trust 0.4
  bang for one's|the buck: 0.5 joy 0.3 trust 0.35
  wholesome: 0.6 joy 0.55 trust 0.45
  iconic: 0.55 trust 0.45 joy 0.35
  unputdownable: 0.75 joy 0.55 anticipation 0.5
  bingeable: 0.55 joy 0.45 anticipation 0.3
  binge worthy: 0.6 joy 0.5 anticipation 0.3
  instagrammable: 0.4 joy 0.35
  relatable: 0.35 trust 0.35 joy 0.2
  slept on as underrated: {feel: 0.35 trust 0.35, say: so|criminally|seriously slept on}
  no skips: 0.7 joy 0.6 trust 0.45
  on repeat: 0.45 joy 0.5
  glow up: 0.6 joy 0.5 surprise 0.25 pride 0.35
  glowup: 0.6 joy 0.5 surprise 0.25 pride 0.35
  squad|couple|relationship|life goals: 0.5 joy 0.4 trust 0.35 envy 0.15
  green flag: 0.5 trust 0.6
  main character energy: 0.3 joy 0.25 pride 0.35
  aura farming: 0.2 joy 0.2 pride 0.25
  big brain: 0.35 trust 0.35
  mic drop: 0.4 pride 0.5 joy 0.3
  swole: 0.35 pride 0.35
  hottie: 0.55 joy 0.45
  baddie as attractive: {feel: 0.5 joy 0.35 trust 0.35, say: such a baddie; baddie energy|vibes}
  stunner: 0.65 joy 0.5 awe 0.35
  eye candy: 0.45 joy 0.45
  easy on the eyes: 0.5 joy 0.4
  yummy: 0.7 joy 0.7
  nummy: 0.6 joy 0.6
  scrummy: 0.7 joy 0.7
  moreish: 0.55 joy 0.55
  foodgasm: 0.8 joy 0.8
  eargasm: 0.8 joy 0.8
  food porn: 0.5 joy 0.5
  finger licking: 0.6 joy 0.6
  lip smacking: 0.6 joy 0.6
  be to die for: 0.8 joy 0.75
  slayage: 0.65 joy 0.55 trust 0.45
  badassery: 0.6 trust 0.5 awe 0.35
  epicness: 0.7 joy 0.6 awe 0.4
  tip top: 0.6 joy 0.4 trust 0.45
  top banana: 0.5 joy 0.4 trust 0.4
  a1 since day one: 0.65 trust 0.75
  whiz kid: 0.5 trust 0.5
  dab hand: 0.5 trust 0.55
  tough cookie: 0.4 trust 0.45
  showstopper: 0.65 joy 0.5 awe 0.45
  barnburner: 0.55 joy 0.55 surprise 0.25
  earworm: 0.25 joy 0.3
  drool worthy: 0.65 joy 0.55 anticipation 0.3
  scrumdiddlyumptious: 0.8 joy 0.8
  dreamboat: 0.6 joy 0.45 love 0.5
  dressed to kill: 0.5 joy 0.35 pride 0.35
  dolled up: 0.35 joy 0.35 anticipation 0.2
  zhuzh: 0.25 joy 0.25
  # Joy and ease
  stoked: 0.75 joy 0.75 anticipation 0.6
  chuffed: 0.75 joy 0.8 pride 0.45
  buzzing as elated: {feel: 0.7 joy 0.75 anticipation 0.5, say: i am buzzing; absolutely|still|proper buzzing; buzzing for|to}
  made up as delighted: {feel: 0.7 joy 0.8, say: absolutely|proper made up; so made up for|with}
  gassed as elated: {feel: 0.6 joy 0.7 anticipation 0.3, say: so|proper gassed; gassed for}
  turnt: 0.55 joy 0.65
  crunk: 0.4 joy 0.5
  vibing: 0.55 joy 0.6
  vibey: 0.5 joy 0.5
  good|great|positive|immaculate vibes: 0.65 joy 0.6 optimism 0.45
  be a vibe: 0.55 joy 0.55
  pass the vibe check: 0.5 trust 0.55
  chillax: 0.45 joy 0.45
  chill as relaxed: {feel: 0.45 joy 0.4 trust 0.2, say: so|super|pretty|really chill; chill day|night|vibe|weekend|spot; just chilling; chilling with|at; chilled out}
  veg out: 0.3 joy 0.35
  live one's best life: 0.7 joy 0.75
  living the dream: 0.55 joy 0.6
  live large: 0.5 joy 0.55
  loving life: 0.8 joy 0.85 optimism 0.5
  high on life: 0.75 joy 0.85
  winning at life: 0.65 joy 0.65 pride 0.5
  feeling myself as confident: {feel: 0.55 joy 0.5 pride 0.55, say: feeling myself today|tonight; feeling cute}
  happy days: 0.55 joy 0.6
  good craic: 0.65 joy 0.7
  tickety boo: 0.45 joy 0.4
  peachy: 0.35 joy 0.35
  cushty: 0.5 joy 0.45
  cushy: 0.35 joy 0.3
  lovely jubbly: 0.65 joy 0.65
  ka ching: 0.5 joy 0.55
  cha ching: 0.5 joy 0.55
  secure the bag: 0.55 joy 0.5 pride 0.4
  quids in: 0.55 joy 0.55
  make bank: 0.5 joy 0.5
  jammy: 0.25 joy 0.25 envy 0.3
  freebie: 0.4 joy 0.4
  be a steal: 0.6 joy 0.5
  stonks: 0.3 joy 0.35
  we be so back: 0.7 joy 0.7 optimism 0.65
  give me life: 0.7 joy 0.75
  so here for it|this: 0.6 joy 0.55 trust 0.4
  you love to see it: 0.65 joy 0.65 trust 0.3
  serotonin boost: 0.7 joy 0.75
  core memory: 0.5 joy 0.5 sentimentality 0.5
  warm fuzzies: 0.7 joy 0.7 love 0.45
  unbothered: 0.3 joy 0.25 pride 0.2
  treat myself|yourself: 0.5 joy 0.55
  some me time: 0.4 joy 0.45
  staycation: 0.35 joy 0.4
  friyay: 0.65 joy 0.7 anticipation 0.35
  funday: 0.6 joy 0.65
  funsies: 0.4 joy 0.5
  shindig: 0.35 joy 0.4
  knees up as a party: {feel: 0.5 joy 0.6, say: a knees up; good|proper knees up}
  party hard: 0.5 joy 0.6
  yeet: 0.15 joy 0.3
  blissed out: 0.75 joy 0.85
  cheesing: 0.6 joy 0.7
  good in the hood: 0.4 joy 0.35
  made in the shade: 0.5 joy 0.5
  winner winner chicken dinner: 0.7 joy 0.75 pride 0.35
  be a doddle: 0.4 joy 0.3 optimism 0.3
  get one's groove on: 0.55 joy 0.65
  boogie: 0.4 joy 0.5
  # Amusement
  dead as laughing: {feel: 0.4 joy 0.7, say: i am dead laughing; i am literally dead; i am deceased; have|got me dead; laughing my ass off i am dead; laughing out loud i am dead}
  dying as laughing: {feel: 0.55 joy 0.85, say: die|cry|scream laughing; die of|with|from laughter; have|got me dying; laughing my ass off i am dying|crying}
  sending as amusing: {feel: 0.5 joy 0.7, say: this be sending me; absolutely sent me}
  howling as laughing: {feel: 0.55 joy 0.8, say: i am howling|cackling|creasing; have|got me howling|cackling|creasing|rolling}
  piss myself laughing: 0.55 joy 0.85
  pmsl: 0.5 joy 0.8
  bust a gut: 0.4 joy 0.6
  be a hoot|riot: 0.6 joy 0.7
  knee slapper: 0.4 joy 0.55
  bants: 0.45 joy 0.55
  shits and giggles: 0.3 joy 0.45
  dank meme: 0.45 joy 0.55
  goofball: 0.3 joy 0.4
  derp: -0.05 joy 0.2
  derpy: 0.2 joy 0.35
  adorkable: 0.6 joy 0.6 love 0.45
  punny: 0.35 joy 0.45
  gigglefest: 0.65 joy 0.8
  lolworthy: 0.5 joy 0.65
  zinger: 0.35 joy 0.45
  # Affection
  stan as a fan: {feel: 0.6 trust 0.55 joy 0.45 love 0.5, say: i|we stan; have to stan; stan forever}
  stanning: 0.55 trust 0.5 love 0.5
  ship as approve of a couple: {feel: 0.5 joy 0.5 love 0.45, say: i ship them; ship them so hard; totally ship}
  fangirling: 0.6 joy 0.7 love 0.4 awe 0.3
  boo as a sweetheart: {feel: 0.55 joy 0.45 love 0.7, say: my boo; boo thing}
  heart as love: {feel: 0.7 joy 0.55 love 0.8, say: i heart you|this|it}
  heart eyes: 0.75 joy 0.7 love 0.8
  cutie: 0.65 joy 0.6 love 0.55
  cutie|sweetie pie: 0.65 joy 0.6 love 0.65
  sweetie: 0.45 joy 0.35 love 0.5
  cuteness: 0.65 joy 0.65 love 0.45
  cuteness overload: 0.8 joy 0.8 love 0.6
  kawaii: 0.6 joy 0.6 love 0.35
  pookie: 0.55 joy 0.45 love 0.65
  snookums: 0.45 joy 0.35 love 0.6
  lovebug: 0.6 joy 0.5 love 0.7
  lovey dovey: 0.4 joy 0.4 love 0.6
  loved up: 0.7 joy 0.7 love 0.85
  smooch: 0.55 joy 0.5 love 0.65
  snog: 0.35 joy 0.35 love 0.4
  snuggly: 0.6 joy 0.55 love 0.45
  huggles: 0.6 joy 0.5 love 0.65
  cwtch: 0.6 joy 0.5 trust 0.35 love 0.6
  floof: 0.5 joy 0.55 love 0.35
  floofy: 0.5 joy 0.5 love 0.3
  chonky: 0.3 joy 0.4
  boop: 0.4 joy 0.45
  zoomies: 0.45 joy 0.55
  toe beans: 0.5 joy 0.5 love 0.35
  fur baby: 0.55 joy 0.45 love 0.65
  furbaby: 0.55 joy 0.45 love 0.65
  catch feelings: 0.3 love 0.6 anticipation 0.2
  crushing on: 0.45 joy 0.4 anticipation 0.25 love 0.6
  have the hots for: 0.4 joy 0.35 anticipation 0.3 love 0.45
  down bad: -0.1 sadness 0.2 love 0.4
  swoonworthy: 0.7 joy 0.6 love 0.6
  bromance: 0.5 trust 0.5 joy 0.4 love 0.4
  much|big|mad love: 0.7 trust 0.55 joy 0.5 love 0.75
  all the feels: 0.3 joy 0.35 sadness 0.3 sentimentality 0.75
  protect <someone> at all costs: 0.6 trust 0.5 love 0.6
  # Trust, respect and agreement
  homie: 0.35 trust 0.45
  day one as a loyal friend: {feel: 0.55 trust 0.75, say: my day ones; be my day one}
  real one as a loyal friend: {feel: 0.6 trust 0.75, say: you be a real one; thanks to the real ones; real ones know}
  the real mvp: 0.65 trust 0.65 joy 0.45
  good egg: 0.55 trust 0.65
  straight shooter: 0.5 trust 0.7
  kudos: 0.65 trust 0.65 joy 0.35
  props as respect: {feel: 0.6 trust 0.65 joy 0.25, say: props to; mad|big|major|huge props; give <someone> props}
  mad|big|massive respect: 0.7 trust 0.8
  big up|ups as respect: {feel: 0.55 trust 0.55 joy 0.35, say: big ups; big up to|yourself}
  shoutout: 0.45 trust 0.45 joy 0.35
  good on you|them: 0.55 trust 0.55 joy 0.3
  way to go as praise: {feel: 0.5 joy 0.45 trust 0.4, say: way to go team|everyone}
  give <someone> their flowers: 0.55 trust 0.6
  no cap: 0.15 trust 0.3
  deadass: 0 trust 0.1
  real talk: 0.1 trust 0.2
  facts as agreement: {feel: 0.35 trust 0.55, say: big|straight facts; spit facts; speaking facts}
  louder for the people in the back: 0.35 trust 0.55
  big mood: 0.15 trust 0.25
  i feel you on that|this: 0.25 trust 0.5 sadness 0.15
  no worries|biggie|sweat|dramas: 0.35 trust 0.35 optimism 0.2
  it be all good: 0.4 trust 0.3 joy 0.3
  trust the process: 0.35 trust 0.6 optimism 0.5
  hook me up: 0.35 trust 0.3 joy 0.25
  do me a solid: 0.35 trust 0.45
  hype me up: 0.55 trust 0.4 joy 0.5
  lifesaver: 0.7 trust 0.65 joy 0.5
  got your|my back: 0.6 trust 0.85
  bosom buddy: 0.55 trust 0.65 love 0.35
  stand up person: 0.55 trust 0.7
  fist bump: 0.45 trust 0.45 joy 0.35
  hug it out: 0.45 trust 0.5 love 0.35
  # Eagerness and curiosity
  hyped: 0.65 anticipation 0.8 joy 0.6
  hype as eagerness: {feel: 0.6 anticipation 0.8 joy 0.5, say: so hype; hype be real; hype train; get hype}
  amped: 0.6 anticipation 0.75 joy 0.55
  psyched: 0.7 anticipation 0.8 joy 0.65
  pumped as eager: {feel: 0.7 anticipation 0.8 joy 0.6, say: so|super|really pumped; pumped for; i am pumped; get pumped}
  jazzed: 0.6 anticipation 0.6 joy 0.6
  geeked: 0.55 anticipation 0.6 joy 0.6
  let us get it: 0.5 anticipation 0.6 optimism 0.55
  it be game on: 0.3 anticipation 0.55
  it be go time: 0.3 anticipation 0.7
  locked in as focused: {feel: 0.35 anticipation 0.45 optimism 0.35, say: time to lock in; i am locked in for}
  rise and grind: 0.35 anticipation 0.4 optimism 0.5
  get this bread: 0.35 anticipation 0.4 optimism 0.45
  shut up and take my money: 0.65 anticipation 0.7 joy 0.5
  down as willing: {feel: 0.4 anticipation 0.5, say: i am down for; totally down for|to; who be down for|to}
  gagging for: 0.1 anticipation 0.7
  jonesing: -0.05 anticipation 0.65
  fiending: -0.05 anticipation 0.65
  manifesting: 0.35 anticipation 0.6 hope 0.7 optimism 0.5
  hopium: 0 anticipation 0.35 hope 0.4 cynicism 0.3
  what be the tea: 0.05 anticipation 0.55 curiosity 0.7
  deets: 0.05 anticipation 0.35 curiosity 0.45
  sneak peek: 0.3 anticipation 0.6 curiosity 0.4
  dropping soon: 0.3 anticipation 0.7
  grab the popcorn: 0.2 anticipation 0.6 joy 0.3
  inject it into my veins: 0.7 joy 0.65 anticipation 0.5
  <number> more sleeps: 0.6 anticipation 0.9 joy 0.55
  hold my beer: 0.15 anticipation 0.35 joy 0.25
  # Surprise and confusion
  shook as stunned: {feel: -0.1 surprise 0.8 fear 0.25, say: i am shook; so|still shook; have|got|left me shook}
  shooketh: 0 surprise 0.8
  gobsmacked: 0 surprise 0.95
  gagged as stunned: {feel: 0.25 surprise 0.8, say: i am gagged; have|got me gagged}
  mindblown: 0.35 surprise 0.9 awe 0.55
  mindblowing: 0.65 surprise 0.75 awe 0.7
  mindfuck: -0.1 surprise 0.8
  jaw on the floor: 0.2 surprise 0.9 awe 0.4
  curveball: -0.15 surprise 0.65
  shocker: -0.2 surprise 0.55
  doozy: -0.1 surprise 0.45
  whammy: -0.3 surprise 0.35 sadness 0.2
  wild as astonishing: {feel: 0 surprise 0.6, say: that|this be wild|nuts|mental; wild to me; wild how|that}
  bananas as crazy: {feel: -0.05 surprise 0.55, say: that|this|it is bananas; absolutely|totally bananas}
  bonkers: -0.15 surprise 0.5
  batshit: -0.5 surprise 0.4 disgust 0.35
  trippy: 0.1 surprise 0.5
  freaky: -0.2 surprise 0.4 fear 0.35
  wacky: 0.1 surprise 0.3 joy 0.25
  kooky: 0 surprise 0.25
  out of pocket as outrageous: {feel: -0.3 surprise 0.4 disapproval 0.35, say: so|way out of pocket; out of pocket comment|remark}
  not on my bingo card: -0.05 surprise 0.8
  well that escalated: -0.15 surprise 0.6
  escalated quickly: -0.15 surprise 0.6
  today years old: 0.1 surprise 0.7
  say what now: -0.05 surprise 0.7
  shut the front door: 0.15 surprise 0.8
  you be shitting me: -0.35 surprise 0.7 anger 0.4 unbelief 0.6
  what in tarnation: -0.15 surprise 0.7
  what the actual fuck|hell: -0.65 surprise 0.65 anger 0.65 disgust 0.4
  i can not even: -0.15 surprise 0.4 anger 0.2
  make it make sense: -0.4 surprise 0.4 anger 0.4 unbelief 0.45
  the math be not mathing: -0.3 surprise 0.45 unbelief 0.45
  discombobulated: -0.3 surprise 0.55
  flummoxed: -0.25 surprise 0.65
  brain fart: -0.2 surprise 0.25 shame 0.2
  ginormous: 0.05 surprise 0.25
  flabbers be gasted: 0 surprise 0.9
  knock me for six: -0.35 surprise 0.8 sadness 0.3
  throw me for a loop: -0.15 surprise 0.8
  well i be damned: 0.1 surprise 0.75
  bamboozled: -0.25 surprise 0.55 anger 0.2
  # Poor quality that needs its context
  mid as mediocre: {feel: -0.4 disgust 0.35 disapproval 0.35, say: so|pretty|very|super|extremely mid; kind of mid; mid as fuck|hell; mid at best; <performance> be mid; <meal> be mid}
  trash as worthless: {feel: -0.75 disgust 0.65 anger 0.4 contempt 0.5, say: be trash; absolute|straight|pure|total|utter trash; trash take|team|movie|game}
  garbage as worthless: {feel: -0.8 disgust 0.65 anger 0.45 contempt 0.5, say: be garbage; hot|absolute|pure|total|utter garbage}
  ass as bad: {feel: -0.65 disgust 0.55 anger 0.35, say: this|that|it be ass; straight ass; so ass; suck ass|balls}
  pants as bad: {feel: -0.5 disgust 0.35 sadness 0.2, say: a bit pants; absolute|utter|total pants}
  blows as bad: {feel: -0.55 anger 0.4 sadness 0.35, say: this blows; that really blows; blow chunks}
  bites as bad: {feel: -0.45 sadness 0.4 anger 0.3, say: this|reality bites; that really bites}
  basic as unoriginal: {feel: -0.35 disgust 0.3 contempt 0.35, say: you be basic; basic as fuck|hell; basic bitch}
  extra as overdone: {feel: -0.25 disgust 0.2 anger 0.2, say: be so extra; extra as fuck|hell}
  weak as poor: {feel: -0.5 disgust 0.4 contempt 0.4, say: weak sauce; weak ass}
  dead as dull: {feel: -0.4 disgust 0.3 sadness 0.25, say: party|club|place|chat|bar be dead; dead game|chat|crowd}
  an l as a loss: {feel: -0.45 sadness 0.35 shame 0.25, say: take an|the|another l; big|huge|massive|common l; l take; hold this l}
  washed as past it: {feel: -0.5 disgust 0.3 contempt 0.45, say: washed up player|actor|singer|star|celebrity; so washed; washed as fuck}
  fell off as declined: {feel: -0.45 sadness 0.3 disapproval 0.35, say: fell off hard; <performance> fell off}
  bombed as failed: {feel: -0.6 sadness 0.5 shame 0.3, say: bomb <exam>; bomb my|the|that interview|audition|presentation|test|exam; <performance> bombed|tanked}
  joke as a disgrace: {feel: -0.65 anger 0.6 disgust 0.5 contempt 0.5, say: absolute|fucking|total|complete|bloody joke; what a joke; joke of a}
  cursed as disturbing: {feel: -0.35 disgust 0.5 fear 0.25, say: cursed image|picture|video|comment; so cursed}
  # Poor quality
  sucks: -0.65 anger 0.4 sadness 0.4 disgust 0.35
  sucky: -0.55 sadness 0.35 disgust 0.3 anger 0.25
  suckage: -0.55 disgust 0.35 anger 0.3
  suckfest: -0.7 disgust 0.5 anger 0.35
  craptastic: -0.65 disgust 0.5 anger 0.3
  crapfest: -0.7 disgust 0.55 anger 0.35
  crummy: -0.5 sadness 0.35 disgust 0.3
  cruddy: -0.5 disgust 0.45
  wack: -0.55 disgust 0.45 disapproval 0.4
  be whack: -0.55 disgust 0.45 disapproval 0.4
  lame: -0.5 disgust 0.4 contempt 0.3
  janky: -0.5 disgust 0.3 anger 0.25
  wonky: -0.3 anger 0.15
  naff: -0.45 disgust 0.4
  cheugy: -0.35 disgust 0.35 contempt 0.3
  corny: -0.35 disgust 0.35
  cheapo: -0.35 disgust 0.25
  rinky dink: -0.4 disgust 0.3 contempt 0.3
  schlock: -0.5 disgust 0.45 contempt 0.35
  dreck: -0.7 disgust 0.65 contempt 0.5
  codswallop: -0.55 disgust 0.4 anger 0.35 unbelief 0.35
  tosh: -0.5 disgust 0.4 contempt 0.4
  baloney: -0.45 disgust 0.3 anger 0.3 unbelief 0.4
  malarkey: -0.35 disgust 0.3 unbelief 0.3
  hogwash: -0.55 disgust 0.4 anger 0.35 unbelief 0.4
  bullcrap: -0.6 anger 0.65 disgust 0.4
  load of rubbish|crap|bollocks|bull|shit: -0.75 anger 0.55 disgust 0.55 contempt 0.45
  ai slop: -0.65 disgust 0.65 contempt 0.5
  brainrot: -0.4 disgust 0.45
  brain rot: -0.4 disgust 0.45
  enshittification: -0.7 anger 0.55 disgust 0.5 cynicism 0.4
  trainwreck: -0.7 disgust 0.45 sadness 0.25
  clown show: -0.65 disgust 0.5 anger 0.45 contempt 0.6
  omnishambles: -0.7 anger 0.5 disgust 0.45
  epic|major|total fail: -0.6 disgust 0.3 sadness 0.3 shame 0.25
  snafu: -0.4 anger 0.3
  fubar: -0.7 anger 0.45 sadness 0.3
  cock up: -0.55 anger 0.45
  a balls up: -0.5 anger 0.4
  go tits up: -0.6 anger 0.35 sadness 0.35
  go to shit: -0.7 sadness 0.5 anger 0.5
  shit the bed: -0.6 anger 0.5 sadness 0.25
  half assed|arsed: -0.55 anger 0.4 disgust 0.35 disapproval 0.5
  nothingburger: -0.35 disgust 0.25 sadness 0.15
  snoozefest: -0.6 disgust 0.55
  borefest: -0.6 disgust 0.55
  yawnfest: -0.55 disgust 0.5
  bored shitless|stiff: -0.6 disgust 0.6
  samey: -0.35 disgust 0.3
  overhyped: -0.5 sadness 0.3 disgust 0.3 disapproval 0.45
  unfunny: -0.5 disgust 0.4
  unwatchable: -0.8 disgust 0.6 anger 0.25
  this be not it chief: -0.45 disgust 0.3 disapproval 0.6
  miss me with that: -0.45 disgust 0.45 contempt 0.4
  aged like milk: -0.5 disgust 0.4
  bottom|trash|shit tier: -0.65 disgust 0.5 contempt 0.4
  laggy: -0.5 anger 0.45
  glitchy: -0.5 anger 0.4
  borked: -0.5 anger 0.4
  bricked: -0.55 anger 0.5 sadness 0.3
  kaput: -0.45 sadness 0.3 anger 0.2
  on the fritz|blink: -0.45 anger 0.35
  conk|crap out: -0.5 anger 0.4 sadness 0.2
  nerfed: -0.35 anger 0.35 sadness 0.2
  bloatware: -0.5 anger 0.4 disgust 0.3
  crapware: -0.6 anger 0.45 disgust 0.45
  vaporware: -0.45 anger 0.25 cynicism 0.4
  spammy: -0.5 anger 0.4 disgust 0.35
  grindy: -0.3 disgust 0.25 anger 0.15
  faff: -0.35 anger 0.35
  ballache: -0.5 anger 0.55
  # Cringe and disgust
  cringe: -0.5 disgust 0.6 shame 0.3
  cringey: -0.5 disgust 0.6 shame 0.25
  cringy: -0.5 disgust 0.6 shame 0.25
  cringiest: -0.65 disgust 0.7 shame 0.3
  cringeworthy: -0.55 disgust 0.6 shame 0.3
  cringefest: -0.65 disgust 0.7
  secondhand embarrassment: -0.45 disgust 0.45 shame 0.45
  icky: -0.5 disgust 0.75
  yucky: -0.55 disgust 0.8
  grody: -0.6 disgust 0.85
  grotty: -0.55 disgust 0.75
  manky: -0.6 disgust 0.8
  minging: -0.7 disgust 0.9
  mingin: -0.7 disgust 0.9
  skanky: -0.6 disgust 0.75
  scuzzy: -0.55 disgust 0.75
  skeevy: -0.55 disgust 0.7 fear 0.3
  skeeve me out: -0.6 disgust 0.8 fear 0.3
  squick: -0.5 disgust 0.75
  gross me out: -0.65 disgust 0.9
  grossed out: -0.65 disgust 0.9
  rank as foul: {feel: -0.65 disgust 0.85, say: smell|taste rank; absolutely|proper rank; that be rank}
  funky as smelly: {feel: -0.45 disgust 0.6, say: smell|taste funky; funky smell|odor|odour|taste}
  gnarly as gruesome: {feel: -0.4 disgust 0.5 fear 0.25, say: gnarly injury|wound|bruise|crash|cut|smell|scar}
  crusty as unwashed: {feel: -0.5 disgust 0.65, say: crusty ass; crusty dusty; crusty socks|feet|lips}
  stank: -0.55 disgust 0.75
  pongy: -0.45 disgust 0.65
  whiffy: -0.4 disgust 0.6
  gunk: -0.35 disgust 0.55
  gunky: -0.4 disgust 0.6
  crud: -0.4 disgust 0.5
  barf: -0.6 disgust 0.85
  vom: -0.55 disgust 0.8
  upchuck: -0.5 disgust 0.75
  chunder: -0.5 disgust 0.75
  fugly: -0.7 disgust 0.75
  butt ugly: -0.7 disgust 0.7
  pervy: -0.6 disgust 0.75 fear 0.2
  perv: -0.65 disgust 0.8 anger 0.3
  sicko: -0.75 disgust 0.85 anger 0.45
  creeper as a lurker: {feel: -0.5 disgust 0.55 fear 0.45, say: such a creeper; total creeper; creeper vibes}
  brain bleach: -0.5 disgust 0.75
  kill it with fire: -0.6 disgust 0.7 fear 0.45
  # Scorn for people
  clown as a fool: {feel: -0.55 disgust 0.45 anger 0.4 contempt 0.65, say: what a clown; you clown; these clowns; absolute|fucking|total clown; bunch of clowns; clown behavior|behaviour}
  muppet as a fool: {feel: -0.5 anger 0.4 disgust 0.35 contempt 0.5, say: you muppet; what a muppet; absolute|total|complete muppet; bunch of muppets}
  tool as a fool: {feel: -0.6 disgust 0.5 anger 0.45 contempt 0.6, say: what a tool; such a tool; absolute|total|fucking tool}
  snake as a traitor: {feel: -0.65 anger 0.6 disgust 0.55 contempt 0.45, say: such a snake; you snake; lying|fake snake; snake move}
  thirsty as desperate: {feel: -0.3 disgust 0.35 contempt 0.35, say: thirsty for attention|likes|clout; thirsty ass}
  simp: -0.35 disgust 0.35 contempt 0.5
  simping: -0.15 love 0.25 contempt 0.25
  noob: -0.35 disgust 0.25 contempt 0.45
  tryhard: -0.4 disgust 0.35 contempt 0.45
  edgelord: -0.5 disgust 0.5 contempt 0.55
  neckbeard: -0.55 disgust 0.6 contempt 0.6
  fuckboy: -0.65 disgust 0.6 anger 0.5 contempt 0.55
  poser: -0.45 disgust 0.4 contempt 0.55
  wannabe: -0.4 disgust 0.35 contempt 0.5
  sellout as a traitor: {feel: -0.55 disgust 0.5 anger 0.45 contempt 0.5, say: such|what a sellout; you sellout; corporate|total|fucking sellout}
  shill: -0.55 disgust 0.5 anger 0.4 cynicism 0.45
  bootlicker: -0.6 disgust 0.65 anger 0.4 contempt 0.7
  brown noser: -0.5 disgust 0.55 contempt 0.55
  ass kisser: -0.55 disgust 0.6 contempt 0.6
  clout chaser|chasing: -0.5 disgust 0.5 contempt 0.55
  attention seeker: -0.45 disgust 0.45 anger 0.3 contempt 0.45
  pick me as attention seeking: {feel: -0.4 disgust 0.45 contempt 0.45, say: such a pick me; pick me energy|behavior|behaviour}
  hater: -0.45 anger 0.4 disgust 0.3 contempt 0.3
  troll as a provoker: {feel: -0.45 anger 0.45 disgust 0.4, say: internet|online|obvious troll; feed the troll; just a troll}
  weirdo: -0.4 disgust 0.4 fear 0.15
  wacko: -0.5 disgust 0.35 contempt 0.45
  nutjob: -0.55 disgust 0.4 anger 0.3 contempt 0.5
  nutter: -0.4 disgust 0.3 contempt 0.35
  dweeb: -0.35 disgust 0.25 contempt 0.4
  doofus: -0.35 disgust 0.25 contempt 0.35
  dingus: -0.35 disgust 0.2 contempt 0.35
  dingbat: -0.4 disgust 0.25 contempt 0.4
  airhead: -0.45 disgust 0.3 contempt 0.5
  bozo: -0.5 disgust 0.35 anger 0.35 contempt 0.55
  schmuck: -0.55 disgust 0.4 anger 0.4 contempt 0.55
  chump: -0.45 disgust 0.3 contempt 0.5
  drongo: -0.45 disgust 0.3 contempt 0.45
  smooth brain: -0.5 disgust 0.4 contempt 0.65
  braindead: -0.65 disgust 0.5 anger 0.45 contempt 0.65
  mouth breather: -0.55 disgust 0.55 contempt 0.65
  wuss: -0.4 disgust 0.3 contempt 0.5
  wimp: -0.4 disgust 0.3 contempt 0.5
  crybaby: -0.5 disgust 0.4 anger 0.35 contempt 0.55
  cheapskate: -0.45 disgust 0.4 anger 0.3 contempt 0.35
  tightwad: -0.45 disgust 0.35 anger 0.3
  freeloader: -0.55 anger 0.5 disgust 0.45 contempt 0.45
  moocher: -0.5 anger 0.45 disgust 0.4
  deadbeat: -0.65 disgust 0.55 anger 0.5 contempt 0.6
  gold digger: -0.55 disgust 0.55 contempt 0.55
  snitch: -0.5 anger 0.5 disgust 0.4 contempt 0.4
  backstabber: -0.75 anger 0.75 disgust 0.5
  frenemy: -0.35 anger 0.25 disgust 0.2
  control freak: -0.5 anger 0.45 disgust 0.3
  jobsworth: -0.5 anger 0.5 contempt 0.4
  party pooper: -0.4 anger 0.3 sadness 0.25
  buzzkill: -0.45 sadness 0.35 anger 0.3
  killjoy: -0.45 anger 0.3 sadness 0.25
  douchey: -0.6 disgust 0.6 anger 0.4 contempt 0.5
  dickish: -0.55 anger 0.55 disgust 0.4
  dick move: -0.6 anger 0.65 disgust 0.4 disapproval 0.6
  scummy: -0.7 disgust 0.75 anger 0.55
  trashy: -0.55 disgust 0.6 contempt 0.4
  bitchy: -0.5 anger 0.5 disgust 0.3
  judgy: -0.4 anger 0.3 disapproval 0.3
  snarky: -0.35 anger 0.35 contempt 0.3
  whiny: -0.45 anger 0.4 disgust 0.35
  preachy: -0.4 disgust 0.35 anger 0.25
  clingy: -0.35 disgust 0.25 anger 0.2
  flaky as unreliable: {feel: -0.4 anger 0.35 sadness 0.2, say: flaky friend|people|connection|wifi; flake on me; flaked out}
  delulu: -0.2 contempt 0.25
  copium: -0.3 contempt 0.4 cynicism 0.35
  cope and seethe: -0.5 anger 0.35 contempt 0.75
  cope harder: -0.45 disgust 0.3 contempt 0.7
  skill issue: -0.3 contempt 0.55
  touch grass: -0.35 disgust 0.3 contempt 0.55
  get a life: -0.55 anger 0.45 disgust 0.4 contempt 0.65
  get rekt|wrecked: -0.3 contempt 0.5 dominance 0.5
  nobody asked: -0.4 anger 0.35 contempt 0.5
  stay mad: -0.35 contempt 0.6
  weird flex: -0.25 surprise 0.25 contempt 0.3
  humblebrag: -0.3 disgust 0.3 contempt 0.3
  chronically|terminally online: -0.4 disgust 0.35 contempt 0.4
  yapping: -0.3 anger 0.3 contempt 0.3
  eyeroll: -0.45 disgust 0.45 anger 0.35 contempt 0.4
  facepalm: -0.45 disgust 0.35 anger 0.35 unbelief 0.35
  headdesk: -0.5 anger 0.55
  big yikes: -0.55 disgust 0.5 surprise 0.35
  ratioed: -0.35 contempt 0.35 shame 0.25
  pwned: -0.1 dominance 0.5
  rekt: -0.3 dominance 0.35 sadness 0.15
  sheeple: -0.55 disgust 0.5 contempt 0.7
  smart aleck: -0.35 anger 0.35 contempt 0.3
  blowhard: -0.5 disgust 0.45 contempt 0.55
  windbag: -0.45 disgust 0.4 contempt 0.5
  loudmouth: -0.45 anger 0.4 disgust 0.35
  knucklehead: -0.35 anger 0.25 contempt 0.35
  meathead: -0.45 disgust 0.3 contempt 0.5
  sleazeball: -0.7 disgust 0.8 contempt 0.6
  scrounger: -0.55 disgust 0.5 anger 0.45 contempt 0.55
  slacker: -0.35 disgust 0.25 disapproval 0.45
  couch potato: -0.25 disgust 0.2
  sourpuss: -0.35 disgust 0.2 anger 0.2
  stuck up snob: -0.6 disgust 0.5 anger 0.4 contempt 0.5
  hoity toity: -0.35 disgust 0.35 contempt 0.35
  highfalutin: -0.3 disgust 0.25 contempt 0.3
  nepo baby: -0.35 disgust 0.3 envy 0.25 contempt 0.4
  # Anger
  salty as bitter: {feel: -0.4 anger 0.5 envy 0.2, say: salty about|because; i am salty; you be salty; stay|still salty; salty fans|haters|loser}
  pressed as upset: {feel: -0.4 anger 0.5, say: so|stay pressed; pressed about|over}
  heated as angry: {feel: -0.55 anger 0.75, say: i am heated; got me heated; so heated}
  tilted as frustrated: {feel: -0.5 anger 0.65, say: i am tilted; so tilted; on tilt}
  triggered as upset: {feel: -0.45 anger 0.5 fear 0.2, say: i am triggered; so|easily triggered; you be triggered}
  beef as a quarrel: {feel: -0.4 anger 0.55, say: have|got beef with <someone>; start beef; my beef with; beefing with}
  done as fed up: {feel: -0.55 anger 0.55 sadness 0.3 disgust 0.3, say: so done; done with this shit|crap|bullshit; done with everything|people|life}
  over it as fed up: {feel: -0.45 anger 0.4 disgust 0.35 sadness 0.2, say: so over it|this}
  tripping as unreasonable: {feel: -0.35 anger 0.35 unbelief 0.3, say: you be tripping; stop|quit tripping}
  pissed: -0.65 anger 0.85
  pissy: -0.45 anger 0.6
  ticked|teed|cheesed|hacked|brassed off: -0.55 anger 0.7
  tick me off: -0.55 anger 0.7
  miffed: -0.4 anger 0.5
  narked: -0.45 anger 0.6
  peeved: -0.45 anger 0.6
  pet peeve: -0.45 anger 0.55 disgust 0.25
  butthurt: -0.45 anger 0.45 contempt 0.35
  big mad: -0.5 anger 0.7
  malding: -0.5 anger 0.7
  hangry: -0.4 anger 0.55
  stabby: -0.5 anger 0.7 aggressiveness 0.5
  ragey: -0.6 anger 0.8
  ranty: -0.35 anger 0.5
  aggro: -0.45 anger 0.55 aggressiveness 0.55
  stroppy: -0.45 anger 0.55
  mardy: -0.4 anger 0.45 sadness 0.2
  arsey: -0.45 anger 0.55
  shirty: -0.4 anger 0.5
  ratty as irritable: {feel: -0.4 anger 0.5, say: get|feel ratty; ratty with}
  snippy: -0.4 anger 0.5
  ragequit: -0.55 anger 0.8
  ragebait: -0.5 anger 0.45 disgust 0.4
  rage bait: -0.5 anger 0.45 disgust 0.4
  crashing out as losing control: {feel: -0.55 anger 0.6 sadness 0.3, say: i am crashing out; about to crash out; crash out over}
  crashout: -0.5 anger 0.6
  flip one's shit|lid: -0.55 anger 0.8
  go apeshit|ballistic|postal|berserk: -0.6 anger 0.85
  throw a fit|wobbly|strop: -0.5 anger 0.7
  spit the dummy: -0.45 anger 0.6
  do my head|nut in: -0.55 anger 0.7
  get on my tits|wick: -0.6 anger 0.75
  grind my gears: -0.55 anger 0.7
  boil my piss: -0.7 anger 0.9
  drive me nuts|bonkers|bananas|mental: -0.55 anger 0.7
  bug the shit|hell|crap out of me: -0.6 anger 0.75
  pain in the ass|arse|butt: -0.55 anger 0.65
  piss take: -0.55 anger 0.65
  take the mickey|mick: -0.35 anger 0.4
  the audacity: -0.55 anger 0.65 surprise 0.35 outrage 0.6
  got me fucked up: -0.6 anger 0.75
  uncool: -0.4 anger 0.3 disapproval 0.45
  catch these hands: -0.55 anger 0.75 aggressiveness 0.8
  throw hands: -0.45 anger 0.65 aggressiveness 0.75
  kick|whoop|beat one's ass: -0.45 anger 0.55 aggressiveness 0.6
  throw shade: -0.4 anger 0.35 contempt 0.5
  clap back: -0.1 anger 0.35
  clapback: -0.1 anger 0.35
  diss: -0.45 anger 0.45 contempt 0.4
  talk shit|smack|trash: -0.55 anger 0.6 disgust 0.3
  trash talk: -0.35 anger 0.4 contempt 0.35
  chat shit: -0.5 anger 0.55 contempt 0.35
  slag <someone> off: -0.55 anger 0.55 disgust 0.25
  badmouth: -0.5 anger 0.55
  hating on: -0.45 anger 0.45
  bitch about: -0.4 anger 0.5
  whinge: -0.4 anger 0.4 disgust 0.25
  chew <someone> out: -0.5 anger 0.6
  bollocking: -0.5 anger 0.5 shame 0.25
  argy bargy: -0.35 anger 0.45
  get bent|stuffed: -0.65 anger 0.75 contempt 0.5
  do one as go away: {feel: -0.5 anger 0.6 contempt 0.4, say: can jog on; can fucking do one}
  give a shit|damn|crap|toss: 0.15 trust 0.15
  not give a shit|damn|crap|toss: -0.45 anger 0.45 disgust 0.3 contempt 0.35
  zero fucks: -0.15 contempt 0.35
  can not be arsed: -0.35 disgust 0.35 sadness 0.15
  cba: -0.35 disgust 0.35 sadness 0.15
  get the hump: -0.4 anger 0.55
  blow a gasket|fuse: -0.55 anger 0.7
  rustle my jimmies: -0.35 anger 0.5
  bust my balls|chops: -0.4 anger 0.55
  rip <someone> a new one: -0.55 anger 0.75 aggressiveness 0.5
  cuss <someone> out: -0.55 anger 0.75
  get in my face: -0.5 anger 0.65
  get off my back|case: -0.5 anger 0.7
  cut the crap|bullshit: -0.5 anger 0.65
  sick of this shit|crap|bullshit: -0.75 anger 0.8 disgust 0.5
  # Deceit and bad treatment
  cap as a lie: {feel: -0.35 disgust 0.25 anger 0.2 unbelief 0.55, say: that|this be cap; stop the cap; stop capping; you be capping; i call cap}
  played as deceived: {feel: -0.55 anger 0.55 sadness 0.4, say: i|you got played; feel played; played me for}
  ghost as cut off: {feel: -0.55 sadness 0.55 anger 0.4, say: ghost me; ghosted; ghosting}
  toxic as harmful: {feel: -0.65 disgust 0.5 anger 0.45, say: toxic people|person|relationship|friend|ex|fandom|community|workplace|behavior|behaviour; so toxic}
  robbed as denied a win: {feel: -0.55 anger 0.65 sadness 0.3 outrage 0.45, say: absolutely robbed; daylight|highway robbery}
  sus: -0.35 fear 0.2 disgust 0.2 unbelief 0.4
  sketchy: -0.45 fear 0.4 disgust 0.25
  dodgy: -0.45 fear 0.3 disgust 0.3
  iffy: -0.3 fear 0.2
  shady as dishonest: {feel: -0.5 disgust 0.4 anger 0.3 fear 0.2, say: shady business|company|deal|practice|people|character|shit|stuff|tactics; shady as fuck|hell; seem|act shady}
  scammy: -0.6 anger 0.5 disgust 0.45
  shonky: -0.5 disgust 0.35 anger 0.3
  ripoff: -0.7 anger 0.7 disgust 0.35
  rug pull: -0.65 anger 0.65 surprise 0.3
  grift: -0.6 disgust 0.55 anger 0.5 cynicism 0.4
  grifter: -0.65 disgust 0.6 anger 0.55 contempt 0.5
  clickbait: -0.5 anger 0.4 disgust 0.4
  shrinkflation: -0.5 anger 0.55 disgust 0.25
  catfished: -0.6 anger 0.5 sadness 0.35 surprise 0.35
  gaslight: -0.65 anger 0.6 disgust 0.35
  gaslit: -0.65 anger 0.6 sadness 0.35
  love bombing: -0.4 disgust 0.3 fear 0.25
  breadcrumbing: -0.4 anger 0.35 sadness 0.35
  negging: -0.45 disgust 0.45 anger 0.4
  mansplain: -0.5 anger 0.55 disgust 0.35
  gatekeeping: -0.35 anger 0.35 disapproval 0.4
  doxxed: -0.65 fear 0.55 anger 0.55
  shadowbanned: -0.45 anger 0.5
  screw|fuck <someone> over: -0.7 anger 0.8 sadness 0.25
  get shafted|stiffed|fleeced: -0.65 anger 0.75
  do <someone> dirty: -0.55 anger 0.6 sadness 0.3
  mug <someone> off: -0.55 anger 0.65
  fob me off: -0.55 anger 0.65
  bail on me: -0.5 anger 0.45 sadness 0.45
  leave me on read: -0.45 sadness 0.45 anger 0.4
  left on read: -0.45 sadness 0.45 anger 0.35
  friendzoned: -0.45 sadness 0.55
  friend zone: -0.35 sadness 0.45
  situationship: -0.2 sadness 0.2
  two timing: -0.7 anger 0.65 disgust 0.5
  i call bullshit: -0.5 anger 0.45 unbelief 0.65
  # Sadness and weariness
  gutted: -0.75 sadness 0.9
  gutting: -0.6 sadness 0.7
  bummed: -0.55 sadness 0.7
  bummed out: -0.55 sadness 0.75
  bum me out: -0.55 sadness 0.7
  bummer: -0.5 sadness 0.6
  downer: -0.45 sadness 0.55
  sadge: -0.45 sadness 0.65
  big sad: -0.55 sadness 0.8
  the sads: -0.5 sadness 0.7
  sad times|face: -0.45 sadness 0.65
  sadface: -0.45 sadness 0.65
  depresso: -0.5 sadness 0.7
  in my feels|feelings: -0.35 sadness 0.55 sentimentality 0.4
  ugly cry: -0.4 sadness 0.7
  bawl my eyes out: -0.6 sadness 0.9
  cutting onions as weeping: {feel: -0.05 sadness 0.45 sentimentality 0.65, say: who be cutting onions; someone be cutting onions}
  tearjerker: -0.05 sadness 0.55 sentimentality 0.55
  dead inside: -0.65 sadness 0.75 despair 0.5
  in a funk: -0.5 sadness 0.65
  feel like shit|crap|ass|garbage|trash: -0.7 sadness 0.7
  feels bad: -0.45 sadness 0.55
  feelsbadman: -0.45 sadness 0.6
  you hate to see it: -0.4 sadness 0.45
  big oof: -0.45 sadness 0.4 surprise 0.2
  press f to pay respects: -0.25 sadness 0.35
  f in the chat: -0.3 sadness 0.4
  it be so over: -0.55 sadness 0.55 despair 0.5 pessimism 0.6
  kill me now: -0.6 sadness 0.4 anger 0.35 disgust 0.3 despair 0.3
  forever alone: -0.55 sadness 0.75 pessimism 0.45
  doomer: -0.4 sadness 0.3 pessimism 0.7
  doomscrolling: -0.45 sadness 0.35 fear 0.35 anxiety 0.4
  blackpilled: -0.55 sadness 0.4 pessimism 0.8 despair 0.45
  bed rotting: -0.3 sadness 0.35
  struggle bus: -0.4 sadness 0.4
  the struggle be real: -0.35 sadness 0.35 anger 0.15
  really going through it: -0.45 sadness 0.55
  flop era: -0.4 sadness 0.4
  fumble the bag: -0.5 sadness 0.4 remorse 0.35
  bottled it: -0.5 sadness 0.3 anger 0.3 shame 0.35
  blew it: -0.55 sadness 0.5 remorse 0.45
  my bad: -0.2 sadness 0.25 remorse 0.55
  flunk: -0.55 sadness 0.55
  shit out of luck: -0.55 sadness 0.5 anger 0.25
  sod's law: -0.35 anger 0.3 sadness 0.25 pessimism 0.35
  first world problem: -0.15 anger 0.15
  adulting: -0.15 sadness 0.15
  knackered: -0.4 sadness 0.3
  cream crackered: -0.35 sadness 0.25
  pooped out: -0.3 sadness 0.25
  zonked: -0.25 sadness 0.15
  frazzled: -0.45 fear 0.35 anxiety 0.45
  fried as exhausted: {feel: -0.4 sadness 0.3, say: brain be fried; i am fried; mentally fried}
  dead as exhausted: {feel: -0.4 sadness 0.3, say: dead tired; dead on my feet}
  running on fumes: -0.45 sadness 0.35
  hanging as hungover: {feel: -0.4 disgust 0.25 sadness 0.2, say: hanging out of my arse; rough as fuck|guts}
  lurgy: -0.4 sadness 0.3 disgust 0.25
  ouchie: -0.3 sadness 0.25 fear 0.15
  skint: -0.45 sadness 0.4 fear 0.15
  broke as penniless: {feel: -0.5 sadness 0.45 fear 0.2, say: i am broke; flat|dead|stony|so broke; broke as fuck|hell; broke ass}
  jelly as jealous: {feel: -0.15 sadness 0.15 envy 0.7, say: i am jelly; so|totally jelly}
  mopey: -0.4 sadness 0.6
  weepy: -0.4 sadness 0.65
  the waterworks: -0.3 sadness 0.55
  get dumped: -0.65 sadness 0.8 anger 0.2
  get canned|axed: -0.6 sadness 0.55 anger 0.3
  faceplant: -0.35 surprise 0.25 shame 0.35
  # Fear and nerves
  cooked as doomed: {feel: -0.55 fear 0.45 sadness 0.35 pessimism 0.6, say: i|we|you be cooked; so cooked}
  toast as doomed: {feel: -0.5 fear 0.5 pessimism 0.5, say: i|we|you|they be toast; dead meat}
  screwed as doomed: {feel: -0.6 fear 0.55 sadness 0.3 pessimism 0.5, say: i|we|you be screwed; so|totally|royally screwed}
  spiralling as panicking: {feel: -0.55 fear 0.55 sadness 0.45 anxiety 0.65, say: i am spiraling|spiralling; make me spiral}
  hairy as dangerous: {feel: -0.35 fear 0.55, say: hairy moment|situation; things get hairy}
  freak me out: -0.55 fear 0.75 disgust 0.2
  freakout: -0.45 fear 0.5 anger 0.3
  creep me out: -0.55 fear 0.65 disgust 0.5
  creeped out: -0.55 fear 0.65 disgust 0.5
  weird me out: -0.4 fear 0.35 disgust 0.4 surprise 0.3
  weirded out: -0.4 fear 0.35 disgust 0.4 surprise 0.3
  sketched out: -0.45 fear 0.55
  spooked: -0.45 fear 0.7 surprise 0.3
  spoopy: 0.15 fear 0.2 joy 0.25
  the willies: -0.45 fear 0.65
  collywobbles: -0.35 fear 0.55 anxiety 0.55
  shit|crap myself: -0.55 fear 0.8
  shit|crap my pants: -0.5 fear 0.75
  scare the shit|crap|hell|bejesus out of <someone>: -0.6 fear 0.9 surprise 0.45
  new fear unlocked: -0.4 fear 0.7 surprise 0.25
  jumpscare: -0.2 fear 0.55 surprise 0.55
  nope out: -0.4 fear 0.45 disgust 0.3
  chickened|chickening|wimped|wimping out: -0.4 fear 0.55 shame 0.25
  scaredy cat: -0.3 fear 0.5
  squeaky bum time: -0.2 fear 0.5 anticipation 0.55 anxiety 0.6
  sweat bullets: -0.45 fear 0.7 anxiety 0.7
  hangxiety: -0.5 fear 0.5 anxiety 0.7 shame 0.3
  antsy: -0.25 fear 0.3 anticipation 0.45 anxiety 0.45
  angsty: -0.35 fear 0.3 sadness 0.35 anxiety 0.4
  stressy: -0.4 fear 0.4 anxiety 0.55
  panik: -0.35 fear 0.6
  internally screaming: -0.4 fear 0.4 anger 0.35 anxiety 0.4
  bad|weird|creepy|off vibes: -0.45 fear 0.4 disgust 0.3
  in deep shit: -0.65 fear 0.7
  up shit creek: -0.65 fear 0.6 despair 0.3
  # Slang whose words would mislead on their own
  this rules out: none
  lowkey: none
  highkey: none
  shit ton|load: none
  shitload: none
  fuckton: none
  shoot the shit|breeze: 0.3 joy 0.3
  hot take: none
  photo dump: none
  shitpost: 0 joy 0.15
  rent free: none
  crash at one's place: none
  dead serious: none
  dead easy|simple: 0.4 joy 0.25 trust 0.25
  dead good|chuffed|happy|proud: 0.7 joy 0.7
