# Verdicts that are implied and not stated. docs/inference.md explains the form.
- id: not-coming-back-is-a-verdict
  why: A customer who was content would come again.
  implies: the writer will not be a customer again
  as: complaint
  then: custom withdrawn
  signs:
    - say: come|go|be back; return; coming|going back; returning
      unless: back to sleep|bed|work|school|normal; until; till; by <number>; in time; soon enough; wait to; without; back on|down|out
      when: denied, by the writer|by nobody, future|would, main, not asked
    - say: come|go|eat|stay|shop|order|visit|use|buy|book|fly|hire|dine|rent|deal|try|patronize|frequent
      with: again; anymore
      unless: without; wait to; else; elsewhere; hesitate; let; hungry; another; other
      when: denied, by the writer|by nobody, future|would, main, not asked
    - {say: come|eat|stay|shop here, unless: else; elsewhere; without, when: "denied, by the writer, would, main"}
    - {say: plan|plans|intention|reason|desire|rush|hurry to|of return|returning; plan|plans|reason|desire|rush|hurry to come|go back, when: "denied, by the writer|by nobody"}
    - {say: first and last visit|time|stay|order|purchase; first and only visit|stay; first and only time|experience|order|trip; final visit; last time me eat|shop|order|stay|use|buy, unless: the last time me ate|ordered|stayed|used|bought; was, when: not denied}
    - {say: stopped coming|shopping|eating|ordering here|there, when: "by the writer, not denied"}
    - {say: get|getting|earn my business|money|custom; get another dime|penny|cent|dollar; see another dime|penny|cent; see me again, when: "denied, future|would, not by the writer"}
    - {say: take|taking|took my business|money|custom, with: elsewhere; else; another; competitor, when: "not denied, by the writer|by nobody"}
    - {say: think twice about|before; rethink; re think; reconsider, with: coming|going|returning|visiting|eating|staying|ordering|booking|visit|using, when: "not denied, future|would|request, by the writer|by nobody"}
    - {say: waste my time|money, with: next time; again; anymore; here; there, when: "denied, by the writer, future|would"}
    - {say: be in a|any hurry|rush to; be rushing|hurrying|running back; go out of my way, with: back; return; again; here; for it|this, when: "denied, by the writer|by nobody, not past"}
    - {say: make that|the|this mistake again; make the same mistake; fall for that|it again, when: "trade, denied, by the writer|by nobody, future|would"}
  examples: [{text: I doubt we would stay here again., polarity: negative}, {text: We have no plans to return., polarity: negative}]

- id: coming-back-is-a-verdict
  why: People come again, and keep coming, to a place that pleased them.
  implies: the writer wants to be a customer again
  as: praise
  then: custom kept
  signs:
    - say: come|go|be back; return; coming|going back; returning; gone|come back
      with: definitely; certainly; surely; absolutely; for sure; gladly; happily; for more; already; every; again and again
      unless: refund; complain; return it|them|this|the; else; elsewhere; instead; not
      when: not denied, by the writer|by nobody, future|would, not asked
    - {say: would have gone|come back; keep|keeps me coming back; me keep coming|going back, when: not denied}
    - say: become a regular; be a regular stop|spot|haunt; be regulars; my go to; my new go to; my first call
      when: not denied, not past, not asked
    - say: anywhere|anyplace|anyone|anybody|nowhere else
      with: go|trust|eat|shop|stay|buy|use|take|let|get|find
      unless: have|has|had to
      when: denied, by the writer|by the reader|by nobody, would|future, not condition
    - {say: next time me will|want|wanna|am|plan|might|must|have|need, with: try; order; get, unless: else; elsewhere; different; another; instead; not; own, when: "trade, not blamed, not past"}
    - say: come|eat|shop|stay|order here; come to this place; coming here
      with: every week|day|month|weekend|time|year|chance; all the time; regularly; often; religiously; times a week|month; for years; weekly; daily
      unless: used to; but; until; anymore
      when: by the writer, present, not denied, not blamed, not asked
    - {say: will return; will be returning; will be back; will come|go back; will continue to come|go|use|shop, unless: return it|them|this|the; back to my; refund; if; in <number>; shortly; later; tomorrow, when: "by the writer, trade, not denied, not blamed, not asked"}
    - {say: first and not last; not be my last; not my last visit|stay|order, with: visit|stay|order|purchase|meal, when: not blamed}
    - {say: no reason|need to go|call|shop|look|use|try; no reason|need for me to go|call|shop|look|use|try, with: any other; anywhere|anyone else; elsewhere, when: not asked}
    - {say: stay away, with: can|could not stay away, when: "denied, by the writer"}
    - {say: never leave; never want to leave; not want to leave, unless: without, when: "by the writer, would|past, not condition, not blamed"}
    - {say: gained|earned|won|have|got a customer|client|fan for life; gained|earned|won a new|loyal|repeat|lifelong|regular customer|client|fan|patron; earned my business|loyalty|trust; customer|client for life, when: "not denied, not blamed, not condition"}
    - {say: come|came|been|gone|went|ate|eaten|used|ordered|visited, with: <number> times in a|one|two|three|<number> day|days|week|weeks|month|months; twice in a|one|two day|days|week|weekend; <number> days|nights in a row, unless: had to; call|called; still; wrong; but; fix; problem, when: "by the writer|by nobody, trade, not denied, not blamed"}
    - {say: drive|travel|go out of my way; drive <number> miles|minutes|hours; drive across town; drive an hour, with: for this|their|these; to come|eat|get|see; just for; gladly|happily, when: "by the writer, present|would, not denied, not blamed"}
    - {say: next time me will|want|plan; next time me am going; next time me want to try; try it|that next time; order it|that next time, with: try; order, unless: else; elsewhere; different; another; instead; not; own; maybe, when: "by the writer, not blamed, not past, not denied"}
    - say: come|go|eat|stay|shop|order|visit|use|buy|book|hire|rent|do
      with: again
      unless: if; unless; before; rather; sooner; else; elsewhere; never; not; have to; doubt; whether; maybe; probably; but; afraid; hate
      when: by the writer, would, main, not denied, not blamed, not asked, not counterfactual
  examples: [{text: We would not take our car anywhere else., polarity: positive}]

