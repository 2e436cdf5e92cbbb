# Further states that spoil a thing, or that are natural to it, by what it is made of and what it is for.
source: model-written
classes:
  pouring drink: milk, water, tap water, juice, wine, beer, tea, coffee, lemonade, cider, vinegar, petrol, diesel, ink
  climbing aid: rung, ladder, step, stair, tread, handhold, foothold, handrail, banister, stile, gangplank, footbridge
  taut thing: trampoline, tent, hammock, net, drum, guitar string, washing line, clothesline, fence, sail, awning, canvas, rope, chain, belt, elastic, waistband, strap
  mild sweet: ice cream, custard, milk, yogurt, yoghurt, jelly, cake, porridge, milkshake, trifle, cereal, fruit, juice, lemonade, baby food, toothpaste, marshmallow
  running machine: engine, motor, radiator, brake, brakes, bonnet, laptop, charger, battery, socket, plug, printer, dashboard, gearbox, compressor, tyre, tire
  natural water: river, stream, lake, sea, canal, pond, beach, well, reservoir, tap water, drinking water
  rough ground: cobble, cobblestone, track, trail, farm track, field, hillside, mountain path, ploughed field, moor, riverbed, scree, dirt road
  soft fruit: banana, peach, plum, avocado, mango, strawberry, raspberry, melon, kiwi, fig, apricot, tomato, blueberry
  worn accessory: watch, ring, bracelet, necklace, earring, glasses, headphones, earbud, wallet, phone, helmet, shoe, case, hearing aid
  yard place: churchyard, cemetery, playground, schoolyard, car park, high street, golf course, cricket pitch, football pitch, patio, driveway, porch, shop, supermarket, airport
  hall place: hall, hallway, corridor, lobby, landing, stairwell, lounge, living room, bedroom, kitchen, dining room, classroom, office, ward, cabin, attic, loft
  chalky stuff: chalk, plaster, cement, talc, soap, washing powder, paint, glue, ink, dye, petrol, diesel, perfume, shampoo, bleach, medicine
