# Staying away from home: bookings, rooms, cleanliness, sleep, facilities and hosts.
source: model-written
classes:
  bed linen: sheet, bedsheet, pillow, pillowcase, duvet, comforter, bedspread, bedding, linen, blanket, mattress, towel
situations:
  # Arriving
  booking goes wrong: {is: poor service, feel: -0.6 anger 0.65 sadness 0.2}
  hotel is overbooked: {is: booking goes wrong, say: overbook <lodging>; give our room away; not room for us; send|walk us to another hotel; double book room}
  hotel cannot find the booking: {is: booking goes wrong, say: can not find my booking|reservation; lose my booking; booking|reservation not in system}
  host cancels the stay: {is: booking goes wrong, feel: -0.6 anger 0.6 sadness 0.3 fear 0.25, say: host|hotel cancel; cancel our booking|reservation last minute; leave us with nowhere to stay}
  room is not ready: {is: booking goes wrong, feel: -0.45 anger 0.5, say: room not ready; wait <time span> for room; wait <time span> to check in; check in take hour|forever|ages}
  be given the wrong room: {is: booking goes wrong, say: not room we booked; give us wrong|smaller room; twin beds instead of; downgrade our room; put us in smoking room}
  be given an occupied room: {is: nasty shock, feel: -0.55 surprise 0.65 anger 0.5, say: room be already occupied; someone already in room; key to someone else's room}
  key does not open the room: {is: hassle, say: key card not work; keycard not work; key card stop working; locked out of room; lockbox|door code not work}
  host cannot be reached: {is: booking goes wrong, say: host not respond|answer|reply; can not reach host; nobody to let us in; reception be closed}
  # Dirt
  dirty hotel room: {is: unclean place, feel: -0.7 disgust 0.85 anger 0.3}
  bed linen is stained: {is: dirty hotel room, say: stain on <bed linen>; stained|dirty <bed linen>; blood on <bed linen>; sheets not changed}
  hair is left in the room: {is: dirty hotel room, say: hair in bed|shower|bathtub|tub|sink; hair on <bed linen>; pubic hair on|in; hair all over bathroom}
  bed has bugs: {is: dirty hotel room, feel: -0.8 disgust 0.9 fear 0.4 anger 0.3, say: bed bugs; bedbugs; wake up with bites; bugs in bed; covered in bites}
  vermin in the room: {is: dirty hotel room, feel: -0.7 disgust 0.85 fear 0.35, say: <vermin> in room|bathroom|shower; ants|bugs in room; dead bugs|flies on|in}
  room smells: {is: dirty hotel room, say: room smell of|like smoke|cigarettes|sewage|urine|mildew|damp; musty smell|room; room <stinking verb>; smell of sewage}
  last guest's things remain: {is: dirty hotel room, say: trash|rubbish from previous guest; used condom|tissue|soap; underwear|socks under bed; toenail clippings}
  room is thick with dust: {is: dirty hotel room, feel: -0.5 disgust 0.65, say: layer of dust; dust everywhere; cobwebs in corner|room; not vacuumed|hoovered}
  carpet is soiled: {is: dirty hotel room, say: sticky|stained carpet; stains on carpet|wall|curtains; cigarette burns; socks|feet turn black}
  bathroom is unwashed: {is: dirty hotel room, say: toilet not flushed|cleaned; urine on seat|floor; ring around tub|bath; mildew on shower curtain; soap scum}
  pool is murky: {is: unclean place, say: pool be green|cloudy|murky; algae|scum in pool; hot tub be cloudy}
  room is never serviced: {is: poor service, say: room not cleaned; housekeeping not come; not housekeeping; not replace|change towels; bed not made}
  # Sleep
  sleepless hotel night: {is: hassle, feel: -0.5 anger 0.5 sadness 0.15}
  walls are thin: {is: sleepless hotel night, say: thin walls; hear everything next door; hear every word|footstep; hear <something> through wall; not soundproofing}
  street noise comes in: {is: sleepless hotel night, say: street|traffic|road noise; noise from street|bar|club|highway; room above nightclub|bar; bring|need earplugs}
  guests make a racket: {is: sleepless hotel night, say: doors slam all night; shout|run in hallway|corridor; party next door; party in next room}
  machinery hums all night: {is: sleepless hotel night, say: ac|aircon|fridge rattle; air conditioner rattle; room next to elevator|lift; pipes bang|clank}
  hotel is a building site: {is: sleepless hotel night, say: construction noise; hotel be under construction|renovation; drilling start at}
  be roused by the fire alarm: {is: sleepless hotel night, feel: -0.45 anger 0.45 fear 0.4 surprise 0.35, say: fire alarm at <number>; fire alarm in middle of night; evacuate hotel}
  bed is hard or sagging: {is: sleepless hotel night, say: bed|mattress be rock hard; lumpy|saggy mattress|pillow|bed; feel every spring; like sleeping on concrete|board|rock; flat pillows}
  room is too hot or cold: {is: sleepless hotel night, say: room be freezing|boiling|sweltering|stuffy; room like sauna|oven; not air conditioning; window not open}
  curtains let the light in: {is: sleepless hotel night, feel: -0.3 anger 0.3, say: curtains not close; not blackout curtains; light shine into room}
  # Falling short
  lodging falls short: {is: poor quality, feel: -0.5 anger 0.3 sadness 0.3 disgust 0.25 disapproval 0.3}
  room is a cupboard: {is: lodging falls short, say: size of closet|cupboard|shoebox; not room to swing cat; barely room to move|walk; tiny|cramped room}
  room faces a wall: {is: lodging falls short, say: view of wall|dumpster|bins; view of parking lot; view of car park; face brick wall; room have not window}
  room is worn out: {is: lodging falls short, say: peeling wallpaper|paint; see better days; need renovation|refurbishment|facelift; threadbare carpet|towels; cracked tiles}
  shower only trickles: {is: lodging falls short, say: low|weak water pressure; not water pressure; shower trickle|dribble; shower flood bathroom}
  room lacks the basics: {is: lodging falls short, say: not towels|soap|shampoo in room|bathroom; not toilet paper; have to ask for towels; not outlet|socket near bed}
  room fittings are broken: {is: lodging falls short, say: hairdryer|kettle|safe|lamp not work; light bulbs be out; nothing in room work}
  facilities are shut: {is: lodging falls short, say: pool|gym|spa|sauna be closed; hot tub be closed|broken; pool not heated}
  sunbeds are all taken: {is: lodging falls short, say: not sunbeds|loungers; reserve sunbeds|loungers with towels; fight for sunbed|lounger}
  breakfast runs out: {is: lodging falls short, say: breakfast run out; buffet not refilled|replenished; powdered eggs; same food every day}
  hotel is far from everything: {is: lodging falls short, say: far from everything; miles from anywhere|anything; nowhere near beach|centre|center; nothing within walking distance}
  haul bags upstairs: {is: lodging falls short, say: not elevator; drag|lug <luggage> up stairs; nobody help with <luggage>; not wheelchair access}
  abandon a stay: {is: lodging falls short, feel: -0.7 anger 0.5 disgust 0.45, say: leave after one night; check out day early; find|move to another hotel; not stay here again; stay elsewhere}
  have to change rooms: {is: lodging falls short, say: ask to change|switch|move rooms; have to change|switch|move rooms; refuse to move us}
  # Charges and safety
  hotel adds charges: {is: poor value, feel: -0.5 anger 0.6 disapproval 0.3}
  pay a resort fee: {is: hotel adds charges, say: resort fee; charge for wifi|parking|towels; pay extra for wifi|parking|breakfast; cleaning fee}
  be billed for what one never did: {is: hotel adds charges, say: charge me for minibar; charge me for damage|smoking; smoking fee}
  host sets chores: {is: hotel adds charges, say: list of chores; pages of rules; expect us to clean}
  unsafe lodging: {is: peril, feel: -0.6 fear 0.7 anger 0.3}
  room door will not lock: {is: unsafe lodging, say: door not lock; lock be broken; not lock on door; chair against door}
  someone enters the room: {is: unsafe lodging, feel: -0.55 anger 0.55 fear 0.45 surprise 0.4, say: enter|walk in without knocking; housekeeping barge|walk in; someone try our door; ignore do not disturb}
  things vanish from the room: {is: unsafe lodging, feel: -0.7 anger 0.75 fear 0.3, say: steal from our room; missing from our room; go through our things|belongings}
  find a camera in the room: {is: unsafe lodging, feel: -0.8 fear 0.7 anger 0.6 disgust 0.55, say: hidden camera in; camera in bedroom|bathroom; host spy on us}
  area feels unsafe: {is: unsafe lodging, say: drug deals in parking; people loiter outside; not walk outside after dark}
  # Welcome
  hotel welcome: {is: good service, feel: 0.65 joy 0.55 trust 0.5}
  be given a better room: {is: pleasant surprise, feel: 0.7 joy 0.7 surprise 0.5 trust 0.3, say: upgrade us; upgrade our room; upgrade to suite; free|complimentary upgrade; give us suite}
  check in early: {is: hotel welcome, say: let us check in early; room be ready early; give us late checkout; let us check out late}
  check in without waiting: {is: hotel welcome, say: check in take minutes|seconds; quick|smooth check in; room be ready when we arrive}
  find a gift in the room: {is: pleasant surprise, say: champagne|chocolates|flowers in our room; welcome drink|basket|gift; chocolate on pillow; rose petals on bed; towel animals}
  hotel marks the occasion: {is: hotel welcome, feel: 0.7 joy 0.7 surprise 0.35 trust 0.35, say: decorate our room; send up cake|champagne|wine; hotel|staff remember our anniversary|birthday}
  hotel minds the bags: {is: hotel welcome, feel: 0.45 trust 0.5 joy 0.3, say: store|hold our <luggage>; carry our <luggage>; help with our <luggage>}
  host shares local knowledge: {is: hotel welcome, say: give us tips|recommendations; host show us around; concierge arrange|book; host pick us up}
  host thinks of everything: {is: hotel welcome, say: host|owner think of everything; stock fridge; fully equipped|stocked kitchen; everything we could need}
  feel at home as a guest: {is: hotel welcome, say: home away from home; home from home; make us feel at home; treat us like royalty}
  be moved without fuss: {is: hotel welcome, say: move us to quieter|bigger room; move us right away; bring extra towels|pillows|blankets}
  # Comfort
  lodging pleases: {is: good quality, feel: 0.6 joy 0.5 trust 0.35}
  room is kept clean: {is: lodging pleases, say: room be clean; not speck of dust; clean room daily; fresh towels every day; eat off floor}
  sleep soundly in a hotel: {is: lodging pleases, say: sleep like baby|log; like sleeping on cloud; sink into bed; crisp sheets|linen}
  room is quiet: {is: lodging pleases, say: room be quiet; not hear any noise; not hear other guests; soundproof room|windows}
  room has a view: {is: lodging pleases, feel: 0.6 joy 0.6 awe 0.25, say: overlook sea|ocean|beach|lake|harbour|harbor; sea|ocean|mountain view; wake up to view|waves; watch sunset|sunrise from balcony}
  room has space: {is: lodging pleases, say: room|suite be huge; plenty of space; room to spread out; private balcony|terrace|pool}
  shower runs strong: {is: lodging pleases, say: strong water pressure; plenty of hot water; rainfall shower; fluffy towels|robes}
  hotel is near everything: {is: lodging pleases, feel: 0.45 joy 0.35 trust 0.25, say: within walking distance; steps from beach; close to everything; right on beach; on doorstep of}
  extras come free: {is: good value, was: extra costs nothing, say: free|complimentary breakfast|parking|shuttle|wifi; breakfast be included; not resort fee; free|complimentary <welcome extra>}
  breakfast has everything: {is: lodging pleases, say: plenty of choice; huge breakfast spread|buffet; omelette|omelet station}
  lounge by the pool: {is: simple pleasure, say: lounge|lie|relax by pool; pool to ourselves; cocktails by pool; soak in hot tub}
  hotel is newly done up: {is: lodging pleases, feel: 0.4 trust 0.3 joy 0.3, say: newly|recently renovated|refurbished; everything be brand new; better than photos|pictures}
  wish to stay on: {is: lodging pleases, feel: 0.7 joy 0.65 trust 0.35, say: extend our stay; stay extra night; wish we could stay longer; not want to check out}
  plan to stay again: {is: lodging pleases, feel: 0.7 trust 0.55 joy 0.5 anticipation 0.4, say: stay here|there again; will definitely be back; already book next stay|year; come back every year}
  # Hostels, campsites and listings
  listing hides the truth: {is: being cheated, say: photos be misleading|outdated; listing not mention; listing not exist; not five|four star hotel}
  dorm mate keeps one up: {is: sleepless hotel night, say: snore in dorm; snorer in dorm|room; turn on dorm lights}
  tent lets the weather in: {is: hassle, feel: -0.45 sadness 0.35 anger 0.3, say: tent leak|flood|collapse; tent blow away; air mattress deflate}
  mosquitoes get in: {is: sleepless hotel night, say: eaten alive by mosquitoes|midges; room full of mosquitoes; not mosquito net}
  be pitched a timeshare: {is: inconsiderate behaviour, say: timeshare pitch|presentation; try to sell us timeshare; hassled by vendors}
  make friends at a hostel: {is: time together, say: make friends at|in hostel; meet other travellers|travelers; have dinner with host}
  children are looked after on holiday: {is: hotel welcome, say: keep children entertained; provide cot|crib|highchair; plenty for children to do}
  # Known by their example sentences
  hotel wifi is useless: {is: lodging falls short}
  room is not worth the rate: {is: poor value}
  stay is good value: {is: good value}
  feel secure at a hotel: {is: being safe}
  revisit an old holiday place: {is: simple pleasure, feel: 0.45 joy 0.5 sadness 0.2 sentimentality 0.7}
  hotel parking is a struggle: {is: lodging falls short}
