# The words in which novels and older prose name a feeling, or the manner that shows one.
source: model-written
words:
  # Anger
  wroth/a: -0.5 anger 0.6
  nettled/a: -0.5 anger 0.6
  piqued/a: -0.5 anger 0.6
  galled/a: -0.5 anger 0.6
  choleric/a: -0.5 anger 0.6
  irascible/a: -0.5 anger 0.6
  splenetic/a: -0.5 anger 0.6
  waspish/a: -0.5 anger 0.6
  snappish/a: -0.5 anger 0.6
  pettish/a: -0.5 anger 0.6
  fractious/a: -0.5 anger 0.6
  querulous/a: -0.5 anger 0.6
  ill humoured/a: -0.5 anger 0.6
  ill humored/a: -0.5 anger 0.6
  ireful/a: -0.65 anger 0.8
  maddened/a: -0.65 anger 0.8
  revengeful/a: -0.65 anger 0.8
  choler/n: -0.5 anger 0.65
  dudgeon/n: -0.5 anger 0.65
  pique/n: -0.5 anger 0.65
  petulance/n: -0.5 anger 0.65
  peevishness/n: -0.5 anger 0.65
  irritability/n: -0.5 anger 0.65
  asperity/n: -0.5 anger 0.65
  acrimony/n: -0.5 anger 0.65
  sullenness/n: -0.5 anger 0.65
  ill humour/n: -0.5 anger 0.65
  ill humor/n: -0.5 anger 0.65
  ill temper/n: -0.5 anger 0.65
  sulkiness/n: -0.5 anger 0.65
  crossness/n: -0.5 anger 0.65
  rancour/n: -0.6 anger 0.6 disgust 0.4
  enmity/n: -0.6 anger 0.6 disgust 0.4
  malevolence/n: -0.6 anger 0.6 disgust 0.4
  ill will/n: -0.6 anger 0.6 disgust 0.4
  vindictiveness/n: -0.6 anger 0.6 disgust 0.4
  nettle/v: -0.5 anger 0.65
  madden/v: -0.5 anger 0.65
  affront/v: -0.5 anger 0.65
  bristle/v: -0.45 anger 0.6
  upbraid/v: -0.45 anger 0.6
  rebuke/v: -0.45 anger 0.6
  chide/v: -0.45 anger 0.6
  reproach/v: -0.45 anger 0.6
  reprove/v: -0.45 anger 0.6
  remonstrate/v: -0.45 anger 0.6
  expostulate/v: -0.45 anger 0.6
  fulminate/v: -0.45 anger 0.6
  inveigh/v: -0.45 anger 0.6
  bluster/v: -0.45 anger 0.6
  gnash/v: -0.45 anger 0.6
  pout/v: -0.45 anger 0.6
  retort/v: -0.45 anger 0.6
  scowl/n: -0.45 anger 0.6
  growl/n: -0.45 anger 0.6
  snarl/n: -0.45 anger 0.6
  imprecation/n: -0.45 anger 0.6
  reproach/n: -0.45 anger 0.6
  rebuke/n: -0.45 anger 0.6
  reproof/n: -0.45 anger 0.6
  crossly/r: -0.5 anger 0.65
  tartly/r: -0.5 anger 0.65
  pettishly/r: -0.5 anger 0.65
  snappishly/r: -0.5 anger 0.65
  sullenly/r: -0.5 anger 0.65
  savagely/r: -0.5 anger 0.65
  querulously/r: -0.5 anger 0.65
  reproachfully/r: -0.5 anger 0.65
  venomously/r: -0.5 anger 0.65
  sternly/r: -0.35 anger 0.45
  gruffly/r: -0.35 anger 0.45
  icily/r: -0.35 anger 0.45
  hotly/r: -0.45 anger 0.6
  irritably/r: -0.45 anger 0.6
  testily/r: -0.45 anger 0.6
  peevishly/r: -0.45 anger 0.6
  petulantly/r: -0.45 anger 0.6
  huffily/r: -0.45 anger 0.6
  surlily/r: -0.45 anger 0.6
  fiercely/r: -0.45 anger 0.6
  curtly/r: -0.4 anger 0.5
  defiantly/r: -0.4 anger 0.5
  acidly/r: -0.4 anger 0.5
  acrimoniously/r: -0.4 anger 0.5
  snappily/r: -0.4 anger 0.5
  sulkily/r: -0.4 anger 0.5 sadness 0.25
  glower/v: -0.45 anger 0.6
  glower/n: -0.45 anger 0.6
  bridle/v: -0.35 anger 0.45
  glare/n: -0.3 anger 0.4
  incense/v: -0.55 anger 0.7
  gall/v: -0.55 anger 0.7
  rankle/v: -0.55 anger 0.7
  impatiently/r: -0.3 anger 0.45 anticipation 0.35
  ruffled/a: -0.45 anger 0.55
  mutinous/a: -0.45 anger 0.55
  wrathy/a: -0.45 anger 0.55
  ill tempered/a: -0.45 anger 0.55
  bad tempered/a: -0.45 anger 0.55
  hot tempered/a: -0.45 anger 0.55
  short tempered/a: -0.45 anger 0.55
  huffish/a: -0.45 anger 0.55
  reproachful/a: -0.45 anger 0.55
  glowering/a: -0.45 anger 0.55
  scowling/a: -0.45 anger 0.55
  frowning/a: -0.45 anger 0.55
  bad humour/n: -0.5 anger 0.6
  bad humor/n: -0.5 anger 0.6
  bad temper/n: -0.5 anger 0.6
  surliness/n: -0.5 anger 0.6
  testiness/n: -0.5 anger 0.6
  huff/n: -0.5 anger 0.6
  irascibility/n: -0.5 anger 0.6
  fretfulness/n: -0.5 anger 0.6
  animus/n: -0.5 anger 0.6
  vengefulness/n: -0.5 anger 0.6
  moroseness/n: -0.5 anger 0.6
  pique/v: -0.5 anger 0.6
  embitter/v: -0.5 anger 0.6
  antagonize/v: -0.5 anger 0.6
  antagonise/v: -0.5 anger 0.6
  miff/v: -0.5 anger 0.6
  peeve/v: -0.5 anger 0.6
  bellow/v: -0.45 anger 0.55
  vituperate/v: -0.45 anger 0.55
  revile/v: -0.45 anger 0.55
  objurgate/v: -0.45 anger 0.55
  lour/v: -0.45 anger 0.55
  vociferate/v: -0.45 anger 0.55
  invective/n: -0.45 anger 0.55
  execration/n: -0.45 anger 0.55
  malediction/n: -0.45 anger 0.55
  remonstrance/n: -0.45 anger 0.55
  expostulation/n: -0.45 anger 0.55
  vituperation/n: -0.45 anger 0.55
  retort/n: -0.45 anger 0.55
  harshly/r: -0.45 anger 0.55
  waspishly/r: -0.45 anger 0.55
  fretfully/r: -0.45 anger 0.55
  crustily/r: -0.45 anger 0.55
  grumpily/r: -0.45 anger 0.55
  morosely/r: -0.45 anger 0.55
  rancorously/r: -0.45 anger 0.55
  vengefully/r: -0.45 anger 0.55
  viciously/r: -0.45 anger 0.55
  malevolently/r: -0.45 anger 0.55
  menacingly/r: -0.45 anger 0.55
  threateningly/r: -0.45 anger 0.55
  truculently/r: -0.45 anger 0.55
  belligerently/r: -0.45 anger 0.55
  ferociously/r: -0.45 anger 0.55
  stormily/r: -0.45 anger 0.55
  heatedly/r: -0.45 anger 0.55
  exasperatedly/r: -0.45 anger 0.55
  jealously/r: -0.45 anger 0.55
  accusingly/r: -0.45 anger 0.55
  frigidly/r: -0.45 anger 0.55
  caustically/r: -0.45 anger 0.55
  # Sorrow and remorse
  woebegone/a: -0.5 sadness 0.65
  lugubrious/a: -0.5 sadness 0.65
  lachrymose/a: -0.5 sadness 0.65
  heavy hearted/a: -0.5 sadness 0.65
  low spirited/a: -0.5 sadness 0.65
  comfortless/a: -0.5 sadness 0.65
  chapfallen/a: -0.5 sadness 0.65
  sorrowing/a: -0.5 sadness 0.65
  grieved/a: -0.5 sadness 0.65
  pained/a: -0.5 sadness 0.65
  heartsore/a: -0.5 sadness 0.65
  mirthless/a: -0.5 sadness 0.65
  heart broken/a: -0.75 sadness 0.9
  broken hearted/a: -0.75 sadness 0.9
  agonized/a: -0.75 sadness 0.9
  agonised/a: -0.75 sadness 0.9
  grief stricken/a: -0.8 sadness 0.95
  sorrow stricken/a: -0.75 sadness 0.9
  heart stricken/a: -0.75 sadness 0.9
  chagrined/a: -0.45 sadness 0.5 shame 0.4
  discomfited/a: -0.45 sadness 0.5 shame 0.4
  conscience stricken/a: -0.45 sadness 0.5 shame 0.4
  wretchedness/n: -0.6 sadness 0.7
  dolour/n: -0.6 sadness 0.7
  dolor/n: -0.6 sadness 0.7
  lamentation/n: -0.6 sadness 0.7
  despondence/n: -0.6 sadness 0.7
  mournfulness/n: -0.6 sadness 0.7
  dreariness/n: -0.6 sadness 0.7
  forlornness/n: -0.6 sadness 0.7
  woefulness/n: -0.6 sadness 0.7
  heart ache/n: -0.6 sadness 0.7
  pang/n: -0.6 sadness 0.7
  self reproach/n: -0.6 sadness 0.7
  penitence/n: -0.6 sadness 0.7
  repine/v: -0.5 sadness 0.65
  bewail/v: -0.5 sadness 0.65
  bemoan/v: -0.5 sadness 0.65
  sorrow/v: -0.5 sadness 0.65
  pine/v: -0.5 sadness 0.65
  despond/v: -0.5 sadness 0.65
  aggrieve/v: -0.55 sadness 0.65
  deject/v: -0.55 sadness 0.65
  dispirit/v: -0.55 sadness 0.65
  dishearten/v: -0.55 sadness 0.65
  mortify/v: -0.55 sadness 0.65
  blubber/v: -0.5 sadness 0.65
  snivel/v: -0.5 sadness 0.65
  moan/n: -0.5 sadness 0.65
  wail/n: -0.5 sadness 0.65
  weeping/n: -0.5 sadness 0.65
  sobbing/n: -0.5 sadness 0.65
  whimper/n: -0.5 sadness 0.65
  piteously/r: -0.5 sadness 0.65
  brokenly/r: -0.5 sadness 0.65
  ruefully/r: -0.45 sadness 0.55
  moodily/r: -0.45 sadness 0.55
  glumly/r: -0.45 sadness 0.55
  plaintively/r: -0.45 sadness 0.55
  remorsefully/r: -0.45 sadness 0.55
  wretchedly/r: -0.45 sadness 0.55
  sombrely/r: -0.45 sadness 0.55
  somberly/r: -0.45 sadness 0.55
  lugubriously/r: -0.45 sadness 0.55
  dismally/r: -0.45 sadness 0.55
  wistfully/r: -0.25 sadness 0.45
  resignedly/r: -0.25 sadness 0.45
  resigned/a: -0.25 sadness 0.45
  pensively/r: -0.25 sadness 0.45
  pityingly/r: -0.15 sadness 0.45 trust 0.2
  compassionately/r: -0.15 sadness 0.45 trust 0.2
  affliction/n: -0.55 sadness 0.65
  distress/v: -0.55 sadness 0.6 fear 0.3
  sorrow laden/a: -0.5 sadness 0.6
  tear stained/a: -0.5 sadness 0.6
  tearstained/a: -0.5 sadness 0.6
  down hearted/a: -0.5 sadness 0.6
  sick hearted/a: -0.5 sadness 0.6
  sad eyed/a: -0.5 sadness 0.6
  sobbing/a: -0.5 sadness 0.6
  woful/a: -0.5 sadness 0.6
  dolefulness/n: -0.55 sadness 0.65
  gloominess/n: -0.55 sadness 0.65
  lonesomeness/n: -0.55 sadness 0.65
  heartsickness/n: -0.55 sadness 0.65
  heart sickness/n: -0.55 sadness 0.65
  disconsolation/n: -0.55 sadness 0.65
  ruefulness/n: -0.55 sadness 0.65
  commiseration/n: -0.55 sadness 0.65
  dispiritedness/n: -0.55 sadness 0.65
  self pity/n: -0.55 sadness 0.65
  sorrowfulness/n: -0.55 sadness 0.65
  sorrowing/n: -0.55 sadness 0.65
  chagrin/v: -0.55 sadness 0.65
  demoralize/v: -0.55 sadness 0.65
  demoralise/v: -0.55 sadness 0.65
  commiserate/v: -0.4 sadness 0.55
  condole/v: -0.4 sadness 0.55
  inconsolably/r: -0.45 sadness 0.55
  desolately/r: -0.45 sadness 0.55
  dispiritedly/r: -0.45 sadness 0.55
  dolorously/r: -0.45 sadness 0.55
  mirthlessly/r: -0.45 sadness 0.55
  joylessly/r: -0.45 sadness 0.55
  cheerlessly/r: -0.45 sadness 0.55
  listlessly/r: -0.45 sadness 0.55
  wanly/r: -0.45 sadness 0.55
  contritely/r: -0.45 sadness 0.55
  penitently/r: -0.45 sadness 0.55
  apologetically/r: -0.45 sadness 0.55
  shamefacedly/r: -0.45 sadness 0.55
  disappointedly/r: -0.45 sadness 0.55
  lifelessly/r: -0.45 sadness 0.55
  spiritlessly/r: -0.45 sadness 0.55
  sobbingly/r: -0.45 sadness 0.55
  # Fear and misgiving
  affrighted/a: -0.65 fear 0.85
  afeard/a: -0.65 fear 0.85
  afeared/a: -0.65 fear 0.85
  terror stricken/a: -0.65 fear 0.85
  panic stricken/a: -0.65 fear 0.85
  horror stricken/a: -0.65 fear 0.85
  horror struck/a: -0.65 fear 0.85
  terror struck/a: -0.65 fear 0.85
  tremulous/a: -0.4 fear 0.5
  disquieted/a: -0.4 fear 0.5
  discomposed/a: -0.4 fear 0.5
  unquiet/a: -0.4 fear 0.5
  fainthearted/a: -0.4 fear 0.5
  faint hearted/a: -0.4 fear 0.5
  diffident/a: -0.4 fear 0.5
  mistrustful/a: -0.4 fear 0.5
  quailing/a: -0.4 fear 0.5
  cowering/a: -0.4 fear 0.5
  flurried/a: -0.4 fear 0.5
  solicitous/a: -0.4 fear 0.5
  affright/n: -0.55 fear 0.7
  disquietude/n: -0.55 fear 0.7
  inquietude/n: -0.55 fear 0.7
  fearfulness/n: -0.55 fear 0.7
  apprehensiveness/n: -0.55 fear 0.7
  tremulousness/n: -0.55 fear 0.7
  discomposure/n: -0.55 fear 0.7
  presentiment/n: -0.55 fear 0.7
  solicitude/n: -0.55 fear 0.7
  diffidence/n: -0.55 fear 0.7
  misgive/v: -0.4 fear 0.55
  affright/v: -0.6 fear 0.75
  appal/v: -0.6 fear 0.75
  disquiet/v: -0.6 fear 0.75
  perturb/v: -0.6 fear 0.75
  discompose/v: -0.6 fear 0.75
  unman/v: -0.6 fear 0.75
  quail/v: -0.45 fear 0.6
  blench/v: -0.45 fear 0.6
  quaver/v: -0.45 fear 0.6
  shriek/n: -0.5 fear 0.6
  trembling/n: -0.5 fear 0.6
  tremulously/r: -0.4 fear 0.55
  tremblingly/r: -0.4 fear 0.55
  falteringly/r: -0.4 fear 0.55
  hesitatingly/r: -0.4 fear 0.55
  uneasily/r: -0.35 fear 0.55
  apprehensively/r: -0.35 fear 0.55
  timidly/r: -0.35 fear 0.55
  timorously/r: -0.35 fear 0.55
  affrightedly/r: -0.35 fear 0.55
  doubtfully/r: -0.2 fear 0.3 surprise 0.2
  warily/r: -0.25 fear 0.45
  forebode/v: -0.45 fear 0.6 anticipation 0.35
  shudder/n: -0.4 fear 0.5 disgust 0.3
  distrustfully/r: -0.35 fear 0.45 disgust 0.35 cynicism 0.4
  mistrustfully/r: -0.35 fear 0.45 disgust 0.35 cynicism 0.4
  fear stricken/a: -0.45 fear 0.6
  awe stricken/a: -0.45 fear 0.6
  quaking/a: -0.45 fear 0.6
  shuddering/a: -0.45 fear 0.6
  quavering/a: -0.45 fear 0.6
  faltering/a: -0.45 fear 0.6
  white faced/a: -0.45 fear 0.6
  ashen faced/a: -0.45 fear 0.6
  wild eyed/a: -0.45 fear 0.6
  unstrung/a: -0.45 fear 0.6
  unmanned/a: -0.45 fear 0.6
  terrorized/a: -0.45 fear 0.6
  terrorised/a: -0.45 fear 0.6
  frighted/a: -0.45 fear 0.6
  scairt/a: -0.45 fear 0.6
  skeered/a: -0.45 fear 0.6
  nerveless/a: -0.45 fear 0.6
  timorousness/n: -0.45 fear 0.6
  faintheartedness/n: -0.45 fear 0.6
  faint heartedness/n: -0.45 fear 0.6
  hesitancy/n: -0.45 fear 0.6
  overawe/v: -0.5 fear 0.65
  terrorise/v: -0.5 fear 0.65
  fluster/v: -0.5 fear 0.65
  palpitate/v: -0.4 fear 0.55
  shakily/r: -0.4 fear 0.55
  quaveringly/r: -0.4 fear 0.55
  shudderingly/r: -0.4 fear 0.55
  shrinkingly/r: -0.4 fear 0.55
  worriedly/r: -0.4 fear 0.55
  agitatedly/r: -0.4 fear 0.55
  diffidently/r: -0.4 fear 0.55
  hesitantly/r: -0.4 fear 0.55
  frightenedly/r: -0.4 fear 0.55
  tensely/r: -0.4 fear 0.55
  distractedly/r: -0.4 fear 0.55
  suspiciously/r: -0.4 fear 0.55
  # Wonder
  wonderstruck/a: 0 surprise 0.7
  wonder struck/a: 0 surprise 0.7
  astonied/a: 0 surprise 0.7
  dumfounded/a: 0 surprise 0.7
  stupefaction/n: 0 surprise 0.75
  mystification/n: 0 surprise 0.75
  dumbfound/v: 0 surprise 0.7
  stupefy/v: 0 surprise 0.7
  nonplus/v: 0 surprise 0.7
  disconcert/v: 0 surprise 0.7
  mystify/v: 0 surprise 0.7
  gawp/v: 0 surprise 0.55
  gawk/v: 0 surprise 0.55
  wonderingly/r: 0 surprise 0.65
  blankly/r: 0 surprise 0.65
  dazedly/r: 0 surprise 0.55
  confusedly/r: 0 surprise 0.55
  amazedly/r: 0 surprise 0.55
  agape/a: 0 surprise 0.55
  staggered/a: 0 surprise 0.55
  wondering/a: 0 surprise 0.55
  transfixed/a: 0 surprise 0.55
  gape/v: 0 surprise 0.55
  stare/n: -0.05 surprise 0.3 fear 0.1
  egad: 0 surprise 0.55
  zounds: 0 surprise 0.55
  gadzooks: 0 surprise 0.55
  round eyed/a: 0 surprise 0.65
  wonder stricken/a: 0 surprise 0.65
  awe struck/a: 0 surprise 0.65
  dumb struck/a: 0 surprise 0.65
  thunder struck/a: 0 surprise 0.65
  stumped/a: 0 surprise 0.65
  surprized/a: 0 surprise 0.65
  unbelieving/a: 0 surprise 0.65
  marvelling/a: 0 surprise 0.65
  marveling/a: 0 surprise 0.65
  flabbergast/v: 0 surprise 0.65
  dumfound/v: 0 surprise 0.65
  bemuse/v: 0 surprise 0.65
  daze/v: 0 surprise 0.65
  surprize/v: 0 surprise 0.65
  goggle/v: 0 surprise 0.5
  exclamation/n: 0 surprise 0.5
  unbelievingly/r: 0 surprise 0.55
  disbelievingly/r: 0 surprise 0.55
  perplexedly/r: 0 surprise 0.55
  astonishedly/r: 0 surprise 0.55
  surprisedly/r: 0 surprise 0.55
  quizzically/r: 0 surprise 0.55
  # Gladness
  blithesome/a: 0.65 joy 0.7
  gladsome/a: 0.65 joy 0.7
  jocund/a: 0.65 joy 0.7
  gleesome/a: 0.65 joy 0.7
  light hearted/a: 0.65 joy 0.7
  exulting/a: 0.65 joy 0.7
  enlivened/a: 0.65 joy 0.7
  gladdened/a: 0.65 joy 0.7
  beaming/a: 0.65 joy 0.7
  good humoured/a: 0.65 joy 0.7
  good humored/a: 0.65 joy 0.7
  high spirited/a: 0.65 joy 0.7
  felicity/n: 0.7 joy 0.75
  joyfulness/n: 0.7 joy 0.75
  joyousness/n: 0.7 joy 0.75
  blitheness/n: 0.7 joy 0.75
  jollity/n: 0.7 joy 0.75
  joviality/n: 0.7 joy 0.75
  gayety/n: 0.7 joy 0.75
  rejoicing/n: 0.7 joy 0.75
  exaltation/n: 0.7 joy 0.75
  blessedness/n: 0.7 joy 0.75
  good humour/n: 0.7 joy 0.75
  good humor/n: 0.7 joy 0.75
  light heartedness/n: 0.7 joy 0.75
  enrapture/v: 0.65 joy 0.7
  overjoy/v: 0.65 joy 0.7
  hearten/v: 0.65 joy 0.7
  chortle/v: 0.5 joy 0.6
  titter/v: 0.5 joy 0.6
  gambol/v: 0.5 joy 0.6
  laughingly/r: 0.6 joy 0.7
  good humouredly/r: 0.6 joy 0.7
  good humoredly/r: 0.6 joy 0.7
  gaily/r: 0.5 joy 0.6
  blithely/r: 0.5 joy 0.6
  radiantly/r: 0.5 joy 0.6
  jocundly/r: 0.5 joy 0.6
  mirthfully/r: 0.5 joy 0.6
  gladsomely/r: 0.5 joy 0.6
  contentedly/r: 0.45 joy 0.5
  genially/r: 0.45 joy 0.5
  serenely/r: 0.45 joy 0.5
  complacently/r: 0.45 joy 0.5
  grinning/a: 0.55 joy 0.6
  chuckling/a: 0.55 joy 0.6
  rejoicing/a: 0.55 joy 0.6
  entertained/a: 0.55 joy 0.6
  frolicsome/a: 0.55 joy 0.6
  sportive/a: 0.55 joy 0.6
  well pleased/a: 0.55 joy 0.6
  well content/a: 0.55 joy 0.6
  beatitude/n: 0.55 joy 0.6
  cheeriness/n: 0.55 joy 0.6
  sprightliness/n: 0.55 joy 0.6
  lightheartedness/n: 0.55 joy 0.6
  gusto/n: 0.55 joy 0.6
  delectation/n: 0.55 joy 0.6
  jocularity/n: 0.55 joy 0.6
  enliven/v: 0.5 joy 0.55
  enthrall/v: 0.5 joy 0.55
  glory/v: 0.5 joy 0.55
  luxuriate/v: 0.5 joy 0.55
  guffaw/n: 0.45 joy 0.55
  chortle/n: 0.45 joy 0.55
  titter/n: 0.45 joy 0.55
  whoop/n: 0.45 joy 0.55
  caress/n: 0.45 joy 0.55
  huzza/n: 0.45 joy 0.55
  jauntily/r: 0.5 joy 0.6
  playfully/r: 0.5 joy 0.6
  buoyantly/r: 0.5 joy 0.6
  light heartedly/r: 0.5 joy 0.6
  lightheartedly/r: 0.5 joy 0.6
  beamingly/r: 0.5 joy 0.6
  elatedly/r: 0.5 joy 0.6
  amusedly/r: 0.5 joy 0.6
  jocosely/r: 0.5 joy 0.6
  jocularly/r: 0.5 joy 0.6
  vivaciously/r: 0.5 joy 0.6
  heartily/r: 0.5 joy 0.6
  appreciatively/r: 0.5 joy 0.6
  exuberantly/r: 0.5 joy 0.6
  roguishly/r: 0.5 joy 0.6
  # Longing and eagerness
  desirous/a: 0.1 anticipation 0.6
  athirst/a: 0.1 anticipation 0.6
  longing/a: 0.1 anticipation 0.6
  yearning/a: 0.1 anticipation 0.6
  zealous/a: 0.1 anticipation 0.6
  expectancy/n: 0.25 anticipation 0.65
  ardour/n: 0.25 anticipation 0.65
  ardor/n: 0.25 anticipation 0.65
  avidity/n: 0.25 anticipation 0.65
  alacrity/n: 0.25 anticipation 0.65
  fervour/n: 0.25 anticipation 0.65
  fervor/n: 0.25 anticipation 0.65
  hankering/n: 0.25 anticipation 0.65
  inquisitiveness/n: 0.25 anticipation 0.65
  longingly/r: 0.2 anticipation 0.6
  yearningly/r: 0.2 anticipation 0.6
  feverishly/r: 0.2 anticipation 0.6
  inquiringly/r: 0.2 anticipation 0.6
  intently/r: 0.2 anticipation 0.6
  avidly/r: 0.1 anticipation 0.55
  ardently/r: 0.1 anticipation 0.55
  fervently/r: 0.1 anticipation 0.55
  hungrily/r: 0.1 anticipation 0.55
  watchfully/r: 0.1 anticipation 0.55
  vigilantly/r: 0.1 anticipation 0.55
  questioningly/r: 0 anticipation 0.45 curiosity 0.5
  interrogatively/r: 0 anticipation 0.45 curiosity 0.5
  enquiringly/r: 0 anticipation 0.45 curiosity 0.5
  searchingly/r: 0 anticipation 0.45 curiosity 0.5
  attentively/r: 0.1 anticipation 0.4
  resolutely/r: 0.1 anticipation 0.4
  determinedly/r: 0.1 anticipation 0.4
  inquiring/a: 0.1 anticipation 0.6
  enquiring/a: 0.1 anticipation 0.6
  anticipant/a: 0.1 anticipation 0.6
  anticipative/a: 0.1 anticipation 0.6
  aquiver/a: 0.1 anticipation 0.6
  thirsting/a: 0.1 anticipation 0.6
  keenness/n: 0.1 anticipation 0.55
  resolve/n: 0.1 anticipation 0.55
  intentness/n: 0.1 anticipation 0.55
  covetousness/n: 0.1 anticipation 0.55
  thirst/v: 0.1 anticipation 0.55
  tantalize/v: 0.1 anticipation 0.55
  tantalise/v: 0.1 anticipation 0.55
  allure/v: 0.1 anticipation 0.55
  zealously/r: 0.1 anticipation 0.55
  greedily/r: 0.1 anticipation 0.55
  covetously/r: 0.1 anticipation 0.55
  alertly/r: 0.1 anticipation 0.55
  raptly/r: 0.1 anticipation 0.55
  wishfully/r: 0.1 anticipation 0.55
  imploringly/r: 0.1 anticipation 0.55
  beseechingly/r: 0.1 anticipation 0.55
  entreatingly/r: 0.1 anticipation 0.55
  pleadingly/r: 0.1 anticipation 0.55
  speculatively/r: 0.1 anticipation 0.55
  # Trust and devotion
  confiding/a: 0.5 trust 0.6
  reverential/a: 0.5 trust 0.6
  trustfulness/n: 0.5 trust 0.65
  approbation/n: 0.5 trust 0.65
  assent/v: 0.3 trust 0.45
  confidingly/r: 0.5 trust 0.6
  admiringly/r: 0.5 trust 0.6
  lovingly/r: 0.5 trust 0.6
  constancy/n: 0.35 trust 0.55
  credence/n: 0.35 trust 0.55
  cordiality/n: 0.35 trust 0.55
  cordially/r: 0.35 trust 0.5
  deferentially/r: 0.35 trust 0.5
  loyally/r: 0.35 trust 0.5
  respectfully/r: 0.35 trust 0.5
  obediently/r: 0.1 trust 0.45 submission 0.6
  submissively/r: 0.1 trust 0.45 submission 0.6
  docilely/r: 0.1 trust 0.45 submission 0.6
  credulous/a: 0 trust 0.45
  unsuspicious/a: 0 trust 0.45
  intrust/v: 0.3 trust 0.65
  reverence/v: 0.3 trust 0.65
  unquestioning/a: 0.45 trust 0.6
  undoubting/a: 0.45 trust 0.6
  worshipping/a: 0.45 trust 0.6
  believing/a: 0.45 trust 0.6
  devotedness/n: 0.45 trust 0.6
  fealty/n: 0.45 trust 0.6
  credulity/n: 0.45 trust 0.6
  good will/n: 0.45 trust 0.6
  fellow feeling/n: 0.45 trust 0.6
  idolise/v: 0.45 trust 0.6
  sympathise/v: 0.45 trust 0.6
  dutifully/r: 0.4 trust 0.55
  unquestioningly/r: 0.4 trust 0.55
  unsuspectingly/r: 0.4 trust 0.55
  reassuringly/r: 0.4 trust 0.55
  sympathetically/r: 0.4 trust 0.55
  adoringly/r: 0.4 trust 0.55
  worshipfully/r: 0.4 trust 0.55
  reverentially/r: 0.4 trust 0.55
  staunchly/r: 0.4 trust 0.55
  credulously/r: 0.4 trust 0.55
  encouragingly/r: 0.4 trust 0.55
  # Aversion and scorn
  supercilious/a: -0.5 disgust 0.55 contempt 0.5
  sneering/a: -0.5 disgust 0.55 contempt 0.5
  sardonic/a: -0.5 disgust 0.55 contempt 0.5
  scoffing/a: -0.5 disgust 0.55 contempt 0.5
  loth/a: -0.3 disgust 0.4
  detestation/n: -0.65 disgust 0.75
  disrelish/n: -0.65 disgust 0.75
  disfavour/n: -0.65 disgust 0.75
  disfavor/n: -0.65 disgust 0.75
  disapprobation/n: -0.65 disgust 0.75
  abominate/v: -0.65 disgust 0.75
  execrate/v: -0.65 disgust 0.75
  contemn/v: -0.65 disgust 0.75
  mislike/v: -0.65 disgust 0.75
  scandalize/v: -0.6 disgust 0.75
  scandalise/v: -0.6 disgust 0.75
  jeer/v: -0.5 disgust 0.55 contempt 0.5
  spurn/v: -0.5 disgust 0.55 contempt 0.5
  sneer/n: -0.5 disgust 0.55 contempt 0.5
  grimace/n: -0.5 disgust 0.55 contempt 0.5
  sneeringly/r: -0.55 disgust 0.6 anger 0.35 contempt 0.7
  mockingly/r: -0.55 disgust 0.6 anger 0.35 contempt 0.7
  haughtily/r: -0.45 disgust 0.55 contempt 0.5
  superciliously/r: -0.45 disgust 0.55 contempt 0.5
  scathingly/r: -0.45 disgust 0.55 contempt 0.5
  witheringly/r: -0.45 disgust 0.55 contempt 0.5
  slightingly/r: -0.45 disgust 0.55 contempt 0.5
  disparagingly/r: -0.45 disgust 0.55 contempt 0.5
  sardonically/r: -0.45 disgust 0.55 contempt 0.5
  scoffingly/r: -0.45 disgust 0.55 contempt 0.5
  jeeringly/r: -0.45 disgust 0.55 contempt 0.5
  disapprovingly/r: -0.4 disgust 0.5 anger 0.25 disapproval 0.6
  sourly/r: -0.4 disgust 0.5 anger 0.25 disapproval 0.6
  distastefully/r: -0.45 disgust 0.65
  reluctantly/r: -0.2 disgust 0.25 fear 0.2
  reluctance/n: -0.2 disgust 0.25 fear 0.2
  unwillingly/r: -0.2 disgust 0.25 fear 0.2
  gibe/v: -0.4 disgust 0.5 contempt 0.55
  repel/v: -0.55 disgust 0.7
  pshaw: -0.35 disgust 0.5 anger 0.25 contempt 0.4
  faugh: -0.35 disgust 0.5 anger 0.25 contempt 0.4
  pah: -0.35 disgust 0.5 anger 0.25 contempt 0.4
  fie: -0.35 disgust 0.5 anger 0.25 contempt 0.4
  humph: -0.35 disgust 0.5 anger 0.25 contempt 0.4
  tush: -0.35 disgust 0.5 anger 0.25 contempt 0.4
  scandalised/a: -0.5 disgust 0.6
  sneery/a: -0.5 disgust 0.6
  jeering/a: -0.5 disgust 0.6
  surfeited/a: -0.5 disgust 0.6
  odium/n: -0.5 disgust 0.6
  repugnancy/n: -0.5 disgust 0.6
  disinclination/n: -0.5 disgust 0.6
  superciliousness/n: -0.5 disgust 0.6
  hauteur/n: -0.5 disgust 0.6
  squeamishness/n: -0.5 disgust 0.6
  disesteem/n: -0.5 disgust 0.6
  misanthropy/n: -0.5 disgust 0.6
  contemptuousness/n: -0.5 disgust 0.6
  scornfulness/n: -0.5 disgust 0.6
  revolt/v: -0.65 disgust 0.75
  disparage/v: -0.45 disgust 0.55
  gibe/n: -0.45 disgust 0.55
  jeer/n: -0.45 disgust 0.55
  taunt/n: -0.45 disgust 0.55
  snort/n: -0.45 disgust 0.55
  loftily/r: -0.45 disgust 0.55
  tauntingly/r: -0.45 disgust 0.55
  satirically/r: -0.45 disgust 0.55
  squeamishly/r: -0.45 disgust 0.55
  fastidiously/r: -0.45 disgust 0.55
  loathingly/r: -0.45 disgust 0.55
  sniffily/r: -0.45 disgust 0.55
