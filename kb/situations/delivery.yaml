# Orders on their way: dispatch, tracking, couriers, packing, food deliveries and the post.
source: model-written
classes:
  delivery worker: courier, delivery driver, delivery person, mail carrier, postman, mailman, postie, dasher
situations:
  # Late
  delivery held up: {is: being delayed, judges: delivery}
  parcel is late: {is: delivery held up, was: still wait for a parcel, say: <parcel> be|arrive|come late; delay <parcel>; arrive <time span> late; <parcel> be overdue; still wait for|on <parcel>; where be my <parcel>; still not <parcel>; not sign of <parcel>}
  order is not dispatched: {is: delivery held up, say: still not ship|dispatch; <parcel> not ship; order still processing|pending; only label be created}
  delivery date keeps moving: {is: delivery held up, say: push back delivery|shipping; delivery date keep changing; reschedule delivery again; miss delivery date|window|slot}
  parcel is stuck on the way: {is: delivery held up, say: stuck in transit; <parcel> be stuck; sit in|at depot|warehouse; <parcel> not move}
  parcel is held at customs: {is: delivery held up, say: <parcel> held at|in|by customs; customs seize <parcel>; wait for customs clearance}
  shipping takes weeks: {is: delivery held up, say: take weeks|months|forever|ages to arrive|ship; shipping|delivery take weeks|months|forever|ages; slow shipping|delivery}
  express fee buys nothing: {is: delivery held up, feel: -0.6 anger 0.7, say: pay for next day; pay for express|expedited|overnight; pay extra for shipping|delivery; so much for next day}
  gift comes too late: {is: delivery held up, feel: -0.6 sadness 0.5 anger 0.5, say: arrive after christmas|birthday|wedding|party; not arrive in time; arrive too late}
  wait in all day: {is: delivery held up, feel: -0.55 anger 0.65, say: wait in all day; wait all day for <parcel>; take day off for delivery; stay home for delivery}
  medicine is late in the post: {is: delivery held up, feel: -0.6 fear 0.5 anger 0.5, say: medication|prescription not arrive; still wait for medication|prescription; delay my medication|prescription}
  parcel tours the country: {is: delivery held up, feel: -0.4 anger 0.45 surprise 0.3, say: <parcel> go to wrong state|country|city; misroute <parcel>; <parcel> go back to depot}
  # Gone
  delivery goes astray: {is: poor service, judges: delivery, feel: -0.6 anger 0.6 sadness 0.3}
  parcel never arrives: {is: delivery goes astray, say: <parcel> not arrive|come; not receive my <parcel>; <parcel> not show|turn up; not get my <parcel>}
  parcel is lost: {is: delivery goes astray, say: lose my <parcel>; lost in mail|post|transit; <parcel> go missing; can not locate <parcel>}
  parcel is falsely marked delivered: {is: delivery goes astray, feel: -0.6 anger 0.65 surprise 0.3, say: say delivered but; marked as delivered but; show delivered but; supposedly delivered}
  parcel goes to the wrong door: {is: delivery goes astray, say: deliver|send|ship to wrong address|house; leave at wrong house|door|address; deliver to someone else; not my porch|door}
  parcel is stolen: {is: delivery goes astray, feel: -0.65 anger 0.75 sadness 0.3, say: steal <parcel>; porch pirate; take <parcel> from my porch|doorstep; steal my <parcel>; steal my mail, was: have a delivery stolen}
  parcel goes back to the sender: {is: delivery goes astray, say: return to sender; send <parcel> back to sender; mark as undeliverable}
  seller cancels the order: {is: delivery goes astray, say: they|seller cancel my order; order be cancelled; cancel order without notice}
  letter goes astray: {is: delivery goes astray, say: letter|card|cheque not arrive; not get mail for <time span>; get someone else's mail|post}
  return is lost on the way back: {is: delivery goes astray, say: lose my return; claim not receive my return; not record of my return}
  # Tracking
  tracking trouble: {is: hassle}
  tracking goes quiet: {is: tracking trouble, say: tracking not update; not tracking update|information; tracking not change}
  tracking number is no use: {is: tracking trouble, say: tracking number not work; invalid|fake tracking number; not tracking number}
  order is never confirmed: {is: tracking trouble, feel: -0.35 anger 0.35 fear 0.25, say: not confirmation email; not order confirmation; order disappear from account}
  address cannot be changed: {is: tracking trouble, say: can not change delivery address; can not reschedule delivery; not delivery slots}
  send to an old address: {is: own mistake, say: ship|send to my old address; enter wrong address; order wrong size|one}
  # The courier
  courier misconduct: {is: poor service, feel: -0.55 anger 0.7 disapproval 0.4}
  courier never knocks: {is: courier misconduct, say: not even knock; not ring doorbell; driver not knock; <delivery worker> not knock|ring}
  courier claims nobody was in: {is: courier misconduct, say: claim|say nobody be home; I be home all day but; not attempt to deliver; sorry we missed you card}
  courier throws the parcel: {is: courier misconduct, say: throw|toss|kick|chuck <parcel>; <parcel> thrown over fence|gate; <delivery worker> drop my <parcel>}
  parcel is left in the wet: {is: courier misconduct, say: leave <parcel> in rain|snow|puddle; <parcel> be soaked; box be soaking wet}
  parcel is left in the open: {is: courier misconduct, say: leave <parcel> on street|pavement|sidewalk|curb; leave <parcel> in bin; dump <parcel>; leave <parcel> in plain sight}
  courier ignores instructions: {is: courier misconduct, say: ignore delivery instructions; not follow|read delivery instructions; driver can not find my house|address}
  courier refuses the stairs: {is: courier misconduct, say: refuse to carry; refuse to deliver; refuse to bring it in|up|upstairs}
  courier fakes a signature: {is: courier misconduct, say: <delivery worker> forge signature; sign for it themselves; leave without signature}
  courier damages the property: {is: courier misconduct, say: drive on|over my lawn; driver hit my mailbox|fence|gate; leave my gate open}
  post is crammed in: {is: courier misconduct, say: cram|stuff|shove <something> into mailbox|letterbox; <delivery worker> bend|fold; envelope be bent}
  collection is missed: {is: courier misconduct, say: <delivery worker> not show|come; nobody come to collect; miss scheduled pickup|collection}
  miss the courier: {is: hassle, feel: -0.3 anger 0.3 sadness 0.25, say: miss my <parcel>; miss <delivery worker>; failed delivery attempt}
  fetch it from the depot: {is: hassle, say: have to go|drive to depot; have to pick it up myself; have to collect it myself; locker not open}
  # What was in the box
  delivery spoilt: {is: product fault, feel: -0.6 anger 0.5 sadness 0.35}
  goods arrive broken: {is: delivery spoilt, say: arrive|come broken|damaged|cracked|shattered; arrive in pieces; damaged in transit|shipping}
  goods arrive marked: {is: delivery spoilt, say: arrive|come scratched|dented|bent|stained|chipped; arrive with dent|scratch|crack; scratched out of box}
  box is crushed: {is: delivery spoilt, say: box be crushed|smashed|squashed; <parcel> be crushed|mangled; box look like it be run over}
  parcel has been opened: {is: delivery spoilt, feel: -0.55 anger 0.55 fear 0.2 surprise 0.2, say: <parcel> be ripped|torn open; tamper with <parcel>; arrive opened|unsealed}
  box is empty: {is: delivery spoilt, feel: -0.65 anger 0.65 surprise 0.5, say: receive empty box|envelope|package; <parcel> be empty; nothing inside box|package}
  contents have leaked: {is: delivery spoilt, say: leak in box|transit|package; arrive leaking; spill inside box|bag}
  wrong item is sent: {is: delivery spoilt, feel: -0.5 anger 0.55 surprise 0.25, say: send|receive|ship|deliver wrong item|size|product|order|part; not what I ordered; get someone else's order}
  order is incomplete: {is: delivery spoilt, say: item be missing; half my order be missing; only receive half|part; missing from my order}
  goods are sent unprotected: {is: delivery spoilt, say: not padding; not bubble wrap; not packing material; rattle around in box}
  packaging is excessive: {is: poor quality, feel: -0.3 disgust 0.3 anger 0.3 disapproval 0.4, say: huge box for tiny|small; too much packaging; excessive packaging}
  flowers arrive dead: {is: delivery spoilt, feel: -0.6 sadness 0.5 anger 0.45, say: flowers|plant|roses arrive dead|wilted; wilted bouquet; flowers not delivered}
  box gives the gift away: {is: letdown, say: not gift wrapped; gift note|message be missing; ship in its own box}
  replacement is faulty too: {is: delivery spoilt, feel: -0.7 anger 0.7 sadness 0.25, say: replacement also broken|damaged; replacement have same problem|issue; second one also break}
  # Food and groceries
  food delivery goes wrong: {is: poor service}
  takeaway takes hours: {is: food delivery goes wrong, say: pizza|takeaway|takeout take hour; order <time span> ago and still; driver go in wrong direction}
  takeaway is upended: {is: food delivery goes wrong, say: pizza be upside down; cheese stuck to box|lid; drink|soup|sauce spill in bag}
  takeaway lacks the extras: {is: food delivery goes wrong, say: forget sauce|fries|dip|straw; not utensils|napkins; missing fries|sauce|drink}
  driver eats the order: {is: food delivery goes wrong, feel: -0.7 anger 0.7 disgust 0.65, say: driver eat|steal my food|fries; bite taken out of; slice be missing}
  groceries are substituted: {is: food delivery goes wrong, feel: -0.35 anger 0.4 surprise 0.2, say: too many substitutions; substitute my <something> with; half items be unavailable}
  groceries arrive spoilt: {is: food delivery goes wrong, say: arrive melted|thawed|defrosted|spoiled; eggs be broken|smashed; bread be squashed; bruised fruit|apples|bananas}
  # Charges
  delivery costs too much: {is: poor value}
  postage outweighs the goods: {is: delivery costs too much, say: shipping|postage|delivery cost more than; high shipping|delivery fee|cost; extra delivery fee|charge}
  pay duty at the door: {is: delivery costs too much, feel: -0.45 anger 0.5 surprise 0.35, say: hit with customs|import; pay customs fee|charge; unexpected import duty|fee}
  pay to send it back: {is: delivery costs too much, say: pay return shipping|postage; return at my own expense; restocking fee}
  # Going well
  delivery goes well: {is: good service, feel: 0.55 joy 0.45 trust 0.45}
  parcel comes early: {is: delivery goes well, feel: 0.6 joy 0.55 surprise 0.35 trust 0.35, say: <parcel> arrive|come early; arrive|come day early; arrive earlier|sooner than expected; deliver ahead of schedule}
  parcel comes next day: {is: delivery goes well, say: arrive next day; ship|dispatch same day; fast|quick|speedy shipping|delivery; arrive quickly|promptly}
  parcel comes when promised: {is: delivery goes well, say: <parcel> arrive on time; deliver on time; arrive as promised|scheduled; arrive within time slot}
  gift comes in time: {is: delivery goes well, say: arrive just in time; arrive in time for; get here before christmas}
  parcel comes intact: {is: delivery goes well, say: arrive intact|undamaged; arrive in one piece; arrive without scratch; arrive in mint condition}
  goods are packed with care: {is: delivery goes well, say: well packaged|packed; securely|carefully packed|packaged|wrapped; plenty of padding}
  seller encloses a note: {is: delivery goes well, feel: 0.6 joy 0.55 trust 0.4 surprise 0.25, say: include handwritten note; come with thank you note; wrapped in tissue paper}
  delivery costs nothing: {is: good value, say: get free shipping|delivery; shipping|delivery be free; prepaid return label; free returns}
  be told where the parcel is: {is: delivery goes well, say: driver call|text ahead; track every step; give one hour slot|window}
  courier carries it in: {is: delivery goes well, say: carry it upstairs|inside for me; bring it to my door; take away old|packaging; set it up for me}
  courier keeps it safe: {is: delivery goes well, say: <delivery worker> hide <parcel>; leave <parcel> in safe place; put <parcel> out of rain}
  takeaway comes hot: {is: delivery goes well, say: still hot when it arrive; arrive still hot|warm; still frozen when it arrive}
  order comes complete: {is: delivery goes well, say: order be correct|complete; get my order right; not substitutions}
  lost parcel turns up: {is: trouble over, say: <parcel> finally arrive|come; <parcel> finally turn|show up; finally get|receive my <parcel>}
  # Expecting
  parcel ahead: {is: treat ahead, feel: 0.35 anticipation 0.75 joy 0.3}
  place an order: {is: parcel ahead, say: just order my new; just place my order; preorder|pre-order my}
  order has shipped: {is: parcel ahead, say: my <parcel> ship; my <parcel> be on its way; get shipping confirmation|notification}
  parcel is due today: {is: parcel ahead, say: out for delivery; <parcel> arrive|come tomorrow; keep checking|refreshing tracking; watch for <delivery worker>}
  open a new parcel: {is: simple pleasure, feel: 0.55 joy 0.65 anticipation 0.25, say: look what came in mail|post; look what arrived; unbox my new; happy mail}
  get a parcel out of the blue: {is: pleasant surprise, say: surprise package|parcel; send me care package; flowers delivered to my work|office|door}
  get a parcel nobody ordered: {is: puzzling event, say: <parcel> I not order; mystery package|parcel; not return address}
  # Known by their example sentences
  courier is friendly: {is: delivery goes well}
  neighbour takes in a parcel: {is: being helped}
  return goes smoothly: {is: good service}
  fret over a parcel: {is: awaiting news, feel: -0.3 fear 0.45 anticipation 0.5 anxiety 0.5}
  subscription box is skipped: {is: delivery goes astray}
  gift reaches someone far away: {is: good fortune, feel: 0.6 joy 0.6 trust 0.25 love 0.3}
