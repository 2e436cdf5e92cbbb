# Frequent words that the graph gets wrong, mostly by way of a rare sense. Found by reading benchmarks/lemmas.tsv.
source: model-written
words:
  absolutely/r: 0.1 trust 0.2
  appreciated/a: 0.55 joy 0.5 trust 0.45
  broke/a: -0.4 sadness 0.4 fear 0.15
  bump/n: -0.1 fear 0.1
  burn/n: -0.3 fear 0.3 sadness 0.2
  caricature/n: -0.35 disgust 0.2
  cheat/n: -0.5 anger 0.5 disgust 0.4
  crazy/n: -0.15 surprise 0.4 fear 0.15
  dead/n: -0.5 sadness 0.55 fear 0.3
  definitely/r: 0.1 trust 0.2
  drunk/n: -0.3 disgust 0.4
  edgy/a: 0.05 fear 0.1
  engaged/a: 0.35 joy 0.3 anticipation 0.2
  excuse/v: -0.05
  feel for/v: -0.2 sadness 0.4 trust 0.2
  first class/n: 0.4 trust 0.3 joy 0.3
  focused/a: 0.3 trust 0.2 anticipation 0.2
  frisson/n: 0.3 anticipation 0.3 surprise 0.2
  gritty/a: 0.1
  gross/n: -0.55 disgust 0.8
  guts/n: 0.1 disgust 0.2
  high quality/n: 0.6 trust 0.5 joy 0.3
  indulgent/a: -0.1
  infectious/a: 0.05 fear 0.15
  mind/v: -0.2 anger 0.2
  mood/n: 0 sadness 0.05
  nerd/n: -0.1
  party/v: 0.35 joy 0.5
  please/v: none
  provocative/a: 0.15 anticipation 0.2
  raunchy/a: -0.1 disgust 0.2
  refreshingly/r: 0.55 joy 0.4 surprise 0.15
  slapstick/a: 0.1 joy 0.25
  slip/n: -0.15
  spite/n: -0.4 anger 0.45 disgust 0.2
  stuck/a: -0.35 anger 0.25 fear 0.2 sadness 0.2
  subversive/a: 0.1 surprise 0.15
  swollen/a: -0.35 fear 0.3 disgust 0.2
  top/a: 0.2 trust 0.15
  welcome/a: 0.4 joy 0.35 trust 0.3
  welcome/n: 0.4 joy 0.35 trust 0.3
  wickedly/r: 0.1
  yeah/r: 0.1 trust 0.25
  yes/n: 0.15 trust 0.3

  # These carry no affect.
  a level/n: none
  accord/v: none
  actively/r: none
  ad/n: none
  adjustment/n: none
  admiral/n: none
  admittedly/r: none
  advertisement/n: none
  afloat/a: none
  alien/a: none
  amazon/n: none
  analysis/n: none
  animate/v: none
  announcer/n: none
  arguably/r: none
  aristocrat/n: none
  ash/n: none
  assistant/n: none
  attachment/n: none
  attorney/n: none
  autism/n: none
  avenger/n: none
  average/n: none
  average/v: none
  awake/a: none
  backdrop/n: none
  bam/n: none
  bar/v: none
  barely/r: none
  bash/n: none
  bestow/v: none
  bid/n: none
  big time/n: none
  bind/v: none
  blank/a: none
  block/n: none
  blotted out/a: none
  boner/n: none
  boob/n: none
  booty/n: none
  breadth/n: none
  bubble/n: none
  bud/n: none
  butcher/n: none
  buy it/v: none
  bystander/n: none
  cad/n: none
  candidate/n: none
  canon/n: none
  capitalize/v: none
  cast/n: none
  catch/n: none
  ceo/n: none
  chairperson/n: none
  chamber/n: none
  charger/n: none
  chief/n: none
  christ/n: none
  circumstances/n: none
  citation/n: none
  clap/n: none
  club/v: none
  colonialism/n: none
  commander/n: none
  commentator/n: none
  commission/n: none
  community service/n: none
  commute/n: none
  comp/n: none
  comprehension/n: none
  conclusion/n: none
  condom/n: none
  conference/n: none
  constant/a: none
  constrictor/n: none
  contend/v: none
  conversion/n: none
  conviction/n: none
  cool/v: none
  cooler/n: none
  creation/n: none
  crop/n: none
  cut-in/n: none
  dancer/n: none
  dash/n: none
  default/n: none
  defender/n: none
  definite/a: none
  deliberate/a: none
  designer/n: none
  desktop/n: none
  dip/v: none
  dirk/n: none
  disclose/v: none
  division/n: none
  doc/n: none
  dodge/n: none
  dose/n: none
  drive back/v: none
  dunk/v: none
  dynamics/n: none
  effect/v: none
  elbow/n: none
  emotion/n: none
  emphasize/v: none
  employer/n: none
  endowment/n: none
  enforcement/n: none
  enormous/a: none
  enough/a: none
  enterprise/n: none
  equal/a: none
  equally/r: none
  equivalent/n: none
  errand/n: none
  eventually/r: none
  evoke/v: none
  exceedingly/r: none
  exception/n: none
  exchange/n: none
  explicit/a: none
  extension/n: none
  fair/n: none
  fairly/r: none
  fall/n: none
  fence/n: none
  fiction/n: none
  find/n: none
  fish/n: none
  flatmate/n: none
  flip/a: none
  fluff/n: none
  foam/n: none
  force/n: none
  forever/r: none
  founder/n: none
  fraction/n: none
  frank/a: none
  frog/n: none
  functionality/n: none
  funk/n: none
  game/v: none
  gear/v: none
  geek/n: none
  genuinely/r: none
  giver/n: none
  god/n: none
  grain/n: none
  grand/n: none
  grasp/n: none
  greatly/r: none
  grip/n: none
  grounds/n: none
  guitar/n: none
  gut/n: none
  habit/n: none
  hang/n: none
  hardcore/a: none
  hardly/r: none
  harry/v: none
  healthcare/n: none
  helmet/n: none
  hit/n: none
  hog/n: none
  hood/n: none
  hut/n: none
  imaginary/a: none
  immune/a: none
  imperialism/n: none
  impression/n: none
  in front/r: none
  in order/a: none
  inch/n: none
  increase/n: none
  incredibly/r: none
  indirectly/r: none
  inevitably/r: none
  influence/n: none
  inform/v: none
  instruct/v: none
  intellectual/a: none
  intellectually/r: none
  interpret/v: none
  joint/a: none
  juice/n: none
  kicker/n: none
  kinky/a: none
  knock-down/a: none
  last word/n: none
  lawmaker/n: none
  lawyer/n: none
  league/n: none
  legion/n: none
  legislature/n: none
  light/v: none
  like/a: none
  like/n: none
  likely/r: none
  line/v: none
  lineup/n: none
  lip/n: none
  literacy/n: none
  literally/r: none
  long/v: none
  lay/v: none
  lain/v: none
  leg/n: none
  pen/n: none
  van/n: none
  look to/v: none
  loose/v: none
  low/n: none
  mainstream/n: none
  manhattan/n: none
  manufacture/v: none
  mar/n: none
  marquis/n: none
  mean/n: none
  merge/v: none
  metaphor/n: none
  mighty/r: none
  mod/a: none
  monument/n: none
  moral/a: none
  mortal/a: none
  motive/n: none
  muscle/n: none
  myth/n: none
  narc/n: none
  nationalism/n: none
  natty/a: none
  navigate/v: none
  nearby/r: none
  neo/a: none
  net/a: none
  non/r: none
  novel/n: none
  nut/n: none
  object/n: none
  obligation/n: none
  observe/v: none
  odyssey/n: none
  officer/n: none
  one-liner/n: none
  oracle/n: none
  orient/v: none
  original/n: none
  outright/a: none
  overly/r: none
  pacific/a: none
  pair/v: none
  panda/n: none
  pardon/n: none
  pass/n: none
  passenger/n: none
  passerby/n: none
  passive/a: none
  patch/n: none
  pattern/n: none
  pawn/n: none
  pearl/n: none
  pedestrian/n: none
  peg/v: none
  perceive/v: none
  persona/n: none
  philosophy/n: none
  picture/v: none
  pit/n: none
  plug/n: none
  poem/n: none
  posse/n: none
  practice/n: none
  preference/n: none
  preservation/n: none
  press/n: none
  presume/v: none
  pretty/r: none
  primary/n: none
  principal/n: none
  professor/n: none
  profusely/r: none
  projection/n: none
  prompt/v: none
  prophet/n: none
  prosecutor/n: none
  prostitute/n: none
  protagonist/n: none
  public service/n: none
  publicity/n: none
  purely/r: none
  python/n: none
  quality of life/n: none
  rabbit/n: none
  raider/n: none
  ram/n: none
  ranger/n: none
  rarity/n: none
  rates/n: none
  reboot/v: none
  rebound/n: none
  reception/n: none
  rechargeable/a: none
  reckon/v: none
  recreate/v: none
  referendum/n: none
  reflection/n: none
  regard/n: none
  regardless/r: none
  reinforce/v: none
  reverse/v: none
  reviewer/n: none
  rock/n: none
  roommate/n: none
  round/n: none
  route/n: none
  row/n: none
  rubber/n: none
  run/n: none
  runner/n: none
  safe/n: none
  sake/n: none
  sand/n: none
  satin/n: none
  save/n: none
  scan/n: none
  scarcely/r: none
  scorer/n: none
  second/v: none
  seed/n: none
  seemingly/r: none
  semi/n: none
  sentence/n: none
  sentiment/n: none
  separate/a: none
  sergeant/n: none
  serve/n: none
  shake/n: none
  shanghai/v: none
  share/n: none
  shave/v: none
  shell/n: none
  sheriff/n: none
  shoot/n: none
  short/r: none
  silk/n: none
  simultaneously/r: none
  singer/n: none
  skateboard/n: none
  slam/n: none
  slash/n: none
  snipe/n: none
  sober/a: none
  soil/n: none
  sold-out/a: none
  solely/r: none
  sometime/r: none
  special/n: none
  speed/n: none
  spell/n: none
  spicy/a: none
  spokesperson/n: none
  spots/n: none
  spring/v: none
  squarely/r: none
  squirrel/n: none
  stamp/n: none
  steal/n: none
  stew/n: none
  stoner/n: none
  strip/v: none
  strongly/r: none
  sub/n: none
  subjective/a: none
  subscriber/n: none
  succession/n: none
  successor/n: none
  surf/n: none
  sustain/v: none
  sway/v: none
  swinge/v: none
  tan/n: none
  thoroughly/r: none
  thousand/n: none
  tin/n: none
  toast/n: none
  top/n: none
  top/v: none
  trivia/n: none
  truffle/n: none
  truly/r: none
  tube/n: none
  underscore/v: none
  utter/a: none
  utterly/r: none
  vacuum/n: none
  verge/n: none
  vice/n: none
  visa/n: none
  visceral/a: none
  vista/n: none
  vitamin/n: none
  viva/n: none
  wake/n: none
  wan/a: none
  wan/v: none
  warner/n: none
  way-out/a: none
  well/n: none
  witness/n: none
  wizard/n: none
  zoom/v: none
  often/r: none
  anyway/r: none
  sometimes/r: none
  medium/n: none
  answer/n: none
  mouth/n: none
  eyes/n: none
  fast/r: none
  tv/n: none
  plot/n: none
  script/n: none
  documentary/n: none
  brain/n: none
  bunch/n: none
  ride/n: none
  attempt/n: none
  range/n: none
  nose/n: none
  teeth/n: none
  bot/n: none
  screenplay/n: none
  premise/n: none
  portrait/n: none
  cut/n: none
  drop/n: none
  probably/r: none
  perhaps/r: none
  nearly/r: none
  immediately/r: none
  deeply/r: none
  forth/r: none
  wind/v: none
  gather/v: none
  anti/a: none
  anti/n: none
  drink/n: none
  coffee/n: none
  kick/n: none
  importance/n: none
  train/n: none
  present/n: none
  go/v: none
  shop/n: none
  hi/n: 0.1 joy 0.2
  hello/n: 0.1 joy 0.15
  colour/n: none
