# The affect of adjectives of middling frequency, each in its everyday sense, most frequent first.
source: model-written
words:
  # Praise and good states
  sturdy/a: 0.55 trust 0.55
  inclusive/a: 0.3 trust 0.3
  optimal/a: 0.45 trust 0.35
  faithful/a: 0.55 trust 0.8 love 0.2
  trendy/a: 0.3 joy 0.2
  constructive/a: 0.4 trust 0.35
  satisfactory/a: 0.3 trust 0.25 joy 0.15
  transparent/a: 0.2 trust 0.35
  resonant/a: 0.35 trust 0.2
  sympathetic/a: 0.4 trust 0.45 sadness 0.15
  atmospheric/a: 0.35 joy 0.2
  evocative/a: 0.5 joy 0.25 trust 0.25 sentimentality 0.25
  versatile/a: 0.55 trust 0.45 joy 0.2
  profitable/a: 0.45 joy 0.35
  heroic/a: 0.65 trust 0.7 joy 0.25 awe 0.3
  definitive/a: 0.25 trust 0.3
  humane/a: 0.5 trust 0.5
  sleek/a: 0.55 joy 0.35 trust 0.25
  funky/a: 0.15 joy 0.25
  breezy/a: 0.35 joy 0.35
  therapeutic/a: 0.4 joy 0.3 trust 0.25
  honorable/a: 0.55 trust 0.7
  skilled/a: 0.55 trust 0.6
  homemade/a: 0.25 joy 0.2
  fortunate/a: 0.6 joy 0.6
  benign/a: 0.25 trust 0.25
  engrossing/a: 0.7 anticipation 0.5 joy 0.4 curiosity 0.5
  scenic/a: 0.55 joy 0.45 awe 0.25
  intact/a: 0.25 trust 0.2
  fluffy/a: 0.3 joy 0.3
  straightforward/a: 0.35 trust 0.35
  wry/a: 0.25 joy 0.25
  charitable/a: 0.45 trust 0.5
  fab/a: 0.8 joy 0.7 trust 0.4
  unconditional/a: 0.3 trust 0.45 love 0.35
  viable/a: 0.25 trust 0.2
  desirable/a: 0.45 anticipation 0.3 joy 0.25
  steady/a: 0.3 trust 0.4
  courageous/a: 0.65 trust 0.65 pride 0.25 optimism 0.25
  sensational/a: 0.75 joy 0.65 trust 0.4 surprise 0.35
  lush/a: 0.55 joy 0.45
  exquisite/a: 0.85 joy 0.7 trust 0.5 awe 0.35
  unbiased/a: 0.4 trust 0.55
  ample/a: 0.35 joy 0.2
  whimsical/a: 0.4 joy 0.45 delight 0.3
  ingenious/a: 0.75 trust 0.55 joy 0.35 surprise 0.35
  nifty/a: 0.55 joy 0.45 trust 0.3
  feasible/a: 0.2 trust 0.15
  endearing/a: 0.65 joy 0.55 trust 0.4 love 0.45
  impeccable/a: 0.85 trust 0.75 joy 0.45
  expressive/a: 0.35 joy 0.2
  snappy/a: 0.35 joy 0.25
  speedy/a: 0.45 joy 0.25 trust 0.25
  masterful/a: 0.85 trust 0.75 joy 0.4 awe 0.35
  sassy/a: 0.25 joy 0.3
  respectful/a: 0.55 trust 0.6
  intricate/a: 0.3 trust 0.15 awe 0.15
  humble/a: 0.4 trust 0.45
  notable/a: 0.25 trust 0.2
  observant/a: 0.3 trust 0.25
  phenomenal/a: 0.9 joy 0.7 trust 0.6 surprise 0.35 awe 0.45
  likable/a: 0.55 joy 0.4 trust 0.45
  likeable/a: 0.55 joy 0.4 trust 0.45
  priceless/a: 0.65 joy 0.65
  deft/a: 0.55 trust 0.5
  compliant/a: 0.1 trust 0.25 submission 0.45
  influential/a: 0.3 trust 0.3
  unflinching/a: 0.35 trust 0.35
  renowned/a: 0.5 trust 0.5
  revolutionary/a: 0.4 surprise 0.25 trust 0.25
  organized/a: 0.35 trust 0.35
  crisp/a: 0.45 joy 0.3 trust 0.2
  sensual/a: 0.4 joy 0.35 love 0.35
  outgoing/a: 0.35 joy 0.3 trust 0.2
  discreet/a: 0.25 trust 0.35
  cheeky/a: 0.15 joy 0.3
  soulful/a: 0.55 joy 0.35 trust 0.25 sentimentality 0.3
  stellar/a: 0.8 trust 0.65 joy 0.55
  tasteful/a: 0.5 trust 0.35 joy 0.3
  factual/a: 0.2 trust 0.35
  eloquent/a: 0.6 trust 0.5 joy 0.2
  inexpensive/a: 0.4 joy 0.25
  upscale/a: 0.25 trust 0.15
  promising/a: 0.5 anticipation 0.6 trust 0.3 hope 0.6 optimism 0.6
  polished/a: 0.5 trust 0.45
  lasting/a: 0.25 trust 0.3
  purposeful/a: 0.3 anticipation 0.25 trust 0.2
  hardy/a: 0.3 trust 0.3
  graceful/a: 0.6 joy 0.4 trust 0.4
  yummy/a: 0.75 joy 0.7
  invaluable/a: 0.7 trust 0.65 joy 0.35
  shrewd/a: 0.35 trust 0.3
  taut/a: 0.35 anticipation 0.3
  audacious/a: 0.25 surprise 0.35
  comfy/a: 0.6 joy 0.55 trust 0.25
  shining/a: 0.45 joy 0.4 optimism 0.25
  revelatory/a: 0.55 surprise 0.55 trust 0.3
  abundant/a: 0.35 joy 0.3
  addictive/a: 0.25 joy 0.25 anticipation 0.25
  concise/a: 0.4 trust 0.3
  chic/a: 0.55 joy 0.35 trust 0.25
  majestic/a: 0.75 joy 0.45 trust 0.4 awe 0.7
  responsive/a: 0.5 trust 0.5
  spontaneous/a: 0.25 surprise 0.35 joy 0.25
  candid/a: 0.3 trust 0.45
  lightweight/a: 0.2
  iconic/a: 0.55 trust 0.5 joy 0.3
  artful/a: 0.45 trust 0.35
  privileged/a: 0.15 joy 0.2
  comforting/a: 0.6 trust 0.55 joy 0.45
  cooperative/a: 0.4 trust 0.5
  rugged/a: 0.25 trust 0.3
  unbeatable/a: 0.75 trust 0.6 joy 0.45 dominance 0.25
  adventurous/a: 0.45 anticipation 0.5 joy 0.35 curiosity 0.3
  radiant/a: 0.75 joy 0.7 trust 0.25
  youthful/a: 0.35 joy 0.3
  lucrative/a: 0.4 joy 0.25 anticipation 0.2
  droll/a: 0.35 joy 0.4
  dazzling/a: 0.8 joy 0.6 surprise 0.45 awe 0.55
  rewarding/a: 0.7 joy 0.65 trust 0.25 pride 0.25
  irresistible/a: 0.7 joy 0.55 anticipation 0.35 love 0.3
  assured/a: 0.35 trust 0.5
  educated/a: 0.3 trust 0.3
  usable/a: 0.2 trust 0.15
  readable/a: 0.3 trust 0.15
  upfront/a: 0.25 trust 0.4
  painless/a: 0.45 joy 0.3 trust 0.25
  economical/a: 0.4 trust 0.25 joy 0.15
  unforgettable/a: 0.75 joy 0.6 awe 0.3 sentimentality 0.25
  proactive/a: 0.4 trust 0.4 anticipation 0.3
  rightful/a: 0.2 trust 0.25
  ethereal/a: 0.45 joy 0.3 awe 0.4
  astute/a: 0.55 trust 0.5
  unbreakable/a: 0.45 trust 0.55
  favorable/a: 0.5 trust 0.35 joy 0.3
  everlasting/a: 0.35 trust 0.35 love 0.2
  comical/a: 0.25 joy 0.45
  plausible/a: 0.2 trust 0.3
  prestigious/a: 0.5 trust 0.45 pride 0.25
  gracious/a: 0.65 trust 0.6 joy 0.4
  succinct/a: 0.35 trust 0.25
  captivating/a: 0.8 joy 0.55 anticipation 0.45 trust 0.3 awe 0.35
  incisive/a: 0.55 trust 0.45
  serviceable/a: 0.1 trust 0.15
  fluent/a: 0.3 trust 0.25
  adept/a: 0.5 trust 0.5
  heavenly/a: 0.8 joy 0.8 awe 0.25
  persuasive/a: 0.35 trust 0.4
  patriotic/a: 0.25 trust 0.3 pride 0.5
  genial/a: 0.5 joy 0.45 trust 0.4
  brisk/a: 0.25 joy 0.15
  slick/a: 0.3 trust 0.15 joy 0.15
  distinguished/a: 0.5 trust 0.55
  bouncy/a: 0.35 joy 0.4
  swift/a: 0.35 trust 0.25
  trustworthy/a: 0.7 trust 0.9
  prompt/a: 0.5 trust 0.5 joy 0.2
  deserving/a: 0.35 trust 0.35
  devoted/a: 0.5 trust 0.7 love 0.55
  seductive/a: 0.35 joy 0.3 anticipation 0.3 love 0.25
  complimentary/a: 0.35 joy 0.3
  tenacious/a: 0.4 trust 0.4
  cohesive/a: 0.4 trust 0.3
  rosy/a: 0.4 joy 0.35 optimism 0.5
  mindful/a: 0.3 trust 0.25
  truthful/a: 0.5 trust 0.75
  marvellous/a: 0.85 joy 0.75 trust 0.5 awe 0.35
  pleasing/a: 0.6 joy 0.55
  dependable/a: 0.6 trust 0.85
  effortless/a: 0.55 joy 0.35 trust 0.3
  invincible/a: 0.45 trust 0.3 pride 0.45 dominance 0.5
  noteworthy/a: 0.35 trust 0.25 surprise 0.15
  exemplary/a: 0.8 trust 0.8 joy 0.35
  lovable/a: 0.7 joy 0.6 trust 0.4 love 0.6
  luxurious/a: 0.65 joy 0.55 trust 0.2
  pristine/a: 0.65 trust 0.45 joy 0.4
  civilized/a: 0.3 trust 0.3
  boundless/a: 0.3 joy 0.2 awe 0.2
  impartial/a: 0.35 trust 0.55
  motivational/a: 0.5 anticipation 0.35 joy 0.3 optimism 0.6
  tolerable/a: 0.05 trust 0.1
  resourceful/a: 0.55 trust 0.55
  perceptive/a: 0.55 trust 0.45
  selfless/a: 0.7 trust 0.75 love 0.35
  palatable/a: 0.2 joy 0.15
  plush/a: 0.45 joy 0.35
  skillful/a: 0.6 trust 0.6
  spacious/a: 0.55 joy 0.35 trust 0.15
  prosperous/a: 0.6 joy 0.5 optimism 0.4
  unmatched/a: 0.6 trust 0.55
  celebratory/a: 0.6 joy 0.7
  smiling/a: 0.6 joy 0.65
  unassuming/a: 0.25 trust 0.25
  lawful/a: 0.2 trust 0.3
  seamless/a: 0.6 trust 0.45 joy 0.3
  formidable/a: 0.3 trust 0.3 fear 0.25 awe 0.4
  congratulatory/a: 0.5 joy 0.5 trust 0.25
  empathetic/a: 0.55 trust 0.6 love 0.25
  irrepressible/a: 0.35 joy 0.4
  flawless/a: 0.85 trust 0.7 joy 0.55
  unforced/a: 0.3 trust 0.2
  trenchant/a: 0.35 trust 0.25
  immaculate/a: 0.8 trust 0.6 joy 0.5
  enthralling/a: 0.8 joy 0.55 anticipation 0.55 awe 0.4
  monumental/a: 0.25 awe 0.35
  catchy/a: 0.55 joy 0.5
  substantive/a: 0.25 trust 0.25
  fruitful/a: 0.5 joy 0.4 optimism 0.25
  lucid/a: 0.4 trust 0.3
  quaint/a: 0.4 joy 0.35
  respected/a: 0.55 trust 0.7
  creamy/a: 0.35 joy 0.3
  proficient/a: 0.45 trust 0.5
  hypnotic/a: 0.4 awe 0.35 joy 0.2
  knowledgeable/a: 0.6 trust 0.65
  intoxicating/a: 0.5 joy 0.55
  thrilling/a: 0.75 joy 0.65 anticipation 0.5 surprise 0.3
  conscientious/a: 0.5 trust 0.65
  festive/a: 0.55 joy 0.6 anticipation 0.2
  decisive/a: 0.3 trust 0.3 dominance 0.25
  crispy/a: 0.4 joy 0.35
  rigorous/a: 0.25 trust 0.35
  wondrous/a: 0.8 joy 0.65 surprise 0.5 awe 0.7
  pleasurable/a: 0.65 joy 0.7
  refined/a: 0.45 trust 0.35
  hooked/a: 0.5 joy 0.4 anticipation 0.45
  sumptuous/a: 0.75 joy 0.6
  preferable/a: 0.2 trust 0.15
  devout/a: 0.15 trust 0.45
  transcendent/a: 0.75 joy 0.5 awe 0.7
  unstoppable/a: 0.4 pride 0.35 dominance 0.45 optimism 0.35
  cogent/a: 0.45 trust 0.45
  melodic/a: 0.45 joy 0.35
  hospitable/a: 0.65 trust 0.6 joy 0.45
  valiant/a: 0.55 trust 0.6
  rousing/a: 0.6 joy 0.55 anticipation 0.25 optimism 0.35
  luminous/a: 0.6 joy 0.45 awe 0.35
  unparalleled/a: 0.6 trust 0.5 awe 0.3
  amiable/a: 0.55 joy 0.4 trust 0.45
  unscathed/a: 0.4 joy 0.35
  laudable/a: 0.55 trust 0.6
  undying/a: 0.3 trust 0.45 love 0.4
  avid/a: 0.35 anticipation 0.45 joy 0.25
  gutsy/a: 0.5 trust 0.45
  unpretentious/a: 0.45 trust 0.35
  manageable/a: 0.25 trust 0.2
  lavish/a: 0.35 joy 0.3
  affable/a: 0.55 joy 0.4 trust 0.45
  sprightly/a: 0.45 joy 0.5
  fearless/a: 0.55 trust 0.5 pride 0.3 optimism 0.3
  authoritative/a: 0.3 trust 0.5 dominance 0.35
  piquant/a: 0.35 joy 0.25
  enlightening/a: 0.6 trust 0.4 surprise 0.35 joy 0.25
  resilient/a: 0.5 trust 0.5 optimism 0.4
  attentive/a: 0.6 trust 0.6 joy 0.3
  fashionable/a: 0.4 joy 0.25
  regal/a: 0.45 trust 0.3 awe 0.3
  cultured/a: 0.35 trust 0.3
  honourable/a: 0.55 trust 0.7
  posh/a: 0.25 joy 0.15
  stately/a: 0.4 trust 0.25 awe 0.25
  reputable/a: 0.55 trust 0.75
  luscious/a: 0.7 joy 0.65
  supple/a: 0.35 joy 0.2
  valued/a: 0.55 trust 0.55 joy 0.35
  compassionate/a: 0.65 trust 0.7 love 0.4 joy 0.25
  dreamy/a: 0.55 joy 0.55 love 0.25
  benevolent/a: 0.6 trust 0.65
  refreshed/a: 0.6 joy 0.55 optimism 0.25
  cuddly/a: 0.6 joy 0.55 love 0.5
  sparkling/a: 0.55 joy 0.5
  equitable/a: 0.4 trust 0.45
  zany/a: 0.3 joy 0.4 surprise 0.2
  cozy/a: 0.6 joy 0.55 trust 0.3
  indispensable/a: 0.6 trust 0.65
  spellbinding/a: 0.8 joy 0.5 anticipation 0.45 surprise 0.35 awe 0.65
  agile/a: 0.4 trust 0.25
  disciplined/a: 0.35 trust 0.4
  ardent/a: 0.35 anticipation 0.3 love 0.4
  groovy/a: 0.55 joy 0.55
  vigorous/a: 0.3 joy 0.2
  picturesque/a: 0.65 joy 0.55 awe 0.25
  amenable/a: 0.3 trust 0.35
  colourful/a: 0.35 joy 0.35
  uncomplicated/a: 0.35 trust 0.2 joy 0.15
  cathartic/a: 0.45 joy 0.35 sadness 0.2
  commendable/a: 0.6 trust 0.7
  lifelike/a: 0.35 surprise 0.2
  nimble/a: 0.45 trust 0.25 joy 0.2
  meditative/a: 0.3 joy 0.25
  flavorful/a: 0.7 joy 0.6
  expeditious/a: 0.35 trust 0.3
  auspicious/a: 0.5 anticipation 0.5 hope 0.5 optimism 0.55
  methodical/a: 0.2 trust 0.3
  opulent/a: 0.45 joy 0.3 awe 0.25
  loveable/a: 0.7 joy 0.6 trust 0.4 love 0.6
  articulate/a: 0.5 trust 0.45
  unselfish/a: 0.55 trust 0.6
  alluring/a: 0.55 anticipation 0.45 joy 0.35
  inimitable/a: 0.55 trust 0.5
  winsome/a: 0.6 joy 0.5 trust 0.3
  spry/a: 0.35 joy 0.3
  balmy/a: 0.4 joy 0.35
  canny/a: 0.35 trust 0.3
  dignified/a: 0.45 trust 0.5 pride 0.3
  bearable/a: 0.1
  sociable/a: 0.45 joy 0.35 trust 0.3
  blameless/a: 0.25 trust 0.35
  urbane/a: 0.35 trust 0.25
  tidy/a: 0.5 trust 0.3 joy 0.25
  presentable/a: 0.25 trust 0.15
  adroit/a: 0.5 trust 0.45
  godlike/a: 0.6 trust 0.5 awe 0.6
  rapt/a: 0.5 anticipation 0.6 awe 0.45
  praiseworthy/a: 0.65 trust 0.75
  cushy/a: 0.3 joy 0.3
  hearty/a: 0.5 joy 0.45
  topnotch/a: 0.85 trust 0.7 joy 0.5
  unhurried/a: 0.3 joy 0.2
  unimpeachable/a: 0.5 trust 0.75
  uproarious/a: 0.65 joy 0.8
  nonjudgmental/a: 0.45 trust 0.6
  enlightened/a: 0.45 trust 0.35 joy 0.2
  eminent/a: 0.4 trust 0.5
  streamlined/a: 0.35 trust 0.25
  achievable/a: 0.3 anticipation 0.3 optimism 0.4
  sidesplitting/a: 0.75 joy 0.85
  renewed/a: 0.3 joy 0.2 optimism 0.35
  mellow/a: 0.4 joy 0.35
  intrepid/a: 0.45 trust 0.45
  ergonomic/a: 0.35 trust 0.25
  placid/a: 0.3 joy 0.25
  miraculous/a: 0.75 joy 0.65 surprise 0.7 awe 0.6
  visionary/a: 0.6 trust 0.55 anticipation 0.3 awe 0.3
  workable/a: 0.2 trust 0.2
  fancy/a: 0.3 joy 0.25
  venerable/a: 0.4 trust 0.6
  angelic/a: 0.7 joy 0.55 trust 0.45 love 0.35
  jazzy/a: 0.35 joy 0.35
  harmonious/a: 0.55 joy 0.45 trust 0.4
  agreeable/a: 0.45 joy 0.35 trust 0.35
  unsurpassed/a: 0.75 trust 0.65
  buttery/a: 0.3 joy 0.25
  prudent/a: 0.35 trust 0.4
  # Blame and bad states
  horrific/a: -0.9 fear 0.7 disgust 0.7 sadness 0.5 anger 0.3
  lame/a: -0.6 disgust 0.45 anger 0.2 contempt 0.3
  hazardous/a: -0.55 fear 0.6
  unsure/a: -0.2 fear 0.3 surprise 0.15 anxiety 0.3
  complicated/a: -0.35 anger 0.2 surprise 0.1
  needless/a: -0.35 anger 0.2 disapproval 0.3
  addicted/a: -0.2 sadness 0.15
  savage/a: -0.35 anger 0.35 fear 0.35 aggressiveness 0.45
  sexist/a: -0.75 disgust 0.7 anger 0.65
  arbitrary/a: -0.3 anger 0.25
  murderous/a: -0.8 anger 0.7 fear 0.65 aggressiveness 0.8
  hideous/a: -0.85 disgust 0.85 fear 0.25
  allergic/a: -0.3 fear 0.2
  ludicrous/a: -0.6 anger 0.45 disgust 0.4 surprise 0.3 unbelief 0.5
  incoherent/a: -0.6 disgust 0.3 surprise 0.25 anger 0.2
  horrid/a: -0.8 disgust 0.7 anger 0.35 fear 0.25
  tacky/a: -0.55 disgust 0.5
  crass/a: -0.6 disgust 0.6 anger 0.3
  mistaken/a: -0.3 surprise 0.2 sadness 0.15
  whiny/a: -0.55 anger 0.45 disgust 0.45
  sappy/a: -0.35 disgust 0.25 sentimentality 0.5
  exploitative/a: -0.65 disgust 0.6 anger 0.55
  soulless/a: -0.65 disgust 0.45 sadness 0.3
  vicious/a: -0.7 anger 0.6 fear 0.5 disgust 0.4 aggressiveness 0.65
  unhealthy/a: -0.5 disgust 0.35 fear 0.25
  rainy/a: -0.15 sadness 0.15
  notorious/a: -0.35 disgust 0.25 fear 0.15
  adverse/a: -0.45 fear 0.3 sadness 0.2
  greasy/a: -0.5 disgust 0.55
  dysfunctional/a: -0.6 sadness 0.35 anger 0.3 disgust 0.2
  unethical/a: -0.7 disgust 0.65 anger 0.55 disapproval 0.6
  perverse/a: -0.55 disgust 0.6 morbidness 0.35
  costly/a: -0.4 sadness 0.2 anger 0.2
  sinister/a: -0.55 fear 0.7 disgust 0.25
  devastating/a: -0.8 sadness 0.9 fear 0.35 surprise 0.2
  irrational/a: -0.45 anger 0.3 fear 0.2
  unavailable/a: -0.35 anger 0.25 sadness 0.2
  flawed/a: -0.45 sadness 0.2 disapproval 0.35
  inaccurate/a: -0.5 anger 0.3 disapproval 0.35
  gullible/a: -0.4 disgust 0.25 contempt 0.35
  grave/a: -0.45 fear 0.45 sadness 0.4
  dubious/a: -0.4 disgust 0.25 cynicism 0.4 unbelief 0.35
  dreadful/a: -0.85 disgust 0.6 sadness 0.45 fear 0.2 anger 0.35
  wasted/a: -0.55 anger 0.35 sadness 0.35
  irresponsible/a: -0.6 anger 0.55 disgust 0.35 disapproval 0.55
  cumbersome/a: -0.5 anger 0.35
  childish/a: -0.5 disgust 0.4 anger 0.35 contempt 0.35
  inconvenient/a: -0.45 anger 0.4
  abnormal/a: -0.35 fear 0.35 surprise 0.3
  reluctant/a: -0.2 disgust 0.25 fear 0.2
  disrespectful/a: -0.7 anger 0.7 disgust 0.5 outrage 0.35
  corny/a: -0.35 disgust 0.3
  tricky/a: -0.25 fear 0.15
  spooky/a: -0.2 fear 0.6 surprise 0.2
  banal/a: -0.55 disgust 0.4
  stiff/a: -0.3 disgust 0.1
  unwanted/a: -0.5 sadness 0.45 disgust 0.25
  condescending/a: -0.65 anger 0.6 disgust 0.5 contempt 0.4
  deviant/a: -0.45 disgust 0.5
  shameless/a: -0.5 disgust 0.55 anger 0.45
  bleak/a: -0.55 sadness 0.65 pessimism 0.6 despair 0.35
  shady/a: -0.5 disgust 0.4 anger 0.3 fear 0.25 cynicism 0.35
  overpriced/a: -0.6 anger 0.45 disgust 0.25 disapproval 0.4
  ambiguous/a: -0.15 surprise 0.15
  corrupt/a: -0.8 disgust 0.7 anger 0.7 outrage 0.35
  dim/a: -0.25 sadness 0.15
  slippery/a: -0.25 fear 0.25
  superfluous/a: -0.35 disgust 0.15
  nonexistent/a: -0.45 anger 0.25 sadness 0.15
  blurry/a: -0.4 anger 0.15
  primitive/a: -0.25 disgust 0.15
  lengthy/a: -0.15
  gory/a: -0.35 disgust 0.6 fear 0.4 morbidness 0.35
  stereotypical/a: -0.35 disgust 0.3
  laughable/a: -0.6 disgust 0.45 contempt 0.55
  inadequate/a: -0.55 sadness 0.35 anger 0.25 disapproval 0.4
  authoritarian/a: -0.5 anger 0.4 fear 0.35 dominance 0.65
  nonsensical/a: -0.55 disgust 0.35 anger 0.3 surprise 0.2
  moronic/a: -0.8 disgust 0.65 anger 0.6 contempt 0.7
  murdered/a: -0.8 sadness 0.65 fear 0.6 anger 0.45
  spiteful/a: -0.7 anger 0.7 disgust 0.5
  isolated/a: -0.4 sadness 0.55 fear 0.25
  insensitive/a: -0.6 anger 0.55 disgust 0.4 sadness 0.25
  inferior/a: -0.55 disgust 0.3 sadness 0.25
  rampant/a: -0.35 fear 0.25 disgust 0.25
  stubborn/a: -0.35 anger 0.4
  volatile/a: -0.35 fear 0.4 anger 0.2
  unclear/a: -0.3 surprise 0.2
  faulty/a: -0.65 anger 0.45 sadness 0.2
  hollow/a: -0.4 sadness 0.4 disgust 0.15
  unnatural/a: -0.4 disgust 0.35 fear 0.25
  inexperienced/a: -0.3 fear 0.1
  intermittent/a: -0.25 anger 0.15
  sneaky/a: -0.35 disgust 0.3 anger 0.3
  defective/a: -0.7 anger 0.5 sadness 0.2
  smelly/a: -0.65 disgust 0.8
  lethal/a: -0.55 fear 0.65
  shaky/a: -0.35 fear 0.45 anxiety 0.3
  oppressive/a: -0.65 anger 0.5 fear 0.4 sadness 0.4 dominance 0.4
  overweight/a: -0.3 sadness 0.2 disgust 0.15
  unanswered/a: -0.3 anger 0.25 sadness 0.2
  unbearable/a: -0.8 sadness 0.5 anger 0.45 disgust 0.45
  oblivious/a: -0.25 anger 0.15
  leaky/a: -0.5 anger 0.3
  absent/a: -0.2 sadness 0.2
  obese/a: -0.35 disgust 0.25 sadness 0.15
  hypocritical/a: -0.65 disgust 0.65 anger 0.6 contempt 0.45
  demented/a: -0.5 disgust 0.4 fear 0.35
  misleading/a: -0.6 anger 0.55 disgust 0.35
  lifeless/a: -0.6 sadness 0.45 disgust 0.3
  noisy/a: -0.5 anger 0.4
  heartless/a: -0.75 anger 0.65 disgust 0.6 sadness 0.35
  abused/a: -0.75 sadness 0.6 anger 0.55 fear 0.45
  monotonous/a: -0.55 disgust 0.4 sadness 0.2
  heated/a: -0.15 anger 0.3
  mushy/a: -0.4 disgust 0.4
  premature/a: -0.25 fear 0.15
  obsolete/a: -0.4 sadness 0.15 disgust 0.15
  haphazard/a: -0.45 disgust 0.2 disapproval 0.3
  disingenuous/a: -0.55 disgust 0.5 anger 0.4
  incomplete/a: -0.4 anger 0.2 sadness 0.15
  vain/a: -0.45 disgust 0.3 sadness 0.25
  unrealistic/a: -0.4 disapproval 0.3 unbelief 0.3
  unsatisfying/a: -0.6 sadness 0.35 disgust 0.25 disapproval 0.5
  sour/a: -0.35 disgust 0.4
  numb/a: -0.4 sadness 0.45 fear 0.3
  dire/a: -0.7 fear 0.45 sadness 0.45 disgust 0.3 pessimism 0.35
  mundane/a: -0.35 disgust 0.25 sadness 0.15
  poisonous/a: -0.6 fear 0.6 disgust 0.5
  humid/a: -0.2 disgust 0.15
  unemployed/a: -0.45 sadness 0.5 fear 0.3
  unsuccessful/a: -0.5 sadness 0.5
  glib/a: -0.4 disgust 0.35
  dishonest/a: -0.7 anger 0.65 disgust 0.6
  drunken/a: -0.25 disgust 0.3
  drab/a: -0.5 sadness 0.35 disgust 0.3
  rigid/a: -0.2
  shameful/a: -0.75 disgust 0.7 anger 0.55 shame 0.6 outrage 0.35
  untrue/a: -0.4 anger 0.35 disgust 0.2
  wretched/a: -0.8 sadness 0.6 disgust 0.55
  erratic/a: -0.45 fear 0.25 anger 0.2 surprise 0.2
  tasteless/a: -0.65 disgust 0.55
  senseless/a: -0.65 anger 0.45 sadness 0.45 disgust 0.35
  intolerable/a: -0.8 anger 0.65 disgust 0.5
  murky/a: -0.35 disgust 0.25 fear 0.2
  fatty/a: -0.3 disgust 0.3
  rusty/a: -0.35 disgust 0.25
  shadowy/a: -0.2 fear 0.4
  contradictory/a: -0.35 surprise 0.2 anger 0.15
  needy/a: -0.35 sadness 0.25 disgust 0.2
  invasive/a: -0.45 anger 0.3 fear 0.3
  stern/a: -0.2 anger 0.25 dominance 0.35
  uneducated/a: -0.45 disgust 0.35 contempt 0.4
  dank/a: -0.3 disgust 0.35
  overdue/a: -0.3 anger 0.25 anticipation 0.2
  manic/a: -0.3 fear 0.25 anxiety 0.3
  pompous/a: -0.6 disgust 0.55 anger 0.35 contempt 0.45
  narcissistic/a: -0.65 disgust 0.6 anger 0.45
  uninteresting/a: -0.6 disgust 0.4
  aloof/a: -0.3 sadness 0.15 disgust 0.15
  distasteful/a: -0.6 disgust 0.7 disapproval 0.45
  inconsequential/a: -0.35 disgust 0.15
  arrogant/a: -0.65 disgust 0.55 anger 0.55 contempt 0.35
  inflammatory/a: -0.4 anger 0.4
  baseless/a: -0.5 anger 0.4 disgust 0.25
  musty/a: -0.55 disgust 0.6
  chilly/a: -0.15
  aimless/a: -0.45 sadness 0.3 disgust 0.2
  unstable/a: -0.5 fear 0.4 anger 0.2
  claustrophobic/a: -0.45 fear 0.6 anxiety 0.45
  oily/a: -0.35 disgust 0.4
  scarce/a: -0.25 sadness 0.15
  unlawful/a: -0.45 anger 0.35 disgust 0.25
  insufferable/a: -0.8 anger 0.6 disgust 0.65
  tawdry/a: -0.55 disgust 0.55
  unfinished/a: -0.3 sadness 0.1
  daft/a: -0.35 disgust 0.2
  unsavory/a: -0.55 disgust 0.6
  deceptive/a: -0.6 anger 0.55 disgust 0.45
  incompetent/a: -0.8 anger 0.65 disgust 0.55 contempt 0.5
  unsolicited/a: -0.25 anger 0.25
  unsafe/a: -0.6 fear 0.65
  ruthless/a: -0.5 fear 0.4 anger 0.35 aggressiveness 0.5 dominance 0.4
  threatening/a: -0.6 fear 0.7 anger 0.35 aggressiveness 0.45
  torn/a: -0.35 sadness 0.35
  futile/a: -0.55 sadness 0.45 pessimism 0.55 despair 0.35
  dizzy/a: -0.35 fear 0.4
  bogus/a: -0.6 anger 0.5 disgust 0.4
  feeble/a: -0.5 sadness 0.25 disgust 0.25
  cursed/a: -0.5 fear 0.4 sadness 0.3 disgust 0.25
  picky/a: -0.2 anger 0.15
  ominous/a: -0.45 fear 0.65 anticipation 0.4 anxiety 0.45
  threatened/a: -0.55 fear 0.7 anger 0.3
  fishy/a: -0.4 disgust 0.3 cynicism 0.4
  stinky/a: -0.6 disgust 0.75
  sparse/a: -0.2
  pesky/a: -0.35 anger 0.4
  dodgy/a: -0.5 disgust 0.3 fear 0.3 cynicism 0.3
  phony/a: -0.6 disgust 0.55 anger 0.4
  obscene/a: -0.7 disgust 0.75 anger 0.45 outrage 0.4
  antisocial/a: -0.35 disgust 0.2 anger 0.2
  unworthy/a: -0.5 sadness 0.4 disgust 0.3 shame 0.35
  damaged/a: -0.55 sadness 0.35 anger 0.35
  pitiful/a: -0.7 sadness 0.5 disgust 0.5 contempt 0.45
  uninformed/a: -0.4 disgust 0.25 contempt 0.25
  chilling/a: -0.3 fear 0.65
  backward/a: -0.25 disgust 0.2
  insufficient/a: -0.45 anger 0.2 sadness 0.2
  despicable/a: -0.9 disgust 0.9 anger 0.7 contempt 0.8
  risky/a: -0.35 fear 0.5 anticipation 0.2
  atrocious/a: -0.95 disgust 0.8 anger 0.65 outrage 0.4
  cautious/a: -0.05 fear 0.3 anticipation 0.3
  inane/a: -0.6 disgust 0.45 contempt 0.4
  disturbed/a: -0.55 fear 0.5 disgust 0.4 sadness 0.25
  disturbing/a: -0.6 fear 0.6 disgust 0.55
  unfulfilled/a: -0.5 sadness 0.55
  unauthorized/a: -0.35 anger 0.3 fear 0.2
  sickly/a: -0.5 disgust 0.45 sadness 0.3
  damaging/a: -0.55 fear 0.3 anger 0.3 sadness 0.3
  sobering/a: -0.15 sadness 0.4 surprise 0.2
  toothless/a: -0.35 disgust 0.25
  moody/a: -0.3 sadness 0.3 anger 0.3
  traumatic/a: -0.8 fear 0.75 sadness 0.65
  dour/a: -0.4 sadness 0.35
  illiterate/a: -0.45 disgust 0.3 contempt 0.35
  dopey/a: -0.35 disgust 0.2
  disastrous/a: -0.85 sadness 0.55 fear 0.4 anger 0.35 disgust 0.3
  objectionable/a: -0.55 disgust 0.55 anger 0.4 disapproval 0.6
  dusty/a: -0.35 disgust 0.35
  misogynistic/a: -0.75 disgust 0.7 anger 0.65
  unlikable/a: -0.6 disgust 0.5
  unhelpful/a: -0.65 anger 0.55 disgust 0.25 disapproval 0.45
  doomed/a: -0.65 sadness 0.55 fear 0.5 pessimism 0.75 despair 0.5
  solemn/a: -0.1 sadness 0.3
  careless/a: -0.5 anger 0.45 disapproval 0.4
  rancid/a: -0.8 disgust 0.95
  crooked/a: -0.45 disgust 0.35 anger 0.35
  infamous/a: -0.3 disgust 0.25
  lax/a: -0.35 anger 0.2 disapproval 0.3
  incompatible/a: -0.4 anger 0.2 sadness 0.15
  imperfect/a: -0.2
  biased/a: -0.5 anger 0.5 disgust 0.35
  hectic/a: -0.3 fear 0.2 anxiety 0.4
  totalitarian/a: -0.6 fear 0.5 anger 0.4 dominance 0.6
  sluggish/a: -0.5 anger 0.25 sadness 0.2
  harassed/a: -0.65 anger 0.6 fear 0.5
  monstrous/a: -0.65 fear 0.55 disgust 0.6 anger 0.35
  inhuman/a: -0.7 disgust 0.65 anger 0.5 fear 0.35
  unpaid/a: -0.3 anger 0.25
  bumpy/a: -0.25 fear 0.15
  rabid/a: -0.5 fear 0.45 anger 0.4 disgust 0.3
  pedantic/a: -0.4 anger 0.3 disgust 0.3
  precarious/a: -0.45 fear 0.55 anxiety 0.4
  exhausted/a: -0.5 sadness 0.4
  coarse/a: -0.3 disgust 0.25
  fanatical/a: -0.4 fear 0.25 disgust 0.25
  cancerous/a: -0.7 fear 0.6 sadness 0.4 disgust 0.35
  unconscious/a: -0.35 fear 0.5
  impersonal/a: -0.35 sadness 0.15 disgust 0.15
  insignificant/a: -0.35 sadness 0.35
  fussy/a: -0.3 anger 0.25
  abysmal/a: -0.9 disgust 0.65 anger 0.55 sadness 0.35
  sordid/a: -0.6 disgust 0.7
  lukewarm/a: -0.4 disgust 0.25 disapproval 0.25
  stuffy/a: -0.4 disgust 0.3
  untrained/a: -0.3 anger 0.15
  haunted/a: -0.35 fear 0.65 sadness 0.2
  regrettable/a: -0.5 sadness 0.45 remorse 0.45
  craven/a: -0.6 disgust 0.55 contempt 0.6 fear 0.25
  obtuse/a: -0.45 anger 0.35 disgust 0.3
  unwieldy/a: -0.45 anger 0.25
  blasphemous/a: -0.55 disgust 0.55 anger 0.5 outrage 0.5
  bigoted/a: -0.75 disgust 0.7 anger 0.65
  brittle/a: -0.35 disapproval 0.15
  inconsiderate/a: -0.6 anger 0.65 disgust 0.35 disapproval 0.5
  ragged/a: -0.3 sadness 0.2
  psychopathic/a: -0.7 fear 0.6 disgust 0.55
  dicey/a: -0.35 fear 0.4
  brainless/a: -0.65 disgust 0.55 anger 0.4 contempt 0.6
  farcical/a: -0.5 disgust 0.4 anger 0.35 contempt 0.35
  unjust/a: -0.7 anger 0.75 disgust 0.35 sadness 0.3 outrage 0.55
  threadbare/a: -0.45 disgust 0.25 sadness 0.2
  stormy/a: -0.25 fear 0.3
  itchy/a: -0.4 anger 0.2 disgust 0.2
  lunatic/a: -0.55 fear 0.35 disgust 0.35 anger 0.3
  stricken/a: -0.55 sadness 0.55 fear 0.4
  graceless/a: -0.45 disgust 0.35
  tortured/a: -0.7 sadness 0.6 fear 0.5
  shabby/a: -0.55 disgust 0.4 sadness 0.15
  contagious/a: -0.15 fear 0.3 disgust 0.2
  troublesome/a: -0.5 anger 0.35 fear 0.2
  mocking/a: -0.45 anger 0.4 disgust 0.35 contempt 0.55
  improper/a: -0.45 disgust 0.35 disapproval 0.5
  barren/a: -0.35 sadness 0.4
  brazen/a: -0.35 anger 0.35 surprise 0.25 outrage 0.35
  discriminatory/a: -0.7 anger 0.65 disgust 0.55
  battered/a: -0.35 sadness 0.35
  muddy/a: -0.3 disgust 0.25
  impractical/a: -0.45 anger 0.2 disapproval 0.3
  pricey/a: -0.35 anger 0.15
  eerie/a: -0.25 fear 0.65 surprise 0.3
  unimportant/a: -0.3 sadness 0.2
  unresolved/a: -0.4 anger 0.3
  demonic/a: -0.6 fear 0.7 disgust 0.35
  unholy/a: -0.45 disgust 0.45 fear 0.3
  numbing/a: -0.45 disgust 0.3 sadness 0.25
  watery/a: -0.4 disgust 0.3
  catastrophic/a: -0.85 fear 0.7 sadness 0.65
  gruesome/a: -0.65 disgust 0.8 fear 0.6 morbidness 0.35
  substandard/a: -0.65 disgust 0.35 anger 0.35 disapproval 0.5
  incomprehensible/a: -0.55 surprise 0.4 anger 0.25 unbelief 0.3
  ferocious/a: -0.3 fear 0.55 anger 0.5 aggressiveness 0.65
  limiting/a: -0.3 anger 0.15
  insidious/a: -0.6 fear 0.5 disgust 0.45
  bullying/a: -0.7 anger 0.6 fear 0.4 disgust 0.4 dominance 0.4
  crusty/a: -0.2 disgust 0.3
  flaky/a: -0.3 anger 0.25
  infernal/a: -0.5 anger 0.5
  turbulent/a: -0.4 fear 0.45
  derogatory/a: -0.6 anger 0.55 disgust 0.5 contempt 0.45
  weary/a: -0.4 sadness 0.45
  unwise/a: -0.4 disapproval 0.4 fear 0.15
  tattered/a: -0.35 sadness 0.25
  barbaric/a: -0.85 disgust 0.8 anger 0.65 fear 0.35 outrage 0.5
  touchy/a: -0.3 anger 0.3
  infantile/a: -0.55 disgust 0.45 contempt 0.45
  unspeakable/a: -0.75 disgust 0.65 fear 0.5 sadness 0.45
  unprofessional/a: -0.7 anger 0.6 disgust 0.45 disapproval 0.55
  heinous/a: -0.9 disgust 0.85 anger 0.7 outrage 0.55
  incessant/a: -0.45 anger 0.45
  capricious/a: -0.3 anger 0.2 surprise 0.2
  tumultuous/a: -0.35 fear 0.3 anxiety 0.3
  prejudiced/a: -0.6 anger 0.55 disgust 0.55
  inhumane/a: -0.85 disgust 0.75 anger 0.7 sadness 0.4 outrage 0.55
  pungent/a: -0.25 disgust 0.45
  deceased/a: -0.45 sadness 0.6
  inescapable/a: -0.25 fear 0.3 pessimism 0.25
  bankrupt/a: -0.65 sadness 0.55 fear 0.4
  glaring/a: -0.35 anger 0.25
  seedy/a: -0.5 disgust 0.55 fear 0.2
  nagging/a: -0.4 anger 0.4 anxiety 0.25
  uptight/a: -0.35 anger 0.25 anxiety 0.35
  restrictive/a: -0.35 anger 0.25
  fabricated/a: -0.4 anger 0.35 disgust 0.25
  dingy/a: -0.55 disgust 0.55 sadness 0.2
  unreliable/a: -0.65 anger 0.45 disgust 0.25 disapproval 0.4
  hellish/a: -0.8 fear 0.5 sadness 0.45 anger 0.35
  crazed/a: -0.45 fear 0.5 anger 0.3
  scruffy/a: -0.3 disgust 0.25
  bitchy/a: -0.6 anger 0.6 disgust 0.4
  shoddy/a: -0.7 anger 0.45 disgust 0.45 disapproval 0.45
  limp/a: -0.45 disgust 0.3
  ineffectual/a: -0.5 disgust 0.25 anger 0.2
  villainous/a: -0.45 disgust 0.4 fear 0.3 anger 0.3
  wounded/a: -0.55 sadness 0.55 fear 0.4
  stillborn/a: -0.8 sadness 0.9
  malignant/a: -0.7 fear 0.7 sadness 0.4
  goddamned/a: -0.5 anger 0.65 disgust 0.2
  unseemly/a: -0.45 disgust 0.45 disapproval 0.5
  crummy/a: -0.6 disgust 0.35 sadness 0.3 anger 0.25
  unrepentant/a: -0.35 anger 0.35 disgust 0.3
  flabby/a: -0.4 disgust 0.35
  uncool/a: -0.4 disgust 0.25 disapproval 0.4
  scarred/a: -0.5 sadness 0.5 fear 0.35
  grimy/a: -0.6 disgust 0.7
  uncaring/a: -0.6 anger 0.45 sadness 0.4 disgust 0.3
  asinine/a: -0.75 disgust 0.6 anger 0.55 contempt 0.65
  grungy/a: -0.35 disgust 0.4
  flippant/a: -0.4 anger 0.35 disapproval 0.35
  deranged/a: -0.65 fear 0.5 disgust 0.5
  petulant/a: -0.5 anger 0.45 disgust 0.35
  obsessive/a: -0.3 fear 0.2 anxiety 0.3
  boorish/a: -0.6 disgust 0.6 anger 0.35
  unhinged/a: -0.55 fear 0.4 disgust 0.35 anger 0.25
  puerile/a: -0.55 disgust 0.5 contempt 0.45
  subhuman/a: -0.8 disgust 0.8 anger 0.5 contempt 0.85
  weepy/a: -0.35 sadness 0.55 sentimentality 0.35
  joyless/a: -0.65 sadness 0.6
  untalented/a: -0.6 disgust 0.4 contempt 0.35
  sinful/a: -0.35 disgust 0.35 guilt 0.45
  caustic/a: -0.3 anger 0.35 contempt 0.3
  weeping/a: -0.55 sadness 0.8
  uncontrolled/a: -0.3 fear 0.3
  moldy/a: -0.75 disgust 0.85
  mouldy/a: -0.75 disgust 0.85
  grotesque/a: -0.7 disgust 0.8 fear 0.3
  exhausting/a: -0.55 sadness 0.35 anger 0.25
  wrongful/a: -0.55 anger 0.55 outrage 0.35
  troubled/a: -0.45 sadness 0.45 fear 0.4 anxiety 0.35
  stranded/a: -0.55 fear 0.5 anger 0.35 sadness 0.3
  gaudy/a: -0.45 disgust 0.4
  crippling/a: -0.7 sadness 0.55 fear 0.5
  intrusive/a: -0.5 anger 0.45
  profane/a: -0.35 disgust 0.4
  misguided/a: -0.45 disapproval 0.45 sadness 0.15
  ineffective/a: -0.55 anger 0.3 sadness 0.2 disapproval 0.35
  neglected/a: -0.55 sadness 0.6 anger 0.3
  contentious/a: -0.3 anger 0.35
  disadvantaged/a: -0.35 sadness 0.4
  brainwashed/a: -0.55 disgust 0.45 anger 0.35 contempt 0.4
  predatory/a: -0.7 disgust 0.6 anger 0.5 fear 0.45
  unqualified/a: -0.45 anger 0.3 disgust 0.25
  satanic/a: -0.55 fear 0.5 disgust 0.45
  rowdy/a: -0.25 anger 0.25
  illogical/a: -0.45 anger 0.25 disgust 0.2
  backhanded/a: -0.35 anger 0.35
  indecent/a: -0.55 disgust 0.6
  lawless/a: -0.5 fear 0.45 anger 0.35
  deafening/a: -0.35 anger 0.25 fear 0.25
  defunct/a: -0.3 sadness 0.15
  exaggerated/a: -0.3 disapproval 0.25
  darned/a: -0.2 anger 0.3
  illicit/a: -0.35 disgust 0.25 guilt 0.25
  sleazy/a: -0.7 disgust 0.75 anger 0.3
  sleepless/a: -0.45 sadness 0.3 fear 0.3 anxiety 0.4
  erroneous/a: -0.4 anger 0.2
  strenuous/a: -0.2
  shrill/a: -0.45 anger 0.3 disgust 0.25
  crushed/a: -0.55 sadness 0.65
  unfounded/a: -0.35 anger 0.25
  unclean/a: -0.6 disgust 0.7
  untimely/a: -0.4 sadness 0.45 surprise 0.25
  jobless/a: -0.5 sadness 0.5 fear 0.3
  unwilling/a: -0.3 anger 0.25
  coercive/a: -0.55 anger 0.45 fear 0.4 dominance 0.55
  unwarranted/a: -0.45 anger 0.4
  skimpy/a: -0.3 disapproval 0.25
  repressive/a: -0.6 anger 0.45 fear 0.4 dominance 0.45
  wasteful/a: -0.5 anger 0.35 disgust 0.3 disapproval 0.45
  punishing/a: -0.4 fear 0.2 sadness 0.2
  wrenching/a: -0.35 sadness 0.7
  cowardly/a: -0.65 disgust 0.6 anger 0.5 contempt 0.65
  arduous/a: -0.35 sadness 0.2
  brash/a: -0.25 disgust 0.2
  haggard/a: -0.4 sadness 0.35
  onerous/a: -0.45 anger 0.3
  polluted/a: -0.6 disgust 0.65 sadness 0.2
  repellent/a: -0.6 disgust 0.75
  detrimental/a: -0.5 fear 0.25 sadness 0.2
  hapless/a: -0.4 sadness 0.35
  egregious/a: -0.75 anger 0.65 disgust 0.55 outrage 0.6
  destitute/a: -0.65 sadness 0.7 despair 0.45
  adrift/a: -0.35 sadness 0.4 fear 0.25
  unauthorised/a: -0.35 anger 0.3 fear 0.2
  unsatisfactory/a: -0.6 anger 0.35 sadness 0.3 disapproval 0.6
  loveless/a: -0.55 sadness 0.65
  evasive/a: -0.4 anger 0.3 cynicism 0.25
  counterproductive/a: -0.45 anger 0.25 disapproval 0.35
  ghastly/a: -0.8 disgust 0.7 fear 0.5
  dilapidated/a: -0.55 disgust 0.35 sadness 0.35
  thorny/a: -0.25 fear 0.15
  fickle/a: -0.35 anger 0.25
  excruciating/a: -0.85 fear 0.5 sadness 0.55 disgust 0.25
  awry/a: -0.4 surprise 0.3 sadness 0.2
  cocky/a: -0.4 disgust 0.35 anger 0.3 pride 0.45
  fruitless/a: -0.45 sadness 0.4 anger 0.2
  malevolent/a: -0.7 fear 0.6 anger 0.4 disgust 0.4
  disconcerting/a: -0.45 fear 0.45 surprise 0.35
  slimy/a: -0.65 disgust 0.8
  judgmental/a: -0.5 anger 0.4 disgust 0.35
  unsteady/a: -0.3 fear 0.3
  irreparable/a: -0.6 sadness 0.55
  fearsome/a: -0.3 fear 0.7 awe 0.3
  neurotic/a: -0.35 fear 0.35 anxiety 0.55
  tardy/a: -0.3 anger 0.25
  diabolical/a: -0.75 disgust 0.55 anger 0.5 fear 0.35
  unbalanced/a: -0.35 disapproval 0.2
  frightful/a: -0.65 fear 0.6 disgust 0.35
  icky/a: -0.55 disgust 0.7
  impaired/a: -0.35 sadness 0.25
  sweltering/a: -0.4 anger 0.2 disgust 0.15
  devious/a: -0.5 disgust 0.4 anger 0.35
  fraudulent/a: -0.75 anger 0.7 disgust 0.5
  scratchy/a: -0.35 anger 0.15
  myopic/a: -0.35 disapproval 0.3
  unkind/a: -0.55 anger 0.4 sadness 0.4 disgust 0.25
  snide/a: -0.55 anger 0.5 disgust 0.4 contempt 0.5
  lurid/a: -0.35 disgust 0.45 morbidness 0.4
  homicidal/a: -0.7 fear 0.6 anger 0.65 aggressiveness 0.75
  shifty/a: -0.45 fear 0.3 disgust 0.3 cynicism 0.3
  unwashed/a: -0.5 disgust 0.65
  inexcusable/a: -0.8 anger 0.75 disgust 0.5 outrage 0.55
  unrequited/a: -0.5 sadness 0.65 love 0.35
  impolite/a: -0.55 anger 0.5 disgust 0.3
  misplaced/a: -0.25 sadness 0.1
  airless/a: -0.4 disgust 0.25
  fallacious/a: -0.4 disapproval 0.35
  botched/a: -0.65 anger 0.45 sadness 0.25 disgust 0.25
  putrid/a: -0.9 disgust 1
  overbearing/a: -0.55 anger 0.5 disgust 0.3 dominance 0.5
  groggy/a: -0.3 sadness 0.15
  unsympathetic/a: -0.5 anger 0.4 disgust 0.25
  ruinous/a: -0.7 sadness 0.5 fear 0.35
  xenophobic/a: -0.7 disgust 0.65 anger 0.6
  shattering/a: -0.45 sadness 0.55 surprise 0.35
  shortsighted/a: -0.45 anger 0.25 disapproval 0.45
  finicky/a: -0.35 anger 0.3
  disloyal/a: -0.65 anger 0.6 disgust 0.45 sadness 0.3
  thankless/a: -0.4 sadness 0.35 anger 0.25
  sanctimonious/a: -0.6 disgust 0.6 anger 0.4 contempt 0.45
  ornery/a: -0.35 anger 0.45
  sociopathic/a: -0.7 disgust 0.6 fear 0.5 anger 0.35
  dystopian/a: -0.35 fear 0.4 pessimism 0.45
  afflicted/a: -0.5 sadness 0.55
  unmotivated/a: -0.45 sadness 0.4 pessimism 0.25
  scummy/a: -0.75 disgust 0.8 anger 0.5 contempt 0.5
  emotionless/a: -0.4 sadness 0.3
  traitorous/a: -0.75 anger 0.75 disgust 0.6
  woozy/a: -0.3 fear 0.3
  quarrelsome/a: -0.45 anger 0.5 aggressiveness 0.5
  slovenly/a: -0.55 disgust 0.6
  purposeless/a: -0.5 sadness 0.4 pessimism 0.3
  exploitive/a: -0.6 disgust 0.55 anger 0.5
  seamy/a: -0.45 disgust 0.5
  unendurable/a: -0.8 sadness 0.5 anger 0.4 disgust 0.4
  bureaucratic/a: -0.35 anger 0.35
  unrewarding/a: -0.5 sadness 0.35 disgust 0.2
  halfhearted/a: -0.45 disapproval 0.35 sadness 0.15
  standoffish/a: -0.45 anger 0.25 disgust 0.2
  unlikeable/a: -0.6 disgust 0.5
  defenseless/a: -0.45 fear 0.55 sadness 0.4
  whiney/a: -0.55 anger 0.45 disgust 0.45
  warped/a: -0.45 disgust 0.35
  unequal/a: -0.35 anger 0.35
  negligent/a: -0.65 anger 0.6 disgust 0.35 disapproval 0.5
  disqualified/a: -0.5 sadness 0.45 anger 0.3
  undesirable/a: -0.45 disgust 0.4
  unprotected/a: -0.3 fear 0.4
  burdened/a: -0.45 sadness 0.45 anxiety 0.3
  disconnected/a: -0.35 sadness 0.3 anger 0.2
  deficient/a: -0.5 disapproval 0.35 sadness 0.15
  garbled/a: -0.45 anger 0.25
  irreversible/a: -0.3 fear 0.3 sadness 0.3
  damp/a: -0.3 disgust 0.3
  ailing/a: -0.45 sadness 0.5 fear 0.25
  faded/a: -0.25 sadness 0.2
  spurious/a: -0.4 disgust 0.25 anger 0.25
  dismal/a: -0.7 sadness 0.6 disgust 0.35 pessimism 0.35
  delinquent/a: -0.4 anger 0.3 disapproval 0.35
  stained/a: -0.5 disgust 0.55
  estranged/a: -0.45 sadness 0.55
  stinking/a: -0.65 disgust 0.75 anger 0.3
  noxious/a: -0.65 disgust 0.75 fear 0.3
  bossy/a: -0.45 anger 0.45 dominance 0.6
  loony/a: -0.4 disgust 0.25 contempt 0.3
  broken/a: -0.6 sadness 0.45 anger 0.35
  # Surprise, anticipation and mixed feelings
  goofy/a: 0.15 joy 0.35
  obsessed/a: 0.2 joy 0.3 anticipation 0.25 love 0.3
  suspenseful/a: 0.45 anticipation 0.7 fear 0.3
  unpredictable/a: 0 surprise 0.5 fear 0.2
  offbeat/a: 0.25 surprise 0.3 joy 0.2
  unaware/a: -0.1 surprise 0.25
  unfamiliar/a: -0.15 fear 0.25 surprise 0.25
  hysterical/a: 0.2 joy 0.45 fear 0.25
  uncommon/a: 0.05 surprise 0.25
  unreal/a: 0.2 surprise 0.65 unbelief 0.4 awe 0.3
  eccentric/a: 0 surprise 0.3
  unconventional/a: 0.1 surprise 0.3
  haunting/a: 0.15 fear 0.4 sadness 0.35 awe 0.25
  challenging/a: -0.1 anticipation 0.2 fear 0.15
  uncanny/a: 0 surprise 0.55 fear 0.35
  unprecedented/a: 0 surprise 0.55
  unsuspecting/a: -0.1 surprise 0.35
  overwhelming/a: -0.2 fear 0.35 surprise 0.25 anxiety 0.35
  forthcoming/a: 0.1 anticipation 0.45
  inexplicable/a: -0.2 surprise 0.6 unbelief 0.35
  accidental/a: -0.15 surprise 0.35
  supernatural/a: 0 fear 0.3 surprise 0.3 awe 0.25
  imminent/a: -0.1 anticipation 0.6 fear 0.3
  enigmatic/a: 0.1 surprise 0.3 curiosity 0.5
  outlandish/a: -0.25 surprise 0.5 unbelief 0.4
  unintended/a: -0.15 surprise 0.35
  improbable/a: -0.2 surprise 0.4 unbelief 0.4
  paranormal/a: -0.05 fear 0.4 surprise 0.35
  unprepared/a: -0.4 fear 0.4 surprise 0.25 anxiety 0.35
  unimaginable/a: -0.25 surprise 0.5 sadness 0.25 unbelief 0.4
  coincidental/a: 0 surprise 0.4
  kooky/a: 0.05 surprise 0.25 joy 0.2
  abrupt/a: -0.3 surprise 0.5
  mystical/a: 0.25 awe 0.45 curiosity 0.25
  cryptic/a: -0.15 surprise 0.3 curiosity 0.35
  unplanned/a: -0.05 surprise 0.45
  breathless/a: 0 anticipation 0.3 fear 0.3 surprise 0.25
  mischievous/a: 0.1 joy 0.3
  inconceivable/a: -0.25 surprise 0.65 unbelief 0.7
  bonkers/a: -0.15 surprise 0.45
  unfathomable/a: -0.25 surprise 0.55 unbelief 0.55
  otherworldly/a: 0.35 surprise 0.4 awe 0.6
  unexplainable/a: -0.05 surprise 0.55 fear 0.25
  unexplained/a: -0.15 surprise 0.45 fear 0.3
  impending/a: -0.25 anticipation 0.6 fear 0.45 anxiety 0.4
  elegiac/a: 0.1 sadness 0.5 sentimentality 0.45
