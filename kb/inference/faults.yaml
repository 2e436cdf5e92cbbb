# The states that are a fault in a whole class of thing. natures.yaml has the exceptions.
source: model-written
classes:
  load-bearing part: >-
    floor, floorboard, joist, beam, rafter, girder, wall, ceiling, roof, staircase, stair, bridge, balcony, decking, deck, ladder, scaffolding, foundation, pillar, post,
    concrete, brickwork, mortar, plaster, handrail, banister, shelf, table, chair, bench, frame, axle, mast
  free-flowing powder: sugar, salt, flour, cocoa, washing powder, coffee granules, baking powder, spice, cement, cat litter, talc, icing sugar, milk powder, rice
  fire starter: match, matches, firelighter, fuse, firework, wick, log, wood, coal, tobacco, cigarette
  hand-held thing: >-
    remote, remote control, keyboard, mouse (device), phone, controller, menu, tray, pen, book, coin, banknote, toy, switch, knob, racket, umbrella, bag, wallet, key, glasses, headphones
  soft-on-skin thing: >-
    toothbrush, bristle, towel, tissue, toilet paper, sheet, pillow, pillowcase, blanket, sock, underwear, bra, vest, nappy, diaper, scarf, jumper, sweater, pyjamas, pajamas,
    slipper, insole, bandage, contact lens, teddy, cushion, sofa, armchair, seat, saddle, collar, robe, flannel
  passenger trip: flight, landing, takeoff, crossing, ride, drive, journey, voyage, road, runway
  shown picture: photo, photograph, picture, image, print, printout, scan, video, footage, screen, display, text, subtitle, projection, x-ray, reception
  keeping food: >-
    fish, seafood, meat, chicken, egg, milk, cream, bread, sandwich, salad, sushi, oyster, prawn, shrimp, lettuce, fruit, vegetable, cake, pastry, doughnut, donut, fries,
    rice, yogurt, coffee, oil
  fizzing drink: beer, lager, cola, coke, soda, lemonade, champagne, prosecco, tonic, cider
  steady light: screen, display, monitor, lamp, bulb, headlight, torch, projector
  holding weight: paperweight, doorstop, anchor, ballast, counterweight, sandbag, dumbbell, kettlebell
  off flavour: >-
    soap, bleach, chlorine, petrol, gasoline, diesel, plastic, rubber, metal, rust, cardboard, paint, detergent, disinfectant, mould, mold, mud, dirt, ash, ammonia, sulphur,
    sulfur, sewage, sweat, chemical, dishwater, sawdust, glue, perfume, fridge, sock, foot
  stale smell: >-
    fish, smoke, cigarette, tobacco, sweat, urine, vomit, sewage, drain, mould, mold, mildew, damp, gas, petrol, diesel, cabbage, onion, grease, dog, cat, foot, rubbish,
    garbage, egg, burning, sulphur, manure