- id: sending-people-elsewhere-is-a-verdict
  why: Nobody tells others to go somewhere else, or to keep away, unless the place has let them down.
  implies: the reader had better go elsewhere
  as: complaint
  then: custom withdrawn
  signs:
    - say: somewhere|anywhere|someplace else; elsewhere
      with: go|shop|eat|stay|try|look|take|spend|buy|book|dine|order
      unless: daft|mad|crazy|fool|silly|nuts; why; but elsewhere
      when: not denied, request|would|future, by nobody|by the reader|by the writer, not asked, not condition
    - {say: somewhere|anywhere|someplace else; elsewhere, with: recommend|suggest|advise, when: "not denied, not asked"}
    - {say: any day over this; over this place any, when: not denied}
    - {say: anywhere but here|there; anywhere else but; keep driving|walking, when: "not denied, request|would|possibility, not asked"}
    - {say: anywhere but here; anywhere else but here, with: eat|go|stay|shop, when: "not denied, not asked"}
    - {say: pick|choose|find another, with: urge|advise|suggest|recommend you, when: not denied}
    - say: come|go|eat|stay|shop|order|buy|book|bring|take|have
      with: here; this place|hotel|restaurant|company|store|shop; from them
      unless: unless; if; without; hungry; expecting; miss; forget; hesitate; alone; please
      when: denied, request, by nobody, main
    - {say: risk it; chance it, when: "denied, would, by the writer"}
    - {say: shop|eat|go|look|stay somewhere|someplace else; shop|eat|go|look|stay elsewhere, unless: why; to; not; than; daft|mad|crazy|fool, when: "last, not denied, not past, not asked"}
    - {say: anywhere|somewhere|everywhere else; elsewhere; at home; down the street|road; across the street; next door, with: cheaper; fresher; get|find|had|make|made|is|are better; for less|half, unless: than; not; no; nowhere; here; hard; doubt, when: "not denied, not asked"}
    - {say: could have made|cooked|done, with: at home; myself; better, unless: not; never; wish, when: "by the writer|by the reader, not denied, not asked"}
    - {say: better off, with: going|eating|staying|buying|ordering|getting|making|driving; at home; elsewhere; else, when: "by the reader|by nobody, not denied, not asked"}
    - {say: over this place; than come|eat|stay|shop|go here; than come|go back, with: take|choose|pick|prefer; rather; sooner, unless: all over, when: "not denied, not asked"}
    - {say: there are better|cheaper; there are much|far|way|many better; plenty|lots|tons of better|other, with: places|options|choices|restaurants|spots|hotels|alternatives, unless: but this; menu, when: "not denied, not asked"}
  examples: [{text: "For a haircut, try someplace else.", polarity: negative}]

- id: a-wish-for-more-of-it-is-praise
  why: To wish that one had come sooner, lived nearer or could have had more is to say that it is good.
  implies: the writer cannot get enough of it
  as: praise
  then: custom kept
  signs:
    - say: wish; wished
      with: >-
        found|discovered|tried|bought|known this|it|them sooner|earlier; found|discovered this place; lived closer|nearer; be closer to my|me; open a|one location|branch;
        open one|another; would come to; stayed|stay longer; give more stars; eaten|eat|tried|try everything; had one in|near|back
      when: by the writer|by nobody, not denied
    - {say: more than five|5 stars; six|6|ten|10 stars; six|6 star review|rating; not enough stars, unless: out of; hotel, when: not blamed}
    - {say: try everything; eat everything, with: want|wanna|wanted to; could have, when: "by the writer, trade, not denied, not blamed"}
    - {say: would have paid double|triple|more|twice; would pay double|triple|twice, unless: for a|an|some; to, when: "by the writer, not denied"}
    - {say: not want <something> to end|finish; hope it|they|she|this|you never change|stop|close, unless: like this|that; this|that way; badly; up, when: "by the writer, past|present, not blamed, not asked"}
  examples: [{text: I wish we lived closer to this bakery., polarity: positive}]

- id: what-is-wished-of-a-provider-is-lacking
  why: To wish that they had, did or were something is to say that they fall short of it.
  implies: it is not as the writer would have it
  as: complaint
  then: asking for better
  signs:
    - {say: wished they|there|it|the|that|their, unless: closer; nearer; sooner; longer; well; luck; and, when: "by the writer|by nobody, trade, not denied, not asked"}
    - say: wish they|there|it|the|that|their|people; wish you could|would|had
      unless: closer; nearer; sooner; location; longer; well; luck; best; here; ended; end; open one|another; one in|near|on
      when: by the writer|by nobody, not denied, not asked
    - {say: wish|wished he|she|someone|somebody had|would; wish me could say, unless: luck; best; well; here; more good|great, when: "by the writer|by nobody, not denied, not asked, not past"}
    - {say: if only, unless: if only for|to|because|a|briefly|just|me; every; all; closer; nearer; knew, when: not asked}
  examples: [{text: I wish they stocked oat milk., polarity: negative}]

