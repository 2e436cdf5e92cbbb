# More places where things must not be: on the floor, in the heat, out in the rain.
source: model-written
classes:
  floor level: floor, ground, pavement, sidewalk, carpet, rug, lawn, driveway, dirt, mud, gutter, road, lap, tarmac, patio
  dropped fare: served fare, cake, ice cream, dinner, egg, soup, toast, pizza, sandwich, shopping, groceries, toothbrush, dummy, pacifier, contact lens, denture
  roof part: tile, slate, shingle, chimney, chimney pot, aerial, satellite dish, guttering, roof
  car fluid: oil, engine oil, coolant, petrol, diesel, fuel, brake fluid, antifreeze
  water dweller: fish, goldfish, whale, dolphin, koi, tadpole
  dry surface: counter, worktop, carpet, floor, table, beach, sand, lawn, pavement, patio, rug, sofa
  hot spot: radiator, heater, stove, hob, oven, sun, fire, dashboard, barbecue, hotplate
  melting thing: frozen treat, chocolate, butter, candle, ice, lipstick, crayon, electronic device, vinyl, insulin, aerosol
  grounding place: rock, rocks, reef, sandbank, seabed, mudflat, shoal, bottom
  public transport: train, bus, taxi, cab, plane, tram, subway, tube, ferry
  stinging insect: bee, wasp, hornet, swarm, ant
  smoking part: >-
    dashboard, bonnet, hood, engine, socket, plug, laptop, phone, charger, toaster, dryer, washing machine, tv, television, fuse box, wing, cockpit, roof, attic, window,
    vent, wall, battery, microwave, computer, printer
  house fabric: ceiling, wall, floor, light fitting, socket, floorboard, skirting board, roof, window frame, fuse box
  swallowed hazard: pill, battery, button battery, coin, marble, magnet, bead, bleach, detergent, cigarette, pin, nail, screw, stone, slug, glass
  outdoor weather: rain, snow, storm, downpour, puddle, frost, hail
  kept dry: >-
    parcel, package, post, mail, letter, book, laptop, phone, mattress, sofa, washing, laundry, luggage, suitcase, camera, piano, guitar, cardboard, firewood, hay,
    cement, pram, baby
  heavy faller: tree, oak, pine, branch, trunk, pole, crane, boulder, wall, chimney, scaffolding, lamppost, pylon, mast, wardrobe, bookcase
  crushed thing: car, garage, shed, house, roof, greenhouse, conservatory, fence, power line, track, road, tent, caravan, foot, leg, bed
  wrong wearer: dog, cat, hair, face, baby, dress, shirt, suit, trousers, shoe, window, car
  sharp tool: knife, scissors, razor, needle, saw, axe, blade, drill, fork, hook
  flowing water: river, sea, tide, stream, lava, mudslide, landslide
  vehicle part: wheel, tyre, bumper, exhaust, trailer, door, wing, propeller
  body scrap: tooth, fingernail, hair, plaster, bandage, eyelash, scab, beak
  prized planting: rose, roses, flower bed, vegetable, cabbage, lettuce, crop, wheat, corn, barley, seedling, orchard
  indoor room: front room, sitting room, dining room, lounge, kitchen, bedroom, conservatory, shop window
  needed paper: letter, contract, certificate, will, deed, receipt, prescription, passport, visa, ticket, manuscript, notes, photo, cheque, banknote
  wet place: bathwater, dishwater, fountain, gutter, ditch, floodwater, toilet bowl, fish tank
