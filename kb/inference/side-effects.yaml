# What a thing is meant to put out or hold in, and what it puts out only when something is wrong.
source: model-written
classes:
  quiet works: gearbox, brake, brakes, clutch, bearing, wheel, axle, suspension, exhaust, hinge, pipe, radiator, boiler, fridge, freezer, hard drive, laptop, fan, bed, knee, chain
  noise maker: warning sounder, siren, horn, whistle, drum, bell, rattle, speaker, loudspeaker, megaphone, firework, trumpet
  heat keeper: insulation, flask, thermos, duvet, blanket, sleeping bag, double glazing, lid, tea cosy, wetsuit, curtain, coat
  baked thing: cake, bread, loaf, muffin, cookie, biscuit, pastry, pizza, pie, egg, fish, omelette, pancake, food
facts:
  ShouldNot make noise: quiet works
  ShouldNot make sound: quiet works
  ShouldNot make racket: quiet works
  UsedFor make noise: noise maker
  UsedFor make sound: noise maker
  UsedFor keep in: heat keeper, fence, cage, playpen, dam
  UsedFor keep heat: heat keeper
  UsedFor hold heat: heat keeper, pan, storage heater
  UsedFor make ice: freezer, ice maker
  UsedFor make bubble: soap, shampoo, bubble bath, detergent
  UsedFor make steam: kettle, iron, steamer, sauna, humidifier
  UsedFor make smoke: smoker, incense, flare, smoke machine
  ShouldNot make ice: fridge, air conditioner, radiator
  ShouldNot make bubble: paint, varnish, wallpaper, screen protector, tyre, tire, laminate
  ShouldNot make smoke: gadget, appliance, engine, motor vehicle
  ShouldNot make spark: gadget, appliance, socket, plug, switch
  ShouldNot burn oil: motor vehicle, engine
  ShouldNot drink oil: motor vehicle, engine
  ShouldNot eat battery: gadget, software, toy
  ShouldNot drain battery: gadget, software, charger
  ShouldNot lose heat: heat keeper, oven, house, room
  ShouldNot lose air: inflatable thing
  ShouldNot lose pressure: inflatable thing, boiler, brake, cabin
  ShouldNot lose water: liquid holder, radiator, pool, pond, engine
  ShouldNot lose colour: clothing, towel, carpet, curtain
  ShouldNot lose shape: clothing, cushion, pillow, mattress, hat, shoe
  ShouldNot remove paint: car wash, cleaning agent, tape, sponge, polish
  ShouldNot remove colour: detergent, washing machine, washing powder, shampoo
  ShouldNot remove paper: eraser
  ShouldNot block light: wall, fence, hedge, extension, tree, building, scaffolding
  ShouldNot block view: wall, fence, hedge, pillar, tree, building, scaffolding, post, crane
  ShouldNot hide stage: pillar, post, speaker
  ShouldNot stick: baked thing
  ShouldNot dissolve: cutlery, spoon, tool, clothing, footwear, toy
  ShouldNot bubble: paint, varnish, wallpaper, screen protector, laminate, drain, toilet
  ShouldNot turn: umbrella, milk
  UsedFor bite: brake, brake pad, clutch, saw, drill bit, crampon, tyre, tire
  UsedFor colour: dye, hair dye, paint, crayon, food colouring
  UsedFor color: dye, hair dye, paint, crayon
  UsedFor spray water: sprinkler, hose, shower, fountain, pressure washer
  UsedFor inflate: life raft, raft, dinghy, balloon
  UsedFor land: flying craft, rocket, parachute
  UsedFor stop: mosquito net, net, filter, firewall, goalkeeper, dam
  IsNaturally stop/v: motor vehicle, rail vehicle, lift, elevator
  ShouldNotBe flat: life raft, raft, airbag, life jacket, armband
  ShouldBe inflated: life raft, airbag, life jacket, inflatable thing
  OutOfPlaceIn line: tree, cow, car, lorry, landslide
  OutOfPlaceIn drip: air, bubble
  OutOfPlaceIn vein: air, bubble, clot
  OutOfPlaceIn house: flying craft, rocket, crane, lightning
  OutOfPlaceIn beach: ferry, ship, tanker, whale, submarine
  OutOfPlaceIn smoking part: steam
  OutOfPlaceIn fish tank: chalky stuff, smearing stuff, electronic device
  OutOfPlaceIn aquarium: chalky stuff, smearing stuff, electronic device
  OutOfPlaceIn goldfish bowl: chalky stuff, smearing stuff, cat
  BelongsIn purse: coin, money, cash, card, key
  BelongsIn wallet: coin, money, cash, card, banknote
  Undergoes stop: >-
    have shut, have closed, blow itself out, play itself out, wear itself out, be long gone, be done with, be a memory, be a distant memory, be in the past, be behind, have had its day,
    draw to a end, reach its end, meet its end, be called off, die down, be dead and buried, be over and done with, turn to dust, turn to ashes, come to a close, go for good
  Makes stop: be the last of, be the end of, see the last of, see the back of, hear the last of, spell the end of, mark the end of, draw a line under, lay to rest, bring to a end
  Makes contain: trace of/n, sign of/n
  Makes punish: catch up with, close in on, crack down on, throw the book at, take to court, take into custody, bring to justice, bring down, kick off, strip of, turf out
  AtMost 120: pulse, heart rate
  AtMost 30 people: queue, line, waiting room
  ShouldTake 15 minute: pick up/v, phone call, helpline, switchboard
  ShouldLast 4 day: rose, tulip, lily, carnation, daffodil
  BelongsIn hand: sharp tool, hard implement
  HasWorth costly: spend/v, owe/v
  ShouldNotBe sharp: dairy food, butchered food, soup, custard, tap water, mattress, pillow, cushion, seat, shoe, carpet
  ShouldNotBe spiky: soft furnishing, mattress, pillow, cushion, sofa, seat, carpet, towel, sock, jumper, sweater, handle, handrail, saddle
  ShouldNotBe piercing: appliance, machine, fan, brake, brakes, speaker, headphones, voice, pain, wind, cold
  ShouldNotBe wide: crack, gap, hole, split, tear, rip, wound, scar, deficit, divide, rift
  ShouldNotBe big: hole, gap, dent, stain, scratch, bruise, swelling, bill, debt, fine, mistake, backlog, overdraft, rip, tear, puddle
  ShouldNotBe deep: snow, slush, puddle, sewage, hole, rot, rust, grief, overdraft
  ShouldNotBe shaggy: lawn, hedge, garden, verge, haircut
  ShouldNotBe sheer: curtain, blind, trousers, leggings, skirt, swimsuit, uniform
  IsNaturally sheer: tights, stocking, veil, chiffon, gauze, cliff
  IsNaturally shaggy: rug, dog, sheep, pony, yak, beard, coat
  IsNaturally spiky: cactus, hedgehog, holly, thistle, pineapple, sea urchin, porcupine, hair
  IsNaturally piercing: whistle, siren, alarm, smoke alarm
  ShouldNot slide: doorstop, bookend, anchor, wedge, chock, clamp, tripod, bandage, plaster, wig, saddle, phone holder
  ShouldNot slide off: bandage, plaster, dressing, lid, wig, ring, glasses, strap
  ShouldNot bounce off: edged tool, saw, axe, drill, nail, dart, hammer
  UsedFor click: lock, latch, buckle, seatbelt, switch, mouse (device), pen
  Prevents poison: antidote, antivenom, charcoal
  KeptIn playpen: small child, puppy
  KeptIn high chair: small child
  KeptIn pram: small child
  KeptIn stroller: small child
  KeptIn car seat: small child
  KeptIn garden: house pet
  KeptIn stable: horse, pony, donkey
  KeptIn sty: pig, piglet
  KeptIn hive: bee, swarm
  BelongsIn nose: glasses, spectacles, sunglasses, stud, ring, freckle
  BelongsIn ear: earring, earbud, earplug, hearing aid, wax, stud
  BelongsIn oyster: pearl
  BelongsIn cake: candle, ribbon, coin
  OutOfPlaceIn glazed opening: ladder, pole, scaffolding, trampoline, car, bird, foot, fist, head, elbow
  OutOfPlaceIn slurry pit: farm animal, house pet, small child, personal effect
  OutOfPlaceIn pit: farm animal, house pet, small child, motor vehicle
  OutOfPlaceIn well: farm animal
  OutOfPlaceIn bog: farm animal, motor vehicle
  OutOfPlaceIn bonfire: needed paper, paper item, personal effect, house pet, hedgehog, aerosol