- id: what-should-have-been-was-not
  why: To say what should have happened, or what a provider needs to do, is to say that it was not done.
  implies: things were not done as they should be
  as: complaint
  then: asking for better
  signs:
    - say: should have; should not|never have; ought to have
      unless: should have seen|heard|known|guessed|listened|thought|checked|stayed|realised|realized; sooner; earlier; years ago; should have <something>; should have a|an|the|some|no|enough|more|<quality> <something>; more stars; by now
      when: counterfactual, not asked, not by the reader, not by the writer, not future
    - say: >-
        should have been told|warned|informed|notified|given|offered|sent|paid|refunded|compensated|seated|served|asked|called|consulted; should not|never have been charged|billed|left|made|sent;
        should have got|gotten|received a|an|my|some; should not|never have had to; should not have to
      when: by the writer, not asked
    - {say: should of; should not of, when: "not asked, not by the reader, not by the writer"}
    - say: should; need|needs to; ought to
      unless: proud; win; open; franchise; illegal; famous; get a|an award|raise|medal; if; know; be able; be there|here|ready|open|fine|ok|okay; arrive
      when: by the provider, present|future, main, trade, not asked, not praised
    - {say: you would think; one would think; would have thought that; is it too much to ask; how hard can|is it, unless: who would; than you|one would; think it|he|she|they was|were|came, when: not denied}
    - {say: would be nice; would have been nice, with: occasionally; sometimes; once in a while; at least; next time; an apology, unless: he|she was|were, when: "trade|by a thing, not denied, not asked"}
    - {say: could stand|use to be; get it together; get your|their act together, when: not past}
    - {say: please consider|fix|hire|train|add|bring|get|stop|update|clean|turn|make, with: owner|owners|management|manager|chef|staff|menu|employees|servers|customers, when: "not denied, not praised, not asked"}
    - {say: need|needs to, with: you|they|someone|somebody|management|owner|owners, unless: try|go|come|visit|check|taste|experience|see|eat|order|get|know|open|bring|have|make|call|book|be; if; all; only; whatever; what; everything; when, when: "by the provider|by another, trade, present|future, main, not denied, not asked, not praised"}
    - {say: should not the|a|they; is not the|a|that|it supposed to; how can that|this be called; who serves|charges|puts|does that; what kind of place|restaurant|business|hotel, when: asked}
    - {say: could have at least; could at least; at least have the decency|courtesy; the least they could; would it have killed|hurt them|you; would it kill|hurt them|you, when: "not by the writer"}
    - {say: expect|expected more|better; expect|expected much|way|far more|better; expect|expected a lot|bit|little more|better; was expecting more|better; was hoping for more|better, unless: than; people; crowd; could not; can not, when: "by the writer|by the reader|by nobody, not denied, not asked"}
    - {say: could be|act|try|seem a bit|little|lot <comparative>, unless: me could, when: "not by the writer, not denied, not asked"}
  examples: [{text: The receptionist should have told us about the stairs., polarity: negative}]

- id: what-one-should-have-done-is-regretted
  why: Whoever says what they themselves should have done blames nobody else. Of somebody's good idea, it is only admiration.
  implies: the writer would now do otherwise
  as: complaint
  then: wise after the event
  signs:
    - say: should have; should not|never have; ought to have; should of; should not of
      unless: >-
        thought of|about this|that|it; come up with; invented; said|specified|clarified|mentioned|added; sooner; earlier; years|ages ago; long ago; by now; should have <something>;
        should have a|an|the|some|no|enough|more; should have been told|warned|informed|notified|given|offered|sent|paid|refunded|compensated|seated|served|asked|called|consulted;
        have been charged|billed|left|made|sent; have got|gotten|received a|an|my|some; have had to; have to; worried|doubted|hesitated
      when: by the writer, counterfactual, not asked, not future
    - {say: should have known|listened|checked|stayed|realised|realized, when: "by nobody, not asked"}
    - {say: wish|wished me had not|never; wish me would have, unless: sooner; earlier; longer; more; waited, when: "by the writer|by nobody, not asked"}
  examples: [{text: We should have picked another date., polarity: negative, lacks: anger}]

- id: welcoming-a-mishap-is-irony
  why: Nobody needs or cheers a mishap, so to say that one does is to groan at it.
  implies: it is the last thing that the writer wanted
  as: complaint
  then: the last thing needed
  signs:
    - {say: exactly|just|precisely what me want|wanted|need|needed; that is all me need|needed, unless: was|is|are|were just|exactly|precisely what, when: "after a mishap, not denied, not asked"}
    - {say: that is|was just|exactly what me need|needed, when: "after a mishap, not denied, not asked"}
    - {say: oh great|wonderful|fantastic|brilliant|perfect|lovely|marvellous|terrific|goody|joy, with: another; more; again; now, unless: no; not; never; gone; over; without, when: "before blame, not asked"}
  examples: [{text: "Oh great, another delay. Just what I needed.", polarity: negative, lacks: joy}]

