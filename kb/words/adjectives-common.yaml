# The affect of the commonest adjectives, each in its everyday sense, most frequent first.
source: model-written
words:
  # Praise and good states
  good/a: 0.55 joy 0.4 trust 0.35
  great/a: 0.75 joy 0.6 trust 0.45
  best/a: 0.8 joy 0.6 trust 0.55
  better/a: 0.35 joy 0.25 trust 0.2 optimism 0.2
  sure/a: 0.1 trust 0.25
  well/a: 0.35 joy 0.25 trust 0.15
  pretty/a: 0.5 joy 0.45 trust 0.25
  right/a: 0.2 trust 0.25
  nice/a: 0.6 joy 0.5 trust 0.35
  funny/a: 0.55 joy 0.65
  easy/a: 0.45 joy 0.25 trust 0.2
  free/a: 0.25 joy 0.25
  true/a: 0.2 trust 0.35
  awesome/a: 0.85 joy 0.75 trust 0.5 surprise 0.2 awe 0.3
  beautiful/a: 0.8 joy 0.7 trust 0.45 love 0.3 awe 0.25
  kind/a: 0.65 trust 0.65 joy 0.4 love 0.25
  special/a: 0.4 joy 0.35 trust 0.2
  fine/a: 0.3 trust 0.2 joy 0.15
  important/a: 0.15 trust 0.15
  cool/a: 0.55 joy 0.5 trust 0.35
  strong/a: 0.35 trust 0.35 optimism 0.2
  super/a: 0.55 joy 0.5 trust 0.3
  cute/a: 0.6 joy 0.6 trust 0.3 love 0.4
  sweet/a: 0.6 joy 0.55 trust 0.35 love 0.35
  amazing/a: 0.85 joy 0.7 trust 0.5 surprise 0.4 awe 0.45
  okay/a: 0.18 trust 0.15
  ok/a: 0.18 trust 0.15
  wonderful/a: 0.85 joy 0.8 trust 0.5 delight 0.35
  excellent/a: 0.85 trust 0.65 joy 0.6
  simple/a: 0.15 trust 0.1
  quick/a: 0.3 joy 0.15 trust 0.15
  original/a: 0.2 trust 0.15
  fast/a: 0.3 joy 0.15 trust 0.15
  popular/a: 0.3 trust 0.25 joy 0.15
  creative/a: 0.55 trust 0.4 joy 0.35
  certain/a: 0.05 trust 0.15
  worth/a: 0.45 trust 0.3 joy 0.25
  perfect/a: 0.85 joy 0.65 trust 0.6
  hilarious/a: 0.75 joy 0.85 surprise 0.15
  natural/a: 0.2 trust 0.15
  rich/a: 0.3 joy 0.2
  honest/a: 0.45 trust 0.65
  safe/a: 0.45 trust 0.6 joy 0.25
  ready/a: 0.25 anticipation 0.55 optimism 0.2
  fair/a: 0.35 trust 0.4
  lucky/a: 0.6 joy 0.6 surprise 0.2 optimism 0.25
  positive/a: 0.55 joy 0.4 trust 0.3 optimism 0.6
  favorite/a: 0.7 joy 0.6 trust 0.45 love 0.45
  favourite/a: 0.7 joy 0.6 trust 0.45 love 0.45
  effective/a: 0.55 trust 0.5 joy 0.2
  fresh/a: 0.5 joy 0.35 trust 0.2
  lovely/a: 0.75 joy 0.7 trust 0.4 love 0.35
  fantastic/a: 0.85 joy 0.75 trust 0.55
  alive/a: 0.3 joy 0.3
  responsible/a: 0.15 trust 0.3
  solid/a: 0.5 trust 0.5 joy 0.15
  sexy/a: 0.55 joy 0.45 love 0.3
  smart/a: 0.55 trust 0.5 joy 0.25
  decent/a: 0.4 trust 0.35 joy 0.15
  unique/a: 0.45 trust 0.25 joy 0.25 surprise 0.2
  modern/a: 0.2 trust 0.1
  professional/a: 0.4 trust 0.45
  powerful/a: 0.45 trust 0.35 awe 0.25 dominance 0.25
  clear/a: 0.3 trust 0.25
  brilliant/a: 0.85 joy 0.65 trust 0.65 awe 0.2
  useful/a: 0.5 trust 0.45 joy 0.25
  healthy/a: 0.5 joy 0.35 trust 0.3
  friendly/a: 0.6 trust 0.6 joy 0.5
  helpful/a: 0.6 trust 0.6 joy 0.4
  greatest/a: 0.75 trust 0.6 joy 0.55
  accurate/a: 0.45 trust 0.5
  pure/a: 0.2 trust 0.15
  valid/a: 0.25 trust 0.35
  grand/a: 0.35 joy 0.25 awe 0.2
  advanced/a: 0.15 trust 0.15
  successful/a: 0.65 joy 0.55 trust 0.35 pride 0.4 optimism 0.3
  alright/a: 0.2 trust 0.15 joy 0.1
  relevant/a: 0.2 trust 0.15
  careful/a: 0.1 anticipation 0.25 fear 0.25 trust 0.15
  clever/a: 0.6 trust 0.5 joy 0.35
  attractive/a: 0.55 joy 0.45 trust 0.25 love 0.2
  warm/a: 0.35 joy 0.3 trust 0.25
  gorgeous/a: 0.85 joy 0.7 trust 0.45 love 0.35 awe 0.3
  reasonable/a: 0.4 trust 0.4
  intelligent/a: 0.6 trust 0.55 joy 0.2
  incredible/a: 0.8 joy 0.6 trust 0.5 surprise 0.5 awe 0.5
  impressive/a: 0.7 trust 0.6 joy 0.4 surprise 0.35 awe 0.35
  famous/a: 0.2 trust 0.15
  soft/a: 0.2 joy 0.15
  clean/a: 0.45 trust 0.35 joy 0.25
  proper/a: 0.2 trust 0.2
  educational/a: 0.25 trust 0.2 curiosity 0.2
  bright/a: 0.4 joy 0.35 optimism 0.3
  golden/a: 0.25 joy 0.2
  comfortable/a: 0.55 joy 0.45 trust 0.35
  sharp/a: 0.2 trust 0.15
  enjoyable/a: 0.7 joy 0.7 trust 0.25
  correct/a: 0.3 trust 0.35
  ultimate/a: 0.25 trust 0.15
  dear/a: 0.3 trust 0.3 love 0.35
  romantic/a: 0.45 joy 0.5 trust 0.25 love 0.6
  classic/a: 0.4 trust 0.35 joy 0.25
  genuine/a: 0.5 trust 0.6 joy 0.15
  mature/a: 0.25 trust 0.3
  terrific/a: 0.85 joy 0.7 trust 0.55
  adorable/a: 0.8 joy 0.75 trust 0.35 love 0.6
  functional/a: 0.25 trust 0.25
  magic/a: 0.45 joy 0.4 surprise 0.25 awe 0.25
  realistic/a: 0.3 trust 0.3
  innocent/a: 0.1 trust 0.25
  talented/a: 0.7 trust 0.65 joy 0.35
  precious/a: 0.6 joy 0.55 trust 0.35 love 0.55
  wise/a: 0.55 trust 0.6
  worthy/a: 0.5 trust 0.5
  epic/a: 0.6 joy 0.55 trust 0.3 awe 0.35
  handsome/a: 0.65 joy 0.45 trust 0.35 love 0.25
  remarkable/a: 0.7 trust 0.55 surprise 0.45 joy 0.35 awe 0.35
  outstanding/a: 0.85 trust 0.7 joy 0.6
  thoughtful/a: 0.6 trust 0.6 joy 0.35
  pleasant/a: 0.6 joy 0.55 trust 0.3
  essential/a: 0.25 trust 0.25
  valuable/a: 0.5 trust 0.45 joy 0.2
  delicious/a: 0.8 joy 0.75 trust 0.3
  subtle/a: 0.25 trust 0.15
  quirky/a: 0.25 joy 0.25 surprise 0.25
  memorable/a: 0.6 joy 0.45 trust 0.3
  acceptable/a: 0.25 trust 0.3
  capable/a: 0.45 trust 0.5
  glorious/a: 0.8 joy 0.75 trust 0.35 awe 0.4
  wholesome/a: 0.65 joy 0.55 trust 0.45 love 0.25
  dynamic/a: 0.35 joy 0.2 trust 0.2
  practical/a: 0.35 trust 0.35
  gentle/a: 0.5 trust 0.5 joy 0.25 love 0.2
  convenient/a: 0.5 joy 0.3 trust 0.3
  comprehensive/a: 0.35 trust 0.35
  accessible/a: 0.35 trust 0.25
  witty/a: 0.65 joy 0.6 trust 0.35
  efficient/a: 0.55 trust 0.55 joy 0.2
  compatible/a: 0.2 trust 0.2
  bold/a: 0.35 trust 0.3
  patient/a: 0.45 trust 0.5 anticipation 0.15
  brave/a: 0.6 trust 0.6 joy 0.2 pride 0.25 optimism 0.25
  reliable/a: 0.6 trust 0.8
  consistent/a: 0.35 trust 0.45
  ambitious/a: 0.25 anticipation 0.4 optimism 0.25
  neat/a: 0.5 joy 0.4 trust 0.3
  appropriate/a: 0.25 trust 0.25
  sunny/a: 0.4 joy 0.45 optimism 0.25
  extraordinary/a: 0.7 surprise 0.5 trust 0.5 joy 0.45 awe 0.45
  logical/a: 0.3 trust 0.3
  sufficient/a: 0.2 trust 0.15
  innovative/a: 0.6 trust 0.45 joy 0.3 surprise 0.2
  stylish/a: 0.6 joy 0.4 trust 0.3
  smooth/a: 0.45 joy 0.25 trust 0.3
  legitimate/a: 0.25 trust 0.4
  superior/a: 0.5 trust 0.45
  spectacular/a: 0.8 joy 0.65 trust 0.4 surprise 0.4 awe 0.55
  expert/a: 0.4 trust 0.5
  worthwhile/a: 0.55 trust 0.4 joy 0.35
  vital/a: 0.2 trust 0.2
  insightful/a: 0.65 trust 0.55 joy 0.25
  secure/a: 0.45 trust 0.65
  authentic/a: 0.5 trust 0.55 joy 0.2
  artistic/a: 0.3 trust 0.2 joy 0.2
  improved/a: 0.45 joy 0.3 trust 0.25 optimism 0.25
  charming/a: 0.7 joy 0.6 trust 0.4 delight 0.35
  suitable/a: 0.3 trust 0.25
  adequate/a: 0.15 trust 0.15
  tasty/a: 0.7 joy 0.65 trust 0.25
  affordable/a: 0.5 joy 0.3 trust 0.25
  elegant/a: 0.65 joy 0.45 trust 0.4
  colorful/a: 0.35 joy 0.35
  ideal/a: 0.65 joy 0.45 trust 0.45
  flexible/a: 0.35 trust 0.3
  detailed/a: 0.25 trust 0.25
  harmless/a: 0.15 trust 0.25
  sincere/a: 0.5 trust 0.65
  sophisticated/a: 0.45 trust 0.35
  vivid/a: 0.4 joy 0.25
  noble/a: 0.55 trust 0.6
  believable/a: 0.4 trust 0.45
  legendary/a: 0.65 trust 0.6 joy 0.4 awe 0.35
  juicy/a: 0.45 joy 0.4
  sustainable/a: 0.25 trust 0.25
  sensible/a: 0.4 trust 0.45
  meaningful/a: 0.5 trust 0.35 joy 0.3
  earnest/a: 0.3 trust 0.4
  willing/a: 0.25 trust 0.25 anticipation 0.2
  mighty/a: 0.3 trust 0.2 awe 0.25 dominance 0.25
  competent/a: 0.4 trust 0.5
  handy/a: 0.5 trust 0.35 joy 0.3
  generous/a: 0.65 trust 0.6 joy 0.5
  inventive/a: 0.6 trust 0.4 joy 0.35 surprise 0.25
  compelling/a: 0.65 trust 0.4 anticipation 0.4 joy 0.25
  understandable/a: 0.2 trust 0.25
  timely/a: 0.4 trust 0.35
  exceptional/a: 0.85 trust 0.7 joy 0.55 surprise 0.2
  supportive/a: 0.6 trust 0.75 joy 0.35 love 0.25
  dedicated/a: 0.45 trust 0.55
  superb/a: 0.9 trust 0.65 joy 0.65
  convinced/a: 0.15 trust 0.4
  refreshing/a: 0.65 joy 0.6 surprise 0.2 trust 0.2
  tremendous/a: 0.6 joy 0.45 trust 0.4 awe 0.3
  lively/a: 0.55 joy 0.55
  stunning/a: 0.85 joy 0.65 surprise 0.45 trust 0.45 awe 0.55
  admirable/a: 0.65 trust 0.8 joy 0.25
  intuitive/a: 0.55 trust 0.4 joy 0.25
  rational/a: 0.25 trust 0.3
  informative/a: 0.5 trust 0.45 curiosity 0.2
  humorous/a: 0.5 joy 0.55
  intimate/a: 0.35 trust 0.4 love 0.35 joy 0.2
  fabulous/a: 0.85 joy 0.75 trust 0.5
  passionate/a: 0.55 joy 0.45 trust 0.3 anticipation 0.25 love 0.4
  loyal/a: 0.6 trust 0.85 love 0.25
  breathtaking/a: 0.9 joy 0.65 surprise 0.6 trust 0.35 awe 0.85
  coherent/a: 0.3 trust 0.25
  heartfelt/a: 0.6 trust 0.5 joy 0.35 love 0.35 sentimentality 0.4
  profound/a: 0.45 trust 0.35 awe 0.35
  energetic/a: 0.5 joy 0.5 anticipation 0.2
  timeless/a: 0.6 trust 0.45 joy 0.35
  productive/a: 0.5 joy 0.4 trust 0.25 pride 0.25 optimism 0.25
  kindly/a: 0.45 trust 0.5 joy 0.25
  poetic/a: 0.4 joy 0.3 trust 0.2
  playful/a: 0.5 joy 0.6
  spirited/a: 0.4 joy 0.4
  imaginative/a: 0.6 joy 0.4 trust 0.4
  apt/a: 0.25 trust 0.2
  ethical/a: 0.35 trust 0.5
  distinctive/a: 0.3 trust 0.15
  qualified/a: 0.25 trust 0.35
  beneficial/a: 0.5 trust 0.35 joy 0.25
  stable/a: 0.35 trust 0.45
  heartwarming/a: 0.8 joy 0.75 trust 0.45 love 0.45 sentimentality 0.45
  sacred/a: 0.25 trust 0.4 awe 0.3
  tender/a: 0.45 joy 0.35 trust 0.3 love 0.3
  splendid/a: 0.8 joy 0.7 trust 0.5
  magical/a: 0.75 joy 0.7 surprise 0.35 awe 0.45 delight 0.45
  divine/a: 0.7 joy 0.6 trust 0.35 awe 0.35
  magnificent/a: 0.9 joy 0.7 trust 0.6 surprise 0.3 awe 0.65
  protective/a: 0.2 trust 0.4 love 0.2
  thorough/a: 0.45 trust 0.55
  prepared/a: 0.25 anticipation 0.45 trust 0.2
  wealthy/a: 0.2 joy 0.15
  credible/a: 0.4 trust 0.6
  vibrant/a: 0.6 joy 0.55
  respectable/a: 0.4 trust 0.5
  premium/a: 0.25 trust 0.2
  inspirational/a: 0.75 trust 0.55 joy 0.55 optimism 0.65
  marvelous/a: 0.85 joy 0.75 trust 0.5 awe 0.35
  polite/a: 0.55 trust 0.55 joy 0.3
  precise/a: 0.35 trust 0.4
  accomplished/a: 0.6 trust 0.45 joy 0.45 pride 0.5
  appealing/a: 0.55 joy 0.4 anticipation 0.25 trust 0.2
  righteous/a: 0.15 trust 0.25
  potent/a: 0.3 trust 0.2
  shiny/a: 0.25 joy 0.25
  convincing/a: 0.45 trust 0.5
  informed/a: 0.2 trust 0.25
  sane/a: 0.25 trust 0.25
  durable/a: 0.55 trust 0.6
  darling/a: 0.6 joy 0.5 trust 0.35 love 0.6
  robust/a: 0.5 trust 0.55
  sublime/a: 0.85 joy 0.7 trust 0.45 awe 0.6
  lyrical/a: 0.35 joy 0.25
  classy/a: 0.55 trust 0.45 joy 0.35
  charismatic/a: 0.6 trust 0.5 joy 0.35
  fun/a: 0.7 joy 0.75
  # Blame and bad states
  bad/a: -0.6 sadness 0.35 disgust 0.35 anger 0.3
  worse/a: -0.6 sadness 0.35 disgust 0.35 anger 0.3
  worst/a: -0.9 disgust 0.6 anger 0.55 sadness 0.35
  hard/a: -0.25 sadness 0.2 fear 0.1 anger 0.1
  wrong/a: -0.5 anger 0.35 disgust 0.25 sadness 0.25 disapproval 0.4
  poor/a: -0.55 sadness 0.45 disgust 0.25 disapproval 0.25
  weird/a: -0.25 surprise 0.45 fear 0.2 disgust 0.2
  damn/a: -0.35 anger 0.45
  mean/a: -0.5 anger 0.5 disgust 0.35 sadness 0.2
  crazy/a: -0.15 surprise 0.45 anger 0.15 fear 0.15
  stupid/a: -0.7 anger 0.6 disgust 0.55 contempt 0.5
  terrible/a: -0.85 disgust 0.55 anger 0.45 sadness 0.45 fear 0.15
  alone/a: -0.25 sadness 0.4 fear 0.25
  late/a: -0.25 anger 0.25
  dead/a: -0.55 sadness 0.55 fear 0.3
  serious/a: -0.1 fear 0.15
  gone/a: -0.2 sadness 0.35
  awful/a: -0.85 disgust 0.65 sadness 0.45 anger 0.4 fear 0.2
  dumb/a: -0.6 disgust 0.5 anger 0.5 contempt 0.5
  cheap/a: -0.15 disgust 0.15
  horrible/a: -0.85 disgust 0.65 anger 0.45 sadness 0.4 fear 0.2
  fucking/a: -0.35 anger 0.55 disgust 0.25
  difficult/a: -0.4 sadness 0.25 anger 0.2 fear 0.15
  lost/a: -0.45 sadness 0.5 fear 0.35
  ugly/a: -0.65 disgust 0.65 anger 0.15
  sick/a: -0.5 disgust 0.45 sadness 0.4 fear 0.25
  ridiculous/a: -0.6 anger 0.55 disgust 0.45 surprise 0.2 contempt 0.35 unbelief 0.35
  obvious/a: -0.1
  silly/a: -0.2 joy 0.2 disgust 0.15
  creepy/a: -0.55 fear 0.65 disgust 0.5
  strange/a: -0.15 surprise 0.5 fear 0.25
  loud/a: -0.2 anger 0.2
  gross/a: -0.7 disgust 0.8
  odd/a: -0.15 surprise 0.45
  dark/a: -0.2 fear 0.3 sadness 0.25
  tough/a: -0.3 sadness 0.25 fear 0.1
  average/a: -0.3 disgust 0.1 sadness 0.1
  expensive/a: -0.4 anger 0.2 sadness 0.15
  illegal/a: -0.45 anger 0.35 disgust 0.3 fear 0.2
  dangerous/a: -0.55 fear 0.7
  awkward/a: -0.45 fear 0.25 disgust 0.2 shame 0.45
  false/a: -0.45 anger 0.35 disgust 0.3
  busy/a: -0.05
  ill/a: -0.5 sadness 0.5 fear 0.35
  flat/a: -0.2 sadness 0.1 disgust 0.1
  limited/a: -0.2 sadness 0.1
  insane/a: -0.25 surprise 0.5 anger 0.25 fear 0.2 unbelief 0.3
  fat/a: -0.3 disgust 0.3
  toxic/a: -0.7 disgust 0.65 anger 0.35 fear 0.35
  slow/a: -0.4 anger 0.3 disgust 0.15
  dirty/a: -0.6 disgust 0.7 anger 0.2
  painful/a: -0.65 sadness 0.55 fear 0.35
  impossible/a: -0.4 anger 0.25 sadness 0.2 surprise 0.15 pessimism 0.25
  critical/a: -0.2 fear 0.2
  dry/a: -0.2 disgust 0.1
  uncomfortable/a: -0.55 fear 0.3 disgust 0.3 sadness 0.15 anxiety 0.25
  nasty/a: -0.75 disgust 0.75 anger 0.4
  predictable/a: -0.45 disgust 0.3 sadness 0.1
  weak/a: -0.5 sadness 0.3 disgust 0.25 fear 0.15
  ignorant/a: -0.65 disgust 0.55 anger 0.55 contempt 0.55
  dull/a: -0.6 disgust 0.4 sadness 0.3
  violent/a: -0.6 fear 0.6 anger 0.55 aggressiveness 0.65
  negative/a: -0.45 sadness 0.3 disgust 0.2 anger 0.2 pessimism 0.35
  lazy/a: -0.45 disgust 0.35 anger 0.3 disapproval 0.35
  pathetic/a: -0.8 disgust 0.7 anger 0.5 sadness 0.25 contempt 0.7
  plain/a: -0.1
  hungry/a: -0.2 anticipation 0.25
  rough/a: -0.35 sadness 0.3
  criminal/a: -0.5 anger 0.4 disgust 0.4 fear 0.3
  bloody/a: -0.35 anger 0.4 disgust 0.25 fear 0.2
  cruel/a: -0.8 anger 0.65 disgust 0.6 sadness 0.45 outrage 0.35
  goddamn/a: -0.45 anger 0.65 disgust 0.2
  shitty/a: -0.8 anger 0.6 disgust 0.6 sadness 0.3
  bizarre/a: -0.25 surprise 0.65 disgust 0.2 fear 0.15
  rude/a: -0.7 anger 0.7 disgust 0.45 disapproval 0.45
  brutal/a: -0.55 fear 0.45 anger 0.35 sadness 0.35 disgust 0.3
  unable/a: -0.35 sadness 0.25 anger 0.2
  fake/a: -0.55 disgust 0.5 anger 0.45
  tired/a: -0.4 sadness 0.35 disgust 0.15 anger 0.15
  tragic/a: -0.7 sadness 0.85 fear 0.25
  useless/a: -0.75 anger 0.55 disgust 0.5 sadness 0.25 contempt 0.35
  mediocre/a: -0.4 disgust 0.35 sadness 0.2 disapproval 0.35
  offensive/a: -0.6 anger 0.6 disgust 0.6 outrage 0.4
  evil/a: -0.8 disgust 0.6 anger 0.55 fear 0.55
  generic/a: -0.3 disgust 0.2
  pretentious/a: -0.6 disgust 0.55 anger 0.3 contempt 0.45
  severe/a: -0.45 fear 0.45 sadness 0.25
  unlikely/a: -0.1 surprise 0.15 pessimism 0.15
  selfish/a: -0.65 anger 0.6 disgust 0.55 disapproval 0.45
  loose/a: -0.15
  racist/a: -0.8 disgust 0.75 anger 0.7 outrage 0.4
  pointless/a: -0.65 disgust 0.4 anger 0.35 sadness 0.3 pessimism 0.3
  unnecessary/a: -0.4 anger 0.25 disgust 0.2 disapproval 0.35
  abusive/a: -0.8 anger 0.7 disgust 0.55 fear 0.5 sadness 0.35
  tedious/a: -0.6 disgust 0.45 anger 0.25 sadness 0.15
  bland/a: -0.55 disgust 0.4 sadness 0.15
  defensive/a: -0.15 anger 0.2
  fatal/a: -0.7 sadness 0.6 fear 0.6
  hated/a: -0.7 anger 0.6 disgust 0.6
  rocky/a: -0.2 fear 0.15
  unfunny/a: -0.65 disgust 0.45 disapproval 0.4
  amateur/a: -0.25 disgust 0.15
  incorrect/a: -0.4 anger 0.2 disapproval 0.3
  delusional/a: -0.6 disgust 0.45 anger 0.35 contempt 0.5
  inappropriate/a: -0.55 disgust 0.5 anger 0.4 disapproval 0.55
  lousy/a: -0.75 disgust 0.5 anger 0.45 sadness 0.25
  endless/a: -0.15 anger 0.1
  obnoxious/a: -0.7 disgust 0.65 anger 0.6
  absurd/a: -0.5 surprise 0.35 anger 0.4 disgust 0.35 unbelief 0.45
  artificial/a: -0.25 disgust 0.2
  irrelevant/a: -0.35 disgust 0.25
  drunk/a: -0.2 disgust 0.2
  sarcastic/a: -0.25 anger 0.25 disgust 0.2 cynicism 0.4
  petty/a: -0.5 disgust 0.45 anger 0.4 contempt 0.4
  deadly/a: -0.65 fear 0.7 sadness 0.3
  sloppy/a: -0.6 disgust 0.45 anger 0.3 disapproval 0.4
  forgettable/a: -0.55 disgust 0.3 sadness 0.15
  devoid/a: -0.45 disgust 0.2 sadness 0.2
  unpopular/a: -0.3 sadness 0.2 disgust 0.15
  harsh/a: -0.45 anger 0.35 sadness 0.3
  empty/a: -0.35 sadness 0.45
  salty/a: -0.3 anger 0.25 disgust 0.2
  vulnerable/a: -0.35 fear 0.5 sadness 0.3
  fragile/a: -0.3 fear 0.25 sadness 0.2
  vague/a: -0.3 surprise 0.15 anger 0.1
  worthless/a: -0.8 disgust 0.55 sadness 0.5 anger 0.4 contempt 0.4
  chronic/a: -0.35 sadness 0.3
  wicked/a: -0.15 disgust 0.25 fear 0.2
  stale/a: -0.6 disgust 0.55
  manipulative/a: -0.65 disgust 0.55 anger 0.55
  superficial/a: -0.45 disgust 0.35 disapproval 0.3
  trashy/a: -0.6 disgust 0.6 contempt 0.4
  unfortunate/a: -0.5 sadness 0.55
  uneven/a: -0.35 disapproval 0.25
  simplistic/a: -0.4 disgust 0.25 disapproval 0.25
  sore/a: -0.4 sadness 0.3 fear 0.2
  meaningless/a: -0.55 sadness 0.45 disgust 0.3 pessimism 0.35
  nonsense/a: -0.55 disgust 0.45 anger 0.4
  melodramatic/a: -0.4 disgust 0.3
  distant/a: -0.15 sadness 0.2
  immature/a: -0.5 disgust 0.4 anger 0.35 disapproval 0.4
  shallow/a: -0.45 disgust 0.35
  grim/a: -0.5 sadness 0.5 fear 0.35 pessimism 0.45
  naughty/a: -0.1 anger 0.15 joy 0.15
  messy/a: -0.45 disgust 0.4 anger 0.2
  lacking/a: -0.5 sadness 0.25 disapproval 0.4
  blatant/a: -0.4 anger 0.4 disgust 0.3 outrage 0.3
  controversial/a: -0.2 anger 0.15
  clumsy/a: -0.45 disgust 0.2 shame 0.2
  mindless/a: -0.5 disgust 0.4 contempt 0.3
  inconsistent/a: -0.45 anger 0.25 disapproval 0.3
  ruined/a: -0.7 sadness 0.55 anger 0.5
  ordinary/a: -0.15
  vile/a: -0.9 disgust 0.95 anger 0.6 contempt 0.55
  cloudy/a: -0.1 sadness 0.1
  harmful/a: -0.6 fear 0.45 anger 0.3 disgust 0.25
  injured/a: -0.5 sadness 0.5 fear 0.45
  greedy/a: -0.65 disgust 0.6 anger 0.55
  filthy/a: -0.8 disgust 0.9 anger 0.3
  uncertain/a: -0.25 fear 0.35 anticipation 0.2 anxiety 0.35
  inept/a: -0.7 disgust 0.45 anger 0.45 contempt 0.45
  foul/a: -0.7 disgust 0.8 anger 0.3
  unattractive/a: -0.5 disgust 0.45
  strict/a: -0.15 fear 0.15 dominance 0.3
  tiresome/a: -0.6 disgust 0.45 anger 0.35
  soggy/a: -0.5 disgust 0.5
  reckless/a: -0.5 anger 0.4 fear 0.35 disapproval 0.4
  unfair/a: -0.65 anger 0.7 sadness 0.35 disgust 0.25 outrage 0.4
  unreasonable/a: -0.55 anger 0.55 disapproval 0.4
  clueless/a: -0.55 disgust 0.35 anger 0.35 contempt 0.35
  vulgar/a: -0.6 disgust 0.7 anger 0.25
  relentless/a: -0.15 anger 0.15 fear 0.15
  destroyed/a: -0.65 sadness 0.55 anger 0.35 fear 0.25
  cheesy/a: -0.3 disgust 0.25
  urgent/a: -0.15 fear 0.35 anticipation 0.35
  homeless/a: -0.45 sadness 0.55 fear 0.25
  unacceptable/a: -0.75 anger 0.75 disgust 0.45 disapproval 0.65 outrage 0.5
  hateful/a: -0.8 anger 0.7 disgust 0.7
  chaotic/a: -0.45 fear 0.3 anger 0.25 anxiety 0.3
  damned/a: -0.4 anger 0.45
  unlucky/a: -0.5 sadness 0.5
  unpleasant/a: -0.65 disgust 0.55 anger 0.25
  dreary/a: -0.6 sadness 0.55 disgust 0.3
  idiotic/a: -0.75 anger 0.6 disgust 0.6 contempt 0.6
  flimsy/a: -0.6 disgust 0.3 anger 0.2 disapproval 0.35
  incapable/a: -0.5 disgust 0.3 anger 0.3
  sketchy/a: -0.5 fear 0.4 disgust 0.3 cynicism 0.3
  repetitive/a: -0.45 disgust 0.35 anger 0.15
  questionable/a: -0.4 disgust 0.25 cynicism 0.3 disapproval 0.3
  foolish/a: -0.5 disgust 0.35 anger 0.25 shame 0.3
  confusing/a: -0.5 surprise 0.4 anger 0.3
  destructive/a: -0.6 fear 0.45 anger 0.4 sadness 0.25
  crude/a: -0.45 disgust 0.45
  intolerant/a: -0.5 anger 0.45 disgust 0.4
  rotten/a: -0.75 disgust 0.85 anger 0.25
  problematic/a: -0.45 anger 0.25 disapproval 0.35
  entitled/a: -0.3 disgust 0.3 anger 0.3
  outdated/a: -0.45 disgust 0.25 disapproval 0.25
  sticky/a: -0.3 disgust 0.35
  pale/a: -0.15 fear 0.2
  malicious/a: -0.7 anger 0.6 disgust 0.5 fear 0.35
  naive/a: -0.3 disgust 0.15 contempt 0.2
  horrendous/a: -0.9 disgust 0.7 anger 0.5 fear 0.35 sadness 0.35
  crappy/a: -0.75 disgust 0.55 anger 0.5 sadness 0.2
  homophobic/a: -0.75 disgust 0.7 anger 0.65
  unfaithful/a: -0.7 anger 0.6 sadness 0.5 disgust 0.45
  preposterous/a: -0.6 anger 0.4 disgust 0.4 surprise 0.35 unbelief 0.55
  freaky/a: -0.25 fear 0.5 surprise 0.45
  redundant/a: -0.4 disgust 0.2 sadness 0.15
  excessive/a: -0.4 anger 0.25 disgust 0.2 disapproval 0.35
  trivial/a: -0.2 disgust 0.15
  immoral/a: -0.7 disgust 0.7 anger 0.5 disapproval 0.6
  # Surprise and anticipation
  new/a: 0.1 anticipation 0.15
  future/a: 0 anticipation 0.3
  potential/a: 0.1 anticipation 0.25
  rare/a: 0.1 surprise 0.2
  random/a: -0.05 surprise 0.25
  wild/a: 0.05 surprise 0.3
  secret/a: 0 curiosity 0.25 surprise 0.15
  unexpected/a: 0 surprise 0.75
  unusual/a: 0 surprise 0.45
  unknown/a: -0.1 fear 0.25 curiosity 0.2
  ironic/a: -0.05 surprise 0.25
  unbelievable/a: -0.05 surprise 0.75 unbelief 0.55 anger 0.2
  upcoming/a: 0.1 anticipation 0.55
  sudden/a: -0.05 surprise 0.6 fear 0.25
  pending/a: 0 anticipation 0.35
  alert/a: 0 anticipation 0.55 fear 0.2
  surreal/a: 0.05 surprise 0.55 awe 0.3
  mysterious/a: 0 surprise 0.35 fear 0.3 anticipation 0.3 curiosity 0.5
  exotic/a: 0.25 surprise 0.2 curiosity 0.25
  inevitable/a: -0.1 anticipation 0.3 pessimism 0.2
  wacky/a: 0.15 joy 0.3 surprise 0.3
  peculiar/a: -0.1 surprise 0.45 curiosity 0.25
  prospective/a: 0.05 anticipation 0.35
  emotional/a: 0 sadness 0.35 sentimentality 0.4
  intense/a: 0 fear 0.2 anticipation 0.15
  # Neutral, or signed only by the noun
  anonymous/a: none
  other/a: none
  many/a: none
  same/a: none
  such/a: none
  big/a: none
  much/a: none
  little/a: none
  old/a: none
  next/a: none
  first/a: none
  real/a: none
  long/a: none
  last/a: none
  online/a: none
  full/a: none
  far/a: none
  few/a: none
  different/a: none
  high/a: none
  available/a: none
  own/a: none
  used/a: none
  small/a: none
  hot/a: none
  able/a: none
  early/a: none
  black/a: none
  low/a: none
  international/a: none
  personal/a: none
  national/a: none
  human/a: none
  digital/a: none
  young/a: none
  whole/a: none
  public/a: none
  open/a: none
  previous/a: none
  general/a: none
  later/a: none
  large/a: none
  half/a: none
  huge/a: none
  similar/a: none
  likely/a: none
  legal/a: none
  based/a: none
  main/a: none
  local/a: none
  political/a: none
  recent/a: none
  several/a: none
  short/a: none
  entire/a: none
  medical/a: none
  social/a: none
  common/a: none
  possible/a: none
  live/a: none
  white/a: none
  financial/a: none
  outside/a: none
  mobile/a: none
  federal/a: none
  actual/a: none
  normal/a: none
  final/a: none
  close/a: none
  private/a: none
  single/a: none
  straight/a: none
  latest/a: none
  additional/a: none
  deep/a: none
  major/a: none
  central/a: none
  cold/a: none
  higher/a: none
  red/a: none
  older/a: none
  light/a: none
  heavy/a: none
  specific/a: none
  foreign/a: none
  due/a: none
  economic/a: none
  wide/a: none
  near/a: none
  past/a: none
  various/a: none
  blue/a: none
  standard/a: none
  mental/a: none
  visual/a: none
  necessary/a: none
  basic/a: none
  inside/a: none
  technical/a: none
  level/a: none
  multiple/a: none
  corporate/a: none
  physical/a: none
  extra/a: none
  sexual/a: none
  military/a: none
  daily/a: none
  united/a: none
  material/a: none
  aware/a: none
  larger/a: none
  active/a: none
  middle/a: none
  former/a: none
  comic/a: none
  remote/a: none
  global/a: none
  overall/a: none
  commercial/a: none
  regular/a: none
  environmental/a: none
  particular/a: none
  total/a: none
  significant/a: none
  official/a: none
  familiar/a: none
  individual/a: none
  gold/a: none
  electronic/a: none
  complete/a: none
  civil/a: none
  usual/a: none
  greater/a: none
  regional/a: none
  independent/a: none
  related/a: none
  cultural/a: none
  southern/a: none
  holy/a: none
  yellow/a: none
  minor/a: none
  western/a: none
  urban/a: none
  industrial/a: none
  traditional/a: none
  naked/a: none
  annual/a: none
  cinematic/a: none
  religious/a: none
  historical/a: none
  raw/a: none
  typical/a: none
  massive/a: none
  smaller/a: none
  living/a: none
  pregnant/a: none
  current/a: none
  tiny/a: none
  worldwide/a: none
  northern/a: none
  required/a: none
  internal/a: none
  green/a: none
  outdoor/a: none
  electric/a: none
  prior/a: none
  exact/a: none
  external/a: none
  double/a: none
  dramatic/a: none
  absolute/a: none
  sensitive/a: none
  nuclear/a: none
  virtual/a: none
  extreme/a: none
  scientific/a: none
  thin/a: none
  further/a: none
  democratic/a: none
  adult/a: none
  alternative/a: none
  supposed/a: none
  eastern/a: none
  upper/a: none
  primary/a: none
  firm/a: none
  involved/a: none
  clinical/a: none
  existing/a: none
  respective/a: none
  domestic/a: none
  plastic/a: none
  optical/a: none
  native/a: none
  rural/a: none
  silver/a: none
  tight/a: none
  graphic/a: none
  musical/a: none
  optional/a: none
  psychological/a: none
  married/a: none
  royal/a: none
  tall/a: none
  inner/a: none
  academic/a: none
  asleep/a: none
  oral/a: none
  prime/a: none
  visible/a: none
  portable/a: none
  opposite/a: none
  senior/a: none
  rental/a: none
  universal/a: none
  automotive/a: none
  everyday/a: none
  postal/a: none
  competitive/a: none
  electrical/a: none
  quiet/a: none
  immediate/a: none
  progressive/a: none
  classical/a: none
  administrative/a: none
  direct/a: none
  exclusive/a: none
  supreme/a: none
  serial/a: none
  automatic/a: none
  contemporary/a: none
  conservative/a: none
  liberal/a: none
  broad/a: none
  strategic/a: none
  interactive/a: none
  numerous/a: none
  applicable/a: none
  dual/a: none
  brown/a: none
  minimum/a: none
  eligible/a: none
  ancient/a: none
  static/a: none
  casual/a: none
  nearby/a: none
  permanent/a: none
  fiscal/a: none
  thick/a: none
  closed/a: none
  considerable/a: none
  conventional/a: none
  spiritual/a: none
  historic/a: none
  continuous/a: none
  conscious/a: none
  silent/a: none
  elementary/a: none
