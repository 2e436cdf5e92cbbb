# Buying things: prices, payment, stock, fit, wear and what buyers do next.
source: model-written
situations:
  # Paying
  wrong charge: {is: being cheated, feel: -0.6 anger 0.7 surprise 0.2 disgust 0.15}
  be charged twice: {is: wrong charge, say: charge|bill me twice; charged|billed twice; double charge|bill; duplicate charge; take payment twice}
  be charged above the tag: {is: wrong charge, say: overcharge me; charge me more than; ring up at higher|wrong price; charge me full price; charge wrong amount}
  be charged for nothing: {is: wrong charge, say: charge me for something I not; unauthorized|unauthorised charge; charge my card without; charge me anyway}
  meet hidden fees: {is: wrong charge, say: hidden fee|charge|cost; tack on fee; surprise fee|charge; add fee at checkout; nickel and dime}
  be given short change: {is: wrong charge, say: shortchange me; give me wrong change; not give me my change}
  voucher is refused: {is: hassle, say: coupon|voucher not work; promo|discount code not work; not honour|honor coupon|price|voucher|discount; not apply discount; voucher|coupon expire}
  shop takes no cards: {is: hassle, feel: -0.25 anger 0.3, say: not take|accept cards; card machine|reader be down; card reader not work}
  # Price
  price too high: {is: poor value}
  price goes up: {is: price too high, say: raise|hike prices; price go up; price double|triple; jack up price; put prices up}
  pack gets smaller: {is: price too high, say: same price for less; smaller for same price; bag be half empty|air; pay more for less}
  find it cheaper elsewhere: {is: price too high, say: cheaper elsewhere; half price elsewhere; go on sale day after; price drop after I buy}
  pay a fortune: {is: price too high, say: cost arm and leg; pay through nose; cost fortune; twice price of}
  see the price tag: {is: nasty shock, feel: -0.35 surprise 0.65 anger 0.25, say: sticker shock; until I see price; bill come to over; not expect to pay}
  money is thrown away: {is: price too high, feel: -0.65 anger 0.5 sadness 0.3 disgust 0.3, say: money down drain|toilet; save your money; throw money away; waste my money}
  sale is a sham: {is: being cheated, say: bait and switch; raise price before sale; fake sale|discount; false advertising}
  good buy: {is: good value, feel: 0.55 joy 0.55 trust 0.15}
  buy at a discount: {is: good buy, say: get|buy <something> on sale; get <something> half price; get <something> on clearance; give me discount; buy one get one free}
  pay a fraction: {is: good buy, say: fraction of price|cost; cheaper than anywhere; can not beat price; not break bank; save me money|fortune|hundreds}
  purchase pays for itself: {is: good buy, say: pay for itself; worth every penny|cent; get my money's worth; bang for buck; money well spent}
  price is matched: {is: good service, say: match price; honour|honor price|coupon; refund difference}
  get a free extra: {is: pleasant surprise, feel: 0.55 joy 0.55 surprise 0.45, say: throw in free|extra; include free sample|gift; get it for free; cheaper at till|register}
  turn up a second-hand find: {is: good buy, feel: 0.6 joy 0.65 surprise 0.35, say: thrift store find; charity shop find; score <something> at thrift; still have tags on}
  # In the shop
  shop hassle: {is: hassle}
  item is out of stock: {is: letdown, feel: -0.35 sadness 0.4 anger 0.3, say: out of stock; shelves be empty|bare; not have my size; sold out of|in my size; on backorder}
  product is discontinued: {is: letdown, say: discontinue my; they stop making; they change formula|recipe; not longer carry|stock}
  queue at the till: {is: shop hassle, say: only one till|register|cashier|checkout open; wait|stand in line|queue for <time span>; long line|queue at checkout; line|queue not move}
  someone jumps the queue: {is: inconsiderate behaviour, say: jump queue; cut in line; push in front of me; cut in front of me; cut|push in front of me; barge past me, was: have someone jump the queue}
  self checkout balks: {is: shop hassle, say: unexpected item in bagging area; self checkout not work; item not scan}
  shop is shut early: {is: shop hassle, say: store|shop close early; closed when I got|arrived; drive all way for nothing; wasted trip|journey}
  find no assistant: {is: being ignored, say: can not find anyone to help; nobody offer to help; staff stand around; not staff on floor}
  be pressed to buy: {is: inconsiderate behaviour, say: pressure me to|into buy|sign; try to upsell; hard sell; push extended warranty}
  be treated as a shoplifter: {is: being insulted, say: follow me around store|shop; accuse me of shoplifting; security search my bag}
  be left to browse: {is: good service, say: not pressure to buy; let me browse; not try to sell me; walk me to aisle}
  find just the thing: {is: good fortune, feel: 0.55 joy 0.6, say: find exactly what I; just what I need|want; exactly what I need|want; have everything I need; get last one}
  item is back in stock: {is: good fortune, feel: 0.45 joy 0.5 anticipation 0.35, say: back in stock; finally restock; have my size}
  # Not what was sold
  goods unlike the listing: {is: letdown, feel: -0.55 anger 0.45 sadness 0.35 disapproval 0.35}
  item looks unlike the picture: {is: goods unlike the listing, say: nothing like picture|photo|description; different from picture|photo|description; not match picture|photo|description; smaller than pictured|advertised}
  item is a counterfeit: {is: being cheated, say: cheap knockoff; receive fake|counterfeit; turn out to be fake; not real leather|gold|silver}
  used item is sold as new: {is: being cheated, say: sold as new; clearly be used; seal be broken; box be already opened; previously returned}
  parts are missing from the box: {is: goods unlike the listing, say: missing parts|pieces|screws|hardware; not come with instructions; not instructions in box}
  colour is not as ordered: {is: goods unlike the listing, say: colour|color be off; wrong colour|color|shade; colour|color not match}
  garment does not fit: {is: goods unlike the listing, feel: -0.4 sadness 0.35 anger 0.3, say: size|sizing run small|large; <clothing> run small|large; <clothing> be too small|big|tight; size too small|big; can not zip it; size chart be wrong}
  fabric is see-through: {is: poor quality, say: fabric|material be see through; paper thin fabric|material; fabric|material itch; itchy fabric|material}
  item reeks out of the box: {is: poor quality, feel: -0.5 disgust 0.65, say: chemical smell|odor|odour; smell like chemicals|gasoline|petrol; smell not go away}
  seller vanishes: {is: being cheated, say: seller disappear|vanish; seller not respond|reply; seller block me; take my money and run}
  reviews are bought: {is: being cheated, say: fake|paid reviews; delete|remove my review; offer me <something> to change review}
  # Wearing out
  goods wear out early: {is: product fault}
  item breaks at once: {is: goods wear out early, say: break after <time span>; break within <time span>; break on first use|day; break first time; only last <time span>; not last week|month}
  item comes apart: {is: goods wear out early, say: <product> fall|come apart; fall apart after <time span>; handle|strap|leg snap; handle|knob come|fall off}
  seams give way: {is: goods wear out early, say: seam rip|split; stitching come undone|loose; button fall off; zip|zipper break|stick; hole after one wear|wash}
  garment is spoilt by washing: {is: goods wear out early, say: shrink|fade|pill after wash; colour|color|dye bleed; lose its shape}
  finish wears off: {is: goods wear out early, say: paint|coating|finish peel|chip|flake; start to rust|peel; rust after <time span>; turn my finger|skin green}
  shoes give out or rub: {is: goods wear out early, say: sole come off; give me blisters; shoes|boots leak; shoes|boots hurt|rub my feet}
  container leaks: {is: goods wear out early, say: bottle|lid|flask|mug leak; leak everywhere; leak all over; lid not close|seal|fit}
  furniture wobbles or sags: {is: goods wear out early, say: table|chair|desk wobble; mattress|cushion|shelf sag; wobbly table|chair|leg}
  adhesive lets go: {is: goods wear out early, say: adhesive|tape|glue not stick|hold; keep falling off; it not stay put}
  cosmetic irritates the skin: {is: product fault, feel: -0.6 anger 0.35 disgust 0.3 fear 0.3, say: give me rash; make me break out; it break me out; burn my skin|scalp; dry out my skin|hair}
  product has no effect: {is: fail its purpose, say: not see|notice any difference|results; make not difference; do nothing for my; not do what it claim|say}
  product is recalled: {is: product fault, feel: -0.45 fear 0.45 anger 0.3, say: product|safety recall; choking hazard; recalled due to}
  # What the buyer does next
  buyer rejects the goods: {is: poor quality, feel: -0.6 anger 0.4 disgust 0.3 sadness 0.25 disapproval 0.4}
  return a purchase: {is: buyer rejects the goods, say: have to return it; have to send it back; return it for refund; go back to store|shop for refund; want my money back}
  bin a purchase: {is: buyer rejects the goods, say: straight in|into bin|trash|garbage; end up in bin|trash|garbage; gather|collect dust; expensive paperweight}
  warn other buyers: {is: buyer rejects the goods, say: buyer beware; do not buy this; look|shop elsewhere; do not bother buying}
  give the lowest rating: {is: buyer rejects the goods, say: give one|zero star; zero stars; one star review; negative stars}
  regret a spree: {is: own mistake, say: buyer's remorse; spend way too much; should have read reviews; blow my budget}
  buyer stands by the goods: {is: good quality, feel: 0.65 trust 0.6 joy 0.4}
  buy the same again: {is: buyer stands by the goods, say: buy|order|purchase again; buy|order second one; buy|order in every colour|color; repeat customer|buyer}
  tell friends to buy: {is: buyer stands by the goods, say: tell all my friends; buy one for my <loved one>; recommend to everyone|anyone; look not further}
  give the highest rating: {is: buyer stands by the goods, say: give five|5 stars; five|5 stars from me; 10 out of 10; ten out of ten}
  stay with a brand: {is: buyer stands by the goods, feel: 0.6 trust 0.75 joy 0.25, say: only brand I buy|use; customer for life; swear by; my go-to; can not live without it}
  # Good goods
  goods hold up: {is: good quality}
  item is as described: {is: goods hold up, say: as described; as advertised; as pictured; look exactly like picture|photo; do what it say}
  garment fits: {is: goods hold up, feel: 0.6 joy 0.5 trust 0.3, say: fit like glove; true to size; fit just right; fit me to t}
  item lasts for years: {is: goods hold up, feel: 0.6 trust 0.65 joy 0.3, say: still going strong; last for years; built to last; still look new; not sign of wear}
  garment survives the wash: {is: goods hold up, say: wash well; hold|keep its shape; hold up after wash; not shrink|fade|pill}
  item goes together quickly: {is: goods hold up, say: assemble in minutes; put together in minutes; everything line up; not tools needed|required}
  product shows results: {is: goods hold up, feel: 0.6 joy 0.5 trust 0.45, say: clear up my skin|acne; get stain out; see results in|within <time span>; it do job; do trick}
  get compliments on a purchase: {is: good fortune, feel: 0.65 joy 0.65 pride 0.4, say: get|receive compliments; ask where I got|bought; turn heads}
  item beats expectations: {is: pleasant surprise, say: exceed my expectations; better than expected; better in person; look more expensive than}
  # Ahead
  purchase ahead: {is: treat ahead, feel: 0.35 anticipation 0.65 joy 0.3}
  save up for a purchase: {is: purchase ahead, say: save up for; on my wishlist; on my wish list; have my eye on}
  wait for the sales: {is: purchase ahead, say: sale start tomorrow; wait for sale; go shopping tomorrow}
  treat oneself to a purchase: {is: simple pleasure, say: treat myself to; retail therapy; shopping spree; buy myself new}
  # Gift cards and private sales
  gift card is empty: {is: being cheated, say: gift card be empty|drained; gift card have zero balance; gift card not work}
  buyer wastes a seller's time: {is: inconsiderate behaviour, say: buyer not show|pay; buyer ghost me; lowball me; lowball offer}
  lose an auction: {is: setback, feel: -0.35 sadness 0.4 anger 0.3, say: outbid at last second; lose auction; miss sale by}
  win an auction: {is: good buy, say: win auction; my bid win; seller accept my offer}
  # Known by their example sentences
  item feels cheap: {is: poor quality}
  item is well made: {is: goods hold up}
  assembly is a struggle: {is: hassle}
  shop is a mess: {is: poor quality, feel: -0.45 disgust 0.5 anger 0.2 disapproval 0.3}
  shop is a pleasure to visit: {is: good quality, feel: 0.55 joy 0.55 trust 0.3}
  bought gift goes down well: {is: good fortune, feel: 0.65 joy 0.7 pride 0.2}
  shopping site is easy to use: {is: good service}
