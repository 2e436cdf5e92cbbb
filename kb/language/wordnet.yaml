# Which of WordNet's senses a concept stands for, where that is not the first. The numbers are WordNet 3.0's.
# Its first sense is often not today's: a battery is artillery, a tiger a fierce person, and lettuce is money.
# 0 keeps a word out of WordNet's kinds and parts, because kb/ means by it something that WordNet lacks.
# A change here takes effect when kb/compiled is rebuilt.
source: model-written
senses:
  accessory (extra)/n: 2
  accommodation/n: 4
  account/n: 3
  act/n: 2
  act/v: 2
  adapter/n: 2
  add-on/n: 0
  adder/n: 3
  admission (fee)/n: 3
  agent (representative)/n: 2
  airline/n: 2
  album/n: 0
  alligator/n: 2
  amazon/n: 0
  amount/n: 3
  analysis (reasoning)/n: 2
  animation/n: 5
  anime/n: 0
  anxiety/n: 2
  appliance/n: 2
  application (software)/n: 4
  application/n: 2
  appointment/n: 2
  appreciate/v: 3
  arugula/n: 0
  asparagus/n: 2
  assault/n: 2
  assembly (fitting)/n: 2
  assignment/n: 5
  at home/n: 0
  aubergine/n: 2
  authentication/n: 2
  award/n: 3
  backup/n: 4
  bag (luggage)/n: 6
  banana/n: 2
  band/n: 2
  bank/n: 2
  base/n: 2
  basin/n: 5
  bath/n: 3
  batter/n: 2
  battery/n: 2
  beaver/n: 7
  beef/n: 2
  belt/n: 2
  berth/n: 3
  betray/v: 3
  bike/n: 2
  bill/n: 0
  binding/n: 5
  bitch/n: 0
  blade/n: 6
  blister/n: 0
  block/v: 2
  blockbuster/n: 2
  bluebottle/n: 2
  board/n: 2
  bolt/n: 6
  bond/n: 3
  bonus/n: 2
  booger/n: 2
  boost/v: 2
  bother/v: 2
  bout/n: 3
  bracelet/n: 2
  break/v: 4
  breath/n: 2
  broccoli/n: 2
  brownie/n: 3
  browser/n: 2
  brush/n: 2
  buck/n: 2
  buffet/n: 2
  bug (fault)/n: 2
  builder/n: 3
  building material/n: 0
  bunny/n: 2
  burn/n: 3
  business (trade)/n: 2
  button (switch)/n: 2
  cab/n: 3
  cabin/n: 2
  cable/n: 2
  cake/n: 3
  calculus/n: 3
  call/v: 3
  canary/n: 4
  carrot/n: 3
  carton/n: 2
  cartridge/n: 3
  casting/n: 4
  catch/v: 4
  cauliflower/n: 2
  cd/n: 0
  celery/n: 2
  cell/n: 2
  championship/n: 2
  charge/n: 3
  charge/v: 3
  charger/n: 2
  chassis/n: 3
  checkout/n: 3
  chemotherapy/n: 0
  cherry/n: 3
  chinchilla/n: 3
  chocolate/n: 2
  chorus (refrain)/n: 3
  church/n: 2
  cinema/n: 2
  clam (meat)/n: 3
  class/n: 4
  cleanup/n: 3
  climax/n: 2
  club/n: 2
  clutch/n: 6
  cod/n: 2
  coke/n: 0
  cold snap/n: 0
  collaborator/n: 3
  college/n: 2
  colour/n: 6
  comforter/n: 3
  comic/n: 0
  commission (fee)/n: 2
  compatibility/n: 2
  competition/n: 2
  complaint/n: 3
  conductor (guard)/n: 3
  congestion/n: 2
  connecting flight/n: 0
  connection (link)/n: 3
  conservatoire/n: 0
  consistency (evenness)/n: 2
  console/n: 0
  context/n: 2
  controller/n: 3
  cord (lead)/n: 3
  cot/n: 2
  country/n: 2
  courgette/n: 2
  course of study/n: 0
  crab (meat)/n: 5
  crane/n: 5
  crash/v: 3
  cream/n: 2
  credit/n: 2
  crud/n: 2
  crust/n: 0
  cry/v: 2
  cucumber/n: 2
  cuisine/n: 0
  cup (trophy)/n: 8
  cushion/n: 3
  cut/n: 0
  cutlery/n: 2
  cyclone/n: 2
  dal/n: 0
  dashboard/n: 2
  data/n: 0
  date/n: 3
  deal/v: 4
  debt/n: 2
  decline/v: 4
  deliver/v: 2
  dent/n: 3
  deposit/n: 5
  derby/n: 0
  design/n: 0
  despatch/n: 4
  dial (control)/n: 2
  dim sum/n: 0
  dip (sauce)/n: 4
  director (film)/n: 4
  dirt/n: 0
  disaster/n: 0
  disc (storage)/n: 3
  dish/n: 2
  disk/n: 4
  dislocation/n: 3
  dispatch/n: 2
  display/n: 6
  document (file)/n: 4
  dolphin/n: 2
  donkey/n: 2
  doughnut/n: 2
  draft/n: 5
  drain/n: 3
  drink/n: 3
  drive (disk)/n: 10
  drone/n: 4
  drool/n: 2
  drop-off/n: 0
  duck (meat)/n: 3
  dump/v: 2
  ease/v: 3
  egg/n: 2
  embolism/n: 2
  emulator/n: 0
  ending/n: 5
  enemy/n: 2
  ensemble (cast)/n: 2
  episode/n: 3
  examination/n: 2
  experience/n: 3
  eyes/n: 0
  fail/v: 2
  famine/n: 2
  fare/n: 2
  feel (touch)/n: 3
  fellowship/n: 3
  fight/n: 2
  figure/n: 2
  filling (food)/n: 3
  find/v: 3
  fire/n: 3
  fire/v: 4
  fish (food)/n: 2
  fit/v: 2
  flavor/n: 2
  flavour/n: 3
  fleece/n: 3
  flight/n: 2
  folder/n: 2
  forgery/n: 2
  form/n: 2
  freeze/v: 2
  freight/n: 2
  game (match)/n: 2
  garlic/n: 2
  gas/n: 3
  getaway/n: 0
  gig/n: 6
  glove/n: 2
  grade/n: 6
  graduation/n: 2
  grime/n: 0
  grip (traction)/n: 4
  grow/v: 2
  guinea pig/n: 2
  hammer/n: 2
  hanger/n: 2
  hardware/n: 3
  headache/n: 2
  heal/v: 2
  heart/n: 2
  heating/n: 2
  hedgehog/n: 2
  heel/n: 2
  helmet/n: 2
  hit/v: 3
  hob/n: 0
  hog/n: 3
  hold/v: 2
  hope/v: 2
  hose/n: 3
  hostel/n: 2
  humour/n: 2
  hurt/v: 4
  icing/n: 2
  image/n: 3
  ingredient/n: 3
  inheritance/n: 2
  injection/n: 2
  instalment/n: 0
  insulation/n: 2
  interface/n: 2
  invite/v: 2
  item/n: 3
  itinerary/n: 3
  jellyfish/n: 2
  joystick/n: 2
  juicer/n: 2
  jumper/n: 3
  kale/n: 3
  keep/v: 3
  key (button)/n: 15
  kick/v: 3
  kit/n: 2
  kitty/n: 4
  knob/n: 2
  lager/n: 2
  lamb (meat)/n: 5
  landing/n: 3
  landslide/n: 2
  launcher/n: 0
  legs/n: 0
  leopard/n: 2
  lettuce/n: 3
  library/n: 3
  licence/n: 3
  lid/n: 2
  like/v: 2
  lime/n: 6
  lineup/n: 0
  link/n: 3
  litter/n: 2
  loading/n: 0
  lodge/n: 4
  logic (reasoning)/n: 2
  look (style)/n: 3
  loss/n: 3
  lounge/n: 2
  lozenge/n: 2
  make/v: 3
  mango/n: 2
  manner (bearing)/n: 2
  maple/n: 2
  marathon/n: 2
  mash/n: 0
  match/n: 2
  mate/n: 0
  material (fabric)/n: 3
  mechanic/n: 2
  medicine/n: 2
  meet/v: 2
  memory (storage)/n: 4
  mention/v: 2
  metro/n: 0
  microwave/n: 2
  midterm/n: 3
  mildew/n: 2
  milkshake/n: 0
  minister/n: 2
  miss/v: 2
  mite/n: 2
  mixer/n: 4
  mocha/n: 3
  model/n: 4
  module/n: 4
  mold/n: 5
  mole/n: 6
  monitor/n: 4
  monorail/n: 0
  mortality/n: 2
  mould/n: 4
  mouse (device)/n: 4
  mouth/n: 2
  mushroom/n: 5
  need/v: 2
  network (internet)/n: 5
  notification/n: 2
  oak/n: 2
  officer/n: 3
  olive/n: 4
  onion/n: 3
  operator/n: 2
  option/n: 2
  order/v: 2
  os/n: 0
  otter/n: 2
  outage/n: 2
  outfit/n: 2
  oyster (meat)/n: 2
  pace/n: 3
  package/n: 2
  packaging/n: 3
  packet/n: 3
  pairing/n: 2
  pants/n: 0
  party/n: 2
  passport/n: 2
  pasta/n: 2
  pastry/n: 2
  patch (software)/n: 5
  peach/n: 3
  pedal/n: 2
  peeler/n: 3
  penalty/n: 2
  pepper/n: 3
  perfume/n: 2
  personal manner/n: 0
  phlegm/n: 2
  pic/n: 2
  pill/n: 2
  pineapple/n: 2
  pipe/n: 2
  piranha/n: 2
  placement/n: 0
  plant/n: 2
  plate/n: 4
  plating/n: 0
  plot/n: 3
  plug/n: 5
  plum/n: 2
  port (socket)/n: 5
  portion (helping)/n: 7
  portrayal/n: 2
  position (job)/n: 6
  post/v: 2
  pound (money)/n: 2
  prescription/n: 2
  presentation/n: 2
  president/n: 3
  principal/n: 2
  printer/n: 3
  processor/n: 3
  product/n: 0
  profession/n: 2
  program (software)/n: 7
  program/n: 2
  promotion/n: 2
  protagonist/n: 2
  puke/n: 2
  pumpkin/n: 2
  quality/n: 0
  raccoon/n: 2
  racket (bat)/n: 4
  radiator/n: 2
  radio/n: 2
  ram/n: 5
  range (choice)/n: 6
  rape/n: 3
  reach/v: 2
  reaction/n: 3
  reception (signal)/n: 3
  recommend/v: 2
  recover/v: 2
  refill/n: 2
  release/n: 2
  remake/n: 0
  remedy/n: 2
  render/n: 0
  rep/n: 0
  reservation/n: 6
  resolution (outcome)/n: 4
  resolution (sharpness)/n: 2
  response/n: 3
  return/n: 2
  review/n: 2
  revision/n: 0
  reward/n: 2
  rib/n: 2
  ring/n: 8
  ringer/n: 0
  rise/v: 2
  roach/n: 4
  role/n: 2
  room (space)/n: 2
  round/n: 0
  router/n: 2
  run/n: 3
  runway/n: 4
  sake (drink)/n: 2
  salmon (food)/n: 3
  sangria/n: 0
  saw/n: 2
  scallop/n: 2
  scanner/n: 2
  scene/n: 6
  screen/n: 3
  screw/n: 4
  scum/n: 2
  seal/n: 9
  seat/n: 3
  selection/n: 2
  sequel/n: 2
  series/n: 2
  serve/v: 6
  share/v: 2
  shaver/n: 3
  sheet/n: 3
  shift/n: 3
  shipwreck/n: 3
  shoes/n: 0
  shooter/n: 5
  show/v: 4
  shrimp/n: 2
  shrink/v: 4
  shuttle/n: 2
  sidebar/n: 0
  sign/n: 2
  signal (reception)/n: 3
  sing/v: 2
  skirt/n: 2
  skunk/n: 4
  slice/n: 2
  slot (socket)/n: 6
  sludge/n: 2
  slug/n: 7
  smash/v: 2
  smog/n: 0
  smoothie/n: 2
  snag/n: 4
  snapper/n: 2
  snot/n: 2
  socket/n: 2
  soda/n: 2
  solo (music)/n: 2
  sound (audio)/n: 5
  soundtrack/n: 0
  spa/n: 3
  space (room)/n: 3
  speaker (loudspeaker)/n: 2
  special (dish)/n: 2
  spend/v: 2
  spice/n: 2
  spinach/n: 2
  spit/n: 2
  spread (paste)/n: 5
  spread/v: 2
  spritz/n: 0
  squad/n: 2
  staff/n: 0
  stain/n: 0
  stalker/n: 3
  stalking/n: 2
  starter/n: 5
  state/n: 4
  step/n: 3
  stew/n: 2
  steward/n: 3
  stocks/n: 0
  storage (memory)/n: 5
  stranger/n: 2
  stress/n: 2
  stroke (illness)/n: 3
  stroller/n: 2
  stylist/n: 2
  sub/n: 0
  subject (study)/n: 3
  subway/n: 0
  suite/n: 2
  sunburn/n: 2
  supply (provision)/n: 3
  support (help)/n: 2
  suspension (springs)/n: 5
  swallow/n: 3
  table service/n: 0
  table/n: 2
  tablet/n: 0
  taco/n: 2
  tailback/n: 0
  take/v: 4
  tap/n: 3
  tee/n: 0
  television/n: 3
  tell/v: 2
  teller/n: 3
  test/n: 3
  thesis/n: 2
  thing/n: 0
  thunder/n: 0
  tiger/n: 2
  time/n: 2
  tip (gratuity)/n: 2
  title (championship)/n: 4
  toaster/n: 2
  toilet/n: 2
  torch/n: 3
  track (song)/n: 5
  trailer/n: 3
  tram/n: 3
  transit/n: 2
  transmission/n: 5
  trooper/n: 3
  truffle (food)/n: 2
  trunk/n: 4
  tuna/n: 2
  turkey (meat)/n: 4
  turn/n: 2
  turtle/n: 2
  twitter/n: 0
  university/n: 3
  update/n: 0
  upgrade/n: 6
  vacancy/n: 0
  vacuum/n: 4
  value/n: 0
  van/n: 5
  varsity/n: 2
  ventilation/n: 2
  vermin/n: 2
  version/n: 2
  view/n: 2
  visit/v: 2
  volume (loudness)/n: 6
  voucher/n: 3
  wake/v: 2
  washer/n: 3
  website/n: 0
  whale/n: 2
  widget/n: 0
  wire/n: 2
  wireless/n: 0
  wonder/v: 2
  work/v: 2
  world/n: 4
  writing (prose)/n: 2
  zip/n: 4
  zoom/n: 0
  zucchini/n: 2
