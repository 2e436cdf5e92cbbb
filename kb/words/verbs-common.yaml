# Common verbs in their everyday sense, most frequent first.
source: model-written
words:
  # Plain verbs
  have/v: none
  get/v: none
  name/v: none
  make/v: none
  see/v: none
  think/v: none
  know/v: none
  say/v: none
  take/v: none
  look/v: none
  come/v: none
  find/v: none
  work/v: none
  give/v: none
  feel/v: none
  use/v: none
  tell/v: none
  time/v: none
  post/v: none
  let/v: none
  show/v: none
  keep/v: none
  seem/v: none
  read/v: none
  call/v: none
  mean/v: none
  buy/v: none
  back/v: none
  hear/v: none
  include/v: none
  add/v: none
  put/v: none
  remove/v: none
  provide/v: none
  watch/v: none
  talk/v: none
  live/v: none
  pay/v: none
  send/v: none
  list/v: none
  write/v: none
  run/v: none
  become/v: none
  change/v: none
  move/v: none
  comment/v: none
  link/v: none
  bring/v: none
  follow/v: none
  create/v: none
  meet/v: none
  turn/v: none
  state/v: none
  hold/v: none
  own/v: none
  report/v: none
  stay/v: none
  set/v: none
  click/v: none
  place/v: none
  check/v: none
  eat/v: none
  allow/v: none
  download/v: none
  consider/v: none
  act/v: none
  review/v: none
  sell/v: none
  deal/v: none
  update/v: none
  sound/v: none
  edit/v: none
  point/v: none
  listen/v: none
  drive/v: none
  grow/v: none
  compare/v: none
  build/v: none
  return/v: none
  issue/v: none
  phone/v: none
  require/v: none
  spend/v: none
  ship/v: none
  sit/v: none
  view/v: none
  shop/v: none
  file/v: none
  join/v: none
  experience/v: none
  order/v: none
  rate/v: none
  relate/v: none
  receive/v: none
  design/v: none
  open/v: none
  lead/v: none
  bear/v: none
  speak/v: none
  choose/v: none
  continue/v: none
  email/v: none
  wear/v: none
  sign/v: none
  result/v: none
  throw/v: none
  pick/v: none
  decide/v: none
  answer/v: none
  store/v: none
  pass/v: none
  serve/v: none
  cover/v: none
  cost/v: none
  close/v: none
  type/v: none
  present/v: none
  release/v: none
  feature/v: none
  explain/v: none
  register/v: none
  exist/v: none
  enter/v: none
  process/v: none
  catch/v: none
  carry/v: none
  stand/v: none
  develop/v: none
  vote/v: none
  quote/v: none
  appear/v: none
  control/v: none
  drink/v: none
  assume/v: none
  address/v: none
  head/v: none
  cause/v: none
  walk/v: none
  press/v: none
  direct/v: none
  study/v: none
  remain/v: none
  feed/v: none
  suggest/v: none
  remind/v: none
  test/v: none
  mention/v: none
  contain/v: none
  involve/v: none
  deliver/v: none
  fill/v: none
  describe/v: none
  pull/v: none
  treat/v: none
  draw/v: none
  form/v: none
  submit/v: none
  trade/v: none
  board/v: none
  produce/v: none
  print/v: none
  base/v: none
  touch/v: none
  note/v: none
  cast/v: none
  record/v: none
  raise/v: none
  park/v: none
  mark/v: none
  reply/v: none
  hang/v: none
  rise/v: none
  handle/v: none
  fly/v: none
  count/v: none
  supply/v: none
  mail/v: none
  figure/v: none
  reduce/v: none
  step/v: none
  respond/v: none
  roll/v: none
  ride/v: none
  associate/v: none
  teach/v: none
  mix/v: none
  refer/v: none
  replace/v: none
  suppose/v: none
  track/v: none
  advertise/v: none
  request/v: none
  pop/v: none
  select/v: none
  lower/v: none
  transfer/v: none
  determine/v: none
  reach/v: none
  host/v: none
  operate/v: none
  hand/v: none
  ring/v: none
  connect/v: none
  perform/v: none
  push/v: none
  subscribe/v: none
  discuss/v: none
  focus/v: none
  maintain/v: none
  match/v: none
  define/v: none
  publish/v: none
  identify/v: none
  tag/v: none
  represent/v: none
  log/v: none
  affect/v: none
  increase/v: none
  occur/v: none
  cross/v: none
  seat/v: none
  google/v: none
  introduce/v: none
  regard/v: none
  display/v: none
  land/v: none
  shut/v: none
  generate/v: none
  indicate/v: none
  wake/v: none
  sleep/v: none
  practice/v: none
  enable/v: none
  cook/v: none
  extend/v: none
  arrive/v: none
  dress/v: none
  plant/v: none
  express/v: none
  copy/v: none
  switch/v: none
  establish/v: none
  browse/v: none
  function/v: none
  purchase/v: none
  specify/v: none
  obtain/v: none
  locate/v: none
  combine/v: none
  collect/v: none
  conduct/v: none
  paint/v: none
  demonstrate/v: none
  measure/v: none
  taste/v: none
  reflect/v: none
  label/v: none
  tend/v: none
  imply/v: none
  expand/v: none
  install/v: none
  capture/v: none

  # The commonest verbs with a lean
  like/v: 0.45 joy 0.35 trust 0.3
  thank/v: 0.6 joy 0.55 trust 0.4
  want/v: 0 anticipation 0.25
  try/v: 0 anticipation 0.15
  play/v: 0 joy 0.15
  help/v: 0.3 trust 0.35 joy 0.1
  need/v: 0 anticipation 0.12
  happen/v: 0 surprise 0.1
  leave/v: 0 sadness 0.15
  win/v: 0.6 joy 0.6 anticipation 0.15 pride 0.25
  free/v: 0.3 joy 0.3
  ask/v: 0 anticipation 0.1
  start/v: 0 anticipation 0.18
  search/v: 0 anticipation 0.2
  believe/v: 0.1 trust 0.3
  lose/v: -0.4 sadness 0.45 anger 0.1 fear 0.1
  understand/v: 0.1 trust 0.2
  miss/v: -0.25 sadness 0.45
  offer/v: 0.1 trust 0.1
  learn/v: 0.1 anticipation 0.12 surprise 0.1
  stop/v: none
  remember/v: 0 sadness 0.1 joy 0.1
  kid/v: 0 joy 0.15 surprise 0.15
  break/v: -0.35 sadness 0.25 anger 0.25
  save/v: 0.3 trust 0.25 joy 0.2
  agree/v: 0.35 trust 0.5
  wait/v: 0 anticipation 0.4 anger 0.1
  kill/v: -0.55 anger 0.4 fear 0.4 sadness 0.3
  forget/v: -0.15 sadness 0.15
  die/v: -0.6 sadness 0.65 fear 0.35
  support/v: 0.35 trust 0.45
  care/v: 0.25 trust 0.3
  date/v: 0 joy 0.12 anticipation 0.1
  book/v: 0 anticipation 0.25
  fall/v: -0.15 fear 0.2 sadness 0.15
  question/v: -0.1 surprise 0.15 anticipation 0.1
  imagine/v: 0 anticipation 0.15 surprise 0.1
  hit/v: -0.15 anger 0.2 fear 0.15
  shoot/v: -0.3 fear 0.35 anger 0.25
  plan/v: 0 anticipation 0.45
  guess/v: 0 anticipation 0.1 surprise 0.1
  share/v: 0.15 trust 0.18 joy 0.12
  realize/v: 0 surprise 0.35
  realise/v: 0 surprise 0.35
  train/v: 0 anticipation 0.12
  begin/v: 0 anticipation 0.18
  suck/v: -0.65 disgust 0.4 anger 0.35 sadness 0.25
  travel/v: 0 anticipation 0.18 joy 0.15
  lie/v: -0.35 anger 0.35 disgust 0.25
  reserve/v: 0 anticipation 0.15
  unite/v: 0.3 trust 0.35
  face/v: 0 fear 0.12
  deserve/v: 0.05 trust 0.12 anger 0.1
  fail/v: -0.6 sadness 0.5 anger 0.2 fear 0.1
  manage/v: 0.1 joy 0.1
  laugh/v: 0.5 joy 0.65
  visit/v: 0 joy 0.12 anticipation 0.1
  drop/v: -0.1 sadness 0.1
  apply/v: 0 anticipation 0.15
  force/v: -0.3 anger 0.3 fear 0.15
  complete/v: 0.15 joy 0.15
  welcome/v: 0.45 joy 0.4 trust 0.3
  recommend/v: 0.6 trust 0.55 joy 0.25
  bite/v: -0.2 fear 0.25 anger 0.15
  fight/v: -0.35 anger 0.5 fear 0.2 aggressiveness 0.35
  prove/v: 0.05 trust 0.15
  fire/v: -0.25 anger 0.25 fear 0.2 sadness 0.15
  hurt/v: -0.6 sadness 0.55 fear 0.25 anger 0.25
  cut/v: -0.1 fear 0.1
  value/v: 0.4 trust 0.4
  end/v: 0 sadness 0.12
  notice/v: 0 surprise 0.15
  beat/v: -0.1 anger 0.2 fear 0.12
  rest/v: 0.15 joy 0.12
  burn/v: -0.3 fear 0.3 anger 0.2
  joke/v: 0.2 joy 0.35
  clear/v: 0.1 joy 0.1
  fix/v: 0.1 trust 0.1
  stick/v: none
  steal/v: -0.6 anger 0.6 disgust 0.25 sadness 0.2
  charge/v: -0.1 anger 0.12
  avoid/v: -0.35 fear 0.2 disgust 0.2
  protect/v: 0.3 trust 0.4 fear 0.1
  research/v: 0 anticipation 0.15
  advance/v: 0.15 anticipation 0.15
  improve/v: 0.35 joy 0.25 anticipation 0.15 optimism 0.3
  finish/v: 0.1 joy 0.12
  entertain/v: 0.5 joy 0.5
  cry/v: -0.5 sadness 0.75
  drug/v: -0.35 fear 0.3 disgust 0.15
  depend/v: 0 trust 0.15
  seek/v: 0 anticipation 0.25
  judge/v: -0.15 anger 0.15 disgust 0.12
  guide/v: 0.15 trust 0.25
  claim/v: -0.05 anger 0.1
  delete/v: -0.1 anger 0.1
  sponsor/v: 0.1 trust 0.12
  fit/v: 0.2 trust 0.1
  correct/v: 0 trust 0.1
  blow/v: -0.1 surprise 0.12 anger 0.1
  lack/v: -0.45 sadness 0.25 disgust 0.15 disapproval 0.25
  hug/v: 0.55 joy 0.5 trust 0.45 love 0.5
  prefer/v: 0.1 trust 0.1
  admit/v: 0 trust 0.1 sadness 0.1
  marry/v: 0.35 joy 0.4 trust 0.3 love 0.35
  plot/v: -0.15 anticipation 0.25 fear 0.12
  engage/v: 0.2 anticipation 0.15 joy 0.12
  jump/v: 0 surprise 0.12 fear 0.1
  ignore/v: -0.4 anger 0.4 sadness 0.25
  refuse/v: -0.4 anger 0.4 disgust 0.15
  murder/v: -0.75 fear 0.55 anger 0.5 sadness 0.4 disgust 0.35
  promise/v: 0.15 trust 0.45 anticipation 0.3
  score/v: 0.25 joy 0.3
  complain/v: -0.4 anger 0.5 disgust 0.15
  suffer/v: -0.6 sadness 0.6 fear 0.3
  pack/v: 0 anticipation 0.15
  block/v: -0.2 anger 0.25
  attack/v: -0.55 anger 0.5 fear 0.5 aggressiveness 0.4
  tire/v: -0.3 sadness 0.2 disgust 0.15
  piss/v: -0.45 anger 0.45 disgust 0.35
  hide/v: -0.1 fear 0.3
  waste/v: -0.6 anger 0.4 disgust 0.3 sadness 0.2
  clean/v: 0.05 disgust 0.1
  recognize/v: 0.1 surprise 0.12 trust 0.1
  recognise/v: 0.1 surprise 0.12 trust 0.1
  strike/v: -0.1 anger 0.15 fear 0.15 surprise 0.12
  rip/v: -0.25 anger 0.25 sadness 0.15
  dare/v: -0.1 anger 0.25 fear 0.12
  confirm/v: 0.1 trust 0.2
  trouble/v: -0.35 fear 0.35 sadness 0.25
  propose/v: 0.1 anticipation 0.2 joy 0.12
  ban/v: -0.35 anger 0.35 disgust 0.15
  tear/v: -0.25 sadness 0.25 anger 0.15
  cheer/v: 0.55 joy 0.6 optimism 0.35
  bet/v: 0 anticipation 0.3
  gift/v: 0.35 joy 0.35 surprise 0.12
  prepare/v: 0 anticipation 0.45
  speed/v: 0 fear 0.12
  commit/v: 0 trust 0.12
  attempt/v: 0 anticipation 0.12
  warn/v: -0.25 fear 0.35 anticipation 0.2
  lock/v: 0 fear 0.12
  reveal/v: 0 surprise 0.3 anticipation 0.12
  dance/v: 0.3 joy 0.45
  inspire/v: 0.65 joy 0.45 trust 0.45 optimism 0.55
  hire/v: 0.1 joy 0.12 trust 0.1
  achieve/v: 0.5 joy 0.5 pride 0.4 optimism 0.3
  destroy/v: -0.6 anger 0.5 fear 0.3 sadness 0.35
  kick/v: -0.15 anger 0.25
  bother/v: -0.35 anger 0.4 fear 0.1
  aid/v: 0.25 trust 0.3
  guarantee/v: 0.2 trust 0.4
  bid/v: 0 anticipation 0.15
  limit/v: -0.15 sadness 0.1
  bore/v: -0.5 disgust 0.45 sadness 0.18
  abuse/v: -0.75 anger 0.6 disgust 0.5 fear 0.35 sadness 0.35
  challenge/v: 0 anticipation 0.18 anger 0.12
  cheat/v: -0.65 anger 0.65 disgust 0.4 sadness 0.3
  announce/v: 0 anticipation 0.2 surprise 0.15
  risk/v: -0.2 fear 0.35 anticipation 0.15
  ensure/v: 0.15 trust 0.25
  discover/v: 0.1 surprise 0.4 anticipation 0.12
  argue/v: -0.35 anger 0.5
  blame/v: -0.45 anger 0.55 disgust 0.2
  bless/v: 0.6 joy 0.5 trust 0.4 optimism 0.3
  flash/v: 0 surprise 0.15
  encourage/v: 0.45 trust 0.4 joy 0.25 optimism 0.5
  invite/v: 0.2 joy 0.2 anticipation 0.2
  pray/v: 0.1 anticipation 0.35 trust 0.3 fear 0.15 hope 0.4
  wed/v: 0.3 joy 0.35 love 0.3
  belong/v: 0.1 trust 0.15
  grant/v: 0.15 joy 0.12 trust 0.12
  cringe/v: -0.5 disgust 0.6 fear 0.12 shame 0.2
  trip/v: -0.15 surprise 0.15 fear 0.15
  interview/v: 0 anticipation 0.18 fear 0.1
  mar/v: -0.4 sadness 0.25 disgust 0.15
  explore/v: 0.2 anticipation 0.35 curiosity 0.4
  prevent/v: 0 fear 0.1
  sing/v: 0.2 joy 0.3
  skip/v: -0.15 disgust 0.1
  arm/v: -0.1 fear 0.25
  defend/v: 0.1 trust 0.25 anger 0.1
  grind/v: -0.1 anger 0.1
  benefit/v: 0.35 joy 0.2 trust 0.2
  aim/v: 0 anticipation 0.25
  promote/v: 0.2 joy 0.2
  race/v: 0 anticipation 0.15 fear 0.1
  disagree/v: -0.3 anger 0.25 disgust 0.15 disapproval 0.45
  schedule/v: 0 anticipation 0.25
  award/v: 0.45 joy 0.45 pride 0.3
  drag/v: -0.3 disgust 0.2 anger 0.12
  dream/v: 0.2 anticipation 0.3 joy 0.2
  arrest/v: -0.35 fear 0.35 anger 0.2
  smile/v: 0.55 joy 0.65 trust 0.15
  survive/v: 0.1 fear 0.25 joy 0.15
  chat/v: 0.1 joy 0.15
  quit/v: -0.25 anger 0.2 sadness 0.2
  troll/v: -0.4 anger 0.4 disgust 0.3
  contribute/v: 0.15 trust 0.15
  approach/v: 0 anticipation 0.2 fear 0.12
  gain/v: 0.2 joy 0.2
  relax/v: 0.45 joy 0.4 trust 0.2
  freeze/v: -0.3 fear 0.25 anger 0.15
  compel/v: 0 anticipation 0.12
  slow/v: -0.15 anger 0.12
  celebrate/v: 0.65 joy 0.75 anticipation 0.15
  deny/v: -0.3 anger 0.3 sadness 0.12
  appeal/v: 0.2 anticipation 0.15
  solve/v: 0.35 joy 0.25 trust 0.2
  rid/v: -0.1 disgust 0.2
  separate/v: -0.1 sadness 0.2
  rape/v: -0.9 disgust 0.65 anger 0.65 fear 0.6 sadness 0.4
  ruin/v: -0.65 anger 0.5 sadness 0.45 disgust 0.2
  intend/v: 0 anticipation 0.3
  adopt/v: 0.15 trust 0.2 joy 0.15
  secure/v: 0.3 trust 0.35 joy 0.15
  rock/v: 0.4 joy 0.4 trust 0.15
  impress/v: 0.6 trust 0.45 surprise 0.35 joy 0.3

  # Common verbs
  tour/v: 0 joy 0.12 anticipation 0.12
  pretend/v: -0.2 disgust 0.15 anger 0.12
  cancel/v: -0.35 sadness 0.3 anger 0.3
  earn/v: 0.25 joy 0.25 pride 0.2
  demand/v: -0.2 anger 0.3
  crowd/v: -0.15 anger 0.12 fear 0.1
  charm/v: 0.5 joy 0.4 trust 0.25
  damage/v: -0.5 sadness 0.3 anger 0.3 fear 0.15
  smell/v: -0.15 disgust 0.3
  swear/v: -0.15 anger 0.3 trust 0.12
  succeed/v: 0.6 joy 0.55 pride 0.35 optimism 0.4
  upgrade/v: 0.25 joy 0.2
  shake/v: -0.15 fear 0.35
  coach/v: 0.1 trust 0.15
  rely/v: 0.2 trust 0.55
  fake/v: -0.4 disgust 0.3 anger 0.3
  nurse/v: 0.1 trust 0.2
  struggle/v: -0.4 sadness 0.4 fear 0.25 anger 0.12
  master/v: 0.35 joy 0.25 pride 0.3
  disturb/v: -0.45 fear 0.35 anger 0.3 disgust 0.25
  enhance/v: 0.35 joy 0.2 trust 0.15
  suit/v: 0.2 trust 0.1
  debate/v: 0 anger 0.1
  nail/v: 0.3 joy 0.25 trust 0.2
  delay/v: -0.35 anger 0.35 sadness 0.12
  pace/v: 0 fear 0.12 anticipation 0.12
  expose/v: -0.15 surprise 0.2 fear 0.15
  crack/v: -0.2 surprise 0.1 anger 0.1
  threaten/v: -0.6 fear 0.6 anger 0.45
  invest/v: 0.05 anticipation 0.2 trust 0.12
  bullshit/v: -0.6 anger 0.55 disgust 0.45
  screw/v: -0.45 anger 0.5
  consult/v: 0 trust 0.2
  launch/v: 0.05 anticipation 0.25
  heal/v: 0.4 joy 0.3 trust 0.25 optimism 0.35
  pet/v: 0.25 joy 0.3 love 0.15
  pain/v: -0.5 sadness 0.55
  trigger/v: -0.2 anger 0.2 fear 0.2
  attract/v: 0.25 anticipation 0.2 joy 0.15
  lift/v: 0.05 joy 0.1
  scream/v: -0.4 fear 0.5 anger 0.4
  convince/v: 0.1 trust 0.25
  cruise/v: 0.15 joy 0.18
  qualify/v: 0.25 joy 0.25
  kiss/v: 0.5 joy 0.55 trust 0.3 love 0.6
  examine/v: 0 anticipation 0.15
  pant/v: -0.05 fear 0.15
  grab/v: 0 fear 0.1
  sink/v: -0.3 sadness 0.25 fear 0.25
  command/v: 0 dominance 0.3 trust 0.1
  smoke/v: -0.05 disgust 0.15
  surround/v: 0 fear 0.12
  reject/v: -0.5 sadness 0.5 anger 0.25 disgust 0.2
  crush/v: -0.3 sadness 0.3 anger 0.15 fear 0.15
  spy/v: -0.25 fear 0.25 anger 0.2
  rush/v: -0.15 fear 0.15 anticipation 0.15
  twist/v: -0.05 surprise 0.1
  emerge/v: 0 surprise 0.12
  crash/v: -0.55 fear 0.4 anger 0.3 surprise 0.2 sadness 0.2
  settle/v: 0.05 trust 0.1
  mess/v: -0.35 anger 0.3 sadness 0.15
  organize/v: 0.1 anticipation 0.2
  organise/v: 0.1 anticipation 0.2
  breathe/v: 0 fear 0.12
  apologize/v: -0.1 sadness 0.35 remorse 0.5
  apologise/v: -0.1 sadness 0.35 remorse 0.5
  insult/v: -0.6 anger 0.65 disgust 0.35
  retire/v: 0 sadness 0.1 joy 0.1
  accuse/v: -0.45 anger 0.55 disgust 0.15
  mistake/v: -0.15 surprise 0.2
  eliminate/v: -0.15 sadness 0.12 anger 0.12
  gag/v: -0.55 disgust 0.75
  graduate/v: 0.45 joy 0.5 pride 0.4
  escape/v: 0 fear 0.35
  vacation/v: 0.3 joy 0.35 anticipation 0.2
  warm/v: 0.25 joy 0.25
  bug/v: -0.35 anger 0.45
  rob/v: -0.65 anger 0.55 fear 0.45 sadness 0.2
  swim/v: 0 joy 0.15
  bang/v: -0.15 anger 0.18 fear 0.18 surprise 0.15
  oppose/v: -0.25 anger 0.3 disapproval 0.35
  punch/v: -0.45 anger 0.6 fear 0.15 aggressiveness 0.5
  freak/v: -0.35 fear 0.55 surprise 0.25
  dump/v: -0.35 sadness 0.25 disgust 0.25 anger 0.2
  donate/v: 0.35 trust 0.3 joy 0.25
  bitch/v: -0.45 anger 0.55 disgust 0.25
  spot/v: 0 surprise 0.15
  knock/v: 0 surprise 0.1 fear 0.1
  suspect/v: -0.2 fear 0.2 anticipation 0.2
  reward/v: 0.5 joy 0.45 trust 0.15
  profit/v: 0.15 joy 0.15
  assist/v: 0.3 trust 0.35
  pat/v: 0.15 trust 0.18
  split/v: -0.1 sadness 0.15
  acknowledge/v: 0.1 trust 0.2
  owe/v: -0.1 fear 0.1 trust 0.1
  hunt/v: 0 anticipation 0.2 fear 0.15
  exceed/v: 0.25 surprise 0.2 joy 0.15
  con/v: -0.6 anger 0.6 disgust 0.35
  fool/v: -0.35 anger 0.3 surprise 0.2
  chill/v: 0.2 joy 0.22
  ghost/v: -0.4 sadness 0.4 anger 0.3
  beg/v: -0.2 sadness 0.25 fear 0.2 submission 0.3
  assure/v: 0.25 trust 0.45
  slip/v: -0.2 fear 0.2 surprise 0.15
  shine/v: 0.45 joy 0.4 optimism 0.3
  divide/v: -0.1 anger 0.1
  provoke/v: -0.3 anger 0.45
  predict/v: 0 anticipation 0.45
  sue/v: -0.4 anger 0.5
  encounter/v: 0 surprise 0.12
  jerk/v: -0.1 surprise 0.15
  repair/v: 0.05 trust 0.1
  recover/v: 0.35 joy 0.3 optimism 0.35
  chase/v: -0.1 fear 0.3 anticipation 0.12
  clarify/v: 0.1 trust 0.12
  progress/v: 0.3 joy 0.2 anticipation 0.2 optimism 0.3
  bury/v: -0.3 sadness 0.45 fear 0.12
  advise/v: 0.05 trust 0.22
  overcome/v: 0.4 joy 0.3 optimism 0.45
  volunteer/v: 0.3 trust 0.3 joy 0.2
  pound/v: -0.15 fear 0.25 anger 0.15
  debut/v: 0.1 anticipation 0.25
  sentence/v: -0.3 fear 0.2 sadness 0.2 anger 0.15
  execute/v: -0.05 fear 0.15
  trap/v: -0.45 fear 0.55 sadness 0.2
  compete/v: 0 anticipation 0.2
  educate/v: 0.15 trust 0.15
  exclude/v: -0.3 sadness 0.3 anger 0.25
  abandon/v: -0.55 sadness 0.6 fear 0.25 anger 0.25
  craft/v: 0.2 trust 0.15
  ram/v: -0.3 anger 0.3 fear 0.25
  boil/v: none
  smash/v: -0.25 anger 0.35 fear 0.2
  verify/v: 0.05 trust 0.2
  praise/v: 0.55 trust 0.5 joy 0.45
  insist/v: -0.1 anger 0.15
  favor/v: 0.2 trust 0.2
  favour/v: 0.2 trust 0.2
  blast/v: -0.15 anger 0.22 surprise 0.12
  drown/v: -0.6 fear 0.6 sadness 0.45
  decline/v: -0.25 sadness 0.22
  bake/v: 0.05 joy 0.15
  jail/v: -0.4 anger 0.25 fear 0.25 sadness 0.2
  defeat/v: -0.2 sadness 0.3 anger 0.1
  investigate/v: 0 anticipation 0.3 curiosity 0.3
  lend/v: 0.1 trust 0.2
  bleed/v: -0.5 fear 0.45 sadness 0.25 disgust 0.25
  choke/v: -0.5 fear 0.5 disgust 0.2 anger 0.15
  violate/v: -0.6 anger 0.55 disgust 0.4 fear 0.2
  snap/v: -0.25 anger 0.35 surprise 0.12
  battle/v: -0.25 anger 0.25 fear 0.25
  accomplish/v: 0.5 joy 0.5 pride 0.45
  scratch/v: -0.2 anger 0.15
  calm/v: 0.25 trust 0.3 joy 0.15
  react/v: 0 surprise 0.1
  dodge/v: -0.1 fear 0.2
  trash/v: -0.5 anger 0.4 disgust 0.4
  certify/v: 0.15 trust 0.3
  forecast/v: 0 anticipation 0.4
  restore/v: 0.3 joy 0.2 trust 0.2
  sacrifice/v: -0.1 sadness 0.25 trust 0.2
  bust/v: -0.25 anger 0.15 surprise 0.15
  exhaust/v: -0.4 sadness 0.3
  alert/v: -0.1 fear 0.3 anticipation 0.2
  divorce/v: -0.45 sadness 0.5 anger 0.25
  transform/v: 0.15 surprise 0.2
  resist/v: 0 anger 0.15
  rain/v: -0.1 sadness 0.15
  grip/v: 0 anticipation 0.18 fear 0.18
  lick/v: 0 disgust 0.12
  target/v: -0.15 fear 0.2 anger 0.15
  creep/v: -0.3 fear 0.45 disgust 0.2
  resolve/v: 0.3 trust 0.25 joy 0.2
  clap/v: 0.4 joy 0.4 trust 0.25
  guard/v: 0.05 trust 0.25 fear 0.15
  exploit/v: -0.5 anger 0.5 disgust 0.4
  curse/v: -0.45 anger 0.55 fear 0.12
  jam/v: -0.15 anger 0.18
  rescue/v: 0.35 trust 0.35 joy 0.3 fear 0.2
  embrace/v: 0.45 joy 0.4 trust 0.4 love 0.35
  expire/v: -0.2 sadness 0.15 disgust 0.12
  haunt/v: -0.4 fear 0.6 sadness 0.3
  comfort/v: 0.45 trust 0.5 joy 0.25
  puzzle/v: -0.1 surprise 0.55 curiosity 0.3
  hack/v: -0.35 anger 0.3 fear 0.3
  dedicate/v: 0.3 trust 0.35
  hype/v: 0.15 anticipation 0.5 joy 0.2
  impose/v: -0.25 anger 0.25
  bomb/v: -0.6 fear 0.55 anger 0.35 sadness 0.3
  pursue/v: 0.05 anticipation 0.3
  assault/v: -0.75 fear 0.6 anger 0.6 disgust 0.3
  complicate/v: -0.25 anger 0.15 surprise 0.12
  spoil/v: -0.4 anger 0.3 disgust 0.25 sadness 0.2
  confront/v: -0.2 anger 0.4 fear 0.2
  punish/v: -0.4 anger 0.45 fear 0.25 sadness 0.15
  unlock/v: 0.1 anticipation 0.12
  storm/v: -0.3 anger 0.45 fear 0.15
  worship/v: 0.4 trust 0.55 joy 0.25 awe 0.35
  advocate/v: 0.15 trust 0.25
  woo/v: 0.3 joy 0.3 love 0.25
  protest/v: -0.3 anger 0.5 disapproval 0.35
  explode/v: -0.4 fear 0.45 surprise 0.4 anger 0.3
  yield/v: 0 submission 0.3
  consent/v: 0.1 trust 0.25
  yell/v: -0.45 anger 0.65 fear 0.2
  injure/v: -0.55 sadness 0.45 fear 0.45
  urge/v: 0 anticipation 0.2
  slap/v: -0.45 anger 0.6 aggressiveness 0.4
  honor/v: 0.55 trust 0.55 joy 0.3 pride 0.3
  honour/v: 0.55 trust 0.55 joy 0.3 pride 0.3
  wave/v: 0.05 joy 0.1
  redeem/v: 0.25 joy 0.15 trust 0.15
  disappear/v: -0.2 surprise 0.3 sadness 0.2 fear 0.2
  conflict/v: -0.2 anger 0.15 surprise 0.12
  enforce/v: 0 dominance 0.2
  unsettle/v: -0.4 fear 0.55 surprise 0.15
  underrate/v: 0.25 trust 0.3
  overwhelm/v: -0.25 fear 0.35 sadness 0.25 surprise 0.2
  restrict/v: -0.25 anger 0.18
  preserve/v: 0.15 trust 0.15
  diagnose/v: -0.3 fear 0.35 sadness 0.35
  nominate/v: 0.3 joy 0.25 anticipation 0.2 trust 0.15
  torture/v: -0.8 fear 0.55 disgust 0.5 anger 0.45 sadness 0.35
  ease/v: 0.25 joy 0.2
  arrange/v: 0 anticipation 0.25
  authorize/v: 0.05 trust 0.2
  foul/v: -0.3 anger 0.25 disgust 0.25
  brave/v: 0.2 fear 0.2 trust 0.2
  excel/v: 0.6 trust 0.4 joy 0.4
  leak/v: -0.35 anger 0.2 disgust 0.15
  suspend/v: -0.3 anger 0.25 sadness 0.15
  cough/v: -0.2 disgust 0.2 sadness 0.1
  shout/v: -0.35 anger 0.55 fear 0.15
  gamble/v: -0.1 anticipation 0.3 fear 0.15
  stress/v: -0.45 fear 0.45 anger 0.2 sadness 0.2 anxiety 0.55
  endure/v: -0.25 sadness 0.3
  applaud/v: 0.55 trust 0.5 joy 0.45
  dull/v: -0.25 sadness 0.2 disgust 0.15
  lecture/v: -0.15 anger 0.2
  bump/v: -0.05 surprise 0.18
  misunderstand/v: -0.25 surprise 0.2 sadness 0.15 anger 0.12
  prohibit/v: -0.2 anger 0.15
  refresh/v: 0.25 joy 0.22
  dismiss/v: -0.3 anger 0.3 sadness 0.15 disgust 0.15
  betray/v: -0.75 anger 0.7 sadness 0.55 disgust 0.4
  chuckle/v: 0.5 joy 0.6
  experiment/v: 0 anticipation 0.2 curiosity 0.25
  relieve/v: 0.45 joy 0.5
  accompany/v: 0.05 trust 0.12
  duck/v: -0.05 fear 0.2
  pee/v: -0.1 disgust 0.3
  console/v: 0.2 trust 0.35 sadness 0.3
  whine/v: -0.45 anger 0.4 disgust 0.3 sadness 0.15
  drain/v: -0.3 sadness 0.22 anger 0.12
  convict/v: -0.35 anger 0.25 disgust 0.2 fear 0.12
  cure/v: 0.45 joy 0.4 trust 0.2
  burst/v: -0.05 surprise 0.3
  sneak/v: -0.1 fear 0.2 surprise 0.15
  endorse/v: 0.35 trust 0.5
  witness/v: 0 surprise 0.15 fear 0.1
  strain/v: -0.25 fear 0.15 sadness 0.15
  stink/v: -0.65 disgust 0.75 anger 0.15
  boom/v: 0.1 surprise 0.2
  interrupt/v: -0.3 anger 0.4 surprise 0.1
  desert/v: -0.45 sadness 0.5 anger 0.25 fear 0.2
  slam/v: -0.35 anger 0.5 surprise 0.15
  withdraw/v: -0.1 sadness 0.12
  probe/v: 0 anticipation 0.2
  foster/v: 0.2 trust 0.25
  neglect/v: -0.55 sadness 0.45 anger 0.4 disgust 0.2
  whoop/v: 0.45 joy 0.55
  greet/v: 0.2 joy 0.2 trust 0.15
  mislead/v: -0.55 anger 0.55 disgust 0.3
  whip/v: -0.15 anger 0.18 fear 0.15
  pierce/v: -0.1 fear 0.15
  disable/v: -0.15 sadness 0.12
  harass/v: -0.7 anger 0.65 fear 0.4 disgust 0.4
  motivate/v: 0.45 anticipation 0.35 joy 0.25 optimism 0.5
  collapse/v: -0.55 fear 0.5 sadness 0.4 surprise 0.25
  criticize/v: -0.35 anger 0.4 disgust 0.15 disapproval 0.45
  criticise/v: -0.35 anger 0.4 disgust 0.15 disapproval 0.45
  hike/v: 0 joy 0.12
  fade/v: -0.2 sadness 0.28
  underestimate/v: -0.1 surprise 0.25
  decorate/v: 0.15 joy 0.2 anticipation 0.12
  undermine/v: -0.4 anger 0.35 disgust 0.15
  tempt/v: 0.1 anticipation 0.4
  bow/v: 0 trust 0.2 submission 0.4
  boast/v: 0 pride 0.35 disgust 0.12
  starve/v: -0.5 sadness 0.4 fear 0.25
  poison/v: -0.7 fear 0.5 disgust 0.5 anger 0.3
  sin/v: -0.35 disgust 0.25 sadness 0.2 guilt 0.35
  appoint/v: 0.1 trust 0.15
  compliment/v: 0.5 joy 0.45 trust 0.35
  masturbate/v: -0.1 disgust 0.25
  unfold/v: 0 anticipation 0.2
  hurry/v: -0.05 anticipation 0.3 fear 0.18
  hail/v: 0.2 trust 0.25
  prize/v: 0.4 trust 0.3 joy 0.25
  boost/v: 0.35 joy 0.25 optimism 0.25
  swell/v: -0.15 fear 0.12 disgust 0.1
  shove/v: -0.35 anger 0.45
  resign/v: -0.2 sadness 0.25 anger 0.12
  endanger/v: -0.55 fear 0.6 anger 0.25
  rebuild/v: 0.2 anticipation 0.2 optimism 0.3
  compensate/v: 0.1 trust 0.1
  transcend/v: 0.45 joy 0.2 trust 0.2 awe 0.3
  wreck/v: -0.55 sadness 0.35 anger 0.35 fear 0.25
  strengthen/v: 0.35 trust 0.3 optimism 0.3
  comply/v: 0 trust 0.2 submission 0.4
  cuddle/v: 0.6 joy 0.6 trust 0.45 love 0.6
  manipulate/v: -0.5 anger 0.45 disgust 0.4
  contradict/v: -0.25 anger 0.2 surprise 0.15
  stimulate/v: 0.3 anticipation 0.25 joy 0.2
  prick/v: -0.2 fear 0.18
  bait/v: -0.25 anger 0.3
  stab/v: -0.7 fear 0.6 anger 0.45 sadness 0.2
  obsess/v: 0 anticipation 0.25 joy 0.15 fear 0.12
  flee/v: -0.4 fear 0.65
  rivet/v: 0.45 anticipation 0.45 joy 0.2
  flood/v: -0.4 fear 0.35 sadness 0.25
  refine/v: 0.2 trust 0.12
  whistle/v: 0.05 joy 0.15
  kidnap/v: -0.75 fear 0.75 anger 0.35 sadness 0.3
  soar/v: 0.4 joy 0.4 optimism 0.25
  dispute/v: -0.3 anger 0.4
  counsel/v: 0.1 trust 0.3
  mock/v: -0.45 anger 0.4 disgust 0.35 contempt 0.45
  spam/v: -0.45 anger 0.45 disgust 0.25
  ponder/v: 0 anticipation 0.25 curiosity 0.3
  devote/v: 0.35 trust 0.45 love 0.25
  overlook/v: -0.05 sadness 0.1
  sigh/v: -0.25 sadness 0.4 anger 0.12
  toast/v: 0.15 joy 0.2
  lounge/v: 0.2 joy 0.25
  bully/v: -0.7 anger 0.6 fear 0.4 sadness 0.35 disgust 0.35
  behold/v: 0.15 surprise 0.3 awe 0.3
  spit/v: -0.4 disgust 0.55 anger 0.35
  contrive/v: -0.3 disgust 0.2
  scheme/v: -0.3 anticipation 0.25 disgust 0.2
  fancy/v: 0.3 anticipation 0.3 joy 0.2
  flop/v: -0.45 sadness 0.3 disgust 0.15
  poke/v: -0.05 anger 0.12
  massage/v: 0.2 joy 0.22
  scam/v: -0.75 anger 0.7 disgust 0.45
  overrate/v: -0.45 disgust 0.3 disapproval 0.35
  infect/v: -0.5 fear 0.45 disgust 0.45
  affirm/v: 0.25 trust 0.4
  forbid/v: -0.25 anger 0.25 fear 0.12
  compromise/v: -0.1 fear 0.12
  leap/v: 0.05 surprise 0.15 joy 0.12
  buzz/v: 0.1 anticipation 0.18 joy 0.18
  giggle/v: 0.55 joy 0.7
  renew/v: 0.15 anticipation 0.15 optimism 0.2
  vaccinate/v: 0 trust 0.12 fear 0.1
  accommodate/v: 0.3 trust 0.3
  intimidate/v: -0.5 fear 0.7 anger 0.2
  fart/v: -0.2 disgust 0.45
  smack/v: -0.3 anger 0.45
  sweat/v: -0.15 fear 0.3 disgust 0.18
  wrench/v: -0.3 sadness 0.3
  harm/v: -0.55 fear 0.4 anger 0.35 sadness 0.3
  corrupt/v: -0.55 disgust 0.45 anger 0.45
  invade/v: -0.5 fear 0.45 anger 0.45
  interfere/v: -0.35 anger 0.4
  scrap/v: -0.2 sadness 0.15 anger 0.12
  reign/v: 0.1 dominance 0.4
  soak/v: -0.05 disgust 0.1
  misread/v: -0.15 surprise 0.2
  seize/v: -0.15 fear 0.22 anger 0.15
  combat/v: -0.1 anger 0.2 fear 0.15
  ramble/v: -0.2 disgust 0.15
  erase/v: -0.15 sadness 0.15
  weep/v: -0.6 sadness 0.85
  thrive/v: 0.55 joy 0.5 optimism 0.45
  spark/v: 0.1 anticipation 0.15 surprise 0.12
  lighten/v: 0.25 joy 0.28
  inject/v: -0.05 fear 0.2
