# Sentences in which each situation of gadgets holds.
source: model-written
examples:
  power fault: |
    Something is wrong with the power supply on this unit.
    the battery percentage jumps about all over the place
    It only gets current if you hold it at an angle.
  battery drains fast: |
    Unplugged at eight, down to 12% by eleven.
    I get about two hours on a single charge.
    this phone loses ten percent just sitting on the table
    Battery life is a fraction of what was advertised.
    She had to carry a power bank everywhere just to reach teatime.
    It won't hold a charge any more, so it lives on the plug.
    After a full day I have nothing left, and that's with two top-ups.
    You can practically watch the little bar shrink.
    The cordless vacuum manages half a room before it needs the dock.
    His laptop couldn't get through one lecture away from a socket.
  battery runs flat: |
    sorry, phone died on the bus
    My last one percent went just as the conductor asked for my ticket.
    The camera ran out of juice right before the vows.
    He reached for the torch and found no life in it.
    Headphones conked out ten minutes into my run because I hadn't charged them.
    We were halfway up the hill when the GPS used the last of its power.
    Her laptop hit zero in the middle of the call.
  device will not charge: |
    Plugged it in overnight and woke up to the same 4%.
    Three different cables and the lightning bolt never appears.
    my tablet just isnt taking any power
    The charging port gave up in the second month.
    She set the watch on its dock, but the light stayed off.
    The case no longer tops up the earbuds.
    It says "plugged in, not charging" whatever I do.
  charging takes hours: |
    Empty to full takes nine hours.
    been on the plug since lunch and its only at 30
    The so-called fast charger adds one percent every ten minutes.
    You need a whole night at the wall for forty minutes of use.
    He came back after dinner and the bar had barely moved.
    It charges at a trickle.
    Half an hour on the cable gives me next to nothing.
  device will not start: |
    I press the power button and nothing happens at all.
    Took it out of the box, plugged it in, and not so much as a blink.
    laptop wont wake up this morning
    The unit was dead on arrival.
    She held the switch down for a full minute, but the thing stayed dark.
    No lights, no fan, no beep.
    Our TV refuses to come out of standby.
  device switches itself off: |
    It powers down without warning at 60% battery.
    my phone has restarted itself five times today
    Halfway through every film the projector cuts out and starts again.
    The computer shows the logo, goes off, shows the logo, goes off.
    He was mid-sentence when the tablet shut down of its own accord.
    Random reboots, several a day.
    The speaker just turns off whenever it feels like it.
  device runs hot: |
    You could fry an egg on the bottom of this laptop.
    Ten minutes of video and the back is scorching.
    phone keeps showing the temperature warning
    The console overheats even on an open shelf.
    She had to put a cushion between the machine and her knees.
    After an hour's use the adapter is too warm to pick up.
    Under load it gets hot and the keys sting your fingers.
  battery swells or burns: |
    The battery puffed up and pushed the screen out of the frame.
    I woke to smoke pouring from the charger by my pillow.
    my power bank literally burst into flames in my bag
    The plug melted and left a scorch mark on the wall.
    With a hiss and a pop, his scooter caught light in the hallway.
    The back of the phone is bulging like a pillow.
    Your product exploded while charging in my daughter's room.
  cable frays: |
    The rubber has split near the plug and the copper is showing.
    third lead this year held together with tape
    I have to bend the cord just so to get a connection.
    The braiding unravelled within a month.
    He wiggled the wire until the contact caught, then lost it again.
    The connector is so loose that it drops out of the port.
    Cable wore through at the joint.
  display or control fault: |
    The controls on this thing have a mind of their own.
    half the front panel doesnt do what it should
    The dial skips settings and the readout is garbled.
  screen goes dark: |
    I can hear it ringing but the display shows nothing.
    Sound is there, picture is gone.
    my screen just went black and stayed that way
    The monitor blanks out every few minutes.
    She lifted the lid and the panel never lit.
    After six weeks the backlight failed completely.
    All I can see on the TV now is my own reflection.
  screen shows defects: |
    There's a green stripe running down the left side of the display.
    Three dead pixels right in the middle, straight from the box.
    monitor flickers like a strobe
    The news channel logo is now permanently ghosted on the picture.
    Light leaks in from all four corners in dark scenes.
    A purple blotch was spreading across his phone.
    The picture has bands and patches all over it.
  screen is too dim: |
    Outdoors I can't make out a thing, even at full brightness.
    The colours look grey and faded.
    its basically a mirror in daylight
    She cupped her hand over the display and squinted.
    I have to draw the curtains to watch anything on it.
    Maximum brightness is what other laptops call half.
    Text on the panel is murky and washes out from any angle.
  screen marks easily: |
    One week in my pocket and the glass is covered in scuffs.
    Every touch leaves a smear.
    scratched it with a fingernail, a FINGERNAIL
    The protector started lifting at the corners on day two.
    He was forever wiping prints off the glossy lid.
    The coating rubs off with an ordinary cloth.
    The watch face picks up marks if you so much as look at it.
  touchscreen ignores taps: |
    I have to jab the icon four times before it notices.
    The bottom third of the glass doesn't respond to my finger.
    trackpad just ignores half my clicks
    She swiped and swiped and the page sat there.
    It types letters I never touched and misses those I did.
    The touch panel is hit and miss, mostly miss.
    Taps land an inch from where I put them.
  keys stick: |
    The space bar stays down every other word.
    my e key only works if i hammer it
    Two of the keycaps fell off in the first month.
    The volume button is jammed in.
    Each time he pressed T he got three of them or none.
    The keyboard drops letters when I type at any speed.
    The keys are mushy and several no longer spring back.
  controller drifts: |
    My character walks left when I'm not touching anything.
    second pad with stick drift this year
    The pointer skitters across the screen by itself.
    Her aim kept creeping towards the sky, thumbs off the sticks.
    The remote only responds from about a foot away.
    The mouse jumps so much I can't select a line.
    The gamepad pulls to one side however I calibrate it.
  sensor does not know its owner: |
    My own phone has decided it's never seen me before.
    The thumb reader works one time in ten.
    face unlock fails every morning so i type the pin anyway
    He pressed his finger to the lock again and it flashed red again.
    I've enrolled the same print four times and it still says no match.
    It rejects me whenever I have my glasses on.
    The scanner turns her away at her own front door.
  readings are wrong: |
    The scale gave me three different weights in one minute.
    apparently i walked 4000 steps while asleep
    It reads twenty points higher than the cuff at my doctor's.
    The watch mapped my run through the middle of a lake.
    His thermometer put boiling water at eighty degrees.
    The heart rate figure is nowhere near my real pulse.
    I checked it against a calibrated meter and it was miles out.
  sound or picture fault: |
    The audio and video on this set are both poor.
    everything looks and sounds off on it
    Playback is distorted whatever source I use.
  one earpiece dies: |
    The left bud has gone silent.
    listening in mono now, thanks headphones
    After two months only the right side plays.
    She swapped them round, and it was the same one that gave nothing.
    One cup works, the other is just an earmuff.
    I'm getting half of every song because one channel has gone.
    His second pair lost an ear just like the first.
  sound crackles: |
    There's a constant hiss behind the music.
    These speakers sound like a wasp in a tin can.
    audio pops and fizzes every few secs
    Anything above half volume distorts.
    The voice came through the headset in bursts of static.
    Vocals are muffled, as if through a blanket.
    The speakers are tinny and they rattle on low notes.
  sound is too faint: |
    Turned all the way up, I still need subtitles.
    cant hear the ringer from the next room
    The speakers are far too quiet for a kitchen.
    He held the tablet against his ear to catch the words.
    There's no low end whatsoever.
    Top volume is about a whisper.
    On the train these earphones are drowned out completely.
  callers cannot hear: |
    Everyone I ring says I sound miles away.
    "You're very muffled," her mother said for the third time.
    mic picks up everything except my voice
    I have to take the headset off to be understood in meetings.
    People keep saying hello, hello, and hanging up while I'm talking.
    The built-in microphone makes me sound like a drowning robot.
    He shouted into the phone, but nothing reached the other end.
  earbuds will not stay in: |
    They work loose after twenty steps.
    tried all three tip sizes and they still pop out
    One turn of the head and the left bud is on the floor.
    She spent the whole run pushing them back into her ears.
    The band clamps so hard my ears ache after half an hour.
    These slip out whenever I chew or talk.
    His earphones slid out with every sit-up.
  photos come out blurred: |
    Every indoor shot looks like an oil painting.
    The lens hunts back and forth and never locks on.
    all my concert pics are grainy smudges
    In low light the camera gives you nothing but noise.
    She scrolled through the party pictures and not one was in focus.
    The webcam makes me look like a potato.
    Faces come out fuzzy and dark, even with the flash.
  machine is loud: |
    The fan roars as soon as I open a browser.
    We can't hear the television when the dishwasher's on.
    my pc sounds like its about to take off
    There's a high whine from the unit that never stops.
    Her blender woke the whole building.
    It clatters and grinds through every cycle.
    Sleep mode on this purifier is noisier than a hairdryer.
  connection fault: |
    Connectivity has been a problem since day one.
    nothing on my network can see anything else
    The link between the hub and the sensors keeps failing.
  device will not pair: |
    My phone can't even find the speaker in the list.
    Took nine tries to connect, and then it dropped.
    bluetooth says pairing unsuccessful AGAIN
    The watch and the handset refuse to talk to each other.
    He sat in the car park while the stereo searched and searched for his phone.
    I have to forget the device and add it afresh every single day.
    The earbuds lose the link if my phone is in my pocket.
  wifi keeps dropping: |
    I get kicked off the network every ten minutes.
    on, off, on, off, thats our broadband tonight
    The router needs restarting three times a day.
    She lost the connection twice during one short call.
    The wireless comes and goes in the back bedroom.
    This laptop can't hold on to wifi when everything else can.
    Our line has been cutting in and out all week.
  internet is down: |
    We've had no broadband since Tuesday.
    red light on the router and the whole street's offline
    Day four without a connection, and I work from home.
    He woke to find that nothing in the house could get online.
    Our service went out at noon and hasn't returned.
    Tethering off my phone because the fibre's dead.
    Is there an outage? I've got nothing here at all.
  internet crawls: |
    I pay for 500 megabits and get six.
    a pigeon would be quicker than this wifi
    Pictures load one strip at a time in the evenings.
    The download said eleven hours remaining.
    She made tea while the connection dragged in a single email.
    Speeds are worse than we had twenty years ago.
    Our broadband is so sluggish that two people can't use it at once.
  phone has no signal: |
    I have to stand in the garden to send a text.
    zero bars in the middle of the city
    He held the phone above his head and still it said No Service.
    Coverage at my house is nonexistent.
    Calls go straight to voicemail because the network can't reach me.
    There's no reception anywhere in this building.
    Since switching carriers we can't get a bar indoors.
  data allowance runs out: |
    It's the 12th and I've used all my gigs.
    out of data till friday so text me
    They slowed my "unlimited" plan to nothing after 20GB.
    Her allowance went on one train journey.
    Got the dreaded "you have used 100%" message.
    We hit the monthly cap and now pay by the megabyte.
    His bundle was gone just when he needed the map.
  accessory does not fit: |
    The case covers the camera, so it clearly isn't for this model.
    None of my old cables go in the new socket.
    need a dongle just to plug in a memory stick
    The listing says universal but it doesn't work with my laptop.
    He turned the plug every way and it was simply the wrong shape.
    There's only one port and it matches nothing I own.
    Turns out the pen only supports last year's tablet.
  device gives out: |
    Another piece of hardware has failed on me.
    bits of this machine are packing up one by one
    The unit has developed a fault and is barely usable.
  device stops working: |
    Worked for three weeks, then nothing.
    rip my laptop, two years old
    The television packed in a month after the warranty ended.
    It lasted exactly five uses.
    Her phone gave a last buzz and never came on again.
    This is the second one that has died on us.
    The motor quit in the middle of the first smoothie.
    I bought it in March and by June it was a paperweight.
    One day it simply ceased to function.
    His console is kaput.
  drive fails: |
    The disk started clicking and now the computer can't see it.
    sd card says it needs formatting, whole trip was on there
    The shop says the motherboard is fried.
    "No bootable device," read the screen, over ten years of her files.
    My external backup unit has become unreadable.
    The SSD went after four months and took everything with it.
    He plugged in the memory stick and it showed zero bytes.
  casing breaks: |
    The hinge tore out of the plastic when I opened the lid.
    headband split in two as i put them on
    A crack is creeping along the housing from normal use.
    The battery door snapped off in his hand.
    The shell is coming apart at the seam.
    The clip that holds the strap sheared off in a week.
    Her laptop was held shut with a bulldog clip where the corner had broken.
  device slows with age: |
    It used to be quick, and now the camera takes ten seconds to open.
    I switch the computer on and go and make breakfast.
    this old phone thinks about every tap
    Two years in, the tablet can hardly scroll.
    His laptop wheezed its way to the desktop.
    The machine gets more sluggish by the month.
    Startup takes a good eight minutes these days.
  storage fills up: |
    I have to delete an app every time I want to take a photo.
    cannot record, not enough space. great timing
    The system alone eats nearly all of the 32 gigs.
    Her phone ran out of room halfway through the school play.
    Two games and the drive is at capacity.
    I've cleared everything I can and it still says the disk is full.
    There's no space left for the update.
  printer jams: |
    It chews up every third sheet.
    printer says offline while sitting right there, switched on
    He was on his knees pulling scraps out of tray two.
    I sent one page twenty minutes ago and it's still "processing".
    The copier pulls in five sheets at once and seizes.
    Of course it refuses to print the one day I need a boarding pass.
    It reports stuck paper when there isn't any.
  printer eats ink: |
    Thirty pages and the cartridges are empty.
    wont print black because its low on cyan
    A set of refills is dearer than the machine was.
    It uses half the tank cleaning its own heads.
    She had bought more toner that year than groceries, it seemed.
    It locks out any cartridge but the maker's own.
    I'm replacing ink every fortnight and hardly print.
  appliance does half the job: |
    The plates come out with the egg still on them.
    This vacuum just pushes crumbs around.
    toast is black one side and bread the other
    Two hours in the dryer and the towels are still damp.
    Her robot cleaner spent the afternoon wedged under the sofa.
    The blender leaves lumps in everything.
    The microwave gives you a scalding rim and a frozen middle.
  waterproof device lets water in: |
    Rated to fifty metres, killed by a shower.
    theres condensation behind the glass after one swim
    A light drizzle finished off this "weatherproof" speaker.
    He opened the sealed housing and poured out the sea.
    Sweat got into these sports earbuds within a week.
    The outdoor camera filled with rain.
    It's sold as water resistant, yet washing my hands fogged it up.
  maker drops the device: |
    Three years old and it won't get another security patch.
    They switched off the cloud, so my hub is now a brick.
    perfectly good tablet and the maker says its too old
    The company has stopped supplying parts for a model I bought last year.
    Her speakers were declared "legacy" overnight.
    Support ended, and the only advice is to buy the new one.
    They glued the battery in so you have to replace the whole thing.
  repair costs more than a new one: |
    They quoted 400 to fix a laptop worth 300.
    new screen is dearer than the phone lol
    The man at the counter said it wasn't worth mending.
    Parts and labour come to more than I paid for it.
    She looked at the estimate and then at the price of a replacement, which was lower.
    One tiny chip has gone, and they want the price of the whole machine.
    It's uneconomical to fix, so off to the tip it goes.
  setup takes hours: |
    I spent all Saturday trying to get it configured.
    The leaflet is six pictures and none of them matches the unit.
    three resets and two apps later its still not set up
    It was midnight before he had the thing installed.
    You need an engineering degree to get this going.
    The "five minute" installation took our whole evening.
    Out of the box it needed accounts, firmware and a call to support.
  accident with a device: |
    I sat on my e-reader.
    backed the car over my headphones
    The toddler posted her watch into the shredder.
  crack the screen: |
    It slid off my lap and landed face down on the tiles.
    one day without a case and my phone's a spiderweb
    She turned it over slowly and saw the glass in splinters.
    I shut the laptop on a pen and the display split.
    My son threw the controller and smashed the TV.
    Dropped the new tablet on the driveway and the front shattered.
    He was reading his messages through a maze of cracks.
  drown a device: |
    A full mug of coffee went straight into my keyboard.
    phone went in the loo, its in rice now
    He jumped in the pool with it still in his pocket.
    I found my earbuds at the bottom of the washing machine.
    Her camera slipped off the side of the kayak.
    The cat tipped a glass of water over the laptop.
    My e-reader took a bath with me.
  mislay a small device: |
    My phone is riding round town in the back of a cab.
    down to one earbud, no idea where the other went
    I left the charger in the hotel wall.
    She patted every pocket, but the mobile wasn't there.
    His tablet stayed behind in the seat pocket of the plane.
    Somewhere between the gym and home I lost my watch.
    Has anyone seen a small black headphone case? It's gone from my bag.
  device acts by itself: |
    The television came on at three in the morning with nobody downstairs.
    smart speaker just giggled in an empty room
    The little light beside her webcam glowed, though she'd opened nothing.
    My phone rang my ex from the table, untouched.
    The printer woke in the night and produced one blank page.
    Nobody said a word, and the assistant answered "OK".
    His cursor began to move while his hands were in his lap.
  alarm fails to ring: |
    I set it for six and it never made a sound.
    phone decided to do my alarm silently today
    The clock stayed mute and she woke at ten.
    Twice this week the wake-up tone hasn't played.
    The timer ran out without a beep and the cake burned.
    He had set three alarms and not one went off.
    This clock skips the morning buzzer at random.
  device performs: |
    This little machine does its job beautifully.
    no complaints about the hardware at all
    The unit has worked flawlessly.
    Everything on this laptop functions just as it should.
  battery lasts: |
    I get about two weeks on a single charge.
    Unplugged at eight, still on 70% at bedtime.
    forgot where my charger is bc i never need it
    It got through a twelve-hour flight with power to spare.
    After a full day I have half left.
    She took the reader camping for ten days and never plugged it in.
    Battery life is even better than advertised.
    These headphones just keep going and going.
    His laptop saw out every lecture without a socket.
    One top-up on Sunday does me for the working week.
  device charges quickly: |
    Empty to full takes forty minutes.
    plugged in while i showered and its at 80 already
    Ten minutes on the cable gives me the whole afternoon.
    It was topped up before she finished her coffee.
    The charger fills my phone in no time.
    You can watch the percentage race upwards.
    His car was ready to go again by the end of a sandwich.
  device starts in seconds: |
    I press the power button and it's ready before I've sat down.
    Lift the lid and you're working.
    cold boot in like five secs
    The camera is on and shooting in the blink of an eye.
    He barely saw the logo before the desktop appeared.
    No waiting around for this TV to wake.
    Startup is practically instant.
  device works out of the box: |
    Took it out of the box, plugged it in, and away it went.
    didnt even open the manual
    Installation took five minutes, including finding the scissors.
    Her grandfather had it going before she'd taken off her coat.
    No drivers, no fiddling, the computer knew it straight away.
    Setup was a breeze.
    We scanned one code and the whole system configured itself.
  device pairs at once: |
    My phone found the speaker the second I switched it on.
    Connected first time and has never dropped.
    open the case and boom theyre linked
    The buds hop between my laptop and mobile without a hiccup.
    The car picked up her phone before she'd shut the door.
    Bluetooth hookup was effortless.
    One tap and the watch and handset were talking.
  signal reaches everywhere: |
    We now get wifi at the bottom of the garden.
    five bars in the basement!!
    The connection holds in the attic, through two stone walls.
    He had reception all the way up the mountain.
    Since fitting this router there isn't a weak corner in the house.
    Coverage has been solid wherever I've travelled.
    The range is huge; it reaches the garage.
  device handles any load: |
    Forty tabs, a video export and a game, and it doesn't flinch.
    ultra settings, buttery smooth
    This processor chews through 4K footage.
    She threw her biggest models at it and it never stuttered.
    I have yet to find anything that slows it down.
    Multitasking is snappy however much is open.
    The machine is a beast for the heavy stuff.
  device runs cool and quiet: |
    I had to check the light to know it was on.
    We can hear the television with the dishwasher going right beside it.
    hours of gaming and its barely warm
    The fan never rises above a murmur.
    The baby slept on while she vacuumed under the cot.
    It stays comfortable on my lap all day, without a sound.
    This unit is practically silent.
  screen is sharp: |
    Text looks printed on the glass.
    Outdoors I can make out everything, even at half brightness.
    the colours on this tv are unreal
    He could count the blades of grass on the pitch.
    The display is bright, rich and clear from any angle.
    Blacks are inky and highlights sparkle.
    Films look gorgeous on this panel.
  sound is full: |
    I'm hearing parts of old songs I never knew were there.
    you feel the bass in your chest
    Such a small speaker, and it fills the whole garden.
    She shut her eyes and the orchestra was in the room.
    Dialogue is crisp and nothing distorts at top volume.
    Warm mids, clean highs, plenty of low end.
    The speakers are rich and loud for a laptop.
  headphones shut out the world: |
    I put them on and the plane engines vanished.
    cant hear my coworkers at all with these, bliss
    The noise cancelling turns the subway into a library.
    He worked through the roadworks without noticing them.
    They seal perfectly and don't budge on a run.
    One switch and the crying baby in row nine was gone.
    With these in, her husband's snoring simply disappears.
  camera takes sharp pictures: |
    Every indoor shot looks professional.
    The lens locks on at once, even with a running dog.
    all my concert pics came out so clear
    In low light the camera still catches every detail.
    She zoomed in and could see each eyelash.
    People ask what camera I use and it's just this phone.
    The video is steady and beautifully detailed.
  device is light to carry: |
    I keep checking my bag because it feels empty with the laptop in it.
    so slim it slips in my jeans
    She could hold the reader in one hand for hours.
    It adds nothing to my commute load.
    You don't notice the watch on your wrist.
    Compact and featherweight, ideal for travel.
    His mother can lift this vacuum upstairs with two fingers.
  device survives a fall: |
    It slid off my lap, landed face down on the tiles, and hasn't a mark.
    went thru a full wash cycle and still plays
    She turned it over slowly and the glass was whole.
    My toddler has hurled it down the stairs twice with no harm done.
    It came off the car roof at forty and carried on recording.
    This case has saved my phone from a dozen tumbles.
    He fished it out of the lake and it switched straight on.
  device keeps going for years: |
    Bought it nine years ago and it has never missed a day.
    my ancient mp3 player refuses to die
    This mixer has outlived two kitchens.
    His father's radio still came on first time, every time.
    Six years of daily use without one repair.
    It got me through school, college and my first job.
    Ten winters on, the thing runs as it did on day one.
  appliance saves labour: |
    The plates come out gleaming with no rinsing first.
    robot does the floors while i lie here
    Chopping that took half an hour now takes two minutes.
    One pass and all the dog hair is gone.
    The machine gave her back her Sunday afternoons.
    Dinner cooks itself in this thing.
    I haven't had to iron since we got the steamer.
  device is in daily use: |
    Not a morning goes by that I don't reach for it.
    this thing goes everywhere with me
    It has earned a permanent place on the counter.
    She couldn't imagine the kitchen without it now.
    Easily the most used gadget we own.
    I thought it would gather dust, but it's never switched off.
    He'd turn the car round if he had left it behind.
  device comes back to life: |
    Three days in a bag of rice and it switched on!
    LAPTOP LIVES
    The man at the kiosk had my phone going again in twenty minutes.
    She tried the button one last time, and the logo appeared.
    I'd written the camera off, but it dried out and works.
    A hard reset brought the tablet round.
    Got the console back from repair and it's running again.
  internet comes back: |
    We've got broadband again after four days.
    green light on the router at last
    The connection returned just before my meeting.
    Her phone found a bar at the top of the hill and the messages poured in.
    Outage over, we're connected.
    The engineer left and everything in the house pinged online.
    Wifi's working again, you can come home.
  get a new device: |
    Just peeled the film off my new phone.
    new laptop day!!!
    After seven years I've finally traded up.
    He carried the console home and had it unboxed before his shoes were off.
    The camera I ordered is here and I've photographed everything in the house.
    Typing this on my shiny new tablet.
    We treated ourselves to a big telly and it's on the wall.
  await a new model: |
    Holding out for the autumn launch before I replace mine.
    preordered, ships on the 20th, come onnn
    Only two more months till my contract lets me upgrade.
    She had watched every leak about the next generation.
    The new console gets revealed tomorrow and I'll be up for it.
    I've got my eye on the version that's due in spring.
    He planned to queue at dawn on release day.
  smart speaker mishears: |
    I asked for a timer and got a polka playlist.
    said lights off four times, it told me the weather
    "Sorry, I didn't catch that," the speaker told her yet again.
    The voice assistant can't cope with my accent.
    He said "call Mum" and it rang his dentist.
    It answers the television but not me.
    Voice commands are understood about half the time.
  security camera misses it: |
    It filmed every passing moth but not the man who took our parcel.
    doorbell alerts me two mins after the person has left
    The one night we needed footage, there was none.
    She opened the clip and it began just as the car drove off.
    I get fifty warnings a day about a tree.
    People walk right up to the door without triggering it.
    The recording has a gap exactly when the shed was opened.
  device forgets its settings: |
    Every time I unplug it I have to enter all my stations again.
    tv has reset the picture mode AGAIN
    The thermostat wipes its schedule once a week.
    Each morning his clock was back to blinking twelve.
    It reverts to factory defaults whenever it likes.
    The mouse won't remember my button layout.
    My presets vanish on every restart.
  device is too heavy: |
    Carrying this laptop to work has given me a bad shoulder.
    like holding a paving slab to my ear
    My wrist aches after ten minutes of reading on it.
    She needed both arms to get the vacuum up the stairs.
    It's so bulky that it fits in none of my pockets.
    "Portable" is a stretch at nine pounds.
    The headset drags on your neck.
  shaver nicks the skin: |
    It yanks the hairs out rather than cutting them.
    neck looks like i lost a fight with a cat, cheers new razor
    Five passes and I'm still bristly and now raw as well.
    He came to breakfast dotted with bits of tissue from the new trimmer.
    The foil bites me every morning.
    These clippers snag and draw blood.
    The epilator left her shins covered in little cuts.
  device warns in time: |
    The detector woke us before the smoke reached the stairs.
    my watch flagged my heart rhythm and the doctor says it was right
    The leak sensor pinged me and I shut the water off with minutes to spare.
    When she fell, the pendant called her son.
    The car braked for the child before I'd even seen him.
    The tag led us straight to the missing bag.
    His monitor sounded in the night, just early enough for him to get some sugar.
  old device is given new life: |
    A cheap solid-state drive and my ten-year-old laptop flies.
    new battery and its like i bought a new phone
    This stick turned our old telly into a smart one.
    She doubled the memory and the ancient desktop woke up.
    A lighter operating system has bought it another five years.
    With fresh pads these headphones are as good as ever.
    He cleaned the fans and the console ran as it used to.
  device outdoes its price: |
    I expected junk for fifteen dollars, and they beat my expensive pair.
    how is a phone this cheap this good
    Who knew a budget projector could look like that?
    He'd bought it as a stopgap and it outclassed the flagship.
    Didn't think a no-name tablet would be so quick.
    It costs a third as much and, to my astonishment, does more.
    She kept checking the receipt, unable to believe the sound it made.
  remember an old gadget: |
    Found my first flip phone in a drawer and I was fifteen again.
    miss rewinding tapes with a pencil
    That startup chime takes me straight back to Dad's study.
    He turned the old handheld over, remembering long summers in the back seat.
    We used to blow on the cartridges, and those were the days.
    I still think about my little click-wheel player.
    The crackle of the valve radio brought back her grandmother's kitchen.
  covet another's device: |
    Everyone in my class has the new one and I've got Mum's cast-off.
    his gaming setup vs my sad little laptop, why not me
    She eyed her sister's camera all through the holiday.
    I wish I had a phone that took pictures like yours.
    My colleague got the top-spec machine and I keep staring at it.
    Lucky you, I'd give anything for those headphones.
    The neighbours' enormous screen made him look sourly at his own.
  phone sounds at the wrong moment: |
    My ringtone went off in the middle of the eulogy.
    headphones werent connected and the whole library heard
    Every head in the theatre turned as her bag began to sing.
    His flash fired just as he was sneaking a photo.
    The voice note played out loud on a packed train.
    My phone read the message aloud in front of my boss.
    I fumbled for ages to silence it while the interviewer waited.
  keyboard feels right: |
    The keys have just the right travel and I can type all day.
    this trackpad is so smooth
    Every button falls exactly under your thumb.
    Her fingers flew over the new board without a slip.
    The touchscreen responds to the lightest tap.
    My wrist stopped aching the week I got this mouse.
    Crisp, springy switches and a sensible layout.
  readings prove accurate: |
    It reads exactly the same as the cuff at my doctor's.
    The scale gave me the same weight three times running.
    gps nailed the 10k to the metre
    He tested the probe in iced water and it was spot on.
    I checked it against a calibrated meter and they agreed.
    The step count matches what I tallied myself.
    You can rely on the numbers from this monitor.
  device feels flimsy: |
    The lid flexes if you breathe on it.
    feels like a toy out of a cracker
    Thin, hollow plastic that creaks in the hand.
    She hardly dared open the tray in case it came off.
    The knobs wobble and the stand is like cardboard.
    Build quality is cheap for the money.
    Something rattles inside when you pick it up.
  device feels solid: |
    The lid doesn't flex at all.
    all metal, feels properly premium
    The dials turn with a lovely weighted click.
    He hefted the camera and could tell it was made to last.
    Not a creak or a gap anywhere on the body.
    Build quality is superb.
    The hinge is firm and the finish immaculate.
