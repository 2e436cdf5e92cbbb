# Common nouns in their everyday sense, most frequent first.
source: model-written
words:
  # Plain nouns
  name/n: none
  people/n: none
  time/n: none
  person/n: none
  movie/n: none
  way/n: none
  being/n: none
  day/n: none
  life/n: none
  year/n: none
  film/n: none
  thing/n: none
  site/n: none
  information/n: none
  story/n: none
  use/n: none
  product/n: none
  video/n: none
  world/n: none
  while/n: none
  city/n: none
  business/n: none
  page/n: none
  player/n: none
  system/n: none
  price/n: none
  child/n: none
  job/n: none
  week/n: none
  car/n: none
  lot/n: none
  point/n: none
  money/n: none
  item/n: none
  state/n: none
  idea/n: none
  today/n: none
  picture/n: none
  school/n: none
  contact/n: none
  hotel/n: none
  part/n: none
  view/n: none
  company/n: none
  web/n: none
  month/n: none
  character/n: none
  post/n: none
  member/n: none
  location/n: none
  back/n: none
  case/n: none
  line/n: none
  book/n: none
  look/n: none
  country/n: none
  policy/n: none
  service/n: none
  photo/n: none
  user/n: none
  camera/n: none
  software/n: none
  area/n: none
  message/n: none
  fact/n: none
  comment/n: none
  article/n: none
  house/n: none
  place/n: none
  student/n: none
  data/n: none
  second/n: none
  action/n: none
  phone/n: none
  performance/n: none
  office/n: none
  computer/n: none
  forum/n: none
  power/n: none
  info/n: none
  review/n: none
  event/n: none
  history/n: none
  director/n: none
  image/n: none
  food/n: none
  internet/n: none
  kid/n: none
  government/n: none
  course/n: none
  work/n: none
  number/n: none
  law/n: none
  program/n: none
  sound/n: none
  version/n: none
  side/n: none
  university/n: none
  thought/n: none
  moment/n: none
  title/n: none
  head/n: none
  customer/n: none
  category/n: none
  bit/n: none
  development/n: none
  store/n: none
  account/n: none
  source/n: none
  season/n: none
  resource/n: none
  order/n: none
  class/n: none
  option/n: none
  matter/n: none
  reason/n: none
  change/n: none
  website/n: none
  management/n: none
  body/n: none
  technology/n: none
  education/n: none
  sense/n: none
  kind/n: none
  department/n: none
  group/n: none
  college/n: none
  word/n: none
  street/n: none
  parent/n: none
  property/n: none
  science/n: none
  type/n: none
  section/n: none
  control/n: none
  text/n: none
  network/n: none
  watch/n: none
  president/n: none
  feature/n: none
  topic/n: none
  series/n: none
  example/n: none
  sign/n: none
  mind/n: none
  subject/n: none
  list/n: none
  opinion/n: none
  sport/n: none
  county/n: none
  hand/n: none
  scene/n: none
  room/n: none
  face/n: none
  stuff/n: none
  public/n: none
  application/n: none
  self/n: none
  call/n: none
  play/n: none
  card/n: none
  email/n: none
  mail/n: none
  language/n: none
  situation/n: none
  insurance/n: none
  unit/n: none
  form/n: none
  hour/n: none
  level/n: none
  sort/n: none
  piece/n: none
  pic/n: none
  age/n: none
  road/n: none
  stop/n: none
  reference/n: none
  industry/n: none
  profile/n: none
  activity/n: none
  response/n: none
  access/n: none
  island/n: none
  morning/n: none
  author/n: none
  report/n: none
  description/n: none
  space/n: none
  rating/n: none
  standard/n: none
  table/n: none
  box/n: none
  study/n: none
  water/n: none
  artist/n: none
  battery/n: none
  foot/n: none
  reply/n: none
  society/n: none
  gallery/n: none
  model/n: none
  religion/n: none
  cause/n: none
  library/n: none
  note/n: none
  club/n: none
  server/n: none
  town/n: none
  owner/n: none
  market/n: none
  period/n: none
  code/n: none
  decision/n: none
  style/n: none
  record/n: none
  hair/n: none
  design/n: none
  size/n: none
  file/n: none
  door/n: none
  sale/n: none
  difference/n: none
  check/n: none
  statement/n: none
  teacher/n: none
  screen/n: none
  payment/n: none
  audience/n: none
  adult/n: none
  method/n: none
  air/n: none
  link/n: none
  ball/n: none
  episode/n: none
  board/n: none
  choice/n: none
  key/n: none
  discussion/n: none
  wall/n: none
  actor/n: none
  paper/n: none
  content/n: none
  material/n: none
  cell/n: none
  role/n: none
  collection/n: none
  position/n: none
  machine/n: none
  rule/n: none
  attention/n: none
  animal/n: none
  restaurant/n: none
  album/n: none
  term/n: none
  agency/n: none
  production/n: none
  driver/n: none
  set/n: none
  organization/n: none
  address/n: none
  figure/n: none
  voice/n: none
  talk/n: none
  culture/n: none
  writer/n: none
  mile/n: none
  experience/n: none
  direction/n: none
  button/n: none
  magazine/n: none
  window/n: none
  equipment/n: none
  reality/n: none
  mode/n: none
  process/n: none
  dollar/n: none
  field/n: none
  front/n: none
  purpose/n: none
  yesterday/n: none
  couple/n: none
  percent/n: none
  status/n: none
  agent/n: none
  skin/n: none
  degree/n: none
  tool/n: none
  region/n: none
  manager/n: none
  minute/n: none
  staff/n: none

  # The commonest nouns with a lean
  game/n: 0 joy 0.12 anticipation 0.12
  home/n: 0 joy 0.12 trust 0.1
  thanks/n: 0.5 joy 0.5 trust 0.4
  friend/n: 0.15 trust 0.3 joy 0.25
  news/n: 0 surprise 0.15 anticipation 0.1
  need/n: 0 anticipation 0.1
  problem/n: -0.4 anger 0.22 sadness 0.2 fear 0.2
  fun/n: 0.65 joy 0.75
  music/n: 0 joy 0.18
  family/n: 0.05 joy 0.15 trust 0.18 love 0.15
  end/n: 0 sadness 0.1
  team/n: 0 trust 0.12
  help/n: 0.2 trust 0.3 fear 0.1
  health/n: 0.05 fear 0.1
  night/n: none
  search/n: 0 anticipation 0.18
  sex/n: 0 joy 0.1
  hell/n: -0.5 anger 0.45 fear 0.2 surprise 0.12
  community/n: 0.1 trust 0.18
  date/n: 0 anticipation 0.15 joy 0.1
  care/n: 0.25 trust 0.35
  song/n: 0 joy 0.15
  party/n: 0.2 joy 0.35 anticipation 0.18
  quality/n: 0.15 trust 0.15
  heart/n: 0.05 sadness 0.12 joy 0.12 love 0.2
  baby/n: 0.1 joy 0.22 love 0.2
  art/n: 0.05 joy 0.1
  comedy/n: 0.15 joy 0.35
  luck/n: 0.3 joy 0.25 anticipation 0.25 optimism 0.3
  support/n: 0.15 trust 0.2
  war/n: -0.5 fear 0.5 anger 0.35 sadness 0.35
  privacy/n: 0 trust 0.1
  death/n: -0.6 sadness 0.7 fear 0.4
  result/n: 0 anticipation 0.12
  security/n: 0.1 trust 0.25 fear 0.12
  issue/n: -0.3 anger 0.18 sadness 0.12 fear 0.1
  question/n: 0 anticipation 0.18 curiosity 0.25
  star/n: none
  dog/n: 0 joy 0.1
  memory/n: 0.05 sadness 0.15 joy 0.15 sentimentality 0.25
  relationship/n: 0 trust 0.15 love 0.15
  tonight/n: 0 anticipation 0.25
  ass/n: -0.3 anger 0.3 disgust 0.25
  effort/n: 0.1 trust 0.1
  gun/n: -0.25 fear 0.45 anger 0.2
  joke/n: 0.05 joy 0.35
  research/n: 0 anticipation 0.12
  fan/n: 0.25 joy 0.2 trust 0.2
  advice/n: 0.1 trust 0.25
  gift/n: 0.35 joy 0.4 surprise 0.18 trust 0.12
  cat/n: 0 joy 0.1
  solution/n: 0.25 trust 0.18 joy 0.12
  shot/n: 0 fear 0.12
  drama/n: -0.1 anger 0.12
  court/n: none
  loss/n: -0.55 sadness 0.7
  laugh/n: 0.5 joy 0.65
  opportunity/n: 0.35 anticipation 0.4 joy 0.25 optimism 0.4
  energy/n: 0.15 joy 0.15
  start/n: 0 anticipation 0.2
  goal/n: 0.15 anticipation 0.3 joy 0.15 optimism 0.2
  entertainment/n: 0.3 joy 0.35
  past/n: 0 sadness 0.12
  truth/n: 0.15 trust 0.35
  crime/n: -0.5 anger 0.4 fear 0.4 disgust 0.3
  error/n: -0.4 anger 0.25 sadness 0.15
  worth/n: 0.2 trust 0.12
  idiot/n: -0.7 anger 0.6 disgust 0.5 contempt 0.55
  porn/n: -0.15 disgust 0.25
  bill/n: -0.05 anger 0.1 fear 0.1
  argument/n: -0.3 anger 0.45
  blood/n: -0.25 fear 0.4 disgust 0.35
  plan/n: 0.05 anticipation 0.45
  chance/n: 0.1 anticipation 0.3 hope 0.2
  holiday/n: 0.3 joy 0.4 anticipation 0.3
  light/n: none
  wait/n: -0.15 anticipation 0.35 anger 0.18
  guide/n: 0.05 trust 0.18
  birthday/n: 0.35 joy 0.5 anticipation 0.25
  meme/n: 0 joy 0.18
  credit/n: 0.1 trust 0.15
  tax/n: -0.1 anger 0.15
  summer/n: 0.1 joy 0.22 anticipation 0.12
  favorite/n: 0.65 joy 0.55 trust 0.35 love 0.35
  favourite/n: 0.65 joy 0.55 trust 0.35 love 0.35
  skill/n: 0.3 trust 0.28
  dream/n: 0.25 anticipation 0.3 joy 0.25 hope 0.25
  test/n: 0 fear 0.18 anticipation 0.18
  ticket/n: 0 anticipation 0.18
  cost/n: -0.05 anger 0.1
  church/n: 0 trust 0.12
  success/n: 0.65 joy 0.6 pride 0.35 optimism 0.45
  nature/n: 0.05 joy 0.1
  safety/n: 0.2 trust 0.35 fear 0.18
  gold/n: 0.25 joy 0.22
  hospital/n: -0.1 fear 0.2 sadness 0.18
  wrong/n: -0.4 anger 0.3 sadness 0.2
  agreement/n: 0.25 trust 0.4
  value/n: 0.25 trust 0.18
  delivery/n: 0 anticipation 0.12
  buddy/n: 0.2 trust 0.28 joy 0.2
  knowledge/n: 0.15 trust 0.2
  park/n: 0 joy 0.1
  beauty/n: 0.6 joy 0.5 trust 0.3 awe 0.25
  treatment/n: 0 fear 0.12 sadness 0.1
  career/n: 0 anticipation 0.1
  tomorrow/n: 0 anticipation 0.35
  pain/n: -0.6 sadness 0.55 fear 0.35 anger 0.18
  guess/n: 0 anticipation 0.15
  politics/n: -0.05 anger 0.12 disgust 0.1
  hero/n: 0.6 trust 0.6 joy 0.35

  # Common nouns
  beach/n: 0.1 joy 0.25
  sun/n: 0.1 joy 0.22
  future/n: 0.05 anticipation 0.45 optimism 0.15
  friday/n: 0.05 joy 0.15 anticipation 0.15
  cancer/n: -0.65 sadness 0.6 fear 0.55
  protection/n: 0.25 trust 0.35 fear 0.12
  saturday/n: 0 anticipation 0.12 joy 0.1
  ability/n: 0.15 trust 0.12
  garden/n: 0.05 joy 0.12
  pro/n: 0.25 trust 0.25
  humor/n: 0.4 joy 0.5
  humour/n: 0.4 joy 0.5
  release/n: 0 anticipation 0.2
  angel/n: 0.5 trust 0.4 joy 0.35 love 0.3
  cake/n: 0.1 joy 0.25
  toy/n: 0 joy 0.15
  target/n: 0 anticipation 0.12
  weekend/n: 0.15 joy 0.25 anticipation 0.25
  deal/n: 0.1 trust 0.12
  disease/n: -0.55 fear 0.5 sadness 0.4 disgust 0.3
  thriller/n: 0 anticipation 0.25 fear 0.2
  election/n: 0 anticipation 0.18
  mess/n: -0.55 disgust 0.4 anger 0.35 sadness 0.15
  drug/n: -0.15 fear 0.18 disgust 0.15 sadness 0.12
  beer/n: 0 joy 0.15
  justice/n: 0.2 trust 0.3 anger 0.15
  fee/n: -0.1 anger 0.15
  dinner/n: 0 joy 0.1
  injury/n: -0.5 sadness 0.45 fear 0.4
  benefit/n: 0.3 joy 0.18 trust 0.18
  monday/n: -0.05 sadness 0.1
  fire/n: -0.2 fear 0.4 anger 0.12
  partner/n: 0.05 trust 0.18 love 0.12
  patient/n: 0 sadness 0.12 fear 0.12
  police/n: -0.05 fear 0.25 anger 0.1
  professional/n: 0.25 trust 0.35
  investment/n: 0.05 anticipation 0.18
  match/n: 0 anticipation 0.12
  win/n: 0.6 joy 0.65 pride 0.25
  strategy/n: 0 anticipation 0.22
  spirit/n: 0.15 joy 0.15
  flight/n: 0 anticipation 0.12 fear 0.1
  lack/n: -0.4 sadness 0.25 anger 0.18 disapproval 0.2
  doctor/n: 0 fear 0.15 trust 0.12
  traffic/n: -0.2 anger 0.28
  cry/n: -0.4 sadness 0.55 fear 0.2
  peace/n: 0.5 joy 0.4 trust 0.4 optimism 0.25
  marriage/n: 0.2 joy 0.28 trust 0.28 love 0.3
  fantasy/n: 0.1 anticipation 0.15 joy 0.15
  resolution/n: 0.1 anticipation 0.15
  plenty/n: 0.2 joy 0.1
  tip/n: 0.1 trust 0.12
  package/n: 0 anticipation 0.12
  trial/n: -0.1 fear 0.18 anticipation 0.18
  fight/n: -0.35 anger 0.55 fear 0.2 aggressiveness 0.35
  travel/n: 0.05 anticipation 0.2 joy 0.15
  loan/n: -0.05 fear 0.1
  victim/n: -0.5 sadness 0.5 fear 0.35 anger 0.3
  risk/n: -0.3 fear 0.45 anticipation 0.18
  casino/n: 0 anticipation 0.15
  monster/n: -0.45 fear 0.55 disgust 0.35
  therapy/n: 0 sadness 0.18 trust 0.1
  growth/n: 0.25 optimism 0.25 joy 0.12
  defense/n: 0 trust 0.1 fear 0.1
  airport/n: 0 anticipation 0.15
  responsibility/n: 0.05 trust 0.2
  race/n: 0 anticipation 0.12
  trouble/n: -0.45 fear 0.35 sadness 0.22 anger 0.22
  racist/n: -0.7 disgust 0.6 anger 0.65 contempt 0.4
  mission/n: 0.05 anticipation 0.2
  flower/n: 0.2 joy 0.3
  trip/n: 0.1 anticipation 0.25 joy 0.22
  visit/n: 0.05 joy 0.12 anticipation 0.12
  mistake/n: -0.45 sadness 0.35 anger 0.18 remorse 0.35
  accident/n: -0.55 fear 0.55 sadness 0.4 surprise 0.3
  plus/n: 0.3 joy 0.15
  dark/n: -0.15 fear 0.4 sadness 0.15
  cinema/n: 0 joy 0.1
  meeting/n: 0 anticipation 0.1
  zen/n: 0.3 joy 0.25 trust 0.15
  killer/n: -0.45 fear 0.55 anger 0.25 disgust 0.2
  authority/n: 0 trust 0.15 dominance 0.25
  talent/n: 0.5 trust 0.4 joy 0.25
  prison/n: -0.45 fear 0.35 sadness 0.3 anger 0.2
  cop/n: -0.05 fear 0.2 anger 0.12
  pizza/n: 0.05 joy 0.15
  award/n: 0.5 joy 0.5 pride 0.35 trust 0.2
  bitch/n: -0.7 anger 0.7 disgust 0.45 contempt 0.4
  insight/n: 0.35 trust 0.25 surprise 0.15
  classic/n: 0.45 joy 0.3 trust 0.3
  failure/n: -0.65 sadness 0.6 anger 0.2 disgust 0.15 pessimism 0.3
  wine/n: 0 joy 0.12
  winner/n: 0.6 joy 0.6 trust 0.2 pride 0.25
  speech/n: 0 fear 0.1
  vision/n: 0.15 anticipation 0.2
  leader/n: 0.1 trust 0.25
  wedding/n: 0.4 joy 0.5 anticipation 0.3 love 0.4
  depth/n: 0.15 trust 0.1
  stranger/n: 0 fear 0.25 surprise 0.1
  violence/n: -0.65 fear 0.55 anger 0.5 disgust 0.35 sadness 0.25
  attack/n: -0.55 fear 0.6 anger 0.4
  advantage/n: 0.25 joy 0.15
  hurt/n: -0.55 sadness 0.7 anger 0.2
  mate/n: 0.1 trust 0.15 joy 0.1
  strength/n: 0.45 trust 0.35 optimism 0.35
  weapon/n: -0.3 fear 0.45 anger 0.2
  medicine/n: 0 sadness 0.1 fear 0.1
  fault/n: -0.4 anger 0.35 sadness 0.2 guilt 0.2
  competition/n: 0 anticipation 0.25
  debt/n: -0.45 fear 0.35 sadness 0.35
  kill/n: -0.25 anger 0.25 fear 0.25
  army/n: 0 fear 0.15
  freedom/n: 0.5 joy 0.45 optimism 0.3
  bastard/n: -0.7 anger 0.75 disgust 0.45
  damage/n: -0.5 sadness 0.3 anger 0.3 fear 0.22
  concern/n: -0.25 fear 0.4 anxiety 0.3
  duty/n: 0.05 trust 0.22
  congratulations/n: 0.75 joy 0.75 trust 0.3
  pool/n: 0 joy 0.12
  mystery/n: 0 surprise 0.35 anticipation 0.35 curiosity 0.45
  pressure/n: -0.3 fear 0.35 anxiety 0.35
  spring/n: 0.05 joy 0.15 anticipation 0.1
  threat/n: -0.55 fear 0.65 anger 0.35
  mortgage/n: -0.05 fear 0.1
  variety/n: 0.2 joy 0.12
  recommendation/n: 0.25 trust 0.35
  grade/n: 0 anticipation 0.1
  intelligence/n: 0.3 trust 0.25
  cash/n: 0.05 joy 0.1
  garbage/n: -0.65 disgust 0.65 anger 0.35
  improvement/n: 0.35 joy 0.25 optimism 0.3
  complaint/n: -0.4 anger 0.45 disapproval 0.3
  master/n: 0.2 trust 0.25
  snow/n: 0 joy 0.1
  evidence/n: 0 trust 0.15
  heaven/n: 0.55 joy 0.55 trust 0.2
  shopping/n: 0.05 joy 0.15
  operation/n: -0.05 fear 0.22
  nightmare/n: -0.7 fear 0.7 sadness 0.25 anger 0.2
  danger/n: -0.55 fear 0.75
  emergency/n: -0.45 fear 0.65 surprise 0.25
  charge/n: -0.1 anger 0.12
  proposal/n: 0.1 anticipation 0.25 joy 0.12
  attitude/n: -0.1 anger 0.18
  crap/n: -0.65 disgust 0.55 anger 0.45
  ending/n: 0 sadness 0.12
  legend/n: 0.55 trust 0.5 joy 0.35
  pet/n: 0.1 joy 0.18 love 0.15
  tour/n: 0.05 anticipation 0.18 joy 0.15
  expert/n: 0.25 trust 0.4
  playoff/n: 0.05 anticipation 0.3
  bet/n: 0 anticipation 0.3
  proof/n: 0.05 trust 0.22
  surgery/n: -0.25 fear 0.45 sadness 0.2 anticipation 0.15
  diamond/n: 0.2 joy 0.2
  birth/n: 0.3 joy 0.4 anticipation 0.15
  bathroom/n: 0 disgust 0.1
  festival/n: 0.3 joy 0.4 anticipation 0.25
  enemy/n: -0.45 anger 0.45 fear 0.35 disgust 0.2
  battle/n: -0.25 fear 0.3 anger 0.3
  fat/n: -0.15 disgust 0.25
  cartoon/n: 0 joy 0.15
  cold/n: -0.2 sadness 0.18
  waste/n: -0.65 disgust 0.4 anger 0.4 sadness 0.2
  karma/n: 0 anticipation 0.12 anger 0.1
  warranty/n: 0 trust 0.12
  asshole/n: -0.75 anger 0.75 disgust 0.55 contempt 0.45
  noise/n: -0.25 anger 0.25 fear 0.18
  possibility/n: 0.1 anticipation 0.35
  destination/n: 0.05 anticipation 0.18
  babe/n: 0.3 joy 0.25 love 0.35
  rain/n: -0.1 sadness 0.18
  principle/n: 0.05 trust 0.15
  dance/n: 0.25 joy 0.4
  trash/n: -0.6 disgust 0.65 anger 0.3
  charm/n: 0.55 joy 0.45 trust 0.25
  mouse/n: 0 fear 0.1 disgust 0.1
  attraction/n: 0.25 joy 0.22 anticipation 0.15
  demand/n: -0.05 anger 0.12
  satire/n: 0.05 joy 0.15
  discount/n: 0.25 joy 0.22
  trailer/n: 0 anticipation 0.22
  fitness/n: 0.15 joy 0.1
  investigation/n: -0.05 anticipation 0.25 fear 0.12
  good/n: 0.35 joy 0.2 trust 0.2
  magic/n: 0.5 joy 0.45 surprise 0.3 awe 0.3
  presentation/n: 0 fear 0.12 anticipation 0.12
  bond/n: 0.25 trust 0.4 love 0.2
  warning/n: -0.35 fear 0.45 anticipation 0.2
  expense/n: -0.15 anger 0.1
  saint/n: 0.35 trust 0.45
  announcement/n: 0 anticipation 0.3 surprise 0.2
  trick/n: -0.05 surprise 0.25 anger 0.12
  planning/n: 0.05 anticipation 0.45
  incest/n: -0.7 disgust 0.8 anger 0.25
  contribution/n: 0.2 trust 0.2
  soldier/n: 0 fear 0.12 trust 0.12
  recovery/n: 0.35 joy 0.28 optimism 0.4
  smile/n: 0.55 joy 0.65 trust 0.18
  romance/n: 0.4 joy 0.45 love 0.6
  victory/n: 0.65 joy 0.7 pride 0.4
  cookie/n: 0.1 joy 0.18
  boss/n: 0 anger 0.1
  assistance/n: 0.25 trust 0.35
  tragedy/n: -0.7 sadness 0.85 fear 0.25
  auction/n: 0 anticipation 0.15
  belief/n: 0.1 trust 0.4
  fool/n: -0.5 anger 0.35 disgust 0.35 contempt 0.35
  disaster/n: -0.75 sadness 0.5 fear 0.5 anger 0.2
  execution/n: -0.05 fear 0.15
  command/n: 0 dominance 0.25
  supporter/n: 0.15 trust 0.3
  vacation/n: 0.35 joy 0.45 anticipation 0.35
  chocolate/n: 0.15 joy 0.25
  abortion/n: -0.2 sadness 0.25 fear 0.12
  bug/n: -0.35 disgust 0.3 anger 0.25 fear 0.12
  crisis/n: -0.55 fear 0.6 sadness 0.3
  gang/n: -0.2 fear 0.35 anger 0.12
  flair/n: 0.45 joy 0.25 trust 0.25
  poetry/n: 0.15 joy 0.15
  moron/n: -0.7 anger 0.6 disgust 0.55 contempt 0.6
  ocean/n: 0.05 joy 0.12
  sequel/n: 0 anticipation 0.18
  permission/n: 0.05 trust 0.15
  evil/n: -0.7 fear 0.5 disgust 0.5 anger 0.45
  dragon/n: 0 fear 0.15
  democracy/n: 0.1 trust 0.15
  pill/n: -0.05 sadness 0.12 fear 0.1
  schedule/n: 0 anticipation 0.2
  breath/n: 0 fear 0.12
  challenge/n: 0 anticipation 0.3 fear 0.15
  troll/n: -0.45 anger 0.4 disgust 0.4
  wit/n: 0.45 joy 0.4 trust 0.2
  apology/n: -0.05 sadness 0.3 remorse 0.45
  smell/n: -0.2 disgust 0.38
  certificate/n: 0.1 trust 0.12 joy 0.1
  coach/n: 0 trust 0.12
  fake/n: -0.55 disgust 0.4 anger 0.4
  potential/n: 0.2 anticipation 0.35 optimism 0.25
  genius/n: 0.65 trust 0.5 joy 0.3 surprise 0.2 awe 0.3
  adventure/n: 0.4 anticipation 0.45 joy 0.4
  interview/n: 0 anticipation 0.3 fear 0.22
  discovery/n: 0.25 surprise 0.45 joy 0.2
  cliche/n: -0.4 disgust 0.3
  bonus/n: 0.45 joy 0.45 surprise 0.18
  commitment/n: 0.3 trust 0.5
  revolution/n: 0 anger 0.2 anticipation 0.2
  bullet/n: -0.25 fear 0.4
  reservation/n: 0 anticipation 0.15
  progress/n: 0.4 joy 0.3 anticipation 0.22 optimism 0.4
  alcohol/n: -0.05 disgust 0.1
  bath/n: 0.05 joy 0.12
  promotion/n: 0.4 joy 0.45 pride 0.25
  toilet/n: -0.05 disgust 0.28
  partnership/n: 0.25 trust 0.4
  agenda/n: -0.1 anticipation 0.15
  knife/n: -0.1 fear 0.3
  politician/n: -0.05 disgust 0.12 anger 0.12
  lion/n: 0 fear 0.18
  outcome/n: 0 anticipation 0.2
  virus/n: -0.5 fear 0.5 disgust 0.22 sadness 0.2
  examination/n: 0 fear 0.22 anticipation 0.22
  consequence/n: -0.15 fear 0.22
  learning/n: 0.15 anticipation 0.15
  conspiracy/n: -0.35 fear 0.3 anger 0.2 cynicism 0.25
  savings/n: 0.2 joy 0.12
  leadership/n: 0.15 trust 0.3
  blade/n: -0.05 fear 0.2
  kiss/n: 0.5 joy 0.55 trust 0.3 love 0.65
  tradition/n: 0.1 trust 0.18
  balance/n: 0.15 trust 0.1
  terrorist/n: -0.75 fear 0.7 anger 0.55 disgust 0.4
  imagination/n: 0.25 anticipation 0.15 joy 0.15
  consideration/n: 0.15 trust 0.15
  spider/n: -0.2 fear 0.45 disgust 0.35
  flaw/n: -0.4 sadness 0.18 disgust 0.18 disapproval 0.25
  smoke/n: -0.15 fear 0.2 disgust 0.2
  goodness/n: 0.4 joy 0.3 trust 0.25 surprise 0.2
  aid/n: 0.2 trust 0.28
  irony/n: 0 surprise 0.2 cynicism 0.2
  creature/n: 0 fear 0.15
  explorer/n: 0.1 anticipation 0.2
  loser/n: -0.65 disgust 0.45 anger 0.35 sadness 0.25 contempt 0.5
  beast/n: -0.05 fear 0.25
  chemical/n: -0.05 fear 0.12 disgust 0.12
  prayer/n: 0.15 trust 0.35 anticipation 0.25 sadness 0.15 hope 0.4
  illness/n: -0.5 sadness 0.55 fear 0.4
  appeal/n: 0.2 anticipation 0.12
  tournament/n: 0.05 anticipation 0.25
  friendship/n: 0.55 trust 0.6 joy 0.5 love 0.3
  specialist/n: 0.1 trust 0.22
  donation/n: 0.3 trust 0.25 joy 0.22
  objective/n: 0 anticipation 0.18
  appointment/n: 0 anticipation 0.22 fear 0.1
  penalty/n: -0.3 anger 0.25 fear 0.15
  grant/n: 0.2 joy 0.18
  resort/n: 0.1 joy 0.18
  con/n: -0.35 anger 0.28 disgust 0.18
  hobby/n: 0.2 joy 0.25
  intention/n: 0 anticipation 0.28
  childhood/n: 0.05 joy 0.12 sentimentality 0.25
  devil/n: -0.45 fear 0.45 anger 0.25 disgust 0.25
  disorder/n: -0.4 sadness 0.3 fear 0.3
  concert/n: 0.2 joy 0.35 anticipation 0.25
  stomach/n: 0 disgust 0.12 fear 0.12
  conflict/n: -0.4 anger 0.45 fear 0.25
  understanding/n: 0.25 trust 0.35
  murder/n: -0.75 fear 0.55 anger 0.5 sadness 0.4 disgust 0.4
  lover/n: 0.35 joy 0.35 love 0.55
  sin/n: -0.4 disgust 0.3 sadness 0.15 guilt 0.35
  backup/n: 0.05 trust 0.15
  disability/n: 0 sadness 0.12
  therapist/n: 0 trust 0.15 sadness 0.12
  clue/n: 0 anticipation 0.18 curiosity 0.2
  gem/n: 0.65 joy 0.5 trust 0.35 surprise 0.15
  symptom/n: -0.3 fear 0.35 sadness 0.18
  miracle/n: 0.65 joy 0.6 surprise 0.55 awe 0.5
  freak/n: -0.4 disgust 0.35 fear 0.28
  compliance/n: 0 trust 0.15 submission 0.3
  opening/n: 0 anticipation 0.15
  cheer/n: 0.55 joy 0.6 optimism 0.3
  charity/n: 0.35 trust 0.35 joy 0.2
  initiative/n: 0.2 anticipation 0.18
  journey/n: 0.1 anticipation 0.28
  humanity/n: 0.15 trust 0.15
  grace/n: 0.5 trust 0.35 joy 0.3
  abuse/n: -0.75 anger 0.6 disgust 0.5 sadness 0.4 fear 0.35
  patience/n: 0.25 trust 0.25 anticipation 0.22
  guard/n: 0 trust 0.15 fear 0.12
  championship/n: 0.25 anticipation 0.28 joy 0.28
  tension/n: -0.3 fear 0.4 anticipation 0.3 anger 0.2 anxiety 0.35
  honey/n: 0.2 joy 0.15 love 0.25
  shadow/n: -0.05 fear 0.25 sadness 0.1
  spa/n: 0.25 joy 0.3
  bomb/n: -0.5 fear 0.6 anger 0.22 surprise 0.2
  advisor/n: 0.05 trust 0.25
  poverty/n: -0.55 sadness 0.6 fear 0.2 anger 0.15
  opposition/n: -0.15 anger 0.22
  coward/n: -0.6 disgust 0.5 anger 0.45 fear 0.2 contempt 0.55
  dick/n: -0.55 anger 0.55 disgust 0.45
  liar/n: -0.7 anger 0.7 disgust 0.5
  pregnancy/n: 0.1 anticipation 0.3 joy 0.2 fear 0.1
  racism/n: -0.7 anger 0.65 disgust 0.6 sadness 0.25
  shooter/n: -0.3 fear 0.4 anger 0.15
  accuracy/n: 0.3 trust 0.3
  candy/n: 0.1 joy 0.22
  tribute/n: 0.35 trust 0.35 sadness 0.2
  repair/n: -0.1 anger 0.1
  dumbass/n: -0.7 anger 0.6 disgust 0.5 contempt 0.55
  offense/n: -0.15 anger 0.25
  offence/n: -0.3 anger 0.4 disgust 0.18
  retirement/n: 0.1 anticipation 0.15 joy 0.12
  wealth/n: 0.3 joy 0.25
  promise/n: 0.25 trust 0.45 anticipation 0.35 hope 0.25
  ruin/n: -0.5 sadness 0.45 fear 0.15
  blame/n: -0.4 anger 0.45 guilt 0.2
  achievement/n: 0.6 joy 0.55 pride 0.55 trust 0.2
  cult/n: -0.25 fear 0.25 disgust 0.25
  escape/n: 0 fear 0.28 anticipation 0.12
  comfort/n: 0.5 trust 0.4 joy 0.4
  criticism/n: -0.35 anger 0.3 disapproval 0.4
  asset/n: 0.3 trust 0.22
  pub/n: 0.05 joy 0.15
  clinic/n: -0.05 fear 0.15
  popcorn/n: 0.05 joy 0.15 anticipation 0.12
  masterpiece/n: 0.85 joy 0.55 trust 0.55 awe 0.5
  rape/n: -0.9 disgust 0.65 anger 0.65 fear 0.6 sadness 0.45
  cigarette/n: -0.05 disgust 0.2
  critic/n: -0.1 disapproval 0.15
  violation/n: -0.5 anger 0.5 disgust 0.3
  prospect/n: 0.1 anticipation 0.45
  courage/n: 0.55 trust 0.45 optimism 0.4 fear 0.1
  scheme/n: -0.1 anticipation 0.15
  spam/n: -0.45 anger 0.4 disgust 0.3
  luxury/n: 0.45 joy 0.4
  ignorance/n: -0.5 disgust 0.4 anger 0.4 contempt 0.3
  opponent/n: -0.05 anger 0.15
  preparation/n: 0.05 anticipation 0.45
  exam/n: -0.05 fear 0.3 anticipation 0.28 anxiety 0.25
  treasure/n: 0.55 joy 0.5 trust 0.2
  inspection/n: 0 anticipation 0.15 fear 0.12
  honesty/n: 0.5 trust 0.7
  wolf/n: -0.05 fear 0.25
  melodrama/n: -0.25 disgust 0.18
  addiction/n: -0.45 sadness 0.4 fear 0.28 disgust 0.15
  chill/n: -0.05 fear 0.25
  amateur/n: -0.2 disgust 0.15
  innovation/n: 0.35 anticipation 0.22 surprise 0.15
  experiment/n: 0 anticipation 0.22 curiosity 0.25
  meditation/n: 0.25 joy 0.18 trust 0.12
  anniversary/n: 0.35 joy 0.45 love 0.3 anticipation 0.15
  alliance/n: 0.2 trust 0.4
  survivor/n: 0.05 fear 0.18 sadness 0.18 optimism 0.15
  rainbow/n: 0.35 joy 0.4 optimism 0.25
  secret/n: 0 anticipation 0.22 surprise 0.2 trust 0.15
  coupon/n: 0.1 joy 0.12
  gig/n: 0.1 joy 0.22 anticipation 0.2
  difficulty/n: -0.35 sadness 0.22 fear 0.18 anger 0.15
  criminal/n: -0.55 anger 0.45 fear 0.4 disgust 0.35
  blow/n: -0.3 sadness 0.3 surprise 0.2
  fortune/n: 0.25 joy 0.28
  dear/n: 0.25 trust 0.2 love 0.3
  liberty/n: 0.4 joy 0.3 trust 0.2
  liability/n: -0.35 fear 0.22
  discrimination/n: -0.6 anger 0.6 disgust 0.45 sadness 0.3
  prisoner/n: -0.35 sadness 0.35 fear 0.3
  exploration/n: 0.2 anticipation 0.35 curiosity 0.4
  recreation/n: 0.25 joy 0.3
  stupidity/n: -0.65 anger 0.5 disgust 0.5 contempt 0.45
  contest/n: 0.05 anticipation 0.28
  wisdom/n: 0.5 trust 0.5
  efficiency/n: 0.35 trust 0.3
  ghost/n: -0.2 fear 0.55 surprise 0.15
  guidance/n: 0.25 trust 0.4
  determination/n: 0.4 anticipation 0.3 trust 0.25 optimism 0.45
  medication/n: -0.1 sadness 0.15 fear 0.12
  propaganda/n: -0.5 disgust 0.4 anger 0.4 cynicism 0.3
  obsession/n: -0.1 anticipation 0.2 fear 0.12
  inquiry/n: 0 anticipation 0.2 curiosity 0.2
  killing/n: -0.65 fear 0.5 anger 0.45 sadness 0.45 disgust 0.3
  goodbye/n: -0.2 sadness 0.5
  midnight/n: 0 fear 0.12
  cunt/n: -0.8 anger 0.8 disgust 0.6 contempt 0.5
  tobacco/n: -0.05 disgust 0.15
  jail/n: -0.45 fear 0.35 anger 0.25 sadness 0.25
  puppy/n: 0.3 joy 0.4 love 0.25
  detective/n: 0 anticipation 0.15
  clown/n: -0.25 disgust 0.22 anger 0.18 fear 0.15 joy 0.1
  deadline/n: -0.15 fear 0.3 anticipation 0.3 anxiety 0.35
  odds/n: 0 anticipation 0.22
  restriction/n: -0.25 anger 0.18
  sword/n: 0 fear 0.15
  lottery/n: 0.1 anticipation 0.35 joy 0.15
  funeral/n: -0.55 sadness 0.8
  syndrome/n: -0.2 sadness 0.2 fear 0.18
  blues/n: -0.25 sadness 0.45
  insult/n: -0.6 anger 0.65 disgust 0.35
  headache/n: -0.45 sadness 0.25 anger 0.25
  destruction/n: -0.6 fear 0.45 sadness 0.4 anger 0.35
  smoking/n: -0.1 disgust 0.25
  limitation/n: -0.25 sadness 0.15
  affair/n: -0.2 anger 0.2 sadness 0.15
  coincidence/n: 0 surprise 0.5
  recognition/n: 0.35 joy 0.28 trust 0.25 pride 0.25
  bite/n: -0.1 fear 0.15
  vampire/n: -0.1 fear 0.3
  ideal/n: 0.3 trust 0.2
  ego/n: -0.25 disgust 0.22 pride 0.25
  honor/n: 0.55 trust 0.55 joy 0.35 pride 0.45
  honour/n: 0.55 trust 0.55 joy 0.35 pride 0.45
  reward/n: 0.5 joy 0.45 anticipation 0.2
  incident/n: -0.25 fear 0.28 surprise 0.15
  rat/n: -0.4 disgust 0.55 fear 0.3
  memorial/n: -0.15 sadness 0.45 trust 0.12
  acid/n: -0.1 fear 0.12 disgust 0.12
  ethics/n: 0.1 trust 0.22
  champion/n: 0.6 joy 0.55 trust 0.35 pride 0.4
  combat/n: -0.2 fear 0.3 anger 0.25
  twist/n: 0.05 surprise 0.45
  mercy/n: 0.2 trust 0.3 fear 0.15
  vaccine/n: 0.05 trust 0.12 fear 0.1
  voyeur/n: -0.35 disgust 0.4
  fate/n: -0.05 anticipation 0.22 fear 0.12
  woods/n: 0 fear 0.12
  profit/n: 0.25 joy 0.22
  infection/n: -0.5 fear 0.4 disgust 0.4 sadness 0.25
  demon/n: -0.45 fear 0.6 disgust 0.15
  stroke/n: -0.3 fear 0.3 sadness 0.3
  witch/n: -0.3 fear 0.3 anger 0.2 disgust 0.15
  explosion/n: -0.45 fear 0.6 surprise 0.45
  worm/n: -0.2 disgust 0.45
  trap/n: -0.4 fear 0.4 anger 0.22
  cage/n: -0.2 sadness 0.2 fear 0.18
  epic/n: 0.35 joy 0.25 awe 0.3
  reputation/n: 0.05 trust 0.2
  legacy/n: 0.2 trust 0.2
  alarm/n: -0.25 fear 0.4 surprise 0.25
  privilege/n: 0.25 joy 0.22 pride 0.18
  sunshine/n: 0.45 joy 0.55 optimism 0.35
  punk/n: -0.15 anger 0.15
  alien/n: 0 fear 0.2 surprise 0.18
  valentine/n: 0.35 joy 0.35 love 0.55
  absence/n: -0.2 sadness 0.3
  toll/n: -0.2 sadness 0.2
  incentive/n: 0.15 anticipation 0.2
  prize/n: 0.5 joy 0.5 anticipation 0.22 surprise 0.12
  halloween/n: 0.1 fear 0.18 joy 0.2 anticipation 0.15
  barrier/n: -0.15 anger 0.1
  integrity/n: 0.5 trust 0.7
  fame/n: 0.25 joy 0.2 pride 0.15
  warrior/n: 0.2 trust 0.25
  favor/n: 0.25 trust 0.25
  favour/n: 0.25 trust 0.25
  pig/n: -0.25 disgust 0.35 anger 0.15
  harm/n: -0.5 fear 0.4 sadness 0.28 anger 0.28
  withdrawal/n: -0.2 sadness 0.2
  excess/n: -0.2 disgust 0.15
  slave/n: -0.5 sadness 0.35 anger 0.35 submission 0.35
  laughter/n: 0.6 joy 0.75
  inspiration/n: 0.6 trust 0.45 joy 0.4 optimism 0.55
  preview/n: 0.05 anticipation 0.4
  hurricane/n: -0.45 fear 0.6 sadness 0.25
  snake/n: -0.3 fear 0.5 disgust 0.3
  zoo/n: 0.05 joy 0.15
  guardian/n: 0.15 trust 0.35
  nurse/n: none
  zombie/n: -0.2 fear 0.4 disgust 0.25
  fraud/n: -0.7 anger 0.65 disgust 0.45
  rose/n: 0.2 joy 0.22 love 0.22
  eve/n: 0 anticipation 0.3
  theft/n: -0.6 anger 0.55 fear 0.25 sadness 0.2
  crowd/n: 0 fear 0.1
  survival/n: 0 fear 0.3
  outlook/n: 0 anticipation 0.25
  celebration/n: 0.65 joy 0.75 anticipation 0.15
  harassment/n: -0.7 anger 0.65 disgust 0.45 fear 0.4
  sacrifice/n: 0 sadness 0.28 trust 0.25
  leisure/n: 0.3 joy 0.32
  motivation/n: 0.4 anticipation 0.35 optimism 0.5
  terrorism/n: -0.75 fear 0.75 anger 0.5 disgust 0.35 sadness 0.3
  fairy/n: 0.1 joy 0.15
  praise/n: 0.55 trust 0.5 joy 0.45
  arrival/n: 0.05 anticipation 0.25
  lawsuit/n: -0.35 anger 0.35 fear 0.25
  ban/n: -0.3 anger 0.32 disapproval 0.25
  struggle/n: -0.4 sadness 0.4 fear 0.22
  popularity/n: 0.25 joy 0.18 trust 0.12
  gain/n: 0.25 joy 0.22
  slut/n: -0.65 disgust 0.55 anger 0.5 contempt 0.5
  warmth/n: 0.5 joy 0.45 trust 0.35 love 0.3
  crash/n: -0.55 fear 0.55 sadness 0.3 surprise 0.3
  comeback/n: 0.35 joy 0.35 surprise 0.22 optimism 0.3
  quiet/n: 0.15 joy 0.12
  guarantee/n: 0.25 trust 0.45
  clarity/n: 0.35 trust 0.25
  nomination/n: 0.3 joy 0.28 anticipation 0.25
  bang/n: -0.05 surprise 0.35 fear 0.28
  cooperation/n: 0.35 trust 0.45
  basement/n: 0 fear 0.12
  spy/n: -0.15 fear 0.22
  assault/n: -0.7 fear 0.6 anger 0.55 disgust 0.3
  nonsense/n: -0.55 anger 0.4 disgust 0.4 disapproval 0.35
  query/n: 0 curiosity 0.2 anticipation 0.12
  ace/n: 0.35 joy 0.25 trust 0.22
  shark/n: -0.15 fear 0.45
  denial/n: -0.3 sadness 0.22 anger 0.2
  gourmet/n: 0.35 joy 0.3
  corruption/n: -0.7 anger 0.6 disgust 0.6
  silence/n: -0.05 sadness 0.18 fear 0.12
  sarcasm/n: -0.1 cynicism 0.35 disgust 0.12
  adoption/n: 0.15 joy 0.18 trust 0.15
  stereotype/n: -0.35 disgust 0.25 anger 0.22
  flame/n: -0.05 fear 0.2
  diabetes/n: -0.35 sadness 0.3 fear 0.3
  ward/n: -0.05 sadness 0.12 fear 0.12
  hint/n: 0 anticipation 0.18
  regime/n: -0.25 fear 0.2 anger 0.2
  revenge/n: -0.4 anger 0.7 anticipation 0.15 aggressiveness 0.5
  completion/n: 0.25 joy 0.25
  shutdown/n: -0.3 anger 0.22 fear 0.15
  scratch/n: -0.2 anger 0.12
  nap/n: 0.1 joy 0.15
  glory/n: 0.55 joy 0.5 pride 0.4 awe 0.25
  scholarship/n: 0.35 joy 0.35 pride 0.25
  pun/n: 0.15 joy 0.3
  confirmation/n: 0.15 trust 0.25
  virtue/n: 0.45 trust 0.45
  crack/n: -0.2 fear 0.1
  collaboration/n: 0.25 trust 0.35
  spoiler/n: -0.15 anger 0.15 surprise 0.12
  jerk/n: -0.65 anger 0.65 disgust 0.45
  gag/n: 0.05 joy 0.22 disgust 0.12
  departure/n: -0.1 sadness 0.25 anticipation 0.12
  storm/n: -0.25 fear 0.4
  comrade/n: 0.15 trust 0.3
  punch/n: -0.2 anger 0.35
  burden/n: -0.45 sadness 0.45 fear 0.15
  villain/n: -0.3 anger 0.25 fear 0.25 disgust 0.22
  bargain/n: 0.5 joy 0.45 surprise 0.12
  fly/n: -0.1 disgust 0.22
  pee/n: -0.2 disgust 0.45
  bankruptcy/n: -0.6 sadness 0.5 fear 0.45
  sucker/n: -0.4 disgust 0.28 anger 0.25 contempt 0.3
  chase/n: 0 fear 0.2 anticipation 0.2
  finale/n: 0.05 anticipation 0.28
  homework/n: -0.1 disgust 0.1
  punishment/n: -0.45 fear 0.35 anger 0.35 sadness 0.22
  equality/n: 0.35 trust 0.3
  balloon/n: 0.15 joy 0.25
  darkness/n: -0.3 fear 0.5 sadness 0.35
  yoga/n: 0.1 joy 0.15
  kitty/n: 0.25 joy 0.3 love 0.2
  nerve/n: -0.2 fear 0.3 anger 0.2
  morality/n: 0.1 trust 0.2
  scandal/n: -0.55 disgust 0.45 anger 0.4 surprise 0.3 outrage 0.4
  stability/n: 0.35 trust 0.4
  convenience/n: 0.35 joy 0.2 trust 0.15
  lightning/n: -0.1 fear 0.35 surprise 0.22
  volunteer/n: 0.25 trust 0.3
  piss/n: -0.5 disgust 0.55 anger 0.35
  deficit/n: -0.3 fear 0.18 sadness 0.15
  rush/n: 0 anticipation 0.2 fear 0.12
  gangster/n: -0.25 fear 0.35
  delay/n: -0.4 anger 0.4 sadness 0.12
  flashback/n: -0.05 fear 0.15 sadness 0.15
  suspension/n: -0.15 anger 0.15
  scream/n: -0.35 fear 0.6 anger 0.2 surprise 0.2
  fist/n: -0.15 anger 0.35
  flesh/n: -0.05 disgust 0.18
  patriot/n: 0.15 trust 0.22 pride 0.25
  refund/n: -0.25 anger 0.25
  unemployment/n: -0.5 sadness 0.45 fear 0.35
  invitation/n: 0.25 anticipation 0.3 joy 0.25
  psycho/n: -0.55 fear 0.5 disgust 0.35 anger 0.3
  consent/n: 0.1 trust 0.28
  mayhem/n: -0.35 fear 0.35 surprise 0.2
  orgasm/n: 0.3 joy 0.4
  debut/n: 0.15 anticipation 0.3 joy 0.15
  productivity/n: 0.25 joy 0.12
  independence/n: 0.35 joy 0.28 pride 0.25
  diagnosis/n: -0.25 fear 0.4 sadness 0.28
  phenomenon/n: 0.1 surprise 0.3
  creativity/n: 0.45 joy 0.3 trust 0.2
  paradise/n: 0.7 joy 0.7
  discord/n: -0.15 anger 0.2
  unicorn/n: 0.15 joy 0.2
  defect/n: -0.5 anger 0.3 sadness 0.18 disgust 0.18
  cemetery/n: -0.25 sadness 0.5 fear 0.28
  dirt/n: -0.35 disgust 0.5
  split/n: -0.1 sadness 0.15
  poop/n: -0.35 disgust 0.6
  scar/n: -0.3 sadness 0.35 fear 0.15
  mask/n: 0 fear 0.12
  bias/n: -0.35 anger 0.3 disgust 0.2
  flexibility/n: 0.3 trust 0.15
  closure/n: -0.1 sadness 0.18
  radiation/n: -0.3 fear 0.4
  turd/n: -0.65 disgust 0.7 anger 0.25
  predator/n: -0.45 fear 0.55 disgust 0.3
  champagne/n: 0.3 joy 0.4
  sunset/n: 0.3 joy 0.35 awe 0.2
  pollution/n: -0.5 disgust 0.5 anger 0.3 sadness 0.2
  millionaire/n: 0.15 joy 0.15
  tiger/n: 0 fear 0.2
  spyware/n: -0.5 anger 0.35 fear 0.35
  blah/n: -0.3 disgust 0.3
  reunion/n: 0.45 joy 0.55 anticipation 0.25
  madness/n: -0.35 fear 0.28 anger 0.25 surprise 0.25
  reliability/n: 0.45 trust 0.65
  upgrade/n: 0.3 joy 0.28
  precision/n: 0.3 trust 0.28
  cloud/n: none
  constraint/n: -0.15 anger 0.1
  assurance/n: 0.3 trust 0.55
  crush/n: 0.3 joy 0.3 anticipation 0.22 love 0.45
  engagement/n: 0.3 joy 0.35 anticipation 0.22 love 0.25
  expertise/n: 0.4 trust 0.5
  chaos/n: -0.5 fear 0.4 anger 0.28 surprise 0.22
  ambition/n: 0.25 anticipation 0.4 optimism 0.3
  merit/n: 0.35 trust 0.3
  spark/n: 0.2 joy 0.2 anticipation 0.15
  rescue/n: 0.25 trust 0.3 fear 0.22 joy 0.2
  wreck/n: -0.55 sadness 0.4 fear 0.35
  vulnerability/n: -0.25 fear 0.4 sadness 0.15
  genocide/n: -0.9 sadness 0.6 anger 0.6 disgust 0.6 fear 0.5
  transformation/n: 0.2 surprise 0.22
  momentum/n: 0.2 anticipation 0.22
  suicide/n: -0.8 sadness 0.8 fear 0.35 despair 0.6
  junk/n: -0.6 disgust 0.5 anger 0.35
  weakness/n: -0.35 sadness 0.3 fear 0.18
  dessert/n: 0.15 joy 0.25
  dentist/n: -0.1 fear 0.3
  pal/n: 0.2 trust 0.28 joy 0.2
  shield/n: 0.1 trust 0.2
  delusion/n: -0.4 disgust 0.25 sadness 0.15
  intent/n: 0 anticipation 0.22
  holocaust/n: -0.75 sadness 0.65 disgust 0.45 fear 0.45 anger 0.4
  strain/n: -0.3 fear 0.2 sadness 0.2
  rant/n: -0.35 anger 0.6
  assassin/n: -0.35 fear 0.45
  breakdown/n: -0.5 sadness 0.5 fear 0.3
  charisma/n: 0.5 trust 0.35 joy 0.3
  quest/n: 0.1 anticipation 0.35
  enhancement/n: 0.3 joy 0.15
  filth/n: -0.75 disgust 0.9 anger 0.25
  accomplishment/n: 0.6 joy 0.55 pride 0.6
  thief/n: -0.6 anger 0.6 fear 0.3 disgust 0.35
  slavery/n: -0.7 anger 0.5 disgust 0.5 sadness 0.5
  giveaway/n: 0.3 joy 0.28 anticipation 0.28
  hurry/n: -0.1 anticipation 0.25 fear 0.18
  trophy/n: 0.5 joy 0.5 pride 0.45
  confession/n: -0.05 surprise 0.18 guilt 0.3
  ceremony/n: 0.15 joy 0.22 anticipation 0.15
  obstacle/n: -0.3 anger 0.18 fear 0.15
  mafia/n: -0.3 fear 0.4
  weirdo/n: -0.4 disgust 0.4 fear 0.2
  complication/n: -0.4 fear 0.35 sadness 0.2
  mob/n: -0.35 fear 0.4 anger 0.35
  graduate/n: 0.15 joy 0.15 pride 0.15
  hacker/n: -0.3 fear 0.3 anger 0.25
  surgeon/n: 0 fear 0.18 trust 0.12
  companion/n: 0.3 trust 0.4 joy 0.22
  distinction/n: 0.2 pride 0.2
  kindness/n: 0.65 trust 0.6 joy 0.5 love 0.3
  offender/n: -0.5 anger 0.4 disgust 0.4 fear 0.22
  missile/n: -0.35 fear 0.5
  effectiveness/n: 0.3 trust 0.3
  protest/n: -0.25 anger 0.45 disapproval 0.35
  homage/n: 0.35 trust 0.4
  prep/n: 0 anticipation 0.35
  defeat/n: -0.5 sadness 0.6 anger 0.15
  venture/n: 0.1 anticipation 0.28
  courtesy/n: 0.4 trust 0.35
  murderer/n: -0.8 fear 0.55 anger 0.6 disgust 0.5
  rapist/n: -0.9 disgust 0.75 anger 0.7 fear 0.5
  manipulation/n: -0.5 anger 0.45 disgust 0.4
  credibility/n: 0.25 trust 0.5
  excellence/n: 0.7 trust 0.55 joy 0.4
  knock/n: 0 surprise 0.15 fear 0.12
  battlefield/n: -0.25 fear 0.35
  separation/n: -0.35 sadness 0.5
  scam/n: -0.75 anger 0.7 disgust 0.45
  exploitation/n: -0.6 anger 0.55 disgust 0.5
  collision/n: -0.5 fear 0.55 surprise 0.3
  treaty/n: 0.1 trust 0.25
  sweetie/n: 0.4 joy 0.3 love 0.45
  chuckle/n: 0.5 joy 0.6
  bigot/n: -0.7 disgust 0.65 anger 0.65 contempt 0.5
  showtime/n: 0.2 anticipation 0.5
  quiz/n: 0 anticipation 0.15
  wound/n: -0.45 sadness 0.4 fear 0.35 disgust 0.22
  payday/n: 0.4 joy 0.45 anticipation 0.3
  pretension/n: -0.4 disgust 0.35
  donor/n: 0.2 trust 0.22
  satan/n: -0.45 fear 0.4 disgust 0.25 anger 0.2
  needle/n: -0.1 fear 0.3
  revelation/n: 0.15 surprise 0.65
  booking/n: 0 anticipation 0.15
  bestiality/n: -0.75 disgust 0.85
  accusation/n: -0.45 anger 0.5
  darling/n: 0.45 joy 0.35 love 0.55
  invention/n: 0.2 surprise 0.18
  realization/n: 0 surprise 0.5
  realisation/n: 0 surprise 0.5
  meth/n: -0.35 disgust 0.35 fear 0.2
  blast/n: 0.15 joy 0.28 surprise 0.22 fear 0.15
  speculation/n: 0 anticipation 0.35
  allergy/n: -0.3 sadness 0.15 fear 0.15
  mortality/n: -0.35 fear 0.4 sadness 0.4
  thanksgiving/n: 0.3 joy 0.4
  christmas/n: 0.25 joy 0.4 anticipation 0.28
  hostage/n: -0.6 fear 0.7 sadness 0.25
  earthquake/n: -0.55 fear 0.7 sadness 0.3 surprise 0.3
  fever/n: -0.35 sadness 0.3 fear 0.28
  slapstick/n: 0.1 joy 0.3
  validation/n: 0.25 trust 0.3
  medal/n: 0.45 joy 0.45 pride 0.45
  perfection/n: 0.8 joy 0.55 trust 0.5 awe 0.3
  calm/n: 0.35 joy 0.28 trust 0.28
  typo/n: -0.15 anger 0.1
  sweetheart/n: 0.55 joy 0.4 trust 0.3 love 0.6
  scum/n: -0.85 disgust 0.8 anger 0.7 contempt 0.7
  whore/n: -0.65 disgust 0.55 anger 0.55 contempt 0.5
  flu/n: -0.4 sadness 0.35 fear 0.18 disgust 0.12
  teammate/n: 0.1 trust 0.25
  firearm/n: -0.2 fear 0.38
  ant/n: -0.05 disgust 0.18