facts:
  ShouldNotBe thick: pouring drink, accent, air, phone, laptop, tablet, pancake, crepe, makeup, scum, paint
  ShouldNotBe soft: climbing aid, cracker, cereal, ice, ice cube, concrete, cement, wall, roof, carrot, apple, onion, garlic
  ShouldNotBe loose: climbing aid, taut thing, tile, floorboard, brick, tooth, wheel, lid, cap, seat, hinge, nut, strap, helmet, ring, shoe, plug, socket, wire, bandage
  ShouldNotBe baggy: taut thing, bed, cushion, chair, shelf, floor, gutter, nappy, diaper, jumper, collar
  ShouldNotBe spicy: mild sweet
  ShouldNotBe crunchy: soft fruit, mild sweet, bread, fish, meat, cheese, sauce, gravy, sheet, sock, brake, bearing, neck, hip
  ShouldNotBe steaming: running machine
  ShouldNotBe smoking: running machine, appliance, oven, toaster, pan, wire
  ShouldNotBe foamy: natural water, oil, urine, milk, jam, soup, juice, sauce
  ShouldNotBe oily: natural water, hair, skin, floor, coffee, sheet, towel
  ShouldNotBe orange: natural water, hair, tan, tooth, sky, laundry, bathwater
  ShouldNotBe cloudy: pouring drink, oil, honey, varnish, aquarium, bathwater
  ShouldNotBe metallic: food, pouring drink, taste
  ShouldNotBe soapy: food, pouring drink, glass, plate, cup
  ShouldNotBe fishy: chicken, meat, egg, milk, water, towel, oil, butter, rice
  ShouldNotBe mealy: apple, peach, tomato, pear, melon, prawn, shrimp, fish
  ShouldNotBe woody: asparagus, parsnip, carrot, radish, turnip, pear, bean
  ShouldNotBe stringy: bean, celery, meat, avocado, mango, hair
  ShouldNotBe gooey: meat, chicken, fish, bread, rice, pasta, keyboard, handle, floor, paint, tarmac, dough
  ShouldNotBe bulky: worn accessory, laptop, camera, charger, pushchair, stroller, tent, sleeping bag, remote
  ShouldNotBe ripe: bin, dustbin, sock, nappy, diaper, fridge, drain, shoe, armpit, laundry
  ShouldNotBe brittle: hair, nail, fingernail, bone, plastic, rubber, cable, leather, paper, paint, seal, tyre, tire, rope
  ShouldNotBe porous: roof, wall, tent, boat, bucket, cup, vase, tank, pipe, raincoat
  ShouldNotBe sandy: bed, sheet, towel, food, carpet, camera, lens
  ShouldNotBe dusty: food, furniture, room, shelf, lens, air, bed, hotel
  ShouldNotBe itchy: clothing, bed textile, skin, scalp, eye, label, hat, wig
  ShouldNotBe squeaky: furniture, floor, door, hinge, brake, brakes, wheel, shoe, stair, gate, voice, pedal
  ShouldNotBe spongy: brake, brakes, pedal, steering, floor, floorboard, wall, keyboard, meat, apple, potato, radish
  ShouldNotBe patchy: paint, lawn, tan, dye, signal, coverage, beard, wifi, print, varnish
  ShouldNotBe bare: wire, cable, shelf, cupboard, fridge, tyre, tire, lawn, larder
  ShouldNotBe sparse: hair, crowd, audience, lawn, topping, filling, menu, furniture, documentation
  ShouldNotBe crusty: sheet, towel, sock, plate, fork, eye, carpet, tap
  ShouldNotBe swollen: body part, battery, tin, can, door, floorboard, book, carton
  ShouldNotBe numb: body extremity, face, tongue
  ShouldNotBe upside-down: motor vehicle, water craft, picture, label, logo, print, cake, pizza, parcel, goldfish, screen
  ShouldNotBe backwards: label, logo, print, battery, sign, seat, shirt
  ShouldNotBe colourless: photo, print, garden, performance
  ShouldNotBe odourless: perfume, rose, candle, air freshener, coffee, incense
  ShouldNotBe silent: alarm, smoke alarm, siren, doorbell, horn, whistle, phone, television, tv, piano, engine, audience
  ShouldNotBe still: fan, escalator, pump, heart, clock, conveyor belt, traffic, queue, champagne
  ShouldNotBe smooth: tyre, tire, tread, sandpaper, file, sole, grip, nail file, brake pad, velcro
  ShouldNot repel water: towel, sponge, nappy, diaper, bath mat, kitchen roll, mop
  ShouldNotBe frayed: rope, cable, cord, strap, seat belt, harness, flex, shoelace, cuff, collar, hem
  UsedFor knock out: sleeping pill, sleeping tablet, sedative, anaesthetic, tranquilliser
  OutOfPlaceIn baby food: bone, pip, shell, lump
  ShouldNotBe waterproof: towel, sponge, nappy, diaper, bath mat
  ShouldNotBe absorbent: raincoat, umbrella, tent, worktop, tarp
  ShouldNotBe flammable: mattress, sofa, curtain, cladding, pyjamas, pajamas, toy, costume, insulation
  ShouldBe absorbent: towel, sponge, nappy, diaper, bath mat, kitchen roll, mop, cat litter
  ShouldBe foamy: soap, shampoo, bubble bath, shaving foam, cappuccino, beer, lather, bath
  ShouldBe bouncy: ball, trampoline, tennis ball, basketball, bouncy castle
  IsNaturally bumpy: rough ground, toad, gherkin, braille, roller coaster, dodgem, cauliflower, raspberry
  IsNaturally muddy: rough ground, path, pig, pigsty, bog, swamp, riverbank, estuary, wellington, potato, farmyard, puddle, rugby pitch
  IsNaturally slimy: jelly, slug, snail, frog, eel, okra, seaweed, oyster, worm, slime, algae, egg white, aloe
  IsNaturally bulky: sack, bale, duvet, sofa, wardrobe, piano, mattress, parka, barrel, armchair
  IsNaturally foamy: sea, surf, wave, meringue, mousse, milkshake, latte
  IsNaturally gooey: brownie, brie, camembert, caramel, fudge, marshmallow, cheese, honey, cookie, fondant, slime
  IsNaturally crunchy: toast, nut, gravel, snow, leaf, granola, crumble, cereal, honeycomb, praline, crackling, peanut butter, cornflakes
  IsNaturally spongy: sponge, cake, moss, mushroom, marshmallow, tofu, foam, crumpet
  IsNaturally stringy: mozzarella, cheese, spaghetti, mop, pulled pork
  IsNaturally crusty: bread, baguette, loaf, roll, pie, sourdough
  IsNaturally sandy: beach, desert, dune, soil, seabed, bunker, sandpit
  IsNaturally dusty: desert, attic, chalk, flour, quarry, track, barn
  IsNaturally squeaky: toy, dog toy, mouse, halloumi, rubber duck, balloon
  IsNaturally brittle: toffee, meringue, wafer, cracker, poppadom, eggshell, twig, icicle, chalk
  IsNaturally fishy: fish, anchovy, sardine, kipper, fish sauce, harbour, cod liver oil
  IsNaturally oily: mackerel, sardine, olive, salmon, pesto, dressing, rag, chain
  IsNaturally bare: tree, branch, desert, rock, foot, arm, floorboard
  IsNaturally yellow: leaf, banana, lemon, butter, yolk, daffodil, sunflower, corn, custard, cheese, straw, mustard
  IsNaturally green: pond, lime, pesto, pea, olive, frog, moss, apple, grape, tea, mint
  IsNaturally prickly: cactus, hedgehog, holly, thistle, bramble, rose, pineapple, gorse, porcupine
  IsNaturally noisy: market, playground, stadium, carnival, party, fairground, parade, drum
  IsNaturally crowded: carnival, festival, market, parade, dance floor, stadium, hive
  IsNaturally dead: fossil, leaf, firewood, wasp, mosquito, flea, cockroach, weed
  IsNaturally blank: paper, notebook, canvas, cheque book, whiteboard, sketchbook
  IsNaturally small: ant, seed, button, baby, kitten, puppy, espresso, earring, pill, microchip, bead, toy, canape
  IsNaturally narrow: ribbon, alley, canoe, kayak, needle, thread, gorge, tie
  IsNaturally long: river, giraffe, marathon, rope, spaghetti, snake, train, novel, scarf, summer
  IsNaturally high: cliff, mountain, tower, sky, shelf, diving board, kite, plane
  IsNaturally bland: tofu, rice, water, porridge, cracker, baby food
  IsNaturally weak: newborn, kitten, shandy
  IsNaturally wild: wolf, fox, flower, meadow, salmon, garlic, moor
  OutOfPlaceIn yard place: farm animal, zoo beast
  OutOfPlaceIn hall place: snow, rain, rainwater, floodwater, hose, sprinkler, sewage, mud, farm animal, wild beast, motor vehicle
  OutOfPlaceIn house pet: smearing stuff, wet coating, tick, flea, thorn, burr
  OutOfPlaceIn poured drink: chalky stuff
  OutOfPlaceIn served fare: chalky stuff
  OutOfPlaceIn garden: dumped waste, dangerous item
  OutOfPlaceIn front garden: dumped waste
  ShouldNot fill: wellies, wellington, welly, wader, shoe, mask, watch, lung, footwell
  ShouldNot fold: tool, cutlery, spade, shovel, fork, crutch, oar, tent pole, tent peg, nail, key, bed, stool
  ShouldNot steam: running machine
  ShouldNot cook: cold store, cool box, cooler, greenhouse, tent
  ShouldNot shed: broom, mop, toothbrush, duster, sofa, coat, scarf, toy
  ShouldNot put on: diet
  ShouldNot blow spark: appliance, gadget, hairdryer
  ShouldNot blow smoke: appliance, gadget, hairdryer, heater, fan, engine
  ShouldNot blow dust: vacuum, vacuum cleaner, hoover, heater, fan
  ShouldNot leave streak: cleaning tool, cleaning agent, wiper, printer, mop
  ShouldNot leave mark: cleaning tool, cleaning agent, eraser, iron, tape, deodorant, shoe, printer
  ShouldNot leave residue: cleaning tool, cleaning agent, tape, sticker, deodorant, shampoo
  ShouldNot leave bristle: broom, brush, paintbrush, toothbrush
  ShouldNot leave fluff: towel, cloth, duster, mop, jumper
  ShouldNot lose time: clock, watch
  ShouldNot gain time: clock, watch
  ShouldNot gain minute: clock, watch
  ShouldNot lose minute: clock, watch
  Leaves awake: alarm clock, alarm, cockerel, rooster