- id: having-to-is-a-burden
  why: A customer who has to ask, wait, chase or make do is doing what the provider should have.
  implies: the writer was put to trouble
  as: complaint
  then: put to trouble
  signs:
    - say: >-
        had to wait|remind|chase|beg|repeat|flag|hunt|queue|argue|fight|share|stand|redo|reorder|resend|rebook|shout|yell|endure|settle; had to send <something> back;
        had to ask|call|phone|email|explain twice|again|repeatedly; had to ask|call|phone|email <number>; had to ask|call several|multiple; had to pay extra; had to get my own
      unless: only had|have; remind myself; few minutes; worth; had to share this|that|with|it|my; a minute|second|moment
      when: by the writer|by nobody|by the reader, not denied, not condition, not asked, not praised
    - say: have to wait|pay|queue|beg|chase|ask
      with: long; forever; ages; while; extra; separately; hour; hours; everything; for a table
      unless: worth; rarely; seldom; only
      when: by the reader|by the writer, not denied, not condition, not asked, not praised
    - say: line|lines|queue|queues|wait
      with: always a line|queue|wait; out the|of door; around the block|building|corner; long|huge|massive|endless|constant line|lines|queue|queues
      unless: worth; move|moves|moved; fast; quick|quickly; reason; but
      when: not denied, not praised, not asked, not condition, trade|by a thing|by nobody
    - {say: waited and waited; kept me waiting, when: "not denied, not praised, not asked"}
    - {say: still waiting; still no sign|word|reply|response|answer|refund|food, when: "by the writer|by nobody|trade, not denied, not asked, not praised"}
    - {say: finally got|get|received my order|food|drink|drinks|meal|check|bill|refund|table; take|took|taking their|her sweet time, when: "not denied, not praised"}
    - {say: finally came|answered|showed|arrived|agreed|brought|acknowledged|noticed|responded|replied|called, with: after; someone; somebody; another; waiter|server|manager|bartender, when: "not denied, not praised, by the provider|by another"}
    - {say: had|have to, with: myself|ourselves|yourself; my|your own, unless: say|admit|try|see|stop|pinch|remind|tell|force|treat|restrain|ask|keep|control|check|find|experience|taste|make, when: "by the writer|by the reader, trade, not denied, not condition, not asked, not praised"}
    - {say: had to come|go|drive back; had to take|bring <something> back; had to return|throw|toss|spit|scrape|track|pick, unless: for more|seconds|another; try; again for; because it was so; pick up, when: "by the writer|by nobody, trade, not denied, not condition, not asked, not praised"}
    - {say: asked|called|reminded|told|emailed|phoned, with: twice; <number> times; several|multiple|numerous times; repeatedly; over and over, unless: if; how; compliment, when: "by the writer|by nobody, past, not denied, not praised, not asked"}
    - {say: be prepared|ready to wait|pay|spend|stand|shell; expect to wait; expect a wait|line; prepare to wait|pay; plan on waiting, unless: worth; but; are|am|is prepared|ready, when: "not past, not denied, not praised, not asked"}
    - {say: good luck finding|getting|trying|reaching|parking, with: parking|table|seat|spot|someone|anyone|server|waiter|refund|help, when: not denied}
    - {say: count on getting|seeing|having; expect any help|service|refills; hold your breath, when: "denied, request"}
    - {say: minutes|hour|hours|weeks|days just to; minutes|hour|hours before anyone|someone|anybody|somebody; minutes|hour|hours for someone|anyone|somebody, with: took|take|takes|waited|wait|sat|stood|was, unless: drive|drove|travel; only; less than; worth, when: "not denied, not praised, not asked"}
    - {say: take|took a while|awhile; take|took a little|good|long while; take|took quite a while; take|took quite some time, unless: worth; but; me; used to, when: "trade, not denied, not praised, not asked"}
    - {say: by the time, with: cold; gone; finished; done; over; no longer; lost; melted; closed, when: "trade, past, not praised, not asked"}
    - {say: charge|charges|charged extra|twice|double; charge|charges|charged me|you extra|twice|double; charge|charges|charged me|you for water|bread|refills|parking|sauce|ice|wifi|chips|rice; charge|charges|charged for water|bread|refills|parking|sauce|ice|wifi|chips; still charged, unless: never; should; could; worth, when: "not denied, not praised, not asked, not condition"}
    - {say: cold|hot|freezing|stuffy|loud|sweltering in here|there; so|too|very cold|hot inside, unless: outside; nice; hike; patio; night, when: "not denied, not praised, not asked, not by the writer"}
    - {say: for the third|fourth|fifth|sixth|tenth|hundredth|umpteenth|millionth time, unless: win|won; champion|champions; married; watch|watched|read|see|saw, when: "not praised, not denied"}
    - {say: wait|waiting|stood|sat|queued, with: over|almost|nearly|another <number> minutes|mins; more than <number> minutes|mins; a good|full <number> minutes; at least <number> minutes|mins, unless: worth, when: "not denied, not praised, not asked, not condition, not request"}
    - {say: had|have to ask for, unless: only; just; if; all; permission; help; recipe; seconds, when: "by the writer|by nobody, not denied, not praised, not asked"}
  examples: [{text: We had to share one menu between six., polarity: negative}]

