# Compounds and set phrases that carry no affect, though a word inside them does.
source: model-written
words:
  # Function phrases
  pretty much: none
  as well: none
  as well as: none
  kind of: none
  sort of: none
  what|which|any|this|that|some kind: none
  all kinds of: none
  a good|great deal: none
  a good|great many: none
  a good few|while: none
  a fair bit|amount|few|number: none
  for good measure: none
  for good or ill: none
  as good as any: none
  might as well: none
  may well: none
  well over|under|into: none
  well known: none
  well aware: none
  well then: none
  to the best of my knowledge: none
  best part of an hour: none
  had better: none
  better part of: none
  for better or worse: none
  like this|that: none
  look|sound|seem like: none
  something|anything|things|stuff like: none
  just like: none
  feel free: none
  right away: none
  right here|there: none
  right after|before|next: none
  right hand|side|arm|leg|foot|eye|ear: none
  on|to the right: none
  turn right: none
  all rights reserved: none
  no matter: none
  no longer: none
  not only: none
  sooner or later: none
  sure enough: none
  make sure: none
  in all honesty: none
  truth be told: none
  safe to say: none
  as a matter of fact: none
  in good time: none
  by chance: none
  in any event: none
  in the interest of: none
  with respect to: none
  in this|that respect: none
  in favour|favor of: none
  as far as i am concerned: none
  to whom it may concern: none
  kind|best|warm regards: none
  yours sincerely|faithfully|truly: none
  dear all: none
  please note|find|see: none
  in light of: none
  dead centre|center|ahead: none
  an awful lot: none
  hard to say|tell: none
  worst case: none
  best case: none
  true or false: none
  pros and cons: none
  trial and error: none
  lost and found: none
  give or take: none
  # Money, law and work
  trust fund: none
  trust deed|account|company: none
  unit|investment|living trust: none
  national trust: none
  interest rate: none
  compound|simple interest: none
  interest free: none
  credit card|score|union|limit|rating: none
  gift card|voucher|shop|certificate: none
  loyalty card|scheme|points|program|programme: none
  reward|rewards card|points|program: none
  savings account: none
  security deposit|code|number|question|guard|camera|check: none
  social security: none
  terms of service|use: none
  terms and conditions: none
  privacy policy: none
  best before: none
  best practice|practices: none
  fine print: none
  free market|trade|enterprise: none
  duty|tax|toll free: none
  fair trade|use: none
  fair market value: none
  face|market value: none
  gross income|profit|margin|revenue|pay|weight|salary: none
  gross domestic product: none
  net worth: none
  profit and loss: none
  capital gains: none
  consumer goods: none
  goods and services: none
  government|treasury|savings bond: none
  bear|bull market: none
  angel investor: none
  venture capital: none
  balance sheet: none
  stock exchange: none
  bounce rate: none
  break even: none
  lunch|coffee|tea break: none
  commercial|ad break: none
  line|page break: none
  chief executive: none
  vice president|chair|chancellor|principal: none
  vice versa: none
  civil service|servant|engineer|engineering: none
  secret service: none
  supreme court: none
  justice department: none
  department|ministry of justice|defense|defence: none
  power of attorney: none
  third party: none
  political|ruling|opposition party: none
  party leader|member|line|conference: none
  party of <number>: none
  help desk: none
  customer|tech|technical support: none
  customer care: none
  care home|plan|instructions: none
  health care|insurance|center|centre: none
  day care: none
  child support: none
  sick pay: none
  emergency exit|contact|number: none
  fire department|station|brigade|engine|truck|exit|drill|extinguisher|hydrant|escape: none
  safety pin|belt|razor: none
  crash course|test: none
  drop off point: none
  job title: none
  blind copy: none
  cold call: none
  hard copy|drive|disk|hat|cover|shoulder|water: none
  soft copy|drink|launch: none
  free trial: none
  trial period|version: none
  kill switch: none
  killer app: none
  # Places, names and days
  great britain: none
  great lakes|plains: none
  great wall: none
  great barrier reef: none
  great dane: none
  great grandparent|grandchild|relative: none
  greater london|manchester: none
  greater than: none
  grand canyon|rapids|central|prix|jury|piano|total: none
  united states|kingdom|nations: none
  dead sea: none
  death valley: none
  cape fear: none
  cape of good hope: none
  salt lake: none
  golden gate|retriever|globe|globes: none
  statue of liberty: none
  hell's kitchen: none
  silicon valley: none
  ivory coast: none
  super bowl: none
  super tuesday|mario|glue: none
  good friday: none
  black friday: none
  ash wednesday: none
  boxing day: none
  labor|labour day: none
  independence day: none
  bank holiday: none
  county|state|trade|book|science|job|career|craft fair: none
  star wars|trek: none
  grateful dead: none
  walking dead: none
  breaking bad: none
  mad max: none
  angry birds: none
  call of duty: none
  grand theft auto: none
  world of warcraft: none
  league of legends: none
  mortal kombat: none
  resident evil: none
  dark souls|knight: none
  final fantasy: none
  doctor strange: none
  stranger things: none
  modern family: none
  american idol: none
  hunger games: none
  pride and prejudice: none
  war and peace: none
  beauty and the beast: none
  guns and roses: none
  daft punk: none
  iron maiden: none
  best buy: none
  whole foods: none
  holiday inn: none
  best western: none
  red bull: none
  happy meal: none
  lucky charms: none
  victoria's secret: none
  premier|champions league: none
  # Food and drink
  hot dog: none
  hot chocolate|sauce|pot|wings: none
  hot cross bun: none
  cold brew|cuts: none
  sweet potato|corn|pepper|pea|chilli|chili: none
  sweet and sour: none
  sour cream|dough: none
  bitter lemon|melon|gourd: none
  blood orange|sausage: none
  bloody mary: none
  dirty martini|rice|chai: none
  jerk chicken|pork|sauce|seasoning: none
  sloppy joe: none
  devil's food: none
  deviled|devilled eggs: none
  angel food|hair: none
  death by chocolate: none
  toad in the hole: none
  passion fruit: none
  rich tea: none
  club sandwich|soda: none
  fruit|rum punch: none
  whipped|whipping cream: none
  beaten egg: none
  crushed ice|garlic|tomatoes|pepper: none
  cracked pepper|wheat: none
  smashed avocado|potatoes: none
  battered fish|cod|sausage: none
  burnt ends|orange|sienna: none
  hard boiled: none
  free range: none
  sugar|gluten|dairy|fat|caffeine|alcohol|nut free: none
  low|full|saturated fat: none
  extra virgin: none
  rock salt: none
  wild rice|garlic|salmon: none
  bath bomb: none
  # Animals, plants and nature
  killer whale: none
  great white: none
  great tit: none
  praying mantis: none
  tasmanian devil: none
  blue jay: none
  love seat: none
  weeping willow: none
  bleeding edge: none
  bird of paradise|prey: none
  black eyed peas: none
  sea lion: none
  spider plant|monkey: none
  snake plant: none
  tiger lily: none
  guinea pig: none
  natural gas: none
  crude oil: none
  dark matter|energy|chocolate|mode|blue|green|brown|red|hair: none
  black hole: none
  big bang: none
  dwarf planet: none
  fault line: none
  dead reckoning: none
  high|low tide: none
  fresh water: none
  fair weather: none
  fair hair|skin: none
  light blue|green|bulb|switch|year: none
  hot spring|springs|tub|water|pink: none
  shocking pink: none
  # Science, sport and technology
  critical mass|thinking|path|theory: none
  positive|negative number|integer|charge|terminal|correlation: none
  false positive|negative: none
  standard error|deviation: none
  margin of error: none
  confidence interval|level: none
  degrees of freedom: none
  irrational|rational number: none
  perfect square|tense|pitch: none
  present|past perfect: none
  right angle|triangle|click: none
  acute|obtuse angle: none
  mean value|average|score|time: none
  significant figures|digits: none
  surface tension: none
  stress test: none
  shock absorber: none
  free fall|radical: none
  radioactive decay: none
  half life: none
  blood type|test|cell|group|sugar|vessel: none
  wisdom tooth|teeth: none
  funny bone: none
  weight|fat loss: none
  pain management: none
  problem set: none
  word|math|maths problem: none
  smart phone|watch|tv|meter|speaker|card|casual: none
  hands free: none
  artificial intelligence: none
  cheat sheet|code: none
  garbage collection|collector: none
  junk mail folder: none
  trash can|bag: none
  rubbish|garbage bin|bag|truck: none
  waste paper|management: none
  dirty bit: none
  escape key|room: none
  drag and drop: none
  cut and paste: none
  screen shot|saver: none
  photo shoot: none
  shot glass: none
  shot put: none
  bullet point|train|journal: none
  glue|nail|staple|spray gun: none
  battery life: none
  power supply|cord|outlet|button|bank|strip: none
  friend request|list: none
  like button: none
  free kick|throw|agent|agency: none
  penalty area|box|spot: none
  sudden death overtime: none
  dead lift|bolt: none
  strike zone: none
  attacking midfielder: none
  offensive|defensive line|coordinator|tackle|rebound: none
  wild card: none
  home run derby: none
  tug of war: none
  # Everyday life
  free time: none
  spare time: none
  kill time: none
  fine art|arts|tune|tuning|line|motor: none
  liberal arts: none
  performing arts: none
  horror|crime|war film|movie|novel|fiction|genre: none
  true crime: none
  murder mystery: none
  science fiction: none
  romantic comedy: none
  love interest|triangle: none
  heavy|death metal: none
  punk|hard rock: none
  rhythm and blues: none
  easy listening: none
  comic book|strip: none
  play button|store: none
  role play: none
  theme|amusement park: none
  master bedroom|key: none
  comfort zone: none
  panic button|bar: none
  alarm clock: none
  smoke detector: none
  stain remover: none
  stainless steel: none
  nail polish: none
  vanity unit|mirror|table: none
  lazy susan: none
  bomber jacket: none
  tank top: none
  cargo pants: none
  distressed jeans|denim|wood: none
  fancy dress: none
  plain text|flour: none
  blind spot|date: none
  venetian|roller blind: none
  cold war: none
  glad wrap: none
  honor|honour roll: none
  grace period: none
  peace sign: none
  common sense: none
  safe deposit: none
  welcome mat: none
  thank you note|card: none
  # Parts, measures and trade terms
  oil|water|stair well: none
  well water: none
  fine grained|sand|mesh: none
  rough estimate|draft|idea|guess: none
  sharp turn|cheddar: none
  flat rate|pack|screen: none
  loose leaf|change: none
  lean meat|beef: none
  tender offer: none
  legal tender: none
  patient record|number|portal: none
  content creator|warning|management: none
  table of contents: none
  minor key|league|detail: none
  bug spray: none
  pest control: none
  weed killer: none
  pain killer: none
  wind break: none
  circuit breaker: none
  ice breaker: none
  jaw breaker: none
  cliff notes: none
  ghost writer|pepper: none
  monster truck|energy: none
  skeleton key|crew: none
  crazy golf|paving: none
  silly putty|string: none
  dumb waiter|bell: none
  odd number|numbers: none
  odds and ends: none
  wonder bread: none
  miracle whip: none
  magic marker: none
