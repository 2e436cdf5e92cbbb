# Whole classes of thing, and the classes of place in which they are a mishap.
source: model-written
classes:
  smearing stuff: >-
    jam, honey, syrup, treacle, butter, margarine, peanut butter, yogurt, yoghurt, custard, cream, ice cream, chocolate, icing, egg, yolk, sauce, ketchup, mayonnaise, mustard,
    gravy, curry, soup, porridge, spaghetti, salsa, beetroot, toothpaste, shaving foam, lipstick, mascara, nail polish, lotion, sunscreen, shampoo, hair dye, glue, paint,
    ink, marker, crayon, grease, oil, petrol, diesel, tar, mud, soot, ash, slime, glitter, gum, chewing gum, wax, cola, coke, soda, beer, wine, coffee, tea, juice, milk,
    smoothie, cement, manure, bird droppings
  kept clean: >-
    clothing, footwear, shirt, tie, dress, jacket, sleeve, collar, trousers, jeans, skirt, shoe, bed textile, bed, sofa, couch, armchair, cushion, carpet, rug, curtain,
    ceiling, upholstery, car seat, back seat, seat, remote, remote control, keyboard, laptop, phone, screen, television, tv, piano, paper item, homework, wallet, handbag,
    lap, pillow, lampshade, wallpaper, steering wheel, dashboard, camera
  yard dirt: soil, earth, dirt, mud, sand, gravel, grit, pebble, twig, sawdust, dust, ash, cobweb, compost, straw, fur, fluff, feather, rust, soot, moss
  small hardware: >-
    nail, screw, bolt, washer, staple, pin, needle, tack, paper clip, button, coin, battery, key, earring, ring, bottle cap, rubber band, string, wire, blade, plaster, bandage,
    glove, cigarette, matchstick, bristle, label, sticker, foil, cling film, cork, lego, bead, marble, sponge, tissue, toothpick
  sat-on place: sofa, couch, armchair, chair, seat, cushion, bed, mattress, pillow, carpet, rug, bath, shoe, boot, slipper, sock, sleeping bag, glove, saddle
  pricking thing: needle, pin, tack, drawing pin, thumbtack, thorn, shard, splinter, broken glass, razor blade, fishhook, syringe, staple, nail, lego
  worn thing: footwear, shoe, boot, wellington, slipper, sock, glove, sleeve, collar, trousers, shirt, helmet, hat, swimsuit, wetsuit, goggles, sleeping bag, pocket
  small creature: >-
    creeping pest, frog, toad, lizard, snake, slug, snail, crab, mouse, rat, bee, ant, earwig, centipede, cockroach, maggot, leech, jellyfish, bat, tadpole, cricket
  personal effect: >-
    phone, laptop, tablet, camera, wallet, purse, handbag, passport, key, glasses, sunglasses, watch, ring, earring, hearing aid, denture, suitcase, luggage, backpack, schoolbag,
    hat, shoe, coat, jacket, scarf, glove, umbrella, tent, bike, bicycle, scooter, pram, stroller, teddy, doll, drone, homework, letter, parcel, laundry, washing, ticket,
    pen, book, remote, headphones, earbud
  beyond reach: >-
    ditch, gutter, drain, sewer, puddle, toilet, river, canal, lake, pond, sea, harbour, well, ravine, gorge, cliff, motorway, highway, runway, railway line, lift shaft,
    elevator shaft, power line, nettle, bramble, swamp, bog, manhole, grate, bonfire, landfill, cesspit, slurry, fountain, treetop
  spinning machine: washing machine, wash, tumble dryer, dryer, dishwasher, microwave, oven, blender, shredder, vacuum, lawnmower, mower, garbage disposal, propeller, fan
  house pet: cat, kitten, dog, puppy, hamster, rabbit, gerbil, guinea pig, budgie, parrot, ferret, tortoise
  burning furnishing: >-
    curtain, sofa, couch, bed, mattress, carpet, rug, roof, attic, loft, wall, ceiling, kitchen, bedroom, garage, shed, barn, bin, engine, wiring, stairwell, hallway, tent,
    hair, sleeve, toaster, dryer, basement, hedge, thatch
  open flame: fire, flame, blaze, spark, ember
  swimming place: pool, swimming pool, swimming area, paddling pool, hot tub, bath, shallows, lido, jacuzzi
  water menace: shark, crocodile, alligator, jellyfish, snake, piranha, stingray, leech, eel
  water way: gutter, drain, drainpipe, downpipe, pipe, filter, pump, sewer, culvert, vent, chimney, nozzle, plughole
  clogging stuff: leaf, grass, moss, weed, root, twig, nest, mud, silt, sand, ice, fish, frog, bird, ball, sock, toy, fat, cement, gravel, fluff
  moving works: engine, gearbox, bearing, gear, lock, camera, lens, watch, hinge, zip, brake, printer, charging port, motor, turbine, spokes, chain
  working piece: >-
    chain, pedal, wheel, tyre, tire, hubcap, exhaust, bumper, wing mirror, windscreen wiper, propeller, saddle, handlebar, number plate, door, trailer, tile, slate, chimney,
    aerial, gutter, fence, trampoline, shed
  iced surface: wing, runway, road, motorway, pavement, sidewalk, step, stair, driveway, windscreen, windshield, pipe, rail, bridge, propeller, power line
  sweet store: sugar, sugar bowl, tea, coffee, cocoa, lemonade, cereal, jam, icing, ice cream, milkshake, fruit salad, trifle
  savoury seasoning: salt, pepper, garlic, vinegar, mustard, gravy, onion, curry powder, ketchup
  dental work: filling, crown, denture, tooth, brace, retainer, veneer
  vehicle top: car, bonnet, hood, windscreen, windshield, van, truck
  holed goods: >-
    sock, jumper, sweater, shirt, trousers, jeans, coat, glove, tights, pocket, bag, tent, umbrella, tyre, tire, hose, boat, hull, sail, mattress, carpet, floor, fence, tooth,
    parachute, balloon, kettle, pan, exhaust, tank, sheet, towel, curtain, sofa, door, windscreen
  made with holes: >-
    sieve, colander, strainer, grater, net, mesh, lace, doughnut, donut, bagel, swiss cheese, emmental, crumpet, flute, recorder, button, belt, watering can, flowerpot,
    shower head, sponge, golf course, bowling ball, needle, washer, salt shaker, birdhouse, pegboard, sourdough
  spilling stuff: >-
    smearing stuff, yard dirt, spilt liquid, bodily waste, bodily fluid, foul water, dumped waste, creeping pest, flour, sugar, rice, cereal, glass, hair, crumb, confetti, foam,
    powder, detergent, food, mould, mold, graffiti, rash, blood
  upright thing: motor vehicle, rail vehicle, water craft, caravan, trailer, crane, pram, stroller, wheelchair, fridge, wardrobe, goldfish, tortoise, sheep
  inner body: >-
    patient, leg, arm, thigh, shoulder, chest, back, neck, head, skull, knee, shin, calf, hip, buttock, cheek, abdomen, belly, stomach, gut, throat, lung, eye, foot, heel, wound
  piercing thing: arrow, dart, bullet, pellet, spear, harpoon, knife, blade, nail, hook, spike, thorn, skewer, fork, needle, swab, clamp, scalpel, sponge, gravel, glass, tick
  indoor fitting: boiler, radiator, fridge, cooker, oven, sofa, wall, floorboard, pipe, vent, duct, chimney, piano, washing machine, skirting board