- id: not-having-to-is-a-favour
  why: People remark that there was no wait, trouble or charge when they were spared one.
  implies: the writer was spared a usual trouble
  as: praise
  then: spared a trouble
  signs:
    - say: had|have to wait|queue|ask|chase|pay
      unless: should; until; till; before; but; would be nice; wish
      when: denied, by the writer|by the reader|by nobody, fact, not blamed
    - {say: seated|served|seen|helped immediately|promptly|straightaway; seated|served|seen|helped right|straight away; comped, unless: but; should, when: "not denied, not blamed, not asked, past"}
    - {say: wait at all; wait long|longer, unless: but; why; could|can not, when: "denied, past, by the writer, not blamed"}
    - {say: rarely|seldom have|had to wait; rarely will have to wait, when: not denied}
    - {say: no wait|waiting|queue|queues; no line at; no hidden fees|charges|costs; no extra charge|cost, unless: no wait staff; no wait it|me; oh no; wait no; you said, when: "not blamed, not asked, not request"}
    - say: had|have problem|problems|issue|issues|trouble|complaint|complaints; had|have a|any single problem|issue|complaint
      unless: until; till; before; but; previous; with that|this|you|people
      when: denied, by the writer|by nobody, fact, not blamed, not asked
    - say: had|have a|an|any problem|problems|issue|issues|trouble|complaint|complaints
      with: never
      unless: until; till; before; but; previous
      when: denied, not by the provider, not by another, not condition, not asked
    - {say: charge me; charge for; charge anything; charged me, unless: phone; battery; should; until; but, when: "denied, past, by the provider|by another"}
    - {say: on the house; for free; free of charge; at no charge|cost, with: gave|served|brought|threw|fixed|replaced|did|got|offered|sent|repaired|upgraded, when: "not denied, not blamed, not condition, not asked, not present"}
    - {say: try|tried|trying to sell|upsell|push|oversell|pressure|rush|shove; upsell|pressure|rush|hassle me|you, unless: but; even, when: "denied, by the provider|by another, not asked"}
    - {say: waived; knocked off; threw in; took it|that off the|my bill; took <something> off the|my bill, unless: but; should; only; finally; at least; towel; early, when: "trade, by the provider|by another, past, not denied, not blamed, not asked, not condition"}
    - {say: ready when|before; ready on time; ready at the time; done on time; there within; out within; came right out|away; out the same day, with: promised|said|told|quoted|arrived|got|called, unless: but; supposed; should, when: "past, not denied, not blamed, not asked"}
    - {say: could have charged|sold|overcharged|upsold, with: but; instead; yet, when: "by the provider|by another, not denied, not asked"}
  examples: [{text: We never had to ask for more water., polarity: positive}]

- id: a-service-withheld-is-a-complaint
  why: Nobody tells what staff did not do, unless they should have done it.
  implies: a service that was due was not given
  as: complaint
  then: service withheld
  signs:
    - say: >-
        greet|acknowledge|apologise|apologize|refill|respond|reply|bother|honour|honor|refund|deliver|accommodate
      unless: tip; charge; have to; only; enough; more; without; until; if; unless
      when: denied, by the provider, past, fact, main, not praised, not asked
    - say: help|show|call|ask|come|tell|inform|warn|fix|care|smile|check|answer|offer|explain|mention|bring|listen|return|seat|serve|clean
      unless: not help but; tip; charge; have to; only; enough; more; without; until; if; unless
      when: denied, by the provider, trade, past, fact, main, not praised, not asked
    - say: no one|nobody greeted|acknowledged|answered|helped|checked|offered|apologized|apologised|responded|bothered|told|warned|explained|called
      with: me|my; phone; ever; even; table|door|desk; no one|nobody greeted|answered|apologized|apologised|responded|bothered
      when: not condition, not asked, not praised
    - {say: not even <action>; never even, unless: have|need|had to; charge|ask|want|mind|blink|hesitate, when: "by the provider, trade, not praised, not asked, not condition"}
    - {say: would not <action>; refused|refuses to, unless: charge; accept|take a|my|any tip|money|payment; let me pay; stop until; give up; if, when: "by the provider, trade, main, not praised, not asked"}
    - say: no <wanted facility>; no <table ware>; no napkins|towels|soap|refills|menu|menus|parking|seating|apology|explanation|condiments|sauce|sauces|straws|hangers|elevator|lift
      unless: need|needed|required|necessary; fee|fees|charge|problem|problems|issue|issues; please; ask|asked|order|ordered|want|wanted|said; finding
      when: trade|main, not praised, not asked, not condition, not request, not by the writer, not by the reader
    - {say: only got|received|gave <number>; only gave|give me <number>; hardly|barely any, unless: left; minutes|hours|days|weeks; problem|problems|issue|issues|wait|line|traffic|pain|noise, when: "trade, not praised, not asked"}
    - say: were|was|are|ran|run out of; sold out of; always sold out
      unless: out of step|touch|line|town|there|here|sight|state|business|the|this|my|control|line|luck|time|it|office|order|breath|ideas|work|school
      when: by the provider, not denied, not condition, not asked
    - {say: served|seated|helped before us|me; seated|sat|came|arrived|ordered after us|me, with: before; first; already; got, when: not denied}
    - {say: talk|talked|talking|chat|chatted|chatting|texting|texted; on her|his|their phone|phones|cell, with: the whole|entire time; instead of; while me wait|waited|stood|sat; to each other; amongst|among themselves, unless: to|with me, when: "by the provider|by another, trade, not denied, not praised"}
    - {say: never came|got|received|arrived|showed|saw, with: order|food|drink|drinks|refill|refills|water|server|waiter|waitress|package|refund|call|appetizer, unless: sick; bad; cold; wrong; empty; low; chance, when: "not praised, not asked, not condition"}
    - {say: never mentioned|told|said|disclosed|warned, with: cost|charge|fee|extra|price, when: "by the provider|by another, not asked"}
    - {say: behind me; next to me; after me; other table|tables|people|customers, with: served|seated|helped first|before; food|order|drinks|attention first|before, when: "not denied, not asked"}
    - say: have|has|had|offer|take|accept|allow|carry|serve|provide|include|stock|deliver
      unless: never; nothing; no business|idea; take my|me; have|has|had to; problem|problems|issue|issues|trouble|complaint|complaints|attitude|pressure; wait|line|lines|fee|fees|charge|contract|contracts; take long|much|advantage|forever; tip|money|payment; but; if; unless; because|since|so
      when: denied, verb, not last, by the provider, fact, main, not future, not praised, not blamed, not asked
  examples: [{text: They never responded., polarity: negative}]

