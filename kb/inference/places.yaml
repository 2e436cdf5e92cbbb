# Where things must not be, and where they must stay.
source: model-written
classes:
  foreign body: >-
    hair, pubic hair, fingernail, toenail, shard, broken glass, splinter, staple, screw, pebble, gravel, grit, sand, plastic, wire, metal, band-aid,
    cigarette butt, eggshell, feather, rubber band, thumbtack, razor blade, needle, microplastic, paper clip, lint
  creeping pest: >-
    vermin, mouse, fly, bug, insect, worm, caterpillar, beetle, spider, moth, wasp, hornet, snail, grub, gnat, mosquito, tick, scorpion,
    woodlouse, midge
  toxic substance: >-
    poison, bleach, arsenic, mercury, asbestos, cyanide, pesticide, weedkiller, antifreeze, toxin, salmonella, listeria, e. coli, bacteria, parasite,
    detergent, solvent, radiation, chemical, carcinogen
  served fare: >-
    food, meal, hot food, served dish, chilled dish, baked good, salad leaf, ripening fruit, dairy food, cereal, flour, baby food, lunchbox, chocolate,
    jam, wrap
  poured drink: drink, hot drink, cold drink, wine, milk, drinking water, tap water, water supply, baby bottle, water bottle, whisky, vodka
  lived-in place: >-
    indoor quarters, room, bathroom, kitchen, hotel, basement, cellar, loft, attic, hallway, pantry, conservatory, restaurant, shop, hospital, school,
    garage, tent
  sleeping place: bed, bed textile, cot, crib, bunk, hammock, pram, bassinet
  home surface: >-
    carpet, rug, sofa, couch, floor, wall, ceiling, curtain, upholstery, wallpaper, armchair, worktop, countertop, tablecloth, cushion, car seat,
    floorboard
  body opening: eye, ear, nose, nostril, throat, lung, windpipe, airway, wound
  soft flesh: foot, finger, hand, thumb, toe, heel, knee, leg, arm, skin, paw, hoof, gum, eye
  sharp debris: splinter, shard, thorn, broken glass, shrapnel, bullet, fishhook, thumbtack, rusty nail, barbed wire, stinger
  eye irritant: >-
    soap, shampoo, sand, grit, dust, smoke, chilli, chili, bleach, sunscreen, chlorine, pepper spray, tear gas, acid, sawdust, eyelash, lemon juice, glue,
    vinegar, sweat, insect, fly
  foul water: sewage, wastewater, floodwater, slurry, effluent, sludge, toxic waste, oil slick, runoff
  bodily waste: poo, poop, faeces, feces, excrement, urine, pee, wee, vomit, droppings, diarrhoea, diarrhea, turd, snot, dog mess
  staining stuff: >-
    red wine, ink, grease, ketchup, gravy, curry, mud, tar, chewing gum, blood, bleach, nail polish, crayon, soot, mustard, candle wax, coffee, juice,
    wine
  spilt liquid: water, coffee, tea, juice, beer, wine, milk, soda, cola, coke, rain, rainwater, seawater, moisture, condensation, soup
  harmful gas: smoke, fumes, carbon monoxide, exhaust fumes, radon, tear gas, smog, methane
  electronic device: >-
    gadget, hearing aid, car key, key fob, watch, memory card, usb stick, circuit board, motherboard, hairdryer, toaster, radio, vape, baby monitor
  electrical fitting: socket, fuse box, wiring, light fitting, plug, charging port, extension lead, switchboard
  small valuable: >-
    wallet, purse, key, ring, wedding ring, engagement ring, earring, necklace, bracelet, passport, credit card, bank card, cash, banknote, glasses,
    denture, retainer, contact lens, cheque, jewellery, jewelry, lottery ticket, phone
  open water: sea, ocean, river, lake, canal, pond, harbour, harbor, stream, creek, reservoir, bay, lagoon, estuary, marina
  wet place: open water, water, puddle, pool, swimming pool, bath, bathtub, sink, toilet, loo, hot tub, washing machine, wash, dishwasher, rain, mud
  disposal place: >-
    bin, dustbin, trash, garbage, rubbish, trash can, dumpster, skip, drain, sewer, gutter, plughole, toilet, shredder, landfill, garbage disposal,
    incinerator, storm drain
  wild beast: >-
    dangerous animal, fox, raccoon, skunk, possum, opossum, badger, squirrel, bat, pigeon, seagull, deer, moose, elk, monkey, baboon, weasel, mink, lizard
  farm animal: livestock, cattle, cow, sheep, goat, pig, bull, calf, ewe, donkey, horse, pony, heifer, llama, alpaca, hen, goose, piglet, bullock
  small child: toddler, baby, infant, newborn, preschooler, child, kid
  traffic way: >-
    motorway, highway, freeway, dual carriageway, interstate, railway line, railway track, train track, runway, level crossing, fast lane, roadway,
    main road, expressway
  child hazard: >-
    medicine cabinet, quarry, building site, construction site, mineshaft, ledge, rip current, storm drain, manhole, hot car, washing machine,
    tumble dryer, canal
  dangerous item: >-
    knife, gun, firearm, syringe, razor blade, broken glass, bleach, lighter, button battery, poison, cocaine, heroin, weapon, machete, explosive
  child place: playground, cot, crib, nursery, sandpit, sandbox, playpen, toy box, classroom, school, schoolbag, kindergarten, daycare
  crash site: >-
    ditch, ravine, hedge, river, canal, lake, pond, sinkhole, swamp, floodwater, snowdrift, wall, lamppost, shop window, living room, swimming pool,
    embankment, guardrail, central reservation, quicksand
  growing patch: vegetable patch, vegetable garden, flower bed, flowerbed, allotment, greenhouse, garden, seedbed, lawn, vineyard, cornfield
  garden pest: slug, snail, aphid, caterpillar, mole, gopher, vole, locust, weed, knotweed, bindweed, greenfly, whitefly, blight, deer, boar
  hen house: henhouse, coop, chicken coop, chicken run, hutch, aviary, sheepfold, lambing shed
  farm predator: fox, wolf, coyote, weasel, mink, stoat, raccoon, hawk, snake, rat, dingo
  dumped waste: litter, rubbish, garbage, trash, plastic, cigarette butt, syringe, broken glass, plastic bag, microplastic, fly-tipping, debris
  scenic place: beach, park, forest, countryside, playground, nature reserve, trail, meadow, woods, reef, verge
  road obstacle: debris, pothole, fallen tree, boulder, black ice, ice, oil, landslide, rubble, broken glass, floodwater, sinkhole
  engine part: engine, fuel tank, petrol tank, gas tank, gearbox, carburettor, carburetor, fuel line, bearing, cylinder, turbine
  private data: >-
    personal record, personal data, nudes, nude photo, credit card number, card details, trade secret, api key, credentials, customer data,
    patient record, private message, exam answers
  public view: >-
    internet, dark web, social media, facebook, twitter, instagram, tiktok, youtube, reddit, newspaper, tabloid, press, public, github, forum, group chat,
    billboard
  body output: urine, stool, vomit, phlegm, sputum, poo, poop, pee, saliva
  held captive: prisoner, inmate, convict, detainee, murderer
  zoo beast: lion, tiger, leopard, gorilla, python, tarantula, cobra, panther
  cage pet: hamster, gerbil, guinea pig, budgie, parakeet, canary, cockatiel, chinchilla, ferret
  rail vehicle: train, tram, locomotive, carriage, wagon, streetcar, freight train, roller coaster