facts:
  OutOfPlaceIn served fare: artifact, animal, yard dirt, small hardware, small creature, dental work
  OutOfPlaceIn poured drink: artifact, animal, yard dirt, small hardware, small creature, dental work, fish
  OutOfPlaceIn open water: artifact
  OutOfPlaceIn beyond reach: artifact, food, personal effect, furniture, working piece, small child, house pet
  OutOfPlaceIn lived-in place: body of water, fungus, mushroom, toadstool, sewage, floodwater, frog, toad, pigeon, bird, hornet, ivy
  OutOfPlaceIn worn thing: animal, food, small creature, snow, slush, rain, seawater, gravel
  OutOfPlaceIn electronic device: food, animal, substance
  OutOfPlaceIn moving works: food, animal, sand, grit, gravel, mud, dust, water, seawater, glue, chewing gum, hair, rust, finger, shoelace, scarf
  OutOfPlaceIn spinning machine: animal, house pet, small valuable, electronic device, pen, crayon, lipstick, finger, small creature
  OutOfPlaceIn water way: animal, artifact, clogging stuff
  BelongsIn served fare: >-
    cutlery, spoon, fork, knife, ladle, candle, skewer, fish, chicken, crab, prawn, shrimp, lobster, duck, lamb, turkey, salmon, tuna, clam, mussel, oyster
  BelongsIn poured drink: spoon, straw, teabag, stirrer
  BelongsIn open water: water craft, buoy, anchor, net, oar, paddle, pier, bridge, dam, submarine, surfboard, fish, trout, salmon, crab, lobster, oyster, duck, rod, line
  BelongsIn well: bucket, water, rope, pump
  BelongsIn toilet: toilet paper, bleach, brush
  BelongsIn oven: food, chicken, turkey, duck, fish, lamb, goose
  BelongsIn microwave: food, chicken, fish
  BelongsIn blender: food
  BelongsIn duvet: feather, down
  BelongsIn mattress: spring, straw
  BelongsIn roof: rain, snow, tile, slate, aerial, chimney, solar panel, bird, pigeon, moss
  BelongsIn orchard: wasp, bee
  BelongsIn bait box: maggot, worm
  BelongsIn engine: fuel, petrol, diesel, oil, coolant
  OutOfPlaceIn inner body: piercing thing
  OutOfPlaceIn indoor fitting: cage pet, zoo beast, snake, rat, mouse
  OutOfPlaceIn traffic way: ladder, furniture, tree, trailer, load
  OutOfPlaceIn baby bottle: bleach, detergent, alcohol, vodka
  OutOfPlaceIn roof: parcel, package, shoe, frisbee, drone, toddler
  OutOfPlaceIn car park: flowing water, floodwater
  OutOfPlaceIn bonnet: steam, smoke
  OutOfPlaceIn hood: steam, smoke
  OutOfPlaceIn brake line: air, water
  OutOfPlaceIn house pet: pill, battery, sock, coin, ring, poison, chocolate
  OutOfPlaceIn kept clean: smearing stuff, bodily waste, bodily fluid
  OutOfPlaceIn hair: jam, honey, syrup, porridge, yogurt, ketchup, spaghetti, tar, cement, candle wax, sand, bee, wasp, bat, bird droppings, burr
  OutOfPlaceIn sleeping place: yard dirt, small creature, farm animal
  OutOfPlaceIn sat-on place: pricking thing, small creature
  OutOfPlaceIn footwear: water, sand, mud
  OutOfPlaceIn tree: tent, trampoline, laundry, washing, hat, umbrella, shoe, ball, frisbee, gazebo, paraglider
  OutOfPlaceIn power line: kite, balloon, parachute, branch, tree, crane, ladder
  OutOfPlaceIn burning furnishing: open flame
  OutOfPlaceIn swimming place: water menace, leaf, mud, oil, rat, frog, nappy, diaper, motor vehicle, electronic device, farm animal, scum, litter
  OutOfPlaceIn road: working piece, furniture, luggage, suitcase, shopping, groceries, boulder, tree
  OutOfPlaceIn iced surface: ice, black ice
  OutOfPlaceIn sweet store: savoury seasoning
  OutOfPlaceIn salt shaker: sugar
  OutOfPlaceIn vehicle top: farm animal, bodily waste, bird droppings, egg, scratch, dent, graffiti, tar, sap
  OutOfPlaceIn holed goods: hole, rip, tear, puncture, gash, crack, split
  OutOfPlaceIn floor: soup, milk, juice, coffee, oil, paint, sewage, flour, sauce, water, wine
  OutOfPlaceIn wall: crayon, marker, lipstick, graffiti, mould, mold, soot, ketchup, spaghetti, egg, soup, fungus, mushroom
  OutOfPlaceIn eye: small hardware, yard dirt, smearing stuff, onion, hair, finger, thumb, elbow, branch, twig
  OutOfPlaceIn throat: small hardware, pill, sweet, grape, peanut, nut, popcorn, hair, lump
  OutOfPlaceIn stomach: small hardware, sock, stone, glass, toy
  OutOfPlaceIn nose: small hardware, water, seawater, chlorine
  OutOfPlaceIn tooth: spinach, seed, popcorn, lipstick, hole, cavity, crack
  OutOfPlaceIn windscreen: chip, crack, stone, brick, deer, bird
  OutOfPlaceIn windshield: chip, crack, stone, brick, deer, bird
  OutOfPlaceIn screen: crack, scratch, line, dead pixel, fingerprint, smear
  OutOfPlaceIn lens: scratch, crack, fingerprint, smear, fungus
  OutOfPlaceIn omelette: shell, eggshell
  OutOfPlaceIn cake: shell, eggshell, bone
  OutOfPlaceIn fillet: bone, scale, worm
  OutOfPlaceIn vegetable: caterpillar, slug, maggot
  OutOfPlaceIn recycling: nappy, diaper, battery, passport, cheque
  OutOfPlaceIn freezer: lettuce, phone, key, cat
  OutOfPlaceIn hot car: house pet
  OutOfPlaceIn water craft: water, rainwater
  OutOfPlaceIn motor vehicle: rainwater, snow, river, bee, wasp
  KeptIn bridge: motor vehicle, rail vehicle
  KeptIn cliff: motor vehicle
  KeptIn lead: dog
  KeptIn leash: dog
  KeptIn trailer: boat, horse, load
  KeptIn handle: blade, head
  KeptIn frame: lens, glass, door
  KeptIn bank: river, stream, canal
  KeptIn finger: wedding ring
  KeptIn line: washing, laundry
  KeptIn cot: baby
  KeptIn crib: baby
  KeptIn bed: patient, baby, toddler
  BelongsIn made with holes: hole
  BelongsIn drink: ice, lemon, lime, straw, umbrella, mint, olive
  BelongsIn pet shop: rat, mouse, snake, spider, lizard, cricket
  BelongsIn laboratory: rat, mouse, bacteria, acid, chemical, virus
  BelongsIn knee: plaster, bandage
  BelongsIn finger: plaster, bandage, ring, nail polish, nail
  BelongsIn arm: plaster, bandage, needle
  BelongsIn pincushion: needle, pin
  BelongsIn plank: nail, screw
  BelongsIn wall: nail, screw, hook
  BelongsIn bottle: cork
  BelongsIn shoe: polish, wax
  BelongsIn boot: polish, mud
  BelongsIn lip: lipstick
  BelongsIn page: ink
  BelongsIn canvas: paint
  BelongsIn chain: oil, grease
  BelongsIn hinge: oil, grease
  BelongsIn sink: water, dish, plate
  BelongsIn pond: frog, toad, tadpole, fish, weed, algae, newt, mud
  BelongsIn beach: sand, shell, crab, seaweed, pebble
  BelongsIn field: mud, manure, dung, bull, mouse
  BelongsIn pigsty: mud, manure
  BelongsIn ashtray: ash, cigarette, cigarette butt
  BelongsIn hook: worm, maggot, fish
  BelongsIn web: spider, fly
  BelongsIn candle: flame, wax
  BelongsIn fish: bone
  BelongsIn soup: bone, fish, egg
  BelongsIn coffee: cream, milk
  BelongsIn syringe: blood, needle
  BelongsIn test tube: blood, acid, urine, bacteria
  BelongsIn sheath: knife, sword, blade
  BelongsIn compost: mould, mold, peel, rot, slug
  BelongsIn pocket: phone, wallet, key, coin, chocolate, gum, chewing gum, lipstick, crayon, marker
  BelongsIn handbag: lipstick, mascara, gum, chewing gum, chocolate, lotion, sunscreen
