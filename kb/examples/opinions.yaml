# Sentences in which each situation of opinions holds.
source: model-written
examples:
  part has to be replaced: |
    I'm on my third charger in a year.
    had to get a new battery already
    The motherboard needed swapping after six months.
    He paid for a second screen before the warranty was out.
    We've changed the pump twice.
    Her keyboard had to be taken out and a new one fitted.
    The shop says it needs a whole new motor.
  part gives out: |
    The fan died in the second month.
    trackpad just quit
    The compressor has burned out.
    One morning her webcam simply wasn't working.
    The left speaker has packed in.
    Our remote stopped responding.
    His charging port went dead.
  part comes apart: |
    The hinge has worked itself loose.
    keys popping off already
    The volume button fell out.
    She opened the lid and the bezel came away.
    The rubber is peeling from the cable.
    Our dial rattles and wobbles.
    His battery cover snapped off.
  part is not recognised: |
    The computer can't see the drive.
    "no device found" every time i plug it in
    The printer fails to detect its own cartridge.
    He reseated the card and it still didn't show up.
    It says the charger isn't attached when it is.
    Our TV doesn't register the remote.
    Her mouse never appears in the list.
  part is too small to use: |
    The keys are so tiny I hit two at once.
    who are these buttons for, ants
    The touchpad is too cramped to be practical.
    He needed a pin to press the switch.
    You'd want a magnifier for that display.
    Her thumbs covered half the controls.
    We can barely grip the fiddly little knob.
  part is roomy: |
    The big screen lets me keep two documents open.
    love the huge trackpad
    The keyboard is full size with well-spaced keys.
    His large hands had room to spare on the controls.
    The buttons are nice and big.
    She could read the wide display without her glasses.
    We like how much fits on the monitor.
  part answers at once: |
    The autofocus locks on instantly.
    so snappy, zero lag
    The drive opens huge files in a blink.
    The screen responded to her lightest touch.
    Performance is very fast.
    He pressed the shutter and it fired without a pause.
    The graphics keep up with anything we throw at them.
  program has to be reinstalled: |
    I've had to wipe it and start over twice.
    reinstalling the drivers AGAIN
    The only fix was a factory reset.
    He spent Sunday putting the operating system back on.
    Every week we have to delete the app and download it afresh.
    Support told her to reformat, for the third time.
    It only runs after a clean install.
  program does not fit the system: |
    None of my old software runs on it.
    not supported on my phone apparently
    There is no driver for the current operating system.
    She bought the game and found it wouldn't work on her machine.
    It's incompatible with everything we own.
    His scanner is useless with the new version.
    The plug-in won't work with my edition.
  capacity is ample: |
    There's more storage than I'll ever fill.
    tons of ports
    The boot swallows all our luggage with room left.
    She never came near using up the memory.
    Lots of seating and loads of parking.
    It has power to spare.
    He fitted a week's clothes in and it wasn't full.
  capacity falls short: |
    The memory filled up in a week.
    only one usb port, seriously
    There isn't enough seating for the number of customers.
    He couldn't fit even a laptop in it.
    It's underpowered for anything serious.
    We could do with a lot more cupboard space.
    Her tank runs dry after one cup.
  character is absent: |
    The place has no soul.
    zero atmosphere
    It has all the charm of a waiting room.
    She found the hotel utterly anonymous.
    Service was nonexistent.
    It could be any chain in any town.
    We had no privacy whatsoever.
  facility is absent: |
    It doesn't even come with a charger.
    no backlit keys at this price?
    There is no manual or warranty card.
    He was surprised to find it had no headphone socket.
    They've left out the card slot.
    The café has no wifi and no toilet.
    Her model lacks a timer, which is a pain.
  range is wide: |
    There are forty beers on tap to choose from.
    so much choice
    The menu has something for everybody.
    She had never seen so many kinds of cheese.
    They carry every size and colour you could want.
    Great selection of wines.
    We were spoilt for options.
  price suits the buyer: |
    The prices are very reasonable.
    totally affordable
    It was comfortably within our budget.
    He thought twelve dollars fair for such a lunch.
    Good food that won't empty your wallet.
    The rates are sensible for the area.
    She could manage it even on a student's money.
  dish is urged on the reader: |
    You have to get the garlic prawns.
    order the wings, trust me
    Don't leave without trying the tiramisu.
    She tells everyone to have the duck.
    The dumplings are a must.
    Whatever you do, leave space for pudding.
    We'd particularly recommend the lamb.
  dish is best left: |
    Skip the calamari.
    dont get the fish tacos
    I would give the desserts a miss.
    He warned us off the chowder.
    Stick to drinks and eat elsewhere.
    Order anything but the risotto.
    We wouldn't bother with the sides.
  dish has a fine texture: |
    The mousse was smooth as silk.
    fluffiest pancakes
    The sponge was moist and light.
    Her gnocchi were like little pillows.
    The risotto was wonderfully creamy.
    Our noodles had just the right chew.
    He marvelled at how velvety the soup was.
  dish has a poor texture: |
    The mash was like wallpaper paste.
    gummy rice, ew
    The custard was lumpy and grainy.
    Her scrambled eggs sat in their own water.
    The cake was dry and crumbled to dust.
    Our sauce had congealed.
    His protein bar was like chewing chalk.
  dish is ordinary: |
    The food was okay, nothing special.
    burger was meh
    It was an average meal that I won't remember.
    He'd had the same pasta in a hundred places.
    Not bad, not good, just there.
    We could have made it ourselves at home.
    She found the curry mediocre.
    The pizza was so-so.
    Edible, but nothing to write home about.
    The desserts were run of the mill.
  mood is easy: |
    The atmosphere is warm and relaxed.
    such a chill vibe
    Candles, soft music and a fire make it very cosy.
    She felt she could sit there all afternoon.
    There's a lovely buzz about the place.
    We loved the leafy patio.
    Great ambience for a date.
    The decor is charming.
    He liked the unfussy, neighbourly feel of the bar.
    It's a beautiful, intimate dining room.
  mood is stiff: |
    It's so formal that we whispered.
    feels like eating in a hospital
    The dining room is cold and pretentious.
    He sat bolt upright under the strip lights.
    The decor is drab and gloomy.
    She felt watched and out of place among the starched cloths.
    A snooty, joyless sort of room.
  tables are crammed: |
    I was practically in the next diner's lap.
    tables 2 inches apart
    They have squeezed in far too many seats.
    She had to move the table to get out.
    We heard every word of our neighbours' date, elbow to elbow.
    Six of us were wedged into a booth for four.
    His chair was bumped by everyone who passed.
  place is overrated: |
    I don't get the hype.
    so overrated
    It did not live up to its reputation.
    After all the rave reviews she expected much more.
    We queued an hour for that?
    It's trading on its name.
    He couldn't see what the fuss was about.
  place lives up to its name: |
    Believe the hype.
    the reviews were right
    It deserves every one of its awards.
    She had heard so much about it, and it was all true.
    We came with high expectations and they were met.
    Now I see why everyone raves.
    He found it every bit as good as people said.
  quality is consistent: |
    I've never had a bad meal here.
    gets it right every single time
    The standard hasn't wavered in ten years.
    She knew exactly what she'd get, and it was always good.
    They never disappoint.
    Reliable, visit after visit.
    Each batch we order is as good as the last.
  quality is hit and miss: |
    Some days it's great and some days it's dreadful.
    total lottery what you get
    The standard is very inconsistent.
    He never knew which version of the sandwich would turn up.
    It depends entirely on who's working.
    Two of the four we bought were fine and two weren't.
    No two batches are alike.
  range is narrow: |
    There were only three things on the menu.
    barely any choice
    The selection is very limited.
    She could have it in black or not at all.
    They stock hardly anything in larger sizes.
    We'd exhausted the options by the second day.
    He found just one beer on offer.
  design is awkward: |
    The power button is right where you grip it.
    who designed this
    It is clumsy to hold and impossible to clean.
    She had to unplug it to open the lid.
    The cord is too short to reach anything.
    We need three hands to work it.
    He kept catching his knuckles on the badly placed handle.
  design is handsome: |
    It looks gorgeous on the counter.
    so sleek
    The design is elegant and modern.
    She kept turning it over to admire the finish.
    The colour is beautiful.
    It really smartens up our hallway.
    He thought it the best-looking laptop he'd owned.
  place has improved: |
    It's so much better under the new owners.
    gave them another chance and wow, what a turnaround
    They have clearly listened to feedback.
    She found the service transformed since her last visit.
    I'm raising my rating from two stars to four.
    This version fixes everything we disliked.
    They've really upped their game.
  whole experience is bad: |
    Terrible from start to finish.
    worst airline ever
    I can't think of one good thing to say.
    Their evening there was a disaster in every way.
    What a horrible experience.
    This company is a joke.
    We hated it.
    Absolutely dreadful place.
    you guys are the worst
    Very disappointing overall.
  whole experience is good: |
    Wonderful from start to finish.
    best airline ever
    I can't fault a single thing.
    Their evening there was perfect in every way.
    What a great experience.
    This company is brilliant.
    We love this place.
    Absolutely first class.
    you guys rock
    Very good overall.
