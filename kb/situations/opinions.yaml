# What reviewers say of a part, a dish or a service that is a verdict, though no word of it is one.
source: model-written
classes:
  device part: battery, screen, display, keyboard, trackpad, touchpad, mouse (device), charger, adapter, power supply, cord (lead), cable, port (socket), speaker (loudspeaker), fan, hinge, motherboard, hard drive, drive (disk), disk, webcam, lens, button (switch), key (button), motor (part), pump, compressor, sensor, remote, power cord, graphics card, logic board
  wanted capacity: memory (storage), ram (memory), storage, space (room), room (space), legroom, power (performance), battery life, port (socket), feature (function), option, choice, variety, seating, parking, flavour, flavor, topping, filling (food)
  wanted character: atmosphere, ambience, ambiance, character (charm), charm, flavour, flavor, taste, seasoning, service, support (help), customer service, privacy, variety
  wanted facility: wifi, wi-fi, bluetooth, backlight, webcam, port (socket), slot (socket), manual, instructions, documentation, warranty, charger, remote, hot water, air conditioning, elevator, parking
  welcome extra: shipping, delivery, parking, wifi, wi-fi, breakfast, refill, upgrade, update, dessert, drink, appetizer, software, returns, repair
  venue mood: atmosphere, ambience, ambiance, vibe, decor, setting, interior, dining room, patio, garden
  offered range: menu, selection, wine list, beer list, choice, variety, range (choice)

situations:
  # Parts of a device
  part has to be replaced: {is: product fault, say: have|need to replace <device part>; replace <device part> twice|again; <device part> need replacing|replacement|repair}
  part gives out: {is: product fault, say: <device part> die|quit|fry; <device part> stop working|responding|charging; <device part> give|burn|wear out; <device part> go bad|dead}
  part comes apart: {is: shoddy construction, say: <device part> come|fall|pop|snap off; <device part> come|work loose; <device part> wobble|creak|flex|peel}
  part is not recognised: {is: product fault, say: not recognize|recognise|detect <device part>; <device part> not respond|register}
  part is too small to use: {is: poor quality, say: tiny|cramped keyboard|trackpad|touchpad|button|key}
  part is roomy: {is: good quality, feel: 0.35 joy 0.25 trust 0.2, say: large|big|huge|wide screen|display|trackpad|touchpad; roomy|full-size|full-sized keyboard}
  part answers at once: {is: good quality, say: fast|quick|snappy performance|graphics|drive|memory|shutter|focus}
  program has to be reinstalled: {is: hassle, say: have|need to reinstall|re-install|reformat; reinstall <software> twice|again}
  program does not fit the system: {is: product fault, feel: -0.4 anger 0.3 sadness 0.2, say: <software> not compatible|supported; <device part> not compatible|supported}

  # Enough and not enough
  capacity is ample: {is: ample amount, say: plenty|lots|loads|tons of <wanted capacity>; ample|abundant <wanted capacity>}
  capacity falls short: {is: meagre amount, say: not enough <wanted capacity>; insufficient|limited <wanted capacity>; could use more <wanted capacity>}
  character is absent: {is: meagre amount, say: zero|nonexistent|non-existent <wanted character>; devoid of <wanted character>}
  facility is absent: {is: meagre amount, feel: -0.35 sadness 0.2 anger 0.2, say: not come with <wanted facility>; not include <wanted facility>; missing <wanted facility>}
  range is wide: {is: ample amount, say: extensive|varied|diverse|vast <offered range>; eclectic|comprehensive <offered range>}
  price suits the buyer: {is: good value, say: right|fair|moderate|decent price; moderately|fairly|well|competitively priced; fit my budget; within my budget}

  # Eating out
  dish is urged on the reader: {is: good quality, say: must try|order <food>; be sure to try|order <food>; you have to try <food>; save room for <food>}
  dish is best left: {is: poor quality, say: steer clear of <food>; stay away from <food>; not bother with <food>}
  dish has a fine texture: {is: food served right, feel: 0.4 joy 0.35 trust 0.2, say: creamy|silky|velvety|buttery <food>; delicate|fluffy|flaky|moist <food>; light and fluffy|airy|crisp}
  dish has a poor texture: {is: food served wrong, say: gritty|gummy|mealy|chalky <food>; watery|runny|congealed <food>; salty|oily|rubbery <food>}
  dish is ordinary: {is: letdown, feel: -0.3 sadness 0.2 disgust 0.15 disapproval 0.25, say: ordinary|generic|forgettable|unremarkable <food>; <food> just ok|okay}
  mood is easy: {is: physical comfort, say: relaxed|casual|intimate|laid-back <venue mood>; warm|lively|homey|hip|trendy <venue mood>}
  mood is stiff: {is: physical discomfort, feel: -0.35 disgust 0.25 sadness 0.15, say: stuffy|sterile|drab|stark <venue mood>; loud|cramped <venue mood>}
  tables are crammed: {is: physical discomfort, say: cramped|crammed table|seating; table close together; squeeze|squish|cram me into table|corner|booth}
  # Known by their example sentences
  place is overrated: {is: letdown}
  place lives up to its name: {is: good quality, feel: 0.6 joy 0.55 trust 0.45}
  quality is consistent: {is: good quality, feel: 0.55 trust 0.7 joy 0.3}
  quality is hit and miss: {is: poor quality, feel: -0.3 sadness 0.25 anger 0.2 disapproval 0.3}
  range is narrow: {is: meagre amount}
  design is awkward: {is: poor quality, feel: -0.4 anger 0.4 disapproval 0.3}
  design is handsome: {is: good quality, feel: 0.55 joy 0.5 trust 0.25}
  place has improved: {is: good quality, feel: 0.5 joy 0.45 trust 0.35 surprise 0.2}
  whole experience is bad: {is: poor quality, feel: -0.7 anger 0.5 disgust 0.4 sadness 0.3 disapproval 0.4}
  whole experience is good: {is: good quality, feel: 0.7 joy 0.65 trust 0.5}
