# Sentences in which each situation of accidents holds.
source: model-written
examples:
  road accident: |
    The trailer came unhitched and went through a bus shelter.
    Our golf cart tipped into the bunker with both of us aboard.
    A lorry shed its load of pipes right in front of us.
  be in a car crash: |
    When I was in a car accident on the way to my cousin's.
    We collided with a van at the crossroads.
    just crashed, car's a mess, can you come get me
    There was a crunch of metal and the airbag burst in her face.
    He took the corner wide and ploughed into an oak.
    I came round with the windshield in my lap and the horn blaring.
    Our taxi smashed through the central barrier at sixty.
    My brother was driving when we hit the back of a parked truck.
    They wrapped the hire car round a lamp post.
    I remember the impact, then glass all over the back seat.
  be hit by another driver: |
    I was sitting at a red light when a pickup went into the back of me.
    some guy just rear ended me on the ramp
    She ran the stop sign and caught my passenger door.
    A van changed lanes straight into the side of us.
    Your policyholder reversed into my vehicle while I was stationary.
    He was halfway across the junction when the taxi rammed him.
    Got shunted at the roundabout by someone who wasn't looking.
  be run over: |
    A car hit me on the crossing.
    The bumper took his legs and threw him over the bonnet.
    When I was nine I was knocked down outside school by a van.
    got clipped by a bus walking to work
    She stepped off the kerb and the motorbike sent her flying.
    The wheel went right over my ankle as he backed out.
    I was jogging on the shoulder and woke up under a truck.
  lose control of a vehicle: |
    The back end went and we spun across three lanes.
    I turned the wheel and the car just kept sliding.
    hit a patch of ice and did a full 360
    The truck began to fishtail and he couldn't straighten it.
    When my car aquaplaned towards the barrier.
    We slid sideways down the hill with the wheels locked.
    Her tyres lost their grip on the gravel and the verge rushed up.
  overturn in a vehicle: |
    We rolled three times and came to rest on the roof.
    I was hanging upside down from my seat belt.
    The jeep flipped on the bend with all of us inside.
    Our minibus toppled over the embankment.
    The tractor tipped on its side with him still in the cab.
    ended up wheels in the air in a ditch last night
    Sky and road changed places as her car went over.
  have the brakes fail: |
    I pressed the pedal and it went straight to the floor.
    Our brakes gave out halfway down the pass.
    He stamped and stamped but the truck only gathered speed.
    The throttle jammed open on the freeway.
    I can't stop, it won't slow down!
    The steering seized as she entered the curve.
    I squeezed both levers and the bike kept flying at the junction.
  burst a tyre at speed: |
    The front tyre blew at seventy.
    There was a bang and the car lurched on a bare rim.
    had a blowout in the fast lane, rubber everywhere
    Our back wheel came loose and overtook us on the highway.
    The tread peeled off while he was passing a truck.
    When a tire exploded on the interstate with my kids in the back.
    She fought the wheel as the shredded tyre dragged them towards the barrier.
  come off a bike: |
    I hit a pothole and went over the handlebars.
    His motorbike slid from under him on the wet bend.
    wiped out on my scooter, no skin left on my elbow
    Someone opened a car door and I went flying off my bicycle.
    Her front wheel caught in the tram line and down she came.
    I laid the bike down at forty and skidded along the asphalt.
    We touched wheels on the descent and both hit the road.
  wreck a car: |
    The insurer says it's a write-off.
    totaled my truck two weeks after paying it off
    The chassis is bent, so my little hatchback is going for scrap.
    He watched what was left of his first car go up on the tow truck.
    After the smash there was nothing worth repairing.
    I destroyed the only car we have.
    She went to the yard to get her things out of the wreck.
  dent a car: |
    I scraped the whole side on a pillar in the car park.
    backed dad's car into the gatepost
    She misjudged the space and crumpled the bumper.
    I took the wing mirror off getting out of the garage.
    We put a long scratch down the rental on day one.
    He heard the bollard crunch into his new door.
    Um, there's a bit of a ding in your car, and it was me.
  knock someone down: |
    I didn't see the cyclist until he was on my bonnet.
    The boy ran out and I hit him.
    She felt the thud and saw the old man lying behind her car.
    When I struck a woman on the crosswalk while turning left.
    I jumped the light and put two people in hospital.
    He knocked a girl off her scooter with his van.
    Officer, I've run somebody over.
  suffer a hit and run: |
    He smashed into us and sped away.
    came back to a caved in door and no note
    The driver left her lying in the road and kept going.
    Whoever took off my bumper didn't bother to stop.
    She looked right at me after hitting my car, then drove off.
    Van flees after mowing down schoolboy
    I asked for his insurance and he jumped in and floored it.
  be hit by a drunk driver: |
    The man who hit us was three times over the limit.
    A drunk driver put my sister in a wheelchair.
    She climbed out of the other car reeking of vodka.
    He'd had nine pints before he drove into them.
    got hit by someone too wasted to stand
    The woman was scrolling her phone when she mounted the pavement.
    Motorist high on cocaine ploughs into family car
  be driven recklessly: |
    Our driver was doing ninety and watching videos.
    He overtook on a blind bend while I begged him to slow down.
    this cab has run three red lights so far
    The coach driver's head kept drooping and we drifted across the line.
    She gripped the door as he wove between the lorries.
    When my friend raced another car with me in the back.
    Slow down, you're going to kill us!
  drive in dangerous conditions: |
    The fog was so thick I couldn't see past the bonnet.
    We crept along sheet ice with trucks sliding around us.
    wipers on full and i still can't see the lane
    The track was one car wide with no guardrail.
    Crosswinds kept shoving her van towards the edge of the bridge.
    When I had to drive over the pass at night in driving snow.
    He steered blind through water up to the doors.
  stall in a dangerous place: |
    The engine died on the level crossing as the barriers came down.
    broken down in the middle lane with lorries flying past
    We lost all power inside the tunnel with no shoulder.
    Her car cut out just over the brow of the hill.
    He turned the key again and again as the train sounded its horn.
    When I ran out of gas in the fast lane at night.
    I stalled across the junction with traffic bearing down.
  witness a crash: |
    Two cars collided right in front of me.
    just saw a motorcyclist go under a truck
    We were the first to reach the wreck.
    From the window she watched the van slam into the bus.
    When I saw a pedestrian thrown into the air by a taxi.
    They drove past the crushed cab and a shoe on the tarmac.
    I watched the car ahead cartwheel into the field.
  hear a loved one has crashed: |
    The hospital rang to say my son had been in a collision.
    Mum's been hit by a car, come now.
    When I was told my boyfriend had come off his motorbike.
    The officer said they were cutting her husband out of the car.
    my best friend was in a wreck and she's in surgery
    He recognised his daughter's car in the photo of the pile-up.
    We got a call at 2am that Dad's truck had gone off the road.
  lose someone in an accident: |
    My brother was killed on his motorbike at nineteen.
    When my close friend died in a car crash.
    Her husband never came home from the collapse at the site.
    We lost our boy to a lorry on the bypass.
    a year since the wreck took my cousin
    His father drowned when the boat went over.
    They told me she had died before the ambulance got there.
  narrow escape: |
    A slate smashed on the spot where I'd been standing a second before.
    The arrow went past his ear.
    The blade flew off and missed my face by an inch.
  nearly crash: |
    I stopped an inch from the truck's bumper.
    We swerved and missed the van by a hair.
    came this close to a pile up just now
    She stood on the brakes and the bus slid past her nose.
    When I drifted off for a second and almost hit the barrier.
    He yanked the wheel back just before the ditch.
    Another foot and we'd have gone into the side of him.
  nearly be run over: |
    A car almost hit me on the crossing.
    The bus passed so close it brushed my coat.
    nearly got flattened by a van on my run
    Someone hauled him back as the tram swept by.
    I jumped onto the kerb just as the truck roared through.
    When a taxi screeched to a halt against my knees.
    She snatched the pram back from the speeding car.
  meet a vehicle head on: |
    We rounded the bend and a lorry was in our lane.
    Headlights were coming straight at me.
    someone was driving the wrong way down the freeway at us
    An overtaking bus filled her windscreen.
    A tractor pulled out right in front of him at sixty.
    When a car crossed the centre line towards me.
    The oncoming van was on our side and not moving over.
  see a child dart into the road: |
    My toddler pulled free and ran into the traffic.
    A ball bounced out and a little boy came after it, right in front of my car.
    the dog slipped her lead and bolted across four lanes
    She saw her son step off the kerb as the bus came.
    A girl shot out from between the parked cars.
    When my nephew scooted straight into the street.
    The pushchair started rolling towards the main road.
  nearly lose one's life: |
    Ten more minutes and I'd have been dead, the surgeon said.
    I really thought that was the end of me.
    almost died today
    The bolt missed his artery by a millimetre.
    Her whole life passed before her in that second.
    We had left the room moments before it was flattened.
    I remember thinking, so this is how I go.
  nearly fall from a height: |
    My foot slipped and I was hanging by one hand.
    The ladder swung out and I just caught the gutter.
    He teetered on the edge before someone grabbed his belt.
    almost went off the roof doing the lights
    The path crumbled and she clung to a root above the gorge.
    When the balcony rail gave and I barely kept my balance.
    I slid down the scree and stopped a yard from the drop.
  nearly start a fire: |
    I left the iron on all day and it had scorched the board.
    We woke to find the candle blackening the shelf.
    forgot the pan on the stove and nearly burned the place down
    She came home to a glowing hob and a smouldering tea towel.
    His cigarette had burnt through the blanket when he woke.
    The heater was melting the curtain when I walked in.
    Another minute and my straighteners would have set the bed alight.
  danger in transit: |
    The train doors slid open while we were at full speed.
    Our balloon was drifting towards the power lines.
    The carriage tilted and luggage flew down the aisle.
  have an emergency in the air: |
    The masks came down and the captain told us to brace.
    I could see flames coming from the left engine.
    landing gear won't come down, we're dumping fuel
    The cabin filled with smoke twenty minutes after takeoff.
    Their pilot called a mayday and turned back.
    When our flight lost pressure and dived.
    Fire engines lined the runway as we came in on one engine.
  hear of an air crash: |
    Airliner goes down with 180 on board
    A helicopter has come down on a hillside, killing the crew.
    Wreckage of missing jet found at sea
    just heard a plane crashed near the airport
    The aircraft broke apart seconds after takeoff.
    Nobody on the flight survived.
    She switched on the news and saw the burning fuselage.
  hear of a train crash: |
    Commuter train derails at rush hour
    Two trains have collided outside the city.
    School bus plunges into ravine
    carriages on their sides all over the news
    The express ran into the back of a freight train.
    A coach full of pensioners overturned on the motorway.
    He read that the sleeper had left the rails on the viaduct.
  be on a sinking boat: |
    Water was coming in faster than we could bail.
    The ferry listed and they told us to get to the lifeboats.
    Our kayak flipped a mile from shore.
    He clung to the upturned hull all night.
    Mayday, we're holed and going down.
    When our dinghy was swamped in the middle of the lake.
    The deck tilted under her and the stern went under.
  nearly drown: |
    I kept going under and swallowing water.
    When I got out of my depth and couldn't swim.
    Her lungs burned and the surface was still far above.
    My legs cramped in the middle of the lake and I sank.
    He was trapped beneath the raft with no air.
    almost drowned in the deep end as a kid
    I came up once, tried to shout, and went down again.
  be caught in a current: |
    The harder I swam, the further away the beach got.
    A rip dragged us out past the buoys.
    The river swept her off her feet towards the weir.
    tide came in behind us and cut off the path
    The undertow kept pulling him back out.
    When the wind blew my airbed out to sea.
    We were being carried to the rocks and couldn't paddle against it.
  fall into water: |
    The ice gave way and I went in up to my neck.
    He stumbled off the towpath into the canal.
    My two-year-old toppled into the pond.
    slipped off the jetty in the dark, boots and all
    The bank collapsed and pitched her into the river.
    When I fell down a well as a child.
    I missed the gangplank and dropped between the boat and the quay.
  hear of a drowning: |
    Teenager drowns in quarry
    Divers recovered the boy's body from the reservoir.
    Two swimmers died off the beach yesterday.
    a little girl drowned at our local pool
    The missing angler was found dead downstream.
    They couldn't revive the man pulled from the surf.
    Father dies in sea trying to reach his son
  fire emergency: |
    The bonfire leapt to the fence and the shed.
    Our tent went up in seconds.
    The hay was ablaze and the horses were still inside.
  have the house catch fire: |
    We woke to flames coming up the stairs.
    our building is on fire
    The curtains caught and soon the whole bedroom was burning.
    She grabbed the baby and ran as the roof blazed.
    When fire broke out in the flat below ours.
    Get out, the house is burning!
    He could see his own windows glowing orange from the street.
  lose a home to fire: |
    There is nothing left of our house but the chimney.
    We lost every photograph in the blaze.
    my apartment burned down and i have the clothes i'm wearing
    She picked through the ashes of her kitchen.
    Family of five homeless after fire guts cottage
    Forty years of his life went up in one night.
    When the home I grew up in burnt to a shell.
  have a kitchen fire: |
    The chip pan went up and flames hit the ceiling.
    set the toaster on fire lol help
    I opened the oven and fire rolled out.
    He threw water on the burning oil and it flared across the cupboards.
    The tea towel caught on the gas ring.
    When the grill ignited while I was cooking bacon.
    Her wok was blazing and she couldn't find the lid.
  have a machine catch fire: |
    Flames started licking out from under the bonnet.
    The charger burst into flames on my nightstand.
    our dryer caught fire mid cycle
    His scooter battery exploded in the hall.
    The socket spat sparks and began to burn.
    This heater ignited on its second use.
    She pulled over with black smoke pouring from the engine.
  notice signs of fire: |
    Can you smell burning?
    Smoke was curling under the bedroom door.
    The alarm went at 3am and the corridor was hazy.
    something's crackling in the wall and it smells like hot plastic
    He touched the door handle and it was hot.
    When I woke up coughing in a smoky room.
    She noticed a flickering glow in the attic.
  have a gas leak: |
    The whole kitchen reeks of gas.
    Our carbon monoxide alarm is going and we're all dizzy.
    Don't touch the switch, the pipe's hissing.
    The engineer said the boiler had been poisoning us for weeks.
    builders hit a gas main outside, everyone out
    She woke with a splitting head and the unlit burner on full.
    When I found the cylinder leaking next to the stove.
    There's a rotten egg smell by the cooker and a hiss.
    CO alarm going, we're all out on the street
    "Don't touch the switch," he said, sniffing.
    The engineer found the boiler had been leaking fumes for weeks.
    She opened the front door and the reek of gas hit her.
    We've had to evacuate while they find the escape.
    I woke dizzy with a burner on and unlit.
  be near an explosion: |
    The blast blew in all our windows.
    something just blew up down the street and the floor shook
    He was thrown across the yard when the tank went.
    A fireball rose from the plant behind our school.
    My ears rang and debris rained down around me.
    When the neighbour's boiler exploded.
    The shock wave knocked her off her feet.
  get an electric shock: |
    I touched the switch and a jolt shot up my arm.
    The drill hit a cable and threw him off the stool.
    just got zapped by the kettle
    Her hand clamped on the live wire and wouldn't open.
    This lamp gave me a shock when I plugged it in.
    When I stuck a knife in the toaster and the current went through me.
    I leaned on the electric fence and my whole body jerked.
  accidental injury: |
    The gate swung back and broke my nose.
    She got a fishhook through her thumb.
    A bungee cord snapped into his eye.
  fall down the stairs: |
    I missed the top step and went all the way down.
    She tumbled the whole flight with the laundry basket.
    fell down the stairs in my socks, so bruised
    He pitched head first into the cellar.
    My heel caught on the escalator and I rolled to the bottom.
    When I slipped on the landing and hit every step.
    I thought there was one more stair and landed in a heap.
  fall from a height: |
    The ladder went and I dropped twelve feet onto concrete.
    He fell through the skylight.
    When the branch broke and I came down from the top of the tree.
    Roofer plunges from scaffolding
    Her anchor pulled and she hit the ledge below.
    came off the climbing wall from the very top
    I stepped backwards off the loading dock.
  slip and fall: |
    My feet went from under me on the ice.
    She tripped on a paving slab and landed on her wrist.
    went down hard in the shower this morning
    There was no wet floor sign and I fell on my hip.
    He caught his toe on the rug and went sprawling.
    When I skidded on wet leaves and cracked my knee.
    I took a nasty spill on your front path.
  be thrown from a horse: |
    The mare reared and I went off backwards.
    He was bucked into the fence.
    pony spooked at a bag and dumped me on the road
    She was dragged with one foot in the stirrup.
    My horse stopped dead at the jump and I didn't.
    When the horse bolted and I couldn't stay on.
    The stallion lashed out and caught him in the ribs.
  have an old relative fall: |
    Gran was on the bathroom floor all night.
    Dad's had another fall and they think it's his hip.
    my 90 year old grandpa went down on the porch steps
    She found her mother at the foot of the bed, unable to get up.
    The care home rang to say Nan had toppled out of her chair.
    When my elderly aunt slipped in her kitchen.
    His father's pendant alarm went off; he was lying in the hall.
  have a child get hurt: |
    The baby rolled off the changing table.
    My son came off the monkey bars and his arm was bent wrong.
    school rang, she's split her chin open
    Their toddler pulled the drawers over on himself.
    I turned round for a second and he'd hit the hearth.
    When my daughter trapped her hand in the car door.
    He carried his bleeding little girl in from the swings.
  have a child swallow something: |
    The button battery is missing and she's pointing at her mouth.
    My toddler went blue on a grape.
    he's eaten some of grandma's tablets, we don't know how many
    She found the baby with the bleach bottle open at his lips.
    The X-ray showed three magnets in our son's stomach.
    When my little sister got a marble stuck in her throat.
    Their boy bit into a laundry pod.
  choke on a mouthful: |
    A piece of steak lodged in my throat and no air would come.
    He clutched his neck and turned purple at the table.
    nearly choked on a sweet home alone
    The fish bone stuck and she couldn't cough it up.
    When a peanut went down my windpipe.
    I was gagging on the bread and couldn't make a sound.
    The pill wedged sideways and I couldn't breathe.
  bang one's head: |
    I stood up straight into the cupboard door.
    He cracked his skull on the low beam and saw stars.
    whacked my head on the car boot, huge lump
    The boom swung across and knocked her out cold.
    I hit the back of my head on the tiles.
    When I dived in and struck my forehead on the bottom.
    We clashed heads and I needed six stitches.
    I stood up straight into the cupboard door and saw stars.
    His skull met the pavement with a crack.
    concussed, lump like an egg
    She was knocked out cold by the boom.
    A ball caught me full on the temple.
    "How many fingers? You took quite a bang."
    He brained himself on the low beam.
  take a small knock: |
    Stubbed my little toe on the bed again.
    ow ow ow trod on a plug
    He brought the hammer down on his thumb.
    I barked my shin on the coffee table.
    She caught her funny bone on the door frame.
    just bit my tongue so hard
    I pinched my finger in the drawer.
  be struck by a falling thing: |
    A branch came down on my shoulder.
    The shelf gave way and the tins landed on her head.
    dropped a dumbbell on my foot
    A brick fell from the scaffold and hit him.
    A suitcase slid out of the overhead locker onto my neck.
    When a lump of ceiling landed on me in bed.
    Loose rocks came down the gully and one struck my arm.
  be hurt at work: |
    The press came down on his hand.
    A forklift crushed my foot on the night shift.
    did my back in lifting pallets at the warehouse
    Her sleeve was pulled into the conveyor.
    I got acid in my eye on the production line.
    Worker loses fingers in unguarded saw
    When I was injured on the building site in my first week.
  have a weapon go off: |
    The rifle fired while he was cleaning it.
    We thought it wasn't loaded until it blew a hole in the wall.
    a rocket tipped over and shot into the crowd
    She dropped the pistol and it discharged.
    The firecracker exploded in my hand.
    When my cousin's shotgun went off beside my leg.
    Hunter shoots companion by mistake
  be left maimed: |
    The doctors say he won't walk again.
    They couldn't save my leg after the crash.
    She has been paralysed from the chest down since the dive.
    I lost the sight in one eye in that accident.
    still learning to do everything with one arm
    The fire left his face scarred beyond recognition.
    Since the fall my brother can't speak or feed himself.
  call the emergency services: |
    I dialled 999 with shaking hands.
    Send an ambulance, he isn't breathing!
    had to call 911 for my neighbor tonight
    She screamed down the phone for the fire brigade.
    The operator told me to keep pressing on the wound until they came.
    We radioed the coastguard for immediate help.
    Somebody get a doctor, quick!
  being trapped: |
    My foot was wedged between the rocks and wouldn't come out.
    She sank to her thighs in the mud and couldn't move.
    He got stuck in the narrow pipe, arms pinned.
  be stuck in a lift: |
    The lift stopped between floors and the lights went out.
    been in this elevator 40 mins and nobody answers the alarm
    The doors wouldn't open and there were nine of us inside.
    She pressed every button but the car hung there in the shaft.
    When the elevator jerked, dropped and jammed.
    We spent two hours shut in your hotel's lift.
    He tried to prise the lift doors apart with his fingers.
  be shut in: |
    The cellar door slammed and there was no handle on my side.
    locked in the toilet and my phone's outside
    She hammered on the freezer door but everyone had gone home.
    When my cousins shut me in a trunk.
    The caretaker locked up with us still in the basement.
    The sauna door had jammed and he couldn't get out.
    The car locked itself with the baby inside.
  be trapped in wreckage: |
    My legs were pinned under the dashboard.
    She lay beneath the rubble for two days, tapping on a pipe.
    Miners cut off underground after roof fall
    It took the crew an hour to cut me out.
    He couldn't shift the beam across his chest.
    I was buried in the dark with dust in my mouth.
    We're under the stairs, the house came down on us!
  be stuck on a ride: |
    The coaster stopped at the top of the loop with us in it.
    We dangled on the chairlift for two hours.
    stuck at the top of the ferris wheel and it's swaying
    The cable car halted over the gorge and went dark.
    She hung face down in the harness while they looked for an engineer.
    When the ride broke down with me a hundred feet up.
    He was stranded halfway along the zip line.
  be lost in the wild: |
    It was getting dark and we couldn't find the path.
    Every tree looked the same and my phone was dead.
    She passed the same boulder for the third time.
    no signal, no water, no idea where the trail went
    The mist came down and he lost all sense of direction on the moor.
    When I got separated from the group in the jungle.
    We wandered the dunes for hours looking for the car.
  have a child wander off: |
    I turned round in the supermarket and she was gone.
    He ran up and down the beach shouting his son's name.
    lost my 3 year old at the fair for ten minutes
    The garden gate was open and the sandpit empty.
    Have you seen a little boy in a red coat? He was right here!
    When my daughter disappeared in the station crowd.
    They counted the children again and were one short.
  be caught in a crush: |
    The crowd pressed so hard I couldn't breathe.
    My feet left the ground and we were carried towards the fence.
    She fell and people kept running over her.
    got squashed against the barrier, people fainting all round
    Everyone surged for one exit and he was pinned to the wall.
    When the stampede started in the stadium tunnel.
    Stop pushing, there are people underneath!
  have a structure collapse: |
    The balcony came away with six people on it.
    Bridge falls into river at rush hour
    Our ceiling caved in during dinner.
    The floor opened beneath the dancers.
    a whole block of flats just came down across town
    The stand buckled and folded under the crowd.
    A sinkhole swallowed half their house.
  everyday mishap: |
    The bin bag split all over the hall.
    I sat on wet paint.
    One red sock has turned the whole wash pink.
  spill a drink: |
    Knocked a full mug over my keyboard.
    red wine all down my white shirt
    The lid came off and her latte went into her lap.
    He caught the jug with his elbow and flooded the table.
    My water bottle emptied itself in my bag.
    I tipped juice over the notes I'd just finished.
    There goes my tea, all over the carpet.
  drop a phone: |
    My phone slid off the table and the screen shattered.
    phone went in the toilet
    She watched her new mobile bounce down the steps.
    It landed face down on the concrete, and now the display is a spiderweb.
    I let the camera slip into the lake.
    He fumbled the tablet and cracked it corner to corner.
    One day without a case and I drop it.
  break something dear: |
    I knocked Grandma's vase off the shelf.
    my favourite mug is in pieces
    He sat on the guitar he'd had since school.
    The ornament our son made slipped out of my hand and shattered.
    She snapped the chain of her mother's locket.
    I trod on my only pair of glasses.
    We chipped the last of the wedding plates.
  flood the house by accident: |
    I forgot the bath was running.
    left the tap on and now it's coming through the ceiling
    He drilled into a pipe and soaked the hall.
    She came back from the phone to an inch of water round the sink.
    We never hooked up the washer hose and it emptied over the floor.
    When I fell asleep and the tub overflowed into the flat below.
    I left the plug in and the kitchen's a lake.
  throw something out by accident: |
    The envelope with the cash went out with the recycling.
    just deleted the wrong folder
    My passport has been through the wash.
    She gave away the coat with her ring in the pocket.
    He shredded the original instead of the copy.
    I think I binned my retainer with the lunch tray.
    We took the wrong box to the dump.
  fall over in public: |
    I went flat on my face in front of the whole canteen.
    walked into a glass door and everyone saw
    She tripped going up for her diploma.
    The bus braked and I landed in a stranger's lap.
    He missed the chair and the meeting went silent.
    When I flew off the treadmill in a packed gym.
    I slid across the dance floor on my backside with all the guests watching.
  split one's clothes: |
    I bent over and my trousers ripped right up the back.
    gave the whole talk with my fly open
    Her skirt was tucked into her tights all down the high street.
    His trunks came off when he dived in.
    A button popped off my blouse mid interview.
    The wind lifted my dress in front of the bus queue.
    When the zip burst on my gown at the reception.
  be startled by a crash: |
    Something smashed downstairs and I shot upright.
    what was that bang
    The door slammed behind her and she leapt a foot.
    A tray hit the floor and we all jumped.
    A car backfired and he ducked.
    The mirror fell off the wall in the dead of night.
    I nearly dropped my cup when the balloon burst.
  coming through safely: |
    The smoke cleared and we were all still there.
    At last she was off the ledge and on the path.
    It's over, you're all right now.
  escape unhurt: |
    The car's a wreck but we all walked away.
    Everyone got out before the roof went.
    not a scratch on me somehow
    The doctor checked her over and found nothing broken.
    Driver unharmed as tree flattens cab
    He fell ten feet, stood up and dusted himself off.
    We were shaken, but none of the kids was hurt.
  survive against the odds: |
    Baby found alive after five days under rubble
    They gave him a two percent chance and he pulled through.
    She fell four storeys and lived.
    nobody should have survived that crash but here i am
    Sailor picked up after two months adrift
    The paramedics couldn't believe I was still breathing.
    He crawled out of the mountains three weeks after the search ended.
  land safely after a scare: |
    The wheels touched down on one engine and the cabin burst into applause.
    We finally felt sand under our feet and crawled ashore.
    on the ground at last after that flight, could kiss the tarmac
    The battered boat slipped inside the harbour wall.
    Stricken jet lands without incident
    She saw the lights of the hut and knew they had made it.
    I got the car to a stop on the shoulder and breathed again.
  have a fire put out: |
    The crew had the flames out before they reached the house.
    I got the lid on the pan and it died down.
    Warehouse blaze finally contained
    false alarm, just toast, we can go back in
    He emptied the extinguisher and the last flicker went.
    They stopped the fire at the garage.
    It's out, and there's only a bit of soot.
  be rescued from danger: |
    A lifeguard hauled me onto her board.
    The helicopter winched us off the roof.
    A stranger dragged him from the burning car.
    mountain rescue found us at 3am and walked us down
    I'd be dead if she hadn't known how to clear my airway.
    When a fisherman pulled me out of the river.
    A firefighter carried her down the ladder.
  be helped at the roadside: |
    A trucker pulled over and changed my tyre in the rain.
    A woman held my hand until the ambulance came.
    two lads pushed my car off the junction for me
    Passers-by picked him up and gathered his shopping.
    A farmer towed us out of the ditch and wouldn't take a penny.
    Someone stopped with jump leads and got her going.
    When I came off my bike a nurse stopped and patched me up.
  be saved by safety gear: |
    My helmet split in two and my head was fine.
    The seat belt is the only reason I'm here.
    The smoke detector woke us in time.
    He slipped, but the harness held.
    goggles caught the shard, wear your ppe
    Her life jacket kept her afloat until the boat came.
    The car seat did its job and the baby didn't have a mark.
  see a brave rescue: |
    He ran back into the flames for the neighbour's children.
    Teenager dives into canal to save toddler
    She jumped onto the tracks and pulled the man clear.
    watched a guy smash the window and drag the driver out
    The lifeboat crew went out in thirty-foot seas and brought them all back.
    A waitress kept his heart going for twenty minutes.
    Bystanders lifted the car off the cyclist.
  wait for word of survivors: |
    Twelve people are still missing under the debris.
    Families gathered at the pithead through the night.
    still no word whether he was on that bus
    We keep checking the list of the rescued for her name.
    Crews dig on as time runs out
    She sat by the radio while the boats searched.
    They've heard tapping but haven't reached anyone yet.
  hurt someone by accident: |
    I shut the door on my little brother's fingers.
    My swing caught her in the mouth and broke a tooth.
    accidentally elbowed my kid in the eye
    He spilt scalding coffee on the woman beside him.
    When the stone I threw hit my friend.
    She trod on the puppy's paw and it yelped.
    It was my tackle that broke his leg.
  damage someone else's property: |
    I kicked the ball through the neighbour's window.
    She scorched the dress she had borrowed.
    broke my roommate's lamp and she's home in an hour
    He knocked a shelf of glasses over in the shop.
    When I dropped my friend's camera and cracked the lens.
    We left a burn mark on our host's table.
    I've ruined the book you lent me.
  blame oneself for an accident: |
    If I had shut the gate he would never have reached the road.
    I was meant to be watching her when she fell.
    He keeps thinking he should have taken the keys off his friend.
    why did i walk away from that crash when they didn't
    She had asked him to drive over that night, and never forgave herself.
    We knew the rail was loose and put off fixing it.
    It only happened because I told them to hurry.
  dropped thing survives: |
    My phone slid off the table and the screen is fine.
    caught the vase an inch from the floor
    The laptop dried out and started first time.
    She turned the camera over and there wasn't a mark.
    The glass bounced on the tiles and didn't break.
    His watch went through the wash and still ticks.
    The coffee missed my notes by a whisker.
  hear a loved one is unhurt: |
    The hospital rang to say my son had only bruises.
    He finally texted: he wasn't on that train.
    mum's ok, she got out before the fire spread
    She heard her daughter's voice on the line and sank to the floor.
    We found his name on the list of survivors.
    When I learned my parents had come through the quake unharmed.
    Their boy walked in, muddy and whole.
  relive an accident: |
    I still hear the crunch every time I close my eyes.
    She hasn't been able to get behind the wheel since.
    can't pass that junction without shaking
    The smell of smoke puts him right back in that hallway.
    Every night I dream I'm under the water again.
    Since the crash I flinch whenever a car brakes.
    We still can't sleep upstairs, a year after the fire.
  spot a safety hazard: |
    The fire exit was chained shut.
    Bare wires were hanging next to the shower.
    the balcony rail moves when you lean on it
    There were no life jackets on the boat.
    She noticed the rope was frayed almost through.
    Somebody is going to be killed at that crossing.
    An open manhole has been left beside the playground.
