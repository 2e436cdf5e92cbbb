# Sentences in which each situation of delivery holds.
source: model-written
examples:
  delivery held up: |
    There's some hold-up with my shipment.
    deliveries round here are all backed up
    The carrier has a backlog and our things are caught in it.
  parcel is late: |
    It was due Monday and came on Friday.
    ordered 2 weeks ago, where is my stuff
    My package arrived five days late.
    She checked the porch again, a week past the promised date.
    The estimated date has come and gone.
    We're still waiting for the sofa that was due last month.
    The parcel turned up three days after they said it would.
    still no sign of my order
    His books were well overdue by the time they came.
    Delivery was later than promised.
  order is not dispatched: |
    Ten days on, it hasn't even left the warehouse.
    my order has said processing since the 3rd
    You took payment at once but have yet to send anything.
    The seller printed a label and never posted the box.
    Her order sat at "preparing" for a fortnight.
    Why has this not shipped yet?
    We were told in stock, and it's still awaiting dispatch.
  delivery date keeps moving: |
    First it was Tuesday, then Friday, now next month.
    every time i look the eta slips another day
    This is the third time you have rescheduled our delivery.
    His new bed was always coming the following week.
    They've pushed the date back yet again.
    We got another email with another revised date.
    Her slot has been moved four times.
  parcel is stuck on the way: |
    It's been sitting at the same depot for nine days.
    my package apparently lives at the sorting centre now
    The shipment reached the hub and has gone no further.
    His box lay in a warehouse ten miles away all week.
    It has said "in transit" since the start of the month.
    Our order hasn't budged from the port.
    The parcel got to my city and then stopped moving.
  parcel is held at customs: |
    Customs have had my package for three weeks.
    still awaiting clearance at the border ugh
    The shipment is being detained over missing import papers.
    Her mother's parcel was impounded on entry.
    They won't release it until someone sends an invoice.
    Our samples are stuck in border inspection.
    His order was seized at the port of entry.
  shipping takes weeks: |
    It took seven weeks to get here.
    shipping was sooo slow
    I'd forgotten ordering it by the time it came.
    He could have walked to the factory and back in less time.
    A month and a half to travel two hundred miles.
    Delivery from this seller takes forever.
    We ordered in spring and got it in summer.
  express fee buys nothing: |
    I paid for overnight and it took six days.
    whats the point of next day delivery if its not next day
    The priority surcharge made no difference at all.
    She spent twenty dollars on rush shipping and it came with the ordinary mail.
    We pay a membership for two-day delivery and never get it.
    Guaranteed by nine, the receipt says, and it's now Thursday.
    His express parcel was slower than the standard one.
  gift comes too late: |
    It arrived the day after her birthday.
    nothing under the tree for my son because you didnt deliver
    The dress came when the wedding was already over.
    He had to hand her a printout of the present.
    The party decorations showed up on Monday, after the party.
    We ordered three weeks ahead and still missed the anniversary.
    My card got there too late for the big day.
  wait in all day: |
    I stayed home from eight till six and nobody came.
    wasted a whole day off waiting for a van
    She didn't dare shower in case the courier knocked, and he never did.
    That's two days' pay lost sitting in for you.
    We cancelled our plans for a delivery that didn't happen.
    He was trapped in the flat by a twelve-hour window.
    Been stuck in the house since 7 for this parcel.
  medicine is late in the post: |
    My insulin was due Monday and I have one dose left.
    meds still not here and i run out tomorrow
    The pharmacy shipment is a week overdue.
    She began halving her tablets while the parcel failed to come.
    My father's heart pills are stuck somewhere in the mail.
    We've had no inhalers delivered this month.
    His prescription has been delayed in transit again.
  parcel tours the country: |
    It was five miles away and now it's in another state.
    my package has seen more of the world than i have
    The tracking shows it passing my town twice.
    Her box went north, then south, then back to where it began.
    Why has a local order gone overseas?
    They put it on the wrong truck and sent it to the coast.
    Our parcel has been through six depots in a circle.
  delivery goes astray: |
    Something has gone badly wrong with this delivery.
    this courier messes up every single drop
    The shipment ended up who knows where.
  parcel never arrives: |
    I never received my order.
    paid in june, nothing ever came
    The item did not arrive at all.
    He gave up expecting the boots after three months.
    Can't review it because it never showed up.
    We have had the invoice but no goods.
    Her package simply never came.
    Two orders placed and neither was delivered.
    I'd rate the lamp if I had ever got it.
    Nothing was delivered, then or since.
  parcel is lost: |
    The carrier admits they can't find it.
    they lost my package, again
    Your depot has no idea where my shipment is.
    Her grandmother's quilt vanished somewhere in the postal system.
    It has been officially declared missing in transit.
    They searched the warehouse and our box isn't there.
    His parcel was scanned once and never seen again.
  parcel is falsely marked delivered: |
    The app says delivered and there's nothing here.
    "handed to resident" um no it wasnt
    My doorbell camera shows nobody came at the time you claim.
    She got the delivered text while standing on her empty porch.
    According to tracking we have it, but we don't.
    It's marked as left in the mailbox, which is empty.
    He was told it had been dropped off, yet no van had been.
  parcel goes to the wrong door: |
    The delivery photo shows somebody else's porch.
    you left my parcel at number 41, i live at 14
    My order was taken to a different street altogether.
    A stranger two blocks over had her groceries.
    They keep dropping our boxes at the building next door.
    He had to knock round the estate to find his package.
    Right house number, wrong town.
  parcel is stolen: |
    Someone swiped the box off our step.
    got a guy on camera walking off with my package
    My delivery was taken from the lobby within minutes.
    She found the empty wrapper in the hedge where the thief had flung it.
    That's the third parcel nicked this month.
    A woman followed the van and helped herself to his order.
    Porch pirates got the kids' presents.
    The camera shows a man strolling off with my parcel.
    porch pirates got me again
    Someone took the box off our step ten minutes after it came.
    Her package was ripped open and emptied in the lobby.
    A neighbour has been helping himself to my post.
    They followed the van and swiped his order from the doorway.
    The birthday money was stolen out of our mailbox.
  parcel goes back to the sender: |
    They sent it back without ever trying my door.
    why is my order on its way back to the warehouse
    It was marked undeliverable though the address is right.
    By the time he reached the depot, it had been returned.
    The gift I mailed has come back to me.
    Our package was turned round for "insufficient address".
    She watched the tracking reverse towards the seller.
  seller cancels the order: |
    They cancelled my order on the day it was due.
    waited 3 weeks just to get a cancellation email
    The shop voided my purchase with no reason given.
    The seller called off her order and relisted it at a higher price.
    Our preorder was dropped without notice.
    He was told after paying that they wouldn't be fulfilling it.
    The restaurant scrapped my order an hour after accepting it.
  letter goes astray: |
    The birthday card I posted never got there.
    no mail for two weeks now
    My hospital letter went to somebody else.
    The cheque he'd been promised was lost in the post.
    We keep getting the neighbours' letters and not our own.
    Her new bank card has gone missing in the mail twice.
    Half our invitations never reached anyone.
  return is lost on the way back: |
    They say my return never reached them.
    i have proof of postage and you claim you didnt get it back
    The warehouse has no record of the boots I sent back.
    Her returned coat disappeared between the drop-off and the shop.
    The courier collected it and now nobody can trace it.
    We mailed the router back and they've mislaid it.
    His return went missing, so no refund.
  tracking trouble: |
    The tracking makes no sense.
    your tracking page contradicts itself
    I can't work out from the site what's happening to my order.
  tracking goes quiet: |
    There hasn't been a scan since the 12th.
    no tracking update in 8 days
    The status page has shown the same line all week.
    She refreshed it hourly and nothing ever changed.
    The updates simply stopped.
    We've had no word of its whereabouts since dispatch.
    His tracker froze on "information received".
  tracking number is no use: |
    The carrier doesn't recognise the number you gave me.
    tracking link goes to an error page
    The reference belongs to someone else's shipment.
    He typed the code three times and got "not found".
    We were never given anything to track it with.
    The seller supplied a bogus tracking ID.
    Her consignment number comes up invalid.
  order is never confirmed: |
    The money's gone but I've had no confirmation.
    did my order go through?? no email, nothing in my account
    My purchase has disappeared from the order history.
    She paid, the page went blank and no receipt came.
    We have no order number despite being charged.
    He searched his spam for an acknowledgement and found none.
    There's no trace of what I bought last night.
  address cannot be changed: |
    I spotted the error in a minute and they still won't alter the address.
    cant redirect my parcel and im away all week
    The site won't let me pick another delivery day.
    He begged them to send it to his new flat, but it was locked in.
    There isn't a single slot free for a fortnight.
    We're told it can't be rerouted once ordered.
    She wasn't allowed to correct the house number.
  send to an old address: |
    I forgot to update my address and it's gone to my old flat.
    just shipped my order to my ex's house, genius
    I mistyped the postcode at checkout.
    She realised too late that autofill had used her former office.
    My own fault, I clicked the wrong size.
    We accidentally had it sent to the place we left last year.
    He put the wrong house number on the form.
  courier misconduct: |
    Your driver's behaviour today was out of order.
    the delivery guy was so rude to my mum
    The courier blocked our drive and swore when asked to move.
  courier never knocks: |
    He dropped it and ran without touching the bell.
    would it kill the driver to knock
    I found the box hours later because nobody rang.
    The courier crept up, slid a card in and was gone.
    Our food sat outside since the rider never buzzed.
    She was just behind the door and he didn't so much as tap.
    No knock, no ring, no text.
  courier claims nobody was in: |
    "Customer not available," it says, and I was sitting by the door.
    attempted delivery?? i was home all day
    Your driver logged a failed attempt without stopping.
    She watched the van go past and then got the we-missed-you message.
    They claim we were closed, but we had six staff in.
    He works from home, yet apparently no one was there.
    Another fake missed-delivery notice.
  courier throws the parcel: |
    He lobbed it over the gate.
    watched the driver yeet my monitor at the porch
    The camera shows your courier kicking the box up the path.
    The package marked fragile sailed through the air and hit the step.
    She flung it from the van window.
    We heard the thud as it landed from six feet.
    They hurled my order onto the balcony.
  parcel is left in the wet: |
    It was left out in a downpour, two feet from the porch.
    came home to a box of soggy books
    The carton had been sitting in a puddle for hours.
    She dug her parcel out of the snow.
    The cardboard was mush by the time we found it.
    Your driver put it right under the dripping gutter.
    His order was rained on all afternoon and soaked through.
  parcel is left in the open: |
    A laptop, left on the pavement for anyone to take.
    driver put my parcel in the bin on bin day
    It was dumped at the end of the drive beside a main road.
    He found the box in full view of the bus stop.
    They abandoned our order outside the building.
    Her new phone sat on the front wall all day.
    The safe place, apparently, was the middle of the lawn.
  courier ignores instructions: |
    The note says back door and it's always left at the front.
    gate code is literally in the instructions and he didnt use it
    I asked them not to ring because of the baby, and they rang twice.
    The driver paid no heed to her directions and got lost.
    We specified reception, and it went to the loading bay.
    Nobody ever reads the delivery notes.
    He wrote "leave with neighbour" and they took it away.
  courier refuses the stairs: |
    They left the fridge at the kerb and said stairs weren't their job.
    driver wouldnt come up to the 3rd floor
    I paid for room of choice and they stopped at the doorstep.
    The men declined to carry it in, though she was on crutches.
    We had to haul the mattress up ourselves.
    He made my elderly father come down to the van.
    The rider wouldn't get out of his car to bring it over.
  courier fakes a signature: |
    That scribble on the proof of delivery isn't mine.
    apparently i signed for it while i was abroad
    Your driver signed my name himself.
    The slip bore her signature, misspelled, in a stranger's hand.
    It required a signature and was left without one.
    We saw him squiggle on the device and walk off.
    Someone at the courier forged his initials.
  courier damages the property: |
    The van reversed into our wall and drove off.
    tyre tracks right across my lawn thanks to your driver
    They gouged the floor dragging the washer in.
    The courier left her gate open and the dog got out.
    Your truck flattened my mailbox.
    The delivery men took a chunk out of the door frame.
    He trampled the flower bed to reach the window.
  post is crammed in: |
    The envelope said do not bend and it was folded in half.
    mailman jammed it in so hard i cant get it out
    My diploma was creased to fit the slot.
    She prised the mangled magazine from the letterbox.
    They forced a book through the flap and tore the cover.
    Our photos were stuffed into the box and crumpled.
    His record had been wedged in until it warped.
  collection is missed: |
    Nobody came for the pickup I booked.
    return has been sat in my hall 3 days, no driver
    This is the second collection you have failed to make.
    The boxes stood by her door all day, uncollected.
    They were meant to take the old sofa and never appeared.
    Our outgoing orders weren't picked up again.
    He waited for a courier to fetch the laptop and none did.
  miss the courier: |
    I popped out for five minutes and that's when they came.
    was in the shower and missed the delivery
    There was a card on the mat when I got home.
    He reached the door as the van pulled away.
    We didn't hear the bell, so it's gone back.
    She had her headphones on when the driver knocked.
    Missed the postman by seconds.
  fetch it from the depot: |
    I paid for home delivery and had to drive forty minutes to get it.
    now i have to trek to the sorting office
    They diverted it to a shop on the other side of town.
    She took two buses to collect her own parcel.
    The locker wouldn't open when we got there.
    He spent his lunch hour queueing at the depot.
    So I'm doing the courier's job and picking it up myself.
  delivery spoilt: |
    It turned up in a sorry state.
    what came in the box was unusable
    The shipment was ruined by the time it reached us.
  goods arrive broken: |
    The mirror was in a hundred pieces when I opened it.
    new tv, cracked screen, straight out of the box
    Four of the six glasses were smashed on arrival.
    She heard the tinkle before she'd cut the tape.
    The item arrived damaged.
    One leg had snapped off in shipping.
    We unpacked a teapot with no spout attached.
    It was broken when it got here.
    His guitar came with the neck split.
    The vase didn't survive the journey.
  goods arrive marked: |
    There's a long scratch across the top, fresh from the carton.
    brand new fridge came with a dent
    The book's corners were all bashed.
    He peeled off the film and found a chip in the paint.
    The shirt had a mark on it when it arrived.
    Our table was delivered scuffed down one side.
    Her frame came slightly bent.
  box is crushed: |
    The carton looked as if a truck had sat on it.
    did you play football with my parcel
    The outer packaging was caved in on two sides.
    He was handed something flat that had once been a cube.
    It came squashed, with a boot print on top.
    Our box was battered and split at the corners.
    Her package had been mangled in some machine.
  parcel has been opened: |
    Someone had slit the tape and stuck it back down.
    my package came already ripped open
    The shipment shows clear signs of tampering.
    Her birthday envelope had been steamed open.
    Somebody had been rummaging in the box before us.
    The mailer was torn at one end and resealed.
    He could see that it had been gone through.
  box is empty: |
    I opened it and there was nothing inside.
    ordered a phone, received a box of air
    The envelope was sealed but contained no item.
    She dug through the paper and found only the invoice.
    They sent us the packaging without the product.
    His watch case came with no watch in it.
    Just bubble wrap, no earrings.
  contents have leaked: |
    The shampoo had emptied itself over everything else.
    box was dripping with olive oil
    The cap came loose in transit and half the bottle was gone.
    She lifted out a sticky jar from a sodden carton.
    Detergent had seeped into the rest of our order.
    His ink had burst inside the mailer.
    It arrived oozing.
  wrong item is sent: |
    I ordered a kettle and received a dog bed.
    asked for a 10, you sent a 6
    The model supplied is not the one on my invoice.
    He opened the box on someone else's order.
    They shipped the wrong part twice.
    We got two left shoes.
    This isn't what I bought.
    She was sent decaf instead of regular.
    The label was right but the product inside was a different one.
    Wrong edition delivered.
  order is incomplete: |
    I paid for six and got four.
    half my order isnt in the bag
    Two items on the packing slip were not enclosed.
    She received the table but not the chairs.
    Only one of the three boxes came.
    They left the charger out of our shipment.
    His delivery was short by a whole case.
  goods are sent unprotected: |
    A glass jar, loose in a big box with no padding.
    who ships a hard drive in a paper envelope
    The plates had nothing between them.
    He could hear it sliding from end to end.
    It was just chucked in a thin plastic bag.
    The packing was wholly inadequate for something fragile.
    Her print was mailed without so much as a bit of card.
  packaging is excessive: |
    One lipstick came in a box big enough for a microwave.
    so much plastic for a single cable
    Every item was individually wrapped three times.
    She filled the recycling bin unpacking one spoon.
    Five things, five separate cartons.
    We waded through yards of paper to find a battery.
    The amount of polystyrene is ridiculous.
  flowers arrive dead: |
    The roses were brown and drooping when she got them.
    paid 60 quid for a bunch of dead stalks
    The bouquet had wilted before it was delivered.
    Petals fell off as he lifted them from the box.
    The plant came shrivelled and bone dry.
    Mum sent a photo of the limp tulips I'd ordered her.
    Our funeral wreath turned up half withered.
  box gives the gift away: |
    It came with a picture on the carton and my son saw it.
    paid for gift wrap and it wasnt wrapped, surprise ruined
    My message was left out, so she didn't know who sent it.
    The courier handed him his own present, plainly labelled.
    They put the receipt in with the gift.
    No outer box, so the whole family knows what it is.
    The delivery text told my wife exactly what I'd bought her.
  replacement is faulty too: |
    The second one has exactly the same defect.
    replacement came and its ALSO cracked
    This is the third unit and none has worked.
    He unboxed the exchange and found it as dead as the first.
    They swapped one broken chair for another.
    Her new pair split in the same place.
    The substitute they sent us is worse than the original.
  food delivery goes wrong: |
    Our takeaway order was a disaster.
    this food app gets it wrong every time
    Dinner was delivered to the wrong block and binned.
  takeaway takes hours: |
    We ordered at seven and it came at half nine.
    2 hrs for a pizza from down the road
    The app has said ten minutes for the last hour.
    He watched the rider's dot drift away across the map.
    The kids were asleep before the curry arrived.
    My lunch turned up after my break had ended.
    She rang the takeaway a third time and was told it had just left.
  takeaway is upended: |
    All the toppings had slid to one end of the box.
    bag full of soup, tub empty
    The driver must have carried it sideways.
    She peeled her pizza off the lid.
    The cola had tipped over into the fries.
    Our curry was all over the inside of the carrier.
    His burger came in scattered pieces.
  takeaway lacks the extras: |
    They forgot the dips again.
    no fork, how am i meant to eat this
    The fries I paid for weren't in the bag.
    He got home and found no dressing for the salad.
    We had curry but they'd left out the rice.
    No straw, no napkins, no sauce.
    Her drink was missing from the meal deal.
  driver eats the order: |
    There was a bite out of my burger when it came.
    pizza arrived with 2 slices gone
    The seal was broken and half the fries had been eaten.
    She saw the rider munching her chips at the gate.
    The driver marked it delivered and kept our dinner.
    Someone had been drinking from his milkshake on the way.
    Ten wings ordered, six wings and four bones delivered.
  groceries are substituted: |
    They swapped my lemons for lemon washing-up liquid.
    11 substitutions in one shop
    The main thing for dinner was replaced with something I can't eat.
    She ordered nappies and was given napkins as the nearest match.
    Half our list was unavailable and the stand-ins were useless.
    He got ham in place of his veggie slices.
    Who decided leeks are an alternative to daffodils?
  groceries arrive spoilt: |
    The ice cream was liquid when it got here.
    half the eggs smashed again
    They packed the tins on top of the bread.
    She unpacked warm milk and black bananas.
    The frozen fish had thawed in the van.
    Our strawberries were delivered as mush.
    His meal kit came with the ice packs melted and the meat warm.
  delivery costs too much: |
    The delivery charges have got out of hand.
    service fee, small order fee, delivery fee, come on
    They add a surcharge just because we live on an island.
  postage outweighs the goods: |
    The part was three dollars and shipping was fifteen.
    £9 postage for a sticker
    Delivery doubled the price of my order.
    She emptied her basket when she saw the carriage charge.
    It costs more to send than to buy.
    We paid more for the courier than the cake.
    His ten-dollar burrito was twenty-six with delivery.
  pay duty at the door: |
    The courier wanted forty pounds in import tax before handing it over.
    surprise customs bill on my order
    Nobody mentioned I'd owe duty plus a handling fee.
    He had to pay to receive his own birthday present.
    The import charges were nearly as much as the coat.
    We got an invoice for tariffs a week after delivery.
    Her parcel came with a brokerage fee attached.
  pay to send it back: |
    It's their mistake and I have to cover the return postage.
    $18 to return a $25 shirt
    They deducted a restocking charge from my refund.
    She was told to ship it overseas at her own cost.
    Sending it back would cost us more than it's worth.
    He had to buy the label himself.
    Returns are no longer free, as I found out.
  delivery goes well: |
    Delivery was smooth and hassle-free.
    never had a problem with this courier
    The whole thing from order to doorstep went perfectly.
  parcel comes early: |
    It was due Friday and came on Monday.
    order showed up 4 days early!
    My package arrived well ahead of the estimate.
    She wasn't expecting it for a week, yet there it was.
    The parcel turned up three days before they said it would.
    We got the sofa sooner than promised.
    His preorder landed before release day.
  parcel comes next day: |
    Ordered at night, here by breakfast.
    super fast shipping
    It was dispatched within the hour.
    He had the part in his hands the following morning.
    Delivery was really quick.
    It crossed the ocean in three days.
    We barely had to wait at all for it to ship.
    Her order came the same afternoon.
    Lightning delivery as always.
    The seller posted it immediately and it got here in no time.
  parcel comes when promised: |
    It was due Monday and came on Monday.
    driver turned up bang in the slot
    The goods were delivered on schedule.
    The van drew up at the very hour she'd been given.
    They said three days and it took three days, no messing.
    Our groceries are always punctual.
    His order arrived right when it should.
  gift comes in time: |
    It arrived the day before her birthday.
    present got here with hours to spare
    The dress made it for the wedding.
    He signed for the ring on the morning of their anniversary.
    I ordered late and they still got it under the tree.
    The costumes reached us just before the party.
    Mum's flowers were there on the day itself.
  parcel comes intact: |
    All six glasses made it without a chip.
    not a mark on it after 3000 miles
    The item arrived in perfect condition.
    She unwrapped the mirror and found it whole.
    The vase survived the journey.
    Every one of our eggs was unbroken.
    His records came flat and flawless.
  goods are packed with care: |
    Each piece was wrapped separately and snugly boxed.
    seller packed this like it was going to the moon
    The packaging was sturdy and well thought out.
    He found the lens nested in layers of foam.
    Double boxed, with corner protectors.
    They'd taken real trouble to cushion our plants.
    Nothing could have shifted an inch in there.
  seller encloses a note: |
    There was a little handwritten card inside.
    the seller drew a cat on my thank you slip
    It came tied with ribbon and a personal message.
    She found a few kind lines from the maker under the tissue.
    They'd tucked in a note wishing us luck with the move.
    His order had a thank-you and a sweet in it.
    A signed postcard from the shop was a lovely touch.
  delivery costs nothing: |
    They didn't charge a penny for postage.
    free shipping too, bonus
    Even the return label was paid for.
    She had the wardrobe brought sixty miles for nothing.
    No delivery fee, however small the order.
    We saved a lot because carriage was included.
    He got it shipped at no cost.
  be told where the parcel is: |
    The driver rang twenty minutes ahead, which was handy.
    love that i can watch the van on the map
    I had a text at every stage of its journey.
    She was given a one-hour window and could plan her day.
    The tracking was accurate to the minute.
    We always knew exactly where our order was.
    They sent him a photo showing just where it had been left.
  courier carries it in: |
    They took it up three flights without a murmur.
    driver brought the shopping right into the kitchen for me
    The crew installed it and removed the old one.
    Seeing her stick, he lifted the box onto the table.
    The men put the bed together and cleared the cardboard.
    She wheeled it round to our shed for us.
    They took their shoes off and set it just where I wanted.
  courier keeps it safe: |
    He tucked it behind the planter out of sight.
    postie bagged my parcel so it wouldnt get wet
    The driver took care to leave it under cover.
    She found it dry in the greenhouse, with a note on the door.
    Our carrier held on to it until we were back.
    They hid the box so the kids wouldn't see.
    The courier came back later rather than leave it on the street.
  takeaway comes hot: |
    The pizza was still steaming when it got to us.
    delivery fries that are actually hot and crispy
    The food came as warm as if we'd eaten in.
    He nearly burnt his fingers on the cartons at the door.
    Even out here the curry arrives piping.
    The ice cream was rock solid on delivery.
    Her noodles needed no reheating at all.
  order comes complete: |
    Everything I ordered was in the bag.
    not one substitution this week
    All forty items were present and correct.
    She ticked off the list and nothing was missing.
    They remembered every sauce and side.
    Our complicated order was exactly right.
    I paid for six and all six were there.
  lost parcel turns up: |
    The package I'd given up on came this morning.
    IT FINALLY ARRIVED
    The depot has found my missing shipment.
    After two months astray, the quilt reached her.
    Turns out a neighbour had it safe all along.
    Our box has surfaced at last.
    He found the vanished parcel behind the shed.
  parcel ahead: |
    I've got something nice coming in the post.
    so many packages on the way this week
    There's a delivery to look forward to.
  place an order: |
    Just ordered the boots I've wanted all year.
    preorder is in!!
    I finally clicked buy on the telescope.
    She pressed confirm and began counting the days.
    We've put our order in for the new sofa and can't wait.
    He's sent off for the whole box set.
    Bit the bullet, new camera ordered.
  order has shipped: |
    My new guitar has left the warehouse!
    got the dispatch email eee
    It's on its way to me at last.
    He grinned at the shipping notice.
    Our wedding album is in the post.
    Her books are finally en route.
    Tracking number received, not long now.
  parcel is due today: |
    It's on the van, six stops away!
    out for delivery and im glued to the window
    My new phone comes this afternoon.
    She jumped up at every engine in the street.
    We keep refreshing the map to see where the driver is.
    Tomorrow's the day his bike gets here.
    Listening out for the doorbell all morning.
  open a new parcel: |
    Look what the postman brought!
    unboxing time
    I tore the tape off before I'd shut the door.
    She lifted the lid and folded back the tissue, smiling.
    We sat on the floor unpacking our new records.
    His model kit came and he's already got it spread on the table.
    Nothing beats opening a box of new books.
  get a parcel out of the blue: |
    A box of cookies from my sister turned up unannounced.
    someone sent flowers to my desk!!
    I came home to a care package I knew nothing about.
    He opened the unexpected parcel and found a scarf from his gran.
    Friends had a hamper delivered to us as a surprise.
    She got a book in the post from an old pal, just because.
    There was a present on the step and it's not even my birthday.
  get a parcel nobody ordered: |
    A packet of seeds came that none of us bought.
    who sent me 12 phone cases??
    I have received goods I did not order.
    The box bore her name and no sender.
    Random items keep turning up addressed to us.
    He puzzled over a carton of light bulbs from nowhere.
    No note, no invoice, just a single oven glove.
  courier is friendly: |
    Our driver is always cheerful and polite.
    the postie brings a biscuit for my dog every day
    The delivery team were courteous and good-humoured.
    The courier stopped to ask how her hip was mending.
    He waited patiently while I got to the door.
    Lovely rider, big smile despite the rain.
    She always has a wave for the kids on her round.
  neighbour takes in a parcel: |
    Next door kindly signed for it while I was at work.
    neighbour rescued my box from the rain
    The man at number nine walked my misdelivered order round.
    She found that the couple upstairs had kept it safe all week.
    They take in all our deliveries and never grumble.
    A stranger drove over with the package that had gone to her by mistake.
    His neighbour moved it off the step before anyone could pinch it.
  return goes smoothly: |
    Sending it back was completely painless.
    dropped it off, scanned a code, done
    The exchange process could not have been simpler.
    They collected it from her door the next morning.
    No forms and no fuss to swap the size.
    We returned it in store in two minutes.
    He found their returns a breeze.
  fret over a parcel: |
    My passport is in that envelope and I fly on Friday.
    please please let the dress get here before saturday
    I'm getting nervous that it won't come in time.
    She lay awake thinking of the ring somewhere in the post.
    It's on the porch and we're away till Sunday, what if someone takes it?
    He kept picturing the cello being dropped in the depot.
    Cutting it very fine for her birthday now.
  subscription box is skipped: |
    This month's box just didn't get sent.
    no newspaper for the third morning running
    You have missed two issues of my subscription.
    The milkman passed her step again.
    Our weekly veg delivery was left off the round.
    His regular pet food shipment was dropped without a word.
    We've paid for twelve boxes and been skipped for three.
  gift reaches someone far away: |
    My parcel got to my son overseas and he sent a photo wearing the jumper.
    mum got the flowers and rang me straight away
    The hamper reached them and made their day.
    She heard that the toys had made it to her grandchildren.
    Our care package found him at the base.
    His letter got through to her at last.
    They opened the box I'd sent while we were on a video call.