- id: only-so-much-is-a-bargain
  why: '"Only" before a price or a wait says that it is less than one would expect.'
  implies: it cost less money or time than the writer expected
  as: praise
  then: better than it need be
  signs:
    - say: only
      unless: off; discount; refund; refunded; worth; tip; offered; credit; make|earn|made|earned|get|got|have|had|left|won; an|per hour; paid for|me|attention; gave; save|saved; not only; lost|lose|weigh
      when: before a price, not denied, not blamed, not condition, not asked
    - say: only
      with: wait; me|it take; took; away; ready; arrive; delivery; line
      unless: last|lasted|lasts; battery; left; before; spent; gave; massage; session; appointment; have|had; late
      when: before minutes, not denied, not blamed, not condition, not asked
    - {say: half the price|cost; a fraction of the price|cost, unless: not worth; worth half; should, when: "not denied, not blamed, not asked, not condition"}
    - {say: in and out in|within, with: minutes|mins|min, when: "not denied, not blamed"}
  examples: [{text: The whole repair was only $12., polarity: positive}]

- id: an-expectation-beaten-pleases
  why: What is quicker, bigger or cheaper than one had reckoned is a pleasant surprise.
  implies: it was better than the writer expected
  as: praise
  then: better than it need be
  signs:
    - say: quicker|faster|sooner|cheaper|easier|roomier|cleaner|quieter|earlier than
      with: than expected|promised|quoted|advertised|estimated|anticipated; than me expected|thought|anticipated|imagined|hoped; than me had expected|thought|hoped
      when: not denied, not asked
    - {say: under budget; ahead of schedule; less than the estimate|quote; less than quoted|estimated; below the estimate|quote, when: "not denied, fact, not blamed"}
    - {say: exactly|just|precisely what me wanted|needed|hoped|ordered|asked; exactly|just what me was|were looking|hoping|after; everything me hoped|wanted, unless: not; great; oh; another; ugh; know, when: "not denied, not blamed, not after a mishap, not asked, not condition"}
    - {say: was|is|are|were just|exactly|precisely what me wanted|needed, unless: that is|was; oh; another; ugh, when: "after a mishap, not denied, not blamed, not asked, not condition"}
    - {say: under|below the estimate|quote, when: "not denied, fact, past"}
  examples: [{text: The job came in below the estimate., polarity: positive}]

- id: an-expectation-missed-disappoints
  why: What is slower, smaller or dearer than one had reckoned, or than elsewhere, is a letdown.
  implies: it was worse than the writer expected
  as: complaint
  then: falling below the mark
  signs:
    - say: slower|smaller|pricier|dearer|later|thinner|flimsier|noisier|louder|harder|dirtier|longer than
      with: than expected|promised|quoted|advertised|estimated|pictured; than me expected|thought|hoped|wanted; than me had expected|hoped; than me would like; than it should
      unless: last|lasted|lasts; stay|stayed; live|lived
      when: not denied, not asked, not praised
    - {say: higher|pricier|dearer|more than everywhere|anywhere else; higher|pricier|dearer than elsewhere, with: price|prices|cost|costs|charge|charges|are, when: "not denied, not praised"}
    - {say: as cheap|good|big|nice|fresh|clean|tasty|fast|quick|large as, with: expect|expected|hoped|advertised|remember|remembered|pictured|promised; used to, unless: but, when: denied}
    - say: a bit|little|tad|touch <quality>; a little bit <quality>; kind of <quality>
      unless: different; more|less; but; like; surprised|surprising; early; new; similar; unique; sweet|spicy; interesting|cool|fun|nice|cute|neat|funny|amazing|awesome|great|charming
      when: by a thing, predicate, trade, not praised, not blamed, not denied, not asked
    - {say: for my liking|taste|tastes, with: too; a bit|little|tad, when: not denied}
    - {say: in name only; a step below; a step down from; putting it generously|mildly|kindly, when: "not denied, not asked"}
    - {say: below par|average|mediocre, when: "last, not denied, not asked"}
    - {say: <quality> at best, when: "last, not denied"}
    - {say: had a different experience; my experience was different, with: heard|told|reviews|said, when: "praised, not blamed"}
    - {say: surprised|amazed, with: still open|licensed|operating; still in business; not closed|shut down, when: not denied}
    - {say: was|were better|nicer|cleaner; was|were much|way|far better|nicer, with: when owned|it; under the|old|previous; before the|they; years ago; back in|when; last time; previous|old|former owner|owners|management|location, unless: than; now; even better, when: "trade|by a thing, not denied, not asked"}
    - {say: twice|double|triple what; <number> times what; more than, with: me was quoted|told; the quote|estimate; they quoted, unless: save|saved; got; worth, when: "not denied, not asked"}
    - {say: <quality> enough, unless: can|could not; long enough; good|nice enough to; but; sure|oddly|funnily enough; stars|words|things, when: "denied, fact, by a thing|by the provider, trade, main, not asked, not blamed"}
    - {say: <quality> at all, unless: but; bad|busy|crowded|long|far|hard|heavy|expensive|spicy|greasy|oily|fishy|salty|sweet|dry|pushy, when: "denied, fact, by a thing, trade, main, not asked, not blamed, not praised"}
    - {say: not what me ordered|wanted|asked|paid|hoped|booked|signed; not what me had ordered|wanted|asked|paid|hoped|booked; not what me was|were promised|sold|told|hoping; all me got was|were, unless: better; but, when: "not praised, not asked"}
    - {say: instead of, with: <something> me ordered|asked|booked|requested|reserved; <something> me had ordered|asked|booked|requested|reserved; what me ordered|asked|booked, unless: upgrade, when: "past, not praised, not denied, not asked"}
    - {say: double|twice|triple the quote|estimate, when: "not denied, fact"}
  examples: [{text: The drawer is thinner than advertised., polarity: negative}]

