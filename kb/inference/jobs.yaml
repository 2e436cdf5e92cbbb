# The job that each everyday tool is named or bought for, and what it is made against.
source: model-written
classes:
  nail trimmer: nail clipper, nail clippers, nail scissors, clippers, clipper, trimmer
  protective cover: >-
    cover, sofa cover, seat cover, dust sheet, phone case, waterproof case, screen protector, mattress protector, sleeve, bubble wrap, cling film, foil, varnish,
    tablecloth, car cover, pool cover
  non-stick ware: pan, frying pan, baking tray, baking paper, cake tin, wok, waffle iron
  time teller: clock, watch, timer, stopwatch, calendar
  way finder: satnav, gps, map, compass, signpost, guidebook
  tether: rope, cable, cord, string, fishing line, tow rope, leash, bungee, sling, seam
  weight bearer: rope, ladder, bridge, hook, shelf, bracket, harness, branch, hammock, chair, stool, bench, crutch, floorboard, ice, scaffolding
  insect deterrent: repellent, insect repellent, bug spray, citronella, mosquito net, fly screen, fly spray, mosquito coil
  restraining thing: >-
    protective cover, cat flap, gate latch, safety gate, stair gate, baby gate, headphones, sunglasses, hairspray, hairband, hair tie, tape, glue, sieve, colander, net,
    lid, cork, cap, zip, oven glove, parasol, awning, tarp, tarpaulin, screen, seatbelt, kennel, pen, hutch, sandbag, bib, paint, primer
  working thing: >-
    nail trimmer, time teller, way finder, extractor fan, cat flap, scarecrow, grinder, crusher, masher, opener, tin opener, bottle opener, nutcracker, strainer,
    spinner, slicer, chopper, steamer, cooker, fryer, sprayer, polisher, buffer, strimmer, shears, secateurs, pruner, hoe, trowel, chisel, file, plane, clamp, vice,
    straightener, curler, shaver, epilator, hole punch, guillotine, ruler, tape measure, spirit level, magnifier, hairdryer, squeegee, sanitiser, filter jug
  botching verb: >-
    squish/v, maul/v, butcher/v, mince/v, pulp/v, shear/v, nibble/v, graze/v, flick/v, spray/v, spew/v, belch/v, gum up/v, clump/v, mat/v, frizz/v, yellow/v, tarnish/v,
    corrode/v, kink/v, twist/v, buckle/v, crinkle/v, wrinkle/v, smother/v, drown/v, scald/v, misprint/v, misjudge/v, mislabel/v, misfile/v, omit/v, truncate/v
facts:
  UsedFor open: airbag, life raft
  UsedFor clip: nail trimmer, shears, secateurs
  UsedFor trim: nail trimmer, shears, strimmer, razor, scissors
  UsedFor prune: secateurs, pruner, shears
  UsedFor whip: whisk, mixer
  UsedFor beat: whisk, mixer
  UsedFor mix: mixer, whisk, blender
  UsedFor knead: mixer, bread maker
  UsedFor strain: strainer, sieve, colander
  UsedFor sift: sieve
  UsedFor squeeze: juicer, press
  UsedFor steam: steamer, iron
  UsedFor roast: oven, air fryer
  UsedFor brown: toaster, grill
  UsedFor chill: cold store, cool box, ice pack
  UsedFor defrost: microwave, de-icer
  UsedFor polish: polisher, buffer, polish
  UsedFor sand: sander, sandpaper
  UsedFor pierce: needle, drill, hole punch, awl
  UsedFor punch: hole punch
  UsedFor fasten: stapler, clip, clasp, buckle, zip, button, velcro, strap, pin
  UsedFor bond: sticking agent
  UsedFor stick: plaster, bandage, dressing, patch, post-it, hook
  UsedFor curl: curler, curling iron, roller
  UsedFor weigh: scales, scale
  UsedFor count: pedometer, counter, meter
  UsedFor copy: copier, photocopier
  UsedFor play: speaker, radio, player, stereo, turntable
  UsedFor capture: camera, microphone, recorder, dashcam
  UsedFor pick up: microphone, baby monitor, aerial, antenna, radio, vacuum, vacuum cleaner, magnet, hearing aid
  UsedFor remember: password manager, diary, browser
  UsedFor remind: timer, calendar, alarm
  UsedFor guide: way finder, guide dog
  UsedFor keep time: time teller, metronome
  UsedFor inflate: pump, compressor
  UsedFor water: sprinkler, hose, watering can
  UsedFor moisturise: moisturiser, lotion, balm
  UsedFor moisturize: moisturizer, lotion, balm
  UsedFor disinfect: disinfectant, bleach, sanitiser, antiseptic
  UsedFor purify: purifier, filter, water filter
  UsedFor illuminate: light giver
  UsedFor light up: light giver
  UsedFor muffle: earplug, ear defenders, silencer, soundproofing, carpet
  UsedFor protect: protective cover, glove, apron, mask, sunglasses, coat, fence, lock
  UsedFor release: non-stick ware, mould
  UsedFor take weight: weight bearer
  UsedFor bear weight: weight bearer
  UsedFor bear: weight bearer
  UsedFor frighten: scarecrow, guard dog
  UsedFor deter: scarecrow, guard dog, burglar alarm, lock, insect deterrent
  ShouldNot grip: non-stick ware
  ShouldNot hold on: non-stick ware
  ShouldNot cling: non-stick ware, shower curtain
  ShouldNot part: tether
  ShouldNot lose time: time teller
  ShouldNot lose minute: time teller
  ShouldNot gain minute: time teller
  ShouldNot mislead: way finder, label, manual, instructions
  ShouldNot invert: umbrella
  ShouldNot flip: umbrella, water craft, motor vehicle
  ShouldNot sputter: engine, tap, shower, lighter, pen, mower
  ShouldNot trickle: shower, hose, pressure washer
  ShouldNot dribble: shower, teapot, kettle, jug, hose
  ShouldNot work loose: artifact
  ShouldNot come loose: artifact
  ShouldNot come away: artifact
  ShouldNot swing open: gate, door, lid, locker
  ShouldNot steam up: viewing glass, goggles, mirror
  ShouldNot mist up: viewing glass, goggles, mirror
  Prevents water: rain shield, protective cover
  Prevents dust: protective cover
  Prevents midge: insect deterrent
  Prevents gnat: insect deterrent
  Prevents mosquito: insect deterrent
  Prevents noise: headphones
  Prevents fume: extractor fan, cooker hood, mask, respirator
  Prevents chill: room heater, winter wear
  Prevents sea: sea wall, dyke, breakwater, flood barrier
  Prevents river: dam, levee, embankment, flood barrier
  Prevents weed: hoe, strimmer
  Prevents cobweb: duster, dirt remover
  Prevents streak: squeegee, rinse aid, glass cleaner
  Prevents ink: stain remover
  Prevents rodent: mousetrap, rat poison, cat
  Prevents mouse: cat
  Prevents rat: cat, terrier
  Leaves dry: protective cover
  Leaves cold: cool box, cool bag
  Makes nothing: snap shut, snap open, crack open, tear open, rip open, break open
  Makes start: switch on, turn on, activate
  Makes stop: plug, seal up, block up, fill in, wall up
  Makes withhold: hold out on, skimp
  HasWorth belonging: bone
  ShouldTake 45 minute: main, mains, main course, entree