facts:
  ShouldNotBe wet: >-
    furniture, electronic equipment, footwear, load-bearing part, free-flowing powder, fire starter, hand-held thing, electrical fitting, home surface, bed, sock, box,
    carton, bag, parcel, bread, cereal, biscuit, plug, brake, cable
  ShouldNotBe sticky: furniture, electronic equipment, hand-held thing, clothing, home surface, walking surface, paper item, towel, door, window, skin, cutlery, bottle
  ShouldNotBe greasy: furniture, clothing, hand-held thing, home surface, walking surface, bed textile, towel, paper item, handle, wall, soup, salad, cake, pastry
  ShouldNotBe slippery: hand-held thing, mat, bath mat, tool, knife, glove, tyre, tire, boot, saddle, rope, rung, bridge, slope, rock, seat, racket
  ShouldNotBe crumbly: load-bearing part, brick, tooth, filling, road, tyre, tire, rubber, foam, seal, cork, lipstick, soap, grout, cliff, paint, leather, bread, sole
  ShouldNotBe flexible: load-bearing part, key, nail, screw, drill bit, crutch, tripod, helmet, fork, spade, oar, tent peg, laptop, tray
  ShouldNotBe bouncy: load-bearing part, passenger trip, suspension, steering, footage
  ShouldNotBe soft: load-bearing part, wood, timber, tooth, nail, screw, drill bit, helmet, potato, crisps, chips, fries, toast, bacon, pickle, gherkin, nut, lettuce
  ShouldNotBe hollow: beam, joist, pillar, tooth, wall, dumbbell, potato, loaf, melon
  ShouldNotBe wobbly: load-bearing part, furniture, wheel, handle, tooth, heel, pedal, saddle, seat, toilet, tap, lamp, stand, hinge, knee, leg, voice, line
  ShouldNotBe crooked: load-bearing part, furniture, picture, painting, frame, door, window, haircut, tattoo, logo, label, print, glasses, collar, zip, lettering
  ShouldNotBe bent: load-bearing part, tool, cutlery, wheel, rim, nail, screw, pipe, oar, crutch, umbrella, ruler, disc, shelf, tray, pole, ski
  ShouldNotBe hard: >-
    soft-on-skin thing, free-flowing powder, butter, ice cream, marshmallow, cheese, dough, clay, putty, glue, paint, sponge, eraser, gum, raisin, doughnut, tortilla,
    carrot, meat, chicken, skin, stomach, bed, mattress
  ShouldNotBe solid: free-flowing powder, glue, paint, ink, honey, milk, sauce, gravy, soup, shampoo, lotion, nail polish, traffic, pillow, cake, bread
  ShouldNotBe lumpy: free-flowing powder, milk, bed, seat, lawn, road, plaster, wallpaper, carpet, cream, lotion, glue
  ShouldNotBe stiff: soft-on-skin thing, hinge, handle, pedal, steering, zip, zipper, drawer, window, key, button, keyboard, gear, brake, hair, leather, hose, trigger
  ShouldNotBe rough: soft-on-skin thing, passenger trip, hand, lip, edge, finish, paintwork, plaster, worktop, throat, shave, wine
  ShouldNotBe hairy: keeping food, ripening fruit, cheese, jam, tongue, soap, sink, plughole, bath, sheet, towel, plate, wall, leftovers, sauce, orange
  ShouldNotBe fuzzy: keeping food, cheese, jam, strawberry, raspberry, leftovers, sound, audio, signal, shown picture
  ShouldNotBe steamy: viewing glass, camera, window
  ShouldNotBe gritty: food, shown picture, toothpaste, lotion, floor, bearing, tap water
  ShouldNotBe slimy: food, furniture, clothing, walking surface, table ware, towel, sink, shower, bath, pool, sponge
  ShouldNotBe old: keeping food, tyre, tire, battery, mattress, towel, sheet, news, software, medicine, bandage, needle
  ShouldNotBe runny: egg white, white, ice cream, butter, cake, brownie, fudge, cement, concrete, glue, lipstick, dough, pie, scrambled egg, yogurt, cream, porridge
  ShouldNotBe flat: fizzing drink, wheel, ball, mattress, bread, muffin, scone, note, voice, joke, phone
  ShouldNotBe light: holding weight
  ShouldNotBe heavy: >-
    hand-held thing, tent, suitcase, rucksack, backpack, pushchair, stroller, vacuum, door, bread, pastry, dumpling, boot, shoe, kettle, pan, camera, headset
  ShouldNotBe dark: steady light, shown picture, room, kitchen, office, flat, apartment, bathroom, lighthouse, classroom
  ShouldNotBe faint: shown picture, steady light, alarm, ringtone, sound, voice, flavour, lettering
  ShouldNotBe loud: appliance, machine, motor vehicle, room, hotel, restaurant, neighbour, neighbor, clock, keyboard, shoe, pipe, bed, floor, library, printer
  ShouldNotBe hot: >-
    electronic equipment, hand-held thing, steering wheel, seat, room, car, train, bus, pavement, wheel, tyre, tire, wall, door handle, skin, wound, pillow, baby food,
    lemonade, beer
  ShouldNotBe sharp: furniture, edge, cot, crib, seat, handle, strap, buckle, shoe, saddle, spring, wire, label, cup, mug, spoon
  ShouldNotBe transparent: clothing, towel, bin bag, toilet door, wall, paint, paper
  ShouldNotBe salty: fruit, drink, cold drink, coffee, tea, water, cereal, porridge, biscuit, cookie, meringue, chocolate
  ShouldNotBe sweet: soup, stew, meat, fish, chips, tap water, mayonnaise, pasta, egg
  ShouldNotBe bitter: dairy food, sweet dish, ripening fruit, water, juice, bread, carrot, potato, nut, fish, meat
  ShouldNotBe sour: ripening fruit, fish, meat, egg, water, tea, juice, cake, porridge, pasta, bean, stew, orange, grape
  ShouldNotBe fizzy: keeping food, wine, juice, fruit, tap water, ketchup, dip
  ShouldNotBe empty: box, parcel, envelope, bottle, jar, tin, can, kettle, fridge, folder, file, backup, classroom, shop, nest, hive, safe, flask, pen, lighter, cylinder
  ShouldNotBe short: blanket, duvet, bed, sleeve, trousers, cable, cord, lead, hose, ladder, curtain, warranty, battery life, change, weekend, strap
  ShouldNotBe thin: wall, mattress, pillow, blanket, duvet, towel, coat, sock, carpet, soup, sauce, gravy, custard, paint, hair, toilet paper, bag, cushion
  ShouldNotBe green: keeping food, pool, hair, copper pipe, banana, tomato
  ShouldNotBe black: ripening fruit, baked good, keeping food, potato, onion, bacon, rice, wall, towel, smoke, oil
  ShouldNotBe grey: keeping food, sheet, towel, lawn
  ShouldNotBe brown: lawn, hedge, tap water, rice, towel, sheet, bathwater
  ShouldNotBe warm: fizzing drink, white wine, milk, butter, sushi, oyster, toilet seat
  ShouldNotBe cold: bath, shower, pool, radiator, toilet seat, bed, room, house, toast, egg, gravy, rice, pasta
  ShouldNotBe frozen: milk, egg, lettuce, salad, beer, wine, washing, laundry, hose, engine, door, sheet, middle, centre, center, chicken, burger, fish
  ShouldNotBe melted: chocolate, butter, cake, tyre, tire, shoe, toy, lid, bottle, bag, card, record, ice, ice cube
  ShouldNotBe dry: meat, fish, chicken, turkey, pork, rice, pasta, sandwich, burger, orange, glue, paintbrush, felt tip, battery, compost, lawn, field, crop, waterfall
  ShouldNotBe tough: meat, vegetable, bean, fish, squid, octopus, pasta, pastry, pizza, pancake
  ShouldNotBe open: zip, zipper, fly, fridge, gate, boot, trunk, tailgate, bonnet, hatch, stitch, drain, bottle, jar
  OutOfPlaceIn served fare: off flavour
  OutOfPlaceIn poured drink: off flavour
  OutOfPlaceIn wine: vinegar, cork
  OutOfPlaceIn milk: onion, garlic, fish, cheese, lump
  OutOfPlaceIn towel: stale smell
  OutOfPlaceIn bed textile: stale smell
  Makes contain: taste of, taste like, smell like, stink of, be thick with, be black with, be caked in, be caked with, be soaked in, be smeared with, be splattered with
  ShouldNotBe narrow: parking space, parking bay, seat, door, doorway, lane, aisle, shoe, boot, bath, path, bridge, hallway, stair, desk
  ShouldNotBe locked: fire door, emergency door, exit, lifeboat, medicine cupboard, changing room
  ShouldNotBe shiny: forehead, nose, face, tyre, tire, tread
  ShouldNotBe smoky: room, bedroom, kitchen, house, car, hotel, restaurant, bar, air, exhaust, engine, cabin, clothing, curtain
  ShouldNotBe shrill: brake, brakes, voice, speaker, headphones, audio, fan, bearing, engine
  CountsAs bouncy: springy
  CountsAs crumbly: crumbling, flaking, flaky
  CountsAs slimy: gloopy, mucous
  CountsAs solid: caked, set, rock-solid
  CountsAs steamy: steamed