- id: naming-the-one-fault-is-finding-it
  why: '"My only complaint" is followed by a complaint, in whatever mild words.'
  implies: something fell short
  as: complaint
  then: falling below the mark
  signs:
    - say: >-
        only complaint|gripe|downside|negative|drawback|criticism|quibble|con|knock; one complaint|gripe|downside|drawback|criticism|quibble; if me had to change anything|one
      unless: more; enough; sooner; closer; far
      when: not denied, not asked
  examples: [{text: My only quibble is the size of the lovely plates., polarity: negative}]

- id: recommending-a-bad-thing-is-irony
  why: Nobody wants what is bad, so a place for those who do is no place to go.
  implies: only somebody who wanted a bad thing would choose it
  as: complaint
  then: falling below the mark
  signs:
    - say: >-
        if you like|love|enjoy|want waiting|queuing|paying|wasting|being|getting; if you want|like to waste|overpay|wait|lose|ruin; if you are looking to waste|lose;
        those who like|love|enjoy waiting|paying|wasting|being; unless you like|love|enjoy waiting|paying|wasting|being|getting
      unless: not|never go|come|choose; pampered|spoiled|spoilt|treated|surrounded|outdoors|outside; less; weight; your money's worth; a good|great
      when: not denied
    - {say: if you like|love|enjoy, unless: not; no; without; avoid; but; hate; horror; spicy; dark; crime, when: "praised, blamed, trade"}
  examples: [{text: Come here if you enjoy queuing and being counted., polarity: negative}]

- id: pointing-people-here-is-praise
  why: To tell others that this is the place, or what they must have there, is to recommend it.
  implies: the reader would do well to come
  as: praise
  then: custom kept
  signs:
    - say: >-
        this|here|it is the place|spot|store|shop for you; this|here is your place|spot|store|shop|joint|guy; this is the place|spot; the place to go|be|come|eat; this might|may be the place;
        this is where you should|want|need; is where it is at; you have come to the right place; is your guy|man|gal
      unless: wait|waiting; pay|paying; overpriced; priced; sick; where me; that; not
      when: not denied, not blamed, not asked, not past
    - {say: do yourself a favor|favour, with: try|call|come|order|get|check|visit|book|stop, unless: not; else; elsewhere; another; other; instead; skip; avoid; away; before; own, when: "not denied, not blamed"}
    - {say: you have|got|need to try; try their; come hungry; come with an empty stomach; bring your appetite, unless: else; elsewhere; another; instead; receipt; writing; harder; again; to try to; but; next time, when: "trade|request, by the reader|by nobody, not denied, not blamed, not asked, not past"}
    - {say: try the <food>, unless: else; elsewhere; instead; again; first; before, when: "request, by the reader|by nobody, not denied, not blamed, not asked, not past"}
    - {say: give them|him|her a try|shot; give this place a try|shot|chance; check them|this out; check this place out, unless: not; before; but, when: "request, not denied, not blamed"}
    - {say: beat, with: can not beat the|their|that|it|this; can not be beat|beaten; hard to beat, when: "by the reader|by a thing|by nobody, denied, not past, not asked, not blamed"}
    - {say: a reason, with: line|lines|queue|packed|busy|crowded|popular|reviews, unless: bad|negative|low; no reason, when: "present, not denied, not asked, not condition, not blamed"}
  examples: [{text: "For old maps, this is your shop.", polarity: positive}]

- id: more-than-was-due-is-a-favour
  why: People tell that staff "even" did a thing, or did it unasked, when it was more than they had to.
  implies: more was done than was due
  as: praise
  then: spared a trouble
  signs:
    - say: even took|gave|brought|offered|helped|called|came|threw|let|remembered|stayed|walked|carried|made|checked|cleaned|drove|sent|lowered|fixed|washed|showed|provided|delivered|opened|followed
      unless: not; no; never; nobody; before; if; when; nerve; audacity; fun of; worse; police|cops|security; wrong; without; hardly|barely
      when: by the provider|by another, past, main, not denied, not blamed, not asked, trade|by the provider
    - {say: took|takes|take the time to; unprompted; without being asked; without me asking; without me having to ask, unless: should; please; if; charged|added|took away, when: "by the provider|by another, fact, not denied, not blamed, not asked"}
    - {say: squeezed|fit|fitted|worked|got me in; stayed open; opened early; stayed late|after for; came in early, with: last minute; same day; short notice; right away; for me; without an appointment; still; even though; anyway, unless: but; finally, when: "by the provider|by another, past, not denied, not blamed"}
    - {say: have to, with: but he|she|they did; have to be so nice|kind|patient|generous|helpful, unless: laugh|yell|shout|charge|rude, when: "denied, by the provider|by another, past, not blamed"}
  examples: [{text: The mechanic even washed the car., polarity: positive}, {text: They stayed open for me., polarity: positive}]

