# Where a thing that is unwelcome elsewhere is at home, and where whole kinds of thing must not be.
source: model-written
classes:
  fire holder: fireplace, hearth, grate, stove, wood burner, furnace, kiln, forge, barbecue, grill, fire pit, brazier, lantern, boiler
  waste holder: bin, dustbin, trash can, skip, dumpster, landfill, compost, compost heap, sewer, septic tank, toilet, litter tray, drain, dump, nappy, diaper, potty
  animal holder: cage, tank, zoo, enclosure, terrarium, aquarium, vivarium, pen, hutch, trap
  wild place: forest, woods, jungle, desert, savannah, ocean, sea, swamp, mountain, wilderness, hedgerow, meadow, pond, burrow, nest, web, hive
  growing ground: soil, earth, compost, compost heap, field, flower bed, flowerbed, wormery
  body cavity: abdomen, belly, stomach, gut, bowel, intestine, chest, lung, skull, brain, womb, bladder, spine, eye, ear, throat, windpipe, thigh, foot, hand
  hard implement: implement, tool, cutlery, scissors, needle, nail, screw, pin, hook, blade, wire, swab, clamp, forceps, scalpel, pencil, dart, arrow, fork, skewer, drill bit
  flying object: ball, brick, stone, rock, branch, tree, hailstone, bullet, firework, drone, golf ball
  glazed opening: window, windscreen, windshield, skylight, greenhouse, conservatory, glass door, conservatory roof
  high or deep place: roof, rooftop, windowsill, window ledge, scaffolding, cliff, cliff edge, parapet, railing, well, river, pond, deep end, road, street, oven
  below ground room: basement, cellar, crawl space, loft, attic, hallway, living room, lounge, bedroom, footwell, hull, cabin, tent
  wet coating: paint, varnish, glue, superglue, oil, engine oil, dye, hair dye, syrup, creosote, cement
  motor fuel: petrol, diesel, gasoline, kerosene, paraffin, engine oil
  drinking supply: well, trough, water trough, reservoir, water tank, kettle, stream, river, lake, pond, aquifer
facts:
  BelongsIn fire holder: fire, flame, smoke, ash, soot, ember
  BelongsIn chimney: smoke, soot
  BelongsIn waste holder: filth, bodily waste, foul water, dumped waste, bodily fluid, waste
  BelongsIn animal holder: wild beast, creeping pest, zoo beast
  BelongsIn wild place: wild beast, creeping pest, zoo beast, thorn, nettle, mud
  BelongsIn growing ground: worm, earthworm, manure, dung, dirt, mud, beetle, fungus, bacteria
  BelongsIn cheese: mould, mold, hole
  BelongsIn yogurt: bacteria
  BelongsIn holster: gun, pistol
  BelongsIn museum: skeleton, skull, weapon, mummy
  BelongsIn prison: criminal, murderer, thief
  OutOfPlaceIn body cavity: hard implement, sharp debris
  OutOfPlaceIn glazed opening: flying object
  OutOfPlaceIn high or deep place: toddler, baby, infant
  OutOfPlaceIn below ground room: water, rain, rainwater, seawater, mud
  OutOfPlaceIn home surface: wet coating, goldfish
  OutOfPlaceIn clothing: wet coating
  OutOfPlaceIn drinking supply: motor fuel, toxic substance, foul water
  OutOfPlaceIn served fare: motor fuel
  OutOfPlaceIn vessel: hole, leak
  OutOfPlaceIn container: hole, crack
  OutOfPlaceIn shelter: hole, rip, tear
  OutOfPlaceIn roof: hole, gap
  OutOfPlaceIn footwear: hole
  OutOfPlaceIn pipe: hole, crack
  BelongsIn wall: paint
  BelongsIn ceiling: paint
