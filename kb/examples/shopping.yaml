# Sentences in which each situation of shopping holds.
source: model-written
examples:
  wrong charge: |
    The amount on my card isn't right.
    you took the wrong money off me
    There's a mistake on this receipt, and not in my favour.
  be charged twice: |
    The same payment has gone out two times.
    one order, two charges
    My statement shows a duplicate transaction.
    She noticed the milk had been scanned twice.
    They said it failed, ran my card again and both went through.
    We paid online and were billed again at the desk.
    He was debited double for a single ticket.
  be charged above the tag: |
    The shelf said five and the till said eight.
    sale sticker on it but rang up full price
    I was billed more than the advertised amount.
    He checked the receipt and the offer hadn't come off.
    They overcharged us by twenty dollars.
    Her total was higher than the menu prices added up to.
    The website showed one price and my card was hit for another.
  be charged for nothing: |
    There's a payment to you that I never authorised.
    charged for an order that didnt go through
    You have billed me for an item I didn't buy.
    She found three things on the receipt that weren't in her bags.
    They took the money although we'd declined the service.
    He paid for a ride he never took.
    What is this $49 on my card?
  meet hidden fees: |
    The twenty-dollar ticket was thirty-eight by the last page.
    booking fee, processing fee, convenience fee??
    None of these extra costs was disclosed up front.
    She discovered the admin charge only on the invoice.
    They tack something on at every step.
    We were stung by a surcharge buried in the small print.
    His cheap deal came with a setup cost nobody mentioned.
  be given short change: |
    I gave her a twenty and got change for a ten.
    cashier kept my 5 quid
    My change was three dollars light.
    He counted the coins outside and they didn't add up.
    The vendor insisted we'd handed over a smaller note.
    The machine swallowed her money and gave nothing back.
    They rounded up and pocketed the difference.
  voucher is refused: |
    The code you emailed me comes up invalid.
    coupon rejected at checkout
    The store would not accept its own voucher.
    She was told the offer excluded everything in her basket.
    Our discount wasn't applied and they won't add it.
    His birthday coupon had expired the day before.
    They wouldn't honour the deal in their flyer.
  shop takes no cards: |
    They only told me it was cash only after I'd ordered.
    card reader down again
    I had to go hunting for an ATM in the rain.
    He put it all back because they wouldn't take plastic.
    There's a ten-pound minimum for cards, so we had to buy extra.
    She couldn't pay by phone and had no notes.
    Who doesn't accept cards these days?
  price too high: |
    The prices here are steep.
    way out of my price range
    It's dearer than it has any right to be.
  price goes up: |
    It was four dollars last month and now it's six.
    another price hike, great
    My subscription has risen for the second time this year.
    She remembered when the same loaf cost half as much.
    They've put everything up again.
    Our weekly shop costs a third more than it did.
    His usual coffee had gone up overnight.
  pack gets smaller: |
    There used to be twelve in a box and now there are nine.
    this bag is 70% air
    The bar has shrunk but the price hasn't.
    He held the new jar beside the old and saw the difference.
    Same cost, fewer sheets.
    They've quietly cut the weight by fifty grams.
    Her tub now had a big dent in the bottom to hold less.
  find it cheaper elsewhere: |
    The shop next door had it for half what I paid.
    bought it yesterday, 40% off today
    The identical item is far less on other sites.
    She saw her new coat in the sale a week later.
    We could have saved a hundred by looking around.
    His friend got the same one for much less.
    The price dropped the moment my order shipped.
  pay a fortune: |
    That little repair cost me a week's wages.
    just paid an obscene amount for school shoes
    It's hugely overpriced.
    He handed over four hundred for a piece of plastic.
    We paid through the nose for those tickets.
    Far too expensive for what it is.
    They charge the earth for ink.
    She was fleeced for a bottle of water.
    Twelve dollars for two batteries is daylight robbery.
    You're paying a huge premium for the logo.
  see the price tag: |
    I turned over the label and nearly fainted.
    HOW much for a lamp??
    The total at the till made my jaw drop.
    She read the ticket and gently put the scarf back.
    We thought the quote had an extra zero by mistake.
    He asked the cashier to repeat the figure.
    I had no idea sofas cost that much.
  money is thrown away: |
    Complete waste of money.
    50 bucks ill never see again
    I might as well have set fire to the cash.
    He had nothing to show for what he'd spent.
    Not worth a penny.
    Keep your money in your pocket.
    We paid good money for something useless.
    That's eighty pounds down the drain.
    She wished she'd spent it on anything else.
    It isn't worth even the sale price.
  sale is a sham: |
    They doubled the price last week so they could halve it today.
    peeled off the sale sticker and the old price was lower
    The advertised model was never in stock, only a dearer one.
    She noticed the closing-down sale had run for three years.
    The "deal" is exactly what it always costs.
    We were lured in by an offer that doesn't exist.
    His seventy percent off applied to one pair of socks.
  good buy: |
    Really pleased with this purchase.
    best thing ive bought all year
    That turned out to be a smart buy.
  buy at a discount: |
    I got it for sixty percent off.
    snagged these boots in the sale for 20
    It was marked down to almost nothing.
    She used a coupon and paid half.
    We picked up the display model at a big reduction.
    He haggled them down by a hundred.
    Two for the price of one, so I stocked up.
  pay a fraction: |
    It does the same as the big brand for a quarter of the cost.
    cheapest ive found anywhere
    Their prices are unbeatable.
    She furnished the room for what one chair costs elsewhere.
    We saved hundreds by buying here.
    An absolute steal.
    He paid next to nothing for it.
  purchase pays for itself: |
    It earned its cost back in two months.
    worth every cent
    Excellent value for money.
    She has used it daily and never grudged the price.
    Not cheap, but you get what you pay for and more.
    We've saved more on takeaway coffee than the machine cost.
    The best fifty dollars he ever spent.
    Well worth the investment.
    You get a lot for your money.
    I've had my money's worth ten times over.
  price is matched: |
    I showed them the rival's ad and they met it.
    price dropped and they sent me the difference
    The store honoured the lower shelf price.
    The manager knocked it down to what she'd seen online.
    They accepted our expired coupon at face value.
    He got the web price in the shop just by asking.
    They beat the other quote by five pounds.
  get a free extra: |
    They threw in a case for nothing.
    free samples in my order!
    The baker slipped a thirteenth roll into the bag.
    She found a bonus lipstick she hadn't paid for.
    It rang up even cheaper than the label.
    We were given the cushions free with the sofa.
    He ordered one and they sent a spare as a gift.
  turn up a second-hand find: |
    Real cashmere, three pounds, charity shop.
    thrifted a designer jacket with the tags on
    I found a first edition in a box at a yard sale.
    She spotted the very lamp she'd wanted under a flea-market table.
    We got a solid oak dresser from the junk shop for a tenner.
    He dug a rare record out of the dollar bin.
    What a haul from the car boot this morning.
  shop hassle: |
    Shopping there is always an ordeal.
    they moved everything again and i cant find a thing
    The aisles were blocked with cages and trolleys.
  item is out of stock: |
    They had none left.
    sold out in 2 minutes, didnt get one
    The website said available but the shelf was bare.
    She tried four branches and none had her size.
    It's on back order until spring.
    Half of what we came for wasn't there.
    He reached the front just as the last one went.
  product is discontinued: |
    They've stopped making the only shampoo that suits me.
    why would you change the recipe
    The line I've bought for twenty years has been dropped.
    She learned that her shade no longer exists.
    The new formula is nothing like the old one.
    We can't get refills any more since they axed it.
    His favourite cereal has gone for good.
  queue at the till: |
    Twelve checkouts and one of them staffed.
    30 mins in line to buy milk
    The queue stretched to the back of the store.
    Her ice cream melted while she waited to pay.
    We abandoned the cart because the lines were so long.
    He picked the lane that didn't move.
    Checkout takes forever here.
  someone jumps the queue: |
    A man strolled straight to the front as if we weren't there.
    lady just cut in front of 10 people
    She let six friends join her ahead of us.
    He was next, until a trolley barged in.
    They opened a new till and the people at the back rushed it.
    Someone elbowed past me at the counter.
    We'd waited an hour and a couple just pushed in.
    We'd waited an hour and she walked straight to the front.
    A man slid in ahead of me and pretended not to notice.
    there's a LINE, sir
    He elbowed past the waiting women to the counter.
    Her six friends joined her just in front of us.
    When someone pushed in at the ticket office.
    I was next and he just started ordering.
    They cut in line and got the last seats.
  self checkout balks: |
    The machine called for an assistant five times.
    "unexpected item" ITS MY BAG
    The self-service till froze mid-payment.
    He waved the barcode at the scanner in vain.
    It kept accusing me of not bagging things.
    We stood under a flashing red light waiting for approval.
    Her bananas defeated the kiosk.
  shop is shut early: |
    The sign says six and the doors were locked at half five.
    drove 40 mins and theyre closed
    Your listed opening hours are wrong, as I found on arrival.
    She got there to see the shutter coming down.
    They turned us away twenty minutes before closing.
    He found a "back soon" note and waited an hour.
    A wasted trip, all dark inside.
  find no assistant: |
    I walked the whole store and couldn't find an employee.
    pressed the help button 3 times, nobody
    No one was available to unlock the cabinet.
    She stood holding a shoe for a quarter of an hour.
    We were ready to buy and not a soul approached.
    He wandered the aisles looking for anyone in a uniform.
    Staff scatter when they see a customer.
  be pressed to buy: |
    The salesman wouldn't take no for an answer.
    said no to the store card 4 times
    I was pushed hard to add an extended warranty.
    He trailed her round the showroom insisting the price ended today.
    They pounce the moment you walk in.
    We felt bullied into signing.
    The whole facial was a pitch for products.
  be treated as a shoplifter: |
    The guard shadowed me down every aisle.
    got my bag searched in front of everyone for nothing
    I was publicly accused of stealing something I had paid for.
    The assistant counted the hangers and stared at her coat.
    They made us turn out our pockets.
    He was the only one asked for a receipt at the door.
    Staff radioed security as soon as I came in.
  be left to browse: |
    They said hello and then let us look in peace.
    zero sales pressure, so refreshing
    Help was there when wanted and never pushy.
    The dealer told her to take all the time she liked.
    Nobody tried to upsell me.
    We tried every sofa and no one hovered.
    He was encouraged to go home and think it over.
  find just the thing: |
    This is exactly what I'd been looking for.
    found THE dress
    After months of searching I've got the right part.
    She saw it in the window and knew it was perfect for her father.
    They had everything on our list.
    He got the very last one in his size.
    Just the job for that awkward corner.
  item is back in stock: |
    They've got it in again at last.
    restock alert, got one!!
    The shade I wanted is available once more.
    She found the shelf full after weeks of nothing.
    They've brought back our favourite flavour.
    His size finally reappeared on the site.
    The shop rang to say a new batch had come.
  goods unlike the listing: |
    It isn't what was advertised.
    listing says steel, its plastic
    The description promises features it doesn't have.
  item looks unlike the picture: |
    In the photo it's lush, and in real life it's a rag.
    what i ordered vs what i got lol
    The product bears little resemblance to the image.
    She unwrapped a rug the size of a place mat.
    It's much smaller than it appears online.
    The pattern on ours is a blurry copy of the one shown.
    He held it beside the screen and couldn't believe it was the same thing.
  item is a counterfeit: |
    The logo is misspelled.
    these are fakes
    The manufacturer confirmed the serial number isn't genuine.
    The jeweller told her the gold was brass.
    It's a knockoff sold as the real thing.
    Our "leather" sofa is vinyl.
    He compared it with an original and it was plainly a copy.
  used item is sold as new: |
    My "new" phone had someone's photos on it.
    crumbs in the brand new toaster
    The item had obviously been opened and returned before.
    She found a tissue in the pocket and wear on the cuffs.
    The soles were already dirty.
    We paid full price for a refurbished unit.
    His drill came with sawdust in the vents.
  parts are missing from the box: |
    We got to step nine and there were no bolts.
    flat pack came with 3 legs
    The power lead was not included as stated.
    He counted the screws twice and was six short.
    There were no instructions anywhere in the carton.
    Her jigsaw lacked a dozen pieces.
    One shelf and all the hinges were left out.
  colour is not as ordered: |
    The navy is actually purple.
    ordered sage, got neon green
    The shade is quite different from the swatch.
    She opened the cream curtains and they were yellow.
    The two halves of the set don't match in tone.
    Our grey sofa looks brown in any light.
    His red jacket turned out more like orange.
  garment does not fit: |
    I'm always a medium and couldn't get it over my head.
    these jeans are huge on me
    The sizing is way off.
    The sleeves ended halfway up his forearms.
    It runs at least two sizes small.
    She couldn't do up the zip.
    Tight in the shoulders and baggy at the waist.
    I followed the chart and it hangs like a tent.
    The shoes were far too narrow to get on.
    Our son's age-six pyjamas would suit a toddler.
  fabric is see-through: |
    You can read a newspaper through this shirt.
    leggings go totally sheer when you bend
    The material is thin and scratchy.
    She held the dress up and saw her hand through it.
    My underwear shows right through.
    The sheets we got are like tissue paper.
    His jumper itched so much he took it off.
  item reeks out of the box: |
    The fumes from the mattress gave me a headache.
    these shoes stink of petrol
    It has a strong chemical odour even after three washes.
    She banished the rug to the garage for the smell.
    We aired it for a week and it still pongs.
    The stench of rubber filled his flat on unpacking.
    It smells like burnt plastic, brand new.
  seller vanishes: |
    I paid and the shop's page disappeared.
    seller blocked me as soon as the money cleared
    The vendor has stopped answering and closed the account.
    He sent the deposit and never heard from her again.
    Their website is gone and the number is dead.
    We've been ghosted by the trader who has our cash.
    Her messages to the seller now bounce.
  reviews are bought: |
    They offered me a gift card to change my rating.
    all the 5 star reviews are obviously bots
    My honest review was taken down.
    She noticed fifty glowing write-ups in identical words.
    There was a card in the box paying for top marks.
    The praise on this page must be from the owner's relatives.
    He realised the ratings were for a different product.
  goods wear out early: |
    It hasn't lasted at all.
    already worn out and its barely been used
    These look years old after a season.
  item breaks at once: |
    It snapped the first time I used it.
    lasted 3 days
    The product failed within a week of purchase.
    He'd had the toy ten minutes when it broke.
    Worked twice and then quit.
    We didn't get a month out of it.
    Her umbrella gave up on its first outing.
    Broke almost immediately.
    It was dead by the second use.
    Two weeks old and already in bits.
  item comes apart: |
    The handle came off in my hand.
    strap ripped right off the bag
    The unit is separating at every joint.
    She picked up the pan and the base stayed behind.
    Pieces keep dropping off it.
    Pages fell out as he read.
    Our basket is unravelling.
  seams give way: |
    The stitching came undone on the first wear.
    split my new trousers sitting down
    Two buttons fell off before I'd left the house.
    He raised his arm and the armpit tore open.
    The zipper broke within days.
    Her hem was hanging down by lunchtime.
    There's already a hole along the seam.
  garment is spoilt by washing: |
    One wash and it would fit a doll.
    new jeans dyed everything blue
    The print faded after a single cold cycle.
    She pulled a twisted, bobbly rag from the machine.
    It lost all its shape in the laundry.
    Our towels came out threadbare and shedding.
    His black shirt was grey by the second wash.
  finish wears off: |
    The nonstick is flaking into our food.
    ring turned my finger green
    Rust appeared within a fortnight.
    The gold rubbed off her necklace in a week.
    The paint chips if you look at it.
    His "leather" belt is peeling.
    The numbers have already worn off the dial.
  shoes give out or rub: |
    My heels were bleeding after one walk.
    sole flapping off after a month
    These waterproof boots let in every puddle.
    She limped home with the new sandals in her hand.
    The tread wore through in six weeks.
    They pinch his toes terribly.
    We both got blisters from them.
  container leaks: |
    The flask emptied itself in my bag.
    "spill proof" cup spills everywhere
    The lid does not seal.
    He found his lunch all over his papers.
    It dribbles down my chin with every sip.
    Water seeps from the base of our jug.
    Her bottle drips even when screwed tight.
  furniture wobbles or sags: |
    The desk sways when I type.
    couch has a crater after 3 months
    The shelves bowed under a few paperbacks.
    She wedged a beer mat under the new table.
    The chair creaks and rocks however much we tighten it.
    His mattress has sunk in the middle already.
    The wardrobe leans to one side.
  adhesive lets go: |
    The hooks fell off the wall overnight.
    this tape sticks to nothing
    The backing peeled away within hours.
    She heard the picture crash down at 2am.
    My phone mount drops off the dash at every bump.
    The glue didn't hold our tiles for a day.
    His plasters curl off in minutes.
  cosmetic irritates the skin: |
    My face came up in red welts.
    this moisturiser broke me out so bad
    The dye burned my scalp.
    Her eyelids swelled after one application.
    It stings and leaves my skin flaking.
    The deodorant gave him a rash.
    Our baby's skin went raw from these wipes.
  product has no effect: |
    Two months of use and nothing has changed.
    does absolutely nothing
    The stain is exactly as it was.
    He finished the bottle and was as bald as before.
    The mice walk right past it.
    We noticed no improvement whatever.
    She might as well have used water.
  product is recalled: |
    The cot we've been using has been withdrawn as unsafe.
    just found out my air fryer is on the recall list
    The maker has warned owners to stop using it immediately.
    She read that the batch in her fridge was contaminated.
    Our car's been called back over the airbags.
    His son's toy was pulled from sale as a choking risk.
    I got a letter saying my heater could catch fire.
  buyer rejects the goods: |
    I want nothing more to do with this thing.
    nope, not keeping this
    We've stopped using it and gone back to the old one.
  return a purchase: |
    It's going straight back.
    boxed it up and returned it same day
    I am sending this back for a refund.
    She tried it once and took it back to the shop.
    We had to return both of them.
    He printed the return label within the hour.
    Back to the store it goes.
  bin a purchase: |
    It went in the trash the same day.
    now a very pricey doorstop
    I threw it out rather than bother returning it.
    She shoved it to the back of a cupboard for good.
    We ended up taking it to the dump.
    He tipped the rest of the bottle down the sink.
    Straight to landfill.
  warn other buyers: |
    Do yourself a favour and avoid this.
    DO NOT BUY
    I cannot recommend this company to anyone.
    She told everyone she knew to stay away.
    Learn from my mistake and go elsewhere.
    Avoid this place at all costs.
    You have been warned.
    I wouldn't recommend it.
    Steer well clear of this seller.
    He posted a warning so nobody else would be caught.
  give the lowest rating: |
    One star, and that's generous.
    0/10
    I'd give no stars if the site allowed it.
    She ticked "very poor" in every box.
    We're rating this as low as it goes.
    He left the worst score he could.
    Minus five if I could.
  regret a spree: |
    Why did I buy all this?
    looked at my bank app after the sales, oops
    I ought to have read the reviews first.
    She hid the bags at the back of the wardrobe, wishing she hadn't.
    We got carried away and spent the rent.
    He knew by morning that he didn't need a kayak.
    I wish I had never bought it.
  buyer stands by the goods: |
    I wouldn't swap it for anything.
    no regrets on this one
    We're very satisfied with it.
  buy the same again: |
    This is my third pair.
    liked it so much i got one in every colour
    I will certainly be reordering.
    She went back for a spare the next day.
    We've just bought another for upstairs.
    When it wears out he'll get the same one.
    Would buy again.
  tell friends to buy: |
    I highly recommend it.
    everyone needs one of these
    I've got my whole office using them.
    She bought one for each of her sisters.
    If you're on the fence, just get it.
    We tell everyone about this place.
    He won't stop urging it on his friends.
    Would recommend to anybody.
    Do yourself a favour and give them a try.
    I've passed their number to all my neighbours.
  give the highest rating: |
    Five stars all the way.
    11/10
    I'd give it six stars if I could.
    She ticked "excellent" in every box.
    Full marks from us.
    He left the top score without hesitating.
    A+ seller.
  stay with a brand: |
    I've used nothing else for twenty years.
    customer for life
    They've never let me down, so I don't shop around.
    His father bought that make and so does he.
    We always fly with them when we can.
    She won't have any other kind in the house.
    It's the one name I trust for tools.
  goods hold up: |
    It does its job well.
    works great, no issues
    No complaints after plenty of use.
  item is as described: |
    It's just what the listing said it would be.
    looks exactly like the pics
    The goods match the description in every respect.
    She found the colour true to the photograph.
    Does what it says on the tin.
    We got precisely what was advertised.
    His used copy was in the very condition promised.
  garment fits: |
    I'm always a medium and the medium is perfect.
    these jeans were made for me
    The sizing is spot on.
    The jacket sat on him as if tailored.
    It hugs in all the right places.
    She zipped it up and it was just right.
    The shoes were comfortable straight out of the box.
  item lasts for years: |
    Ten years of daily use and it's as good as ever.
    this backpack will outlive me
    It has survived three children.
    She still cooks in the pan she got for her wedding.
    We've had ours since the nineties without a fault.
    His boots are on their eighth winter.
    Extremely durable.
  garment survives the wash: |
    Twenty washes and it looks new.
    no shrinking no bobbles
    The colour has stayed bright through the laundry.
    She pulled it from the dryer the same size it went in.
    Our towels get softer each time.
    His shirts come out hardly needing an iron.
    The print hasn't cracked after a year of hot cycles.
  item goes together quickly: |
    I had it built in fifteen minutes on my own.
    easiest flat pack ever
    Assembly was straightforward and the instructions clear.
    Every hole was where she needed it to be.
    It just clicks together.
    We put it up without a single argument.
    He didn't even need a screwdriver.
  product shows results: |
    My skin cleared within two weeks.
    stain GONE
    I noticed a real difference after three uses.
    She wiped once and the limescale came away.
    We haven't seen an ant since.
    His back stopped aching with the new cushion.
    This stuff actually works.
  get compliments on a purchase: |
    Three strangers asked about my coat today.
    everyone keeps asking where i got this bag
    I'm complimented every time I wear it.
    Heads turned as she came in wearing the new dress.
    All our guests admire the lamp.
    His colleagues wanted the link for his watch.
    People stop me to ask what perfume it is.
  item beats expectations: |
    I wasn't expecting much at this price, but wow.
    even nicer in real life
    The quality is far higher than I had anticipated.
    She had braced for junk and got something lovely.
    It looks like it cost three times as much.
    We were pleasantly surprised by how good it is.
    It does more than he ever thought it would.
  purchase ahead: |
    We're going to pick out a new sofa this weekend.
    getting my new bike soon
    She was off to choose her wedding dress.
  save up for a purchase: |
    Two more paydays and that guitar is mine.
    been eyeing these boots for months
    I'm putting a bit aside each week for a camera.
    He visited the watch in the window every Saturday.
    It's top of our wish list.
    Her jar of coins for the bicycle was nearly full.
    One day I'll own that coat.
  wait for the sales: |
    My basket is ready for midnight when the deals drop.
    sale starts tomorrow, alarm set
    I'm holding off until the January reductions.
    She had her route round the outlet planned for the morning.
    We're hoping it comes down on the holiday weekend.
    He's watching the price, ready to pounce.
    Big shopping trip on Saturday, list made.
  treat oneself to a purchase: |
    I bought myself flowers, just because.
    payday so new shoes happened
    I splashed out on the good headphones.
    She came home swinging three glossy bags.
    We indulged in really nice sheets.
    He rewarded himself with a stack of records.
    A little present from me to me.
  gift card is empty: |
    The fifty-dollar card had nothing on it.
    gift card drained before i even used it
    The voucher I was given was never activated.
    She handed over her birthday card and the balance read zero.
    Fees had eaten the whole value of our gift card.
    Someone had spent his credit before he scratched the code.
    The present I gave turned out to be a blank card.
  buyer wastes a seller's time: |
    I waited in all evening and the buyer never came.
    "is this available" then silence, x20
    He offered ten for something listed at two hundred.
    The woman arrived for the sofa with half the agreed money.
    The winning bidder won't pay.
    We held it a week and they changed their mind.
    She drove to the meeting spot and the buyer had blocked her.
  lose an auction: |
    Someone beat me by a pound in the final second.
    sniped again
    My bid fell just short.
    The hammer came down for the man behind her.
    We were outbid on the dresser.
    He looked away for a minute and the lot was gone.
    The deal ended just before I checked out.
  win an auction: |
    I beat them by a pound in the final second.
    won it!! nobody else bid
    The seller took my offer.
    The hammer fell and the painting was hers.
    We got the lot for under the estimate.
    His was the top bid when the clock ran out.
    Mine, for the opening price.
  item feels cheap: |
    It's flimsy and badly made.
    cheap plastic junk
    The quality is very poor.
    He could bend the frame with two fingers.
    It feels like something out of a cracker.
    Rough edges, glue marks and crooked stitching.
    She'd expected something sturdier than this tat.
    The materials are really low grade.
    We found the workmanship shoddy.
    This product is garbage.
  item is well made: |
    It's solid and beautifully finished.
    great quality, feels premium
    The craftsmanship is excellent.
    She admired the neat, tight stitching.
    Sturdy, with a reassuring weight to it.
    You can tell care went into making this.
    The fabric is thick and soft.
    He couldn't find a flaw in the joinery.
    Very well built.
    We're impressed by the materials.
  assembly is a struggle: |
    It took two of us five hours to build.
    none of the holes line up
    The instructions are incomprehensible.
    He had to take it apart and start again twice.
    The diagrams show a different model.
    She stripped three screws forcing it together.
    Putting this bed up nearly ended our marriage.
  shop is a mess: |
    Clothes were heaped all over the floor.
    this store looks like a tornado hit it
    The shelves were disorganised and nothing was priced.
    She stepped over boxes and a spill in the aisle.
    The fitting rooms were dirty and full of hangers.
    We found the place dingy and cluttered.
    His basket was sticky and the freezers were grubby.
  shop is a pleasure to visit: |
    I could spend hours browsing in here.
    cutest little bookshop
    The store is bright, tidy and easy to get around.
    She lingered over the beautiful displays.
    It's always clean and well stocked.
    We never leave without finding something lovely.
    He thought the place an absolute treasure trove.
  bought gift goes down well: |
    I got it for my grandson and he hasn't put it down.
    mum LOVED it
    It was a big hit as a birthday present.
    His wife wore the necklace to bed.
    Our daughter squealed when she opened it.
    Bought for my dad, who uses it every day.
    Even the cat approves of her new bed.
  shopping site is easy to use: |
    Ordering took about three clicks.
    checkout was so quick and simple
    The website is clear and easy to navigate.
    She found what she wanted in seconds with the filters.
    Booking online was a doddle.
    We had no trouble at all placing the order.
    Even his grandfather managed to buy from it unaided.