- id: an-empty-plate-is-praise
  why: People finish what they like, and do not want to share it.
  implies: the food was eaten with relish
  as: praise
  then: custom kept
  signs:
    - {say: left nothing on; scarfed|wolfed|inhaled|gobbled; fought over the last; went back for seconds|thirds, unless: but; only because; starving; waiter|waitress|server|busboy|busser; before; dog, when: "not denied, not blamed, not asked, not condition, not by the provider"}
    - {say: want to share, unless: with you; review; story; experience; table; room, when: "denied, by the reader, future|present, not blamed"}
    - {say: could eat|drink, with: every day; all day; everyday; forever; by itself; by the gallon|bucket|spoonful; a dozen; the whole|entire, unless: barely|hardly; only; but, when: "by the writer, not denied, not blamed"}
    - {say: could have eaten, with: the whole|entire; that entire|whole; a dozen; ten; another; all day|night, unless: hungry; still; small|tiny; at home, when: "by the writer, not denied, not blamed"}
    - {say: enough for two|three|leftovers|lunch|another; enough to share|feed; fed|feed two|three|four people; plenty of leftovers; still had leftovers, unless: supposed; barely|hardly; should, when: "not denied, not blamed, not asked, not condition, not request"}
  examples: [{text: The children left nothing on their plates., polarity: positive}]

- id: a-better-one-elsewhere-is-a-complaint
  why: To recall a warmer welcome from somewhere else, or a quicker way, is to find this one wanting.
  implies: something else was better than this
  as: complaint
  then: falling below the mark
  signs:
    - say: >-
        have had|seen|eaten|tasted|met|known|heard <comparative>; have had|seen|eaten|tasted|met|known|heard more <quality>; have been|stayed|eaten to|in|at <comparative>;
        have been|stayed|eaten to|in|at more <quality>
      unless: better; since; lately; than; ever; recently
      when: of praise, by the writer, fact, main, not denied, not asked
    - {say: would have been quicker|faster|cheaper|easier|simpler|better to; would have slept|eaten|done better, when: "not denied, not asked"}
    - {say: could learn a thing|lot|lesson, with: from, when: "by the provider, not denied, not asked"}
  examples: [{text: I have had friendlier service from a cash machine., polarity: negative}]

- id: the-only-good-thing-leaves-the-rest-bad
  why: To name the one merit, or the best that can be said, is to deny all others.
  implies: nothing else was good
  as: complaint
  then: falling below the mark
  signs:
    - {say: only <quality> thing|part|point|feature|aspect|bit|dish; only thing|part me liked|enjoyed, when: "of praise, not denied, not asked"}
    - {say: only redeeming|saving; only upside|plus|positive|compliment|merit|highlight|consolation, unless: not only; only positive <something>, when: "not denied, not asked"}
    - {say: best|most|nicest|kindest me can say; best|nicest|kindest|only thing me can say for|about; all me can say for, when: not asked}
    - {say: best thing|part|bit, with: was|is leaving; when me left; was|is the exit; when it ended; was over, when: "not denied, not asked"}
  examples: [{text: The only nice thing was the doormat., polarity: negative}]

- id: a-bad-thing-that-never-happens-is-praise
  why: Whoever has never had a bad one has had only good ones.
  implies: it has always gone well
  as: praise
  then: spared a trouble
  signs:
    - say: never had|got|eaten|received a|one; have not had a|one
      unless: until; till; before; but; so; such; this; like; than; worse; more; previous
      when: before blame, by the writer|by nobody, not asked, not condition
    - {say: yet to have|get|eat|find a|one <quality>, when: "of blame, not asked"}
    - {say: hard|impossible to go wrong; hard|impossible to fault; never once let me down; never lets me down, unless: but; yet; until, when: not asked}
    - {say: not one|a single; not a single, unless: but; until; care|cared; apology, when: "before blame, main, not praised, not asked"}
  examples: [{text: I have yet to have a bad pint here., polarity: positive}]

- id: a-bad-thing-unknown-until-now-has-come
  why: '"Never ... until" says that it has now happened.'
  implies: a bad thing has happened for the first time
  as: complaint
  then: falling below the mark
  signs:
    - {say: never; never had a|an|any; never used to, with: until|till me|they|today|tonight|now|this|after|yesterday; before today|tonight, unless: realise|realize|knew|know|notice, when: "before blame, by the writer|by nobody, not future, not would, not asked"}
  examples: [{text: I never had any trouble until they serviced it., polarity: negative}]

- id: a-good-thing-unknown-until-now-has-come
  why: Whoever never liked a thing until now, or thought they hated it, likes it now.
  implies: the writer has been won over
  as: praise
  then: better than it need be
  signs:
    - {say: never liked|enjoyed|loved; did not like|enjoy; thought me hated|disliked, with: until|till, when: "by the writer|by nobody, not asked"}
    - {say: ready|prepared|expected|expecting to hate|dislike; wanted to hate|dislike; did not want to like; did not expect to like|love|enjoy, with: but; yet, when: not asked}
  examples: [{text: I thought I hated olives until this week., polarity: positive}]

- id: a-harm-that-somebody-averted-is-a-favour
  why: To say what would have gone wrong without somebody is to thank them.
  implies: somebody kept a bad thing from happening
  as: praise
  then: relief thanks to another
  signs:
    - {say: would have; would be, with: if not for; if it were|was not for; if it had not been for; had it not been for; without you|her|them, when: "before blame, by the writer, not denied, not asked"}
    - {say: could|would not have done|managed|found|made|got|coped|survived, with: without you|her|them|your|their|my; if not for, when: "by the writer|by nobody, not asked, not blamed"}
  examples: [{text: We would have missed the ferry if not for the porter., polarity: positive}]