facts:
  OutOfPlaceIn floor level: dropped fare
  OutOfPlaceIn lawn: roof part, motor vehicle, foul water
  OutOfPlaceIn garden: roof part, foul water, flying craft
  OutOfPlaceIn street: roof part
  OutOfPlaceIn driveway: roof part, car fluid, foul water
  OutOfPlaceIn floor: car fluid, plaster, ceiling, blood, broken glass, grandparent
  OutOfPlaceIn road: car fluid, cargo, load, exhaust, bumper
  OutOfPlaceIn dry surface: water dweller
  OutOfPlaceIn hot spot: melting thing
  OutOfPlaceIn grounding place: water craft
  OutOfPlaceIn public transport: passport, wallet, purse, handbag
  OutOfPlaceIn lived-in place: stinging insect, snake, bat, smoke, sewage, river, gas
  OutOfPlaceIn smoking part: smoke, flame, spark, fumes
  OutOfPlaceIn house fabric: water, rain, sewage, smoke, spark, stinging insect
  OutOfPlaceIn tap: mud, rust, sewage, sand, worm, sludge
  OutOfPlaceIn mouth: battery, button battery, coin, marble, magnet, bead, bleach, detergent, slug, fly, wasp, sand, soap, hair, glass, blood
  OutOfPlaceIn nose: swallowed hazard, pea, crayon
  OutOfPlaceIn ear: swallowed hazard, water, pea
  OutOfPlaceIn outdoor weather: kept dry
  OutOfPlaceIn crushed thing: heavy faller
  OutOfPlaceIn wrong wearer: wet coating, bodily waste, chewing gum, tar
  OutOfPlaceIn soft flesh: sharp tool
  OutOfPlaceIn roof: car, van, truck, ball
  OutOfPlaceIn railway: farm animal, small child, motor vehicle, pet, tree
  OutOfPlaceIn track: farm animal, small child, tree, debris, pet
  OutOfPlaceIn hand: door handle, doorknob, steering column, tooth
  OutOfPlaceIn tree: drone, kite, balloon, parachute, motor vehicle, flying craft
  OutOfPlaceIn open water: flying craft, tent, bike, bicycle, pram, stroller, hat, shoe, dropped fare
  OutOfPlaceIn field: plane, airliner, train, bus
  OutOfPlaceIn hedge: parcel, package, cyclist
  OutOfPlaceIn disposal place: parcel, homework, ticket, cheque, medication, essay, present, gift, application, drawing
  OutOfPlaceIn oven: plastic, phone, cat, tea towel
  OutOfPlaceIn tea: salt, vinegar, gravy
  OutOfPlaceIn coffee: salt, vinegar, gravy
  OutOfPlaceIn custard: salt, garlic, onion
  OutOfPlaceIn bed: water, coffee, tea, juice, soup, mud
  OutOfPlaceIn bag: spilt liquid, shampoo, ink, yogurt, oil
  OutOfPlaceIn suitcase: shampoo, wine, water, ink, oil
  OutOfPlaceIn lap: spilt liquid, hot drink, hot food
  OutOfPlaceIn keyboard: spilt liquid, crumb
  OutOfPlaceIn public view: password, address, phone number, diary, medical record, bank details, salary, pin
  OutOfPlaceIn repository: password, api key, credentials, private key
  OutOfPlaceIn motorway: cyclist, mattress, ladder
  OutOfPlaceIn engine: cat, kitten, flame
  OutOfPlaceIn chimney: bird, nest, pigeon, squirrel
  OutOfPlaceIn fuel: water, sugar, sand, dirt
  OutOfPlaceIn flour: weevil, moth, mite
  OutOfPlaceIn hive: hornet, wasp, mite, mouse
  OutOfPlaceIn pond: small child, car, oil, heron
  BelongsIn tap: water
  BelongsIn hive: bee, swarm
  BelongsIn exhaust: smoke, fumes
  BelongsIn stock: bone
  BelongsIn toolbox: sharp tool, nail, screw
  BelongsIn drawer: sharp tool
  BelongsIn bandage: blood
  BelongsIn vein: blood
  BelongsIn barn: livestock, hay
  OutOfPlaceIn indoor room: motor vehicle, flowing water, heavy faller, farm animal
  OutOfPlaceIn ditch: vehicle part, cyclist, rider, pram, stroller, farm animal, parcel, bike, bicycle
  OutOfPlaceIn served fare: body scrap
  OutOfPlaceIn prized planting: farm animal, garden pest
  OutOfPlaceIn shredder: needed paper
  OutOfPlaceIn washing machine: needed paper
  OutOfPlaceIn rail: toddler, baby
  OutOfPlaceIn high street: flowing water
  OutOfPlaceIn house: flowing water
  OutOfPlaceIn water: motor vehicle, rail vehicle, electrical fitting, needed paper
  OutOfPlaceIn wet place: electrical fitting, needed paper
  OutOfPlaceIn below ground room: snow, ice, sewage, river
  OutOfPlaceIn child place: glass, nail, dog mess
  OutOfPlaceIn handbag: spilt liquid, ink, yogurt
  OutOfPlaceIn pocket: ink, egg, chewing gum, wasp
  OutOfPlaceIn wall: cage pet, kitten, squirrel, bird
  BelongsIn wrapper: chewing gum, sweet, chocolate
  BelongsIn cupboard: cleaning agent, bleach
  BelongsIn pillow: feather
  BelongsIn garden: spider, worm, bee, beetle, frog, hedgehog, ant
  BelongsIn bottle: poison, bleach, ink, acid
  BelongsIn tin: paint
  BelongsIn tank: fuel, petrol, diesel, oil