facts:
  OutOfPlaceIn served fare: foreign body, creeping pest, toxic substance, filth, bodily fluid, sharp debris, glass, soap
  OutOfPlaceIn poured drink: foreign body, creeping pest, toxic substance, filth, bodily fluid, foul water, rust, sediment, soap
  OutOfPlaceIn table ware: creeping pest, filth, hair, lipstick, bodily waste, fingerprint
  OutOfPlaceIn lived-in place: >-
    creeping pest, wild beast, farm animal, foul water, harmful gas, bodily waste, mould, mold, mildew, asbestos, flame, intruder, burglar, prowler,
    squatter, puddle, damp
  OutOfPlaceIn sleeping place: creeping pest, wild beast, bodily fluid, bodily waste, sharp debris, filth, crumb, sand, pubic hair
  OutOfPlaceIn home surface: staining stuff, bodily waste, foul water, vermin, mould, mold, mildew, broken glass, cigarette burn
  OutOfPlaceIn clothing: staining stuff, bodily waste, creeping pest, mould, mold
  OutOfPlaceIn paper item: spilt liquid, staining stuff, mould, mold
  OutOfPlaceIn body opening: creeping pest, sharp debris, sand, grit, dirt, bead, gravel
  OutOfPlaceIn soft flesh: sharp debris, tick, leech, maggot
  OutOfPlaceIn eye: eye irritant
  OutOfPlaceIn lung: water, fluid, blood, smoke, dust, asbestos, tar, clot, fumes, shadow
  OutOfPlaceIn throat: fishbone, bone, coin, button battery, marble
  OutOfPlaceIn stomach: coin, magnet, button battery, worm, parasite, plastic, poison
  OutOfPlaceIn hair: chewing gum, gum, louse, lice, nit, glue, paint, spider, flea, tick, dandruff, vomit, slime
  OutOfPlaceIn shoe: stone, pebble, gravel, grit, sand, water, spider, scorpion, thorn
  OutOfPlaceIn body output: blood, pus, worm, parasite
  OutOfPlaceIn blood: toxic substance, clot, infection
  OutOfPlaceIn electronic device: spilt liquid, sand, dust, crumb, ant, virus, malware, spyware, ransomware
  OutOfPlaceIn electrical fitting: spilt liquid, finger, fork, mouse, rat
  OutOfPlaceIn engine part: water, sand, sugar, grit, rust, sludge, metal shavings, bird, rat, mouse
  OutOfPlaceIn diesel car: petrol, gasoline, unleaded
  OutOfPlaceIn diesel engine: petrol, gasoline, unleaded
  OutOfPlaceIn diesel tank: petrol, gasoline, unleaded
  OutOfPlaceIn petrol car: diesel
  OutOfPlaceIn petrol engine: diesel
  OutOfPlaceIn petrol tank: diesel
  OutOfPlaceIn gas tank: diesel
  OutOfPlaceIn tyre: nail, screw, thorn, glass, shard, spike
  OutOfPlaceIn tire: nail, screw, thorn, glass, shard, spike
  OutOfPlaceIn microwave: foil, tinfoil, metal, fork, spoon, phone
  OutOfPlaceIn washing machine: tissue, pen, lipstick, crayon, coin, chewing gum, pet
  OutOfPlaceIn water channel: hair, grease, fat, wet wipe, nappy, diaper, toy, root, cement, rat
  OutOfPlaceIn wet place: electronic device, paper item, wallet, purse, credit card, bank card, banknote, handbag
  OutOfPlaceIn disposal place: small valuable, electronic device, passport, heirloom, pet, small child
  OutOfPlaceIn open water: foul water, dumped waste, toxic substance, oil, diesel, small valuable, motor vehicle, luggage, corpse
  OutOfPlaceIn pool: bodily waste, foul water, wild beast, vermin, algae, broken glass, blood
  OutOfPlaceIn swimming pool: bodily waste, foul water, wild beast, vermin, algae, broken glass, blood
  OutOfPlaceIn scenic place: dumped waste, foul water, bodily waste
  OutOfPlaceIn street: foul water, dumped waste, dangerous animal, bodily waste, rat
  OutOfPlaceIn traffic way: small child, pet, farm animal, wild beast, road obstacle, pedestrian, trespasser
  OutOfPlaceIn road: toddler, farm animal, road obstacle, deer, moose, puppy, kitten, nail
  OutOfPlaceIn child hazard: small child, puppy, kitten
  OutOfPlaceIn child place: dangerous item, dangerous animal, bodily waste, cigarette butt, vermin
  OutOfPlaceIn crash site: motor vehicle, rail vehicle, flying craft, caravan, trailer
  OutOfPlaceIn growing patch: garden pest, farm animal, foul water, dangerous animal
  OutOfPlaceIn hen house: farm predator
  OutOfPlaceIn public view: private data
  OutOfPlaceIn basement: water, rainwater, groundwater
  OutOfPlaceIn cellar: water, rainwater, groundwater
  OutOfPlaceIn ceiling: water, rain, hole, crack, rat, mouse
  OutOfPlaceIn roof: hole, crack, rot, squirrel, rat, wasp
  OutOfPlaceIn wall: water, crack, termite, rat, mouse, damp, wasp
  OutOfPlaceIn tent: water, rain
  OutOfPlaceIn living room: rain, snow, river
  OutOfPlaceIn bedroom: rain, snow, river
  OutOfPlaceIn kitchen: flood, flame, blaze
  OutOfPlaceIn water craft: seawater, hole, leak, flame
  OutOfPlaceIn motor vehicle: creeping pest, wild beast, harmful gas, bodily waste, floodwater, flame, mould, mold
  OutOfPlaceIn flying craft: harmful gas, flame, snake, bomb
  OutOfPlaceIn cockpit: harmful gas, flame
  OutOfPlaceIn fridge: creeping pest, mould, mold
  OutOfPlaceIn luggage: creeping pest, snake, cocaine
  OutOfPlaceIn fire: paper item, electronic device, body extremity, pet, small child, aerosol
  OutOfPlaceIn spam folder: invoice, job offer, ticket, confirmation
  OutOfPlaceIn rough: golf ball
  OutOfPlaceIn bunker: golf ball
  KeptIn rail: rail vehicle
  KeptIn track: rail vehicle, race car, racing car, project
  KeptIn road: motor vehicle
  KeptIn runway: plane, aircraft, airliner, jet
  KeptIn field: farm animal
  KeptIn pen: farm animal
  KeptIn paddock: horse, pony, donkey
  KeptIn pasture: farm animal
  KeptIn coop: hen, chicken, rooster
  KeptIn hutch: rabbit, bunny, guinea pig
  KeptIn cage: cage pet, zoo beast, parrot
  KeptIn enclosure: zoo beast, farm animal, bear, wolf, elephant, crocodile
  KeptIn zoo: zoo beast, bear, wolf
  KeptIn water: fish, goldfish, whale, dolphin
  KeptIn tank: fish, goldfish, snake, fuel, petrol, diesel
  KeptIn aquarium: fish, goldfish
  KeptIn prison: held captive
  KeptIn jail: held captive
  KeptIn custody: held captive
  KeptIn motor vehicle: wheel, bumper, exhaust, wing mirror, tyre, tire, hubcap, number plate
  KeptIn bike: wheel, chain, pedal, saddle, cyclist, rider
  KeptIn bicycle: wheel, chain, pedal, saddle, cyclist, rider
  KeptIn horse: rider, jockey, saddle
  KeptIn hinge: door, gate, lid
  KeptIn socket: shoulder, hip, eyeball
  KeptIn roof: slate, tile, shingle, chimney, solar panel
  KeptIn wall: shelf, radiator, plaster, wallpaper, mirror, tile, cabinet, bracket
  KeptIn ceiling: plaster, chandelier, ceiling fan, light fitting
  KeptIn shoe: sole, heel
  KeptIn tooth: filling, crown, veneer
  KeptIn ring: diamond, gemstone
  KeptIn pipe: gas, sewage, steam
  KeptIn sewer: sewage
  KeptIn pipeline: oil, gas
  KeptIn tanker: oil, fuel
  KeptIn engine: oil, coolant
  KeptIn battery: acid
  KeptIn reactor: radiation
  KeptIn lab: virus, pathogen
  KeptIn laboratory: virus, pathogen
  KeptIn nest: chick, nestling, hatchling
  KeptIn mooring: water craft
  KeptIn course: water craft, flying craft
  KeptIn control: fire, blaze, bonfire, motor vehicle, crowd, spending, inflation, diabetes
